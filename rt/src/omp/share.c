// Sharing loops and single blocks among a team. Clang numbers every loop's iterations
// upwards in steps of one, and turns sections into a loop.
#include <omp.h>

#include "team.h"

// Schedules, as clang numbers them. An ordered loop adds ORDERED.
enum { STATIC_CHUNKED = 33, STATIC, DYNAMIC, GUIDED, RUNTIME, AUTO, ORDERED = 32, MODIFIERS = 3 << 29 };

static omp_sched_t runtime_kind = omp_sched_static;
static int runtime_chunk;

void omp_set_schedule(omp_sched_t kind, int chunk) {
  if (!omp_in_parallel())
    runtime_kind = kind, runtime_chunk = MAX(chunk, 0);
}

void omp_get_schedule(omp_sched_t *kind, int *chunk) { *kind = runtime_kind, *chunk = runtime_chunk; }

// A share is a thread's first run of iterations, and the distance to its next.
typedef struct {
  uint64_t first, count, stride;
  bool has_last;
} share;

static share static_share(int schedule, uint64_t count, uint64_t chunk) {
  member *m = __weft_member();
  uint64_t number = m->number, size = m->size;
  if ((schedule & ~MODIFIERS) == STATIC) {
    uint64_t even = count / size, extra = count % size;
    uint64_t first = number * even + MIN(number, extra), own = even + (number < extra);
    return (share){first, own, count, own && first + own == count};
  }
  chunk = MAX(MIN(chunk, count), 1);
  return (share){number * chunk, chunk, size * chunk, (count - 1) / chunk % size == number};
}

static void start_loop(int schedule, uint64_t first, uint64_t count, int64_t chunk) {
  member *m = __weft_member();
  schedule &= ~MODIFIERS;
  bool ordered = schedule >= STATIC_CHUNKED + ORDERED;
  schedule -= ordered ? ORDERED : 0;
  if (schedule == RUNTIME) {
    chunk = runtime_chunk;
    int kind = runtime_kind & ~omp_sched_monotonic;
    schedule = kind == omp_sched_guided ? GUIDED : kind != omp_sched_static ? DYNAMIC : chunk ? STATIC_CHUNKED : STATIC;
  }
  share s = {.count = MAX(chunk, 1)};
  if (schedule == STATIC || schedule == STATIC_CHUNKED)
    s = static_share(schedule, count, s.count);
  m->loop = (loop){first, count, s.count, schedule == GUIDED || schedule == AUTO, ordered, 0, s.first, s.stride};
}

// advance takes iterations if the team's count is still as seen; otherwise it looks again.
INLINE bool advance(team *t, uint64_t *seen, uint64_t length) {
  return __atomic_compare_exchange_n(&t->claimed, seen, *seen + length, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
}

// deal takes the thread's next chunk of a static schedule.
INLINE uint64_t deal(loop *l) {
  l->current = l->next, l->next += l->stride;
  return l->current < l->count ? MIN(l->chunk, l->count - l->current) : 0;
}

// compete takes a chunk of those that no thread has yet.
INLINE uint64_t compete(member *m) {
  loop *l = &m->loop;
  uint64_t claimed = load_shared(&m->team->claimed), end = m->iterations + l->count;
  while (claimed < end) {
    uint64_t left = end - claimed, length = MIN(left, l->guided ? MAX(l->chunk, left / (2 * m->size)) : l->chunk);
    if (advance(m->team, &claimed, length)) {
      l->current = claimed - m->iterations;
      return length;
    }
  }
  m->iterations = end;
  return 0;
}

// claim takes the next chunk of the thread's loop and returns its length, or 0 at the end.
NOINLINE static uint64_t claim(member *m) {
  uint64_t length = m->loop.stride ? deal(&m->loop) : compete(m);
  if (!length && m->loop.ordered)
    m->ordered_ones += m->loop.count;
  return length;
}

NOINLINE void __kmpc_ordered(location at, int thread) {
  member *m = __weft_member();
  while (load_shared(&m->team->turn) != m->ordered_ones + m->loop.current)
    ;
}

void __kmpc_end_ordered(location at, int thread) {}

// end_iteration follows each iteration of an ordered loop, and passes the turn on.
static void end_iteration(location at, int thread) {
  member *m = __weft_member();
  __kmpc_ordered(at, thread);
  __atomic_fetch_add(&m->team->turn, 1, __ATOMIC_RELEASE);
  m->loop.current++;
}

#define ENTRIES(suffix, Index, Step)                                                               \
  void __kmpc_for_static_init_##suffix(location at, int thread, int schedule, int *has_last,       \
                                       Index *lower, Index *upper, Step *stride, Step step, Step chunk) { \
    share s = static_share(schedule, *upper < *lower ? 0 : *upper - *lower + 1ul, chunk);          \
    *lower += s.first, *upper = *lower + s.count - 1, *stride = s.stride, *has_last = s.has_last;  \
  }                                                                                                \
  void __kmpc_dispatch_init_##suffix(location at, int thread, int schedule, Index lower,           \
                                     Index upper, Step step, Step chunk) {                         \
    start_loop(schedule, lower, upper < lower ? 0 : upper - lower + 1ul, chunk);                   \
  }                                                                                                \
  int __kmpc_dispatch_next_##suffix(location at, int thread, int *has_last, Index *lower,          \
                                    Index *upper, Step *stride) {                                  \
    member *m = __weft_member();                                                                   \
    uint64_t length = claim(m);                                                                    \
    if (length) {                                                                                  \
      *lower = m->loop.first + m->loop.current, *upper = *lower + length - 1, *stride = 1;         \
      *has_last = m->loop.current + length == m->loop.count;                                       \
    }                                                                                              \
    return length != 0;                                                                            \
  }                                                                                                \
  void __kmpc_dispatch_fini_##suffix(location at, int thread) { end_iteration(at, thread); }

ENTRIES(4, int32_t, int32_t)
ENTRIES(4u, uint32_t, int32_t)
ENTRIES(8, int64_t, int64_t)
ENTRIES(8u, uint64_t, int64_t)

void __kmpc_for_static_fini(location at, int thread) {}
void __kmpc_dispatch_deinit(location at, int thread) {}

// A single block is a loop of one iteration.
int __kmpc_single(location at, int thread) {
  member *m = __weft_member();
  uint64_t unclaimed = m->iterations++;
  return advance(m->team, &unclaimed, 1);
}

int __kmpc_master(location at, int thread) { return omp_get_thread_num() == 0; }
int __kmpc_masked(location at, int thread, int filter) { return omp_get_thread_num() == filter; }
void __kmpc_end_single(location at, int thread) {}
void __kmpc_end_master(location at, int thread) {}
void __kmpc_end_masked(location at, int thread) {}
