#pragma once

#include "shared/base/error.h"

#include <libintl.h>
#include <stdio.h>

#define _(String) gettext(String)

/* One line on standard error. */
static inline void rm_report(const RmError *error)
{
    fprintf(stderr, "raymason-play: %s%s%s\n", error->subject, *error->subject ? ": " : "",
            gettext(error->cause));
}
