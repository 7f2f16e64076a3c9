#include "editor/ui/commands.h"

#include "editor/model/levels.h"
#include "editor/tools/areas.h"
#include "editor/tools/selection.h"
#include "editor/tools/shapes.h"
#include "editor/ui/clipboard.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/file_flow.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/play_flow.h"

/* A command that is one call. `desk` and `area` are there for it. */
#define COMMAND(name, call)                                                                        \
    static void name(RmWindow *window)                                                             \
    {                                                                                              \
        G_GNUC_UNUSED RmDesk desk = rm_window_desk(window);                                        \
        G_GNUC_UNUSED int area = rm_toolbox_area(desk.toolbox);                                    \
        g_autoptr(GError) error = NULL;                                                            \
        call;                                                                                      \
        if (error)                                                                                 \
            rm_window_notify(window, error->message);                                              \
    }

/* The same, for a call that may be long. It has only `desk` and `area`. */
#define JOB(name, call)                                                                            \
    static void name##_work(RmDesk desk, RmJob *job)                                               \
    {                                                                                              \
        G_GNUC_UNUSED int area = rm_toolbox_area(desk.toolbox);                                    \
        call;                                                                                      \
    }                                                                                              \
    COMMAND(name, rm_window_work(window, (RmJob){name##_work}))

static void take_up_a_copy(RmDesk desk)
{
    g_autoptr(RmClip) clip = rm_selection_copy(desk);
    if (clip)
        rm_take_up_clip(desk, clip, FALSE);
}

static void change_size(RmDesk desk, int by)
{
    RmToolOptions options = rm_toolbox_options(desk.toolbox);
    options.size += by;
    rm_toolbox_set_options(desk.toolbox, options);
}

/* Takes the region. */
static void select_region(RmDesk desk, RmRegion *region)
{
    if (!(rm_tools[rm_toolbox_tool(desk.toolbox)].traits & RM_TOOL_SELECTS))
        rm_toolbox_set_tool(desk.toolbox, RM_TOOL_SELECT);
    rm_toolbox_select(desk.toolbox, region);
    rm_region_unref(region);
}

COMMAND(undo, rm_document_undo(desk.document))
COMMAND(redo, rm_document_redo(desk.document))
COMMAND(select_all,
        select_region(desk, rm_region_of_rect(rm_grid_bounds(rm_document_grid(desk.document)))))
JOB(flip_across, rm_selection_transform(desk, RM_FLIP_ACROSS))
JOB(flip_down, rm_selection_transform(desk, RM_FLIP_DOWN))
JOB(turn_right, rm_selection_transform(desk, RM_TURN_RIGHT))
JOB(turn_left, rm_selection_transform(desk, RM_TURN_LEFT))
JOB(turn_about, rm_selection_turn_about(desk))
JOB(duplicate, take_up_a_copy(desk))
JOB(delete_selection, rm_selection_delete(desk, _("Delete")))
COMMAND(larger, change_size(desk, 1))
COMMAND(smaller, change_size(desk, -1))
JOB(crop, rm_crop_map(desk))
COMMAND(new_area, rm_area_begin_new(desk))
JOB(select_area, select_region(desk, rm_shape_area(rm_document_grid(desk.document), area, TRUE)))
JOB(turn_respawn, rm_area_turn_respawn(desk, area))
JOB(delete_area, rm_area_delete(desk, area))
COMMAND(add_level, rm_level_add(desk.document, &error))
COMMAND(duplicate_level, rm_level_duplicate(desk.document, &error))
COMMAND(level_earlier, rm_level_move(desk.document, -1, &error))
COMMAND(level_later, rm_level_move(desk.document, 1, &error))
COMMAND(previous_level, rm_command_go_to_level(window, rm_document_level(desk.document) - 1))
COMMAND(next_level, rm_command_go_to_level(window, rm_document_level(desk.document) + 1))
COMMAND(fit, rm_canvas_fit(rm_window_canvas(window)))
COMMAND(show_areas, rm_window_show_page(window, "areas"))
COMMAND(show_checks, rm_window_show_page(window, "checks"))
COMMAND(show_history, rm_window_show_page(window, "history"))
COMMAND(quit, gtk_window_close(GTK_WINDOW(window)))

static void remove_level(RmWindow *window)
{
    RmDocument *document = rm_window_desk(window).document;
    int level = rm_document_level(document);
    g_autoptr(GError) error = NULL;
    g_autofree char *done =
        g_strdup_printf(_("Removed level %d from the game. Undo brings it back"), level + 1);
    rm_window_notify(window, rm_level_remove(document, level, &error) ? done : error->message);
}

/* These three may come in the middle of a drag. */
static void zoom_in(RmWindow *window)
{
    rm_canvas_zoom(rm_window_canvas(window), 1);
}

static void zoom_out(RmWindow *window)
{
    rm_canvas_zoom(rm_window_canvas(window), -1);
}

static void escape(RmWindow *window)
{
    RmCanvas *canvas = rm_window_canvas(window);
    gboolean was_on_map = gtk_widget_is_focus(GTK_WIDGET(canvas));
    gtk_widget_grab_focus(GTK_WIDGET(canvas));
    if (was_on_map || rm_toolbox_clip(rm_window_view(window).toolbox))
        rm_canvas_escape(canvas);
}

/* The selection, or else the cell under the cursor. */
static void delete_cells(RmWindow *window)
{
    RmDesk desk = rm_window_desk(window);
    RmPoint cell;
    if (rm_toolbox_selection(desk.toolbox) ||
        !rm_canvas_get_hovered_cell(rm_window_canvas(window), &cell)) {
        delete_selection(window);
        return;
    }
    g_autoptr(RmEdit) edit = rm_edit_new(desk);
    g_autoptr(RmRegion) region = rm_region_of_rect(rm_rect_of_cell(cell));
    rm_edit_erase(edit, region);
    rm_edit_commit(edit, _("Erase"));
}

static void find_area(RmDesk desk, RmJob *job)
{
    rm_region_unref(job->data);
    job->data = rm_area_floor(rm_document_grid(desk.document), rm_toolbox_area(desk.toolbox));
}

static void show_area(void *window, RmJob *job)
{
    const RmRegion *floor = job->data;
    if (floor)
        rm_canvas_reveal(rm_window_canvas(window), floor->bounds, TRUE);
    else
        rm_window_notify(window, _("This area has no floor yet"));
}

COMMAND(go_to_area,
        rm_window_work(window, (RmJob){find_area, .free_data = (GDestroyNotify)rm_region_unref,
                                       show_area, window}))

static void rename_area(RmWindow *window)
{
    rm_window_show_page(window, "areas");
    gtk_widget_grab_focus(g_object_get_data(G_OBJECT(window), RM_AREA_NAME_ENTRY));
}

static void about(RmWindow *window)
{
    adw_show_about_window(GTK_WINDOW(window), "application-name", "Raymason", "application-icon",
                          RM_APPLICATION_ID, "version", RM_VERSION, "comments",
                          _("A level editor for first-person games on a grid"), "license-type",
                          GTK_LICENSE_MIT_X11, NULL);
}

static void on_broken_level_answered(RmWindow *window, const char *response, GObject *dialog)
{
    if (g_str_equal(response, "remove"))
        rm_level_remove(rm_window_desk(window).document,
                        GPOINTER_TO_INT(g_object_get_data(dialog, "level")), NULL);
}

void rm_command_go_to_level(RmWindow *window, int level)
{
    RmDocument *document = rm_window_desk(window).document;
    g_autoptr(GError) error = NULL;
    if (level < 0 || level >= rm_document_draft(document)->count ||
        rm_document_set_level(document, level, &error))
        return;
    AdwMessageDialog *dialog =
        rm_window_alert(window, _("Could Not Read the Level"), error->message);
    adw_message_dialog_add_response(dialog, "remove", _("_Remove It from the Game"));
    g_object_set_data(G_OBJECT(dialog), "level", GINT_TO_POINTER(level));
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_broken_level_answered), window);
    gtk_window_present(GTK_WINDOW(dialog));
}

#define GAME N_("Game")
#define EDIT N_("Edit")
#define AREA N_("Area")
#define LEVEL N_("Level")
#define VIEW N_("View")

const RmPlainCommand rm_plain_commands[] = {
    {"play", N_("Play the Level"), GAME, rm_flow_play, {"F5"}},
    {"play-from-title",
     N_("Play from the Title Screen"),
     GAME,
     rm_flow_play_from_title,
     {"<Shift>F5"}},
    {"settings", N_("Game Settings"), GAME, rm_show_game_settings, {"<Control>comma"}},
    {"new-empty", N_("New Empty Game"), GAME, rm_flow_new_empty, {"<Control>n"}},
    {"new-starter",
     N_("New from the Starter Game"),
     GAME,
     rm_flow_new_starter,
     {"<Control><Shift>n"}},
    {"open", N_("Open a Map"), GAME, rm_flow_open_map, {"<Control>o"}},
    {"open-folder", N_("Open a Project Folder"), GAME, rm_flow_open_folder, {"<Control><Shift>o"}},
    {"save", N_("Save"), GAME, rm_flow_save, {"<Control>s"}},
    {"save-as", N_("Save As"), GAME, rm_flow_save_as, {"<Control><Shift>s"}},
    {"quit", N_("Quit"), GAME, quit, {"<Control>q", "<Control>w"}},

    {"undo", N_("Undo"), EDIT, undo, {"<Control>z"}},
    {"redo", N_("Redo"), EDIT, redo, {"<Control><Shift>z", "<Control>y"}},
    {"cut", N_("Cut"), EDIT, rm_clipboard_cut, {"<Control>x"}},
    {"copy", N_("Copy"), EDIT, rm_clipboard_copy, {"<Control>c"}},
    {"paste", N_("Paste"), EDIT, rm_clipboard_paste, {"<Control>v"}},
    {"duplicate", N_("Duplicate"), EDIT, duplicate, {"<Control>d"}},
    {"delete", N_("Delete"), EDIT, delete_cells, {"Delete", "BackSpace"}},
    {"select-all", N_("Select All"), EDIT, select_all, {"<Control>a"}},
    {"escape", N_("Cancel, or Select Nothing"), EDIT, escape, {"Escape"}},
    {"flip-across", N_("Flip Left to Right"), EDIT, flip_across, {"<Shift>h"}},
    {"flip-down", N_("Flip Top to Bottom"), EDIT, flip_down, {"<Shift>u"}},
    {"turn-right", N_("Rotate Right"), EDIT, turn_right, {"z"}},
    {"turn-left", N_("Rotate Left"), EDIT, turn_left, {"<Shift>z"}},
    {"turn-about", N_("Rotate Half a Turn"), EDIT, turn_about},
    {"keep-stamp", N_("Keep the Selection as a Stamp"), EDIT, rm_ask_stamp_name},

    {"new-area", N_("Paint a New Area"), AREA, new_area, {"<Shift>a"}},
    {"rename-area", N_("Rename the Area"), AREA, rename_area, {"F2"}},
    {"go-to-area", N_("Go to the Area"), AREA, go_to_area},
    {"select-area", N_("Select the Area"), AREA, select_area},
    {"turn-respawn", N_("Place or Turn the Respawn"), AREA, turn_respawn},
    {"delete-area", N_("Delete the Area"), AREA, delete_area},

    {"previous-level", N_("Previous Level"), LEVEL, previous_level, {"<Control>Page_Up"}},
    {"next-level", N_("Next Level"), LEVEL, next_level, {"<Control>Page_Down"}},
    {"add-level", N_("Add a Level"), LEVEL, add_level},
    {"duplicate-level", N_("Duplicate the Level"), LEVEL, duplicate_level},
    {"rename-level", N_("Rename the Level"), LEVEL, rm_ask_level_name, {"<Shift>F2"}},
    {"level-earlier", N_("Move the Level Earlier"), LEVEL, level_earlier},
    {"level-later", N_("Move the Level Later"), LEVEL, level_later},
    {"remove-level", N_("Remove the Level"), LEVEL, remove_level},
    {"resize", N_("Resize the Map"), LEVEL, rm_ask_map_size},
    {"crop", N_("Crop the Map"), LEVEL, crop},

    {"zoom-in", N_("Zoom In"), VIEW, zoom_in, {"plus", "equal", "KP_Add", "<Control>plus"}},
    {"zoom-out", N_("Zoom Out"), VIEW, zoom_out, {"minus", "KP_Subtract", "<Control>minus"}},
    {"fit", N_("Fit to Content"), VIEW, fit, {"0", "KP_0", "<Control>0"}},
    {"grid", N_("Grid"), VIEW, NULL, {"<Control>g"}},
    {"roofs", N_("Stripes Under the Sky"), VIEW, NULL},
    {"labels", N_("Area Names and Borders"), VIEW, NULL},
    {"raw-colours", N_("Raw Colours"), VIEW, NULL, {"<Control>r"}},
    {"panel", N_("Side Panel"), VIEW, NULL, {"F9"}},
    {"show-areas", N_("Areas"), VIEW, show_areas, {"<Alt>1"}},
    {"show-checks", N_("Checks"), VIEW, show_checks, {"<Alt>2"}},
    {"show-history", N_("History"), VIEW, show_history, {"<Alt>3"}},
    {"style::light", N_("Light Style"), VIEW},
    {"style::dark", N_("Dark Style"), VIEW},
    {"style::system", N_("The System’s Style"), VIEW},
    {"commands",
     N_("Search the Commands"),
     VIEW,
     rm_show_command_search,
     {"<Control>k", "<Control><Shift>p"}},
    {"shortcuts", N_("Keyboard Shortcuts"), VIEW, rm_show_shortcuts, {"<Control>question", "F1"}},
    {"about", N_("About Raymason"), VIEW, about},

    {"larger", N_("Larger Brush"), N_("Tools"), larger, {"bracketright"}},
    {"smaller", N_("Smaller Brush"), N_("Tools"), smaller, {"bracketleft"}},
    {0},
};
