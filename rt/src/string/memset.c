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

void *memset(void *to, int byte, size_t n) {
  word *words = to, pattern = (unsigned char)byte * 0x0101010101010101ul;
  size_t count = n > SHORT_LENGTH ? n / 8 : 0;
  fill_short(words + count, pattern, n - 8 * count);
  for (size_t i = 0; i < count; i++)
    words[i] = pattern;
  return to;
}
