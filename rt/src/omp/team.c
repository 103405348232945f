// Parallel regions, barriers, and the values that pass between a team's threads.
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

#include "team.h"

enum { MAX_THREADS = 256, MAX_SHARED_VARIABLES = 128 };

static team initial_team;
static member initial_member = {.team = &initial_team, .size = 1};
static member *members[MAX_THREADS] = {&initial_member}; // each processor's innermost
static int default_size;                                // 0 for all the processors

member *__weft_member(void) { return members[__weft_processor()]; }

// A body is a region's code. It takes the thread's number twice, by address, and then
// the variables that it shares. Passing more than it takes is harmless.
typedef void body(void);

typedef struct {
  body *run;
  int count;
  const long *variables; // with room for MAX_SHARED_VARIABLES
} job;

#define EIGHT(f, i) f(i), f(i + 1), f(i + 2), f(i + 3), f(i + 4), f(i + 5), f(i + 6), f(i + 7)
#define FIRST_8(f) EIGHT(f, 0)
#define FIRST_24(f) FIRST_8(f), EIGHT(f, 8), EIGHT(f, 16)
#define EVERY(f)                                                                              \
  FIRST_24(f), EIGHT(f, 24), EIGHT(f, 32), EIGHT(f, 40), EIGHT(f, 48), EIGHT(f, 56), EIGHT(f, 64), \
      EIGHT(f, 72), EIGHT(f, 80), EIGHT(f, 88), EIGHT(f, 96), EIGHT(f, 104), EIGHT(f, 112), EIGHT(f, 120)
#define TYPE(i) long
#define VALUE(i) values[i]
#define CALL(list) ((void (*)(int *, int *, list(TYPE)))j->run)(&number, &number, list(VALUE))

NOINLINE static void run_job(const job *j, int number) {
  const long *values = j->variables;
  if (j->count <= 8)
    CALL(FIRST_8);
  else if (j->count <= 24)
    CALL(FIRST_24);
  else
    CALL(EVERY);
}

// The region that has several threads.
static struct {
  job job;
  member pattern;
  team team;
  void *offered[MAX_THREADS]; // by each thread, across a barrier

  // The machine's barrier waits for every processor, so those outside a smaller team
  // take part too, until they find a barrier marked as the last. Alternate barriers
  // use alternate marks, so one can be set while the other is being read.
  long barriers;
  bool is_last[2];
} region;

NOINLINE static void meet(void) { __weft_barrier(); }

static void barrier_of_region(int number, bool last) {
  if (number == 0)
    region.is_last[region.barriers++ & 1] = last;
  meet();
}

NOINLINE void __weft_team_barrier(void) {
  member *m = __weft_member();
  if (m->size > 1)
    barrier_of_region(m->number, false);
}

static void stand_by(void) {
  long barriers = 0;
  do
    meet();
  while (!region.is_last[barriers++ & 1]);
}

static void take_part(void) {
  int number = __weft_processor();
  if (number >= region.pattern.size)
    return stand_by();
  member m = region.pattern;
  m.number = number;
  members[number] = &m;
  run_job(&region.job, number);
  members[number] = m.outer;
  if (m.size < __weft_processors())
    barrier_of_region(number, true);
}

static member member_within(member *outer, team *t, int size) {
  outer->requested = 0;
  return (member){.outer = outer, .team = t, .size = size, .level = outer->level + 1,
                  .active_level = outer->active_level + (size > 1)};
}

static void run_in_parallel(job j, member *outer, int size) {
  region.job = j;
  region.team = (team){0};
  region.pattern = member_within(outer, &region.team, size);
  region.barriers = 0;
  __weft_threaded = true;
  __weft_task = take_part;
  __weft_barrier();
  take_part();
  __weft_barrier();
  __weft_threaded = false;
}

typedef struct {
  member member;
  team team;
} solo;

static void enter_solo(solo *s) {
  *s = (solo){member_within(__weft_member(), &s->team, 1), {0}};
  members[__weft_processor()] = &s->member;
}

