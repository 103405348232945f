// A chain of integer arithmetic with a table in the D-cache: qemu's best case.
#include <stdio.h>

static unsigned long table[1024];

int main(void) {
  unsigned long x = 88172645463325252, sum = 0;
  for (long i = 0; i < 15000000; i++) {
    x ^= x << 13, x ^= x >> 7, x ^= x << 17;
    sum += table[x & 1023];
    table[i & 1023] = x;
  }
  printf("%lu\n", sum);
}
