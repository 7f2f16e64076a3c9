/* What would go wrong when a level is played. The checks neither edit nor translate. */
#pragma once

#include "shared/level/census.h"

/* Beyond this many findings of one kind, the rest are only counted. */
#define RM_FINDINGS_LISTED 1000

typedef enum {
    RM_SEVERITY_ERROR,
    RM_SEVERITY_WARNING,
    RM_SEVERITY_NOTE,
    RM_SEVERITY_COUNT,
} RmSeverity;

/* From the most severe to the least. */
typedef enum {
    RM_CHECK_NO_START,
    RM_CHECK_MANY_STARTS,
    RM_CHECK_NO_GOAL,
    RM_CHECK_GOAL_UNREACHABLE,
    RM_CHECK_BOT_WITHOUT_AREA,
    RM_CHECK_MARKER_WITHOUT_AREA,
    RM_CHECK_UNKNOWN_COLOUR,
    RM_CHECK_OPEN_BORDER,
    RM_CHECK_BOT_UNREACHABLE,
    RM_CHECK_RESPAWN_UNREACHABLE,
    RM_CHECK_NO_RESPAWN,
    RM_CHECK_EXTRA_RESPAWN,
    RM_CHECK_AMBIGUOUS_AREA,
    RM_CHECK_AREA_SPLIT,
    RM_CHECK_ANNOUNCEMENT_WITHOUT_AREA,
    RM_CHECK_ROOF_LEAK,
    RM_CHECK_PICTURE_WITHOUT_AREA,
    RM_CHECK_D3CASTER_LIMIT,
    RM_CHECK_COUNT,
} RmCheck;

typedef struct {
    const char *code;
    RmSeverity severity;
    const char *title;
} RmCheckInfo;

extern const RmCheckInfo rm_checks[RM_CHECK_COUNT];

typedef enum {
    RM_LIMIT_CODES,
    RM_LIMIT_SIZE,
    RM_LIMIT_BOTS,
    RM_LIMIT_BUSHES,
    RM_LIMIT_DECORATIONS,
    RM_LIMIT_AREA_BOTS,
    RM_LIMIT_AREA_LIGHTS,
} RmLimit;

#define RM_NO_CELL ((RmPoint){-1, -1})

typedef struct {
    RmCheck check;
    RmPoint cell;
    RmColour colour; /* of that cell */
    int area;        /* that it concerns, or RM_NO_AREA */
    int count;       /* of an area's pieces, or of what is over a limit */
    RmLimit limit;
} RmFinding;

typedef struct {
    RmFinding *items; /* by check, and then in reading order or by area */
    int count;
    int totals[RM_CHECK_COUNT];
} RmFindings;

/* The level and the census are the grid's. */
RmFindings rm_check_level(const RmGrid *grid, const RmLevel *level, const RmCensus *census);
void rm_findings_clear(RmFindings *findings);
int rm_findings_of_severity(const RmFindings *findings, RmSeverity severity);
