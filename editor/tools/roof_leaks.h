#pragma once

#include "editor/tools/edit.h"

/* Makes even the number of roof edges in the row of this one, which is its last. FALSE if there is
 * no place for another. */
gboolean rm_stop_roof_leak(RmEdit *edit, RmPoint edge);
