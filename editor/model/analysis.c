#include "editor/model/analysis.h"

RmAnalysis *rm_analyse(const RmGrid *grid)
{
    RmAnalysis *analysis = g_new(RmAnalysis, 1);
    analysis->level = rm_level_compile(grid);
    rm_census_take(&analysis->census, analysis->level);
    analysis->findings = rm_check_level(grid, analysis->level, &analysis->census);
    return analysis;
}

void rm_analysis_free(RmAnalysis *analysis)
{
    rm_level_free(analysis->level);
    rm_findings_clear(&analysis->findings);
    g_free(analysis);
}

static char *limit_message(const RmFinding *finding, const char *area)
{
    int count = finding->count;
    switch (finding->limit) {
    case RM_LIMIT_CODES:
        return g_strdup(_("d3caster cannot show a switching picture that was chosen freely"));
    case RM_LIMIT_SIZE:
        return g_strdup(_("d3caster takes only maps of 256x256"));
    case RM_LIMIT_BOTS:
        return g_strdup_printf(_("The level has %d bots, and d3caster takes 200"), count);
    case RM_LIMIT_BUSHES:
        return g_strdup_printf(_("The level has %d bushes, and d3caster takes 800"), count);
    case RM_LIMIT_DECORATIONS:
        return g_strdup_printf(_("The level has %d decorations, and d3caster takes 450"), count);
    case RM_LIMIT_AREA_BOTS:
        return g_strdup_printf(_("%s has %d bots, and d3caster takes 39"), area, count);
    default:
        return g_strdup_printf(_("%s has %d lights, and d3caster takes 6"), area, count);
    }
}

static char *unknown_colour_message(RmColour colour)
{
    RmColour nearest = rm_nearest_known_colour(colour);
    return g_strdup_printf(
        _("The colour %u, %u, %u means nothing. The nearest code is %s (%u, %u, %u)"), colour >> 16,
        colour >> 8 & 0xFF, colour & 0xFF, _(rm_codes[rm_meaning_of(nearest).code].name),
        nearest >> 16, nearest >> 8 & 0xFF, nearest & 0xFF);
}

char *rm_finding_message(const RmFinding *finding, const RmLevelSettings *level)
{
    g_autofree char *area = finding->area == RM_NO_AREA ? NULL : rm_area_name(level, finding->area);
    const char *thing = _(rm_codes[rm_meaning_of(finding->colour).code].name);
    switch (finding->check) {
    case RM_CHECK_NO_START:
        return g_strdup(_("The level has no start"));
    case RM_CHECK_MANY_STARTS:
        return g_strdup(_("This start is not used, because a later one is"));
    case RM_CHECK_NO_GOAL:
        return g_strdup(_("The level has no goal, so it cannot be finished"));
    case RM_CHECK_GOAL_UNREACHABLE:
        return g_strdup(_("The player cannot walk from the start to any goal"));
    case RM_CHECK_BOT_WITHOUT_AREA:
        return g_strdup(_("This bot will not appear, because it has no area floor beside it"));
    case RM_CHECK_MARKER_WITHOUT_AREA:
        return g_strdup_printf(_("“%s” does nothing here, because it has no area"), thing);
    case RM_CHECK_UNKNOWN_COLOUR:
        return unknown_colour_message(finding->colour);
    case RM_CHECK_OPEN_BORDER:
        return g_strdup(_("The player can walk to the edge of the map"));
    case RM_CHECK_BOT_UNREACHABLE:
        return g_strdup_printf(_("The player cannot walk to this bot of %s"), area);
    case RM_CHECK_RESPAWN_UNREACHABLE:
        return g_strdup_printf(_("The respawn of %s is cut off from the start"), area);
    case RM_CHECK_NO_RESPAWN:
        return g_strdup_printf(_("%s has bots but no respawn, so clearing it saves no ground"),
                               area);
    case RM_CHECK_EXTRA_RESPAWN:
        return g_strdup_printf(_("This respawn is not used, because %s has an earlier one"), area);
    case RM_CHECK_AMBIGUOUS_AREA:
        return g_strdup_printf(_("“%s” touches two areas here, and goes to %s"), thing, area);
    case RM_CHECK_AREA_SPLIT:
        return g_strdup_printf(_("%s is in %d pieces, and its bots cannot cross between them"),
                               area, finding->count);
    case RM_CHECK_ANNOUNCEMENT_WITHOUT_AREA:
        return g_strdup_printf(_("This announces %s, which has no floor"), area);
    case RM_CHECK_ROOF_LEAK:
        return g_strdup(_("This row has an odd number of roof edges, which turns the roofs of all "
                          "later rows about"));
    case RM_CHECK_PICTURE_WITHOUT_AREA:
        return g_strdup(_("This picture never switches, because it has no area floor beside it"));
    default:
        return limit_message(finding, area);
    }
}
