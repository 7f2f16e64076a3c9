/* Each kernel is compiled once for each instruction set, as NAME_baseline and so on. */
#pragma once

#define RM_KERNEL_JOINED(name, set) name##_##set
#define RM_KERNEL_FOR(name, set) RM_KERNEL_JOINED(name, set)
/* In a kernel's source. */
#define RM_KERNEL(name) RM_KERNEL_FOR(name, RM_INSTRUCTION_SET)

#ifdef RM_HAVE_AVX2
#define RM_CHOOSE_KERNEL(name, keep_to_baseline)                                                   \
    (!(keep_to_baseline) && __builtin_cpu_supports("avx2") ? name##_avx2 : name##_baseline)
#else
#define RM_CHOOSE_KERNEL(name, keep_to_baseline) name##_baseline
#endif
