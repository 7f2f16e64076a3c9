#include "shared/level/checks.h"

#include "shared/level/rules.h"

#include <stdlib.h>

const RmCheckInfo rm_checks[RM_CHECK_COUNT] = {
    [RM_CHECK_NO_START] = {"no-start", RM_SEVERITY_ERROR, N_("No start")},
    [RM_CHECK_MANY_STARTS] = {"many-starts", RM_SEVERITY_ERROR, N_("Several starts")},
    [RM_CHECK_NO_GOAL] = {"no-goal", RM_SEVERITY_ERROR, N_("No goal")},
    [RM_CHECK_GOAL_UNREACHABLE] = {"goal-unreachable", RM_SEVERITY_ERROR, N_("Goal out of reach")},
    [RM_CHECK_BOT_WITHOUT_AREA] = {"bot-without-area", RM_SEVERITY_ERROR,
                                   N_("Bot without an area")},
    [RM_CHECK_MARKER_WITHOUT_AREA] = {"marker-without-area", RM_SEVERITY_ERROR,
                                      N_("Marker without an area")},
    [RM_CHECK_UNKNOWN_COLOUR] = {"unknown-colour", RM_SEVERITY_ERROR, N_("Unknown colour")},
    [RM_CHECK_OPEN_BORDER] = {"open-border", RM_SEVERITY_WARNING, N_("Way out of the map")},
    [RM_CHECK_BOT_UNREACHABLE] = {"bot-unreachable", RM_SEVERITY_WARNING, N_("Bot out of reach")},
    [RM_CHECK_RESPAWN_UNREACHABLE] = {"respawn-unreachable", RM_SEVERITY_WARNING,
                                      N_("Respawn out of reach")},
    [RM_CHECK_NO_RESPAWN] = {"no-respawn", RM_SEVERITY_WARNING, N_("No respawn")},
    [RM_CHECK_EXTRA_RESPAWN] = {"extra-respawn", RM_SEVERITY_WARNING, N_("Several respawns")},
    [RM_CHECK_AMBIGUOUS_AREA] = {"ambiguous-area", RM_SEVERITY_WARNING, N_("Between two areas")},
    [RM_CHECK_AREA_SPLIT] = {"area-split", RM_SEVERITY_WARNING, N_("Area in pieces")},
    [RM_CHECK_ANNOUNCEMENT_WITHOUT_AREA] = {"announcement-without-area", RM_SEVERITY_WARNING,
                                            N_("Announcement of no area")},
    [RM_CHECK_ROOF_LEAK] = {"roof-leak", RM_SEVERITY_WARNING, N_("Roof runs on")},
    [RM_CHECK_PICTURE_WITHOUT_AREA] = {"picture-without-area", RM_SEVERITY_NOTE,
                                       N_("Picture never switches")},
    [RM_CHECK_D3CASTER_LIMIT] = {"d3caster-limit", RM_SEVERITY_NOTE,
                                 N_("Fine here, but not in d3caster")},
};

enum {
    REACHED = 1 << 0,
    GROUPED = 1 << 1, /* in a piece of an area that has been counted */
    PAIRED = 1 << 2,  /* in a respawn point that has been counted */
};

typedef struct {
    RmPoint first_bot, first_announcement;
    int respawns;
    int pieces, smallest_size;
    RmPoint smallest_piece;
} AreaNotes;

typedef struct {
    const RmGrid *grid;
    const RmLevel *level;
    const RmCensus *census;
    RmFindings findings; /* with room for every check's list, until they are closed up */
    uint8_t *marks;
    int *queue;
    AreaNotes areas[RM_AREAS];
} Checker;

static void add(Checker *checker, RmFinding finding)
{
    int listed = checker->findings.totals[finding.check]++;
    finding.colour = rm_grid_get(checker->grid, finding.cell.x, finding.cell.y);
    if (listed < RM_FINDINGS_LISTED)
        checker->findings.items[finding.check * RM_FINDINGS_LISTED + listed] = finding;
}

static void add_at(Checker *checker, RmCheck check, RmPoint cell, int area)
{
    add(checker, (RmFinding){check, cell, .area = area});
}

