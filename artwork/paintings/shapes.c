#include "shapes.h"

#include <glib.h>

Shape lift(void)
{
    Shape shape = cairo_copy_path(sheet.pen);
    cairo_new_path(sheet.pen);
    return shape;
}

void lay(Shape shape)
{
    cairo_append_path(sheet.pen, shape);
    cairo_path_destroy(shape);
}

void within(Shape shape)
{
    cairo_save(sheet.pen);
    lay(shape);
    cairo_clip(sheet.pen);
}

static void quadratic_to(double by_x, double by_y, double to_x, double to_y)
{
    double x, y;
    cairo_get_current_point(sheet.pen, &x, &y);
    cairo_curve_to(sheet.pen, (x + 2 * by_x) / 3, (y + 2 * by_y) / 3, (to_x + 2 * by_x) / 3,
                   (to_y + 2 * by_y) / 3, to_x, to_y);
}

static void trace(const char *steps, int side)
{
    char command = 'M';
    while (*steps) {
        if (*steps == ' ' || g_ascii_isupper(*steps)) {
            if (*steps == 'Z')
                cairo_close_path(sheet.pen);
            else if (*steps != ' ')
                command = *steps;
            steps++;
            continue;
        }
        double at[6] = {0};
        for (int index = 0; index < (command == 'C' ? 6 : command == 'Q' ? 4 : 2); index++) {
            char *end;
            at[index] = g_ascii_strtod(steps, &end) * (index % 2 ? 1 : side);
            if (end == steps)
                g_error("A number is missing before \"%s\"", steps);
            steps = end;
        }
        if (command == 'C')
            cairo_curve_to(sheet.pen, at[0], at[1], at[2], at[3], at[4], at[5]);
        else if (command == 'Q')
            quadratic_to(at[0], at[1], at[2], at[3]);
        else if (command == 'L')
            cairo_line_to(sheet.pen, at[0], at[1]);
        else {
            cairo_move_to(sheet.pen, at[0], at[1]);
            command = 'L';
        }
    }
}

Shape path(const char *steps)
{
    trace(steps, 1);
    return lift();
}

Shape both(const char *steps)
{
    trace(steps, -1);
    return path(steps);
}

Shape box(float x, float y, float width, float height)
{
    cairo_rectangle(sheet.pen, x, y, width, height);
    return lift();
}

Shape rounded(float x, float y, float width, float height, float radius)
{
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(sheet.pen, corner % 3 ? x + radius : x + width - radius,
                  corner < 2 ? y + height - radius : y + radius, radius, corner * PI / 2,
                  (corner + 1) * PI / 2);
    cairo_close_path(sheet.pen);
    return lift();
}

Shape everything(void)
{
    return box(-sheet.edge, 0, sheet.edge * 2, 100);
}

Shape arc(float x, float y, float radius, float from, float to)
{
    cairo_arc(sheet.pen, x, y, radius, from * PI / 180, to * PI / 180);
    return lift();
}

Shape disc(float x, float y, float radius)
{
    return arc(x, y, radius, 0, 360);
}

Shape oval(float x, float y, float across, float down)
{
    enter(x, y, 1, 0);
    cairo_scale(sheet.pen, across, down);
    cairo_arc(sheet.pen, 0, 0, 1, 0, 2 * PI);
    leave();
    return lift();
}

Shape ring(float x, float y, float outer, float inner)
{
    cairo_arc_negative(sheet.pen, x, y, inner, 2 * PI, 0);
    cairo_new_sub_path(sheet.pen);
    return disc(x, y, outer);
}

Shape segment(float x, float y, float to_x, float to_y)
{
    cairo_move_to(sheet.pen, x, y);
    cairo_line_to(sheet.pen, to_x, to_y);
    return lift();
}

Shape limb(float x, float y, float radius, float to_x, float to_y, float to_radius)
{
    float angle = atan2f(to_y - y, to_x - x);
    cairo_arc(sheet.pen, x, y, radius, angle + PI / 2, angle + PI * 1.5F);
    cairo_arc(sheet.pen, to_x, to_y, to_radius, angle - PI / 2, angle + PI / 2);
    cairo_close_path(sheet.pen);
    return lift();
}

Shape leaf(float x, float y, float reach, float width, float heading, float bow)
{
    enter(x, y, 1, heading);
    cairo_move_to(sheet.pen, 0, 0);
    quadratic_to(reach * 0.45F, bow - width, reach, 0);
    quadratic_to(reach * 0.45F, bow + width, 0, 0);
    leave();
    return lift();
}

Shape sector(float x, float y, float radius, float heading, float spread)
{
    cairo_move_to(sheet.pen, x, y);
    return arc(x, y, radius, heading - spread / 2, heading + spread / 2);
}

Shape join(Shape first, Shape second)
{
    lay(first);
    lay(second);
    return lift();
}
