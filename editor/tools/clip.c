#include "editor/tools/clip.h"

#include "editor/model/cells.h"

static bool is_present(RmColour cell, const void *unused)
{
    return cell & RM_CLIP_PRESENT;
}

RmClip *rm_clip_new(RmGrid *cells, const RmClipArea areas[RM_AREAS])
{
    RmClip *clip = g_atomic_rc_box_new(RmClip);
    clip->cells = cells;
    clip->region = rm_region_find(cells, is_present, NULL);
    for (int area = 0; area < RM_AREAS; area++) {
        clip->areas[area] = areas[area];
        clip->areas[area].name = g_strdup(areas[area].name);
    }
    return clip;
}

RmClip *rm_clip_ref(RmClip *clip)
{
    return g_atomic_rc_box_acquire(clip);
}

static void clip_clear(void *data)
{
    RmClip *clip = data;
    rm_grid_free(clip->cells);
    rm_region_unref(clip->region);
    for (int area = 0; area < RM_AREAS; area++)
        g_free(clip->areas[area].name);
}

void rm_clip_unref(RmClip *clip)
{
    g_atomic_rc_box_release_full(clip, clip_clear);
}

RmColour rm_clip_colour(uint32_t cell)
{
    return cell & RM_CLIP_TIED ? rm_code_colour(cell >> 8 & 0xFF, (int)(cell & 0xFF))
                               : cell & 0xFFFFFF;
}

uint8_t rm_clip_tie(uint32_t cell)
{
    return cell & RM_CLIP_TIED ? (uint8_t)(cell >> 16) : RM_NO_AREA;
}

gboolean rm_clip_has_whole_area(const RmClip *clip)
{
    gboolean has = FALSE;
    for (int area = 0; area < RM_AREAS; area++)
        has |= clip->areas[area].whole;
    return has;
}

static gboolean has_open_floor(const RmGrid *grid, RmPoint at, uint8_t area)
{
    gboolean has = FALSE;
    for (int step = 0; step < 8; step++) {
        RmPoint cell = rm_point_add(at, rm_steps[step]);
        has |= rm_colour_at(grid, cell) == rm_area_colour(area) && !rm_is_sealed(grid, cell);
    }
    return has;
}

/* What reading order has counted so far. */
typedef struct {
    int roof_walls, ordered_pictures;
} Counts;

static uint32_t cell_by_meaning(const RmGrid *grid, RmPoint at, RmColour colour, RmMeaning meaning,
                                Counts counts)
{
    uint32_t roof = RM_CLIP_HAS_ROOF | (rm_roof_state_is_sky(counts.roof_walls) ? RM_CLIP_SKY : 0);
    if (meaning.code == RM_CODE_AREA_FLOOR)
        return colour | roof;
    if (rm_is_plain_wall(colour))
        return rm_code_colour(RM_CODE_WALL, 0);
    if (rm_code_has(meaning.code, RM_TRAIT_FLOOR) || meaning.code == RM_CODE_FIXED_PICTURE)
        return colour;

    if (meaning.code == RM_CODE_ORDERED_PICTURE)
        meaning = (RmMeaning){RM_CODE_SWITCHING_PICTURE,
                              (uint8_t)rm_ordered_picture_number(counts.ordered_pictures)};
    uint32_t flags =
        rm_code_is_thing(meaning.code) && rm_area_at(grid, at.x, at.y) != RM_NO_AREA ? roof : 0;
    if (meaning.code == RM_CODE_RESPAWN && rm_follows_another_respawn(grid, at))
        return rm_floor_beneath(grid, at.x, at.y) | flags;
    if (meaning.code == RM_CODE_RESPAWN && rm_respawn_faces_down(grid, at.x, at.y))
        flags |= RM_CLIP_DOWN;
    uint8_t area = rm_target_area_at(grid, at.x, at.y);
    gboolean switches = rm_code_has(meaning.code, RM_TRAIT_SWITCHES);
    if (area != RM_NO_AREA && switches && !has_open_floor(grid, at, area))
        flags |= RM_CLIP_HIDDEN_TIE;
    if (area != RM_NO_AREA && meaning.code != RM_CODE_HALF_DARK &&
        (switches || rm_code_has(meaning.code, RM_TRAIT_NEEDS_AREA) ||
         meaning.code == RM_CODE_LIGHTS_OFF))
        return flags | RM_CLIP_TIED | RM_RGB(area, meaning.code, meaning.number);
    return flags |
           (meaning.code == RM_CODE_SWITCHING_PICTURE ? rm_code_colour(meaning.code, meaning.number)
                                                      : colour);
}

