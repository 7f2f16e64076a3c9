/* What joins the engine to GLib: errors, translation and automatic clean-up. */
#pragma once

#include <glib/gi18n.h>

#include "shared/base/bytes.h"
#include "shared/base/error.h"
#include "shared/level/level.h"

#include <gio/gio.h>

#define RM_ERROR rm_error_quark()
GQuark rm_error_quark(void);

typedef enum {
    RM_ERROR_FAILED,
    RM_ERROR_NEEDS_FORMAT, /* the map can be saved, but under a name with another ending */
    RM_ERROR_NEEDS_FOLDER,
    RM_ERROR_CHANGED_ON_DISK,
} RmErrorCode;

/* These all return FALSE, so that a caller can fail in one statement. */
gboolean rm_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
gboolean rm_fail_from_engine(GError **error, const RmError *cause);
gboolean rm_fail_from_errno(GError **error, const char *path, int code);
/* Puts the file's name before the error's message. */
gboolean rm_blame(GError **error, const char *path);

/* Moves the messages of those errors that are set into a list of lines. */
void rm_warn_of(GPtrArray *warnings, GError **problems, int count);

GBytes *rm_bytes_take(RmBytes bytes);
/* A signal of the class, with no arguments. */
guint rm_signal_new(void *klass, const char *name);

void rm_setup_translations(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmGrid, rm_grid_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmLevel, rm_level_free)
