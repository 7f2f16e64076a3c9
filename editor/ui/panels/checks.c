#include "editor/ui/panels/panels.h"

#include "editor/tools/fixes.h"
#include "editor/ui/widgets.h"

enum {
    SHOWN_OF_A_KIND = 6
};

typedef struct {
    RmWindow *window;
    GtkStackPage *page;
    GtkWidget *list, *verdict;
} Panel;

static const char *const icons[RM_SEVERITY_COUNT] = {
    "dialog-error-symbolic", "dialog-warning-symbolic", "dialog-information-symbolic"};
static const char *const styles[RM_SEVERITY_COUNT] = {"error", "warning", "dim-label"};

/* NULL while the list is out of date. */
static const RmFinding *finding_of(Panel *self, GtkWidget *part)
{
    const RmAnalysis *analysis = rm_checker_current(rm_window_checker(self->window));
    GObject *row = G_OBJECT(gtk_widget_get_ancestor(part, GTK_TYPE_LIST_BOX_ROW));
    const RmFinding *shown = g_object_get_data(row, "finding");
    for (int i = 0; analysis && i < analysis->findings.count; i++)
        if (memcmp(&analysis->findings.items[i], shown, sizeof *shown) == 0)
            return shown;
    return NULL;
}

static void mark_leaks(RmDesk desk, RmJob *job)
{
    rm_mark_leaks(desk);
}

static void show_marked(void *window, RmJob *job)
{
    const RmRegion *marked = rm_toolbox_marked(rm_window_view(window).toolbox);
    if (marked)
        rm_canvas_reveal(rm_window_canvas(window), marked->bounds, TRUE);
}

static void on_activated(Panel *self, GtkWidget *row)
{
    const RmFinding *finding = finding_of(self, row);
    const RmAnalysis *analysis = rm_checker_current(rm_window_checker(self->window));
    if (finding && finding->check == RM_CHECK_OPEN_BORDER)
        rm_window_work(self->window, (RmJob){mark_leaks, .then = show_marked, self->window});
    else if (finding && (finding->cell.x >= 0 || finding->area != RM_NO_AREA))
        rm_canvas_reveal(rm_window_canvas(self->window),
                         finding->cell.x >= 0 ? rm_rect_of_cell(finding->cell)
                                              : analysis->census.bounds[finding->area],
                         TRUE);
}

static void fix_one(RmDesk desk, RmJob *job)
{
    rm_fix(desk, job->data);
}

static void fix_all(RmDesk desk, RmJob *job)
{
    rm_fix_all(desk, ((const RmFinding *)job->data)->check);
}

static void show_fix(void *window, RmJob *job)
{
    const RmHistory *history = rm_document_history(rm_window_view(window).document);
    if (rm_history_position(history) > job->numbers[0])
        rm_canvas_reveal(rm_window_canvas(window), rm_history_step(history, job->numbers[0])->place,
                         FALSE);
}

static void fix(Panel *self, GtkWidget *button, gboolean all)
{
    int steps = rm_history_position(rm_document_history(rm_window_desk(self->window).document));
    const RmFinding *finding = finding_of(self, button);
    if (finding)
        rm_window_work(self->window, (RmJob){all ? fix_all : fix_one,
                                             {steps},
                                             g_memdup2(finding, sizeof *finding),
                                             g_free,
                                             show_fix,
                                             self->window});
}

static void on_fix(Panel *self, GtkWidget *button)
{
    fix(self, button, FALSE);
}

static void on_fix_all(Panel *self, GtkWidget *button)
{
    fix(self, button, TRUE);
}

static GtkWidget *small_button_new(Panel *self, const char *label, const char *tooltip,
                                   GCallback clicked)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, "halign",
                     GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(button, "small");
    return rm_on_click(button, clicked, self);
}

static void add_row(Panel *self, const RmFinding *finding, const char *name, GtkWidget *content)
{
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);
    g_object_set_data_full(G_OBJECT(row), "finding", g_memdup2(finding, sizeof *finding), g_free);
    gtk_list_box_append(GTK_LIST_BOX(self->list), rm_named(row, name, NULL));
}

static void add_heading(Panel *self, const RmFinding *first, int total)
{
    const RmCheckInfo *info = &rm_checks[first->check];
    g_autofree char *title =
        total > 1 ? g_strdup_printf("%s (%d)", _(info->title), total) : g_strdup(_(info->title));
    GtkWidget *icon = gtk_image_new_from_icon_name(icons[info->severity]);
    gtk_widget_add_css_class(icon, styles[info->severity]);
    GtkWidget *content = RM_ROW(6, icon, rm_wrapping_label_new(title, "heading"));
    gtk_widget_set_margin_top(content, 6);
    if (total > 1 && rm_fix_name(first->check)) {
        GtkWidget *button =
            small_button_new(self, _("Fix All"), rm_fix_name(first->check), G_CALLBACK(on_fix_all));
        gtk_widget_set_hexpand(button, FALSE);
        gtk_box_append(GTK_BOX(content), button);
    }
    add_row(self, first, title, content);
}

