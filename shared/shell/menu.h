/* The menus: menu.c says what each holds and does, menu_input.c steers, and menu_draw.c draws. */
#pragma once

#include "shared/shell/parts.h"

#define RM_STICK_LEANS 18000
#define RM_MENU_LEFT 84.0F
#define RM_MENU_ROW 42.0F

typedef enum {
    RM_ITEM_BUTTON,
    RM_ITEM_OPTION,
    RM_ITEM_BINDING,
} RmItemKind;

typedef struct {
    RmItemKind kind;
    RmLabel label;
    void (*choose)(RmShell *shell, int value);
    int value; /* a button's argument, the option or the action */
} RmItem;

typedef struct {
    RmItem items[RM_LEVELS_MAX + 1];
    int count;
    RmLabel heading;
    float top, width; /* of the rows, in pen units */
    int rows_shown;
} RmMenu;

/* The present screen's. */
void rm_menu_build(RmMenu *menu, const RmShell *shell);
/* Shows a screen with its cursor at the top. */
void rm_menu_open(RmShell *shell, RmScreen screen);
void rm_menu_back(RmShell *shell);

/* Screens are laid out for RM_PEN_HEIGHT, in the middle of a higher frame. */
static inline float rm_menu_y(const RmShell *shell, float y)
{
    return (shell->pen.height - RM_PEN_HEIGHT) / 2 + y;
}

RmBox rm_menu_row_box(const RmShell *shell, const RmMenu *menu, int row);
/* Within a row's box. */
RmBox rm_menu_slider_box(RmBox row);
RmBox rm_menu_binding_box(RmBox row, int column);

void rm_menu_press(RmShell *shell, RmControl control);
void rm_menu_lean(RmShell *shell, RmStickAxis axis);
void rm_menu_hover(RmShell *shell);
void rm_menu_scroll(RmShell *shell, int rows);
void rm_menu_advance(RmShell *shell);
