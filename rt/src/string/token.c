// Spans of bytes from a set, and the tokens between them.
#include <string.h>

#include "runtime.h"

// span counts the leading bytes of s that are in the set, or that are not.
static size_t span(const char *s, const char *set, bool inside) {
  uint64_t members[4] = {!inside}; // the terminator ends both kinds of span
  for (unsigned char c; (c = *set); set++)
    members[c / 64] |= 1ul << c % 64;
  for (size_t n = 0;; n++) {
    unsigned char c = s[n];
    if ((members[c / 64] >> c % 64 & 1) != inside)
      return n;
  }
}

size_t strspn(const char *s, const char *set) { return span(s, set, true); }
size_t strcspn(const char *s, const char *set) { return span(s, set, false); }

char *strpbrk(const char *s, const char *set) {
  s += strcspn(s, set);
  return *s ? (char *)s : NULL;
}

static char *next_token(char *s, const char *separators, char **rest) {
  if (!s)
    s = *rest;
  s += strspn(s, separators);
  *rest = s + strcspn(s, separators);
  if (!*s)
    return NULL;
  if (**rest)
    *(*rest)++ = 0;
  return s;
}

char *strtok_r(char *restrict s, const char *restrict separators, char **restrict rest) {
  return next_token(s, separators, rest);
}

char *strtok(char *restrict s, const char *restrict separators) {
  static char *rest = "";
  return next_token(s, separators, &rest);
}

char *strsep(char **restrict rest, const char *restrict separators) {
  char *token = *rest;
  if (token && (*rest = strpbrk(token, separators)))
    *(*rest)++ = 0;
  return token;
}
