#include "editor/project/save.h"

#include "editor/formats/files.h"
#include "editor/formats/map_file.h"

/* A name that ends so asks for a map, which is refused with the reason, and not for a folder. */
static const char *const other_image_extensions[] = {".jpg",  ".jpeg", ".tga", ".tif",
                                                     ".tiff", ".webp", NULL};

RmSave *rm_save_new(RmProject *project, RmDraft *draft, RmDraft *on_disk, int level,
                    const char *path)
{
    RmSave *save = g_new(RmSave, 1);
    *save = (RmSave){
        rm_project_ref(project), rm_draft_ref(draft),
        rm_draft_ref(on_disk),   level,
        g_strdup(path),          g_ptr_array_new_with_free_func((GDestroyNotify)rm_sheet_unref)};
    return save;
}

void rm_save_free(RmSave *save)
{
    rm_project_unref(save->project);
    rm_draft_unref(save->draft);
    rm_draft_unref(save->on_disk);
    g_clear_pointer(&save->written, rm_draft_unref);
    g_free(save->path);
    g_ptr_array_unref(save->unlisted);
    g_free(save);
}

gboolean rm_save_needs_folder(const RmSave *save)
{
    return save->draft->count > 1 ||
           !rm_settings_equal(save->draft->settings, save->on_disk->settings);
}

RmDraft *rm_draft_with_map_renamed(const RmDraft *draft, int level, const char *name,
                                   GError **error)
{
    g_autofree char *section = rm_level_section(draft->settings->levels->pdata[level], RM_NO_AREA);
    g_autoptr(RmSettings) settings = rm_settings_with(draft->settings, section, "map", name, error);
    if (settings &&
        g_strcmp0(((RmLevelSettings *)settings->levels->pdata[level])->map, name) != 0) {
        rm_fail(error, _("game.ini cannot list a name with a backslash or a line break"));
        return NULL;
    }
    g_autoptr(RmSheet) sheet = rm_sheet_new(name, rm_grid_copy(draft->sheets[level]->grid));
    return settings ? rm_draft_with(draft, settings, level, sheet) : NULL;
}

typedef struct {
    char *path;
    GBytes *contents;
} Pending;

static void pending_clear(void *data)
{
    Pending *pending = data;
    g_free(pending->path);
    g_bytes_unref(pending->contents);
}

typedef struct {
    GArray *files;    /* Pending */
    GString *clashes; /* a line for each that another program has changed */
} Plan;

