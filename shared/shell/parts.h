/* How the parts of the shell call each other. Private to this folder. */
#pragma once

#include "shared/shell/shell.h"

#define RM_SECOND 1000000

/* shell.c */
void rm_shell_show(RmShell *shell, RmScreen screen);
void rm_shell_begin_level(RmShell *shell, int number);
void rm_shell_restart_level(RmShell *shell);
/* From the results, to the next level or the closing screen. */
void rm_shell_go_on(RmShell *shell);
/* Whether the screen is too new to be answered: the player may still be firing. */
bool rm_shell_is_arriving(const RmShell *shell);
/* A pointer that was captured turns up just anywhere, and that is not the player choosing. */
bool rm_shell_pointer_is_settling(const RmShell *shell);

/* labels.c */
RmLabel rm_level_label(const RmShell *shell, int level);
RmLabel rm_area_label(const RmShell *shell, uint8_t area);
RmLabel rm_control_label(const RmShell *shell, RmControl control);

/* hud.c */
void rm_hud_draw(RmShell *shell);

/* menu_draw.c */
void rm_menu_draw(RmShell *shell);
