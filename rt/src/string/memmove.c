#include <string.h>

#include "words.h"

static void move_down(word *to, const word *from, size_t n) {
  size_t count = n / 8;
  for (size_t i = 0; i < count; i++)
    to[i] = from[i];
  move_short(to + count, from + count, n % 8);
}

static void move_up(word *to, const word *from, size_t n) {
  long count = n / 8;
  move_short(to + count, from + count, n % 8);
  for (long i = count - 1; i >= 0; i--)
    to[i] = from[i];
}

void *memmove(void *to, const void *from, size_t n) {
  uintptr_t distance = (uintptr_t)to - (uintptr_t)from;
  if (n <= SHORT_LENGTH)
    move_short(to, from, n);
  else if (distance < n)
    move_up(to, from, n);
  else if (-distance < n)
    move_down(to, from, n);
  else
    memcpy(to, from, n);
  return to;
}
