/* An open project: its map, its history, and whether it is saved. Main thread only.
 *
 * "changed" is emitted after anything that can be read here has changed. */
#pragma once

#include "editor/model/history.h"
#include "editor/project/project.h"

#define RM_TYPE_DOCUMENT rm_document_get_type()
G_DECLARE_FINAL_TYPE(RmDocument, rm_document, RM, DOCUMENT, GObject)

/* Takes the grid. Nobody else knows of a new document, so any thread may make one. */
RmDocument *rm_document_new(RmProject *project, RmGrid *grid);
RmDocument *rm_document_read(RmProject *project, GError **error);
RmDocument *rm_document_open(const char *path, GError **error);

RmProject *rm_document_project(RmDocument *self);
const RmGrid *rm_document_grid(RmDocument *self);
gboolean rm_document_is_modified(RmDocument *self);

/* An edit changes the draft any number of times, and becomes one undo step, or none if it changed
 * nothing. Views follow the draft at each rm_document_show_draft(). */
void rm_document_begin_edit(RmDocument *self);
RmGrid *rm_document_draft(RmDocument *self);
/* The map without the edit in progress, if there is one. */
const RmGrid *rm_document_settled_grid(RmDocument *self);
void rm_document_reset_draft(RmDocument *self);
void rm_document_show_draft(RmDocument *self);
void rm_document_end_edit(RmDocument *self, const char *name);

/* The name of the step that can be undone or redone now; NULL if there is none. */
const char *rm_document_next_step(RmDocument *self, RmDirection direction);
void rm_document_step(RmDocument *self, RmDirection direction);

/* Saves a snapshot on another thread, to a path as rm_project_save_as() takes it. One at a time.
 * Unless told to overwrite, it fails with RM_ERROR_CHANGED_ON_DISK if another program has changed
 * the document's own map. */
void rm_document_save(RmDocument *self, const char *path, gboolean overwrite,
                      GAsyncReadyCallback done, void *data);
gboolean rm_document_save_finish(RmDocument *self, GAsyncResult *result, GError **error);
