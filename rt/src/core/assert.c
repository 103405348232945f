#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "runtime.h"

NOINLINE void __assert_fail(const char *claim, const char *file, unsigned line, const char *function) {
  fprintf(stderr, "%s:%u: %s: Assertion `%s' failed.\n", file, line, function, claim);
  abort();
}
