#pragma once

#include "shared/base/util.h"

/* Why something failed. The host shows it as "SUBJECT: CAUSE", with the cause translated.
 * The subject may be empty. */
typedef struct {
    char subject[512];
    const char *cause;
} RmError;

/* Returns false, so that a caller can fail in one statement. */
bool rm_error_set(RmError *error, const char *subject, const char *cause);
