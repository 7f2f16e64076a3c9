/* The engine's own words. A build translates them, and shapes them into the game's lettering. */
#pragma once

#include "shared/game/campaign.h"

typedef enum {
    RM_SAY_NOTHING,
    RM_SAY_CONTINUE,
    RM_SAY_NEW_GAME,
    RM_SAY_CHOOSE_LEVEL,
    RM_SAY_OPTIONS,
    RM_SAY_QUIT,
    RM_SAY_PAUSED,
    RM_SAY_RESUME,
    RM_SAY_RESTART,
    RM_SAY_TITLE_SCREEN,
    RM_SAY_END_PLAYTEST,
    RM_SAY_BACK,
    RM_SAY_MUSIC_VOLUME,
    RM_SAY_EFFECTS_VOLUME,
    RM_SAY_MOUSE_SPEED,
    RM_SAY_FIELD_OF_VIEW,
    RM_SAY_RESOLUTION,
    RM_SAY_FULL_SCREEN,
    RM_SAY_OFF,
    RM_SAY_ON,
    RM_SAY_CONTROLS,
    RM_SAY_KEY,
    RM_SAY_SECOND_KEY,
    RM_SAY_GAMEPAD,
    RM_SAY_RESET_CONTROLS,
    RM_SAY_PRESS_KEY,
    RM_SAY_PRESS_BUTTON,
    RM_SAY_REBIND_HINT,
    RM_SAY_FORWARD,
    RM_SAY_BACKWARD,
    RM_SAY_STEP_LEFT,
    RM_SAY_STEP_RIGHT,
    RM_SAY_TURN_LEFT,
    RM_SAY_TURN_RIGHT,
    RM_SAY_RUN,
    RM_SAY_FIRE,
    RM_SAY_MAP,
    RM_SAY_WALK,
    RM_SAY_PAUSE,
    RM_SAY_LEVEL,
    RM_SAY_AREA,
    RM_SAY_BOTS_LEFT,
    RM_SAY_BOTS_HERE,
    RM_SAY_HEALTH,
    RM_SAY_AREA_CLEARED,
    RM_SAY_YOU_WERE_HIT,
    RM_SAY_LEVEL_FINISHED,
    RM_SAY_TIME,
    RM_SAY_KILLS,
    RM_SAY_DEATHS,
    RM_SAY_AREAS_CLEARED,
    RM_SAY_THE_END,
    RM_SAY_THANKS,
    RM_SAY_END,
} RmPhrase;

extern const char *const rm_phrases[RM_SAY_END];

/* In the lettering, the phrases come first, then single characters, which spell numbers and the
 * names of keys, and then the game's own texts. */
#define RM_FIRST_CHARACTER 0x20
#define RM_LAST_CHARACTER 0xFF

static inline RmTextId rm_character_text(int code_point)
{
    return RM_SAY_END + code_point - RM_FIRST_CHARACTER;
}

/* Moves on by one character of UTF-8, and gives its code point; -1 if the lettering lacks it. */
int rm_next_character(const char **text);
bool rm_can_spell(const char *text);
