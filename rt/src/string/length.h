#pragma once

#include "runtime.h"

// bounded_length is strnlen, under a name that a program cannot replace.
INLINE size_t bounded_length(const char *s, size_t limit) {
  size_t n = 0;
  while (n < limit && s[n])
    n++;
  return n;
}
