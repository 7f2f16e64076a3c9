#include "band.h"

#include <string.h>

#define BASS_CENTRE 39

typedef struct {
    int at;
    float length, force;
} Stroke;

/* Moves on to the rhythm's next stroke. Begin with one at -1. */
static bool next_stroke(const Passage *passage, const char *rhythm, Stroke *stroke)
{
    int period = (int)strlen(rhythm);
    while (++stroke->at < passage->length) {
        const char *mark = &rhythm[stroke->at % period];
        if (*mark == 'X' || *mark == 'x') {
            stroke->length = 0.8F + (float)strspn(mark + 1, "-");
            stroke->force = *mark == 'X' ? 1 : 0.65F;
            return true;
        }
    }
    return false;
}

/* The passage is taken to come round again, which suits tunes that end on a turnaround. */
static const Chord *chord_at(const Passage *passage, int at)
{
    return &passage->chords[at % passage->length];
}

static bool same_chord(const Chord *a, const Chord *b)
{
    return memcmp(a, b, sizeof(Chord)) == 0;
}

void play_drum(const Passage *passage, Instrument *drum, float force, const char *rhythm)
{
    for (Stroke stroke = {-1}; next_stroke(passage, rhythm, &stroke);)
        play(passage, drum, stroke.at, stroke.length, 0, force * stroke.force);
}

static void play_voicing(const Passage *passage, Instrument *instrument, Voicing voicing,
                         Stroke stroke, float force)
{
    for (int voice = 0; voice < VOICES; voice++)
        play(passage, instrument, stroke.at, stroke.length, voicing.keys[voice],
             force * stroke.force / 2);
}

void play_chords(const Passage *passage, Instrument *instrument, int centre, float force,
                 const char *rhythm)
{
    Voicing voicing = {0};
    for (Stroke stroke = {-1}; next_stroke(passage, rhythm, &stroke);) {
        /* A chord held from off the beat anticipates the harmony of the beat to come. */
        int heard_at = stroke.at + (stroke.length > 1 ? stroke.at % 2 : 0);
        voicing = lead_voices(voicing, chord_at(passage, heard_at), centre);
        play_voicing(passage, instrument, voicing, stroke, force);
    }
}

void play_arpeggios(const Passage *passage, Instrument *instrument, int centre, float force,
                    const char *rhythm)
{
    static const int order[] = {0, 1, 2, 3, 2, 1};
    Voicing voicing = {0};
    int count = 0;
    for (Stroke stroke = {-1}; next_stroke(passage, rhythm, &stroke); count++) {
        voicing = lead_voices(voicing, chord_at(passage, stroke.at), centre);
        play(passage, instrument, stroke.at, stroke.length,
             voicing.keys[order[count % LENGTH(order)]], force * stroke.force);
    }
}

void play_pad(const Passage *passage, Instrument *instrument, int centre, float force)
{
    Voicing voicing = {0};
    for (int start = 0, end = 1; end <= passage->length; end++) {
        const Chord *chord = chord_at(passage, start);
        if (end < passage->length && same_chord(chord, chord_at(passage, end)))
            continue;
        voicing = lead_voices(voicing, chord, centre);
        float swell = 0.8F + 0.3F * sinf(PI * (float)start / (float)passage->length);
        play_voicing(passage, instrument, voicing,
                     (Stroke){start, (float)(end - start) - 0.4F, swell}, force);
        start = end;
    }
}

void play_roots(const Passage *passage, Instrument *instrument, float force, const char *rhythm)
{
    const Chord *last = NULL;
    bool fifth = false;
    for (Stroke stroke = {-1}; next_stroke(passage, rhythm, &stroke);) {
        const Chord *chord = chord_at(passage, stroke.at);
        fifth = last && same_chord(chord, last) && !fifth;
        last = chord;
        play(passage, instrument, stroke.at, stroke.length,
             chord_key_near(chord, fifth ? 2 : 0, BASS_CENTRE), force * stroke.force);
    }
}

void play_walking_bass(const Passage *passage, float force)
{
    int key = BASS_CENTRE, beats_held = 0;
    for (int at = 0; at < passage->length; at += 2) {
        const Chord *chord = chord_at(passage, at), *next = chord_at(passage, at + 2);
        if (beats_held == 0) {
            key = chord_key_near(chord, 0, BASS_CENTRE);
        } else if (!same_chord(chord, next)) {
            int target = chord_key_near(next, 0, BASS_CENTRE);
            key = key > target + 1 || key == target - 1 ? target + 1 : target - 1;
        } else {
            static const int degrees[] = {0, 1, 2, 3, 0, 3, 2, 1};
            key = chord_key_near(chord, degrees[beats_held % LENGTH(degrees)], key);
        }
        play(passage, double_bass, at, 1.8F, key, force * (at % 4 ? 1 : 0.92F));
        beats_held = same_chord(chord, next) ? beats_held + 1 : 0;
    }
}
