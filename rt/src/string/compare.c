// Comparisons. As in glibc, the result is the difference of the first unequal bytes.
#include <string.h>

#include "words.h"

int memcmp(const void *left, const void *right, size_t n) {
  const unsigned char *a = left, *b = right;
  size_t i = 0;
  while (i + 8 <= n && AT(word, a, i) == AT(word, b, i))
    i += 8;
  for (; i < n; i++)
    if (a[i] != b[i])
      return a[i] - b[i];
  return 0;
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
