#include "shared/shell/menu.h"

#define TEXT_SIZE 25.0F
#define BASELINE 30.0F /* within a row */
#define PROSE_WIDTH 470.0F

static void draw_rule(RmPen *pen, float y)
{
    rm_pen_fading_box(pen, (RmBox){RM_MENU_LEFT, y, 480, 2}, RM_INK_ACCENT);
}

static void draw_option(RmShell *shell, RmOption option, RmBox row, RmType type)
{
    RmPen *pen = &shell->pen;
    const RmOptionInfo *info = &rm_options[option];
    int value = shell->options.values[option];
    type.align = RM_ALIGN_RIGHT;
    rm_pen_write(pen,
                 info->unit ? rm_label_spelt("%d%s", value, info->unit)
                            : RM_LABEL(value ? RM_SAY_ON : RM_SAY_OFF),
                 row.x + row.width - 8, row.y + BASELINE, type);
    if (!info->unit)
        return;
    RmBox box = rm_menu_slider_box(row);
    float filled = box.width * (float)(value - info->least) / (float)(info->most - info->least);
    float middle = box.y + box.height / 2;
    rm_pen_box(pen, (RmBox){box.x, middle - 2, box.width, 4}, rm_ink_faded(RM_INK_PLAIN, 0.25F));
    rm_pen_box(pen, (RmBox){box.x, middle - 2, filled, 4}, type.ink);
    rm_pen_box(pen, (RmBox){box.x + filled - 4, middle - 10, 8, 20}, type.ink);
}

static void write_in(RmPen *pen, RmLabel label, RmBox box, float size, uint32_t ink)
{
    rm_pen_write(pen, label, box.x + box.width / 2, box.y + box.height / 2 + size * 0.35F,
                 (RmType){size, ink, RM_ALIGN_MIDDLE, box.width - 12});
}

static void draw_bindings(RmShell *shell, RmAction action, RmBox row, bool chosen_row)
{
    for (int column = 0; column < RM_BINDING_COLUMNS; column++) {
        bool chosen = chosen_row && column == shell->cursors[shell->screen].column;
        RmBox box = rm_menu_binding_box(row, column);
        rm_pen_box(&shell->pen, box,
                   chosen ? rm_ink_faded(RM_INK_ACCENT, 0.4F) : rm_ink_faded(RM_INK_PLAIN, 0.1F));
        write_in(&shell->pen,
                 chosen && shell->rebinding
                     ? rm_label_spelt("?")
                     : rm_control_label(shell, shell->options.bindings.of[action][column]),
                 box, 20, RM_INK_PLAIN);
    }
}

static void draw_row(RmShell *shell, const RmMenu *menu, int row)
{
    RmPen *pen = &shell->pen;
    const RmItem *item = &menu->items[row];
    RmBox box = rm_menu_row_box(shell, menu, row);
    bool chosen = row == shell->cursors[shell->screen].row;
    if (chosen) {
        rm_pen_fading_box(pen, box, rm_ink_faded(RM_INK_ACCENT, 0.28F));
        rm_pen_box(pen, (RmBox){box.x, box.y, 4, box.height}, RM_INK_ACCENT);
    }
    RmType type = {TEXT_SIZE, chosen ? RM_INK_ACCENT : RM_INK_PLAIN, RM_ALIGN_LEFT,
                   item->kind == RM_ITEM_BUTTON ? menu->width : 200};
    rm_pen_write(pen, item->label, RM_MENU_LEFT, box.y + BASELINE, type);
    if (item->kind == RM_ITEM_OPTION)
        draw_option(shell, item->value, box, type);
    else if (item->kind == RM_ITEM_BINDING)
        draw_bindings(shell, item->value, box, chosen);
}

static void draw_scroll_bar(RmShell *shell, const RmMenu *menu)
{
    int first = shell->cursors[shell->screen].first_shown;
    RmBox top = rm_menu_row_box(shell, menu, first);
    float height = RM_MENU_ROW * (float)menu->rows_shown;
    float step = height / (float)menu->count;
    rm_pen_box(&shell->pen, (RmBox){top.x - 16, top.y, 3, height},
               rm_ink_faded(RM_INK_PLAIN, 0.2F));
    rm_pen_box(&shell->pen,
               (RmBox){top.x - 16, top.y + step * (float)first, 3, step * (float)menu->rows_shown},
               RM_INK_PLAIN);
}

/* Made smaller if its last baseline would be further than that below its first. */
static RmType fitted(const RmPen *pen, RmLabel label, RmType type, float depth)
{
    RmSpot size = rm_pen_measure(pen, label, type);
    if (size.y > depth)
        type.room = size.x * depth / size.y;
    return type;
}

static void draw_title(RmShell *shell)
{
    RmPen *pen = &shell->pen;
    RmLabel title = RM_LABEL(shell->setup.campaign->title);
    RmType type = fitted(pen, title, (RmType){92, RM_INK_ACCENT, RM_ALIGN_LEFT, PROSE_WIDTH}, 200);
    rm_pen_write(pen, title, RM_MENU_LEFT,
                 rm_menu_y(shell, 320) - rm_pen_measure(pen, title, type).y, type);
    draw_rule(pen, rm_menu_y(shell, 362));
}