static RmPoint point_of(const RmLevel *level, int index)
{
    return (RmPoint){index % level->width, index / level->width};
}

static bool spreads_to(const Checker *checker, uint8_t mark, RmCell first, int index)
{
    RmCell cell = checker->level->cells[index];
    if (mark == REACHED)
        return rm_code_is_passable(cell.code);
    if (mark == GROUPED)
        return checker->marks[index] & REACHED && cell.area == first.area;
    return cell.code == RM_CODE_RESPAWN;
}

/* Leaves the cells in the queue, nearest first, and returns their number. */
static inline int spread(Checker *checker, RmPoint from, uint8_t mark)
{
    const RmLevel *level = checker->level;
    int count = 1;
    checker->queue[0] = from.y * level->width + from.x;
    checker->marks[checker->queue[0]] |= mark;
    RmCell first = level->cells[checker->queue[0]];
    for (int next = 0; next < count; next++) {
        RmPoint at = point_of(level, checker->queue[next]);
        for (int step = 0; step < (mark == PAIRED ? 8 : 4); step++) {
            RmPoint to = rm_point_add(at, rm_steps[step]);
            int index = to.y * level->width + to.x;
            if (rm_level_contains(level, to.x, to.y) && !(checker->marks[index] & mark) &&
                spreads_to(checker, mark, first, index)) {
                checker->marks[index] |= mark;
                checker->queue[count++] = index;
            }
        }
    }
    return count;
}

static void check_the_walk(Checker *checker)
{
    const RmLevel *level = checker->level;
    bool has_goal = checker->census->all.cells[RM_CODE_GOAL] > 0;
    if (!has_goal)
        add_at(checker, RM_CHECK_NO_GOAL, RM_NO_CELL, RM_NO_AREA);
    if (!level->start.exists) {
        add_at(checker, RM_CHECK_NO_START, RM_NO_CELL, RM_NO_AREA);
        return;
    }
    int count = spread(checker, (RmPoint){level->start.x, level->start.y}, REACHED);
    bool reaches_goal = false, leaks = false;
    for (int i = 0; i < count && !(leaks && (reaches_goal || !has_goal)); i++) {
        RmPoint at = point_of(level, checker->queue[i]);
        reaches_goal |= level->cells[checker->queue[i]].code == RM_CODE_GOAL;
        if (!leaks &&
            (at.x == 0 || at.y == 0 || at.x == level->width - 1 || at.y == level->height - 1)) {
            add_at(checker, RM_CHECK_OPEN_BORDER, at, RM_NO_AREA);
            leaks = true;
        }
    }
    RmPoint goal = {-1, 0};
    if (!reaches_goal && rm_grid_find_next(checker->grid, rm_code_colour(RM_CODE_GOAL, 0), &goal))
        add_at(checker, RM_CHECK_GOAL_UNREACHABLE, goal, RM_NO_AREA);
}

static bool touches_another_area(const RmLevel *level, RmPoint at, uint8_t area)
{
    bool touches = false;
    for (int step = 0; step < 8; step++) {
        RmCell cell = rm_level_cell(level, at.x + rm_steps[step].x, at.y + rm_steps[step].y);
        touches |= cell.code == RM_CODE_AREA_FLOOR && cell.area != area;
    }
    return touches;
}

/* Of a respawn's two pixels, only one needs an area. */
static bool has_partner(const RmLevel *level, RmPoint at)
{
    bool has = false;
    for (int step = 0; step < 8; step++) {
        RmCell cell = rm_level_cell(level, at.x + rm_steps[step].x, at.y + rm_steps[step].y);
        has |= cell.code == RM_CODE_RESPAWN && cell.area != RM_NO_AREA;
    }
    return has;
}

