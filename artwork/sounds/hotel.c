/* The hotel, its guests and the player. */
#include "elements.h"
#include "foley.h"
#include "instruments.h"
#include "sounds.h"

void footsteps(Track *track)
{
    for (int step = 0; step < 4; step++) {
        float heel = 0.02F + 0.35F * (float)step + track_random(track, 0, 0.01F);
        float toe = heel + track_random(track, 0.06F, 0.08F);
        float pitch = (step % 2 ? 0.9F : 1) * track_random(track, 0.96F, 1.04F);
        thump(track, heel, 80 * pitch, 0.1F, 0.35F);
        strike(track, MATERIAL_WOOD, heel, 240 * pitch, 0.55F, 0.7F);
        strike(track, MATERIAL_STONE, heel, 950 * pitch, 0.8F, 0.35F);
        strike(track, MATERIAL_STONE, toe, 480 * pitch, 1, 0.17F);
        rush(track, (Rush){toe, 0.025F, 0.12F, 1900, 2900, 0.8F, 0.04F});
    }
}

void desk_bell(Track *track)
{
    /* The plunger knocks before the clapper lands. */
    strike(track, MATERIAL_WOOD, 0, 520, 0.4F, 0.3F);
    strike(track, MATERIAL_BELL, 0.012F, 2093, 1.2F, 1);
    strike(track, MATERIAL_PLATE, 0.1F, 1700, 0.06F, 0.07F);
}

static void one_guest_claps(Track *track)
{
    float hands_hz = track_random(track, 750, 2300);
    float period = track_random(track, 0.19F, 0.3F);
    float nearness = 1 / track_random(track, 1, 4);
    float stop = track_random(track, 1.7F, 3.3F);
    float at = track_random(track, 0, 0.45F);
    while (at < stop) {
        float hz = hands_hz * track_random(track, 0.9F, 1.1F);
        float level = nearness * track_random(track, 0.6F, 1) * smoothstep(stop + 0.5F, 1, at);
        rush(track, (Rush){at, 0.0005F, 0.05F, hz, hz * 0.9F, 2.2F, level});
        rush(track, (Rush){at, 0, 0.02F, 3800, 3000, 0.6F, level * 0.5F});
        at += period * track_random(track, 0.92F, 1.12F);
    }
}

void applause(Track *track)
{
    for (int guest = 0; guest < 32; guest++)
        one_guest_claps(track);
    track_saturate(track, 1.5F);
}

void death_knell(Track *track)
{
    /* A great clock strikes and runs down, over a fistful of low piano keys. */
    static const float keys[] = {26, 38, 44, 49, 53};
    thump(track, 0, 48, 1.1F, 0.9F);
    strike(track, MATERIAL_BELL, 0, 146.8F, 1.8F, 1);
    strike(track, MATERIAL_PLATE, 0, 104, 4, 0.6F);
    for (int index = 0; index < LENGTH(keys); index++)
        piano(track, (Note){0.01F, 2.2F, keys[index], 0.9F});
    scatter(track, (Volley){MATERIAL_GLASS, 16, 0, 0.5F, 900, 3000, 0.5F});
    rush(track, (Rush){0, 0.1F, 2.2F, 1800, 90, 9, 0.3F});
    ratchet(track, (Volley){MATERIAL_WOOD, 13, 0.25F, 2, 1500, 600, 0.35F});
    track_saturate(track, 1.5F);
}

/* Eight seconds: every drone has a whole number of cycles in that time. */
void machinery(Track *track)
{
    static const struct {
        float hz, level;
    } drones[] = {{55, 0.16F},     {55.375F, 0.08F},  {77.75F, 0.07F}, {110.25F, 0.09F},
                  {116.5F, 0.05F}, {164.875F, 0.04F}, {233, 0.02F},    {233.625F, 0.02F}};
    for (int index = 0; index < LENGTH(drones); index++)
        for (int frame = 0; frame < track->length; frame++)
            track_add(track, frame,
                      drones[index].level * (float)sin(TURN * drones[index].hz * frame / RATE));
    for (int second = 0; second < 8; second++) {
        float at = (float)second + 0.1F;
        thump(track, at, 52, 0.5F, 0.3F);
        thump(track, at + 0.27F, 47, 0.5F, 0.2F);
        rush(track, (Rush){at, 0.9F, 2.5F, 190, 130, 1.5F, 0.1F});
        strike(track, MATERIAL_PLATE, at, 820, 0.3F, 0.2F);
        strike(track, MATERIAL_PLATE, at + 0.5F, 640, 0.3F, 0.16F);
    }
    rush(track, (Rush){1, 1.2F, 3, 2600, 1500, 1.5F, 0.05F});
    rush(track, (Rush){4.2F, 1.5F, 4, 470, 390, 45, 0.18F});
    ratchet(track, (Volley){MATERIAL_PLATE, 14, 6.2F, 0.9F, 950, 1150, 0.13F});
}

void menu_tick(Track *track)
{
    strike(track, MATERIAL_WOOD, 0.002F, 1050, 0.5F, 1);
    ring(track, (Ring){0.002F, 2093, 0.1F, 0.09F});
}
