#ifndef _MALLOC_H
#define _MALLOC_H
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

__WEFT_MALLOC void *memalign(size_t, size_t);
size_t malloc_usable_size(void *);
#endif
