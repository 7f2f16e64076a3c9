/* How the editor shows a code: its tint, and its icon on a small tile. */
#pragma once

#include "editor/formats/support.h"

#include <cairo.h>

#define RM_ICON_RESOURCES "/org/raymason/Editor/icons/scalable/actions"

RmColour rm_area_tint(int area);
RmColour rm_tint_of(RmMeaning meaning);
/* The name of an icon in the icon theme, from its short name in a table. */
char *rm_icon_name(const char *icon);

typedef struct RmBadges RmBadges;

RmBadges *rm_badges_new(void);
void rm_badges_free(RmBadges *badges);

typedef enum {
    RM_BADGE_ON_TILE,
    RM_BADGE_BARE, /* the icon alone, to go over the code's own tint */
    RM_BADGE_UPSIDE_DOWN,
    RM_BADGE_FAULTY,
    RM_BADGE_STYLES,
} RmBadgeStyle;

/* An icon on a tile, at the origin. */
void rm_draw_icon_tile(cairo_t *cr, const char *icon, RmColour tint, int size);

/* Belongs to the cache, and lasts until one of another size is asked for. */
cairo_surface_t *rm_badge(RmBadges *badges, RmCodeId code, RmBadgeStyle style, int size);
