/* Posing the robot. */
#include "common/noise.h"
#include "effects.h"
#include "pictures.h"
#include "robot-parts.h"
#include "studio.h"

#define IDLE_POSES 5
#define STRIDE_POSES 3

typedef struct {
    float stride; /* from -1 to 1: which leg is up, and how far */
    float crouch, glance, clockwork;
} Pose;

static Pose pose_of(int index)
{
    if (index < IDLE_POSES) {
        float phase = 360.0F * index / IDLE_POSES;
        /* The key looks the same after half a turn. */
        return (Pose){0, 11 - 7 * cosine(phase), 13 * sine(phase), phase / 2};
    }
    int step = index - IDLE_POSES;
    float stride = (step % STRIDE_POSES + 1.0F) / STRIDE_POSES * (step < STRIDE_POSES ? 1 : -1);
    return (Pose){stride, 4 - 4 * fabsf(stride), 5 * stride, 60 * stride};
}

static void pelvis(Place hips)
{
    egg(at(hips, 0, 1, 0), &gunmetal, vec(8.6F, 5.4F, 6.6F));
    disc(stretched(at(hips, 0, 3.4F, 0), 1, 1, 0.82F), &onyx, 9.2F, 1.4F);
    box(at(hips, 0, 3.4F, 7.4F), &brass, vec(2.5F, 1.8F, 0.7F), 0.5F);
}

static void smoulder(Canvas *canvas, Vec crown, Vec chest, int frame)
{
    uint32_t seed = frame;
    Puff puffs[5];
    for (int index = 0; index < LENGTH(puffs); index++) {
        Vec drift = vec(-2.5F * index + 6 * random_next(&seed), -5.5F * index, 0);
        puffs[index] = (Puff){add(crown, drift), 8 + 2 * index, index ? 0 : 1};
    }
    paint_cloud(canvas, &(Cloud){puffs, LENGTH(puffs), crown, 11, frame * 0.3F, 0.38F, 0.25F});

    for (int spark = 0; spark < 5; spark++) {
        float angle = 360 * random_next(&seed), reach = 24 + 16 * random_next(&seed);
        Vec way = vec(cosine(angle), sine(angle), 0), from = spark < 4 ? chest : crown;
        paint_spark(canvas, add(from, scale(way, reach - 10)), add(from, scale(way, reach)), 1,
                    1.1F);
    }
}

Canvas *draw_robot(int frame)
{
    bool damaged = frame >= ROBOT_POSES;
    Pose pose = pose_of(frame % ROBOT_POSES);
    float stride = pose.stride;
    Model *model = model_new();
    model->soot = damaged ? 0.97F : 0;

    /* The weight goes over the standing leg, whose foot stays where it was. */
    Place hips = at(origin_of(model), -3.2F * stride, 6.3F + 25 * cosine(pose.crouch), 0);
    pelvis(rolled(hips, 6 * stride));
    for (int side = -1; side <= 1; side += 2) {
        float lift = MAX(stride * side, 0), lean = MIN(stride * side, 0);
        Place hip = at(mirrored(hips, side), 6.4F, 1.6F * lift, 0);
        robot_leg(rolled(hip, 6.5F * lean), lift, pose.crouch);
    }

    Place waist = turned(rolled(at(hips, 0, 6, 0), 6 * stride + (damaged ? -3 : 0)), 9 * stride);
    robot_torso(waist, damaged, pose.clockwork);
    robot_free_arm(at(waist, 16, 18, 0), -stride + (pose.crouch - 4) / 90);
    robot_cannon_arm(at(mirrored(waist, -1), 16, 18, 0), stride);
    Place head = rolled(at(waist, 0, 33.6F, 1.5F), -6 * stride + (damaged ? 10 : 0));
    robot_head(pitched(turned(head, pose.glance - 9 * stride), 7), damaged);

    Camera camera = sprite_camera(16);
    Canvas *canvas = photograph(model, camera, true);
    if (damaged)
        smoulder(canvas, camera_project(&camera, at(head, 3, 9, 3).frame.origin),
                 camera_project(&camera, at(waist, 3, 11.5F, 10).frame.origin), frame);
    return canvas;
}
