/* Reads a folder in the layout of a built game:
 *
 *   images.jar        pic256/NAME.jpg, looked for here first
 *   pic256/NAME.jpg
 *   masks.jar         pic256/NAME.zip, each with one entry: a byte of alpha for each pixel
 *   snd/NAME.ogg      mono Vorbis at RM_SOUND_RATE
 *   levels/N.level    compiled levels, from 1
 *   game.dat          the version, the campaign and the lettering
 *
 * A pack belongs to one thread. */
#pragma once

#include "shared/base/bytes.h"
#include "shared/base/error.h"
#include "shared/base/workers.h"
#include "shared/render/art.h"
#include "shared/render/lettering.h"

#define RM_PACK_IMAGES "images.jar"
#define RM_PACK_MASKS "masks.jar"
#define RM_PACK_PICTURES "pic256"
#define RM_PACK_SOUNDS "snd"
#define RM_PACK_GAME "game.dat"
#define RM_PACK_LEVELS "levels"
#define RM_PACK_LEVEL_NAME "%d.level"
/* Raise it whenever game.dat's layout, the figures or the phrases change. */
#define RM_PACK_VERSION 0x524D0002

typedef struct RmPack RmPack;

/* A slot's files as they are stored. */
typedef struct {
    RmBytes jpeg;
    RmBytes mask_zip; /* empty unless the slot has a mask */
} RmPackedPicture;

/* Either jar may be absent. The folder's name must outlive the pack. */
RmPack *rm_pack_open(const char *folder, RmError *error);
void rm_pack_close(RmPack *pack);

/* An empty slot is no error: it gives an empty jpeg. Clear the picture in any case. */
bool rm_pack_read_picture(RmPack *pack, RmSlot slot, RmPackedPicture *picture, RmError *error);
void rm_packed_picture_clear(RmPackedPicture *picture);

/* One of the two, by the slot. */
typedef struct {
    RmTexture *texture;
    RmBitmap *bitmap;
} RmDecodedPicture;

/* Needs no pack, and so runs on any thread. */
bool rm_packed_picture_decode(const RmPackedPicture *picture, RmSlot slot,
                              RmDecodedPicture *decoded, RmError *error);

typedef struct {
    char text[4096];
} RmPackPath;

RmPackPath rm_pack_path(const char *folder, const char *name);
/* A file that does not exist gives no data, and no error. Clear the bytes in any case. */
bool rm_pack_read_file(const char *path, RmBytes *bytes, RmError *error);
