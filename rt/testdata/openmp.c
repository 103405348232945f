// Each OpenMP construct, with results that do not depend on the number of threads.
#include <omp.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 101 };
static int visits[N];
static int own;
#pragma omp threadprivate(own)

static void report(const char *name, int times) {
  int right = 0;
  for (int i = 0; i < N; i++)
    right += visits[i] == times, visits[i] = 0;
  printf("%s: %d\n", name, right);
}

static void schedules(void) {
  long sum = 0;
  int last = 0;
#pragma omp parallel
  {
#pragma omp for lastprivate(last)
    for (int i = 0; i < N; i++)
      visits[last = i]++;
#pragma omp for schedule(static, 7) reduction(+ : sum)
    for (unsigned long i = 0; i < N; i++)
      visits[i]++, sum += i;
#pragma omp for schedule(dynamic, 3) nowait
    for (int i = N - 1; i >= 0; i--)
#pragma omp atomic
      visits[i]++;
#pragma omp for schedule(guided)
    for (long i = 0; i < N; i++)
#pragma omp critical
#pragma omp atomic
      visits[i]++;
#pragma omp for schedule(runtime)
    for (unsigned i = 0; i < N; i++)
      visits[i]++;
#pragma omp for ordered schedule(dynamic)
    for (int i = 0; i < 12; i++)
      if (i % 3) {
#pragma omp ordered
        printf("%d ", i);
      }
  }
  printf("%ld %d ", sum, last);
  report("schedules", 5);
}

static void teams(int size) {
  int arrived = 0, singles = 0, agreed = 0, threads, left = 0, right = 0;
  omp_lock_t lock;
  omp_init_lock(&lock);
  own = 5;
#pragma omp parallel num_threads(size) if (size > 1) copyin(own) reduction(+ : agreed)
  {
    int secret, *scratch = malloc(sizeof *scratch);
    omp_set_lock(&lock);
    *scratch = ++arrived;
    omp_unset_lock(&lock);
    free(scratch);
#pragma omp barrier
#pragma omp master
    threads = omp_get_num_threads();
#pragma omp single copyprivate(secret)
    secret = 42, singles++;
#pragma omp sections
    {
#pragma omp section
      left++;
#pragma omp section
      right++;
    }
    agreed += secret == 42 && own == 5 && arrived == threads;
    own = omp_get_thread_num();
#pragma omp for schedule(dynamic)
    for (int i = 0; i < N; i++)
#pragma omp parallel for schedule(dynamic)
      for (int j = 0; j < 2; j++)
        if (j == 1)
          visits[i] += omp_get_level() == 2;
  }
  printf("%d %d %d %d ", agreed == threads && threads <= size, singles, left, right);
  report("nested", 1);
}

static int fibonacci(int n) {
  int a = n, b = 0;
  if (n > 1) {
#pragma omp task shared(a)
    a = fibonacci(n - 1);
#pragma omp task shared(b) untied if (n > 4)
    b = fibonacci(n - 2);
#pragma omp taskwait
  }
  return a + b;
}

static void wide_atomics(void) {
  double _Complex sum = 0;
  _Atomic struct triple { long a, b, c; } shared = (struct triple){0, 0, 0};
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < N; i++) {
    struct triple old = shared;
    while (!atomic_compare_exchange_weak(&shared, &old, ((struct triple){old.a + 1, i, old.c + i})))
      ;
    sum += i;
  }
  struct triple last = atomic_exchange(&shared, ((struct triple){0, 0, 0}));
  printf("%g %ld %ld\n", __real__ sum, last.a, last.c);
}

// A static schedule deals chunks in turn, however the threads are delayed.
static void static_owners(void) {
  char ordered[21] = "", chosen[21] = "";
  omp_set_schedule(omp_sched_static, 3);
#pragma omp parallel num_threads(4)
  {
    for (volatile int k = 0; k < 500 && omp_get_thread_num() == 0; k++)
      ;
#pragma omp for schedule(runtime) nowait
    for (int i = 0; i < 20; i++)
      chosen[i] = '0' + omp_get_thread_num();
#pragma omp for ordered schedule(static, 2)
    for (int i = 0; i < 20; i++)
#pragma omp ordered
      ordered[i] = '0' + omp_get_ancestor_thread_num(1);
  }
  printf("%s %s %d %d\n", ordered, chosen, omp_get_team_size(0), omp_get_team_size(1));
}

static void dependences(void) {
  static long paths[12][12] = {{0, 1}};
  long sum = 0;
#pragma omp parallel for ordered(2) schedule(static, 1)
  for (int i = 1; i < 12; i++)
    for (int j = 1; j < 12; j++) {
#pragma omp ordered depend(sink : i - 1, j) depend(sink : i, j - 1)
      paths[i][j] = paths[i - 1][j] + paths[i][j - 1];
#pragma omp ordered depend(source)
    }
#pragma omp parallel
#pragma omp single
#pragma omp taskloop reduction(+ : sum)
  for (int i = 0; i < 12; i++)
    sum += paths[i][i];
  printf("%ld %ld\n", paths[11][11], sum);
}

int main(void) {
  static_owners();
  dependences();
  schedules();
  wide_atomics();
  for (int size = 1; size <= 4; size++)
    teams(size);
#pragma omp parallel
#pragma omp single
  {
    printf("%d ", fibonacci(10));
#pragma omp taskloop
    for (int i = 0; i < N; i++)
      visits[i]++;
  }
  report("tasks", 1);
}
