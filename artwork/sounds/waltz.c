/* The Manager's music: a clockwork waltz in D minor. A musical box has the tune, strings try to
 * get away into B flat, and the clock drags them back. */
#include "band.h"
#include "sounds.h"

static const char box_chords[] = "Dm | Dm | Bb7 | A7 | Dm | D7 | Gm | Gm | "
                                 "Em7b5 | A7 | Dm | Bb | Eb | A7 | Dm | A7";
static const char box_tune[] =
    "A5:2 G#5:1 A5 F5:2 | D5:2 r:1 E5 F5:2 | Ab5:2 G5:1 Ab5 F5:2 | C#5:4 r:2 | "
    "A5:2 G#5:1 A5 D6:2 | C6:2 Eb6:1 D6 F#5:2 | Bb5:3 A5:1 G5:2 | D5:4 r:2 | "
    "Bb5:2 A5:1 Bb5 G5:2 | E5:2 C#5 G5 | F5:2 E5:1 F5 A5:2 | D6:4 Bb5:2 | "
    "G5:2 Bb5:1 G5 Eb5:2 | C#5:2 E5 Bb5 | A5:1 F5 D5:4 | r:2 A4:1 C#5 E5 G5";
/* It creeps about beneath the tune, mostly by steps. */
static const char counter_tune[] =
    "D4:6 | F4:4 E4:2 | D4:6 | E4:2 G4 E4 | F4:6 | F#4:4 A4:2 | G4:6 | Bb4:2 A4 G4 | "
    "G4:4 E4:2 | A4:4 C#4:2 | D4:6 | F4:6 | Eb4:4 G4:2 | E4:4 C#4:2 | D4:4 F4:2 | E4:4 r:2";

static const char escape_chords[] = "Bb | Bbm6 | F | Faug | Gm | Ebm | Bb | Bdim | "
                                    "Cm | D7 | Gm | Eb7 | Dm | Bb7 | A7 | A7";
static const char escape_tune[] =
    "D5:4 F5:2 | G5:4 Db5:2 | C5:6 | C#5:2 F5 A5 | Bb5:4 G5:2 | Gb5:4 Eb5:2 | D5:4 F5:2 | "
    "Ab5:4 F5:2 | G5:4 Eb5:2 | F#5:2 A5 C6 | Bb5:4 D6:2 | Db6:4 Bb5:2 | A5:4 F5:2 | "
    "Ab5:2 F5 D5 | E5:6 | C#5:2 Bb4 A4";

static void mechanism(const Passage *passage)
{
    play_roots(passage, double_bass, 0.8F, "X--...");
    play_chords(passage, pizzicato, 60, 0.55F, "..X.x.");
    play_drum(passage, tick, 0.22F, "X...x...x...");
    play_drum(passage, tock, 0.22F, "..x...X...x.");
}

void clockwork_waltz(Track *track)
{
    Piece piece = piece_filling(track, 56, 3, 0.5F);

    Passage winding = passage_at(piece, 0, 0.9F, "Dm | Dm | Dm6 | A7");
    mechanism(&winding);
    play_tune(&winding, tubular_bell, 0, 0.5F, "D4:6 | r | A3");
    play_drum(&winding, winding_key, 0.4F, "........X...");

    Passage box = passage_at(piece, 4, 0.92F, box_chords);
    mechanism(&box);
    play_tune(&box, celesta, 0, 0.6F, box_tune);

    Passage escape = passage_at(piece, 20, 1, escape_chords);
    play_roots(&escape, double_bass, 0.8F, "X----.");
    play_chords(&escape, piano, 58, 0.42F, "..X-x.");
    play_tune(&escape, strings, 0, 0.52F, escape_tune);
    play_tune(&escape, strings, -1, 0.34F, escape_tune);
    play_arpeggios(&escape, celesta, 83, 0.17F, "Xxxxxx");
    play_drum(&escape, tock, 0.14F, "..x.x.");

    Passage capture = passage_at(piece, 36, 1.03F, box_chords);
    mechanism(&capture);
    play_tune(&capture, celesta, 0, 0.5F, box_tune);
    play_tune(&capture, muted_trumpet, -1, 0.36F, box_tune);
    play_tune(&capture, clarinet, 0, 0.36F, counter_tune);
    play_pad(&capture, strings, 55, 0.2F);
    play_drum(&capture, tom, 0.4F, "X.....................xx");
    play_tune(&capture, tubular_bell, 0, 0.45F, "D4:6 | r | r | r | D4 | r | G3");

    Passage running_down = passage_at(piece, 52, 0.9F, "Dm | Eb | Bb7 | A7");
    mechanism(&running_down);
    play_tune(&running_down, celesta, 0, 0.5F,
              "D6:1 A5 F5 D5 F5 A5 | Bb5:1 G5 Eb5 Bb4 Eb5 G5 | Ab5:2 F5 D5 | C#5:4 r:2");
    play_pad(&running_down, strings, 57, 0.2F);
}
