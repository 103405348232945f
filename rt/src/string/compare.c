// Comparisons. As in glibc, the result is the difference of the first unequal bytes.
#include <string.h>

#include "words.h"

// difference takes two words that differ, the first byte being the lowest.
INLINE int difference(word a, word b) {
  int shift = __builtin_ctzl(a ^ b) & -8;
  return (unsigned char)(a >> shift) - (unsigned char)(b >> shift);
}

int memcmp(const void *left, const void *right, size_t n) {
  if (n < 8) {
    const unsigned char *a = left, *b = right;
    SCALAR_LOOP
    for (size_t i = 0; i < n; i++)
      if (a[i] != b[i])
        return a[i] - b[i];
    return 0;
  }
  const word *a = left, *b = right;
  for (size_t i = 0; i < (n - 1) / 8; i++)
    if (a[i] != b[i])
      return difference(a[i], b[i]);
  word last_a = AT(word, a, n - 8), last_b = AT(word, b, n - 8);
  return last_a == last_b ? 0 : difference(last_a, last_b);
}

int bcmp(const void *left, const void *right, size_t n) { return memcmp(left, right, n); }

int strcmp(const char *left, const char *right) {
  const unsigned char *a = (const void *)left, *b = (const void *)right;
  for (size_t i = 0;; i++)
    if (a[i] != b[i] || !a[i])
      return a[i] - b[i];
}

int strncmp(const char *left, const char *right, size_t n) {
  const unsigned char *a = (const void *)left, *b = (const void *)right;
  for (size_t i = 0; i < n; i++)
    if (a[i] != b[i] || !a[i])
      return a[i] - b[i];
  return 0;
}

int strcoll(const char *left, const char *right) { return strcmp(left, right); }
