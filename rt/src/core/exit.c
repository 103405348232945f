// Exit handlers, and the ways out that skip them.
#include <stdlib.h>
#include <unistd.h>

#include "runtime.h"

extern void (*__weft_run_exit_handlers)(void);

typedef struct handler {
  struct handler *next;
  void (*run)(void *);
  void *argument;
} handler;

static handler *exit_handlers, *quick_exit_handlers;

static int push(handler **stack, void (*run)(void *), void *argument) {
  handler *top = malloc(sizeof *top);
  if (!top)
    return -1;
  *top = (handler){*stack, run, argument};
  *stack = top;
  return 0;
}

// A handler may add others, so each leaves the stack before it runs.
static void run_all(handler **stack) {
  for (handler *top; (top = *stack);) {
    *stack = top->next;
    top->run(top->argument);
  }
}

static void run_exit_handlers(void) { run_all(&exit_handlers); }
static void run_plain(void *function) { ((void (*)(void))function)(); }

int __cxa_atexit(void (*run)(void *), void *argument, void *library) {
  __weft_run_exit_handlers = run_exit_handlers;
  return push(&exit_handlers, run, argument);
}

int atexit(void (*run)(void)) { return __cxa_atexit(run_plain, run, NULL); }
int at_quick_exit(void (*run)(void)) { return push(&quick_exit_handlers, run_plain, run); }

void _Exit(int status) {
  service(EXIT, status, true);
  __builtin_unreachable();
}
ALIAS(_exit, _Exit);

void quick_exit(int status) {
  run_all(&quick_exit_handlers);
  _Exit(status);
}
