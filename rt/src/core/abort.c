#include <signal.h>
#include <stdlib.h>

#include "runtime.h"

// Set once the program installs a handler, so that others carry no signal code.
int (*__weft_raise)(int);

NOINLINE void abort(void) {
  if (__weft_raise)
    __weft_raise(SIGABRT);
  service(SIGNAL, SIGABRT);
  __builtin_unreachable();
}
