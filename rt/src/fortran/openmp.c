// What Fortran needs of OpenMP beyond C's part: THREADPRIVATE, and the library under
// the names that a program with no interface calls it by.
#include <omp.h>

#include "fortran.h"

// The threads but the first get copies of the variable as it is at its first use.
void *__kmpc_threadprivate_cached(const void *at, int thread, void *variable, size_t size, void ***copies) {
  static int lock;
  if (!__weft_threaded && *copies)
    return variable;
  acquire(&lock);
  if (!*copies) {
    *copies = malloc(__weft_processors() * sizeof(void *));
    (*copies)[0] = variable;
    for (long i = 1; i < __weft_processors(); i++)
      (*copies)[i] = memcpy(malloc(size), variable, size);
  }
  void *own = (*copies)[thread];
  release(&lock);
  return own;
}

#define QUERY(name) \
  __typeof__(name()) name##_(void) { return name(); }

QUERY(omp_get_thread_num) QUERY(omp_get_num_threads) QUERY(omp_get_max_threads) QUERY(omp_get_num_procs)
QUERY(omp_in_parallel) QUERY(omp_get_wtime) QUERY(omp_get_wtick)

void omp_set_num_threads_(const int *count) { omp_set_num_threads(*count); }
void omp_set_dynamic_(const int *allowed) { omp_set_dynamic(*allowed); }
void omp_set_nested_(const int *allowed) { omp_set_nested(*allowed); }
void omp_init_lock_(omp_lock_t *lock) { omp_init_lock(lock); }
void omp_destroy_lock_(omp_lock_t *lock) { omp_destroy_lock(lock); }
void omp_set_lock_(omp_lock_t *lock) { omp_set_lock(lock); }
void omp_unset_lock_(omp_lock_t *lock) { omp_unset_lock(lock); }
int omp_test_lock_(omp_lock_t *lock) { return omp_test_lock(lock); }

// These bracket a !CSD$ ORDERED block. All threads meet once for each turn.
void __weft_team_barrier(void);

void weft_await_turn_(void) {
  for (int turn = 0; turn < omp_get_thread_num(); turn++)
    __weft_team_barrier();
}

void weft_pass_turn_(void) {
  for (int turn = omp_get_thread_num(); turn < omp_get_num_threads(); turn++)
    __weft_team_barrier();
}
