/* An open project: its levels and settings under one history, the level in hand, and whether it is
 * all saved. Main thread only.
 *
 * "changed" is emitted after anything that can be read here has changed, and "travelled" after
 * that if it was by undo or redo. */
#pragma once

#include "editor/model/history.h"

#define RM_TYPE_DOCUMENT rm_document_get_type()
G_DECLARE_FINAL_TYPE(RmDocument, rm_document, RM, DOCUMENT, GObject)

/* Nobody else knows of a new document, so any thread may make one. */
RmDocument *rm_document_new(RmProject *project, RmDraft *draft, int level);
/* If the project's level cannot be read, takes up the first that can. */
RmDocument *rm_document_read(RmProject *project, GError **error);
RmDocument *rm_document_open(const char *path, GError **error);

RmProject *rm_document_project(RmDocument *self);
RmDraft *rm_document_draft(RmDocument *self);
gboolean rm_document_is_modified(RmDocument *self);

/* The level in hand, from 0. It always has a grid. */
int rm_document_level(RmDocument *self);
/* Fails if that level's map could not be read. */
gboolean rm_document_set_level(RmDocument *self, int level, GError **error);
RmSheet *rm_document_sheet(RmDocument *self);
const RmGrid *rm_document_grid(RmDocument *self);
const RmLevelSettings *rm_document_level_settings(RmDocument *self);

typedef struct {
    const char *name;
    RmDraft *draft;
    int level; /* in hand afterwards */
    RmRect place;
    gboolean merge; /* with the last step, if that has the same name */
} RmChange;

/* One undo step, or none if it changes nothing. */
void rm_document_change(RmDocument *self, RmChange change);

const RmHistory *rm_document_history(RmDocument *self);
/* Undoes or redoes until so many steps are done. */
void rm_document_travel(RmDocument *self, int position);
void rm_document_undo(RmDocument *self);
void rm_document_redo(RmDocument *self);
/* The cells of the last step that was undone or redone. */
RmRect rm_document_travelled_place(RmDocument *self);

/* Takes in, as a step, what another program has written to game.ini, unless that would drop
 * changes made here. */
gboolean rm_document_refresh_settings(RmDocument *self, GError **error);

/* Saves a snapshot on another thread, as rm_save() does. One at a time. */
void rm_document_save(RmDocument *self, const char *path, gboolean overwrite,
                      GAsyncReadyCallback done, void *data);
/* After RM_ERROR_NEEDS_FORMAT, the level that needs it is in hand. */
gboolean rm_document_save_finish(RmDocument *self, GAsyncResult *result, GError **error);
