#include "shared/game/campaign.h"

#include "shared/game/figures.h"

#include <stdlib.h>
#include <string.h>

/* One description of the layout serves both ways. */
typedef struct {
    RmBytes *out;
    RmReader *in;
} Transfer;

static void number(Transfer transfer, int32_t *value, int32_t least, int32_t most)
{
    if (transfer.out)
        rm_bytes_add_u32(transfer.out, (uint32_t)(*value - least));
    else
        *value = least + rm_read_below(transfer.in, (size_t)(most - least) + 1);
}

static void text(Transfer transfer, char **value)
{
    if (transfer.out)
        rm_bytes_add_text(transfer.out, *value);
    else
        *value = rm_read_text(transfer.in);
}

static void rules(Transfer transfer, RmRules *values)
{
    for (const RmFigureGroup *group = rm_figure_groups; group->name; group++)
        for (const RmFigure *figure = group->figures; figure->key; figure++) {
            void *value = rm_figure_in(values, group, figure);
            if (figure->type != RM_FIGURE_FRAMES) {
                number(transfer, value, figure->least, figure->most);
                continue;
            }
            RmFrameList *list = value;
            number(transfer, &list->count, 1, RM_FRAME_LIST_MAX);
            for (int i = 0; i < list->count; i++)
                number(transfer, &list->frames[i], figure->least, figure->most);
        }
}

static void everything(Transfer transfer, RmCampaign *campaign)
{
    text(transfer, &campaign->window_title);
    text(transfer, &campaign->id);
    number(transfer, &campaign->title, 0, INT16_MAX);
    number(transfer, &campaign->closing, 0, INT16_MAX);
    rules(transfer, &campaign->rules);
    number(transfer, &campaign->level_count, 1, RM_LEVELS_MAX);
    if (transfer.in)
        campaign->levels = rm_alloc((size_t)campaign->level_count, sizeof *campaign->levels);
    for (int i = 0; i < campaign->level_count; i++) {
        RmLevelPlan *level = &campaign->levels[i];
        number(transfer, &level->name, 0, INT16_MAX);
        number(transfer, &level->number, 1, RM_LEVELS_MAX);
        number(transfer, &level->music, RM_MUSIC_NONE, RM_MUSIC_IN_TURN);
        for (int area = 0; area < RM_AREAS; area++) {
            number(transfer, &level->areas[area].name, 0, INT16_MAX);
            number(transfer, &level->areas[area].wall_style, 0, RM_WALL_STYLES - 1);
        }
    }
}

RmBytes rm_campaign_encode(const RmCampaign *campaign)
{
    RmBytes bytes = {0};
    RmCampaign copy = *campaign;
    everything((Transfer){.out = &bytes}, &copy);
    return bytes;
}

bool rm_campaign_decode(RmCampaign *campaign, RmReader *reader)
{
    *campaign = (RmCampaign){.rules = rm_default_rules};
    everything((Transfer){.in = reader}, campaign);
    /* The id becomes a folder's name. */
    const char *id = campaign->id;
    return !reader->overrun && *id && !id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

void rm_campaign_clear(RmCampaign *campaign)
{
    free(campaign->window_title);
    free(campaign->id);
    free(campaign->levels);
    *campaign = (RmCampaign){0};
}

void rm_level_plan_apply(const RmLevelPlan *plan, RmLevel *level)
{
    for (int area = 0; area < RM_AREAS; area++)
        level->areas[area].wall_style = plan->areas[area].wall_style;
}
