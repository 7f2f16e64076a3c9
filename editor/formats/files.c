#include "editor/formats/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
    LARGEST_FILE_MIB = 512,
    MOST_LINKS = 40,
};

GBytes *rm_file_read(const char *path, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0 || g_access(path, R_OK) != 0) {
        rm_fail_from_errno(error, path, errno);
        return NULL;
    }
    char *contents = NULL;
    gsize size = 0;
    if (!S_ISREG(status.st_mode))
        rm_fail(error, _("this is not an ordinary file"));
    else if (status.st_size > (goffset)LARGEST_FILE_MIB << 20)
        rm_fail(error, _("the file is over the limit of %d MiB"), LARGEST_FILE_MIB);
    else if (g_file_get_contents(path, &contents, &size, error))
        return g_bytes_new_take(contents, size);
    rm_blame(error, path);
    return NULL;
}

char *rm_path_follow_links(const char *path)
{
    char *current = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current = g_path_is_absolute(target) ? g_steal_pointer(&target)
                                             : g_build_filename(folder, target, NULL);
    }
    return current;
}

gboolean rm_file_check_writable(const char *path, GError **error)
{
    g_autofree char *target = rm_path_follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    GStatBuf old;
    gboolean exists = g_stat(target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        rm_fail(error, _("this is not an ordinary file"));
        return rm_blame(error, path);
    }
    /* A rename would replace a read-only file without complaint, and root may write to one. */
    if (exists && !(old.st_mode & 0222))
        return rm_fail_from_errno(error, path, EACCES);
    if ((exists && g_access(target, W_OK) != 0) || g_access(folder, W_OK) != 0)
        return rm_fail_from_errno(error, path, errno);
    return TRUE;
}

gboolean rm_file_write(const char *path, GBytes *contents, GError **error)
{
    if (!rm_file_check_writable(path, error))
        return FALSE;
    g_autofree char *target = rm_path_follow_links(path);
    GStatBuf old;
    gboolean exists = g_stat(target, &old) == 0;
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    int mode = exists ? (int)(old.st_mode & 0777) : 0666;
    if (!g_file_set_contents_full(target, size ? data : "", (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  mode, error))
        return rm_blame(error, path);
    if (exists)
        g_chmod(target, mode); /* the umask may have taken bits away */
    return TRUE;
}

static char *identity_of(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);
    return info ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

gboolean rm_same_file(const char *a, const char *b)
{
    g_autofree char *first = identity_of(a);
    g_autofree char *second = identity_of(b);
    return first && g_strcmp0(first, second) == 0;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *rm_folder_list(const char *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = folder ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return names;
}

char *rm_folder_find(const char *folder, const char *name)
{
    g_autoptr(GPtrArray) names = rm_folder_list(folder);
    /* From the end, so that the lower-case spelling wins where there are several. */
    for (guint i = names->len; i-- > 0;)
        if (g_ascii_strcasecmp(names->pdata[i], name) == 0)
            return g_build_filename(folder, names->pdata[i], NULL);
    return NULL;
}

char *rm_folder_resolve(const char *folder, const char *relative)
{
    g_auto(GStrv) parts = g_strsplit(relative, "/", -1);
    char *path = g_strdup(folder);
    for (char **part = parts; *part; part++) {
        g_autofree char *parent = path;
        path = g_canonicalize_filename(*part, parent);
        char *found = g_file_test(path, G_FILE_TEST_EXISTS) ? NULL : rm_folder_find(parent, *part);
        if (found) {
            g_free(path);
            path = found;
        }
    }
    return path;
}

RmFolderIndex *rm_folder_index_new(const char *folder, const char *subfolder)
{
    g_autofree char *path = rm_folder_find(folder, subfolder);
    g_autoptr(GPtrArray) names = rm_folder_list(path);
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < names->len; i++)
        g_hash_table_insert(index, g_ascii_strdown(names->pdata[i], -1),
                            g_build_filename(path, names->pdata[i], NULL));
    return index;
}

const char *rm_folder_index_find(RmFolderIndex *index, const char *stem,
                                 const char *const *extensions)
{
    const char *path = NULL;
    for (; *extensions && !path; extensions++) {
        g_autofree char *name = g_strconcat(stem, *extensions, NULL);
        path = g_hash_table_lookup(index, name);
    }
    return path;
}

void rm_folder_remove(const char *folder)
{
    g_autoptr(GPtrArray) names = rm_folder_list(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (g_unlink(path) != 0 && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            rm_folder_remove(path);
    }
    g_rmdir(folder);
}

/* Points at the final dot of the last component, or at the end if it has none. */
static const char *extension_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, G_DIR_SEPARATOR) ? dot : path + strlen(path);
}

gboolean rm_path_has_extension(const char *path, const char *extension)
{
    return g_ascii_strcasecmp(extension_of(path), extension) == 0;
}

char *rm_path_with_extension(const char *path, const char *extension)
{
    return g_strdup_printf("%.*s%s", (int)(extension_of(path) - path), path, extension);
}
