#include <stdlib.h>
#include <string.h>

#include "length.h"

static char *duplicate(const char *s, size_t n) {
  char *copy = malloc(n + 1);
  if (!copy)
    return NULL;
  copy[n] = 0;
  return memcpy(copy, s, n);
}

char *strdup(const char *s) { return duplicate(s, strlen(s)); }
char *strndup(const char *s, size_t limit) { return duplicate(s, bounded_length(s, limit)); }
