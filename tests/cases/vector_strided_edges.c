// Loops with a step, whose subscripts are mirrored, clamped or wrapped at their ends.
#include <stdio.h>

#define APART __attribute__((noinline))
int x[700], y[700];
volatile int lengths[] = {0, 1, 2, 3, 4, 5, 6, 7, 199, 200, 201, 202, 333};

APART void lift(int n) {
  for (int i = 1; i < n; i += 2) x[i] -= (x[i - 1] + x[i + 1 < n ? i + 1 : i - 1]) >> 1;
}

APART void thirds(int n) {
  for (int i = 0; i < n; i += 3) y[i] += x[i < 4 ? 0 : i - 4] + x[i + 5 >= n ? n - 1 : i + 5] + x[(i + 2) % n];
}

APART void doubled(int n) {
  for (int i = 0; i < n; i++) y[i] ^= x[2 * i < 3 ? 3 - 2 * i : 2 * i - 3] + x[2 * i + 3 < 2 * n ? 2 * i + 3 : 0];
}

APART void downward(int n) {
  for (int i = n - 1; i >= 0; i -= 2) y[i] -= x[i >= 3 ? i - 3 : 0] + x[i + 2 < n ? i + 2 : i];
}

int main(void) {
  for (int k = 0; k < sizeof lengths / sizeof *lengths; k++) {
    for (int i = 0; i < 700; i++) x[i] = i * i % 101;
    lift(lengths[k]), thirds(lengths[k]), doubled(lengths[k]), downward(lengths[k]);
    unsigned sum = 0;
    for (int i = 0; i < 700; i++) sum = sum * 31 + x[i] + 7 * y[i];
    printf("%u\n", sum);
  }
}
