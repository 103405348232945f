// Critical sections, locks, the clock, and the settings that cannot change.
#include <omp.h>
#include <time.h>

#include "team.h"

// Clang gives each name of a critical section some zeroed words.
NOINLINE void __kmpc_critical(location at, int thread, int *name) { acquire(name); }
void __kmpc_critical_with_hint(location at, int thread, int *name, unsigned hint) { __kmpc_critical(at, thread, name); }
void __kmpc_end_critical(location at, int thread, int *name) { release(name); }

void __kmpc_flush(location at) {
  static int shared;
  __atomic_fetch_add(&shared, 0, __ATOMIC_SEQ_CST);
}

// A lock is its first four bytes, which is all that GCC's omp.h gives it.
void omp_init_lock(omp_lock_t *lock) { *(int *)lock = 0; }
void omp_init_lock_with_hint(omp_lock_t *lock, omp_sync_hint_t hint) { omp_init_lock(lock); }
void omp_destroy_lock(omp_lock_t *lock) {}
NOINLINE void omp_set_lock(omp_lock_t *lock) { acquire((int *)lock); }
void omp_unset_lock(omp_lock_t *lock) { release((int *)lock); }
int omp_test_lock(omp_lock_t *lock) { return try_acquire((int *)lock); }

void omp_init_nest_lock(omp_nest_lock_t *lock) { *lock = (omp_nest_lock_t){0, 0}; }
void omp_init_nest_lock_with_hint(omp_nest_lock_t *lock, omp_sync_hint_t hint) { omp_init_nest_lock(lock); }
void omp_destroy_nest_lock(omp_nest_lock_t *lock) {}

int omp_test_nest_lock(omp_nest_lock_t *lock) {
  int owner = 0, self = __weft_processor() + 1;
  bool taken = __atomic_compare_exchange_n(&lock->__owner, &owner, self, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED);
  return taken || owner == self ? ++lock->__depth : 0;
}

void omp_set_nest_lock(omp_nest_lock_t *lock) {
  while (!omp_test_nest_lock(lock))
    ;
}

void omp_unset_nest_lock(omp_nest_lock_t *lock) {
  if (--lock->__depth == 0)
    __atomic_fetch_sub(&lock->__owner, __weft_processor() + 1, __ATOMIC_RELEASE);
}

double omp_get_wtick(void) { return 1e-9; }
double omp_get_wtime(void) { return service(CLOCK, CLOCK_MONOTONIC) * omp_get_wtick(); }

int omp_get_dynamic(void) { return false; }
int omp_get_nested(void) { return false; }
int omp_get_max_active_levels(void) { return 1; }
int omp_get_cancellation(void) { return false; }
int omp_get_max_task_priority(void) { return 0; }
int omp_get_num_places(void) { return 0; }
omp_proc_bind_t omp_get_proc_bind(void) { return omp_proc_bind_true; }
int omp_get_num_devices(void) { return 0; }
int omp_is_initial_device(void) { return true; }
int omp_get_num_teams(void) { return 1; }
int omp_get_team_num(void) { return 0; }
void omp_set_dynamic(int allowed) {}
void omp_set_nested(int allowed) {}
void omp_set_max_active_levels(int levels) {}
