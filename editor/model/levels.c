#include "editor/model/levels.h"

#include "editor/formats/files.h"
#include "editor/formats/ini.h"
#include "editor/project/new_level.h"
#include "shared/pack/pack.h"

/* Each level's map is named outright, so that it stays the level's wherever that goes. */
static RmSettings *with_maps_named(const RmDraft *draft, GError **error)
{
    const RmLevelSettings *first = draft->settings->levels->pdata[0];
    return first->map
               ? rm_settings_ref(draft->settings)
               : rm_settings_with(draft->settings, "level 1", "map", draft->sheets[0]->name, error);
}

/* Takes `numbers[i]` for level i's new number; 0 drops it. */
static RmSettings *renumbered(const RmDraft *draft, const int *numbers, GError **error)
{
    g_autoptr(RmSettings) named = with_maps_named(draft, error);
    int by_old_number[RM_LEVELS_MAX + 1];
    for (int number = 0; number <= RM_LEVELS_MAX; number++)
        by_old_number[number] = number;
    for (int i = 0; named && i < draft->count; i++)
        by_old_number[((RmLevelSettings *)named->levels->pdata[i])->number] = numbers[i];
    g_autoptr(GBytes) text = named ? rm_settings_renumber_levels(named, by_old_number) : NULL;
    return text ? rm_settings_parse(text, RM_SETTINGS_FILE, error) : NULL;
}

static char *unused_map_name(RmDocument *document)
{
    const RmProject *project = rm_document_project(document);
    for (int number = 2;; number++) {
        g_autofree char *name = g_strdup_printf(RM_PACK_PICTURES "/level%d.gif", number);
        g_autofree char *path = project->folder ? rm_folder_resolve(project->folder, name) : NULL;
        if (rm_draft_find(rm_document_draft(document), name) < 0 &&
            !(path && g_file_test(path, G_FILE_TEST_EXISTS)))
            return g_steal_pointer(&name);
    }
}

/* Takes the text. */
static GBytes *with_copied_keys(GBytes *text, const RmSettings *from, int old_number,
                                int new_number)
{
    g_autoptr(GArray) entries = rm_ini_parse(from->text, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const RmIniEntry *entry = &g_array_index(entries, RmIniEntry, i);
        const char *rest = NULL;
        if (!entry->key || rm_level_section_number(entry->section, &rest) != old_number ||
            (!*rest && g_str_equal(entry->key, "map")))
            continue;
        gboolean is_name = !*rest && g_str_equal(entry->key, "name") && *entry->value &&
                           g_utf8_strlen(entry->value, -1) < RM_LONGEST_NAME - 20;
        g_autofree char *section = g_strdup_printf("level %d%s", new_number, rest);
        g_autofree char *value =
            is_name ? g_strdup_printf(_("%s copy"), entry->value) : g_strdup(entry->value);
        g_autoptr(GBytes) before = text;
        text = rm_ini_with(before, section, entry->key, value, NULL);
    }
    return text;
}

static gboolean insert_level(RmDocument *document, gboolean copy, GError **error)
{
    const RmDraft *draft = rm_document_draft(document);
    int place = rm_document_level(document) + 1;
    if (draft->count == RM_LEVELS_MAX)
        return rm_fail(error, _("A game has %d levels at most"), RM_LEVELS_MAX);
    int numbers[RM_LEVELS_MAX];
    RmSheet *sheets[RM_LEVELS_MAX];
    for (int i = 0; i < draft->count; i++) {
        numbers[i] = i + 1 + (i >= place);
        sheets[numbers[i] - 1] = draft->sheets[i];
    }
    g_autoptr(RmSettings) spaced = renumbered(draft, numbers, error);
    if (!spaced)
        return FALSE;
    g_autofree char *name = unused_map_name(document);
    g_autofree char *section = g_strdup_printf("level %d", place + 1);
    g_autoptr(GBytes) text = rm_ini_with(spaced->text, section, "map", name, NULL);
    if (copy)
        text = with_copied_keys(text, spaced, place, place + 1);
    g_autoptr(RmSettings) settings = rm_settings_parse(text, RM_SETTINGS_FILE, error);
    if (!settings)
        return FALSE;
    g_autoptr(RmSheet) sheet =
        rm_sheet_new(name, copy ? rm_grid_copy(rm_document_grid(document)) : rm_new_level());
    sheets[place] = sheet;
    g_autoptr(RmDraft) changed = rm_draft_new(settings, sheets);
    rm_document_change(document,
                       (RmChange){copy ? _("Duplicate Level") : _("Add Level"), changed, place});
    return TRUE;
}

gboolean rm_level_add(RmDocument *document, GError **error)
{
    return insert_level(document, FALSE, error);
}

gboolean rm_level_duplicate(RmDocument *document, GError **error)
{
    return insert_level(document, TRUE, error);
}

/* `in_hand` is the level to take up, by its old place. */
static gboolean rearrange(RmDocument *document, const char *step_name, const int *numbers,
                          int in_hand, GError **error)
{
    const RmDraft *draft = rm_document_draft(document);
    RmSheet *sheets[RM_LEVELS_MAX];
    for (int i = 0; i < draft->count; i++)
        if (numbers[i])
            sheets[numbers[i] - 1] = draft->sheets[i];
    g_autoptr(RmSettings) settings = renumbered(draft, numbers, error);
    if (!settings)
        return FALSE;
    g_autoptr(RmDraft) changed = rm_draft_new(settings, sheets);
    rm_document_change(document, (RmChange){step_name, changed, numbers[in_hand] - 1});
    return TRUE;
}

gboolean rm_level_remove(RmDocument *document, int level, GError **error)
{
    const RmDraft *draft = rm_document_draft(document);
    int numbers[RM_LEVELS_MAX] = {0};
    int in_hand = -1, wanted = rm_document_level(document);
    for (int i = 0; i < draft->count; i++) {
        numbers[i] = i == level ? 0 : i + (i < level);
        if (numbers[i] && draft->sheets[i]->grid &&
            (in_hand < 0 || ABS(i - wanted) <= ABS(in_hand - wanted)))
            in_hand = i;
    }
    if (in_hand < 0)
        return rm_fail(error, _("A game needs at least one level"));
    return rearrange(document, _("Remove Level"), numbers, in_hand, error);
}

gboolean rm_level_move(RmDocument *document, int by, GError **error)
{
    int count = rm_document_draft(document)->count;
    int level = rm_document_level(document);
    if (level + by < 0 || level + by >= count)
        return rm_fail(error, "%s",
                       by < 0 ? _("This is the first level") : _("This is the last level"));
    int numbers[RM_LEVELS_MAX] = {0};
    for (int i = 0; i < count; i++)
        numbers[i] = 1 + (i == level ? level + by : i == level + by ? level : i);
    return rearrange(document, _("Reorder Levels"), numbers, level, error);
}

gboolean rm_document_set(RmDocument *document, const char *step_name, const char *section,
                         const char *key, const char *value, GError **error)
{
    RmDraft *draft = rm_document_draft(document);
    g_autoptr(RmSettings) settings = rm_settings_with(draft->settings, section, key, value, error);
    if (!settings)
        return FALSE;
    g_autoptr(RmDraft) changed = rm_draft_new(settings, draft->sheets);
    rm_document_change(document,
                       (RmChange){step_name, changed, rm_document_level(document), .merge = TRUE});
    return TRUE;
}