static member *leave_solo(void) {
  member *m = __weft_member();
  members[__weft_processor()] = m->outer;
  return m;
}

void __kmpc_serialized_parallel(location at, int thread) { enter_solo(malloc(sizeof(solo))); }
void __kmpc_end_serialized_parallel(location at, int thread) { free(leave_solo()); }

NOINLINE void __kmpc_fork_call(location at, int count, body *run, ...) {
  if (count > MAX_SHARED_VARIABLES) {
    fprintf(stderr, "a parallel region shares %d variables; the limit is %d\n", count, MAX_SHARED_VARIABLES);
    abort();
  }
  va_list list;
  va_start(list, run);
  long shared[MAX_SHARED_VARIABLES];
  for (int i = 0; i < count; i++)
    shared[i] = va_arg(list, long);
  va_end(list);
  job j = {run, count, shared};
  member *m = __weft_member();
  int size = m->active_level ? 1 : m->requested > 0 ? MIN(m->requested, omp_get_thread_limit()) : omp_get_max_threads();
  if (size > 1) {
    run_in_parallel(j, m, size);
  } else {
    solo s;
    enter_solo(&s);
    run_job(&j, __weft_processor());
    leave_solo();
  }
}

int __kmpc_global_thread_num(location at) { return __weft_processor(); }
void __kmpc_push_num_threads(location at, int thread, int size) { __weft_member()->requested = size; }
void __kmpc_push_proc_bind(location at, int thread, int policy) {}
void __kmpc_barrier(location at, int thread) { __weft_team_barrier(); }

// Thread 0 combines the partial results in order of thread, so that sums repeat. It
// alone gets 1, stores the total, and calls __kmpc_end_reduce, which frees the others.
NOINLINE int __kmpc_reduce(location at, int thread, int count, size_t size, void *partial,
                           void (*combine)(void *, void *), void *lock) {
  member *m = __weft_member();
  if (m->size == 1)
    return 1;
  region.offered[m->number] = partial;
  __weft_team_barrier();
  if (m->number != 0) {
    __weft_team_barrier();
    return 0;
  }
  for (int i = 1; i < m->size; i++)
    combine(partial, region.offered[i]);
  return 1;
}

void __kmpc_end_reduce(location at, int thread, void *lock) { __weft_team_barrier(); }
ALIAS(__kmpc_reduce_nowait, __kmpc_reduce);
ALIAS(__kmpc_end_reduce_nowait, __kmpc_end_reduce);

void __kmpc_copyprivate(location at, int thread, size_t size, void *own, void (*copy)(void *, void *), int is_source) {
  if (__weft_member()->size == 1)
    return;
  if (is_source)
    region.offered[0] = own;
  __weft_team_barrier();
  if (!is_source)
    copy(own, region.offered[0]);
  __weft_team_barrier();
}

int omp_get_thread_num(void) { return __weft_member()->number; }
int omp_get_num_threads(void) { return __weft_member()->size; }
int omp_get_level(void) { return __weft_member()->level; }
int omp_get_active_level(void) { return __weft_member()->active_level; }
int omp_in_parallel(void) { return omp_get_active_level() > 0; }
int omp_get_num_procs(void) { return __weft_processors(); }
int omp_get_thread_limit(void) { return MIN(__weft_processors(), MAX_THREADS); }

// ancestor returns the caller's view of the region at a level, or NULL if it is in none.
static member *ancestor(int level) {
  member *m = __weft_member();
  while (m && m->level != level)
    m = m->outer;
  return m;
}

int omp_get_ancestor_thread_num(int level) { return ancestor(level) ? ancestor(level)->number : -1; }
int omp_get_team_size(int level) { return ancestor(level) ? ancestor(level)->size : -1; }

int omp_get_max_threads(void) { return default_size ? default_size : omp_get_thread_limit(); }

void omp_set_num_threads(int size) {
  if (!omp_in_parallel())
    default_size = MIN(MAX(size, 0), omp_get_thread_limit());
}
