#include "editor/cli/command.h"

#include "editor/formats/files.h"
#include "editor/formats/png.h"
#include "shared/host/thread_pool.h"
#include "shared/render/renderer.h"

static GBytes *draw(const RmContent *content, RmSpawn spawn, int width, int height, int threads)
{
    RmFrame frame = {0};
    rm_frame_resize(&frame, width, height);
    RmWorkers *workers = rm_thread_pool_new(threads);
    RmRenderer *renderer = rm_renderer_new(content->level, content->art);
    rm_renderer_draw(renderer, rm_pose_at(spawn), &frame, workers);
    rm_renderer_free(renderer);
    rm_thread_pool_free(workers);

    g_autoptr(RmImage) image = rm_image_new(width, height);
    for (int y = 0; y < height; y++)
        memcpy(rm_image_row(image, y), rm_frame_row(&frame, y), (size_t)width * sizeof(uint32_t));
    rm_frame_clear(&frame);
    return rm_png_encode(image);
}

static gboolean check_output(const char *output, const RmSubject *subject, GError **error)
{
    if (!output)
        return rm_fail(error, _("give the file to write, with -o OUT.png"));
    if (!rm_path_has_extension(output, ".png"))
        rm_fail(error, _("frames are written as PNG; give a name that ends in .png"));
    else if (rm_same_file(output, subject->project->map_path))
        rm_fail(error, _("this is the map itself; give another name"));
    else
        return TRUE;
    return rm_blame(error, output);
}

gboolean rm_command_render(RmInvocation *call, GError **error)
{
    g_autofree char *at = NULL;
    g_autofree char *angle = NULL;
    g_autofree char *size = NULL;
    g_autofree char *output = NULL;
    int threads = 0;
    const GOptionEntry options[] = {
        RM_OPTIONS_PLACEMENT(&at, &angle),
        RM_OPTION_TEXT("size", &size, N_("The size of the frame (1280x720)"), "WxH"),
        RM_OPTION_THREADS(&threads),
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), "OUT.png"},
        {0},
    };
    g_auto(RmSubject) subject = {0};
    g_auto(RmContent) content = {0};
    int width = 0, height = 0;
    RmSpawn spawn;
    if (!rm_subject_open(&subject, call, options, error) ||
        !check_output(output, &subject, error) ||
        !rm_check_frame_options(size ? size : "1280x720", &width, &height, &threads, error) ||
        !rm_subject_load(&subject, &content, error) ||
        !rm_subject_place(&subject, content.level, at, angle, &spawn, error))
        return FALSE;
    g_autoptr(GBytes) png = draw(&content, spawn, width, height, threads);
    return rm_file_write(output, png, error);
}
