/* An entry is the JPEG's length, a CRC-32 of the rest, the JPEG, and the mask if there is one. */
#include "editor/project/art_cache.h"

#include "editor/formats/files.h"

#include <glib/gstdio.h>
#include <utime.h>
#include <zlib.h>

enum {
    UNUSED_SECONDS = 30 * 24 * 60 * 60
};

typedef struct {
    uint32_t jpeg_size, checksum;
} Header;

static char *cache_folder(void)
{
    return g_build_filename(g_get_user_cache_dir(), "raymason", "art", NULL);
}

static char *entry_path(const char *key)
{
    g_autofree char *folder = cache_folder();
    g_autofree char *versioned = g_strdup_printf("%d %s", RM_CONVERSION_VERSION, key);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, versioned, -1);
    return g_build_filename(folder, name, NULL);
}

static uint32_t checksum_of(const uint8_t *entry, gsize size, uint32_t jpeg_size)
{
    return (uint32_t)crc32_z(jpeg_size, entry + sizeof(Header), size - sizeof(Header));
}

gboolean rm_art_cache_get(const char *key, RmConverted *converted)
{
    g_autofree char *path = entry_path(key);
    g_autoptr(GBytes) entry = rm_file_read(path, NULL);
    if (!entry || g_bytes_get_size(entry) < sizeof(Header))
        return FALSE;
    gsize size = 0;
    const uint8_t *data = g_bytes_get_data(entry, &size);
    Header header;
    memcpy(&header, data, sizeof header);
    gsize mask_from = sizeof header + header.jpeg_size;
    if (mask_from > size || header.checksum != checksum_of(data, size, header.jpeg_size))
        return FALSE;
    converted->jpeg = g_bytes_new_from_bytes(entry, sizeof header, header.jpeg_size);
    converted->mask_zip =
        mask_from < size ? g_bytes_new_from_bytes(entry, mask_from, size - mask_from) : NULL;
    g_utime(path, NULL);
    return TRUE;
}

static void append(GByteArray *entry, GBytes *bytes)
{
    if (bytes)
        g_byte_array_append(entry, g_bytes_get_data(bytes, NULL), (guint)g_bytes_get_size(bytes));
}

void rm_art_cache_put(const char *key, const RmConverted *converted)
{
    g_autoptr(GByteArray) entry = g_byte_array_set_size(g_byte_array_new(), sizeof(Header));
    append(entry, converted->jpeg);
    append(entry, converted->mask_zip);
    Header header = {.jpeg_size = (uint32_t)g_bytes_get_size(converted->jpeg)};
    header.checksum = checksum_of(entry->data, entry->len, header.jpeg_size);
    memcpy(entry->data, &header, sizeof header);

    g_autofree char *folder = cache_folder();
    g_autofree char *path = entry_path(key);
    g_mkdir_with_parents(folder, 0700);
    /* A new entry is not synced: if it is left half written, it fails its checksum. */
    g_file_set_contents_full(path, (const char *)entry->data, entry->len,
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                             0600, NULL);
}

void rm_art_cache_prune(void)
{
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
