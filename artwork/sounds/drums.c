/* The drum kit, and the clock that stands in for it in the waltz. */
#include "common/noise.h"
#include "elements.h"
#include "foley.h"
#include "instruments.h"

void kick(Track *track, Note note)
{
    thump(track, note.at, 54, 0.28F, 0.6F * note.force);
    rush(track, (Rush){note.at, 0.001F, 0.04F, 600, 250, 0.7F, 0.1F * note.force});
}

void tom(Track *track, Note note)
{
    thump(track, note.at, 98, 0.45F, 0.5F * note.force);
    ring(track, (Ring){note.at, 163, 0.18F * note.force, 0.25F});
    rush(track, (Rush){note.at, 0, 0.08F, 1100, 450, 0.7F, 0.2F * note.force});
}

void brush_tap(Track *track, Note note)
{
    ring(track, (Ring){note.at, 196, 0.25F * note.force, 0.1F});
    rush(track, (Rush){note.at, 0.004F, 0.2F, 4200, 3200, 0.45F, 0.8F * note.force});
}

void snare(Track *track, Note note)
{
    brush_tap(track, note);
    thump(track, note.at, 185, 0.12F, 0.45F * note.force);
    rush(track, (Rush){note.at, 0, 0.09F, 1900, 1300, 0.6F, 0.6F * note.force});
}

void brush_sweep(Track *track, Note note)
{
    rush(track, (Rush){note.at, note.seconds, 0.6F, 2800, 5200, 0.6F, 0.2F * note.force});
}

/* Its modes are the same at every stroke, but each stroke shares the energy out differently. */
static void cymbal(Track *track, Note note, float lowest_hz, float decay, float wash)
{
    for (int mode = 0; mode < 48; mode++) {
        float hz = mixf(lowest_hz, 12000, hash(mode, (int)lowest_hz, 0));
        ring(track, (Ring){note.at, hz, track_random(track, -0.03F, 0.03F) * note.force,
                           decay * mixf(0.4F, 1, hash(mode, 0, 1))});
    }
    rush(track, (Rush){note.at, 0.002F, decay, 7500, 5500, 0.6F, wash * note.force});
    rush(track, (Rush){note.at, 0, 0.03F, 8000, 7000, 0.8F, 0.2F * note.force});
}

void hi_hat(Track *track, Note note)
{
    note.force *= 3;
    cymbal(track, note, 3500, 0.09F, 0.2F);
}

void ride(Track *track, Note note)
{
    note.force *= 1.6F;
    cymbal(track, note, 2200, 1.3F, 0.06F);
}

void crash(Track *track, Note note)
{
    cymbal(track, note, 600, 2.4F, 0.3F);
}

void tick(Track *track, Note note)
{
    strike(track, MATERIAL_WOOD, note.at, 1175, 0.7F, 1.3F * note.force);
}

void tock(Track *track, Note note)
{
    strike(track, MATERIAL_WOOD, note.at, 880, 0.9F, 1.3F * note.force);
}

void winding_key(Track *track, Note note)
{
    ratchet(track, (Volley){MATERIAL_PLATE, 8, note.at, 0.36F, 1700, 2100, 0.9F * note.force});
}