static RmGrid *read_cells(const RmGrid *grid, const RmRegion *region, RmClipArea *areas)
{
    RmRect bounds = region->bounds;
    RmColour edge = rm_code_colour(RM_CODE_ROOF_WALL, 0),
             ordered = rm_code_colour(RM_CODE_ORDERED_PICTURE, 0);
    Counts counts = {rm_grid_count_before(grid, edge, 0, bounds.y),
                     rm_grid_count_before(grid, ordered, 0, bounds.y)};
    g_autofree uint32_t *cells = g_new0(uint32_t, (gsize)bounds.width * bounds.height);
    const RmSpan *span = region->spans, *no_more = span + region->count;
    RmMeaningCache meanings = {0};
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        RmColour row[RM_MAP_MAX_SIZE];
        rm_grid_read_row(grid, 0, y, grid->width, row);
        for (int x = 0; x < grid->width; x++) {
            if (span < no_more && span->y == y && x >= span->first) {
                RmMeaning meaning = rm_meaning_cached(&meanings, row[x]);
                cells[(gsize)(y - bounds.y) * bounds.width + x - bounds.x] =
                    RM_CLIP_PRESENT |
                    cell_by_meaning(grid, (RmPoint){x, y}, row[x], meaning, counts);
                if (meaning.code == RM_CODE_AREA_FLOOR)
                    areas[meaning.number].has_floor = TRUE;
                span += x + 1 == span->end;
            }
            counts.roof_walls += row[x] == edge;
            counts.ordered_pictures += row[x] == ordered;
        }
    }
    return rm_grid_from_colours(bounds.width, bounds.height, cells);
}

RmClip *rm_clip_of(const RmGrid *grid, const RmLevelSettings *level, const RmRegion *region)
{
    RmClipArea areas[RM_AREAS] = {0};
    RmGrid *cells = read_cells(grid, region, areas);
    RmAreaLight lights[RM_AREAS];
    rm_area_lights(grid, lights);
    for (int area = 0; area < RM_AREAS; area++) {
        if (!areas[area].has_floor)
            continue;
        g_autoptr(RmRegion) floor = rm_area_floor(grid, area);
        g_autoptr(RmRegion) left_out = rm_region_subtract(floor, region);
        /* A cell that is only sealed in one of the walls is not the area. */
        gboolean has_floor = rm_region_size(left_out) < rm_region_size(floor);
        areas[area] = (RmClipArea){has_floor, has_floor && !left_out, lights[area],
                                   level->areas[area].wall_style, level->areas[area].name};
    }
    return rm_clip_new(cells, areas);
}

RmClip *rm_clip_transformed(const RmClip *clip, RmTransform transform)
{
    int width = clip->cells->width, height = clip->cells->height;
    gboolean turns = transform == RM_TURN_RIGHT || transform == RM_TURN_LEFT;
    int new_width = turns ? height : width;
    g_autofree uint32_t *cells = g_new(uint32_t, (gsize)width * height);
    for (int y = 0; y < height; y++) {
        uint32_t row[RM_MAP_MAX_SIZE];
        rm_grid_read_row(clip->cells, 0, y, width, row);
        for (int x = 0; x < width; x++) {
            RmPoint to = transform == RM_FLIP_ACROSS  ? (RmPoint){width - 1 - x, y}
                         : transform == RM_FLIP_DOWN  ? (RmPoint){x, height - 1 - y}
                         : transform == RM_TURN_RIGHT ? (RmPoint){height - 1 - y, x}
                                                      : (RmPoint){y, width - 1 - x};
            gboolean turns_about = transform == RM_FLIP_DOWN &&
                                   rm_clip_colour(row[x]) == rm_code_colour(RM_CODE_RESPAWN, 0);
            cells[(gsize)to.y * new_width + to.x] = row[x] ^ (turns_about ? RM_CLIP_DOWN : 0);
        }
    }
    return rm_clip_new(rm_grid_from_colours(new_width, turns ? width : height, cells), clip->areas);
}
