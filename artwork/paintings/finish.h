/* Treatments of the whole sheet that make it look like a made thing. */
#pragma once

void finish_in_oils(void);
void finish_as_print(void);
