/* Every sound of the game. Each function fills a silent track. */
#pragma once

#include "track.h"

void rocket_launch(Track *track);
void rocket_pass(Track *track);
void rocket_hits_wall(Track *track);
void rocket_hits_body(Track *track);
void rocket_hits_ornament(Track *track);
void rocket_hits_furniture(Track *track);

void robot_greets(Track *track);
void robot_winds_down(Track *track);
void robot_bursts(Track *track);
void robot_apologises(Track *track);
void one_robot_walks(Track *track);
void two_robots_walk(Track *track);
void three_robots_walk(Track *track);

void footsteps(Track *track);
void desk_bell(Track *track);
void applause(Track *track);
void death_knell(Track *track);
void machinery(Track *track);
void menu_tick(Track *track);
void fanfare(Track *track);

/* Bars, times beats in a bar, times seconds in a beat. */
#define LOBBY_SECONDS (32 * 4 * 0.48F)
#define WALTZ_SECONDS (56 * 3 * 0.39F)
#define FINALE_SECONDS (56 * 4 * 0.28F)

void lobby_swing(Track *track);
void clockwork_waltz(Track *track);
void hot_finale(Track *track);
