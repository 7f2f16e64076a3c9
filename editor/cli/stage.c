#include "editor/cli/stage.h"

#include "shared/host/placement.h"
#include "shared/host/thread_pool.h"

static gboolean set_up_frame(RmStage *stage, RmStageOptions options, GError **error)
{
    if (options.threads < 0 || options.threads > RM_THREADS_MAX)
        return rm_fail(error, _("--threads %d: give a number up to %d, or 0 for the default"),
                       options.threads, RM_THREADS_MAX);
    RmError problem;
    int width = 0, height = 0;
    if (!rm_parse_frame_size(options.size, &width, &height, &problem))
        return rm_fail_from_engine(error, &problem);
    rm_frame_resize(&stage->frame, width, height);
    stage->threads =
        options.threads ? options.threads : rm_threads_for_drawing((int)g_get_num_processors());
    stage->workers = rm_thread_pool_new(stage->threads);
    return TRUE;
}

gboolean rm_stage_open(RmStage *stage, const RmSubject *subject, RmStageOptions options,
                       GError **error)
{
    if (!set_up_frame(stage, options, error))
        return FALSE;
    g_autoptr(RmBuild) build = rm_build_game(
        (RmBuildOrder){subject->project, subject->draft, subject->project->level, RM_BUILD_TO_SEE},
        error);
    if (!build)
        return FALSE;
    rm_print_warnings(build->warnings);
    RmError problem;
    RmContent *content = &stage->content;
    g_autoptr(RmLevel) level = rm_content_load(content, build->folder, stage->workers, &problem)
                                   ? rm_content_read_level(build->folder, build->level, &problem)
                                   : NULL;
    if (!level)
        return rm_fail_from_engine(error, &problem);
    RmSpawn entry;
    if (!rm_parse_placement(level, options.at, options.angle, &entry, &problem)) {
        rm_fail_from_engine(error, &problem);
        return rm_blame(error, subject->map_path);
    }
    stage->mixer = rm_mixer_new(NULL, NULL);
    stage->shell = rm_shell_new((RmShellSetup){&content->campaign, content->art, content->lettering,
                                               stage->mixer, .baseline = options.baseline});
    rm_shell_enter(stage->shell, build->level, g_steal_pointer(&level), entry);
    return TRUE;
}

void rm_stage_clear(RmStage *stage)
{
    g_clear_pointer(&stage->shell, rm_shell_free);
    g_clear_pointer(&stage->workers, rm_thread_pool_free);
    rm_mixer_free(stage->mixer);
    rm_content_clear(&stage->content);
    rm_frame_clear(&stage->frame);
}
