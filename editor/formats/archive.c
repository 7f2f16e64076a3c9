#include "editor/formats/archive.h"

#include <zip.h>

enum {
    DOS_DATE_1980_01_01 = 1 << 5 | 1
};

struct RmArchive {
    zip_source_t *memory;
    zip_t *zip;
};

/* In memory and with distinct names, libzip fails only when memory runs out. */
static void expect(gboolean succeeded)
{
    if (!succeeded)
        g_error("out of memory while writing an archive");
}

RmArchive *rm_archive_new(void)
{
    RmArchive *archive = g_new0(RmArchive, 1);
    archive->memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    archive->zip = zip_open_from_source(archive->memory, ZIP_TRUNCATE, NULL);
    expect(archive->zip != NULL);
    zip_source_keep(archive->memory);
    return archive;
}

void rm_archive_add(RmArchive *archive, const char *name, GBytes *contents, gboolean compress)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(contents, &size);
    zip_int64_t index =
        zip_file_add(archive->zip, name, zip_source_buffer(archive->zip, data, size, 0), 0);
    expect(index >= 0);
    /* Not zip_file_set_mtime, whose result depends on the time zone. */
    expect(zip_file_set_dostime(archive->zip, (zip_uint64_t)index, 0, DOS_DATE_1980_01_01, 0) == 0);
    expect(zip_set_file_compression(archive->zip, (zip_uint64_t)index,
                                    compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                    compress ? 3 : 0) == 0);
}

GBytes *rm_archive_finish(RmArchive *archive)
{
    zip_stat_t status;
    expect(zip_close(archive->zip) == 0);
    expect(zip_source_stat(archive->memory, &status) == 0);
    expect(zip_source_open(archive->memory) == 0);
    void *data = g_malloc(status.size);
    expect(zip_source_read(archive->memory, data, status.size) == (zip_int64_t)status.size);
    zip_source_close(archive->memory);
    zip_source_free(archive->memory);
    g_free(archive);
    return g_bytes_new_take(data, status.size);
}
