#include "editor/project/save.h"

#include "editor/formats/files.h"
#include "editor/formats/map_file.h"
#include "editor/project/gather.h"
#include "editor/project/installation.h"
#include "shared/pack/pack.h"

#include <errno.h>
#include <glib/gstdio.h>

enum {
    DEEPEST_COPY = 16 /* stops a loop of symbolic links */
};

/* All but hidden files. The copies are writable. */
static gboolean copy_files(const char *from, const char *to, int depth, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(from, 0, error);
    if (!dir)
        return FALSE;
    for (const char *name = NULL; (name = g_dir_read_name(dir));) {
        g_autofree char *source = g_build_filename(from, name, NULL);
        g_autofree char *target = g_build_filename(to, name, NULL);
        if (name[0] == '.')
            continue;
        if (g_file_test(source, G_FILE_TEST_IS_REGULAR)) {
            g_autoptr(GFile) source_file = g_file_new_for_path(source);
            g_autoptr(GFile) target_file = g_file_new_for_path(target);
            if (!g_file_copy(source_file, target_file, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL,
                             NULL, error))
                return FALSE;
        } else if (g_file_test(source, G_FILE_TEST_IS_DIR)) {
            if (depth == DEEPEST_COPY)
                return rm_fail_from_errno(error, source, ELOOP);
            if (g_mkdir(target, 0777) != 0)
                return rm_fail_from_errno(error, target, errno);
            if (!copy_files(source, target, depth + 1, error))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean copy_starter_art(const char *folder, GError **error)
{
    static const char *const parts[] = {RM_PICTURE_SOURCES, RM_PACK_SOUNDS};
    for (int i = 0; i < RM_LENGTH(parts); i++) {
        g_autofree char *source = g_build_filename(rm_installed_starter(), parts[i], NULL);
        g_autofree char *target = g_build_filename(folder, parts[i], NULL);
        g_mkdir(target, 0777);
        if (!copy_files(source, target, 0, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean rename_map(RmSave *save, int level, const char *name, GError **error)
{
    RmDraft *renamed = rm_draft_with_map_renamed(save->written, level, name, error);
    if (!renamed)
        return FALSE;
    rm_draft_unref(save->written);
    save->written = renamed;
    return TRUE;
}

/* Under a name whose format can hold it. */
static gboolean write_map(RmSave *save, int level, const char *folder, GError **error)
{
    const RmSheet *sheet = save->written->sheets[level];
    g_autofree char *copied = rm_folder_resolve(folder, sheet->name);
    const char *extension =
        rm_path_has_extension(sheet->name, ".png") ? ".png" : rm_map_best_extension(sheet->grid);
    g_autofree char *path = NULL;
    if (!rm_path_has_extension(sheet->name, extension)) {
        g_autofree char *name = rm_path_with_extension(sheet->name, extension);
        /* Not over another level's map, or any other file of the project. */
        while (g_file_test(path = rm_folder_resolve(folder, name), G_FILE_TEST_EXISTS) ||
               rm_draft_find(save->written, name) >= 0) {
            g_autofree char *stem = rm_path_with_extension(name, "");
            g_free(name);
            g_free(path);
            name = g_strconcat(stem, "-2", extension, NULL);
        }
        if (!rename_map(save, level, name, error))
            return FALSE;
    }
    g_autofree char *parent = g_path_get_dirname(copied);
    g_mkdir_with_parents(parent, 0777);
    return rm_map_write(save->written->sheets[level]->grid, path ? path : copied, error);
}

static gboolean fill_folder(RmSave *save, const char *folder, GError **error)
{
    const RmProject *project = save->project;
    gboolean ok = project->folder ? copy_files(project->folder, folder, 0, error)
                                  : project->saved || copy_starter_art(folder, error);
    gboolean maps_copied = project->folder && !project->lone_map;
    for (int level = 0; ok && level < save->draft->count; level++) {
        const RmSheet *sheet = save->draft->sheets[level];
        int old = maps_copied ? rm_draft_find(save->on_disk, sheet->name) : -1;
        g_autofree char *copied = rm_folder_resolve(folder, sheet->name);
        /* The copy is of the file as it is now, which another program may have changed. */
        gboolean unedited = old >= 0 && rm_sheet_equal(sheet, save->on_disk->sheets[old]);
        g_autoptr(RmGrid) there = unedited && sheet->grid ? rm_map_read(copied, NULL) : NULL;
        if (sheet->grid && !(there && rm_grid_equal(there, sheet->grid)))
            ok = write_map(save, level, folder, error);
    }
    /* A first level that game.ini does not name might be hidden by a file of another format. */
    const char *first = save->written->sheets[0]->name;
    g_autofree char *found =
        rm_project_map_name(&(RmProject){(char *)folder}, save->written->settings, 0);
    if (ok && save->written->sheets[0]->grid && g_ascii_strcasecmp(found, first) != 0)
        ok = rename_map(save, 0, first, error);
    GBytes *text = save->written->settings->text;
    g_autofree char *settings_path = rm_folder_resolve(folder, RM_SETTINGS_FILE);
    gboolean has_file =
        g_bytes_get_size(text) > 0 || g_file_test(settings_path, G_FILE_TEST_EXISTS);
    return ok && (!has_file || rm_file_write(settings_path, text, error));
}

/* An empty folder is filled and not replaced, as it may be where the user's shell is. */
static gboolean put_in_place(const char *staging, const char *folder, gboolean exists)
{
    if (!exists)
        return g_rename(staging, folder) == 0;
    g_autoptr(GPtrArray) names = rm_folder_list(staging);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *from = g_build_filename(staging, names->pdata[i], NULL);
        g_autofree char *to = g_build_filename(folder, names->pdata[i], NULL);
        if (g_rename(from, to) != 0)
            return FALSE;
    }
    return g_rmdir(staging) == 0;
}

static gboolean check_is_free(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) existing = rm_folder_list(folder);
    gboolean occupied = g_file_test(folder, G_FILE_TEST_IS_REGULAR);
    for (guint i = 0; i < existing->len; i++)
        occupied |= *(const char *)existing->pdata[i] != '.';
    return !occupied ||
           rm_fail(error,
                   _("something of this name is there already; a project needs a new folder"));
}

gboolean rm_save_as_folder(RmSave *save, GError **error)
{
    g_autofree char *folder = g_canonicalize_filename(save->path, NULL);
    if (!check_is_free(folder, error))
        return rm_blame(error, save->path);
    gboolean exists = g_file_test(folder, G_FILE_TEST_IS_DIR);
    g_autofree char *parent = g_path_get_dirname(folder);
    g_autofree char *staging = g_build_filename(exists ? folder : parent, ".raymason-XXXXXX", NULL);
    if (!g_mkdtemp_full(staging, 0777))
        return rm_fail_from_errno(error, save->path, errno);
    save->written = rm_draft_ref(save->draft);
    gboolean ok =
        fill_folder(save, staging, error) &&
        (put_in_place(staging, folder, exists) || rm_fail_from_errno(error, save->path, errno));
    RmProject *project = ok ? rm_project_locate(folder, 0, error) : NULL;
    if (!project) {
        rm_folder_remove(staging);
        return FALSE;
    }
    rm_project_unref(save->project);
    save->project = project;
    return TRUE;
}
