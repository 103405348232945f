// Loops whose iterations wait for one another: ordered(N), with depend(sink) and
// depend(source). Each iteration of the nest has a flag, which it sets at its source.
#include <stdlib.h>

#include "team.h"

// The range of one loop of the nest. Compilers count each from 0, in steps of 1.
typedef struct {
  int64_t first, count, step;
} range;

// Only one team has several threads, and it is in one such loop at a time.
static int depth;
static range *ranges;
static uint64_t *passed;

// flag returns that of an iteration, or NULL if it lies outside the nest or need not be awaited.
static uint64_t *flag(const int64_t *iteration) {
  if (__weft_member()->size == 1)
    return NULL;
  size_t index = 0;
  for (int i = 0; i < depth; i++) {
    if (iteration[i] < 0 || iteration[i] >= ranges[i].count)
      return NULL;
    index = index * ranges[i].count + iteration[i];
  }
  return &passed[index];
}

void __kmpc_doacross_init(location at, int thread, int count, range *given) {
  member *m = __weft_member();
  if (m->size > 1 && m->number == 0) {
    size_t iterations = 1;
    for (int i = 0; i < count; i++)
      iterations *= MAX(given[i].count, 1);
    depth = count, ranges = given, passed = calloc(iterations, sizeof *passed);
    if (!passed)
      abort();
  }
  __weft_team_barrier();
}

NOINLINE void __kmpc_doacross_wait(location at, int thread, const int64_t *iteration) {
  for (uint64_t *f = flag(iteration); f && !load_shared(f);)
    ;
}

NOINLINE void __kmpc_doacross_post(location at, int thread, const int64_t *iteration) {
  uint64_t *f = flag(iteration);
  if (f)
    __atomic_fetch_add(f, 1, __ATOMIC_RELEASE);
}

void __kmpc_doacross_fini(location at, int thread) {
  member *m = __weft_member();
  __weft_team_barrier();
  if (m->size > 1 && m->number == 0)
    free(passed);
}
