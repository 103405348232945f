// 64-bit counters that wrap, compared as signed, as sequence numbers and hashes are.
#include <stdio.h>

typedef unsigned long word;
#define N 300
#define APART __attribute__((noinline))

double a[N], m[40][N];
long c[N];
volatile int size = N;
volatile word near_top = 0x7fffffffffffff80;

APART void golden_steps(word h, int n) {
  for (int i = 0; i < n; i++) {
    h += 0x1e3779b97f4a7c15;
    a[i] = (long)h < 0 ? 1 : 2;
  }
}

APART void rises(word h, word step, int n) {
  for (int i = 0; i < n; i++, h += step)
    if ((long)(h + step) > (long)h) a[i] += 3;
}

APART void past_start(word h, int n) {
  for (int i = 0; i < n; i++) {
    if ((long)(h + i) > (long)h) a[i] += 9;
    else a[i] -= 1;
    c[i] += (long)(h + i) > 5 ? (long)(h + i) : 5;
  }
}

APART void neighbours(word h, int n) {
  for (int j = 0; j < 40; j++)
    for (int i = 0; i < n; i++) m[j][i] += a[(long)(h + i) > (long)h ? i - 1 : i];
}

APART long final_value(word h, word step, int n) {
  word last = h;
  for (int i = 0; i < n; i++) a[i] += 1, last += step;
  return (long)last >= (long)h ? 1 : 2;
}

APART int until_negative(word h, int n) {
  int i;
  for (i = 0; i < n && (long)(h + i) >= 0; i++) a[i] += 1;
  return i;
}

APART void tested_last(word h, int n) {
  int i = 0;
  do a[i++] *= 2;
  while ((long)(h + i) < (long)(h + n));
}

APART void wavefront(word h, int n) {
  for (int j = 1; j < 40; j++)
    for (int i = 1; i < n; i++)
      if ((long)(h + i + j) > (long)h) m[j][i] = (m[j - 1][i] + m[j][i - 1]) * 0.25 + 1;
}

static void show(long result) {
  double sum = 0;
  word hash = 0;
  for (int i = 0; i < N; i++) sum += a[i] * (i + 1) + m[i % 40][i], hash = hash * 31 + c[i];
  printf("%ld %.17g %lu\n", result, sum, hash);
}

int main(void) {
  golden_steps(5, size), show(0);
  rises(1, 0x3000000000000001, size), show(0);
  past_start(near_top, size), show(0);
  neighbours(near_top, size), show(0);
  show(final_value(near_top, 1, size));
  show(until_negative(near_top, size));
  tested_last(near_top, size), show(0);
  wavefront(near_top, size), show(0);
}
