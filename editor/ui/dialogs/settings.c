/* The game's title and texts, and every figure of its rules. Each change is an undo step. */
#include "editor/ui/dialogs/dialogs.h"

#include "editor/model/levels.h"
#include "editor/project/values.h"
#include "editor/ui/notice.h"
#include "editor/ui/widgets.h"

#include <math.h>

typedef struct {
    RmWindow *window;
    const RmFigureGroup *group;
    const RmFigure *figure;
    GtkWidget *control, *reset;
    gboolean updating;
} Field;

/* A message about game.ini, in this window's words. */
static char *in_titles(const char *message)
{
    const char *after_section = strstr(message, "], ");
    GString *text = g_string_new(after_section ? after_section + strlen("], ") : message);
    for (const RmFigureGroup *group = rm_figure_groups; group->name; group++)
        for (const RmFigure *figure = group->figures; figure->key; figure++)
            if (strchr(figure->key, '_'))
                g_string_replace(text, figure->key, _(figure->title), 0);
    return g_string_free(text, FALSE);
}

static void set(RmWindow *window, GtkWidget *part, const char *title, const char *section,
                const char *key, const char *value)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *step = g_strdup_printf(_("Setting: %s"), title);
    if (rm_document_set(rm_window_desk(window).document, step, section, key, value, &error))
        return;
    g_autofree char *cause = in_titles(error->message);
    g_autofree char *text = g_strdup_printf(_("Not changed: %s"), cause);
    GtkWidget *dialog = gtk_widget_get_ancestor(part, ADW_TYPE_PREFERENCES_WINDOW);
    if (dialog)
        rm_notice_show(g_object_get_data(G_OBJECT(dialog), "notice"), text);
}

static char *text_in(const RmRules *rules, const Field *field)
{
    RmRules copy = *rules;
    return rm_format_figure(field->figure, rm_figure_in(&copy, field->group, field->figure));
}

static void show_figure(Field *field)
{
    g_autofree char *text =
        text_in(&rm_document_draft(rm_window_view(field->window).document)->settings->rules, field);
    g_autofree char *usual = text_in(&rm_default_rules, field);
    field->updating = TRUE;
    if (GTK_IS_SPIN_BUTTON(field->control))
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(field->control), g_ascii_strtod(text, NULL));
    else if (GTK_IS_SWITCH(field->control))
        gtk_switch_set_active(GTK_SWITCH(field->control), g_str_equal(text, "yes"));
    else
        gtk_editable_set_text(GTK_EDITABLE(field->control), text);
    gtk_widget_set_sensitive(field->reset, !g_str_equal(text, usual));
    field->updating = FALSE;
}

/* A figure at its usual value is left out of game.ini. */
static void set_figure(Field *field, const char *text)
{
    g_autofree char *usual = text_in(&rm_default_rules, field);
    g_autofree char *title =
        g_strdup_printf("%s, %s", _(field->figure->title), _(field->group->title));
    set(field->window, field->control, title, field->group->name, field->figure->key,
        g_strcmp0(text, usual) == 0 ? NULL : text);
    show_figure(field);
}

static void on_figure(Field *field)
{
    if (field->updating)
        return;
    g_autofree char *text = NULL;
    if (field->figure->type == RM_FIGURE_FRAMES) {
        text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(field->control)));
    } else {
        double number = GTK_IS_SWITCH(field->control)
                            ? gtk_switch_get_active(GTK_SWITCH(field->control))
                            : gtk_spin_button_get_value(GTK_SPIN_BUTTON(field->control));
        int32_t value =
            (int32_t)lround(number * (field->figure->type == RM_FIGURE_FIXED ? RM_FIXED_ONE : 1));
        text = rm_format_figure(field->figure, &value);
    }
    g_autofree char *current =
        text_in(&rm_document_draft(rm_window_view(field->window).document)->settings->rules, field);
    if (!g_str_equal(text, current))
        set_figure(field, text);
}

static void on_reset(Field *field)
{
    set_figure(field, NULL);
}

static GtkWidget *control_new(Field *field)
{
    const RmFigure *figure = field->figure;
    if (figure->type == RM_FIGURE_SWITCH) {
        GtkWidget *control = gtk_switch_new();
        g_signal_connect_swapped(control, "notify::active", G_CALLBACK(on_figure), field);
        return control;
    }
    if (figure->type == RM_FIGURE_FRAMES) {
        GtkWidget *control = g_object_new(GTK_TYPE_ENTRY, "width-chars", 26, NULL);
        GtkEventController *focus = gtk_event_controller_focus_new();
        g_signal_connect_swapped(control, "activate", G_CALLBACK(on_figure), field);
        g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_figure), field);
        gtk_widget_add_controller(control, focus);
        return control;
    }
    gboolean whole = figure->type == RM_FIGURE_WHOLE;
    double unit = whole ? 1 : RM_FIXED_ONE, most = round(figure->most / unit * 100) / 100;
    GtkWidget *control = rm_number_field_new(round(figure->least / unit * 100) / 100, most,
                                             whole || most > 200 ? 1
                                             : most > 1          ? 0.1
                                                                 : 0.05);
    g_object_set(control, "digits", whole ? 0 : 2, "width-chars", 6, NULL);
    g_signal_connect_swapped(control, "value-changed", G_CALLBACK(on_figure), field);
    return control;
}

