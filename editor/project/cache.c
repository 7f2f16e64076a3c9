/* An entry is a CRC-32 of the contents, and the contents. */
#include "editor/project/cache.h"

#include "editor/formats/files.h"

#include <glib/gstdio.h>
#include <stdatomic.h>
#include <utime.h>
#include <zlib.h>

enum {
    UNUSED_SECONDS = 30 * 24 * 60 * 60,
    HEADER = 8, /* keeps the contents aligned */
};

static atomic_bool has_grown;

static char *cache_folder(void)
{
    return g_build_filename(g_get_user_cache_dir(), "raymason", "built", NULL);
}

static char *entry_path(const char *key)
{
    g_autofree char *folder = cache_folder();
    g_autofree char *versioned = g_strdup_printf("%s %d %s", RM_VERSION, RM_CACHE_VERSION, key);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, versioned, -1);
    return g_build_filename(folder, name, NULL);
}

static uint64_t checksum_of(GBytes *contents)
{
    return crc32_z(1, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
}

GBytes *rm_cache_get(const char *key)
{
    g_autofree char *path = entry_path(key);
    g_autoptr(GBytes) entry = rm_file_read(path, NULL);
    if (!entry || g_bytes_get_size(entry) <= HEADER)
        return NULL;
    g_autoptr(GBytes) contents =
        g_bytes_new_from_bytes(entry, HEADER, g_bytes_get_size(entry) - HEADER);
    uint64_t checksum = checksum_of(contents);
    if (memcmp(&checksum, g_bytes_get_data(entry, NULL), HEADER) != 0)
        return NULL;
    g_utime(path, NULL);
    return g_steal_pointer(&contents);
}

void rm_cache_put(const char *key, GBytes *contents)
{
    uint64_t checksum = checksum_of(contents);
    g_autoptr(GByteArray) entry = g_byte_array_new();
    g_byte_array_append(entry, (const guint8 *)&checksum, HEADER);
    g_byte_array_append(entry, g_bytes_get_data(contents, NULL), (guint)g_bytes_get_size(contents));

    g_autofree char *folder = cache_folder();
    g_autofree char *path = entry_path(key);
    g_mkdir_with_parents(folder, 0700);
    /* A new entry is not synced: if it is left half written, it fails its checksum. */
    g_file_set_contents_full(path, (const char *)entry->data, entry->len,
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                             0600, NULL);
    has_grown = true;
}

/* The change time catches a file that was replaced by one with the same size and date. */
char *rm_cache_key_of_file(const char *purpose, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "standard::size,time::*,unix::inode", 0, NULL, NULL);
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%s %s", purpose, path);
    static const char *const attributes[] = {
        G_FILE_ATTRIBUTE_STANDARD_SIZE,      G_FILE_ATTRIBUTE_TIME_MODIFIED,
        G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC, G_FILE_ATTRIBUTE_TIME_CHANGED,
        G_FILE_ATTRIBUTE_TIME_CHANGED_USEC,  G_FILE_ATTRIBUTE_UNIX_INODE,
    };
    for (int i = 0; info && i < RM_LENGTH(attributes); i++) {
        g_autofree char *value = g_file_info_get_attribute_as_string(info, attributes[i]);
        g_string_append_printf(key, " %s", value ? value : "-");
    }
    return g_string_free(key, FALSE);
}

void rm_cache_prune(void)
{
    if (!atomic_exchange(&has_grown, false))
        return;
    g_autofree char *folder = cache_folder();
    g_autoptr(GPtrArray) names = rm_folder_list(folder);
    gint64 oldest_kept = g_get_real_time() / G_USEC_PER_SEC - UNUSED_SECONDS;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        GStatBuf status;
        if (g_stat(path, &status) == 0 && status.st_mtime < oldest_kept)
            g_unlink(path);
    }
}
