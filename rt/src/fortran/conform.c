// What an assignment to an allocatable array calls, once frontend/flang has moved
// its allocation ahead of it.
#include "fortran.h"

#define BOUNDS long lower0, long extent0, long lower1, long extent1, long lower2, long extent2, long lower3, long extent3

NOINLINE static void *replace(descriptor *d, BOUNDS) {
  void *old = d->base;
  long bounds[][2] = {{lower0, extent0}, {lower1, extent1}, {lower2, extent2}, {lower3, extent3}};
  for (int i = 0; i < d->rank; i++)
    set_bounds(&d->dim[i], bounds[i][0], bounds[i][0] + bounds[i][1] - 1);
  if (!(d->base = malloc(pack_strides(d))))
    __weft_fortran_crash(NULL, 0, "Memory allocation failed");
  return old;
}

// conform gives d new storage unless it has these extents, and returns what that replaced.
__attribute__((always_inline)) void *__weft_fortran_conform(descriptor *d, BOUNDS, int rank) {
  const dimension *has = d->dim;
  if (d->base && has[0].extent == extent0 && (rank < 2 || has[1].extent == extent1) && (rank < 3 || has[2].extent == extent2) &&
      (rank < 4 || has[3].extent == extent3))
    return NULL;
  return replace(d, lower0, extent0, lower1, extent1, lower2, extent2, lower3, extent3);
}

__attribute__((always_inline)) void __weft_fortran_release(void *old) {
  if (old)
    free(old);
}
