/* The clockwork bellhops. */
#include "elements.h"
#include "foley.h"
#include "sounds.h"
#include "voice.h"

#define STEPS_IN_LOOP 4

void robot_greets(Track *track)
{
    static const Utterance room_service[] = {
        {'r', 0.07F, 140}, {'u', 0.14F, 185},
        {'m', 0.08F, 185}, {'s', 0.11F, 155},
        {'E', 0.17F, 150}, {'v', 0.06F, 145},
        {'I', 0.12F, 155}, {'s', 0.14F, 155},
        {' ', 0.08F, 155}, {0},
    };
    ratchet(track, (Volley){MATERIAL_PLATE, 6, 0, 0.12F, 1500, 2100, 0.5F});
    strike(track, MATERIAL_BELL, 0.08F, 2960, 0.3F, 0.25F);
    speak(track, 0.1F, room_service);
    track_saturate(track, 2);
}

static void collapse(Track *track, float at, float hz)
{
    thump(track, at, 75, 0.3F, 0.6F);
    strike(track, MATERIAL_PLATE, at, hz, 1.3F, 0.9F);
    strike(track, MATERIAL_PLATE, at + 0.11F, hz * 1.7F, 1, 0.55F);
    scatter(track, (Volley){MATERIAL_PLATE, 14, at, 0.5F, 900, 3600, 0.3F});
}

void robot_winds_down(Track *track)
{
    static const Utterance oh_no[] = {
        {'o', 0.12F, 200},
        {'u', 0.08F, 180},
        {'n', 0.1F, 170},
        {'o', 0.35F, 105},
        {'u', 0.4F, 38},
        {' ', 0.08F, 35},
        {0},
    };
    speak(track, 0.08F, oh_no);
    ratchet(track, (Volley){MATERIAL_PLATE, 26, 0, 1.1F, 2400, 800, 0.3F});
    collapse(track, 1.12F, 190);
    track_saturate(track, 1.8F);
}

void robot_bursts(Track *track)
{
    static const Utterance bye_bye[] = {
        {'b', 0.04F, 190}, {'a', 0.13F, 230}, {'i', 0.08F, 240}, {'b', 0.07F, 180},
        {'a', 0.2F, 170},  {'i', 0.25F, 420}, {' ', 0.08F, 450}, {0},
    };
    speak(track, 0.08F, bye_bye);
    /* The mainspring tightens until it goes, and the steam gets out. */
    ratchet(track, (Volley){MATERIAL_PLATE, 24, 0, 0.8F, 1100, 2800, 0.25F});
    for (int coil = 0; coil < 8; coil++)
        rush(track, (Rush){0.82F + 0.055F * (float)coil, 0.002F, 0.14F, 2200, 220, 16,
                           0.7F * powf(0.72F, (float)coil)});
    rush(track, (Rush){0.82F, 0.02F, 1.1F, 6000, 3200, 1.5F, 0.3F});
    collapse(track, 0.84F, 265);
    bounce(track, MATERIAL_BELL, 1.1F, 2350, 0.15F);
    track_saturate(track, 1.8F);
}

void robot_apologises(Track *track)
{
    static const Utterance so_sorry[] = {
        {'s', 0.08F, 175}, {'o', 0.1F, 175},  {' ', 0.03F, 175}, {'s', 0.06F, 165},
        {'o', 0.07F, 165}, {' ', 0.03F, 165}, {'s', 0.09F, 160}, {'a', 0.16F, 150},
        {'r', 0.1F, 115},  {'i', 0.32F, 48},  {' ', 0.08F, 45},  {0},
    };
    speak(track, 0.06F, so_sorry);
    scatter(track, (Volley){MATERIAL_PLATE, 12, 0, 0.8F, 1600, 4000, 0.2F});
    collapse(track, 1.02F, 155);
    bounce(track, MATERIAL_PLATE, 1.2F, 1180, 0.3F);
    track_saturate(track, 2.2F);
}

/* Each robot has its own pitch and its own place in the beat, so that they can be counted. */
static void march(Track *track, float offset, float pitch, float level)
{
    float stride = (float)track->length / RATE / STEPS_IN_LOOP;
    for (int step = 0; step < STEPS_IN_LOOP; step++) {
        float at = offset + stride * (float)step + track_random(track, 0, 0.012F);
        float foot = pitch * (step % 2 ? 1.12F : 1);
        thump(track, at, 85 * foot, 0.13F, 0.6F * level);
        strike(track, MATERIAL_PLATE, at, 310 * foot, 0.4F, level);
        strike(track, MATERIAL_PLATE, at + 0.045F, 780 * foot, 0.2F, 0.35F * level);
        ratchet(track, (Volley){MATERIAL_PLATE, 5, at + 0.14F, 0.16F, 1900 * pitch, 2300 * pitch,
                                0.16F * level});
        rush(track, (Rush){at + 0.2F, 0.07F, 0.16F, 3000, 4800, 2, 0.04F * level});
    }
}

void one_robot_walks(Track *track)
{
    march(track, 0.02F, 1, 1);
}

void two_robots_walk(Track *track)
{
    one_robot_walks(track);
    march(track, 0.17F, 0.83F, 0.8F);
}

void three_robots_walk(Track *track)
{
    two_robots_walk(track);
    march(track, 0.28F, 1.21F, 0.7F);
}
