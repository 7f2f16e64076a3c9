/* Saving a draft: where it is, as a new project folder, or one map alone. */
#pragma once

#include "editor/project/draft.h"

typedef struct {
    RmProject *project; /* afterwards, where the work now is */
    RmDraft *draft;
    RmDraft *on_disk;    /* as it was last read or saved */
    int level;           /* in hand; after RM_ERROR_NEEDS_FORMAT, the one that needs it */
    char *path;          /* NULL to save where it is */
    GPtrArray *unlisted; /* RmSheet: files that levels once had, as last seen, the newest last */
    gboolean overwrite;
    gboolean reload_undone; /* game.ini holds another program's work, which the draft has not */
    /* Afterwards, what the project's files hold: the draft, perhaps with maps renamed. NULL if only
     * a copy of one map was written. */
    RmDraft *written;
} RmSave;

RmSave *rm_save_new(RmProject *project, RmDraft *draft, RmDraft *on_disk, int level,
                    const char *path);
void rm_save_free(RmSave *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmSave, rm_save_free)

/* A path with an image's extension gets the map in hand, and any other becomes a folder. Only what
 * has changed is written. Unless told to overwrite, it fails with RM_ERROR_CHANGED_ON_DISK if
 * another program has changed any of those files, and names them all. Any thread. */
gboolean rm_save(RmSave *save, GError **error);
/* A new folder, or an empty one, gets a copy of the project. It appears whole or not at all. */
gboolean rm_save_as_folder(RmSave *save, GError **error);
/* Whether the draft holds more than a lone map's file can. */
gboolean rm_save_needs_folder(const RmSave *save);
/* The draft with a level's map under another name. */
RmDraft *rm_draft_with_map_renamed(const RmDraft *draft, int level, const char *name,
                                   GError **error);
