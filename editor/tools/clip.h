/* A piece of a level, held by what it means and not by where it was: each cell knows its roof, its
 * picture, its facing and its area. Never changes once made. */
#pragma once

#include "editor/model/region.h"
#include "editor/project/settings.h"

/* A cell of a clip is a colour under these flags. */
typedef enum {
    RM_CLIP_PRESENT = 1 << 24,
    RM_CLIP_HAS_ROOF = 1 << 25, /* it followed the roof state */
    RM_CLIP_SKY = 1 << 26,
    RM_CLIP_DOWN = 1 << 27,       /* a respawn's facing; its second cell is floor */
    RM_CLIP_HIDDEN_TIE = 1 << 28, /* a picture that had its area from a cell sealed in a wall */
    RM_CLIP_TIED = 1 << 29, /* in place of the colour: its area, code and number, a byte each */
} RmClipFlag;

typedef struct {
    gboolean has_floor;
    gboolean whole; /* none of its floor was left out */
    RmAreaLight light;
    int wall_style;
    char *name;
} RmClipArea;

typedef struct {
    RmGrid *cells;
    RmRegion *region; /* of those that are present */
    RmClipArea areas[RM_AREAS];
} RmClip;

typedef enum {
    RM_FLIP_ACROSS,
    RM_FLIP_DOWN,
    RM_TURN_RIGHT,
    RM_TURN_LEFT,
} RmTransform;

/* The clip's corner is that of the region, which must lie on the map and not be empty. */
RmClip *rm_clip_of(const RmGrid *grid, const RmLevelSettings *level, const RmRegion *region);
RmClip *rm_clip_transformed(const RmClip *clip, RmTransform transform);
/* Takes the cells, and copies the areas. */
RmClip *rm_clip_new(RmGrid *cells, const RmClipArea areas[RM_AREAS]);
RmClip *rm_clip_ref(RmClip *clip);
void rm_clip_unref(RmClip *clip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmClip, rm_clip_unref)

RmColour rm_clip_colour(uint32_t cell);
/* RM_NO_AREA unless it is tied. */
uint8_t rm_clip_tie(uint32_t cell);
gboolean rm_clip_has_whole_area(const RmClip *clip);

/* For the clipboard and for stamps. NULL if the bytes are not a clip. */
GBytes *rm_clip_encode(const RmClip *clip);
RmClip *rm_clip_decode(GBytes *bytes);
