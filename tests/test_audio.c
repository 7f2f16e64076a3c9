/* The mixer's output, sample by sample. */
#include "tests/playing.h"

#include "shared/audio/soundtrack.h"

#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmMixer, rm_mixer_free)

enum {
    SECOND = 32000,
    LEVEL = 10000,
};

typedef struct {
    int left, right;
} Pair;

static void set_steady(RmMixer *mixer, RmSound sound, int level, int count)
{
    int16_t *samples = rm_alloc((size_t)count, sizeof *samples);
    for (int i = 0; i < count; i++)
        samples[i] = (int16_t)level;
    rm_mixer_set_sound(mixer, sound, samples, count);
}

/* The last of so many pairs. */
static Pair mix_for(RmMixer *mixer, int pairs)
{
    g_autofree int16_t *out = g_new(int16_t, 2 * pairs);
    rm_mixer_mix(mixer, out, pairs);
    return (Pair){out[2 * pairs - 2], out[2 * pairs - 1]};
}

static void a_sound_plays_once_sample_for_sample(void)
{
    g_autoptr(RmMixer) mixer = rm_mixer_new(NULL, NULL);
    int16_t *ramp = rm_alloc(300, sizeof *ramp);
    for (int i = 0; i < 300; i++)
        ramp[i] = (int16_t)(100 * i - 15000);
    rm_mixer_set_sound(mixer, RM_SOUND_LAUNCH, ramp, 300);
    rm_mixer_play(mixer, RM_SOUND_LAUNCH, NULL);
    rm_mixer_play(mixer, RM_SOUND_GOAL, NULL); /* not loaded */
    int16_t out[700][2];
    rm_mixer_mix(mixer, out[0], 77);
    rm_mixer_mix(mixer, out[77], 623);
    for (int i = 0; i < 700; i++) {
        g_assert_cmpfloat_with_epsilon(out[i][0], i < 300 ? (100 * i - 15000) / G_SQRT2 : 0, 0.51);
        g_assert_cmpint(out[i][1], ==, out[i][0]);
    }
}

static Pair heard_from(double dx, double dy, RmAngle facing)
{
    g_autoptr(RmMixer) mixer = rm_mixer_new(NULL, NULL);
    set_steady(mixer, RM_SOUND_HIT_WALL, LEVEL, SECOND);
    rm_mixer_set_listener(mixer, (RmPose){{100 * 65536, 100 * 65536}, facing});
    rm_mixer_play(mixer, RM_SOUND_HIT_WALL,
                  &(RmVector){(RmFixed)((100 + dx) * 65536), (RmFixed)((100 + dy) * 65536)});
    return mix_for(mixer, 1);
}

static double power_of(Pair pair)
{
    return hypot(pair.left, pair.right);
}

static void effects_are_panned_and_fade_with_distance(void)
{
    Pair ahead = heard_from(0, -4, FACE_UP);
    Pair right = heard_from(4, 0, FACE_UP);
    g_assert_cmpint(ahead.left, ==, ahead.right);
    g_assert_cmpint(right.right, >, 4 * right.left);
    g_assert_cmpfloat_with_epsilon(power_of(right), power_of(ahead), 2);
    g_assert_cmpint(heard_from(-4, 0, FACE_UP).left, ==, right.right);
    g_assert_cmpint(heard_from(4, 0, FACE_DOWN).left, ==, right.right);
    g_assert_cmpint(heard_from(0, 4, FACE_RIGHT).right, ==, right.right);

    g_assert_cmpfloat_with_epsilon(power_of(heard_from(0, 0, 0)), LEVEL, 2);
    g_assert_cmpfloat_with_epsilon(power_of(heard_from(0, 7, 0)), LEVEL / 2.0, 100);
    for (int distance = 1; distance < 60; distance++)
        g_assert_cmpint(heard_from(0, distance, 0).left, <, heard_from(0, distance - 1, 0).left);
    g_assert_cmpint(heard_from(0, 3000, 0).left, ==, 0);
}

