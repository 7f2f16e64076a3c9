/* Synthesises the starter game's sound effects and music. */
#include "common/wanted.h"
#include "reverb.h"
#include "sounds.h"

#include <glib.h>

typedef enum {
    EFFECT, /* plays once; the level is its peak */
    LOOP,   /* the level is its peak */
    MUSIC,  /* loops; the level is its RMS */
} Kind;

typedef struct {
    const char *name;
    void (*make)(Track *track);
    Kind kind;
    float seconds, decibels;
    float reverb_decay, reverb_level;
} Sound;

static const Sound sounds[] = {
    {"launch", rocket_launch, EFFECT, 0.8F, -4, 0.7F, 0.2F},
    {"rockpass", rocket_pass, EFFECT, 0.8F, -4, 0.5F, 0.1F},
    {"hit", rocket_hits_wall, EFFECT, 1.3F, -3, 1.1F, 0.3F},
    {"hit2", rocket_hits_body, EFFECT, 1.3F, -3, 1.1F, 0.3F},
    {"hit3", rocket_hits_ornament, EFFECT, 1.4F, -3, 1.0F, 0.3F},
    {"hit4", rocket_hits_furniture, EFFECT, 1.5F, -3, 1.0F, 0.3F},
    {"bot1", robot_greets, EFFECT, 1.4F, -3, 0.8F, 0.18F},
    {"bot2", robot_winds_down, EFFECT, 2.1F, -3, 0.9F, 0.2F},
    {"bot3", robot_bursts, EFFECT, 2.0F, -3, 0.9F, 0.2F},
    {"bot4", robot_apologises, EFFECT, 2.0F, -3, 0.9F, 0.2F},
    {"walk", footsteps, LOOP, 1.4F, -13, 0.6F, 0.2F},
    {"botwalk1", one_robot_walks, LOOP, 1.6F, -15, 0.7F, 0.2F},
    {"botwalk2", two_robots_walk, LOOP, 1.6F, -14, 0.7F, 0.2F},
    {"botwalk3", three_robots_walk, LOOP, 1.6F, -13, 0.7F, 0.2F},
    {"anno", desk_bell, EFFECT, 1.8F, -5, 1.2F, 0.2F},
    {"applause", applause, EFFECT, 3.8F, -3, 1.4F, 0.5F},
    {"term3", death_knell, EFFECT, 2.8F, -3, 1.8F, 0.35F},
    {"carpet", machinery, LOOP, 8, -18, 2.2F, 0.6F},
    {"menu", menu_tick, EFFECT, 0.12F, -12, 0.1F, 0.05F},
    {"goal", fanfare, EFFECT, 3.2F, -3, 1.5F, 0.3F},
    {"mus1theone", lobby_swing, MUSIC, LOBBY_SECONDS, -20, 1.5F, 0.26F},
    {"mus2evil", clockwork_waltz, MUSIC, WALTZ_SECONDS, -20, 2.1F, 0.34F},
    {"mus3beyond", hot_finale, MUSIC, FINALE_SECONDS, -20, 1.2F, 0.24F},
};

int main(int argc, char **argv)
{
    const char *folder = wanted_folder(argc, argv);
    for (int index = 0; index < LENGTH(sounds); index++) {
        const Sound *sound = &sounds[index];
        if (!wanted(argc, argv, sound->name))
            continue;
        g_autofree Track *track =
            track_new(sound->seconds, sound->kind != EFFECT, g_str_hash(sound->name));
        sound->make(track);
        reverberate(track, sound->reverb_decay, sound->reverb_level);
        track_clean(track);
        if (track->loops)
            track_hide_seam(track);
        if (sound->kind == MUSIC)
            track_set_loudness(track, sound->decibels);
        else
            track_set_peak(track, sound->decibels);
        track_save(track, folder, sound->name);
    }
    return 0;
}
