// Work arrays that look like scratch, but of which a processor may not have a copy.
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))
enum { ROWS = 120, COLS = 48 };

static double a[ROWS][COLS], r[ROWS];
static double passed[COLS], named[COLS], returned[COLS], kept[COLS], once[COLS], headed[COLS];
double *volatile source;
static double *current;

static NOINLINE void show(const char *name, const double *work) {
  double sum = 0;
  for (int i = 0; i < ROWS; i++) sum += r[i] * i;
  printf("%s %.17g %g\n", name, sum, work ? work[0] : 0);
}

static inline double fold(double *w, int i, int n) {
  double sum = 0;
  for (int j = 0; j < n; j++) w[j] = a[i][j] * 2;
  for (int j = 0; j < n; j++) sum += w[j] * w[n - 1 - j];
  return sum;
}

// The callees, or their caller, look at the address.
static NOINLINE double by_parameter(double *w, int i) { return fold(w, i, COLS) * (w == current ? 1 : -1); }
static NOINLINE double by_name(int i) { return fold(named, i, COLS) * (named == current ? 1 : -1); }
static NOINLINE double *by_result(int i) {
  r[i] = fold(returned, i, COLS);
  return returned;
}

static NOINLINE void compare(void) {
  source = passed, current = source;
  for (int i = 0; i < ROWS; i++) r[i] = by_parameter(passed, i);
  show("parameter", NULL);
  source = named, current = source;
  for (int i = 0; i < ROWS; i++) r[i] = by_name(i);
  show("name", NULL);
  source = returned, current = source;
  for (int i = 0; i < ROWS; i++)
    if (by_result(i) != current) r[i] = 0;
  show("result", NULL);
}

// The callee reads an element that was stored before the loop.
static NOINLINE void scale(int i) {
  for (int j = 1; j < COLS; j++) headed[j] = a[i][j] * 2;
  for (int j = 1; j < COLS; j++) r[i] += headed[j] * headed[0];
}

static NOINLINE void head(int n) {
  headed[0] = n;
  for (int i = 0; i < n; i++) scale(i);
  show("head", NULL);
}

// What the loop leaves is read after a call through a pointer, in a loop.
static NOINLINE void sweep(void) {
  for (int i = 0; i < ROWS; i++) r[i] = fold(kept, i, i % 40 + 2);
}
void (*volatile action)(void) = sweep;

static NOINLINE void indirect(int times) {
  double sum = 0;
  for (int j = 0; j < COLS; j++) kept[j] = j;
  for (int t = 0; t < times; t++) action();
  for (int j = 0; j < COLS; j++) sum += kept[j];
  printf("indirect %g\n", sum);
}

// It is read after a longjmp.
static jmp_buf place;

static NOINLINE void sweep_and_jump(double *w) {
  for (int i = 0; i < ROWS; i++) r[i] = fold(w, i, i % 40 + 2);
  longjmp(place, 1);
}

static NOINLINE void jump(void) {
  double *w = malloc(COLS * sizeof *w), sum = 0;
  for (int j = 0; j < COLS; j++) w[j] = j;
  if (setjmp(place)) {
    for (int j = 0; j < COLS; j++) sum += w[j];
    printf("jump %g\n", sum);
  } else {
    sweep_and_jump(w);
  }
}

// Two negative bounds have a positive product, but the stores run only once.
static NOINLINE void negative(int m, int n) {
  for (int i = 0; i < ROWS; i++) {
    int k = 0;
    do {
      int j = 0;
      do once[k * m + j] = a[i][j & 7];
      while (++j < m);
    } while (++k < n);
    double sum = 0;
    for (int j = 0; j < m * n; j++) sum = sum * 0.5 + once[j];
    r[i] = sum;
  }
  show("negative", once);
}

int main(int argc, char **argv) {
  (void)argv;
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < COLS; j++) a[i][j] = (i * 7 + j * 3) % 23;
  compare();
  indirect(argc + 2);
  jump();
  head(ROWS + 1 - argc);
  negative(argc + 3, argc + 5);
  negative(argc - 4, argc - 5);
}
