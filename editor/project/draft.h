/* A project's settings and maps as they stand in memory. Neither a draft nor a sheet changes once
 * made, so any thread may read them, and an undo step is just the draft from before. */
#pragma once

#include "editor/project/project.h"

/* One map. */
typedef struct {
    char *name;       /* of its file, within the project */
    RmGrid *grid;     /* NULL if it was not read */
    char *problem;    /* why, if it could not be */
    GBytes *compiled; /* kept for the next build, by rm_sheet_compile() */
} RmSheet;

/* Takes the grid. */
RmSheet *rm_sheet_new(const char *name, RmGrid *grid);
RmSheet *rm_sheet_ref(RmSheet *sheet);
void rm_sheet_unref(RmSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmSheet, rm_sheet_unref)
gboolean rm_sheet_equal(const RmSheet *a, const RmSheet *b);
/* As a built game holds it. */
GBytes *rm_sheet_compile(RmSheet *sheet);

typedef struct {
    RmSettings *settings;
    int count;
    RmSheet *sheets[]; /* one for each level; levels that list one file share a sheet */
} RmDraft;

typedef enum {
    RM_LEVEL_IN_HAND,
    RM_ALL_LEVELS,
} RmDraftScope;

/* Fails if the map of the project's level cannot be read. */
RmDraft *rm_draft_read(const RmProject *project, RmDraftScope scope, GError **error);
/* Never fails: each sheet that has no grid says why. */
RmDraft *rm_draft_read_any(const RmProject *project);
RmDraft *rm_draft_new(RmSettings *settings, RmSheet *const *sheets);
/* With another sheet in place of a level's. */
RmDraft *rm_draft_with(const RmDraft *draft, RmSettings *settings, int level, RmSheet *sheet);
/* For settings that list other maps. Those come from the draft, else from `spare`, which may be
 * NULL, else from the disk. */
RmDraft *rm_draft_relisted(const RmDraft *draft, const RmProject *project, RmSettings *settings,
                           const RmDraft *spare);
RmDraft *rm_draft_ref(RmDraft *draft);
void rm_draft_unref(RmDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmDraft, rm_draft_unref)

/* The first level whose map has that name; -1 if none has. */
int rm_draft_find(const RmDraft *draft, const char *name);
gboolean rm_draft_equal(const RmDraft *a, const RmDraft *b);
/* The memory that `draft` holds and `other` does not share. */
size_t rm_draft_bytes_apart(const RmDraft *draft, const RmDraft *other);
