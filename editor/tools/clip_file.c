/* A clip as little-endian words: the magic and version; width and height; for each area whether it
 * has floor, whether it is whole, its light, its wall style and its name; then runs in reading
 * order, each a length, flags, a colour and a tied area. Stamps keep this, so it must stay
 * readable. */
#include "editor/tools/clip.h"

enum {
    MAGIC = 0x50434D52, /* "RMCP" */
    VERSION = 1,
    FLAGS_SHIFT = 24,
};

static void add_run(RmBytes *bytes, int length, uint32_t cell)
{
    rm_bytes_add_u32(bytes, (uint32_t)length);
    rm_bytes_add_u32(bytes, (cell & ~RM_CLIP_TIED) >> FLAGS_SHIFT);
    rm_bytes_add_u32(bytes, rm_clip_colour(cell));
    rm_bytes_add_u32(bytes, rm_clip_tie(cell));
}

GBytes *rm_clip_encode(const RmClip *clip)
{
    const RmGrid *cells = clip->cells;
    RmBytes bytes = {0};
    const uint32_t head[] = {MAGIC, VERSION, (uint32_t)cells->width, (uint32_t)cells->height};
    for (int i = 0; i < RM_LENGTH(head); i++)
        rm_bytes_add_u32(&bytes, head[i]);
    for (const RmClipArea *area = clip->areas; area < clip->areas + RM_AREAS; area++) {
        const int figures[] = {area->has_floor, area->whole, (int)area->light, area->wall_style};
        for (int i = 0; i < RM_LENGTH(figures); i++)
            rm_bytes_add_u32(&bytes, (uint32_t)figures[i]);
        rm_bytes_add_text(&bytes, area->name ? area->name : "");
    }
    for (int y = 0; y < cells->height; y++)
        for (int x = 0, end = 0; x < cells->width; x = end) {
            end = rm_grid_run_end(cells, x, y, 1);
            add_run(&bytes, end - x, rm_grid_get(cells, x, y));
        }
    return rm_bytes_take(bytes);
}

static uint32_t read_cell(RmReader *reader)
{
    uint32_t flags = (uint32_t)rm_read_below(reader, RM_CLIP_TIED >> FLAGS_SHIFT) << FLAGS_SHIFT;
    RmColour colour = (RmColour)rm_read_below(reader, 1 << 24);
    int area = rm_read_below(reader, RM_NO_AREA + 1);
    RmMeaning meaning = rm_meaning_of(colour);
    /* A clip never holds the two codes that act by their place in reading order. */
    reader->overrun |= meaning.code == RM_CODE_ROOF_WALL || meaning.code == RM_CODE_ORDERED_PICTURE;
    return flags |
           (area < RM_AREAS ? RM_CLIP_TIED | RM_RGB(area, meaning.code, meaning.number) : colour);
}

RmClip *rm_clip_decode(GBytes *bytes)
{
    RmReader reader = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), false};
    uint32_t magic = rm_read_u32(&reader);
    if (magic != MAGIC || rm_read_u32(&reader) != VERSION)
        return NULL;
    int width = rm_read_below(&reader, RM_MAP_MAX_SIZE + 1),
        height = rm_read_below(&reader, RM_MAP_MAX_SIZE + 1);
    if (width == 0 || height == 0)
        return NULL;
    RmClipArea areas[RM_AREAS];
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(free);
    for (RmClipArea *area = areas; area < areas + RM_AREAS; area++) {
        area->has_floor = rm_read_below(&reader, 2);
        area->whole = rm_read_below(&reader, 2);
        area->light = rm_read_below(&reader, RM_LIGHT_COUNT);
        area->wall_style = rm_read_below(&reader, RM_WALL_STYLES);
        char *name = rm_read_text(&reader);
        g_ptr_array_add(names, name);
        area->name = *name && g_utf8_validate(name, -1, NULL) ? name : NULL;
    }
    g_autoptr(RmGrid) cells = rm_grid_new(width, height, 0);
    for (int y = 0; y < height; y++)
        for (int x = 0, length = 0; x < width && !reader.overrun; x += length) {
            length = rm_read_below(&reader, (size_t)(width - x) + 1);
            rm_grid_fill(cells, (RmRect){x, y, length, 1}, read_cell(&reader));
        }
    g_autoptr(RmClip) clip = reader.overrun ? NULL : rm_clip_new(g_steal_pointer(&cells), areas);
    return clip && clip->region ? g_steal_pointer(&clip) : NULL;
}
