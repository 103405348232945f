#ifndef _BITS_TYPES_H
#define _BITS_TYPES_H
/* What several headers share. Layouts are those of glibc on x86-64. */
#include <features.h>

typedef __SIZE_TYPE__ size_t;
#ifndef NULL
#define NULL ((void *)0)
#endif

#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#endif
