#include "editor/tools/stamps.h"

#include "editor/formats/files.h"

#include <errno.h>
#include <glib/gstdio.h>

#define EXTENSION ".stamp"

enum {
    LONGEST_FILE_NAME = 240
};

static char *stamps_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "raymason", "stamps", NULL);
}

static char *file_name_of(const char *name)
{
    g_autofree char *escaped = g_uri_escape_string(name, " ", TRUE);
    return g_strconcat(escaped, EXTENSION, NULL);
}

static char *path_of(const char *name)
{
    g_autofree char *folder = stamps_folder();
    g_autofree char *file = file_name_of(name);
    return g_build_filename(folder, file, NULL);
}

GPtrArray *rm_stamps_list(void)
{
    g_autofree char *folder = stamps_folder();
    g_autoptr(GPtrArray) files = rm_folder_list(folder);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *stem = rm_path_with_extension(files->pdata[i], "");
        g_autofree char *name = g_uri_unescape_string(stem, NULL);
        if (name && g_utf8_validate(name, -1, NULL) && g_str_has_suffix(files->pdata[i], EXTENSION))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    return names;
}

gboolean rm_stamp_save(const char *name, const RmClip *clip, GError **error)
{
    g_autofree char *folder = stamps_folder();
    g_autofree char *file = file_name_of(name);
    g_autofree char *path = path_of(name);
    if (!*name || strlen(file) > LONGEST_FILE_NAME)
        return rm_fail(error, "%s", *name ? _("That name is too long") : _("A stamp needs a name"));
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return rm_fail(error, _("There is a stamp called “%s” already"), name);
    g_mkdir_with_parents(folder, 0700);
    g_autoptr(GBytes) bytes = rm_clip_encode(clip);
    return rm_file_write(path, bytes, error);
}

RmClip *rm_stamp_load(const char *name, GError **error)
{
    g_autofree char *path = path_of(name);
    g_autoptr(GBytes) bytes = rm_file_read(path, error);
    RmClip *clip = bytes ? rm_clip_decode(bytes) : NULL;
    if (bytes && !clip) {
        rm_fail(error, _("the stamp is damaged, or is from a newer version of Raymason"));
        rm_blame(error, path);
    }
    return clip;
}

gboolean rm_stamp_delete(const char *name, GError **error)
{
    g_autofree char *path = path_of(name);
    return g_unlink(path) == 0 || rm_fail_from_errno(error, path, errno);
}
