#include "editor/project/build.h"

#include "editor/formats/archive.h"
#include "editor/formats/files.h"
#include "editor/project/cache.h"
#include "editor/project/gather.h"
#include "editor/project/installation.h"
#include "editor/project/typeset.h"
#include "shared/host/thread_pool.h"
#include "shared/pack/pack.h"

/* Takes the contents. The folder is private and short-lived, so there is no need to sync. */
static gboolean write_part(const RmBuild *build, const char *name, GBytes *contents, GError **error)
{
    g_autoptr(GBytes) owned = contents;
    g_autofree char *path = g_build_filename(build->folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    return g_file_set_contents_full(path, g_bytes_get_data(owned, NULL),
                                    (gssize)g_bytes_get_size(owned), G_FILE_SET_CONTENTS_NONE, 0666,
                                    error);
}

static GBytes *make_jar(const RmGatheredArt *art, gboolean masks)
{
    RmArchive *jar = rm_archive_new();
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++) {
        GBytes *contents = masks ? art->slots[slot].mask_zip : art->slots[slot].jpeg;
        g_autofree char *name = g_strdup_printf(RM_PACK_PICTURES "/%s.%s", rm_slot_name(slot).text,
                                                masks ? "zip" : "jpg");
        if (contents)
            rm_archive_add(jar, name, contents, FALSE);
    }
    return rm_archive_finish(jar);
}

static gboolean build_art(RmBuild *build, const char *folder, RmWorkers *workers, GError **error)
{
    RmGatheredArt art;
    rm_gather_art(&art, folder, workers, build->warnings);
    gboolean ok = art.slots[RM_SLOT_BASE_SPRITE].jpeg != NULL;
    if (!ok) {
        rm_fail(error, _("the starter game’s art is missing; install Raymason again"));
        rm_blame(error, rm_installed_starter());
    }
    ok = ok && write_part(build, RM_PACK_IMAGES, make_jar(&art, FALSE), error) &&
         write_part(build, RM_PACK_MASKS, make_jar(&art, TRUE), error);
    rm_gathered_art_clear(&art);
    return ok;
}

static gboolean build_sounds(RmBuild *build, const char *folder, RmWorkers *workers, GError **error)
{
    RmGatheredSounds sounds;
    rm_gather_sounds(&sounds, folder, workers, build->warnings);
    gboolean ok = TRUE;
    for (RmSound sound = RM_SOUND_FIRST; ok && sound < RM_SOUND_END; sound++) {
        g_autofree char *name = g_strdup_printf(RM_PACK_SOUNDS "/%s.ogg", rm_sound_names[sound]);
        ok = !sounds.oggs[sound] || write_part(build, name, g_bytes_ref(sounds.oggs[sound]), error);
    }
    rm_gathered_sounds_clear(&sounds);
    return ok;
}

static RmLevelPlan plan_level(const RmLevelSettings *settings, int number, RmTypescript *script)
{
    RmLevelPlan plan = {rm_typescript_add(script, settings->name, RM_TEXT_LINE), settings->music,
                        number};
    for (int area = 0; area < RM_AREAS; area++)
        plan.areas[area] =
            (RmAreaPlan){rm_typescript_add(script, settings->areas[area].name, RM_TEXT_LINE),
                         settings->areas[area].wall_style};
    return plan;
}

/* Another level that cannot be played is left out, so that it does not stop a playtest of this one.
 */
static gboolean includes_level(RmBuild *build, const RmSheet *sheet, int index, gboolean in_hand)
{
    gboolean has_start =
        sheet->grid &&
        rm_grid_find_next(sheet->grid, rm_code_colour(RM_CODE_START, 0), &(RmPoint){-1, 0});
    g_autoptr(RmLevel) level = sheet->grid && !has_start ? rm_level_compile(sheet->grid) : NULL;
    gboolean playable = has_start || (level && rm_level_entry(level).exists);
    if (in_hand && playable && !has_start)
        g_ptr_array_add(build->warnings,
                        g_strdup(_("The level has no start, so play begins on its first floor")));
    if (!in_hand && !playable)
        g_ptr_array_add(build->warnings,
                        g_strdup_printf(_("Level %d is left out: %s"), index + 1,
                                        sheet->problem ? sheet->problem
                                                       : _("the level has no floor to stand on")));
    return in_hand || playable;
}

