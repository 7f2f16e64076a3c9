#include "shared/level/codes.h"

#include <stdlib.h>

#define SOLID (RM_TRAIT_WALL | RM_TRAIT_BLOCKS)
#define DECORATION (RM_TRAIT_DECORATION | RM_TRAIT_BLOCKS)

const RmCode rm_codes[RM_CODE_COUNT] = {
    [RM_CODE_INDOOR_FLOOR] = {.name = N_("Indoor floor"),
                              .help = N_("Floor that is always roofed"),
                              .first = RM_RGB(100, 100, 0),
                              .traits = RM_TRAIT_FLOOR | RM_TRAIT_ROOFED,
                              .group = N_("Floors"),
                              .icon = "floor-indoor",
                              .shortcut = "f",
                              .tint = 0xCFC8B8},
    [RM_CODE_OUTDOOR_FLOOR] = {.name = N_("Outdoor floor"),
                               .help = N_("Floor that is always under the sky"),
                               .first = RM_RGB(0, 0, 0),
                               .traits = RM_TRAIT_FLOOR | RM_TRAIT_UNDER_SKY,
                               .group = N_("Floors"),
                               .icon = "floor-outdoor",
                               .shortcut = "o",
                               .tint = 0x8A9E8B},
    [RM_CODE_WALL] = {.name = N_("Wall"),
                      .help = N_("Each side takes the style of the area that it faces"),
                      .first = RM_RGB(0, 0, 255),
                      .traits = SOLID,
                      .group = N_("Walls"),
                      .icon = "wall",
                      .shortcut = "w",
                      .tint = 0x363C4A},
    [RM_CODE_ROOF_WALL] =
        {.name = N_("Roof edge"),
         .help = N_("A wall at which area floor changes between roofed and under the sky"),
         .first = RM_RGB(255, 255, 0),
         .traits = SOLID,
         .icon = "roof",
         .tint = 0x363C4A},
    [RM_CODE_BUSH] = {.name = N_("Bush"),
                      .help = N_("Stops walking but not sight, and cannot be destroyed"),
                      .first = RM_RGB(0, 0, 224),
                      .traits = RM_TRAIT_BLOCKS,
                      .art = RM_SLOT_BUSH,
                      .group = N_("Walls"),
                      .icon = "bush",
                      .shortcut = "u",
                      .tint = 0x2B7A3D},
    [RM_CODE_ORDERED_PICTURE] =
        {.name = N_("Picture"),
         .help = N_("A switching picture whose number comes from its place in reading order"),
         .first = RM_RGB(0, 0, 100),
         .traits = SOLID | RM_TRAIT_SWITCHES,
         .art = RM_SLOT_PICTURE_BEFORE,
         .icon = "picture-switching",
         .tint = 0x7B4FC9},
    [RM_CODE_SWITCHING_PICTURE] =
        {.name = N_("Picture"),
         .help = N_("A wall with a picture that switches when its area is cleared"),
         .first = RM_RGB(0, 0, 111),
         .step = 1,
         .more = 25,
         .first_number = 1,
         .number = RM_NUMBER_PICTURE,
         .traits = SOLID | RM_TRAIT_SWITCHES,
         .art = RM_SLOT_PICTURE_BEFORE,
         .group = N_("Picture Walls"),
         .icon = "picture-switching",
         .shortcut = "p",
         .tint = 0x7B4FC9},
    [RM_CODE_FIXED_PICTURE] = {.name = N_("Fixed picture"),
                               .help = N_("A wall with a picture that never changes"),
                               .first = RM_RGB(0, 0, 160),
                               .step = 1,
                               .more = 80,
                               .number = RM_NUMBER_PICTURE,
                               .traits = SOLID,
                               .art = RM_SLOT_PICTURE_AFTER,
                               .group = N_("Picture Walls"),
                               .icon = "picture",
                               .shortcut = "x",
                               .tint = 0x3F6FD1},
    [RM_CODE_PORTRAIT] = {.name = N_("Boss portrait"),
                          .help = N_("A switching picture that always has number 0"),
                          .first = RM_RGB(0, 0, 101),
                          .traits = SOLID | RM_TRAIT_SWITCHES,
                          .art = RM_SLOT_PICTURE_BEFORE,
                          .group = N_("Picture Walls"),
                          .icon = "portrait",
                          .shortcut = "q",
                          .tint = 0xA23FB0},
    [RM_CODE_START] = {.name = N_("Start"),
                       .help = N_("Where the player begins, facing up"),
                       .first = RM_RGB(255, 0, 0),
                       .group = N_("Player"),
                       .icon = "start",
                       .shortcut = "s",
                       .tint = 0x1273E6},
    [RM_CODE_GOAL] = {.name = N_("Goal"),
                      .help = N_("Floor under the sky that finishes the level"),
                      .first = RM_RGB(255, 0, 255),
                      .traits = RM_TRAIT_FLOOR | RM_TRAIT_UNDER_SKY,
                      .group = N_("Player"),
                      .icon = "goal",
                      .shortcut = "g",
                      .tint = 0xF6D32D},
    [RM_CODE_RESPAWN] = {.name = N_("Respawn"),
                         .help = N_("Where the player comes back once this area is cleared"),
                         .first = RM_RGB(100, 100, 100),
                         .traits = RM_TRAIT_NEEDS_AREA,
                         .group = N_("Player"),
                         .icon = "respawn",
                         .shortcut = "r",
                         .tint = 0x0B8A96},
    [RM_CODE_AREA_FLOOR] = {.name = N_("Area floor"),
                            .help = N_("A battle area, with its own bots and light"),
                            .first = RM_RGB(0, 254, 0),
                            .step = -0x100,
                            .more = RM_AREAS - 1,
                            .number = RM_NUMBER_AREA,
                            .traits = RM_TRAIT_FLOOR,
                            .group = N_("Areas"),
                            .icon = "area",
                            .shortcut = "a",
                            .tint = 0xF0A0A0},
    [RM_CODE_ANNOUNCEMENT] = {.name = N_("Announcement"),
                              .help = N_("Floor that shows an area’s name to the player"),
                              .first = RM_RGB(254, 0, 0),
                              .step = -0x10000,
                              .more = RM_AREAS - 1,
                              .number = RM_NUMBER_AREA,
                              .traits = RM_TRAIT_FLOOR,
                              .group = N_("Areas"),
                              .icon = "announcement",
                              .shortcut = "m",
                              .tint = 0xF0A0A0},
    [RM_CODE_FAR_BOT] = {.name = N_("Far bot"),
                         .help = N_("Attacks when the player is in its area"),
                         .first = RM_RGB(0, 255, 255),
                         .traits = RM_TRAIT_NEEDS_AREA | RM_TRAIT_BOT,
                         .art = RM_SLOT_BOT,
                         .group = N_("Bots"),
                         .icon = "bot-far",
                         .shortcut = "t",
                         .tint = 0xD61F2C},
    [RM_CODE_NEAR_BOT] = {.name = N_("Near bot"),
                          .help = N_("Waits in its area until the player comes close"),
                          .first = RM_RGB(0, 200, 200),
                          .traits = RM_TRAIT_NEEDS_AREA | RM_TRAIT_BOT,
                          .art = RM_SLOT_BOT,
                          .group = N_("Bots"),
                          .icon = "bot-near",
                          .shortcut = "n",
                          .tint = 0xE05A00},
    [RM_CODE_LAMP] = {.name = N_("Lamp"),
                      .help = N_("A decoration that gives light until it is shot"),
                      .first = RM_RGB(153, 0, 153),
                      .traits = DECORATION | RM_TRAIT_LIGHT,
                      .art = RM_SLOT_DECORATION + 5,
                      .hit = RM_SOUND_HIT_LIGHT_THING,
                      .group = N_("Lights"),
                      .icon = "lamp",
                      .shortcut = "l",
                      .tint = 0xB98200},
    [RM_CODE_HIDDEN_LIGHT] = {.name = N_("Hidden light"),
                              .help = N_("Gives light in an area, with nothing to see or shoot"),
                              .first = RM_RGB(255, 255, 255),
                              .traits = RM_TRAIT_NEEDS_AREA | RM_TRAIT_LIGHT,
                              .group = N_("Lights"),
                              .icon = "light",
                              .shortcut = "h",
                              .tint = 0xB98200},
    [RM_CODE_HALF_DARK] = {.name = N_("Half dark"),
                           .help = N_("Dims the area that it stands in"),
                           .first = RM_RGB(150, 150, 150),
                           .traits = RM_TRAIT_NEEDS_AREA,
                           .group = N_("Lights"),
                           .icon = "half-dark",
                           .shortcut = "d",
                           .tint = 0x5B5878},
    [RM_CODE_LIGHTS_OFF] = {.name = N_("Lights off"),
                            .help = N_("Darkens the area whose floor is on its right"),
                            .first = RM_RGB(50, 50, 50),
                            .group = N_("Lights"),
                            .icon = "lights-off",
                            .shortcut = "k",
                            .tint = 0x1F1B33},
    [RM_CODE_FLOWERS] = {.name = N_("Flowers"),
                         .help = N_("A decoration: blocks the way until it is shot"),
                         .first = RM_RGB(200, 0, 200),
                         .traits = DECORATION,
                         .art = RM_SLOT_DECORATION,
                         .hit = RM_SOUND_HIT_LIGHT_THING,
                         .group = N_("Decorations"),
                         .icon = "flowers",
                         .shortcut = "1",
                         .tint = 0xC2488F},
    [RM_CODE_TABLE] = {.name = N_("Table"),
                       .help = N_("A decoration: blocks the way until it is shot"),
                       .first = RM_RGB(100, 0, 100),
                       .traits = DECORATION,
                       .art = RM_SLOT_DECORATION + 1,
                       .hit = RM_SOUND_HIT_HEAVY_THING,
                       .group = N_("Decorations"),
                       .icon = "table",
                       .shortcut = "2",
                       .tint = 0x8B5E3C},
    [RM_CODE_VENDING_MACHINE] = {.name = N_("Vending machine"),
                                 .help = N_("A decoration: blocks the way until it is shot"),
                                 .first = RM_RGB(150, 0, 150),
                                 .traits = DECORATION,
                                 .art = RM_SLOT_DECORATION + 2,
                                 .hit = RM_SOUND_HIT_HEAVY_THING,
                                 .group = N_("Decorations"),
                                 .icon = "vending-machine",
                                 .shortcut = "3",
                                 .tint = 0x5F6F8F},
    [RM_CODE_CHAIRS] = {.name = N_("Chairs"),
                        .help = N_("A decoration: blocks the way until it is shot"),
                        .first = RM_RGB(151, 0, 151),
                        .traits = DECORATION,
                        .art = RM_SLOT_DECORATION + 3,
                        .hit = RM_SOUND_HIT_LIGHT_THING,
                        .group = N_("Decorations"),
                        .icon = "chairs",
                        .shortcut = "4",
                        .tint = 0xA0653F},
    [RM_CODE_BONSAI] = {.name = N_("Bonsai"),
                        .help = N_("A decoration: blocks the way until it is shot"),
                        .first = RM_RGB(152, 0, 152),
                        .traits = DECORATION,
                        .art = RM_SLOT_DECORATION + 4,
                        .hit = RM_SOUND_HIT_LIGHT_THING,
                        .group = N_("Decorations"),
                        .icon = "bonsai",
                        .shortcut = "5",
                        .tint = 0x55822B},
    [RM_CODE_OTHER_DECORATION] = {.name = N_("Other decoration"),
                                  .help = N_("A decoration that looks like the flowers"),
                                  .first = RM_RGB(1, 0, 1),
                                  .step = 0x010001,
                                  .more = 199,
                                  .traits = DECORATION,
                                  .art = RM_SLOT_DECORATION,
                                  .hit = RM_SOUND_HIT_LIGHT_THING,
                                  .icon = "flowers",
                                  .tint = 0x8F5A7D},
    [RM_CODE_UNKNOWN] = {.name = N_("Unknown colour"),
                         .help = N_("Plays as floor, and is saved exactly as it is"),
                         .traits = RM_TRAIT_FLOOR,
                         .icon = "unknown",
                         .tint = 0xFF2D95},
};