static void check_bot_or_marker(Checker *checker, RmPoint at, RmCell cell, uint8_t marks)
{
    bool is_bot = rm_code_has(cell.code, RM_TRAIT_BOT);
    if (cell.area == RM_NO_AREA) {
        if (!(marks & PAIRED) && !(cell.code == RM_CODE_RESPAWN && has_partner(checker->level, at)))
            add_at(checker, is_bot ? RM_CHECK_BOT_WITHOUT_AREA : RM_CHECK_MARKER_WITHOUT_AREA, at,
                   RM_NO_AREA);
        return;
    }
    AreaNotes *area = &checker->areas[cell.area];
    bool cut_off = checker->level->start.exists && !(marks & REACHED);
    if (touches_another_area(checker->level, at, cell.area))
        add_at(checker, RM_CHECK_AMBIGUOUS_AREA, at, cell.area);
    if (is_bot && area->first_bot.x < 0)
        area->first_bot = at;
    if (is_bot && cut_off)
        add_at(checker, RM_CHECK_BOT_UNREACHABLE, at, cell.area);
    if (cell.code != RM_CODE_RESPAWN || marks & PAIRED)
        return;
    spread(checker, at, PAIRED);
    if (cut_off)
        add_at(checker, RM_CHECK_RESPAWN_UNREACHABLE, at, cell.area);
    if (area->respawns++ > 0 && rm_tally_with(&checker->census->areas[cell.area], RM_TRAIT_BOT) > 0)
        add_at(checker, RM_CHECK_EXTRA_RESPAWN, at, cell.area);
}

static void count_piece(Checker *checker, RmPoint at, AreaNotes *area)
{
    int size = spread(checker, at, GROUPED);
    if (area->pieces++ == 0 || size <= area->smallest_size) {
        area->smallest_size = size;
        area->smallest_piece = at;
    }
}

static void check_cell(Checker *checker, RmPoint at, RmCell cell, uint8_t marks)
{
    const RmSpawn *start = &checker->level->start;
    if (cell.area != RM_NO_AREA && (marks & (REACHED | GROUPED)) == REACHED)
        count_piece(checker, at, &checker->areas[cell.area]);
    if (rm_code_has(cell.code, RM_TRAIT_NEEDS_AREA))
        check_bot_or_marker(checker, at, cell, marks);
    else if (cell.code == RM_CODE_UNKNOWN)
        add_at(checker, RM_CHECK_UNKNOWN_COLOUR, at, RM_NO_AREA);
    else if (cell.code == RM_CODE_START && (at.x != start->x || at.y != start->y))
        add_at(checker, RM_CHECK_MANY_STARTS, at, RM_NO_AREA);
    else if (cell.code == RM_CODE_LIGHTS_OFF && !rm_takes_effect_at(checker->grid, at.x, at.y))
        add_at(checker, RM_CHECK_MARKER_WITHOUT_AREA, at, RM_NO_AREA);
    else if (rm_code_has(cell.code, RM_TRAIT_SWITCHES) && cell.area == RM_NO_AREA)
        add_at(checker, RM_CHECK_PICTURE_WITHOUT_AREA, at, RM_NO_AREA);
    else if (cell.code == RM_CODE_ANNOUNCEMENT &&
             checker->areas[cell.number].first_announcement.x < 0)
        checker->areas[cell.number].first_announcement = at;
}

static void check_row(Checker *checker, int y)
{
    const RmLevel *level = checker->level;
    int roof_walls = 0, last_roof_wall = 0;
    for (int x = 0, index = y * level->width; x < level->width; x++, index++) {
        RmCell cell = level->cells[index];
        if (cell.code == RM_CODE_ROOF_WALL) {
            roof_walls++;
            last_roof_wall = x;
        }
        check_cell(checker, (RmPoint){x, y}, cell, checker->marks[index]);
    }
    if (roof_walls % 2)
        add_at(checker, RM_CHECK_ROOF_LEAK, (RmPoint){last_roof_wall, y}, RM_NO_AREA);
}

static void check_limit(Checker *checker, RmLimit limit, int count, int most, RmPoint cell,
                        int area)
{
    if (count > most)
        add(checker, (RmFinding){RM_CHECK_D3CASTER_LIMIT, cell, .area = area, .count = count,
                                 .limit = limit});
}

