/* Hot jazz in G minor for the last level, and the same band's fanfare for reaching a goal. */
#include "band.h"
#include "sounds.h"

#define RIFF_CHORDS "Gm | Gm | Eb7 | D7 | G7 | Cm6 | "
#define RIFF                                                                                       \
    "G4:1 Bb4 D5 G5:2 D5:1 F5 G5 | r:1 Bb5:2 G5:1 F5 D5 r:2 | G4:1 Bb4 Db5 G5:2 Eb5:1 F5 G5 | "    \
    "F#5:3 D5:1 A4:2 r | B4:1 D5 F5 Ab5:2 G5:1 F5 D5 | Eb5:2 G5:1 C5:3 r:2 | "

static const char head_chords[] = RIFF_CHORDS "A7 | D7 | " RIFF_CHORDS "Eb7 D7 | Gm6";
static const char head_tune[] = RIFF "C#5:1 E5 G5 Bb5:2 A5:1 G5 E5 | D5:2 r:1 D5 F#5 A5 r:2 | " RIFF
                                     "Bb5:1 G5 Eb5 Db5 D5 F#5 A5 F#5 | G5:3 G4:1 r:4";
/* The clarinet wails over the last chorus. */
static const char descant[] =
    "D6:8 | r:5 Bb5:1 C6 D6 | Db6:8 | C6:4 r:1 A5 C6 D6 | D6:4 B5 | C6:4 r:1 G5 A5 C6 | "
    "C#6:8 | C6:4 A5:1 Bb5 C6 C#6 | D6:8 | r:5 G6:1 F6 D6 | Eb6:4 Db6 | D6:4 r:1 A5 C6 D6 | "
    "F6:4 D6 | Eb6:4 C6 | Db6:4 C6 | Bb5:3 D6:1 r:4";

static const char solo_chords[] = "Bb6 | Bb6 | D7 | D7 | Eb6 | Edim | Bb6 | G7 | "
                                  "C7 | C7 | F7 | F7 | Bb6 | Eb7 | Am7b5 | D7";
static const char solo_tune[] =
    "F5:3 G5:1 F5 D5 Bb4 D5 | F5:1 G5 Bb5 D6:3 r:2 | C6:3 D6:1 C6 A5 F#5 A5 | "
    "D5:1 F#5 A5 C6:3 r:2 | Bb5:1 C6 Bb5 G5 Eb5 G5 Bb5 C6 | Db6:2 Bb5:1 G5 E5 G5 Bb5 Db6 | "
    "D6:3 Bb5:1 F5:2 G5:1 A5 | B5:1 Ab5 G5 F5 D5:2 r | E5:1 G5 A5 C6:2 A5:1 G5 E5 | "
    "D6:2 Bb5:1 G5:3 r:2 | A5:1 C6 D6 Eb6:2 C6:1 A5 F5 | G5:1 F5 Eb5 C5 A4:2 r | "
    "Bb4:1 D5 F5 G5 Bb5:2 G5:1 F5 | G5:1 Bb5 Db6:2 Bb5:1 G5 Eb5:2 | "
    "C6:1 A5 G5 Eb5 C5 Eb5 G5 A5 | F#5:2 A5:1 D6:3 r:2";

static const char break_chords[] = "Gm6 | Gm6 | Cm6 | Cm6 | Eb7 | Eb7 | D7 | D7";
static const char break_tune[] =
    "r:4 D6:1 Db6 C6 Bb5 | G5:1 Bb5 E5 G5 D5 Bb4 G4:2 | r:4 G6:1 Gb6 F6 Eb6 | "
    "C6:1 Eb6 A5 C6 G5 Eb5 C5:2 | r:4 Eb5:1 G5 Bb5 Db6 | Eb6:1 Db6 Bb5 G5 Db6 Bb5 G5 Eb5 | "
    "D5:1 F#5 A5 C6 Eb6 D6 C6 A5 | D6:2 r:6";

static void rhythm_section(const Passage *passage)
{
    play_walking_bass(passage, 0.7F);
    play_chords(passage, banjo, 61, 0.45F, "x.X.");
    play_chords(passage, piano, 57, 0.4F, "..X.");
    play_drum(passage, kick, 0.34F, "X.x.");
    play_drum(passage, ride, 0.26F, "X.Xx");
    play_drum(passage, hi_hat, 0.25F, "..X.");
    play_drum(passage, snare, 0.3F, "..x...x...x...x...x...x...x.xxXx");
    play(passage, crash, 0, 1, 0, 0.35F);
}

void hot_finale(Track *track)
{
    Piece piece = piece_filling(track, 56, 4, 0.6F);

    Passage head = passage_at(piece, 0, 0.95F, head_chords);
    rhythm_section(&head);
    play_tune(&head, muted_trumpet, 0, 0.8F, head_tune);
    play_tune(&head, saxophone, -1, 0.4F, head_tune);

    Passage solo = passage_at(piece, 16, 0.9F, solo_chords);
    rhythm_section(&solo);
    play_tune(&solo, clarinet, 0, 0.68F, solo_tune);
    play_chords(&solo, saxophone, 60, 0.3F, "X-.x-...........");

    Passage stop_time = passage_at(piece, 32, 1, break_chords);
    const char *hits = "X..X............";
    play_chords(&stop_time, trumpet, 67, 0.7F, hits);
    play_roots(&stop_time, double_bass, 0.9F, hits);
    play_drum(&stop_time, snare, 0.45F, hits);
    play_drum(&stop_time, tom, 0.42F, "X.xX.xX.x.X.xxXx");
    play_drum(&stop_time, hi_hat, 0.28F, "..X.");
    play_tune(&stop_time, piano, 0, 0.9F, break_tune);
    play_tune(&stop_time, piano, -1, 0.55F, break_tune);

    Passage shout = passage_at(piece, 40, 1.05F, head_chords);
    rhythm_section(&shout);
    play_tune(&shout, trumpet, 0, 0.6F, head_tune);
    play_second_part(&shout, trumpet, 0, 0.36F, head_tune);
    play_tune(&shout, saxophone, -1, 0.4F, head_tune);
    play_tune(&shout, clarinet, 0, 0.26F, descant);
}

void fanfare(Track *track)
{
    static const char call[] = "C5:1 F5 A5 G5:2 F5:1 Db5 G5 | A5:7 r:1";
    Passage passage = passage_at((Piece){track, 8, 0.25F, 0.58F}, 0, 1, "F Bbm6 | F6");
    play_tune(&passage, trumpet, 0, 0.8F, call);
    play_second_part(&passage, trumpet, 0, 0.55F, call);
    play_chords(&passage, saxophone, 60, 0.6F, "X-..X--.X------.");
    play_roots(&passage, double_bass, 0.9F, "X--.X--.X-------");
    play_drum(&passage, snare, 0.45F, "X...xxxXX.......");
    play_drum(&passage, crash, 0.5F, "........X.......");
    play_tune(&passage, celesta, 0, 0.5F, "r:8 | r:1 F5 A5 C6 D6 F6:3");
}
