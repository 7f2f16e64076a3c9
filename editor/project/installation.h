/* Where the rest of Raymason is: beside the running program. */
#pragma once

/* Call once, with argv[0], before any other thread starts. */
void rm_installation_locate(const char *program);
const char *rm_installed_runtime(void);
const char *rm_installed_starter(void);
