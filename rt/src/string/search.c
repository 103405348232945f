// Searching for bytes and substrings.
#include <string.h>

#include "runtime.h"

void *memchr(const void *memory, int byte, size_t n) {
  const char *s = memory;
  for (size_t i = 0; i < n; i++)
    if (s[i] == (char)byte)
      return (char *)s + i;
  return NULL;
}

void *memrchr(const void *memory, int byte, size_t n) {
  const char *s = memory;
  while (n--)
    if (s[n] == (char)byte)
      return (char *)s + n;
  return NULL;
}

INLINE char *byte_or_end(const char *s, char byte) {
  while (*s && *s != byte)
    s++;
  return (char *)s;
}

char *strchrnul(const char *s, int byte) { return byte_or_end(s, byte); }

char *strchr(const char *s, int byte) {
  char *found = byte_or_end(s, byte);
  return *found == (char)byte ? found : NULL;
}

char *strrchr(const char *s, int byte) {
  const char *last = NULL;
  do
    if (*s == (char)byte)
      last = s;
  while (*s++);
  return (char *)last;
}

char *strstr(const char *text, const char *part) {
  if (!*part)
    return (char *)text;
  for (size_t n = strlen(part); (text = strchr(text, *part)); text++)
    if (strncmp(text, part, n) == 0)
      return (char *)text;
  return NULL;
}

void *memmem(const void *memory, size_t size, const void *part, size_t n) {
  const char *text = memory;
  for (size_t i = 0; i + n <= size; i++)
    if (n == 0 || (text[i] == *(const char *)part && memcmp(text + i, part, n) == 0))
      return (char *)text + i;
  return NULL;
}
