/* Rockets leaving, passing and arriving. */
#include "elements.h"
#include "foley.h"
#include "sounds.h"

void rocket_launch(Track *track)
{
    /* The trigger, the pop of the tube, then the motor going away. */
    strike(track, MATERIAL_PLATE, 0, 1350, 0.12F, 0.5F);
    thump(track, 0.008F, 92, 0.25F, 1.1F);
    strike(track, MATERIAL_WOOD, 0.008F, 215, 1.6F, 0.8F);
    rush(track, (Rush){0.008F, 0.003F, 0.15F, 1500, 500, 0.6F, 0.9F});
    rush(track, (Rush){0.015F, 0.05F, 0.8F, 3600, 900, 1.2F, 0.55F});
    rush(track, (Rush){0.015F, 0.06F, 0.7F, 520, 200, 0.8F, 0.45F});
    rush(track, (Rush){0.03F, 0.08F, 0.7F, 2300, 1300, 18, 0.15F});
    scatter(track, (Volley){MATERIAL_STONE, 22, 0.04F, 0.4F, 2000, 5000, 0.14F});
    track_saturate(track, 1.8F);
}

void rocket_pass(Track *track)
{
    /* Every layer falls in pitch, for the Doppler effect. */
    rush(track, (Rush){0, 0.16F, 0.6F, 4200, 600, 1.4F, 0.8F});
    rush(track, (Rush){0, 0.15F, 0.55F, 2100, 650, 28, 0.6F});
    rush(track, (Rush){0.05F, 0.14F, 0.55F, 380, 110, 1, 0.6F});
    scatter(track, (Volley){MATERIAL_STONE, 14, 0.12F, 0.25F, 2000, 4500, 0.15F});
}

void rocket_hits_wall(Track *track)
{
    explode(track, 1, 1);
    scatter(track, (Volley){MATERIAL_STONE, 45, 0.08F, 0.85F, 600, 3200, 0.2F});
    track_saturate(track, 2.4F);
}

void rocket_hits_body(Track *track)
{
    explode(track, 0.8F, 0.8F);
    strike(track, MATERIAL_PLATE, 0.002F, 247, 2.2F, 1.3F);
    strike(track, MATERIAL_PLATE, 0.012F, 611, 1.6F, 1);
    scatter(track, (Volley){MATERIAL_PLATE, 10, 0.1F, 0.6F, 1500, 3800, 0.16F});
    track_saturate(track, 2.4F);
}

void rocket_hits_ornament(Track *track)
{
    explode(track, 0.55F, 0.7F);
    rush(track, (Rush){0.005F, 0.003F, 0.5F, 6500, 4500, 0.8F, 0.4F});
    scatter(track, (Volley){MATERIAL_GLASS, 9, 0.005F, 0.1F, 800, 2200, 0.8F});
    scatter(track, (Volley){MATERIAL_GLASS, 55, 0.04F, 0.9F, 1900, 6200, 0.35F});
    bounce(track, MATERIAL_GLASS, 0.45F, 1720, 0.2F);
    track_saturate(track, 1.8F);
}

void rocket_hits_furniture(Track *track)
{
    explode(track, 0.9F, 0.8F);
    strike(track, MATERIAL_PLATE, 0.004F, 118, 1.4F, 0.7F);
    /* Splintering, planks landing, and loose change. */
    scatter(track, (Volley){MATERIAL_WOOD, 26, 0.01F, 0.16F, 500, 1900, 0.7F});
    scatter(track, (Volley){MATERIAL_WOOD, 14, 0.15F, 0.7F, 150, 520, 0.8F});
    bounce(track, MATERIAL_WOOD, 0.42F, 270, 0.45F);
    bounce(track, MATERIAL_GLASS, 0.6F, 3900, 0.13F);
    track_saturate(track, 2.2F);
}