static void plan_clear(Plan *plan)
{
    g_array_unref(plan->files);
    g_string_free(plan->clashes, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

/* Takes the contents. */
static gboolean plan_file(Plan *plan, const char *path, GBytes *contents, gboolean clashes,
                          GError **error)
{
    g_autofree char *shown = g_filename_display_name(path);
    g_array_append_vals(plan->files, &(Pending){g_strdup(path), contents}, 1);
    for (guint i = 0; i + 1 < plan->files->len; i++) {
        const Pending *other = &g_array_index(plan->files, Pending, i);
        if (!rm_same_file(other->path, path))
            continue;
        if (g_bytes_equal(other->contents, contents))
            return TRUE;
        rm_fail(error, _("this is a link to another level’s map, and both were edited. Save one "
                         "of them under another name"));
        return rm_blame(error, path);
    }
    if (clashes)
        g_string_append_printf(plan->clashes, "\n%s", shown);
    return TRUE;
}

/* `known` is NULL for a map that was not there. */
static gboolean plan_map(Plan *plan, const RmGrid *grid, const RmGrid *known, const char *path,
                         GError **error)
{
    g_autoptr(RmGrid) there = rm_map_read(path, NULL);
    /* A map that was not edited keeps the very bytes that its paint program wrote. */
    if (there && rm_grid_equal(there, grid))
        return TRUE;
    GBytes *contents = rm_map_encode(grid, path, error);
    gboolean clashes =
        g_file_test(path, G_FILE_TEST_EXISTS) && !(there && known && rm_grid_equal(there, known));
    return contents && plan_file(plan, path, contents, clashes, error);
}

static gboolean plan_settings(Plan *plan, const RmSave *save, const RmDraft *draft, GError **error)
{
    if (rm_settings_equal(draft->settings, save->on_disk->settings))
        return TRUE;
    g_autofree char *path = rm_folder_resolve(save->project->folder, RM_SETTINGS_FILE);
    g_autoptr(GBytes) there = rm_file_read(path, NULL);
    gboolean clashes =
        there && !g_bytes_equal(there, draft->settings->text) &&
        (save->reload_undone || !g_bytes_equal(there, save->on_disk->settings->text));
    return plan_file(plan, path, g_bytes_ref(draft->settings->text), clashes, error);
}

static const RmGrid *last_seen(const RmSave *save, const char *name)
{
    int level = save->project->lone_map ? 0 : rm_draft_find(save->on_disk, name);
    if (level >= 0)
        return save->on_disk->sheets[level]->grid;
    for (guint i = save->unlisted->len; i-- > 0;) {
        const RmSheet *sheet = save->unlisted->pdata[i];
        if (g_str_equal(sheet->name, name))
            return sheet->grid;
    }
    return NULL;
}

/* Nothing is written until all is encoded and found writable, and game.ini, which names the maps,
 * comes last. */
static gboolean save_in_place(RmSave *save, RmDraft *draft, GError **error)
{
    g_auto(Plan) plan = {g_array_new(FALSE, FALSE, sizeof(Pending)), g_string_new(NULL)};
    GArray *files = plan.files;
    g_array_set_clear_func(files, pending_clear);
    for (int level = 0; level < draft->count; level++) {
        const RmSheet *sheet = draft->sheets[level];
        const RmGrid *known = last_seen(save, sheet->name);
        g_autofree char *path = rm_project_file(save->project, sheet->name);
        gboolean unedited = known && sheet->grid && rm_grid_equal(known, sheet->grid);
        if (!sheet->grid || (unedited && g_file_test(path, G_FILE_TEST_EXISTS)))
            continue;
        if (!plan_map(&plan, sheet->grid, known, path, error)) {
            save->level = level;
            return FALSE;
        }
    }
    gboolean ok = plan_settings(&plan, save, draft, error);
    if (ok && plan.clashes->len > 0 && !save->overwrite) {
        g_set_error(error, RM_ERROR, RM_ERROR_CHANGED_ON_DISK,
                    _("Saving would undo what another program has written to:%s"),
                    plan.clashes->str);
        return FALSE;
    }
    for (guint i = 0; ok && i < files->len; i++) {
        g_autofree char *parent = g_path_get_dirname(g_array_index(files, Pending, i).path);
        if (!save->project->lone_map && g_file_test(save->project->folder, G_FILE_TEST_IS_DIR))
            g_mkdir_with_parents(parent, 0777);
        ok = rm_file_check_writable(g_array_index(files, Pending, i).path, error);
    }
    for (guint i = 0; ok && i < files->len; i++)
        ok = rm_file_write(g_array_index(files, Pending, i).path,
                           g_array_index(files, Pending, i).contents, error);
    save->written = ok ? rm_draft_ref(draft) : NULL;
    return ok;
}

/* The level goes on with a map of another name in its own project. */
static gboolean save_renamed(RmSave *save, const char *name, GError **error)
{
    int listed = rm_draft_find(save->draft, name);
    if (g_str_equal(name, save->draft->sheets[save->level]->name))
        return save_in_place(save, save->draft, error);
    if (listed >= 0) {
        rm_fail(error, _("this is the map of level %d; give another name"), listed + 1);
        return rm_blame(error, save->path);
    }
    g_autoptr(RmDraft) renamed = rm_draft_with_map_renamed(save->draft, save->level, name, error);
    return renamed && rm_map_write(renamed->sheets[save->level]->grid, save->path, error) &&
           save_in_place(save, renamed, error);
}

static gboolean save_map(RmSave *save, GError **error)
{
    const RmProject *project = save->project;
    g_autofree char *path = g_canonicalize_filename(save->path, NULL);
    g_autofree char *inside = rm_project_has_own_folder(project)
                                  ? g_strconcat(project->folder, G_DIR_SEPARATOR_S, NULL)
                                  : NULL;
    if (inside && g_str_has_prefix(path, inside))
        return save_renamed(save, path + strlen(inside), error);
    if (!rm_map_write(save->draft->sheets[save->level]->grid, path, error))
        return FALSE;
    /* The work moves there only if the one file holds all that is unsaved, and is nobody's level.
     */
    g_autoptr(RmProject) there =
        rm_save_needs_folder(save) ? NULL : rm_project_locate(path, 0, NULL);
    if (there && there->lone_map) {
        rm_project_unref(save->project);
        save->project = g_steal_pointer(&there);
        save->written = rm_draft_ref(save->draft);
    }
    return TRUE;
}

static gboolean has_any_extension(const char *path, const char *const *extensions)
{
    while (*extensions && !rm_path_has_extension(path, *extensions))
        extensions++;
    return *extensions != NULL;
}

gboolean rm_save(RmSave *save, GError **error)
{
    const char *lone_map = save->project->lone_map;
    if (save->path && !(lone_map && rm_same_file(save->path, lone_map)))
        return has_any_extension(save->path, rm_map_extensions) ||
                       has_any_extension(save->path, other_image_extensions)
                   ? save_map(save, error)
                   : rm_save_as_folder(save, error);
    if (!save->project->saved || (lone_map && rm_save_needs_folder(save))) {
        g_set_error_literal(error, RM_ERROR, RM_ERROR_NEEDS_FOLDER,
                            _("A lone map cannot hold names, settings or further levels. Save it "
                              "as a project folder."));
        return FALSE;
    }
    return save_in_place(save, save->draft, error);
}
