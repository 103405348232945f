// Control flow that is not structured, and stack space that is not fixed.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

NOINLINE int duff(const int *from, int n) {
  int sum = 0, rounds = (n + 3) / 4;
  switch (n % 4) {
  case 0: do { sum = sum * 3 + *from++;
  case 3:      sum = sum * 5 + *from++;
  case 2:      sum = sum * 7 + *from++;
  case 1:      sum = sum + *from++;
          } while (--rounds > 0);
  }
  return sum;
}

NOINLINE long threaded(const char *code) {
  static const int distances[] = {&&add - &&add, &&twice - &&add, &&stop - &&add};
  long x = 0;
  goto *(&&add + distances[*code++ - '0']);
add:
  x += 3;
  goto *(&&add + distances[*code++ - '0']);
twice:
  x *= 2;
  goto *(&&add + distances[*code++ - '0']);
stop:
  return x;
}

NOINLINE int search(int n, int wanted) {
  int visited = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      assert(i < 100 && j < 100);
      for (int k = 0; k < n; k++, visited++) {
        if (i * j * k == wanted)
          return -visited;
        if (i + j + k == wanted)
          goto found;
        if (k > j)
          break;
      }
    }
  return 0;
found:
  return visited;
}

// Each round frees its array, or the stack would overflow.
NOINLINE long rounds(int n) {
  long sum = 0;
  for (int round = 0; round < 2000; round++) {
    volatile char row[n + round];
    row[0] = round;
    row[n + round - 1] = 1;
    sum += row[0] + row[n + round - 1];
  }
  return sum;
}

NOINLINE const char *name(unsigned char c) {
  switch (c) {
  case 252: return "a";
  case 253: return "bb";
  case 254: return "ccc";
  case 255: return "dddd";
  default: return "-";
  }
}

NOINLINE int wide_case(__int128 x) {
  switch (x) {
  case -1: return 1;
  case (__int128)1 << 64: return 2;
  case 0: return 3;
  }
  return 4;
}

static int order;
__attribute__((constructor(300))) static void second(void) { order = order * 10 + 2; }
__attribute__((constructor(200))) static void first(void) { order = order * 10 + 1; }
__attribute__((destructor(200))) static void last(void) { puts("last"); }
__attribute__((destructor(300))) static void earlier(void) { puts("earlier"); }

int main(void) {
  static const int data[] = {3, 1, 4, 1, 5, 9, 2, 6, 5};
  for (int n = 1; n <= 9; n++)
    printf("%d ", duff(data, n));
  printf("\n%ld %d %d %d %ld\n", threaded("0101102"), search(5, 8), search(5, 7), search(2, 50), rounds(100000));
  for (int c = 251; c < 256; c++)
    printf("%s ", name(c));
  printf("%d%d%d%d %d\n", wide_case(-1), wide_case((__int128)1 << 64), wide_case(0), wide_case(-1ul), order);
  exit(0);
}
