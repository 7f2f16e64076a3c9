/* The values of game.ini, from and to text. */
#pragma once

#include "editor/formats/support.h"
#include "shared/game/figures.h"

gboolean rm_parse_whole(const char *text, int least, int most, int *value, GError **error);
/* `value` is as rm_figure_in() gives it. */
gboolean rm_parse_figure(const RmFigure *figure, const char *text, void *value, GError **error);
char *rm_format_figure(const RmFigure *figure, const void *value);
/* What the figure may be, such as "0.1 to 20". */
char *rm_format_figure_limits(const RmFigure *figure);
