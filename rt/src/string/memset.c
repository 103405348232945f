#include <string.h>

#include "words.h"

// fill_short sets up to SHORT_LENGTH bytes, by pieces that may overlap.
INLINE void fill_short(void *to, word pattern, size_t n) {
  if (n > 16) {
    AT(word, to, 8) = pattern;
    AT(word, to, n - 16) = pattern;
  }
  if (n >= 8) {
    AT(word, to, 0) = pattern;
    AT(word, to, n - 8) = pattern;
  } else if (n >= 4) {
    AT(half_word, to, 0) = pattern;
    AT(half_word, to, n - 4) = pattern;
  } else if (n) {
    AT(char, to, 0) = pattern;
    AT(char, to, n / 2) = pattern;
    AT(char, to, n - 1) = pattern;
  }
}

static void fill_medium(char *to, word pattern, size_t n) {
  size_t last = n - SHORT_LENGTH;
  SCALAR_LOOP
  for (size_t i = 0; i < last; i += SHORT_LENGTH)
    fill_short(to + i, pattern, SHORT_LENGTH);
  fill_short(to + last, pattern, SHORT_LENGTH);
}

static void fill_long(word *to, word pattern, size_t n) {
  size_t count = n / 8;
  fill_short(to + count, pattern, n % 8);
  for (size_t i = 0; i < count; i++)
    to[i] = pattern;
}

void *memset(void *to, int byte, size_t n) {
  word pattern = (unsigned char)byte * 0x0101010101010101ul;
  if (n <= SHORT_LENGTH)
    fill_short(to, pattern, n);
  else if (n <= MEDIUM_LENGTH)
    fill_medium(to, pattern, n);
  else
    fill_long(to, pattern, n);
  return to;
}
