#include "editor/ui/thumbnails.h"

#include "editor/formats/pixbuf.h"
#include "editor/project/gather.h"

enum {
    SIZE = 128,
    DELAY_MILLISECONDS = 150,
};

typedef struct {
    char *folder;
    GBytes *jpegs[RM_SLOT_FLOOR];
    GdkTexture *textures[RM_SLOT_FLOOR];
} Set;

struct _RmThumbnails {
    GObject parent;
    Set *set; /* NULL while a thread has it */
    GdkTexture *shown[RM_SLOT_FLOOR];
    char *wanted_folder;
    gboolean wanted;
    guint delay;
};

G_DEFINE_FINAL_TYPE(RmThumbnails, rm_thumbnails, G_TYPE_OBJECT)

static guint changed_signal;

static GdkTexture *shrink(GBytes *jpeg)
{
    g_autoptr(RmImage) whole = rm_jpeg_decode(jpeg, RM_IMAGE_MAX_SIZE, NULL);
    g_autoptr(RmImage) small = whole ? rm_image_scale(whole, SIZE, SIZE) : NULL;
    g_autoptr(GBytes) pixels = small ? g_bytes_new(small->pixels, rm_image_area(small) * 4) : NULL;
    return pixels ? gdk_memory_texture_new(SIZE, SIZE, GDK_MEMORY_DEFAULT, pixels, (gsize)SIZE * 4)
                  : NULL;
}

/* This also converts all the art, so that the first playtest finds it ready. */
static void load_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Set *set = data;
    RmGatheredArt art;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    rm_gather_art(&art, set->folder, NULL, warnings);
    for (RmSlot slot = RM_SLOT_WALL; slot < RM_SLOT_FLOOR; slot++) {
        GBytes *jpeg = art.slots[slot].jpeg;
        if (!jpeg || (set->jpegs[slot] && g_bytes_equal(jpeg, set->jpegs[slot])))
            continue;
        g_clear_pointer(&set->jpegs[slot], g_bytes_unref);
        g_clear_object(&set->textures[slot]);
        set->jpegs[slot] = g_bytes_ref(jpeg);
        set->textures[slot] = shrink(jpeg);
    }
    rm_gathered_art_clear(&art);
    g_task_return_boolean(task, TRUE);
}

static gboolean begin(void *data);

static void on_loaded(GObject *source, GAsyncResult *result, void *unused)
{
    RmThumbnails *self = RM_THUMBNAILS(source);
    self->set = g_task_get_task_data(G_TASK(result));
    gboolean changed = FALSE;
    for (RmSlot slot = RM_SLOT_WALL; slot < RM_SLOT_FLOOR; slot++)
        changed |= g_set_object(&self->shown[slot], self->set->textures[slot]);
    if (changed)
        g_signal_emit(self, changed_signal, 0);
    if (self->wanted && !self->delay)
        self->delay = g_idle_add(begin, self);
    g_application_release(g_application_get_default());
}

static gboolean begin(void *data)
{
    RmThumbnails *self = data;
    self->delay = 0;
    if (!self->set)
        return G_SOURCE_REMOVE;
    self->wanted = FALSE;
    g_free(self->set->folder);
    self->set->folder = g_strdup(self->wanted_folder);
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(self, NULL, on_loaded, NULL);
    g_task_set_task_data(task, g_steal_pointer(&self->set), NULL);
    g_task_run_in_thread(task, load_in_thread);
    return G_SOURCE_REMOVE;
}

void rm_thumbnails_load(RmThumbnails *self, const char *folder)
{
    g_free(self->wanted_folder);
    self->wanted_folder = g_strdup(folder);
    self->wanted = TRUE;
    g_clear_handle_id(&self->delay, g_source_remove);
    self->delay = g_timeout_add_full(G_PRIORITY_LOW, DELAY_MILLISECONDS, begin, self, NULL);
}

GdkPaintable *rm_thumbnails_get(RmThumbnails *self, RmSlot slot)
{
    return GDK_PAINTABLE(self->shown[slot]);
}

static void finalize(GObject *object)
{
    RmThumbnails *self = RM_THUMBNAILS(object);
    g_clear_handle_id(&self->delay, g_source_remove);
    for (RmSlot slot = RM_SLOT_WALL; slot < RM_SLOT_FLOOR; slot++) {
        g_clear_pointer(&self->set->jpegs[slot], g_bytes_unref);
        g_clear_object(&self->set->textures[slot]);
        g_clear_object(&self->shown[slot]);
    }
    g_free(self->set->folder);
    g_free(self->set);
    g_free(self->wanted_folder);
    G_OBJECT_CLASS(rm_thumbnails_parent_class)->finalize(object);
}

static void rm_thumbnails_class_init(RmThumbnailsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = rm_signal_new(klass, "changed");
}

static void rm_thumbnails_init(RmThumbnails *self)
{
    self->set = g_new0(Set, 1);
}

RmThumbnails *rm_thumbnails_new(void)
{
    return g_object_new(RM_TYPE_THUMBNAILS, NULL);
}
