/* What a project's game.ini says. */
#pragma once

#include "editor/formats/support.h"
#include "shared/game/campaign.h"

#define RM_SETTINGS_FILE "game.ini"
#define RM_SETTINGS_FORMAT 1
#define RM_LONGEST_NAME 100 /* characters */
#define RM_LONGEST_PROSE 1000

/* Any text is NULL if it is not given. */

typedef struct {
    char *name;
    int wall_style;
} RmAreaSettings;

typedef struct {
    int number; /* of its section; the numbers may have gaps */
    char *map;  /* within the project; NULL only for the first level's usual place */
    char *name;
    int music;
    RmAreaSettings areas[RM_AREAS];
} RmLevelSettings;

/* Never changes once made, so any thread may read it. */
typedef struct {
    GBytes *text;
    char *title, *closing, *font, *id;
    RmRules rules;
    GPtrArray *levels;   /* of RmLevelSettings, in order; never empty */
    GPtrArray *warnings; /* lines of text, about what was not understood */
} RmSettings;

/* As if the file were empty. */
RmSettings *rm_settings_new(void);
/* A folder without the file has the defaults. An error names the file and the line. */
RmSettings *rm_settings_read(const char *folder, GError **error);
/* `path` is for messages. */
RmSettings *rm_settings_parse(GBytes *text, const char *path, GError **error);
RmSettings *rm_settings_ref(RmSettings *settings);
void rm_settings_unref(RmSettings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmSettings, rm_settings_unref)
gboolean rm_settings_equal(const RmSettings *a, const RmSettings *b);

/* With one value set, or for NULL left out. An error gives the cause alone. */
RmSettings *rm_settings_with(const RmSettings *settings, const char *section, const char *key,
                             const char *value, GError **error);
/* The text with each level under `numbers[its number]`, or left out where that is 0. */
GBytes *rm_settings_renumber_levels(const RmSettings *settings,
                                    const int numbers[RM_LEVELS_MAX + 1]);

/* The section of a level's area, or of the level itself for RM_NO_AREA. */
char *rm_level_section(const RmLevelSettings *level, int area);
/* The level that a section is of, and what follows its number; 0 if it is of none. */
int rm_level_section_number(const char *section, const char **rest);

/* Its own name, or else its number. `level` may be NULL. */
char *rm_area_name(const RmLevelSettings *level, int area);
