#include <string.h>

#include "words.h"

static void copy_medium(char *restrict to, const char *restrict from, size_t n) {
  size_t last = n - SHORT_LENGTH;
  SCALAR_LOOP
  for (size_t i = 0; i < last; i += SHORT_LENGTH)
    move_short(to + i, from + i, SHORT_LENGTH);
  move_short(to + last, from + last, SHORT_LENGTH);
}

static void copy_long(word *restrict to, const word *restrict from, size_t n) {
  size_t count = n / 8;
  move_short(to + count, from + count, n % 8);
  for (size_t i = 0; i < count; i++)
    to[i] = from[i];
}

void *memcpy(void *restrict to, const void *restrict from, size_t n) {
  if (n <= SHORT_LENGTH)
    move_short(to, from, n);
  else if (n <= MEDIUM_LENGTH)
    copy_medium(to, from, n);
  else
    copy_long(to, from, n);
  return to;
}
