/* Instruments that are struck or plucked, and then left to ring. */
#include "elements.h"
#include "instruments.h"

typedef struct {
    int partials;
    float touch;     /* how far along the string it is played */
    float stiffness; /* stretches the upper partials sharp */
    float bright_hz; /* partials above this fade out */
    float decay, damping, level;
} Wire;

static void sound_wire(Track *track, Note note, Wire wire)
{
    float hz = note_hz(note), bright_hz = wire.bright_hz * (0.6F + 0.7F * note.force);
    for (int partial = 1; partial <= wire.partials; partial++) {
        float number = (float)partial;
        float partial_hz = hz * number * sqrtf(1 + wire.stiffness * (number * number - 1));
        float share = sinf(PI * number * wire.touch) / (number * sinf(PI * wire.touch));
        share /= 1 + powf(partial_hz / bright_hz, 2);
        /* Alternate signs keep the partials from adding up to a spike. */
        ring(track,
             (Ring){note.at, partial_hz, wire.level * note.force * (partial % 3 ? share : -share),
                    wire.decay / (1 + wire.damping * (number - 1)), note.seconds});
    }
}

static void knock(Track *track, Note note, float hz, float level)
{
    rush(track, (Rush){note.at, 0.001F, 0.05F, hz, hz * 0.7F, 0.8F, level * note.force});
}

void piano(Track *track, Note note)
{
    /* A loud, short sound and a quiet, long one, from strings that are not quite in tune. */
    float decay = 7 * exp2f((48 - note.key) / 24);
    sound_wire(track, note, (Wire){16, 0.13F, 0.0004F, 1900, decay / 4, 0.15F, 0.25F});
    note.key += 0.02F;
    sound_wire(track, note, (Wire){12, 0.13F, 0.0004F, 1500, decay, 0.2F, 0.15F});
    knock(track, note, 700, 0.06F);
}

void double_bass(Track *track, Note note)
{
    sound_wire(track, note, (Wire){14, 0.2F, 0.0001F, 520, 2.2F, 0.45F, 0.42F});
    knock(track, note, 170, 0.16F);
    knock(track, note, 1500, 0.02F);
}

void banjo(Track *track, Note note)
{
    sound_wire(track, note, (Wire){20, 0.09F, 0.00005F, 3600, 0.9F, 0.12F, 0.26F});
    knock(track, note, 2800, 0.08F);
}

void pizzicato(Track *track, Note note)
{
    note.seconds = 0;
    sound_wire(track, note, (Wire){10, 0.22F, 0, 1700, 0.7F, 0.4F, 0.55F});
    knock(track, note, 450, 0.08F);
}

typedef struct {
    float ratio, level, decay;
} BarMode;

static void sound_bar(Track *track, Note note, const BarMode *modes, int count)
{
    for (int index = 0; index < count; index++)
        ring(track, (Ring){note.at, note_hz(note) * modes[index].ratio,
                           note.force * modes[index].level, modes[index].decay, note.seconds});
}

void vibraphone(Track *track, Note note)
{
    /* The motor's tremolo is a pair of sidebands. */
    float motor = 5.2F / note_hz(note);
    const BarMode modes[] = {{1, 0.34F, 4},     {1 + motor, 0.06F, 4}, {1 - motor, 0.06F, 4},
                             {2, 0.015F, 1.5F}, {4, 0.12F, 1.1F},      {9.92F, 0.035F, 0.25F}};
    note.seconds += 0.08F;
    sound_bar(track, note, modes, LENGTH(modes));
    knock(track, note, 1400, 0.04F);
}

void celesta(Track *track, Note note)
{
    static const BarMode modes[] = {{1, 0.38F, 2.2F}, {1.002F, 0.08F, 2.6F},
                                    {2, 0.06F, 1},    {2.76F, 0.08F, 0.3F},
                                    {4, 0.04F, 0.6F}, {5.4F, 0.05F, 0.15F}};
    note.seconds += 0.25F;
    sound_bar(track, note, modes, LENGTH(modes));
    knock(track, note, 2600, 0.035F);
}

void tubular_bell(Track *track, Note note)
{
    /* The ear supplies the named pitch from the partials near 2, 3 and 4. */
    static const BarMode modes[] = {{0.61F, 0.05F, 5},  {1.19F, 0.1F, 5},  {2, 0.22F, 4.5F},
                                    {2.97F, 0.17F, 3},  {4.08F, 0.12F, 2}, {5.37F, 0.06F, 1.2F},
                                    {6.8F, 0.04F, 0.7F}};
    note.seconds = 0;
    sound_bar(track, note, modes, LENGTH(modes));
    knock(track, note, 2000, 0.1F);
}
