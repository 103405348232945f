// Each loop with a remedy in its comment is given that advice, and is not vectorized,
// or is not streamed. With MENDED the advice is taken, and the loop marked so gets
// what it lacked.
#include <stdio.h>

#ifdef MENDED
#define RESTRICT restrict
#define NOINLINE
#define FORCE __attribute__((always_inline))
#else
#define RESTRICT
#define NOINLINE __attribute__((noinline))
#define FORCE
#endif

enum { N = 10000 };
double a[N], b[N], c[N], total;
int index_[N];

void until_zero(double *RESTRICT to, double *RESTRICT from, double *RESTRICT by) {
  for (int i = 0; by[i] != 0; i++) // vector remedy: declare the pointers restrict // mended
    to[i] = from[index_[i]] / by[i];
}

void scatter(void) {
#ifdef MENDED
#pragma _CRI concurrent
#endif
  for (int i = 0; i < N; i++) // vector remedy: if they never meet, say so with #pragma _CRI concurrent // mended
    a[index_[i]] += b[i];
}

void print(void) {
#ifndef MENDED
  for (int i = 0; i < N; i++) { // vector remedy: move the call out of the loop
    a[i] = b[i] * c[i];
    printf("%g\n", a[i]);
  }
#else
  for (int i = 0; i < N; i++) // mended
    a[i] = b[i] * c[i];
  for (int i = 0; i < N; i++)
    printf("%g\n", a[i]);
#endif
}

static double twice(double x) { return 2 * x; }

void map(double (*f)(double)) {
#ifdef MENDED
#define f twice
#endif
  for (int i = 0; i < N; i++) // vector remedy: name the function // mended
    a[i] = f(b[i]);
}

NOINLINE static void clear(int i) { a[i] = 0; }

void clear_all(void) {
  for (int i = 0; i < N; i++) // vector remedy: remove the attribute // mended
    clear(i);
}

#define X4(s) s s s s
FORCE static inline void churn(int i) {
  double x = b[i];
  X4(X4(X4(X4(x = x * c[i] + 1; x = x * x - b[i];))))
  a[i] = x;
}

void churn_all(void) {
  churn(0);
  churn(index_[0]);
#pragma _CRI nostream // or the planner would write the call out
  for (int i = 0; i < N; i++) // vector remedy: mark it always_inline // mended
    churn(i);
}

volatile double scale;

void rescale(void) {
#ifdef MENDED
  double copy = scale;
#define scale copy
#endif
  for (int i = 0; i < N; i++) // vector remedy: work on a copy that is not volatile // mended
    a[i] *= scale;
}

void relax(void) {
#ifndef MENDED
  for (int i = 1; i < N; i++) // vector remedy: write the new ones to another array
    a[i] = a[i - 1] / (1 + a[i]);
#else
  for (int i = 1; i < N; i++) // mended
    c[i] = a[i - 1] / (1 + a[i]);
#endif
}

void shift(void) {
#ifndef MENDED
  for (int i = 0; i < N - 1; i++) // stream remedy: read from a copy of a
    a[i] = a[i + 1] / 3;
#else
  for (int i = 0; i < N; i++)
    c[i] = a[i];
  __asm__ volatile("" ::: "memory");
  for (int i = 0; i < N - 1; i++) // mended
    a[i] = c[i + 1] / 3;
#endif
}

void hop(void) {
#ifndef MENDED
  for (int i = 0, k = 0; i < N; i++, k += k % 7 + 1) // vector remedy: take it from an array that an earlier loop fills
    a[i] = k / 3.0;
#else
  for (int i = 0; i < N; i++) // mended
    a[i] = index_[i] / 3.0;
#endif
}

struct node { struct node *next; double value; } *nodes[N];

int count_positive(struct node *list) {
  int positive = 0;
#ifndef MENDED
  for (struct node *p = list; p; p = p->next) // vector remedy: collect the items in an array first
    positive += p->value / 3 > 1;
#else
  int n = 0;
  for (struct node *p = list; p; p = p->next)
    nodes[n++] = p;
  for (int i = 0; i < n; i++) // mended
    positive += nodes[i]->value / 3 > 1;
#endif
  return positive;
}

void few(int n) {
#ifdef MENDED
#pragma _CRI prefervector
#endif
#pragma _CRI nounroll
  for (int i = 0; i < 2; i++) // vector remedy: #pragma _CRI prefervector overrides the estimate // mended
    total = a[index_[i]];
}

#define BULK(to) X4(X4(X4(X4(x = x * c[i] + 1; x = x * x - b[i]; x = x * 3 + 5; x = x * 7 - 2; x = x * x + 9;)))) to[i] = x;

void huge(void) {
#ifndef MENDED
  for (int i = 0; i < N; i++) { // vector remedy: split the loop
    double x = a[i];
    BULK(a) BULK(a)
  }
#else
  for (int i = 0; i < N; i++) { // mended
    double x = a[i];
    BULK(a)
  }
  __asm__ volatile("" ::: "memory");
  for (int i = 0; i < N; i++) {
    double x = a[i];
    BULK(a)
  }
#endif
}