static GtkWidget *figure_row_new(RmWindow *window, const RmFigureGroup *group,
                                 const RmFigure *figure)
{
    Field *field = g_new(Field, 1);
    *field = (Field){window, group, figure};
    g_autofree char *usual = text_in(&rm_default_rules, field);
    g_autofree char *reset = g_strdup_printf(_("Reset to %s"), usual);
    field->control = rm_named(control_new(field), _(figure->title), NULL);
    field->reset =
        rm_on_click(rm_icon_button_new(GTK_TYPE_BUTTON, "edit-undo-symbolic", reset, NULL),
                    G_CALLBACK(on_reset), field);
    gtk_widget_set_valign(field->control, GTK_ALIGN_CENTER);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                     _(figure->title), "subtitle", _(figure->help), NULL);
    g_object_set_data_full(G_OBJECT(row), "field", field, g_free);
    adw_action_row_add_suffix(row, field->control);
    adw_action_row_add_suffix(row, field->reset);
    show_figure(field);
    return GTK_WIDGET(row);
}

static void on_text(GtkWidget *row, RmWindow *window)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(row))));
    set(window, row, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)), "game",
        g_object_get_data(G_OBJECT(row), "key"), *text ? text : NULL);
}

static GtkWidget *text_row_new(RmWindow *window, const char *title, const char *key,
                               const char *text)
{
    GtkWidget *row =
        g_object_new(ADW_TYPE_ENTRY_ROW, "title", title, "text", text ? text : "", NULL);
    g_object_set_data(G_OBJECT(row), "key", (void *)key);
    g_signal_connect(row, "changed", G_CALLBACK(on_text), window);
    return row;
}

static void on_music(GtkWidget *row, GParamSpec *unused, RmWindow *window)
{
    int music = (int)adw_combo_row_get_selected(ADW_COMBO_ROW(row));
    g_autofree char *section =
        rm_level_section(rm_document_level_settings(rm_window_view(window).document), RM_NO_AREA);
    g_autofree char *value = music == RM_MUSIC_IN_TURN ? NULL : g_strdup_printf("%d", music);
    set(window, row, _("Music"), section, "music", value);
}

static AdwPreferencesPage *add_page(AdwPreferencesWindow *dialog, const char *title,
                                    const char *icon)
{
    AdwPreferencesPage *page =
        g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", title, "icon-name", icon, NULL);
    adw_preferences_window_add(dialog, page);
    return page;
}

static AdwPreferencesGroup *add_group(AdwPreferencesPage *page, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(page, group);
    return group;
}

static void add_game_page(AdwPreferencesWindow *dialog, RmWindow *window)
{
    RmDocument *document = rm_window_desk(window).document;
    const RmSettings *settings = rm_document_draft(document)->settings;
    AdwPreferencesPage *page = add_page(dialog, _("Game"), "input-gaming-symbolic");
    AdwPreferencesGroup *group = add_group(page, _("The Whole Game"));
    adw_preferences_group_set_description(group,
                                          _("Without a title, the game takes its folder’s name."));
    GtkWidget *title = text_row_new(window, _("Title"), "title", settings->title);
    adw_preferences_group_add(group, title);
    adw_preferences_group_add(
        group, text_row_new(window, _("Closing text"), "closing", settings->closing));
    adw_preferences_group_add(group,
                              text_row_new(window, _("Font family"), "font", settings->font));
    g_autoptr(GtkStringList) pieces = gtk_string_list_new(
        (const char *[]){_("None"), _("Piece 1"), _("Piece 2"), _("Piece 3"), _("In turn"), NULL});
    GtkWidget *music =
        g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Music"), "subtitle",
                     _("In turn, the next piece begins whenever an area is cleared"), "model",
                     pieces, "selected", rm_document_level_settings(document)->music, NULL);
    g_signal_connect(music, "notify::selected", G_CALLBACK(on_music), window);
    adw_preferences_group_add(add_group(page, _("This Level")), music);
    gtk_widget_grab_focus(title);
}

/* A number that is still being typed counts too. */
static gboolean on_close(GtkWindow *dialog)
{
    gtk_window_set_focus(dialog, NULL);
    return GDK_EVENT_PROPAGATE;
}

static void add_notice(AdwWindow *dialog)
{
    g_autoptr(GtkWidget) content = g_object_ref(adw_window_get_content(dialog));
    GtkWidget *overlay = gtk_overlay_new();
    adw_window_set_content(dialog, overlay);
    gtk_overlay_set_child(GTK_OVERLAY(overlay), content);
    g_object_set_data(G_OBJECT(dialog), "notice", rm_notice_add_to(GTK_OVERLAY(overlay)));
}

void rm_show_game_settings(RmWindow *window)
{
    static const struct {
        const char *first_group, *title, *icon;
    } pages[] = {
        {"player", N_("Player"), "rm-start-symbolic"},
        {"weapon launcher", N_("Weapons"), "find-location-symbolic"},
        {"bot far", N_("Bots"), "rm-bot-far-symbolic"},
        {"world", N_("World"), "rm-lamp-symbolic"},
    };
    AdwPreferencesWindow *dialog =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "transient-for", window, "modal", TRUE, "title",
                     _("Game Settings"), "default-width", 780, "default-height", 620, NULL);
    add_notice(ADW_WINDOW(dialog));
    add_game_page(dialog, window);
    AdwPreferencesPage *page = NULL;
    int next = 0;
    for (const RmFigureGroup *group = rm_figure_groups; group->name; group++) {
        if (next < RM_LENGTH(pages) && g_str_equal(group->name, pages[next].first_group)) {
            page = add_page(dialog, _(pages[next].title), pages[next].icon);
            next++;
        }
        AdwPreferencesGroup *rows = add_group(page, _(group->title));
        for (const RmFigure *figure = group->figures; figure->key; figure++)
            adw_preferences_group_add(rows, figure_row_new(window, group, figure));
    }
    g_signal_connect(dialog, "close-request", G_CALLBACK(on_close), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}
