/* Finding where a ray meets a model. */
#pragma once

#include "model.h"

#include <stdbool.h>

typedef struct {
    Vec from, direction;
} Ray;

/* A tree of bounding boxes, with one solid in each leaf. */
typedef struct Tree Tree;

typedef struct {
    Vec point, normal;
    const Shape *shape;
} Hit;

Tree *tree_new(const Model *model);
void tree_free(Tree *tree);

/* With no `hit` to fill in, stops at anything in reach, which is quicker. */
bool march(const Tree *tree, Ray ray, float reach, Hit *hit);