static gboolean build_levels(RmBuild *build, RmBuildOrder order, RmCampaign *campaign,
                             RmTypescript *script, GError **error)
{
    const RmDraft *draft = order.draft;
    campaign->levels = rm_alloc((size_t)draft->count, sizeof *campaign->levels);
    for (int index = 0; index < draft->count; index++) {
        gboolean in_hand = index == order.level;
        if ((!in_hand && order.scope == RM_BUILD_TO_SEE) ||
            !includes_level(build, draft->sheets[index], index, in_hand))
            continue;
        if (in_hand)
            build->level = campaign->level_count;
        campaign->levels[campaign->level_count++] =
            plan_level(draft->settings->levels->pdata[index], index + 1, script);
        g_autofree char *name =
            g_strdup_printf(RM_PACK_LEVELS "/" RM_PACK_LEVEL_NAME, campaign->level_count);
        if (!write_part(build, name, rm_sheet_compile(draft->sheets[index]), error))
            return FALSE;
    }
    return TRUE;
}

/* Readable where it can be, and safe as a folder's name whatever the text. */
static char *folder_name_for(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, (gssize)MIN(strlen(text), 32));
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return g_strdup_printf("%.8s-%s", hash, g_strcanon(lower, G_CSET_a_2_z G_CSET_DIGITS, '-'));
}

static gboolean build_campaign(RmBuild *build, RmBuildOrder order, GError **error)
{
    const RmSettings *settings = order.draft->settings;
    const char *title = settings->title ? settings->title : order.project->title;
    g_autoptr(GString) one_line = g_string_new(title);
    g_string_replace(one_line, "\\n", " ", 0);
    g_autofree char *id = folder_name_for(settings->id ? settings->id : title);
    g_autoptr(RmTypescript) script = rm_typescript_new();
    RmCampaign campaign = {one_line->str, id, .rules = settings->rules};
    campaign.title = rm_typescript_add(script, title, RM_TEXT_TITLE);
    campaign.closing = rm_typescript_add(script, settings->closing, RM_TEXT_PROSE);
    gboolean ok = build_levels(build, order, &campaign, script, error);
    if (ok) {
        g_autoptr(GBytes) plan = rm_bytes_take(rm_campaign_encode(&campaign));
        g_autoptr(GBytes) lettering = rm_typeset(script, settings->font, build->warnings);
        GString *file =
            g_string_new_len((const char *)&(guint32){GUINT32_TO_LE(RM_PACK_VERSION)}, 4);
        g_string_append_len(file, g_bytes_get_data(plan, NULL), (gssize)g_bytes_get_size(plan));
        g_string_append_len(file, g_bytes_get_data(lettering, NULL),
                            (gssize)g_bytes_get_size(lettering));
        ok = write_part(build, RM_PACK_GAME, g_string_free_to_bytes(file), error);
    }
    free(campaign.levels);
    return ok;
}

RmBuild *rm_build_game(RmBuildOrder order, GError **error)
{
    g_autoptr(RmBuild) build = g_new0(RmBuild, 1);
    const GPtrArray *doubts = order.draft->settings->warnings;
    build->warnings = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < doubts->len; i++)
        g_ptr_array_add(build->warnings, g_strdup(doubts->pdata[i]));
    build->folder = g_dir_make_tmp("raymason-game-XXXXXX", error);
    RmWorkers *workers = rm_thread_pool_new((int)g_get_num_processors());
    gboolean ok = build->folder && build_campaign(build, order, error) &&
                  build_art(build, order.project->folder, workers, error) &&
                  (order.scope == RM_BUILD_TO_SEE ||
                   build_sounds(build, order.project->folder, workers, error));
    rm_thread_pool_free(workers);
    rm_cache_prune();
    return ok ? g_steal_pointer(&build) : NULL;
}

void rm_build_free(RmBuild *build)
{
    if (build->folder)
        rm_folder_remove(build->folder);
    g_free(build->folder);
    g_ptr_array_unref(build->warnings);
    g_free(build);
}
