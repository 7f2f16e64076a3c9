#include "harmony.h"

#include "common/vec.h"

#include <glib.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *suffix;
    int degrees[VOICES];
} qualities[] = {
    {"", {0, 4, 7, 12}},   {"m", {0, 3, 7, 12}},    {"aug", {0, 4, 8, 12}}, {"6", {0, 4, 7, 9}},
    {"m6", {0, 3, 7, 9}},  {"7", {0, 4, 7, 10}},    {"m7", {0, 3, 7, 10}},  {"maj7", {0, 4, 7, 11}},
    {"dim", {0, 3, 6, 9}}, {"m7b5", {0, 3, 6, 10}},
};

int read_pitch(const char **text)
{
    static const int naturals[] = {9, 11, 0, 2, 4, 5, 7};
    if (**text < 'A' || **text > 'G')
        g_error("Not a note: %s", *text);
    int pitch = naturals[*(*text)++ - 'A'];
    if (**text == '#' || **text == 'b')
        pitch += *(*text)++ == '#' ? 1 : -1;
    return pitch;
}

Chord chord_named(const char *symbol)
{
    Chord chord = {read_pitch(&symbol)};
    for (int index = 0; index < LENGTH(qualities); index++)
        if (g_str_equal(symbol, qualities[index].suffix)) {
            memcpy(chord.degrees, qualities[index].degrees, sizeof chord.degrees);
            return chord;
        }
    g_error("Not a kind of chord: %s", symbol);
}

int chord_key_near(const Chord *chord, int degree, int near)
{
    int pitch = chord->root + chord->degrees[degree];
    return pitch + 12 * (int)lroundf((float)(near - pitch) / 12);
}

static bool in_chord(const Chord *chord, int key)
{
    for (int degree = 0; degree < VOICES; degree++)
        if (chord_key_near(chord, degree, key) == key)
            return true;
    return false;
}

int chord_key_below(const Chord *chord, int key)
{
    key -= 3;
    while (!in_chord(chord, key))
        key--;
    return key;
}

static Voicing stack_from(const Chord *chord, int key)
{
    Voicing voicing;
    for (int voice = 0; voice < VOICES; voice++) {
        while (!in_chord(chord, key))
            key++;
        voicing.keys[voice] = key++;
    }
    return voicing;
}

Voicing lead_voices(Voicing from, const Chord *chord, int centre)
{
    Voicing best = from;
    int least = G_MAXINT;
    for (int lowest = centre - 9; lowest <= centre - 2; lowest++) {
        Voicing voicing = stack_from(chord, lowest);
        int cost = 0;
        for (int voice = 0; voice < VOICES; voice++) {
            cost += abs(voicing.keys[voice] - (from.keys[voice] ? from.keys[voice] : centre));
            /* Neighbours a semitone apart are muddy this low. */
            if (voice > 0 && voicing.keys[voice] - voicing.keys[voice - 1] == 1)
                cost += 12;
        }
        if (cost < least) {
            least = cost;
            best = voicing;
        }
    }
    return best;
}
