// OpenMP, under the names and conventions of LLVM's library, which clang calls.
//
// A thread is a processor. Only the outermost parallel region has more than one;
// regions within it, and all tasks, run at once on the thread that meets them.
#pragma once

#include "runtime.h"

// A location is clang's description of the source, which nothing here needs.
typedef const struct location *location;

// A loop is the iterations from first that its team hands out in chunks.
typedef struct {
  uint64_t first, count, chunk;
  bool guided, ordered;
  uint64_t current;      // the one that this thread is running, counted from first
  uint64_t next, stride; // of this thread's chunks, if the schedule is static; else 0
} loop;

// A team is what the threads of a region share. Its counters run on from one
// construct to the next, so that none needs resetting while a thread lags behind.
typedef struct {
  uint64_t claimed; // iterations handed out
  uint64_t turn;    // iterations of ordered loops that are done
} team;

// A member is one thread's view of a region.
typedef struct member {
  struct member *outer;
  team *team;
  int number, size;
  int level, active_level;
  int requested;                     // by num_threads, for the next region
  uint64_t iterations, ordered_ones; // in the constructs that this thread has left
  loop loop;
} member;

member *__weft_member(void);

// __weft_team_barrier waits for the caller's team. The front end calls it too, for
// Cray Streaming Directives.
void __weft_team_barrier(void);

INLINE uint64_t load_shared(uint64_t *counter) { return __atomic_fetch_add(counter, 0, __ATOMIC_ACQUIRE); }
