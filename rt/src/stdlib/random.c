// Random numbers, in the sequences that glibc gives.
#include <stdlib.h>

#include "runtime.h"

// rand adds the values made 31 and 3 steps before. The ring holds the last 32.
enum { LONG_LAG = 31, SHORT_LAG = 3, RING = 32 };
static uint32_t ring[RING];
static uint64_t steps; // 0 until seeded

INLINE int next_value(void) {
  uint64_t n = steps++;
  return (ring[n % RING] = ring[(n - LONG_LAG) % RING] + ring[(n - SHORT_LAG) % RING]) >> 1;
}

NOINLINE void srand(unsigned seed) {
  int32_t value = seed ? seed : 1;
  for (int i = 0; i < LONG_LAG; i++) {
    ring[i] = value;
    value = 16807l * value % INT32_MAX;
    value += value < 0 ? INT32_MAX : 0;
  }
  for (steps = LONG_LAG; steps < LONG_LAG + SHORT_LAG; steps++)
    ring[steps % RING] = ring[steps - LONG_LAG];
  for (int i = 0; i < 10 * LONG_LAG; i++)
    next_value();
}

INLINE int seeded_value(void) {
  if (!steps)
    srand(1);
  return next_value();
}

int rand(void) { return seeded_value(); }
long random(void) { return seeded_value(); }
void srandom(unsigned seed) { srand(seed); }

static unsigned congruential_bits(unsigned *state, int bits) {
  *state = *state * 1103515245 + 12345;
  return *state >> 16 & ((1 << bits) - 1);
}

int rand_r(unsigned *state) {
  unsigned value = congruential_bits(state, 11) << 20;
  value |= congruential_bits(state, 10) << 10;
  return value | congruential_bits(state, 10);
}

// The 48-bit generator that POSIX specifies.
static uint64_t state48;

INLINE uint64_t step48(uint64_t state) { return (state * 0x5deece66d + 0xb) & ((1ul << 48) - 1); }

INLINE uint64_t packed(const unsigned short parts[3]) {
  return parts[0] | (uint64_t)parts[1] << 16 | (uint64_t)parts[2] << 32;
}

static int64_t unpack(uint64_t state, unsigned short parts[3]) {
  parts[0] = state, parts[1] = state >> 16, parts[2] = state >> 32;
  return state;
}

INLINE int64_t next_shared(void) { return state48 = step48(state48); }
INLINE int64_t next_own(unsigned short state[3]) { return unpack(step48(packed(state)), state); }

double drand48(void) { return next_shared() * 0x1p-48; }
long lrand48(void) { return next_shared() >> 17; }
long mrand48(void) { return (int32_t)(next_shared() >> 16); }
double erand48(unsigned short state[3]) { return next_own(state) * 0x1p-48; }
long nrand48(unsigned short state[3]) { return next_own(state) >> 17; }
long jrand48(unsigned short state[3]) { return (int32_t)(next_own(state) >> 16); }
void srand48(long seed) { state48 = (uint64_t)(uint32_t)seed << 16 | 0x330e; }

unsigned short *seed48(unsigned short seed[3]) {
  static unsigned short previous[3];
  uint64_t state = packed(seed);
  unpack(state48, previous);
  state48 = state;
  return previous;
}
