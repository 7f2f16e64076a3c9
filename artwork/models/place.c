#include "place.h"

Frame frame_inverse(const Frame *frame)
{
    float share = 1 / dot(frame->x, cross(frame->y, frame->z));
    Vec a = scale(cross(frame->y, frame->z), share), b = scale(cross(frame->z, frame->x), share),
        c = scale(cross(frame->x, frame->y), share);
    Frame inverse = {{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}};
    inverse.origin = scale(frame_direction(&inverse, frame->origin), -1);
    return inverse;
}

static Place with_axes(Place place, Vec x, Vec y, Vec z)
{
    Frame old = place.frame;
    place.frame = (Frame){frame_direction(&old, x), frame_direction(&old, y),
                          frame_direction(&old, z), old.origin};
    return place;
}

Place origin_of(Model *model)
{
    return (Place){model, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, BEGIN};
}

Place at(Place place, float x, float y, float z)
{
    return at_point(place, vec(x, y, z));
}

Place at_point(Place place, Vec point)
{
    place.frame.origin = frame_point(&place.frame, point);
    return place;
}

Place stretched(Place place, float x, float y, float z)
{
    return with_axes(place, vec(x, 0, 0), vec(0, y, 0), vec(0, 0, z));
}

Place resized(Place place, float factor)
{
    return stretched(place, factor, factor, factor);
}

Place mirrored(Place place, int side)
{
    return stretched(place, side, 1, 1);
}

Place pitched(Place place, float degrees)
{
    float s = sine(degrees), c = cosine(degrees);
    return with_axes(place, vec(1, 0, 0), vec(0, c, s), vec(0, -s, c));
}

Place turned(Place place, float degrees)
{
    float s = sine(degrees), c = cosine(degrees);
    return with_axes(place, vec(c, 0, -s), vec(0, 1, 0), vec(s, 0, c));
}

Place rolled(Place place, float degrees)
{
    float s = sine(degrees), c = cosine(degrees);
    return with_axes(place, vec(c, s, 0), vec(-s, c, 0), vec(0, 0, 1));
}

Place facing(Place place)
{
    return pitched(place, 90);
}

Place aimed(Place place, Vec from, Vec to)
{
    Vec y = normalise(subtract(to, from));
    Vec x = normalise(cross(y, fabsf(y.y) < 0.99F ? vec(0, 1, 0) : vec(0, 0, 1)));
    return with_axes(at_point(place, from), x, y, cross(x, y));
}

Place around(Place place, int index, int count, float radius)
{
    return at(turned(place, 360.0F * index / count), 0, 0, radius);
}

Place as(Role role, Place place)
{
    place.role = role;
    return place;
}
