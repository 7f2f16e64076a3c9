#include "editor/view/painter.h"

#include "editor/formats/image.h"
#include "editor/model/cells.h"
#include "editor/model/layers.h"
#include "editor/view/badges.h"
#include "editor/view/drawing.h"
#include "editor/view/labels.h"

enum {
    SMALLEST_BADGE = 10, /* points a cell */
    SMALLEST_GRID = 6,
    SMALLEST_BORDER = 4,
    SMALLEST_NUMBER = 16,
    MAJOR_LINE_EVERY = 8,
    LABEL_POINTS = 11,
};

struct RmPainter {
    RmBadges *badges;
    RmMeaningCache meanings;
    GArray *runs; /* RmFloorRun */
};

/* One frame's work. */
typedef struct {
    RmPainter *painter;
    const RmViewport *view;
    RmMapStyle style;
    const RmGrid *grid; /* the overview level that is drawn */
    int level;
    RmRect visible; /* in that level's cells */
    gboolean badges, lines;
    uint32_t *pixels;
    ptrdiff_t stride;
    int *edges; /* the first pixel column of each visible cell, and the end of the last */
} Job;

RmPainter *rm_painter_new(void)
{
    RmPainter *painter = g_new0(RmPainter, 1);
    painter->badges = rm_badges_new();
    painter->runs = g_array_new(FALSE, FALSE, sizeof(RmFloorRun));
    return painter;
}

void rm_painter_free(RmPainter *painter)
{
    rm_badges_free(painter->badges);
    g_array_unref(painter->runs);
    g_free(painter);
}

static gboolean has_badge(RmCodeId code)
{
    return code != RM_CODE_WALL && code != RM_CODE_ROOF_WALL && code != RM_CODE_INDOOR_FLOOR &&
           code != RM_CODE_OUTDOOR_FLOOR && code != RM_CODE_AREA_FLOOR;
}

static gboolean is_hidden(const Job *job, RmCodeId code)
{
    return (job->style.hidden & rm_layer_of(code)) != 0;
}

static uint32_t pixel_of(const Job *job, RmColour colour, int x, int y)
{
    if (job->style.raw_colours)
        return RM_OPAQUE | colour;
    RmMeaning meaning = rm_meaning_cached(&job->painter->meanings, colour);
    if (rm_code_is_thing(meaning.code) && (job->badges || is_hidden(job, meaning.code)))
        meaning = rm_meaning_cached(&job->painter->meanings, rm_floor_beneath(job->grid, x, y));
    RmColour plain = rm_codes[RM_CODE_INDOOR_FLOOR].tint;
    if (job->style.hidden && is_hidden(job, meaning.code))
        return RM_OPAQUE |
               (rm_code_has(meaning.code, RM_TRAIT_WALL) ? rm_colour_mix(plain, 0, 0.08) : plain);
    return RM_OPAQUE | rm_tint_of(meaning);
}

/* Towards black on a light colour, towards white on a dark one. */
static uint32_t grid_line_over(uint32_t pixel, int cell)
{
    int shift = cell % MAJOR_LINE_EVERY ? 4 : 3;
    uint32_t mask = 0x010101U * (0xFFU >> shift);
    return pixel & 0x8000 ? pixel - (pixel >> shift & mask) : pixel + (~pixel >> shift & mask);
}

static void fill(uint32_t *pixels, int from, int to, uint32_t pixel)
{
    for (int x = from; x < to; x++)
        pixels[x] = pixel;
}

static void paint_line(const Job *job, int y, int middle_y, uint32_t *line)
{
    RmColour colours[RM_MAP_MAX_SIZE];
    int first_cell = job->visible.x;
    int count = job->visible.width;
    const int *edges = job->edges;
    rm_grid_read_row(job->grid, first_cell, y, count, colours);
    for (int i = 0, end = 0; i < count; i = end) {
        RmMeaning meaning = rm_meaning_cached(&job->painter->meanings, colours[i]);
        end = i + 1;
        while (end < count && colours[end] == colours[i])
            end++;
        fill(line, edges[i], edges[end], pixel_of(job, colours[i], first_cell + i, y));
        if (meaning.code == RM_CODE_AREA_FLOOR && edges[end] > edges[i]) {
            RmFloorRun run = {meaning.number, edges[i], edges[end], middle_y};
            g_array_append_val(job->painter->runs, run);
        }
    }
    for (int i = 0; job->lines && i < count; i++)
        if (edges[i] > 0 && edges[i] < job->view->width)
            line[edges[i]] = grid_line_over(line[edges[i]], first_cell + i);
}

/* Stripes stay in place on the map as it pans. */
static void hatch_sky(const Job *job, int y, int top, int bottom)
{
    const RmLevel *roofs = job->style.roofs;
    int period = 10 * job->style.scale;
    int phase = period - (rm_viewport_x_of(job->view, 0) + rm_viewport_y_of(job->view, 0)) % period;
    for (int i = 0; i < job->visible.width; i++) {
        RmCell cell = rm_level_cell(roofs, (job->visible.x + i) << job->level, y << job->level);
        if (cell.area == RM_NO_AREA || (cell.flags & (RM_CELL_SKY | RM_CELL_WALL)) != RM_CELL_SKY)
            continue;
        for (int row = top; row < bottom; row++)
            for (int x = job->edges[i], along = (x + row + phase) % period; x < job->edges[i + 1];
                 x++, along = along + 1 < period ? along + 1 : 0)
                if (along < 3 * job->style.scale)
                    job->pixels[row * job->stride + x] +=
                        ~job->pixels[row * job->stride + x] >> 1 & 0x7F7F7F;
    }
}

