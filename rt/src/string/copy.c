// Copying strings.
#include <string.h>

#include "length.h"

// Both helpers return the end of the copy.
INLINE char *copy(char *restrict to, const char *restrict from) {
  size_t i = 0;
  while ((to[i] = from[i]))
    i++;
  return to + i;
}

static char *copy_padded(char *restrict to, const char *restrict from, size_t size) {
  size_t n = bounded_length(from, size);
  memcpy(to, from, n);
  memset(to + n, 0, size - n);
  return to + n;
}

char *stpcpy(char *restrict to, const char *restrict from) { return copy(to, from); }
char *stpncpy(char *restrict to, const char *restrict from, size_t n) { return copy_padded(to, from, n); }

char *strcpy(char *restrict to, const char *restrict from) {
  copy(to, from);
  return to;
}

char *strncpy(char *restrict to, const char *restrict from, size_t n) {
  copy_padded(to, from, n);
  return to;
}

char *strcat(char *restrict to, const char *restrict from) {
  copy(to + strlen(to), from);
  return to;
}

char *strncat(char *restrict to, const char *restrict from, size_t limit) {
  size_t n = bounded_length(from, limit);
  char *end = memcpy(to + strlen(to), from, n);
  end[n] = 0;
  return to;
}

size_t strxfrm(char *restrict to, const char *restrict from, size_t size) {
  size_t n = strlen(from);
  memcpy(to, from, MIN(n + 1, size));
  return n;
}

void *mempcpy(void *restrict to, const void *restrict from, size_t n) { return (char *)memcpy(to, from, n) + n; }

void *memccpy(void *restrict to, const void *restrict from, int last, size_t n) {
  const char *found = memchr(from, last, n);
  if (found)
    n = found + 1 - (const char *)from;
  memcpy(to, from, n);
  return found ? (char *)to + n : NULL;
}
