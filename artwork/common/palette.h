/* The colours of the Hotel Meridian. */
#pragma once

#define BRASS 0xC9A24B
#define COPPER 0xB5653A
#define WALNUT 0x4A2C1A
#define CREAM 0xE9DDC3
#define TEAL 0x1F5C5F
#define OXBLOOD 0x7A1F24
#define MIDNIGHT 0x17203A
#define GUNMETAL 0x3A3F47
#define ONYX 0x15151A
#define AMBER 0xFFB454
#define DUSK_ROSE 0xD9776B
