/* What hangs on the walls. The nth poster of a format hides the nth painting. */
#pragma once

#define SUBJECTS_IN_FORMAT 9

typedef void (*Subject)(void);

/* Their right edges are at x = 40, 65 and 50. */
extern const Subject tall_posters[SUBJECTS_IN_FORMAT], tall_paintings[SUBJECTS_IN_FORMAT];
extern const Subject wide_posters[SUBJECTS_IN_FORMAT], wide_paintings[SUBJECTS_IN_FORMAT];
extern const Subject square_posters[SUBJECTS_IN_FORMAT], square_paintings[SUBJECTS_IN_FORMAT];

void manager_portrait(void);
void cat_portrait(void);