static void turning_moves_a_sound_without_a_click(void)
{
    g_autoptr(RmMixer) mixer = rm_mixer_new(NULL, NULL);
    set_steady(mixer, RM_SOUND_HIT_WALL, LEVEL, SECOND);
    rm_mixer_play(mixer, RM_SOUND_HIT_WALL, &(RmVector){2 * 65536, 0});
    Pair before = mix_for(mixer, 256);
    rm_mixer_set_listener(mixer, (RmPose){.angle = FACE_DOWN});
    int16_t out[256][2];
    rm_mixer_mix(mixer, out[0], 256);
    for (int i = 0; i < 256; i++)
        g_assert_cmpint(abs(out[i][0] - (i ? out[i - 1][0] : before.left)), <, 60);
    g_assert_cmpint(out[255][0], ==, before.right);
}

static void music_and_effects_have_their_own_volumes(void)
{
    g_autoptr(RmMixer) mixer = rm_mixer_new(NULL, NULL);
    set_steady(mixer, RM_SOUND_MUSIC, 1000, 777);
    set_steady(mixer, RM_SOUND_APPLAUSE, LEVEL, 10 * SECOND);
    rm_mixer_loop(mixer, RM_LOOP_MUSIC, RM_SOUND_MUSIC, NULL);
    rm_mixer_play(mixer, RM_SOUND_APPLAUSE, NULL);
    static const int cases[][3] = {
        {100, 100, 11000}, {100, 0, 1000}, {0, 100, 10000}, {100, 50, 3500}, {0, 0, 0}};
    for (int i = 0; i < RM_LENGTH(cases); i++) {
        rm_mixer_set_volumes(mixer, cases[i][0], cases[i][1]);
        g_assert_cmpfloat_with_epsilon(power_of(mix_for(mixer, SECOND * 3 / 2)), cases[i][2], 2);
    }
}

static void a_loop_has_no_seam_and_waits_for_its_samples(void)
{
    g_autoptr(RmMixer) mixer = rm_mixer_new(NULL, NULL);
    rm_mixer_loop(mixer, RM_LOOP_WALK, RM_SOUND_WALK, NULL);
    g_assert_cmpint(mix_for(mixer, 1000).left, ==, 0);
    int16_t *wave = rm_alloc(100, sizeof *wave);
    for (int i = 0; i < 100; i++)
        wave[i] = (int16_t)lround(LEVEL * sin(2 * G_PI * i / 100));
    rm_mixer_set_sound(mixer, RM_SOUND_WALK, wave, 100);
    mix_for(mixer, SECOND);
    for (int i = 0; i < 1000; i++) {
        rm_mixer_loop(mixer, RM_LOOP_WALK, RM_SOUND_WALK, NULL);
        g_assert_cmpfloat_with_epsilon(mix_for(mixer, 1).left,
                                       LEVEL * sin(2 * G_PI * i / 100) / G_SQRT2, 1);
    }
    rm_mixer_loop(mixer, RM_LOOP_WALK, RM_SOUND_NONE, NULL);
    g_assert_cmpint(mix_for(mixer, SECOND / 10 + 25).left, ==, 0);
}

static void a_din_neither_wraps_round_nor_stops_the_music(void)
{
    g_autoptr(RmMixer) mixer = rm_mixer_new(NULL, NULL);
    set_steady(mixer, RM_SOUND_MUSIC, 1000, 100);
    set_steady(mixer, RM_SOUND_HIT_WALL, 30000, 1000);
    rm_mixer_loop(mixer, RM_LOOP_MUSIC, RM_SOUND_MUSIC, NULL);
    for (int i = 0; i < 500; i++)
        rm_mixer_play(mixer, RM_SOUND_HIT_WALL, NULL);
    for (int i = 0; i < 1000; i++)
        g_assert_cmpint(mix_for(mixer, 1).left, >=, 32766);
    g_assert_cmpint(mix_for(mixer, 2 * SECOND).left, ==, 707);
}

/* Each loop is one bit of the level that is heard. */
enum {
    WALKING = 1,
    ONE_BOT = 2,
    TWO_BOTS = 4,
    THREE_BOTS = 8,
    FIGHT = 16,
    FIRST_PIECE = 32,
    SECOND_PIECE = 64,
};

