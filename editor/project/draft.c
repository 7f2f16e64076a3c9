#include "editor/project/draft.h"

#include "editor/formats/map_file.h"
#include "editor/project/new_level.h"
#include "shared/host/thread_pool.h"
#include "shared/level/level_file.h"

RmSheet *rm_sheet_new(const char *name, RmGrid *grid)
{
    RmSheet *sheet = g_atomic_rc_box_new(RmSheet);
    *sheet = (RmSheet){g_strdup(name), grid};
    return sheet;
}

RmSheet *rm_sheet_ref(RmSheet *sheet)
{
    return g_atomic_rc_box_acquire(sheet);
}

static void sheet_clear(void *data)
{
    RmSheet *sheet = data;
    g_free(sheet->name);
    g_free(sheet->problem);
    rm_grid_free(sheet->grid);
    g_clear_pointer(&sheet->compiled, g_bytes_unref);
}

void rm_sheet_unref(RmSheet *sheet)
{
    g_atomic_rc_box_release_full(sheet, sheet_clear);
}

gboolean rm_sheet_equal(const RmSheet *a, const RmSheet *b)
{
    return a == b || (g_str_equal(a->name, b->name) &&
                      (a->grid && b->grid ? rm_grid_equal(a->grid, b->grid) : a->grid == b->grid));
}

GBytes *rm_sheet_compile(RmSheet *sheet)
{
    if (g_once_init_enter(&sheet->compiled)) {
        g_autoptr(RmLevel) level = rm_level_compile(sheet->grid);
        g_once_init_leave(&sheet->compiled, rm_bytes_take(rm_level_encode(level)));
    }
    return g_bytes_ref(sheet->compiled);
}

RmDraft *rm_draft_new(RmSettings *settings, RmSheet *const *sheets)
{
    RmDraft *draft =
        g_atomic_rc_box_alloc(sizeof *draft + settings->levels->len * sizeof(RmSheet *));
    draft->settings = rm_settings_ref(settings);
    draft->count = (int)settings->levels->len;
    for (int i = 0; i < draft->count; i++)
        draft->sheets[i] = rm_sheet_ref(sheets[i]);
    return draft;
}

RmDraft *rm_draft_with(const RmDraft *draft, RmSettings *settings, int level, RmSheet *sheet)
{
    RmSheet *sheets[RM_LEVELS_MAX] = {0};
    for (int i = 0; i < draft->count; i++) {
        gboolean shares = draft->sheets[i] == draft->sheets[level] &&
                          g_str_equal(sheet->name, draft->sheets[i]->name);
        sheets[i] = i == level || shares ? sheet : draft->sheets[i];
    }
    return rm_draft_new(settings, sheets);
}

typedef struct {
    const RmProject *project;
    RmSheet *unread[RM_LEVELS_MAX];
} Reading;

static void read_sheet(void *data, int index)
{
    const Reading *reading = data;
    RmSheet *sheet = reading->unread[index];
    g_autofree char *path = rm_project_file(reading->project, sheet->name);
    g_autoptr(GError) error = NULL;
    sheet->grid = path ? rm_map_read(path, &error) : rm_new_level();
    sheet->problem = error ? g_strdup(error->message) : NULL;
}

static RmSheet *sheet_named(const RmDraft *draft, const char *name)
{
    int level = draft ? rm_draft_find(draft, name) : -1;
    return level < 0 ? NULL : draft->sheets[level];
}

/* With `only` not negative, no other level's map is read. */
static RmDraft *assemble(const RmProject *project, RmSettings *settings, const RmDraft *draft,
                         const RmDraft *spare, int only)
{
    g_autoptr(GHashTable) made =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)rm_sheet_unref);
    RmSheet *sheets[RM_LEVELS_MAX] = {0};
    Reading reading = {project};
    int unread = 0;
    for (int i = 0; i < (int)settings->levels->len; i++) {
        g_autofree char *name = rm_project_map_name(project, settings, i);
        sheets[i] = sheet_named(draft, name) ? sheet_named(draft, name) : sheet_named(spare, name);
        sheets[i] = sheets[i] ? sheets[i] : g_hash_table_lookup(made, name);
        gboolean is_new = !sheets[i];
        if (is_new) {
            sheets[i] = rm_sheet_new(name, NULL);
            g_hash_table_insert(made, sheets[i]->name, sheets[i]);
        }
        if (only < 0 ? is_new : i == only)
            reading.unread[unread++] = sheets[i];
    }
    RmWorkers *workers = rm_thread_pool_new(CLAMP(unread, 1, (int)g_get_num_processors()));
    rm_workers_run(workers, read_sheet, &reading, unread);
    rm_thread_pool_free(workers);
    return rm_draft_new(settings, sheets);
}

RmDraft *rm_draft_read(const RmProject *project, RmDraftScope scope, GError **error)
{
    g_autoptr(RmDraft) draft = assemble(project, project->settings, NULL, NULL,
                                        scope == RM_ALL_LEVELS ? -1 : project->level);
    if (draft->sheets[project->level]->grid)
        return g_steal_pointer(&draft);
    rm_fail(error, "%s", draft->sheets[project->level]->problem);
    return NULL;
}

RmDraft *rm_draft_read_any(const RmProject *project)
{
    return assemble(project, project->settings, NULL, NULL, -1);
}

RmDraft *rm_draft_relisted(const RmDraft *draft, const RmProject *project, RmSettings *settings,
                           const RmDraft *spare)
{
    return assemble(project, settings, draft, spare, -1);
}

RmDraft *rm_draft_ref(RmDraft *draft)
{
    return g_atomic_rc_box_acquire(draft);
}

static void draft_clear(void *data)
{
    RmDraft *draft = data;
    rm_settings_unref(draft->settings);
    for (int i = 0; i < draft->count; i++)
        rm_sheet_unref(draft->sheets[i]);
}

void rm_draft_unref(RmDraft *draft)
{
    g_atomic_rc_box_release_full(draft, draft_clear);
}

int rm_draft_find(const RmDraft *draft, const char *name)
{
    for (int i = 0; i < draft->count; i++)
        if (g_str_equal(draft->sheets[i]->name, name))
            return i;
    return -1;
}

gboolean rm_draft_equal(const RmDraft *a, const RmDraft *b)
{
    gboolean equal = rm_settings_equal(a->settings, b->settings);
    for (int i = 0; i < a->count && equal; i++)
        equal = rm_sheet_equal(a->sheets[i], b->sheets[i]);
    return equal;
}

size_t rm_draft_bytes_apart(const RmDraft *draft, const RmDraft *other)
{
    size_t bytes = 0;
    if (draft->settings != other->settings)
        bytes +=
            2 * g_bytes_get_size(draft->settings->text) + draft->count * sizeof(RmLevelSettings);
    g_autoptr(RmGrid) nothing = rm_grid_new(1, 1, 0);
    for (int i = 0; i < draft->count; i++) {
        const RmSheet *sheet = draft->sheets[i], *twin = sheet_named(other, sheet->name);
        if (sheet != twin && sheet->grid)
            bytes += rm_grid_bytes_apart(sheet->grid, twin && twin->grid ? twin->grid : nothing);
    }
    return bytes;
}
