#include "tests/champion.h"

#include "shared/level/line.h"

#include <math.h>

static const RmPoint steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static RmAngle bearing(RmVector from, RmVector to)
{
    return rm_angle_from_degrees(atan2(to.x - from.x, from.y - to.y) * 180 / G_PI);
}

static const RmBot *nearest_bot(const RmGame *game, RmVector at, double reach, gboolean in_sight)
{
    const RmBot *nearest = NULL;
    RmNearby nearby = rm_crowd_near(&game->crowd, at, (RmFixed)(reach * 65536));
    for (const RmBot *bot = NULL; (bot = rm_nearby_next(&nearby));)
        if (distance_between(at, bot->at) < reach &&
            (!in_sight || rm_line_is_clear(game->level, at, bot->at))) {
            reach = distance_between(at, bot->at);
            nearest = bot;
        }
    return nearest;
}

/* The next cell on the shortest way to a bot or to the goal. */
static gboolean find_way(const RmGame *game, gboolean to_goal, RmPoint *next)
{
    const RmLevel *level = game->level;
    g_autofree uint8_t *first_step = g_malloc0((gsize)level->width * level->height);
    g_autofree RmPoint *queue = g_new(RmPoint, (gsize)level->width * level->height + 1);
    queue[0] = rm_cell_of(game->player.pose.at);
    for (int head = 0, tail = 1; head < tail; head++)
        for (int step = 0; step < 4; step++) {
            RmPoint to = {queue[head].x + steps[step].x, queue[head].y + steps[step].y};
            RmCell cell = rm_level_cell(level, to.x, to.y);
            if ((cell.flags & RM_CELL_BLOCKS && !rm_cell_is_standing_decoration(cell)) ||
                first_step[to.y * level->width + to.x] || (cell.code == RM_CODE_GOAL && !to_goal))
                continue;
            int first = head ? first_step[queue[head].y * level->width + queue[head].x] - 1 : step;
            first_step[to.y * level->width + to.x] = (uint8_t)(first + 1);
            queue[tail++] = to;
            *next = (RmPoint){queue[0].x + steps[first].x, queue[0].y + steps[first].y};
            if (to_goal ? cell.code == RM_CODE_GOAL
                        : nearest_bot(game, rm_middle_of(to), 0.75, FALSE) != NULL)
                return TRUE;
        }
    return FALSE;
}

/* Sideways from a rocket that is about to hit. */
static gboolean find_escape(const RmGame *game, RmAngle *escape)
{
    RmVector at = game->player.pose.at;
    for (const RmRocket *rocket = game->rockets; rocket < game->rockets + game->rocket_count;
         rocket++) {
        RmAngle flight = bearing((RmVector){0, 0}, rocket->step);
        double off = (int16_t)(bearing(rocket->at, at) - flight) * G_PI / 32768;
        double distance = distance_between(rocket->at, at);
        if (rocket->from_player || cos(off) < 0 || distance > 4 || fabs(distance * sin(off)) > 0.4)
            continue;
        *escape = (RmAngle)(flight + (off > 0 ? FACE_RIGHT : FACE_LEFT));
        RmVector refuge = rm_vector_add(
            at, rm_vector_towards(*escape, (RmFixed)((0.4 - fabs(distance * sin(off))) * 65536)));
        if (rm_level_cell_under(game->level, refuge).flags & RM_CELL_BLOCKS)
            *escape = (RmAngle)(*escape + FACE_DOWN);
        return TRUE;
    }
    return FALSE;
}

static RmInput running(RmInput input, RmAngle facing, RmAngle course)
{
    input.forward = (int8_t)(127 * cos((course - facing) * G_PI / 32768));
    input.strafe = (int8_t)(127 * sin((course - facing) * G_PI / 32768));
    input.buttons |= RM_BUTTON_RUN;
    return input;
}

RmInput champion_input(const RmGame *game)
{
    RmPose pose = game->player.pose;
    const RmBot *bot = nearest_bot(game, pose.at, 7, TRUE);
    RmPoint next = rm_cell_of(pose.at);
    if (!bot && !(game->bots_left > 0 && find_way(game, FALSE, &next)))
        find_way(game, TRUE, &next);
    RmAngle facing = bearing(pose.at, bot ? bot->at : rm_middle_of(next));
    gboolean firing =
        bot || rm_cell_is_standing_decoration(rm_level_cell(game->level, next.x, next.y));
    RmInput input = {.look = (int16_t)(facing - pose.angle),
                     .buttons = firing ? RM_BUTTON_FIRE : 0};
    RmAngle escape = 0;
    if (find_escape(game, &escape))
        return running(input, facing, escape);
    return bot ? input : running(input, facing, facing);
}
