/* What lies over the view while the game runs. */
#include "shared/shell/parts.h"

#include <math.h>

#define MARGIN 22.0F
#define WEAPON_SIZE (0.6F * RM_PEN_HEIGHT)
#define CROSSHAIR_SIZE 40.0F

enum {
    HINT_TICKS = 9 * RM_TICKS_PER_SECOND,
    FADE_TICKS = RM_TICKS_PER_SECOND / 3,
    HURT_TICKS = RM_TICKS_PER_SECOND / 2,
};

/* The ticks after a shot at which the launcher's firing frames end. */
static const int firing_ends[RM_WEAPON_FRAMES - 1] = {5, 13, 21};

static void draw_weapon(RmShell *shell)
{
    RmPen *pen = &shell->pen;
    const RmGame *game = shell->game;
    int weapon = game->rules.player.weapon;
    int frame = 1;
    while (frame < RM_WEAPON_FRAMES &&
           game->ticks - game->fired_at[weapon] >= firing_ends[frame - 1])
        frame++;
    frame %= RM_WEAPON_FRAMES;

    /* It only ever sinks, so no gap opens below it. */
    float sunk = 2 + shell->sway * 5 * (1 + sinf(2 * shell->stride));
    if (game->player.health == 0)
        sunk += 14 * (float)(game->ticks - game->player.hit_at);
    RmBox box = {pen->width / 2 - WEAPON_SIZE / 10 + shell->sway * 9 * sinf(shell->stride),
                 pen->height - WEAPON_SIZE + sunk, WEAPON_SIZE, WEAPON_SIZE};
    uint32_t light = frame == 1 ? 255 : (uint32_t)rm_renderer_light_at_camera(shell->renderer);
    /* Unseen frames are scaled now too, so that the first shot does not stutter. */
    for (int i = 0; i < RM_WEAPON_FRAMES; i++)
        rm_pen_picture(pen, game->rules.weapons[weapon].held_art + i, box,
                       i == frame ? 0xFF000000 | light * 0x010101 : 0);
}

static void draw_crosshair(RmPen *pen)
{
    const RmBitmap *art = pen->art->bitmaps[RM_SLOT_CROSSHAIR];
    if (!art)
        return;
    float height = CROSSHAIR_SIZE * fminf((float)art->height / (float)art->width, 1);
    rm_pen_picture(pen, RM_SLOT_CROSSHAIR,
                   (RmBox){(pen->width - CROSSHAIR_SIZE) / 2, (pen->height - height) / 2,
                           CROSSHAIR_SIZE, height},
                   0xFFFFFFFF);
}

/* A caption over a value, on a dark plate whose `align` edge is at x. Returns its width. */
static float draw_plate(RmPen *pen, float x, float y, float align, RmLabel caption, RmLabel value,
                        uint32_t ink)
{
    RmType small = {15, RM_INK_QUIET, align, 380};
    RmType large = {25, ink, align, 380};
    float width =
        fmaxf(rm_pen_measure(pen, caption, small).x, rm_pen_measure(pen, value, large).x) + 32;
    rm_pen_box(pen, (RmBox){x - width * align, y, width, 62}, RM_INK_PLATE);
    rm_pen_box(pen, (RmBox){x - width * align, y + 62, width, 2}, ink);
    float text_x = x + 16 * (1 - 2 * align);
    rm_pen_write(pen, caption, text_x, y + 21, small);
    rm_pen_write(pen, value, text_x, y + 49, large);
    return width;
}

static void draw_status(RmShell *shell)
{
    RmPen *pen = &shell->pen;
    const RmGame *game = shell->game;
    RmCell under = rm_level_cell_under(game->level, game->player.pose.at);
    uint8_t area = under.code == RM_CODE_ANNOUNCEMENT ? under.number : under.area;
    if (area != RM_NO_AREA)
        draw_plate(pen, MARGIN, MARGIN, RM_ALIGN_LEFT, rm_level_label(shell, shell->level),
                   rm_area_label(shell, area),
                   game->level->areas[area].cleared ? RM_INK_GOOD : RM_INK_ACCENT);
    float right = pen->width - MARGIN;
    if (game->crowd.count > 0)
        right -= 8 + draw_plate(pen, right, MARGIN, RM_ALIGN_RIGHT, RM_LABEL(RM_SAY_BOTS_LEFT),
                                rm_label_spelt("%d", game->bots_left),
                                game->bots_left ? RM_INK_ACCENT : RM_INK_GOOD);
    if (area != RM_NO_AREA && game->areas[area].bots_left > 0)
        draw_plate(pen, right, MARGIN, RM_ALIGN_RIGHT, RM_LABEL(RM_SAY_BOTS_HERE),
                   rm_label_spelt("%d", game->areas[area].bots_left), RM_INK_DANGER);
    if (game->rules.player.health > 1)
        draw_plate(pen, MARGIN, pen->height - MARGIN - 64, RM_ALIGN_LEFT, RM_LABEL(RM_SAY_HEALTH),
                   rm_label_spelt("%d", game->player.health), RM_INK_ACCENT);
}

/* From 0 to 1 and back, between two ticks. */
static float fade(int now, int from, int until)
{
    return (float)rm_clamp(rm_min(now - from + 1, until - now), 0, FADE_TICKS) / FADE_TICKS;
}

