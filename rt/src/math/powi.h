// POWER defines x to the power n, by squaring.
#pragma once

#include <stdint.h>

#define POWER(name, type, exponent_type)                       \
  type name(type x, exponent_type n) {                         \
    type product = 1;                                          \
    for (uint64_t m = n < 0 ? -(uint64_t)n : (uint64_t)n;; x *= x) { \
      if (m & 1)                                               \
        product *= x;                                          \
      if (!(m >>= 1))                                          \
        return n < 0 ? 1 / product : product;                  \
    }                                                          \
  }
