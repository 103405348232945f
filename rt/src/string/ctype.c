// Classes of characters, by arithmetic rather than a table, so that they vectorize.
#include <ctype.h>

#include "classes.h"

// The result is glibc's, for programs that print it.
#define DEFINE(name, holds, bit, ...) \
  int is##name(int c) { return holds(c) ? bit : 0; }
EACH_CLASS(DEFINE)

int tolower(int c) { return TO_LOWER(c); }
int toupper(int c) { return TO_UPPER(c); }
int isascii(int c) { return BETWEEN(c, 0, 0x7f); }
int toascii(int c) { return c & 0x7f; }
