#include "tests/shell_rig.h"

static RmLevel *load_level(void *rig, int level)
{
    return rm_content_read_level(((Rig *)rig)->build->folder, level, &(RmError){0});
}

static void fetch(void *rig, RmRecordKind kind, RmRecord *record)
{
    *record = ((Rig *)rig)->records[kind];
}

static void store(void *data, RmRecordKind kind, const RmRecord *record)
{
    Rig *rig = data;
    rig->records[kind] = *record;
    rig->stores[kind]++;
}

void rig_restart(Rig *rig, gboolean playtest)
{
    g_clear_pointer(&rig->shell, rm_shell_free);
    rig->shell = rm_shell_new((RmShellSetup){&rig->content.campaign,
                                             rig->content.art,
                                             rig->content.lettering,
                                             rig->mixer,
                                             {rig, load_level, fetch, store},
                                             playtest});
    rig_draw(rig);
}

Rig *rig_new(gboolean playtest)
{
    Rig *rig = g_new0(Rig, 1);
    rig->build = test_build("game", 0);
    g_assert_cmpstr(rig->build->warnings->len ? rig->build->warnings->pdata[0] : NULL, ==, NULL);
    g_assert_true(rm_content_load(&rig->content, rig->build->folder, NULL, &(RmError){0}));
    rig->mixer = rm_mixer_new(NULL, NULL);
    rm_frame_resize(&rig->frame, 1280, 720);
    rig_restart(rig, playtest);
    return rig;
}

void rig_free(Rig *rig)
{
    rm_shell_free(rig->shell);
    rm_mixer_free(rig->mixer);
    rm_content_clear(&rig->content);
    rm_frame_clear(&rig->frame);
    rm_build_free(rig->build);
    g_free(rig);
}

void rig_tap(Rig *rig, const RmControl *controls)
{
    for (; *controls; controls++) {
        rm_shell_press(rig->shell, *controls, true);
        rm_shell_press(rig->shell, *controls, false);
    }
}

void rig_wait(Rig *rig, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        rm_shell_advance(rig->shell, 16667);
}

void rig_draw(Rig *rig)
{
    rm_shell_draw(rig->shell, &rig->frame, NULL);
}
