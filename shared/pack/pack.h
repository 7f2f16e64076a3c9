/* Reads a folder in the layout of a built game:
 *
 *   images.jar        pic256/NAME.jpg, looked for here first
 *   pic256/NAME.jpg
 *   masks.jar         pic256/NAME.zip, each with one entry: a byte of alpha for each pixel
 *   levels/N.level    compiled levels, from 1
 *
 * A pack belongs to one thread. */
#pragma once

#include "shared/base/bytes.h"
#include "shared/base/error.h"
#include "shared/base/workers.h"
#include "shared/level/level.h"
#include "shared/render/art.h"

#define RM_PACK_IMAGES "images.jar"
#define RM_PACK_MASKS "masks.jar"
#define RM_PACK_PICTURES "pic256"
#define RM_PACK_LEVELS "levels"
#define RM_PACK_LEVEL_NAME "%d.level"

typedef struct RmPack RmPack;

/* A slot's files as they are stored. */
typedef struct {
    RmBytes jpeg;
    RmBytes mask_zip; /* empty unless the slot is a sprite */
} RmPackedPicture;

/* Either jar may be absent. The folder's name must outlive the pack. */
RmPack *rm_pack_open(const char *folder, RmError *error);
void rm_pack_close(RmPack *pack);

/* An empty slot is no error: it gives an empty jpeg. Clear the picture in any case. */
bool rm_pack_read_picture(RmPack *pack, RmSlot slot, RmPackedPicture *picture, RmError *error);
void rm_packed_picture_clear(RmPackedPicture *picture);
/* Needs no pack, and so runs on any thread. */
RmTexture *rm_packed_picture_decode(const RmPackedPicture *picture, RmSlot slot, RmError *error);

/* All that is needed to play a level. */
typedef struct {
    RmLevel *level;
    RmArt *art;
} RmContent;

bool rm_content_load(RmContent *content, const char *folder, int level, RmWorkers *workers,
                     RmError *error);
void rm_content_clear(RmContent *content);
