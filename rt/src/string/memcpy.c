#include <string.h>

#include "words.h"

static void copy_words(word *restrict to, const word *restrict from, size_t count) {
  for (size_t i = 0; i < count; i++)
    to[i] = from[i];
}

void *memcpy(void *restrict to, const void *restrict from, size_t n) {
  size_t count = n > SHORT_LENGTH ? n / 8 : 0;
  move_short((word *)to + count, (const word *)from + count, n - 8 * count);
  if (count)
    copy_words(to, from, count);
  return to;
}
