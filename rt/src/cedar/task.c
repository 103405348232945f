// Subroutine-level tasks. The first one wakes all the other processors, which then
// look for work until processor 0 has waited for the last.
#include <cedar.h>

#include "runtime.h"

enum {
  MAX_PROCESSORS = 64,
  MAX_ARGUMENTS = 8,
  QUEUE_LENGTH = 256,
  HELPERS = 4, // with processor 0: on Cedar, the first of each cluster
  NAP = 32,    // divisions between two looks for work
};

typedef void routine(void *, void *, void *, void *, void *, void *, void *, void *);

// A job passes all its arguments, as passing more than a routine takes is harmless.
typedef struct {
  routine *run;
  void *arguments[MAX_ARGUMENTS];
} job;

// A seat is what one processor is given by ctskstart.
static struct seat {
  int taken, posted, finished; // counts of tasks
  job job;
} seats[MAX_PROCESSORS];

static struct {
  int lock;
  unsigned first, end;
  job jobs[QUEUE_LENGTH];
} queue;

static int queued, seated; // the tasks of each kind that have not finished
static int helping;

INLINE int look(int *counter) { return __atomic_fetch_add(counter, 0, __ATOMIC_ACQUIRE); }
INLINE void count(int *counter, int step) { __atomic_fetch_add(counter, step, __ATOMIC_RELEASE); }
INLINE int helper_spacing(void) { return MAX(1, __weft_processors() / HELPERS); }

NOINLINE static void run(const job *j) {
  void *const *a = j->arguments;
  j->run(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
}

// nap keeps a processor that has no work off the network for a while.
static void nap(void) {
  volatile int divisor = 1;
  for (int i = NAP; i > 0; i = i / divisor - 1)
    ;
}

static bool run_queued(void) {
  if (look(&queued) == 0)
    return false;
  acquire(&queue.lock);
  bool found = queue.first != queue.end;
  job j = found ? queue.jobs[queue.first++ % QUEUE_LENGTH] : (job){0};
  release(&queue.lock);
  if (found) {
    run(&j);
    count(&queued, -1);
  }
  return found;
}

static void help(void) {
  struct seat *seat = &seats[__weft_processor()];
  while (look(&helping))
    if (look(&seat->posted) != look(&seat->finished)) {
      run(&seat->job);
      count(&seated, -1);
      count(&seat->finished, 1);
    } else if (__weft_processor() % helper_spacing() != 0 || !run_queued()) {
      nap();
    }
}

// The compiler knows by this name that the program starts tasks, and streams no loop.
NOINLINE void __weft_wake_helpers(void) {
  if (__weft_processors() > 1 && !__weft_threaded) {
    count(&helping, 1);
    __weft_threaded = true;
    __weft_task = help;
    __weft_barrier();
  }
}

static void dismiss_idle_helpers(void) {
  if (__weft_processor() == 0 && look(&helping) && look(&seated) == 0 && look(&queued) == 0 && look(&seated) == 0) {
    count(&helping, -1);
    __weft_barrier();
    __weft_threaded = false;
  }
}

// seat_job returns the number of the task, or 0 if it found no processor free and has run.
static int seat_job(job j) {
  __weft_wake_helpers();
  int processors = __weft_processors(), spacing = helper_spacing();
  for (int offset = 0; offset < spacing; offset++) // so that the tasks spread over the clusters
    for (int p = offset ? offset : spacing; p < processors; p += spacing) {
      int finished = look(&seats[p].finished), expected = finished;
      if (__atomic_compare_exchange_n(&seats[p].taken, &expected, finished + 1, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED)) {
        seats[p].job = j;
        count(&seated, 1);
        count(&seats[p].posted, 1);
        return (finished + 1) * MAX_PROCESSORS + p;
      }
    }
  run(&j);
  return 0;
}

static void queue_job(job j) {
  __weft_wake_helpers();
  acquire(&queue.lock);
  bool fits = queue.end - queue.first < QUEUE_LENGTH && __weft_processors() > 1;
  if (fits) {
    queue.jobs[queue.end++ % QUEUE_LENGTH] = j;
    count(&queued, 1);
  }
  release(&queue.lock);
  if (!fits)
    run(&j);
}

NOINLINE int ctskstart(void (*task)(void *), void *argument) { return seat_job((job){(void *)task, {argument}}); }
NOINLINE void mtskstart(void (*task)(void *), void *argument) { queue_job((job){(void *)task, {argument}}); }

NOINLINE void ctskwait(int task) {
  while (look(&seats[(unsigned)task % MAX_PROCESSORS].finished) < task / MAX_PROCESSORS)
    nap();
  dismiss_idle_helpers();
}

NOINLINE void mtskwaitall(void) {
  while (look(&queued) > 0)
    if (!run_queued())
      nap();
  dismiss_idle_helpers();
}

NOINLINE void lockon(int *lock) { acquire(lock); }
NOINLINE void lockoff(int *lock) { release(lock); }

// Fortran passes a routine and up to eight arguments, all by address.
#define PARAMETERS routine *task, void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h
#define JOB ((job){task, {a, b, c, d, e, f, g, h}})

NOINLINE int ctskstart_(PARAMETERS) { return seat_job(JOB); }
NOINLINE void mtskstart_(PARAMETERS) { queue_job(JOB); }
void ctskwait_(int *task) { ctskwait(*task); }
ALIAS(mtskwaitall_, mtskwaitall);
ALIAS(lockon_, lockon);
ALIAS(lockoff_, lockoff);
