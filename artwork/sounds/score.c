#include "score.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

Piece piece_filling(Track *track, int bars, int beats_in_bar, float swing)
{
    float seconds = (float)track->length / RATE;
    return (Piece){track, 2 * beats_in_bar, seconds / (float)(bars * beats_in_bar), swing};
}

static char **words_of(char *bar)
{
    return g_strsplit(g_strstrip(bar), " ", -1);
}

Passage passage_at(Piece piece, int bar, float force, const char *chords)
{
    Passage passage = {piece, bar * piece.quavers_in_bar, 0, force};
    g_auto(GStrv) bars = g_strsplit(chords, "|", -1);
    g_assert((int)g_strv_length(bars) * piece.quavers_in_bar <= LONGEST_PASSAGE);
    for (char **text = bars; *text; text++) {
        g_auto(GStrv) symbols = words_of(*text);
        int count = (int)g_strv_length(symbols);
        for (int quaver = 0; quaver < piece.quavers_in_bar; quaver++)
            passage.chords[passage.length++] =
                chord_named(symbols[quaver * count / piece.quavers_in_bar]);
    }
    return passage;
}

static float time_of(const Passage *passage, float quaver)
{
    float beats = ((float)passage->start + quaver) / 2, part = beats - floorf(beats);
    float swing = passage->piece.swing;
    float swung = part < 0.5F ? 2 * part * swing : mixf(swing, 1, 2 * part - 1);
    return (floorf(beats) + swung) * passage->piece.beat;
}

void play(const Passage *passage, Instrument *instrument, int at, float length, int key,
          float force)
{
    Track *track = passage->piece.track;
    float start = time_of(passage, (float)at), end = time_of(passage, (float)at + length);
    /* Always a little late, so that the first attack does not straddle the loop's seam. */
    float late = track_random(track, 0.02F, 0.03F);
    force *= passage->force * track_random(track, 0.92F, 1.08F);
    instrument(track, (Note){start + late, end - start, (float)key, force});
}

typedef struct {
    int at, length, key;
} Written;

static int read_tune(const Passage *passage, const char *tune, Written notes[LONGEST_PASSAGE])
{
    int count = 0, at = 0, length = 1;
    g_auto(GStrv) bars = g_strsplit(tune, "|", -1);
    for (int bar = 0; bars[bar]; bar++) {
        g_auto(GStrv) words = words_of(bars[bar]);
        for (char **word = words; *word; word++) {
            const char *text = *word, *colon = strchr(text, ':');
            if (colon)
                length = (int)strtol(colon + 1, NULL, 10);
            if (at + length > passage->length)
                g_error("The tune outlasts its chords: %s", tune);
            if (*text != 'r') {
                int pitch = read_pitch(&text);
                notes[count++] = (Written){at, length, pitch + 12 * (*text - '0' + 1)};
            }
            at += length;
        }
        if (at != (bar + 1) * passage->piece.quavers_in_bar)
            g_error("This bar is the wrong length: %s", bars[bar]);
    }
    return count;
}

static void perform(const Passage *passage, Instrument *instrument, int octave, float force,
                    const char *tune, bool second_part)
{
    Written notes[LONGEST_PASSAGE];
    int count = read_tune(passage, tune, notes);
    for (int index = 0; index < count; index++) {
        Written note = notes[index];
        /* A phrase grows as it climbs, long notes are leant on, and syncopations are pushed. */
        float stress = 1 + 0.014F * (float)(note.key - notes[0].key);
        stress *= note.length == 1 ? 0.86F : note.at % 2 ? 1.1F : 1;
        int key = second_part ? chord_key_below(&passage->chords[note.at], note.key) : note.key;
        play(passage, instrument, note.at, (float)note.length - 0.12F, key + 12 * octave,
             force * stress);
    }
}

void play_tune(const Passage *passage, Instrument *instrument, int octave, float force,
               const char *tune)
{
    perform(passage, instrument, octave, force, tune, false);
}

void play_second_part(const Passage *passage, Instrument *instrument, int octave, float force,
                      const char *tune)
{
    perform(passage, instrument, octave, force, tune, true);
}
