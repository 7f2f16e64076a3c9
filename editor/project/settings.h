/* What a project's game.ini says. */
#pragma once

#include "editor/formats/support.h"
#include "shared/game/campaign.h"

#define RM_SETTINGS_FILE "game.ini"
#define RM_SETTINGS_FORMAT 1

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

typedef struct {
    char *title, *closing, *font, *id;
    RmRules rules;
    GPtrArray *levels;   /* of RmLevelSettings, in order; never empty */
    GPtrArray *warnings; /* lines of text, about what was not understood */
} RmSettings;

/* As if the file were empty. */
RmSettings *rm_settings_new(void);
/* A folder without the file has the defaults. An error names the file and the line. */
RmSettings *rm_settings_read(const char *folder, GError **error);
void rm_settings_free(RmSettings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmSettings, rm_settings_free)

/* Sets one value in a folder's file, which it makes if need be. */
gboolean rm_settings_set(const char *folder, const char *section, const char *key,
                         const char *value, GError **error);

/* Its own name, or else its number. `level` may be NULL. */
char *rm_area_name(const RmLevelSettings *level, int area);
