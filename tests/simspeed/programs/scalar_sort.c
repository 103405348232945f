// Calls, and branches that depend on the data.
#include <stdio.h>

enum { N = 600000 };
static int keys[N];

__attribute__((noinline)) static void sort(int *low, int *high) {
  if (low >= high) return;
  int pivot = low[(high - low) / 2], *i = low, *j = high;
  while (i <= j) {
    while (*i < pivot) i++;
    while (*j > pivot) j--;
    if (i > j) break;
    int swapped = *i;
    *i++ = *j, *j-- = swapped;
  }
  sort(low, j);
  sort(i, high);
}

int main(void) {
  unsigned seed = 1, sum = 0;
  for (int i = 0; i < N; i++) keys[i] = (seed = seed * 1664525 + 1013904223) >> 8;
  sort(keys, keys + N - 1);
  for (int i = 0; i < N; i++) sum = sum * 31 + keys[i];
  printf("%u\n", sum);
}
