#include "march.h"

#include <stdlib.h>

#define TOUCHING 0.008F
#define MOST_STEPS 90
#define BLEND_WIDTH 1.1F

/* A shape and those that cut, trim or blend with it. */
typedef struct {
    const Shape *shapes;
    int count;
    Bounds bounds;
} Solid;

struct Tree {
    Solid solid; /* only the bounds count in a branch */
    Tree *left, *right;
};

typedef struct {
    Ray ray;
    Vec slowness;
    float reach;
    bool any_will_do;
    const Solid *nearest;
} Search;

static Bounds joined(Bounds a, Bounds b)
{
    return (Bounds){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y), MIN(a.low.z, b.low.z)},
                    {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y), MAX(a.high.z, b.high.z)}};
}

static int compare_along(const void *first, const void *second, void *axis)
{
    const Bounds *a = &((const Solid *)first)->bounds, *b = &((const Solid *)second)->bounds;
    float ahead = dot(subtract(add(a->low, a->high), add(b->low, b->high)), *(Vec *)axis);
    return (ahead < 0) - (ahead > 0);
}

static Tree *grow(Solid *solids, int count)
{
    Tree *tree = g_new0(Tree, 1);
    tree->solid = solids[0];
    if (count == 1)
        return tree;
    for (int index = 1; index < count; index++)
        tree->solid.bounds = joined(tree->solid.bounds, solids[index].bounds);
    Vec size = subtract(tree->solid.bounds.high, tree->solid.bounds.low);
    Vec axis = size.x > MAX(size.y, size.z) ? vec(1, 0, 0)
               : size.y > size.z            ? vec(0, 1, 0)
                                            : vec(0, 0, 1);
    g_qsort_with_data(solids, count, sizeof *solids, compare_along, &axis);
    tree->left = grow(solids, count / 2);
    tree->right = grow(solids + count / 2, count - count / 2);
    return tree;
}

Tree *tree_new(const Model *model)
{
    g_autofree Solid *solids = g_new0(Solid, model->shapes->len);
    int count = 0;
    for (guint index = 0; index < model->shapes->len; index++) {
        const Shape *shape = &g_array_index(model->shapes, Shape, index);
        if (shape->role == BEGIN)
            solids[count++] = (Solid){shape, 0, shape->bounds};
        Solid *solid = &solids[count - 1];
        solid->count++;
        if (shape->role == BLEND)
            solid->bounds = joined(solid->bounds, shape->bounds);
    }
    return grow(solids, count);
}

void tree_free(Tree *tree)
{
    if (!tree)
        return;
    tree_free(tree->left);
    tree_free(tree->right);
    g_free(tree);
}

/* How far a ray may safely go. Measuring along the ray keeps this true of stretched shapes. */
static float clearance(const Solid *solid, Vec point, Vec direction, const Shape **surface)
{
    float total = 0;
    for (const Shape *shape = solid->shapes; shape < solid->shapes + solid->count; shape++) {
        float own = shape->distance(shape, frame_point(&shape->to_local, point)) /
                    length(frame_direction(&shape->to_local, direction));
        if (shape->role == CUT)
            own = -own;
        if (shape->role == BLEND) {
            float overlap = MAX(BLEND_WIDTH - fabsf(own - total), 0);
            total = MIN(own, total) - overlap * overlap / (4 * BLEND_WIDTH);
        } else if (shape->role == BEGIN || own > total) {
            total = own;
            *surface = shape;
        }
    }
    return total;
}

static void search_tree(const Tree *tree, Search *search)
{
    Ray ray = search->ray;
    Vec a = multiply(subtract(tree->solid.bounds.low, ray.from), search->slowness);
    Vec b = multiply(subtract(tree->solid.bounds.high, ray.from), search->slowness);
    Bounds span = joined((Bounds){a, a}, (Bounds){b, b});
    float along = MAX(MAX(span.low.x, span.low.y), MAX(span.low.z, 0));
    float end = MIN(MIN(span.high.x, span.high.y), MIN(span.high.z, search->reach));
    if (along > end)
        return;
    if (tree->left) {
        search_tree(tree->left, search);
        if (!(search->any_will_do && search->nearest))
            search_tree(tree->right, search);
        return;
    }
    /* Grooves make a distance too hopeful. */
    float pace = tree->solid.shapes->flutes ? 0.7F : 1;
    for (int step = 0; step < MOST_STEPS && along < end; step++) {
        const Shape *surface = NULL;
        Vec point = add(ray.from, scale(ray.direction, along));
        float room = clearance(&tree->solid, point, ray.direction, &surface);
        if (room < TOUCHING) {
            search->reach = along;
            search->nearest = &tree->solid;
            return;
        }
        along += room * pace;
    }
}

bool march(const Tree *tree, Ray ray, float reach, Hit *hit)
{
    Vec d = ray.direction;
    Search search = {ray, {1 / d.x, 1 / d.y, 1 / d.z}, reach, !hit};
    search_tree(tree, &search);
    if (!search.nearest || !hit)
        return search.nearest;

    static const Vec probes[] = {{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}};
    hit->point = add(ray.from, scale(d, search.reach));
    Vec slope = scale(d, -1e-6F);
    for (int index = 0; index < LENGTH(probes); index++) {
        Vec near = add(hit->point, scale(probes[index], 0.015F));
        slope = add(slope, scale(probes[index], clearance(search.nearest, near, d, &hit->shape)));
    }
    hit->normal = normalise(slope);
    return true;
}
