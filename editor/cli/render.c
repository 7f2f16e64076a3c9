#include "editor/cli/stage.h"

#include "editor/formats/files.h"
#include "editor/formats/png.h"

static GBytes *draw(RmStage *stage, gboolean with_hud)
{
    const RmFrame *frame = &stage->frame;
    RmShell *shell = stage->shell;
    if (with_hud)
        rm_shell_draw(shell, frame, stage->workers);
    else
        rm_renderer_draw(shell->renderer,
                         &(RmView){shell->game->player.pose, RM_FIELD_OF_VIEW, shell->game}, frame,
                         stage->workers);
    g_autoptr(RmImage) image = rm_image_new(frame->width, frame->height);
    for (int y = 0; y < frame->height; y++)
        memcpy(rm_image_row(image, y), rm_frame_row(frame, y),
               (size_t)frame->width * sizeof(uint32_t));
    return rm_png_encode(image);
}

static gboolean check_output(const char *output, const RmSubject *subject, GError **error)
{
    if (!output)
        return rm_fail(error, _("give the file to write, with -o OUT.png"));
    if (!rm_path_has_extension(output, ".png"))
        rm_fail(error, _("frames are written as PNG; give a name that ends in .png"));
    else if (rm_same_file(output, subject->map_path))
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
    gboolean with_hud = FALSE;
    const GOptionEntry options[] = {
        RM_OPTIONS_PLACEMENT(&at, &angle),
        RM_OPTION_TEXT("size", &size, N_("The size of the frame (1280x720)"), "WxH"),
        RM_OPTION_THREADS(&threads),
        {"hud", 0, 0, G_OPTION_ARG_NONE, &with_hud,
         N_("Also draw the launcher, crosshair and counts"), NULL},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), "OUT.png"},
        {0},
    };
    g_auto(RmSubject) subject = {0};
    g_auto(RmStage) stage = {0};
    if (!rm_subject_open(&subject, call, options, error) ||
        !check_output(output, &subject, error) ||
        !rm_stage_open(&stage, &subject,
                       (RmStageOptions){size ? size : "1280x720", at, angle, threads}, error))
        return FALSE;
    g_autoptr(GBytes) png = draw(&stage, with_hud);
    return rm_file_write(output, png, error);
}
