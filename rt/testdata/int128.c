// 128-bit division and conversion, on operands of every length.
#include <stdint.h>
#include <stdio.h>

typedef unsigned __int128 uint128;

static uint64_t state = 1, hash;

static uint64_t next(void) {
  state = state * 6364136223846793005 + 1442695040888963407;
  return state >> 61 == 0 ? -1 : state >> 61 == 1 ? 1ul << 63 : state ^ state >> 29;
}

static uint128 operand(void) {
  uint128 n = (uint128)next() << 64;
  n |= next();
  return n >> next() % 128 | 1;
}

static void mix(uint128 n) { hash = (hash * 31 + (uint64_t)(n >> 64)) * 31 + (uint64_t)n; }

int main(void) {
  for (int i = 1; i <= 3000; i++) {
    uint128 a = operand(), b = operand();
    __int128 c = i & 1 ? a / 4 : -(a / 4), d = i & 2 ? b : -b;
    mix(a / b), mix(a % b), mix(c / d), mix(c % d);
    mix((double)(a / 2)), mix((float)(a / 2)), mix((__int128)(double)c), mix((__int128)(float)c);
    if (i % 1000 == 0)
      printf("%016lx\n", hash);
  }
}
