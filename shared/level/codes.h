/* What each map colour means. The reader, the palette, the status bar and the manual's table all
 * come from rm_codes. */
#pragma once

#include "shared/level/slots.h"
#include "shared/level/sounds.h"

typedef uint32_t RmColour; /* 0xRRGGBB */
#define RM_RGB(r, g, b) ((RmColour)((r) << 16 | (g) << 8 | (b)))

#define RM_AREAS 95
#define RM_NO_AREA 0xFF

/* In the palette's order. Where two rows cover a colour, the earlier one has it. */
typedef enum {
    RM_CODE_INDOOR_FLOOR,
    RM_CODE_OUTDOOR_FLOOR,
    RM_CODE_WALL,
    RM_CODE_ROOF_WALL,
    RM_CODE_BUSH,
    RM_CODE_ORDERED_PICTURE,
    RM_CODE_SWITCHING_PICTURE,
    RM_CODE_FIXED_PICTURE,
    RM_CODE_PORTRAIT,
    RM_CODE_START,
    RM_CODE_GOAL,
    RM_CODE_RESPAWN,
    RM_CODE_AREA_FLOOR,
    RM_CODE_ANNOUNCEMENT,
    RM_CODE_FAR_BOT,
    RM_CODE_NEAR_BOT,
    RM_CODE_LAMP,
    RM_CODE_HIDDEN_LIGHT,
    RM_CODE_HALF_DARK,
    RM_CODE_LIGHTS_OFF,
    RM_CODE_FLOWERS,
    RM_CODE_TABLE,
    RM_CODE_VENDING_MACHINE,
    RM_CODE_CHAIRS,
    RM_CODE_BONSAI,
    RM_CODE_OTHER_DECORATION,
    RM_CODE_UNKNOWN,
    RM_CODE_COUNT,
} RmCodeId;

typedef enum {
    RM_TRAIT_WALL = 1 << 0,       /* stops sight */
    RM_TRAIT_BLOCKS = 1 << 1,     /* stops walking */
    RM_TRAIT_FLOOR = 1 << 2,      /* takes no area from its neighbours */
    RM_TRAIT_ROOFED = 1 << 3,     /* always */
    RM_TRAIT_UNDER_SKY = 1 << 4,  /* always */
    RM_TRAIT_NEEDS_AREA = 1 << 5, /* does nothing without one */
    RM_TRAIT_DECORATION = 1 << 6, /* can be destroyed */
    RM_TRAIT_LIGHT = 1 << 7,
    RM_TRAIT_SWITCHES = 1 << 8, /* a picture that changes when its area is cleared */
    RM_TRAIT_BOT = 1 << 9,
} RmTrait;

/* What the number of a code with several colours stands for. */
typedef enum {
    RM_NUMBER_NONE,
    RM_NUMBER_AREA,
    RM_NUMBER_PICTURE,
} RmNumberKind;

typedef struct {
    /* Its colours are first, first + step, and so on: 1 + more in all. They are numbered from
     * first_number. */
    RmColour first;
    int step, more, first_number;
    RmNumberKind number;
    unsigned traits;
    RmSlot art;  /* a sprite, or picture 0 of a picture wall */
    RmSound hit; /* of a decoration */

    RmColour tint; /* how the editor shows it */
    const char *name, *help;
    const char *group; /* its heading in the palette; NULL if it is not painted by hand */
    const char *icon;
    const char *shortcut;
} RmCode;

extern const RmCode rm_codes[RM_CODE_COUNT];

typedef struct {
    uint8_t code; /* RmCodeId */
    uint8_t number;
} RmMeaning;

RmMeaning rm_meaning_of(RmColour colour);
RmColour rm_code_colour(RmCodeId code, int number);
/* The colour with a meaning that is least different. */
RmColour rm_nearest_known_colour(RmColour colour);
/* How many different numbers, from its first_number on, a code can have. */
int rm_code_number_count(RmCodeId code);

static inline bool rm_code_has(RmCodeId code, unsigned traits)
{
    return rm_codes[code].traits & traits;
}

/* Whether the player can get through, if need be by shooting. */
static inline bool rm_code_is_passable(RmCodeId code)
{
    return !rm_code_has(code, RM_TRAIT_BLOCKS) || rm_code_has(code, RM_TRAIT_DECORATION);
}

/* Neither wall nor floor, but something that stands on the floor. */
static inline bool rm_code_is_thing(RmCodeId code)
{
    return !rm_code_has(code, RM_TRAIT_WALL | RM_TRAIT_FLOOR);
}

/* Remembers recent colours, for loops over many cells. Starts as all zero. */
typedef struct {
    struct {
        uint32_t key; /* colour + 1 */
        RmMeaning meaning;
    } entries[256];
} RmMeaningCache;

/* Spreads the colours that maps use, which differ in one channel only, over 0..255. */
static inline uint8_t rm_colour_hash(RmColour colour)
{
    return (uint8_t)(colour * 0x9E3779B1U >> 24);
}

static inline RmMeaning rm_meaning_cached(RmMeaningCache *cache, RmColour colour)
{
    int at = rm_colour_hash(colour);
    if (cache->entries[at].key != colour + 1) {
        cache->entries[at].key = colour + 1;
        cache->entries[at].meaning = rm_meaning_of(colour);
    }
    return cache->entries[at].meaning;
}
