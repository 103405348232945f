// The lending of trampolines, for internal procedures that are passed as arguments.
// The front end makes a table for each: see frontend/trampoline.go.
#include "fortran.h"

typedef struct {
  void (*code)(void);
  void *host;
  void *borrower; // its place in the host's frame, or null
} trampoline;

// A host that passes the procedure again keeps the trampoline that it has.
NOINLINE void __weft_borrow_trampoline(void (**borrower)(void), trampoline *table, long count, void *host) {
  for (int fresh = 0; fresh < 2; fresh++)
    for (trampoline *t = table; t < table + count; t++)
      if (__sync_bool_compare_and_swap(&t->borrower, fresh ? NULL : borrower, borrower)) {
        t->host = host, *borrower = t->code;
        return;
      }
  __weft_fortran_crash(NULL, 0, "an internal procedure is an argument in more than %ld active calls of its host", count);
}

NOINLINE void __weft_return_trampoline(void *borrower, trampoline *table, long count) {
  for (trampoline *t = table; t < table + count; t++)
    if (__sync_bool_compare_and_swap(&t->borrower, borrower, NULL))
      return;
}
