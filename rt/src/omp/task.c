// Tasks. Each runs to its end when it is made, which satisfies every dependence
// and leaves nothing to wait for.
#include <stdlib.h>

#include "team.h"

// Clang puts a task's private variables after these fields.
typedef struct task {
  void *shared;
  int (*run)(int thread, struct task *);
  int part;
} task;

task *__kmpc_omp_task_alloc(location at, int thread, int flags, size_t size, size_t shared_size,
                            int (*run)(int, task *)) {
  size = (size + 15) & -16;
  task *t = malloc(size + shared_size);
  if (!t)
    abort();
  *t = (task){(char *)t + size, run, 0};
  return t;
}

int __kmpc_omp_task(location at, int thread, task *t) {
  bool resumed = t->part != 0; // an untied task asks again for each of its parts
  t->run(thread, t);
  if (!resumed)
    free(t);
  return 0;
}

int __kmpc_omp_task_with_deps(location at, int thread, task *t, int count, void *list, int other_count, void *others) {
  return __kmpc_omp_task(at, thread, t);
}

// The task holds the bounds, so running it once runs the whole loop.
void __kmpc_taskloop(location at, int thread, task *t, int deferred, uint64_t *lower, uint64_t *upper, int64_t step,
                     int no_group, int schedule, uint64_t grain, void (*duplicate)(task *, task *, int is_last)) {
  if (duplicate)
    duplicate(t, t, true);
  __kmpc_omp_task(at, thread, t);
}

// The tasks of a group run on one thread, so they can all update the variable itself.
void *__kmpc_taskred_init(int thread, int count, void *reductions) { return NULL; }
void *__kmpc_task_reduction_get_th_data(int thread, void *group, void *variable) { return variable; }

void __kmpc_omp_task_begin_if0(location at, int thread, task *t) {}
void __kmpc_omp_task_complete_if0(location at, int thread, task *t) { free(t); }
int __kmpc_omp_taskwait(location at, int thread) { return 0; }
int __kmpc_omp_taskyield(location at, int thread, int last_part) { return 0; }
void __kmpc_taskgroup(location at, int thread) {}
void __kmpc_end_taskgroup(location at, int thread) {}
void __kmpc_omp_wait_deps(location at, int thread, int count, void *list, int other_count, void *others) {}
void __kmpc_omp_taskwait_deps_51(location at, int thread, int count, void *list, int other_count, void *others,
                                 int no_wait) {}
