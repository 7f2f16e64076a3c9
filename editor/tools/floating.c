#include "editor/tools/floating.h"

RmFloating *rm_floating_new(RmFloating model)
{
    rm_draft_ref(model.base);
    rm_region_ref(model.origin);
    rm_clip_ref(model.clip);
    if (model.result)
        rm_draft_ref(model.result);
    return g_atomic_rc_box_dup(sizeof model, &model);
}

RmFloating *rm_floating_ref(RmFloating *floating)
{
    return floating ? g_atomic_rc_box_acquire(floating) : NULL;
}

static void floating_clear(void *data)
{
    RmFloating *floating = data;
    rm_draft_unref(floating->base);
    rm_region_unref(floating->origin);
    rm_clip_unref(floating->clip);
    g_clear_pointer(&floating->result, rm_draft_unref);
}

void rm_floating_unref(RmFloating *floating)
{
    if (floating)
        g_atomic_rc_box_release_full(floating, floating_clear);
}
