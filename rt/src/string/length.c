#include <string.h>

#include "length.h"

size_t strlen(const char *s) {
  size_t n = 0;
  while (s[n])
    n++;
  return n;
}

size_t strnlen(const char *s, size_t limit) { return bounded_length(s, limit); }