static void add_finding(Panel *self, const RmFinding *finding, const char *message)
{
    GtkWidget *content = RM_COLUMN(2, rm_wrapping_label_new(message, NULL));
    g_autofree char *place =
        finding->cell.x >= 0 ? g_strdup_printf("%d, %d", finding->cell.x, finding->cell.y) : NULL;
    if (rm_fix_name(finding->check))
        gtk_box_append(GTK_BOX(content), RM_ROW(6, rm_label_new(place, "dim-label"),
                                                small_button_new(self, rm_fix_name(finding->check),
                                                                 NULL, G_CALLBACK(on_fix))));
    gtk_widget_set_margin_start(content, 22);
    add_row(self, finding, message, content);
}

/* With `signature`, only says what it would list. */
static void list_findings(Panel *self, const RmFindings *findings, GString *signature)
{
    const RmLevelSettings *level =
        rm_document_level_settings(rm_window_view(self->window).document);
    for (int i = 0, of_kind = 0; i < findings->count; i++) {
        const RmFinding *finding = &findings->items[i];
        of_kind = i > 0 && finding[-1].check == finding->check ? of_kind + 1 : 0;
        if (of_kind >= SHOWN_OF_A_KIND)
            continue;
        g_autofree char *message = rm_finding_message(finding, level);
        int total = findings->totals[finding->check];
        if (signature) {
            g_string_append_printf(signature, "%d %d %d %u %s\n", total, finding->cell.x,
                                   finding->cell.y, finding->colour, message);
            continue;
        }
        if (of_kind == 0)
            add_heading(self, finding, total);
        add_finding(self, finding, message);
    }
}

static void update(Panel *self)
{
    const RmAnalysis *analysis = rm_checker_current(rm_window_checker(self->window));
    /* What is listed is not shown as true while it may not be. */
    (analysis ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(self->list, "stale");
    if (!analysis)
        return;
    int errors = rm_findings_of_severity(&analysis->findings, RM_SEVERITY_ERROR);
    int problems = errors + rm_findings_of_severity(&analysis->findings, RM_SEVERITY_WARNING);
    g_autofree char *title = problems > 99 ? g_strdup(_("Checks (99+)"))
                             : problems    ? g_strdup_printf(_("Checks (%d)"), problems)
                                           : g_strdup(_("Checks"));
    if (!g_str_equal(title, gtk_stack_page_get_title(self->page)))
        gtk_stack_page_set_title(self->page, title);
    gtk_stack_page_set_needs_attention(self->page, errors > 0);
    gtk_widget_set_visible(self->verdict, problems == 0);
    if (!gtk_widget_get_child_visible(gtk_stack_page_get_child(self->page)))
        return;
    g_autoptr(GString) signature = g_string_new(NULL);
    list_findings(self, &analysis->findings, signature);
    if (!rm_signature_changed(self->list, signature->str))
        return;
    gboolean had_focus = gtk_widget_get_focus_child(self->list) != NULL;
    rm_list_box_empty(GTK_LIST_BOX(self->list));
    list_findings(self, &analysis->findings, NULL);
    if (had_focus && !gtk_widget_child_focus(self->list, GTK_DIR_TAB_FORWARD))
        gtk_widget_grab_focus(GTK_WIDGET(rm_window_canvas(self->window)));
}

void rm_checks_panel_add(GtkStack *pages, RmWindow *window)
{
    Panel *self = g_new(Panel, 1);
    GtkWidget *tick = gtk_image_new_from_icon_name("emblem-ok-symbolic");
    gtk_widget_add_css_class(tick, "success");
    *self = (Panel){
        window, .list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL),
        .verdict = RM_ROW(6, tick, rm_wrapping_label_new(_("No errors or warnings"), "heading"))};
    gtk_widget_add_css_class(self->verdict, "verdict");
    gtk_widget_add_css_class(rm_named(self->list, _("Findings"), NULL), "navigation-sidebar");
    gtk_widget_add_css_class(self->list, "findings");
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    g_signal_connect_swapped(window, "refresh", G_CALLBACK(update), self);
    g_object_set_data_full(G_OBJECT(window), "checks-panel", self, g_free);
    self->page = gtk_stack_add_titled(
        pages, RM_COLUMN(0, self->verdict, rm_scroller_new(self->list)), "checks", _("Checks"));
}
