// RANDOM_NUMBER, with the sequence of flang's runtime: Park and Miller's generator
// with the multiplier 48271.
#include "fortran.h"

enum { MULTIPLIER = 48271, MODULUS = 0x7fffffff, WORD_BITS = 30 };

static uint64_t state = 1, upcoming;
static bool has_upcoming; // RANDOM_SEED has put or seen the next value
static int lock;

static uint64_t next(void) {
  if (has_upcoming)
    return has_upcoming = false, upcoming;
  return state = state * MULTIPLIER % MODULUS;
}

// draw rounds the leading bits of one word, or of two for a double. It fails if that gives 1.
static bool draw(char *to, long size) {
  uint64_t bits = next();
  if (size == 4)
    return (*(float *)to = (bits >> 6) * 0x1p-25f) < 1;
  bits = bits << WORD_BITS | ((next() - 1) & ((1 << WORD_BITS) - 1));
  return (*(double *)to = (bits >> 7) * 0x1p-54) < 1;
}

void ENTRY(RandomNumber)(const descriptor *harvest, WHERE) {
  if (__weft_threaded)
    acquire(&lock);
  for (long n = 0, count = count_of(harvest); n < count;)
    n += draw(element(harvest, n), harvest->size);
  if (__weft_threaded)
    release(&lock);
}

void ENTRY(RandomSeedDefaultPut)(void) { state = 1; }
void ENTRY(RandomInit)(bool repeatable, bool distinct) { state = 1; }
void ENTRY(RandomSeedSize)(const descriptor *size, WHERE) { store_integer(size->base, size->size, 1); }

void ENTRY(RandomSeedPut)(const descriptor *seed, WHERE) {
  upcoming = integer_at(seed, 0) & MODULUS, has_upcoming = true;
  state = (uint64_t)integer_at(seed, 0) % MODULUS ?: 1;
}

void ENTRY(RandomSeedGet)(const descriptor *seed, WHERE) {
  upcoming = next(), has_upcoming = true;
  store_integer(seed->base, seed->size, upcoming);
}

void ENTRY(RandomSeed)(const descriptor *size, const descriptor *put, const descriptor *get, WHERE) {
  if (size && size->base)
    ENTRY(RandomSeedSize)(size, HERE);
  else if (put && put->base)
    ENTRY(RandomSeedPut)(put, HERE);
  else if (get && get->base)
    ENTRY(RandomSeedGet)(get, HERE);
  else
    ENTRY(RandomSeedDefaultPut)();
}