static void check_limits(Checker *checker)
{
    const RmTally *all = &checker->census->all;
    const RmLevel *level = checker->level;
    int first_new = 0;
    while (all->cells[RM_CODE_SWITCHING_PICTURE] &&
           level->cells[first_new].code != RM_CODE_SWITCHING_PICTURE)
        first_new++;
    check_limit(checker, RM_LIMIT_CODES, all->cells[RM_CODE_SWITCHING_PICTURE], 0,
                point_of(level, first_new), RM_NO_AREA);
    check_limit(checker, RM_LIMIT_SIZE, level->width != 256 || level->height != 256, 0, RM_NO_CELL,
                RM_NO_AREA);
    check_limit(checker, RM_LIMIT_BOTS, rm_tally_with(all, RM_TRAIT_BOT), 200, RM_NO_CELL,
                RM_NO_AREA);
    check_limit(checker, RM_LIMIT_BUSHES, all->cells[RM_CODE_BUSH], 800, RM_NO_CELL, RM_NO_AREA);
    check_limit(checker, RM_LIMIT_DECORATIONS, rm_tally_with(all, RM_TRAIT_DECORATION), 450,
                RM_NO_CELL, RM_NO_AREA);
    for (int id = 0; id < RM_AREAS; id++) {
        const RmTally *tally = &checker->census->areas[id];
        check_limit(checker, RM_LIMIT_AREA_BOTS, rm_tally_with(tally, RM_TRAIT_BOT), 39, RM_NO_CELL,
                    id);
        check_limit(checker, RM_LIMIT_AREA_LIGHTS, rm_tally_with(tally, RM_TRAIT_LIGHT), 6,
                    RM_NO_CELL, id);
    }
}

static void check_areas(Checker *checker)
{
    for (int id = 0; id < RM_AREAS; id++) {
        const AreaNotes *area = &checker->areas[id];
        if (area->first_bot.x >= 0 && !checker->level->areas[id].respawn.exists)
            add_at(checker, RM_CHECK_NO_RESPAWN, area->first_bot, id);
        if (area->pieces > 1)
            add(checker, (RmFinding){RM_CHECK_AREA_SPLIT, area->smallest_piece, .area = id,
                                     .count = area->pieces});
        if (area->first_announcement.x >= 0 &&
            checker->census->areas[id].cells[RM_CODE_AREA_FLOOR] == 0)
            add_at(checker, RM_CHECK_ANNOUNCEMENT_WITHOUT_AREA, area->first_announcement, id);
    }
}

RmFindings rm_check_level(const RmGrid *grid, const RmLevel *level, const RmCensus *census)
{
    size_t cells = (size_t)level->width * level->height;
    Checker checker = {grid,
                       level,
                       census,
                       {rm_alloc((size_t)RM_CHECK_COUNT * RM_FINDINGS_LISTED, sizeof(RmFinding))},
                       rm_alloc(cells, 1),
                       rm_alloc(cells, sizeof(int))};
    for (int id = 0; id < RM_AREAS; id++)
        checker.areas[id].first_bot = checker.areas[id].first_announcement = RM_NO_CELL;
    check_the_walk(&checker);
    for (int y = 0; y < level->height; y++)
        check_row(&checker, y);
    check_areas(&checker);
    check_limits(&checker);
    free(checker.marks);
    free(checker.queue);

    RmFindings findings = checker.findings;
    for (int check = 0; check < RM_CHECK_COUNT; check++)
        for (int i = 0; i < rm_min(findings.totals[check], RM_FINDINGS_LISTED); i++)
            findings.items[findings.count++] = findings.items[check * RM_FINDINGS_LISTED + i];
    findings.items = rm_resize(findings.items, (size_t)findings.count, sizeof(RmFinding));
    return findings;
}

void rm_findings_clear(RmFindings *findings)
{
    free(findings->items);
    *findings = (RmFindings){0};
}

int rm_findings_of_severity(const RmFindings *findings, RmSeverity severity)
{
    int count = 0;
    for (int check = 0; check < RM_CHECK_COUNT; check++)
        count += rm_checks[check].severity == severity ? findings->totals[check] : 0;
    return count;
}
