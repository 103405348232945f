// Tight integer loops over an array larger than the D-cache.
#include <stdio.h>

enum { N = 1000000 };
static char composite[N];

int main(void) {
  long total = 0;
  for (int round = 0; round < 8; round++) {
    for (int i = 2; i < N; i++) {
      if (composite[i] > round) continue;
      total += i;
      for (int j = i + i; j < N; j += i) composite[j] = round + 1;
    }
  }
  printf("%ld\n", total);
}