RmMeaning rm_meaning_of(RmColour colour)
{
    for (int id = 0; id < RM_CODE_UNKNOWN; id++) {
        const RmCode *code = &rm_codes[id];
        int offset = (int)colour - (int)code->first;
        int index = code->step ? offset / code->step : 0;
        if (index < 0 || index > code->more || index * code->step != offset)
            continue;
        return (RmMeaning){(uint8_t)id,
                           (uint8_t)(code->first_number + index % rm_code_number_count(id))};
    }
    return (RmMeaning){RM_CODE_UNKNOWN, 0};
}

RmColour rm_code_colour(RmCodeId code, int number)
{
    const RmCode *row = &rm_codes[code];
    return (RmColour)((int)row->first + (number - row->first_number) * row->step);
}

static int channel(RmColour colour, int shift)
{
    return (int)(colour >> shift & 0xFF);
}

/* A range runs along one or two channels, so its nearest colour is a projection. */
static RmColour nearest_in_range(const RmCode *code, RmColour colour)
{
    int sum = 0, channels = 0;
    for (int shift = 0; shift < 24; shift += 8)
        if (channel((RmColour)abs(code->step), shift)) {
            sum +=
                (channel(colour, shift) - channel(code->first, shift)) * (code->step < 0 ? -1 : 1);
            channels++;
        }
    int index = channels ? rm_clamp(sum / channels, 0, code->more) : 0;
    return (RmColour)((int)code->first + index * code->step);
}

RmColour rm_nearest_known_colour(RmColour colour)
{
    RmColour nearest = 0;
    int least = INT32_MAX;
    for (const RmCode *code = rm_codes; code < rm_codes + RM_CODE_UNKNOWN; code++) {
        RmColour candidate = nearest_in_range(code, colour);
        /* A tie goes to the code of a single colour, which is likelier to have been meant. */
        int distance = code->step != 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = channel(candidate, shift) - channel(colour, shift);
            distance += 2 * difference * difference;
        }
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

int rm_code_number_count(RmCodeId code)
{
    int colours = 1 + rm_codes[code].more;
    return rm_codes[code].number == RM_NUMBER_PICTURE ? rm_min(colours, RM_PICTURES) : colours;
}