static void draw_closing(RmShell *shell)
{
    RmTextId closing = shell->setup.campaign->closing;
    RmLabel label = RM_LABEL(closing ? closing : RM_SAY_THANKS);
    RmType type = {TEXT_SIZE, RM_INK_PLAIN, RM_ALIGN_LEFT, PROSE_WIDTH};
    rm_pen_write(&shell->pen, label, RM_MENU_LEFT, rm_menu_y(shell, 210),
                 fitted(&shell->pen, label, type, 310));
}

static void draw_results(RmShell *shell)
{
    const RmGame *game = shell->game;
    int tenths = rm_game_tenths(game);
    const struct {
        RmPhrase name;
        RmLabel value;
    } lines[] = {
        {RM_SAY_TIME, rm_label_spelt("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10)},
        {RM_SAY_KILLS, rm_label_spelt("%d", game->kills)},
        {RM_SAY_DEATHS, rm_label_spelt("%d", game->deaths)},
        {RM_SAY_AREAS_CLEARED,
         rm_label_spelt("%d / %d", game->areas_cleared, game->areas_to_clear)},
    };
    rm_pen_write(&shell->pen, rm_level_label(shell, shell->level), RM_MENU_LEFT,
                 rm_menu_y(shell, 210), (RmType){32, RM_INK_PLAIN, RM_ALIGN_LEFT, PROSE_WIDTH});
    for (int i = 0; i < RM_LENGTH(lines) - (game->areas_to_clear == 0); i++) {
        float y = rm_menu_y(shell, 280 + RM_MENU_ROW * (float)i);
        rm_pen_write(&shell->pen, RM_LABEL(lines[i].name), RM_MENU_LEFT, y,
                     (RmType){TEXT_SIZE, RM_INK_QUIET, RM_ALIGN_LEFT, 240});
        rm_pen_write(&shell->pen, lines[i].value, RM_MENU_LEFT + 380, y,
                     (RmType){TEXT_SIZE, RM_INK_PLAIN, RM_ALIGN_RIGHT});
    }
}

static void draw_controls_notes(RmShell *shell, const RmMenu *menu)
{
    static const RmPhrase columns[RM_BINDING_COLUMNS] = {RM_SAY_KEY, RM_SAY_SECOND_KEY,
                                                         RM_SAY_GAMEPAD};
    RmBox above = rm_menu_row_box(shell, menu, -1);
    above.y += 6;
    for (int column = 0; column < RM_BINDING_COLUMNS; column++)
        write_in(&shell->pen, RM_LABEL(columns[column]), rm_menu_binding_box(above, column), 17,
                 RM_INK_QUIET);
    bool for_pad = shell->cursors[shell->screen].column == RM_PAD_COLUMN;
    RmPhrase hint = !shell->rebinding ? RM_SAY_REBIND_HINT
                    : for_pad         ? RM_SAY_PRESS_BUTTON
                                      : RM_SAY_PRESS_KEY;
    rm_pen_write(
        &shell->pen, RM_LABEL(hint), RM_MENU_LEFT, rm_menu_y(shell, 692),
        (RmType){19, shell->rebinding ? RM_INK_ACCENT : RM_INK_QUIET, RM_ALIGN_LEFT, menu->width});
}

void rm_menu_draw(RmShell *shell)
{
    RmPen *pen = &shell->pen;
    RmMenu menu;
    rm_menu_build(&menu, shell);
    /* Pictures made for these screens need less shade than the game does. */
    bool on_own_picture = shell->screen == RM_SCREEN_TITLE || shell->screen == RM_SCREEN_CLOSING;
    uint32_t shade = rm_ink_faded(RM_INK_NIGHT, on_own_picture ? 0.5F : 0.84F);
    float solid = RM_MENU_LEFT + menu.width - 60;
    rm_pen_box(pen, (RmBox){0, 0, solid, pen->height}, shade);
    rm_pen_fading_box(pen, (RmBox){solid, 0, 380, pen->height}, shade);

    if (shell->screen == RM_SCREEN_TITLE) {
        draw_title(shell);
    } else {
        rm_pen_write(pen, menu.heading, RM_MENU_LEFT, rm_menu_y(shell, 122),
                     (RmType){52, RM_INK_ACCENT, RM_ALIGN_LEFT, PROSE_WIDTH});
        draw_rule(pen, rm_menu_y(shell, 148));
    }
    if (shell->screen == RM_SCREEN_CLOSING)
        draw_closing(shell);
    else if (shell->screen == RM_SCREEN_RESULTS)
        draw_results(shell);
    else if (shell->screen == RM_SCREEN_CONTROLS)
        draw_controls_notes(shell, &menu);

    int first = shell->cursors[shell->screen].first_shown;
    for (int row = first; row < first + menu.rows_shown && !rm_shell_is_arriving(shell); row++)
        draw_row(shell, &menu, row);
    if (menu.rows_shown < menu.count)
        draw_scroll_bar(shell, &menu);
}
