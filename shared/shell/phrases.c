#include "shared/shell/phrases.h"

const char *const rm_phrases[RM_SAY_END] = {
    [RM_SAY_NOTHING] = "",
    [RM_SAY_CONTINUE] = N_("Continue"),
    [RM_SAY_NEW_GAME] = N_("New Game"),
    [RM_SAY_CHOOSE_LEVEL] = N_("Choose a Level"),
    [RM_SAY_OPTIONS] = N_("Options"),
    [RM_SAY_QUIT] = N_("Quit"),
    [RM_SAY_PAUSED] = N_("Paused"),
    [RM_SAY_RESUME] = N_("Resume"),
    [RM_SAY_RESTART] = N_("Restart the Level"),
    [RM_SAY_TITLE_SCREEN] = N_("Title Screen"),
    [RM_SAY_END_PLAYTEST] = N_("End the Playtest"),
    [RM_SAY_BACK] = N_("Back"),
    [RM_SAY_MUSIC_VOLUME] = N_("Music"),
    [RM_SAY_EFFECTS_VOLUME] = N_("Sound effects"),
    [RM_SAY_MOUSE_SPEED] = N_("Mouse speed"),
    [RM_SAY_FIELD_OF_VIEW] = N_("Field of view"),
    [RM_SAY_RESOLUTION] = N_("Resolution"),
    [RM_SAY_FULL_SCREEN] = N_("Full screen"),
    [RM_SAY_OFF] = N_("Off"),
    [RM_SAY_ON] = N_("On"),
    [RM_SAY_CONTROLS] = N_("Controls"),
    [RM_SAY_KEY] = N_("Key"),
    [RM_SAY_SECOND_KEY] = N_("Second key"),
    [RM_SAY_GAMEPAD] = N_("Gamepad"),
    [RM_SAY_RESET_CONTROLS] = N_("Reset the Controls"),
    [RM_SAY_PRESS_KEY] = N_("Press a key or mouse button. Escape cancels."),
    [RM_SAY_PRESS_BUTTON] = N_("Press a button on the gamepad. Escape or Start cancels."),
    [RM_SAY_REBIND_HINT] = N_("Enter changes a control, and Delete clears it."),
    [RM_SAY_FORWARD] = N_("Forward"),
    [RM_SAY_BACKWARD] = N_("Backward"),
    [RM_SAY_STEP_LEFT] = N_("Step left"),
    [RM_SAY_STEP_RIGHT] = N_("Step right"),
    [RM_SAY_TURN_LEFT] = N_("Turn left"),
    [RM_SAY_TURN_RIGHT] = N_("Turn right"),
    [RM_SAY_RUN] = N_("Run"),
    [RM_SAY_FIRE] = N_("Fire"),
    [RM_SAY_MAP] = N_("Map"),
    [RM_SAY_WALK] = N_("Walk"),
    [RM_SAY_PAUSE] = N_("Pause"),
    [RM_SAY_LEVEL] = N_("Level"),
    [RM_SAY_AREA] = N_("Area"),
    [RM_SAY_BOTS_LEFT] = N_("Bots left"),
    [RM_SAY_BOTS_HERE] = N_("In this area"),
    [RM_SAY_HEALTH] = N_("Health"),
    [RM_SAY_AREA_CLEARED] = N_("Area cleared"),
    [RM_SAY_YOU_WERE_HIT] = N_("You were hit"),
    [RM_SAY_LEVEL_FINISHED] = N_("Level finished"),
    [RM_SAY_TIME] = N_("Time"),
    [RM_SAY_KILLS] = N_("Kills"),
    [RM_SAY_DEATHS] = N_("Deaths"),
    [RM_SAY_AREAS_CLEARED] = N_("Areas cleared"),
    [RM_SAY_THE_END] = N_("The End"),
    [RM_SAY_THANKS] = N_("Thank you for playing."),
};

int rm_next_character(const char **text)
{
    int code_point = (uint8_t) * (*text)++;
    if ((code_point & 0xFE) == 0xC2 && **text)
        code_point = (code_point & 3) << 6 | (*(*text)++ & 0x3F);
    else if (code_point >= 0x80)
        return -1;
    return code_point >= RM_FIRST_CHARACTER ? code_point : -1;
}

bool rm_can_spell(const char *text)
{
    bool can = *text != '\0';
    while (can && *text)
        can = rm_next_character(&text) >= 0;
    return can;
}
