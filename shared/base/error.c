#include "shared/base/error.h"

#include <stdio.h>

bool rm_error_set(RmError *error, const char *subject, const char *cause)
{
    snprintf(error->subject, sizeof error->subject, "%s", subject);
    error->cause = cause;
    return false;
}
