// Allocation under its other names.
#include <malloc.h>

#include "runtime.h"

enum { PAGE = 4096 };

int posix_memalign(void **result, size_t alignment, size_t size) {
  if (alignment < sizeof(void *) || alignment & (alignment - 1))
    return EINVAL;
  void *block = aligned_alloc(alignment, size);
  if (!block)
    return ENOMEM;
  *result = block;
  return 0;
}

void *memalign(size_t alignment, size_t size) { return aligned_alloc(alignment, size); }
void *valloc(size_t size) { return aligned_alloc(PAGE, size); }

void *reallocarray(void *block, size_t count, size_t size) {
  size_t total;
  return realloc(block, __builtin_mul_overflow(count, size, &total) ? SIZE_MAX : total);
}
