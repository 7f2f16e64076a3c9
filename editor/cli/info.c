#include "editor/cli/command.h"

#include "shared/level/census.h"

#include <stdio.h>

/* A count of the cells that have a code or, failing that, a trait. */
typedef struct {
    const char *key, *label;
    RmCodeId code;
    unsigned traits;
} Figure;

static const Figure level_figures[] = {
    {"walls", N_("Walls"), .traits = RM_TRAIT_WALL},
    {"bushes", N_("Bushes"), RM_CODE_BUSH},
    {"decorations", N_("Decorations"), .traits = RM_TRAIT_DECORATION},
    {"far_bots", N_("Far bots"), RM_CODE_FAR_BOT},
    {"near_bots", N_("Near bots"), RM_CODE_NEAR_BOT},
    {"goal_cells", N_("Goal cells"), RM_CODE_GOAL},
};

static const Figure area_figures[] = {
    {"far_bots", N_("Far bots"), RM_CODE_FAR_BOT},
    {"near_bots", N_("Near bots"), RM_CODE_NEAR_BOT},
    {"lamps", N_("Lamps"), RM_CODE_LAMP},
    {"pictures", N_("Pictures"), .traits = RM_TRAIT_SWITCHES},
};

static const char *const light_keys[RM_LIGHT_COUNT] = {N_("normal"), N_("dim"), N_("dark")};

static int count(const RmTally *tally, const Figure *figure)
{
    return figure->traits ? rm_tally_with(tally, figure->traits) : tally->cells[figure->code];
}

static gboolean area_exists(const RmCensus *census, int area)
{
    return census->areas[area].cells[RM_CODE_AREA_FLOOR] > 0;
}

static const char *facing_key(RmSpawn spawn)
{
    return spawn.facing == 0 ? N_("up") : N_("down");
}

static void set_spawn(JsonObject *parent, const char *key, RmSpawn spawn, gboolean with_facing)
{
    if (!spawn.exists) {
        json_object_set_null_member(parent, key);
        return;
    }
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "x", spawn.x);
    json_object_set_int_member(object, "y", spawn.y);
    if (with_facing)
        json_object_set_string_member(object, "facing", facing_key(spawn));
    json_object_set_object_member(parent, key, object);
}

static void print_json(const RmLevel *level, const RmCensus *census)
{
    JsonObject *root = json_object_new();
    json_object_set_int_member(root, "width", level->width);
    json_object_set_int_member(root, "height", level->height);
    set_spawn(root, "start", level->start, FALSE);
    for (int i = 0; i < RM_LENGTH(level_figures); i++)
        json_object_set_int_member(root, level_figures[i].key,
                                   count(&census->all, &level_figures[i]));

    JsonArray *areas = json_array_new();
    for (int id = 0; id < RM_AREAS; id++) {
        if (!area_exists(census, id))
            continue;
        JsonObject *area = json_object_new();
        json_object_set_int_member(area, "id", id);
        for (int i = 0; i < RM_LENGTH(area_figures); i++)
            json_object_set_int_member(area, area_figures[i].key,
                                       count(&census->areas[id], &area_figures[i]));
        json_object_set_string_member(area, "light", light_keys[level->areas[id].light]);
        set_spawn(area, "respawn", level->areas[id].respawn, TRUE);
        json_array_add_object_element(areas, area);
    }
    json_object_set_array_member(root, "areas", areas);
    rm_print_json(root);
}

static void print_column(const char *text, int width)
{
    printf("%s%*s", text, MAX(width - (int)g_utf8_strlen(text, -1), 1), "");
}

static void print_areas(const RmLevel *level, const RmCensus *census)
{
    enum {
        WIDTH = 11
    };
    putchar('\n');
    print_column(_("Area"), WIDTH);
    for (int i = 0; i < RM_LENGTH(area_figures); i++)
        print_column(_(area_figures[i].label), WIDTH);
    print_column(_("Light"), WIDTH);
    puts(_("Respawn"));
    for (int id = 0; id < RM_AREAS; id++) {
        if (!area_exists(census, id))
            continue;
        printf("%-*d", WIDTH, id);
        for (int i = 0; i < RM_LENGTH(area_figures); i++)
            printf("%-*d", WIDTH, count(&census->areas[id], &area_figures[i]));
        print_column(_(light_keys[level->areas[id].light]), WIDTH);
        RmSpawn respawn = level->areas[id].respawn;
        if (respawn.exists)
            printf("%d,%d %s\n", respawn.x, respawn.y, _(facing_key(respawn)));
        else
            puts(_("none"));
    }
}

static void print_text(const RmLevel *level, const RmCensus *census)
{
    enum {
        WIDTH = 14
    };
    print_column(_("Size"), WIDTH);
    printf("%dx%d\n", level->width, level->height);
    print_column(_("Start"), WIDTH);
    if (level->start.exists)
        printf("%d,%d\n", level->start.x, level->start.y);
    else
        puts(_("none"));
    for (int i = 0; i < RM_LENGTH(level_figures); i++) {
        print_column(_(level_figures[i].label), WIDTH);
        printf("%d\n", count(&census->all, &level_figures[i]));
    }
    if (census->all.cells[RM_CODE_UNKNOWN] > 0) {
        print_column(_("Unknown cells"), WIDTH);
        printf("%d\n", census->all.cells[RM_CODE_UNKNOWN]);
    }
    if (census->all.cells[RM_CODE_AREA_FLOOR] > 0)
        print_areas(level, census);
}

gboolean rm_command_info(RmInvocation *call, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry options[] = {RM_OPTION_JSON(&json), {0}};
    g_auto(RmSubject) subject = {0};
    if (!rm_subject_open(&subject, call, options, error))
        return FALSE;
    g_autoptr(RmLevel) level = rm_level_compile(subject.grid);
    RmCensus census;
    rm_census_take(&census, level);
    (json ? print_json : print_text)(level, &census);
    return TRUE;
}
