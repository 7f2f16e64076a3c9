#include "editor/view/marks.h"

#include "editor/formats/image.h"
#include "editor/view/drawing.h"

/* Which pixels of a row show cells of the region. `mask` has a pixel of margin each side. */
static void find_covered(const RmViewport *view, const RmRegion *region, int y, uint8_t *mask)
{
    memset(mask, 0, (size_t)view->width + 2);
    for (const RmSpan *span = rm_region_row(region, y);
         span < region->spans + region->count && span->y == y; span++) {
        int left = rm_viewport_x_of(view, span->first);
        int right = rm_clamp(MAX(rm_viewport_x_of(view, span->end), left + 1), -1, view->width + 1);
        left = rm_clamp(left, -1, view->width + 1);
        memset(mask + 1 + left, 1, (size_t)(right - left));
    }
}

void rm_draw_region(cairo_surface_t *image, const RmViewport *view, const RmRegion *region,
                    RmColour tint, int scale)
{
    if (!region)
        return;
    RmRect bounds = region->bounds;
    int top = MAX(rm_viewport_y_of(view, bounds.y), 0);
    int bottom = MIN(rm_viewport_y_of(view, bounds.y + bounds.height), view->height);
    int left = MAX(rm_viewport_x_of(view, bounds.x), 0);
    int right = MIN(rm_viewport_x_of(view, bounds.x + bounds.width) + 1, view->width);
    gsize stride = (gsize)view->width + 2;
    g_autofree uint8_t *masks = g_malloc(3 * stride);
    cairo_surface_flush(image);
    for (int y = top - 1; y <= bottom; y++) {
        /* The three masks take turns, for the rows above, at and below the one that is drawn. */
        find_covered(view, region, rm_viewport_cell_at(view, 0, y).y, masks + (y + 3) % 3 * stride);
        if (y <= top)
            continue;
        const uint8_t *above = masks + (y + 1) % 3 * stride + 1,
                      *at = masks + (y + 2) % 3 * stride + 1;
        const uint8_t *below = masks + y % 3 * stride + 1;
        uint32_t *pixels = (uint32_t *)(cairo_image_surface_get_data(image) +
                                        (ptrdiff_t)(y - 1) * cairo_image_surface_get_stride(image));
        for (int x = left; x < right; x++) {
            if (at[x] && above[x] && below[x] && at[x - 1] && at[x + 1])
                pixels[x] = pixels[x] - (pixels[x] >> 2 & 0x3F3F3F) + (tint >> 2 & 0x3F3F3F);
            else if (at[x])
                pixels[x] =
                    RM_OPAQUE | ((x + y) / (4 * scale) % 2 ? 0xFFFFFF : tint >> 1 & 0x7F7F7F);
        }
    }
    cairo_surface_mark_dirty(image);
}

static void draw_sign(cairo_t *cr, double x, double y, double radius, gboolean is_error)
{
    if (is_error) {
        cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    } else {
        cairo_move_to(cr, x, y - 1.25 * radius);
        cairo_line_to(cr, x + 1.2 * radius, y + 0.9 * radius);
        cairo_line_to(cr, x - 1.2 * radius, y + 0.9 * radius);
    }
    cairo_close_path(cr);
    rm_set_colour(cr, is_error ? 0xFFFFFF : 0x3D3000, 1);
    cairo_stroke_preserve(cr);
    rm_set_colour(cr, is_error ? RM_TROUBLE_TINT : 0xF6D32D, 1);
    cairo_fill(cr);
    rm_set_colour(cr, is_error ? 0xFFFFFF : 0x3D3000, 1);
    cairo_rectangle(cr, x - radius / 6, y - 0.6 * radius, radius / 3, 0.75 * radius);
    cairo_rectangle(cr, x - radius / 6, y + 0.33 * radius, radius / 3, radius / 3);
    cairo_fill(cr);
}

void rm_draw_findings(cairo_surface_t *image, const RmViewport *view, const RmFindings *findings,
                      int scale)
{
    enum {
        MOST_SIGNS = 300
    };
    cairo_t *cr = cairo_create(image);
    cairo_set_line_width(cr, 2 * scale);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    RmRect visible = rm_viewport_visible(view);
    for (int i = 0, signs = 0; i < findings->count && signs < MOST_SIGNS; i++) {
        const RmFinding *finding = &findings->items[i];
        RmSeverity severity = rm_checks[finding->check].severity;
        if (severity == RM_SEVERITY_NOTE ||
            !rm_rects_overlap(visible, rm_rect_of_cell(finding->cell)))
            continue;
        /* On the cell's corner, so that what is wrong can still be seen. */
        draw_sign(cr, rm_viewport_x_of(view, finding->cell.x + 1),
                  rm_viewport_y_of(view, finding->cell.y), 6 * scale,
                  severity == RM_SEVERITY_ERROR);
        signs++;
    }
    cairo_destroy(cr);
}
