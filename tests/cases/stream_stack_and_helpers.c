// Streamed loops whose copies could overflow the stack, or whose callees could stream.
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))
#define TIMES4(x) x x x x
#define EACH6(f, p) f(p##0) f(p##1) f(p##2) f(p##3) f(p##4) f(p##5)
#define EACH36(f) EACH6(f, a) EACH6(f, b) EACH6(f, c) EACH6(f, d) EACH6(f, e) EACH6(f, g)
enum { ROWS = 40, COLS = 48 };

static double a[ROWS][COLS], r[ROWS], wide[60000], shared[COLS];
static int order[COLS];

static NOINLINE void show(const char *name) {
  double sum = 0;
  for (int i = 0; i < ROWS; i++) sum += r[i] * i;
  printf("%s %.17g\n", name, sum);
}

// The marks of a rehearsal must not stay in each frame of a recursion.
static NOINLINE void deep(int n, int depth) {
  if (depth == 0) return;
  if (depth % 100 == 0)
    for (int i = 0; i < ROWS; i++) {
      for (int j = 0; j < n; j++) wide[order[j]] = a[i][j];
      double sum = 0;
      for (int j = 0; j < COLS; j++) sum = sum * 0.5 + wide[j];
      r[i] = sum;
    }
  deep(n, depth - 1);
  r[1] += 1;
}

// Many work arrays of a size that is not known.
static NOINLINE void many(int n) {
  for (int i = 0; i < ROWS; i++) {
    double *last = a[i], sum = 0;
#define STAGE(w)                                                  \
  double w[n];                                                    \
  for (int j = 0; j < n; j++) w[j] = last[n - 1 - j] * 0.5 + 1; \
  last = w;
    EACH36(STAGE)
#define TERM(w) +w[j]
    for (int j = 0; j < n; j++) sum = sum * 0.5 EACH36(TERM);
    r[i] = sum;
  }
}

// A function that touches no memory of others, with a helper that is not inlined.
static void smooth(double *t, int n, double x) {
  for (int j = 0; j < n; j++) t[j] = j;
#define ROUND                                                 \
  for (int j = 0; j < n; j++) t[j] = t[j] / 3 + j * x;        \
  for (int j = 0; j < n; j++) t[n - 1 - j] += x / (j + 1); \
  x = t[3] / (1 + t[7] * t[7]);
  TIMES4(TIMES4(ROUND)) TIMES4(ROUND ROUND)
}

static double self_contained(double x) {
  double t[600];
  smooth(t, 600, x);
  double y = t[5];
  smooth(t, 590, y);
  return t[9] + y;
}

// The copy of a global arrives both by name and through a parameter.
static NOINLINE double twice(double *p, int i, int n) {
  for (int j = 0; j < COLS; j++) shared[j] = a[i][j];
  for (int j = 1; j < n; j++) shared[j] += p[j - 1] * 0.5;
  return shared[n - 1];
}
static NOINLINE double hand_on(int i, int from) { return twice(shared + from, i, COLS - 1); }

int main(int argc, char **argv) {
  (void)argv;
  for (int j = 0; j < COLS; j++) {
    order[j] = j * 5 % COLS;
    for (int i = 0; i < ROWS; i++) a[i][j] = (i * 7 + j * 3) % 23;
  }
  deep(COLS + 1 - argc, 200);
  show("deep");
  many(COLS - argc);
  show("many");
  for (int i = 0; i < 8; i++) r[i] = self_contained(i);
  smooth(wide, 699 + argc, argc);
  r[9] = self_contained(argc) + self_contained(argc + 1) + wide[3];
  show("helper");
  for (int i = 0; i < ROWS; i++) r[i] = hand_on(i, argc - 1);
  show("twice");
}
