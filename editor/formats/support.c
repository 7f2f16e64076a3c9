#include "editor/formats/support.h"

#include <locale.h>

G_DEFINE_QUARK(raymason, rm_error)

gboolean rm_fail(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(RM_ERROR, RM_ERROR_FAILED, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean rm_fail_from_engine(GError **error, const RmError *cause)
{
    rm_fail(error, "%s", _(cause->cause));
    return *cause->subject ? rm_blame(error, cause->subject) : FALSE;
}

gboolean rm_fail_from_errno(GError **error, const char *path, int code)
{
    rm_fail(error, "%s", g_strerror(code));
    return rm_blame(error, path);
}

gboolean rm_blame(GError **error, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}

void rm_warn_of(GPtrArray *warnings, GError **problems, int count)
{
    for (int i = 0; i < count; i++) {
        if (problems[i])
            g_ptr_array_add(warnings, g_strdup(problems[i]->message));
        g_clear_error(&problems[i]);
    }
}

GBytes *rm_bytes_take(RmBytes bytes)
{
    return g_bytes_new_with_free_func(bytes.data, bytes.size, free, bytes.data);
}

guint rm_signal_new(void *klass, const char *name)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 0);
}

void rm_setup_translations(void)
{
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
