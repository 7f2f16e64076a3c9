/* The title and lobby music: an easy swing in F, 32 bars of AABA with the bridge in A flat. */
#include "band.h"
#include "sounds.h"

#define OPENING_CHORDS "Fmaj7 | Am7 Abdim | Gm7 | C7 | Am7b5 | D7 | "
#define OPENING_TUNE                                                                               \
    "r:1 A4 C5 D5 E5:3 D5:1 | C5:3 A4:1 B4:2 D5 | r:1 Bb4 D5 F5 A5:3 G5:1 | "                      \
    "E5:3 D5:1 Bb4:2 r | r:1 C5 Eb5 G5:3 F5:1 Eb5 | F#5:2 Eb5:1 D5:3 A4:1 C5 | "

static const char asking_chords[] = OPENING_CHORDS "Gm7 Bbm6 | F6 C7";
static const char asking_tune[] = OPENING_TUNE "Bb4:1 D5 F5:2 G5:1 F5 Db5:2 | C5:5 r:3";
static const char answering_chords[] = OPENING_CHORDS "Gm7 C7 | F6";
static const char answering_tune[] = OPENING_TUNE "Bb4:1 D5 F5:2 E5:1 G5 A5 E5 | F5:5 r:3";

static const char bridge_chords[] = "Bbm7 | Eb7 | Abmaj7 | Fm7 | Dm7b5 | G7 | Gm7 | C7";
static const char bridge_tune[] =
    "F5:4 Db5:2 C5:1 Db5 | F5:3 Eb5:1 G4:2 Bb4 | Eb5:4 C5:2 Bb4:1 C5 | Eb5:3 C5:1 Ab4:4 | "
    "r:1 Ab4 C5 D5 F5:2 Ab5 | G5:3 F5:1 D5:2 B4 | Bb4:2 D5 F5 A5 | G5:3 E5:1 Db5 C5 r:2";

/* Replies, in the gaps that the tune leaves. */
static const char first_fills[] =
    "r:8 | r | r | r:5 G5:1 A5 C6 | r:8 | r | r | r:3 A5:1 G5 E5 D5 Bb4";
static const char second_fills[] =
    "r:8 | r | r | r:4 E6:1 D6 Bb5 G5 | A5:4 r | r:8 | r | r:2 A5:1 C6 D6 F6 D6 C6";

static void brushes(const Passage *passage)
{
    play_drum(passage, brush_sweep, 0.22F, "X-..x-..");
    play_drum(passage, brush_tap, 0.22F, "..X....x..X..xX.");
    play_drum(passage, hi_hat, 0.16F, "..X.");
}

static void rhythm_in_four(const Passage *passage)
{
    brushes(passage);
    play_drum(passage, ride, 0.17F, "X.Xx");
    play_walking_bass(passage, 0.62F);
    play_chords(passage, piano, 60, 0.48F, "X-.x-.....X..x-.");
}

void lobby_swing(Track *track)
{
    Piece piece = piece_filling(track, 32, 4, 0.65F);

    Passage first = passage_at(piece, 0, 0.92F, asking_chords);
    brushes(&first);
    play_roots(&first, double_bass, 0.7F, "X--.X--.X--.X-x.");
    play_chords(&first, piano, 60, 0.5F, "X--.x--...X-..x.");
    play_tune(&first, vibraphone, 0, 0.68F, asking_tune);
    play_tune(&first, piano, 0, 0.5F, first_fills);

    Passage second = passage_at(piece, 8, 0.95F, answering_chords);
    rhythm_in_four(&second);
    play_tune(&second, clarinet, 0, 0.62F, answering_tune);
    play_tune(&second, vibraphone, 0, 0.36F, second_fills);

    Passage bridge = passage_at(piece, 16, 1, bridge_chords);
    rhythm_in_four(&bridge);
    play_pad(&bridge, strings, 63, 0.3F);
    play_tune(&bridge, muted_trumpet, 0, 0.75F, bridge_tune);

    Passage last = passage_at(piece, 24, 1.03F, answering_chords);
    rhythm_in_four(&last);
    play_pad(&last, strings, 62, 0.22F);
    play_tune(&last, vibraphone, 0, 0.62F, answering_tune);
    play_tune(&last, clarinet, -1, 0.32F, answering_tune);
    play_second_part(&last, clarinet, 0, 0.3F, answering_tune);
    play_tune(&last, celesta, 0, 0.28F, second_fills);
}
