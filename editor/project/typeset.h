/* Shapes a game's texts with Pango, into the outlines that shared/render/lettering.h reads. */
#pragma once

#include "editor/formats/support.h"
#include "shared/game/campaign.h"

#define RM_USUAL_FONT "Cantarell"

typedef enum {
    RM_TEXT_LINE,
    RM_TEXT_TITLE,
    RM_TEXT_PROSE,
} RmTextRole;

typedef struct RmTypescript RmTypescript;

/* It begins with the engine's own phrases, translated, and its characters. */
RmTypescript *rm_typescript_new(void);
void rm_typescript_free(RmTypescript *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmTypescript, rm_typescript_free)

/* NULL gives 0. In a title or prose, the two characters \n break the line. */
RmTextId rm_typescript_add(RmTypescript *script, const char *text, RmTextRole role);
/* A font or a character that is not installed adds a line to `warnings`. Any thread. */
GBytes *rm_typeset(const RmTypescript *script, const char *font, GPtrArray *warnings);