static int loops_after(RmGame *game, int music, RmInput input, int ticks)
{
    static const RmSound sounds[] = {
        RM_SOUND_WALK,  RM_SOUND_BOTS_WALK, RM_SOUND_BOTS_WALK + 1, RM_SOUND_BOTS_WALK + 2,
        RM_SOUND_FIGHT, RM_SOUND_MUSIC,     RM_SOUND_MUSIC + 1};
    g_autoptr(RmMixer) mixer = rm_mixer_new(NULL, NULL);
    for (int i = 0; i < RM_LENGTH(sounds); i++)
        set_steady(mixer, sounds[i], 100 << i, 10);
    RmRandom random = 0;
    for (int tick = 0; tick < ticks; tick++) {
        rm_game_tick(game, input);
        rm_soundtrack_follow(mixer, game, &(RmLevelPlan){.music = music}, &random);
    }
    rm_mixer_set_listener(mixer, (RmPose){game->nearest_walker});
    return (int)lround(power_of(mix_for(mixer, 2 * SECOND)) / 100);
}

static void the_loops_follow_the_game(void)
{
    RmRules rules = rules_with_bots(TRUE, FALSE);
    g_autoptr(RmGame) game =
        play_on(MAP("S.........00000000B0", "####################", "11111111B111111B1111",
                    "####################", "22222B22B22B22B22B22"),
                &rules, FACE_RIGHT);
    g_assert_cmpint(loops_after(game, 0, REST, 5), ==, 0);
    g_assert_cmpint(loops_after(game, 2, FORWARD, 5), ==, WALKING | SECOND_PIECE);
    teleport(game, 10.5, 0.5, FACE_RIGHT);
    g_assert_cmpint(loops_after(game, RM_MUSIC_IN_TURN, REST, 5), ==,
                    ONE_BOT | FIGHT | FIRST_PIECE);
    shoot(game);
    shoot(game);
    g_assert_cmpint(loops_after(game, RM_MUSIC_IN_TURN, REST, 300), ==, SECOND_PIECE);
    teleport(game, 0.5, 2.5, FACE_RIGHT);
    g_assert_cmpint(loops_after(game, 0, REST, 5), ==, TWO_BOTS | FIGHT);
    teleport(game, 0.5, 4.5, FACE_RIGHT);
    g_assert_cmpint(loops_after(game, 0, REST, 5), ==, THREE_BOTS | FIGHT);
}

static void a_bot_dies_with_any_of_its_three_cries(void)
{
    RmRules rules = rules_with_bots(FALSE, FALSE);
    g_autoptr(RmGame) game = play_on(MAP("S.0B0B0B0B0B0B0B0B0B0B0B0B0"), &rules, FACE_RIGHT);
    g_autoptr(RmMixer) mixer = rm_mixer_new(NULL, NULL);
    for (int cry = 0; cry < 3; cry++)
        set_steady(mixer, RM_SOUND_BOT_DIES + cry, 1000 << cry, 1);
    RmRandom random = 0;
    int cries = 0;
    while (game->bots_left > 0) {
        rm_game_tick(game, FIRE);
        rm_soundtrack_follow(mixer, game, &(RmLevelPlan){0}, &random);
        if (game->kills > 0)
            rm_mixer_set_listener(mixer, (RmPose){game->crowd.bots[game->kills - 1].at});
        cries |= (int)lround(power_of(mix_for(mixer, 1)) / 1000);
    }
    g_assert_cmpint(cries, ==, 7);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(a_sound_plays_once_sample_for_sample);
    TEST(effects_are_panned_and_fade_with_distance);
    TEST(turning_moves_a_sound_without_a_click);
    TEST(music_and_effects_have_their_own_volumes);
    TEST(a_loop_has_no_seam_and_waits_for_its_samples);
    TEST(a_din_neither_wraps_round_nor_stops_the_music);
    TEST(the_loops_follow_the_game);
    TEST(a_bot_dies_with_any_of_its_three_cries);
    return g_test_run();
}
