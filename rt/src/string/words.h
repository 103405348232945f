// Pieces of memory at any alignment.
#pragma once

#include "runtime.h"

typedef uint64_t __attribute__((aligned(1))) word;
typedef uint32_t __attribute__((aligned(1))) half_word;

enum {
  SHORT_LENGTH = 32,  // bytes that need no loop
  MEDIUM_LENGTH = 256 // bytes that scalar code moves before a vector unit would pay for its start
};

#define SCALAR_LOOP _Pragma("clang loop vectorize(disable) unroll(disable)")

#define AT(type, base, offset) (*(type *)((char *)(base) + (offset)))

// move_short copies up to SHORT_LENGTH bytes, by pieces that may overlap each other.
// It loads them all before it stores any, so the two ranges may overlap too.
INLINE void move_short(void *to, const void *from, size_t n) {
  if (n > 16) {
    word a = AT(word, from, 0), b = AT(word, from, 8);
    word c = AT(word, from, n - 16), d = AT(word, from, n - 8);
    AT(word, to, 0) = a;
    AT(word, to, 8) = b;
    AT(word, to, n - 16) = c;
    AT(word, to, n - 8) = d;
  } else if (n >= 8) {
    word first = AT(word, from, 0), last = AT(word, from, n - 8);
    AT(word, to, 0) = first;
    AT(word, to, n - 8) = last;
  } else if (n >= 4) {
    half_word first = AT(half_word, from, 0), last = AT(half_word, from, n - 4);
    AT(half_word, to, 0) = first;
    AT(half_word, to, n - 4) = last;
  } else if (n) {
    char first = AT(char, from, 0), middle = AT(char, from, n / 2), last = AT(char, from, n - 1);
    AT(char, to, 0) = first;
    AT(char, to, n / 2) = middle;
    AT(char, to, n - 1) = last;
  }
}