static void paint_cells(const Job *job)
{
    const RmViewport *view = job->view;
    int left = job->edges[0];
    int right = job->edges[job->visible.width];
    for (int y = job->visible.y; y < job->visible.y + job->visible.height; y++) {
        int top = rm_viewport_y_of(view, y << job->level);
        int bottom = rm_viewport_y_of(view, MIN((y + 1) << job->level, view->map_height));
        int middle_y = (top + bottom) / 2;
        top = MAX(top, 0);
        bottom = MIN(bottom, view->height);
        if (top >= bottom)
            continue;
        uint32_t *line = job->pixels + top * job->stride;
        paint_line(job, y, middle_y, line);
        for (int row = 1; row < bottom - top; row++)
            memcpy(line + row * job->stride + left, line + left,
                   (size_t)(right - left) * sizeof *line);
        for (int x = left; job->lines && top > 0 && x < right; x++)
            line[x] = grid_line_over(line[x], y);
        if (job->style.roofs && !job->style.raw_colours)
            hatch_sky(job, y, top, bottom);
    }
}

static RmBadgeStyle style_of(const RmGrid *grid, RmCodeId code, int x, int y)
{
    if (!rm_code_is_thing(code))
        return RM_BADGE_BARE;
    if (!rm_takes_effect_at(grid, x, y))
        return RM_BADGE_FAULTY;
    return code == RM_CODE_RESPAWN && rm_respawn_faces_down(grid, x, y) ? RM_BADGE_UPSIDE_DOWN
                                                                        : RM_BADGE_ON_TILE;
}

static void paint_badges(const Job *job, cairo_t *cr)
{
    for (int y = job->visible.y; y < job->visible.y + job->visible.height; y++)
        for (int x = job->visible.x; x < job->visible.x + job->visible.width; x++) {
            RmCodeId code =
                rm_meaning_cached(&job->painter->meanings, rm_grid_get(job->grid, x, y)).code;
            if (!has_badge(code) || is_hidden(job, code) ||
                (code == RM_CODE_RESPAWN && rm_follows_another_respawn(job->grid, (RmPoint){x, y})))
                continue;
            cairo_surface_t *badge = rm_badge(
                job->painter->badges, code, style_of(job->grid, code, x, y), (int)job->view->zoom);
            cairo_set_source_surface(cr, badge, rm_viewport_x_of(job->view, x),
                                     rm_viewport_y_of(job->view, y));
            cairo_paint(cr);
        }
}

static void paint_labels(const Job *job, cairo_t *cr)
{
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string("Cantarell,Sans Bold");
    pango_font_description_set_absolute_size(font, LABEL_POINTS * job->style.scale * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    if (job->view->zoom >= SMALLEST_BORDER * job->style.scale)
        rm_draw_area_borders(cr, job->grid, job->view, job->visible, job->style.scale);
    if (job->view->zoom >= SMALLEST_NUMBER * job->style.scale)
        rm_draw_area_numbers(cr, layout, job->grid, job->view, job->visible);
    rm_draw_area_labels(cr, layout, job->style.level, job->painter->runs,
                        job->view->zoom * (1 << job->level));
}

static RmRect visible_cells(const RmViewport *view, int level)
{
    RmRect cells = rm_viewport_visible(view);
    int left = cells.x >> level, top = cells.y >> level;
    return (RmRect){left, top, ((cells.x + cells.width - 1) >> level) - left + 1,
                    ((cells.y + cells.height - 1) >> level) - top + 1};
}

void rm_painter_draw(RmPainter *painter, cairo_surface_t *image, const RmOverview *overview,
                     const RmViewport *view, RmMapStyle style)
{
    int level = 0;
    while (level < RM_OVERVIEW_LEVELS - 1 && view->zoom * (1 << level) < 1)
        level++;
    cairo_surface_flush(image);
    Job job = {
        .painter = painter,
        .view = view,
        .style = style,
        .grid = overview->levels[level],
        .level = level,
        .visible = visible_cells(view, level),
        .badges = !style.raw_colours && view->zoom >= SMALLEST_BADGE * style.scale,
        .lines = style.grid && view->zoom >= SMALLEST_GRID * style.scale,
        .pixels = (uint32_t *)cairo_image_surface_get_data(image),
        .stride = cairo_image_surface_get_stride(image) / (int)sizeof(uint32_t),
    };
    g_autofree int *edges = job.edges = g_new0(int, job.visible.width + 1);
    for (int i = 0; i <= job.visible.width; i++)
        edges[i] =
            rm_clamp(rm_viewport_x_of(view, MIN((job.visible.x + i) << level, view->map_width)), 0,
                     view->width);

    int top = rm_viewport_y_of(view, 0);
    int bottom = rm_viewport_y_of(view, view->map_height);
    for (int y = 0; y < view->height; y++) {
        uint32_t *line = job.pixels + y * job.stride;
        fill(line, 0, y >= top && y < bottom ? edges[0] : view->width, RM_OPAQUE | style.backdrop);
        fill(line, edges[job.visible.width], view->width, RM_OPAQUE | style.backdrop);
    }
    g_array_set_size(painter->runs, 0);
    paint_cells(&job);
    cairo_surface_mark_dirty(image);

    cairo_t *cr = cairo_create(image);
    if (job.badges)
        paint_badges(&job, cr);
    if (style.labels && !style.raw_colours && !is_hidden(&job, RM_CODE_AREA_FLOOR))
        paint_labels(&job, cr);
    cairo_destroy(cr);
}