static void draw_banner(RmPen *pen, RmLabel label, float y, uint32_t ink, float opacity)
{
    RmType type = {42, rm_ink_faded(ink, opacity), RM_ALIGN_MIDDLE, pen->width - 160};
    float width = rm_pen_measure(pen, label, type).x + 72;
    RmBox plate = {(pen->width - width) / 2, y - 48, width, 68};
    rm_pen_box(pen, plate, rm_ink_faded(RM_INK_PLATE, opacity));
    rm_pen_box(pen, (RmBox){plate.x, plate.y - 2, width, 2}, type.ink);
    rm_pen_box(pen, (RmBox){plate.x, plate.y + plate.height, width, 2}, type.ink);
    rm_pen_write(pen, label, pen->width / 2, y, type);
}

static void draw_message(RmShell *shell)
{
    const RmGame *game = shell->game;
    RmMessage message = game->message;
    bool cleared = message.kind == RM_MESSAGE_AREA_CLEARED;
    draw_banner(&shell->pen,
                cleared ? RM_LABEL(RM_SAY_AREA_CLEARED) : rm_area_label(shell, message.area), 170,
                cleared ? RM_INK_GOOD : RM_INK_ACCENT,
                fade(game->ticks, message.since,
                     message.since + rm_ticks_in(game->rules.world.message_time)));
}

static void draw_hurt(RmShell *shell)
{
    const RmGame *game = shell->game;
    int since = game->ticks - game->player.hit_at;
    if (game->player.health > 0) {
        rm_pen_wash(&shell->pen, rm_ink_faded(0x90D01808, 1 - (float)since / HURT_TICKS));
        return;
    }
    float gone = (float)since / (float)rm_max(rm_ticks_in(game->rules.player.respawn_time), 1);
    uint32_t red = (uint32_t)(210 * (1 - gone));
    rm_pen_wash(&shell->pen, rm_ink_faded(0xFF000404 | red << 16, 0.55F + 0.4F * gone));
    draw_banner(&shell->pen, RM_LABEL(RM_SAY_YOU_WERE_HIT), shell->pen.height / 2 + 14,
                RM_INK_DANGER, (float)since / FADE_TICKS);
}

static RmLabel label_of_action(const RmShell *shell, RmAction action)
{
    const RmControl *controls = shell->options.bindings.of[action];
    return rm_control_label(shell, shell->using_pad ? controls[RM_PAD_COLUMN]
                                   : controls[0]    ? controls[0]
                                                    : controls[1]);
}

static RmLabel walking_keys(const RmShell *shell)
{
    if (shell->using_pad)
        return rm_label_spelt("LS");
    return rm_label_spelt("%s %s %s %s", label_of_action(shell, RM_ACTION_FORWARD).characters,
                          label_of_action(shell, RM_ACTION_STEP_LEFT).characters,
                          label_of_action(shell, RM_ACTION_BACKWARD).characters,
                          label_of_action(shell, RM_ACTION_STEP_RIGHT).characters);
}

static void draw_hints(RmShell *shell)
{
    RmPen *pen = &shell->pen;
    const struct {
        RmPhrase deed;
        RmLabel keys;
    } hints[] = {
        {RM_SAY_WALK, walking_keys(shell)},
        {RM_SAY_RUN, label_of_action(shell, RM_ACTION_RUN)},
        {RM_SAY_FIRE, label_of_action(shell, RM_ACTION_FIRE)},
        {RM_SAY_MAP, label_of_action(shell, RM_ACTION_MAP)},
        {RM_SAY_PAUSE, rm_control_label(shell, shell->using_pad ? RM_PAD_START : RM_KEY_ESCAPE)},
        {RM_SAY_END_PLAYTEST, rm_control_label(shell, RM_KEY_F5)},
    };
    int count = RM_LENGTH(hints) - !shell->setup.playtest;
    float opacity = fade(shell->game->ticks, -FADE_TICKS, HINT_TICKS);
    float height = 25 * (float)count + 16;
    float top = pen->height - MARGIN - height - (shell->game->rules.player.health > 1 ? 72 : 0);
    rm_pen_box(pen, (RmBox){MARGIN, top, 268, height}, rm_ink_faded(RM_INK_PLATE, opacity));
    for (int i = 0; i < count; i++) {
        float y = top + 26 + 25 * (float)i;
        rm_pen_write(pen, hints[i].keys, MARGIN + 16, y,
                     (RmType){16, rm_ink_faded(RM_INK_ACCENT, opacity), RM_ALIGN_LEFT, 92});
        rm_pen_write(pen, RM_LABEL(hints[i].deed), MARGIN + 116, y,
                     (RmType){16, rm_ink_faded(RM_INK_PLAIN, opacity), RM_ALIGN_LEFT, 140});
    }
}

void rm_hud_draw(RmShell *shell)
{
    const RmGame *game = shell->game;
    draw_weapon(shell);
    if (shell->showing_map)
        rm_seen_draw(&shell->seen, &shell->pen, game->level, rm_pacer_view(&shell->pacer));
    else if (game->player.health > 0)
        draw_crosshair(&shell->pen);
    draw_hurt(shell);
    draw_status(shell);
    if (rm_game_shows_message(game) && !shell->showing_map && game->player.health > 0)
        draw_message(shell);
    if (shell->level == 0 && game->ticks < HINT_TICKS && shell->setup.host.name_key)
        draw_hints(shell);
}
