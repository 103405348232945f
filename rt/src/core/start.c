// The start and the end of a program.
#include <stdlib.h>

#include "runtime.h"

// The front end makes these null-terminated arrays.
extern void (*const __weft_constructors[])(int, char **, char **);
extern void (*const __weft_destructors[])(void);

int main(int argc, char **argv, char **envp);

void (*__weft_task)(void);
bool __weft_threaded;
char **__environ;
ALIAS(environ, __environ);

// Set by atexit, so that other programs carry none of its code.
void (*__weft_run_exit_handlers)(void);

void __weft_start(int argc, char **argv, char **envp) {
  if (__weft_processors() > 1 && __weft_processor() != 0)
    for (;;) {
      __weft_barrier();
      __weft_task();
      __weft_barrier();
    }
  __environ = envp;
  for (long i = 0; __weft_constructors[i]; i++)
    __weft_constructors[i](argc, argv, envp);
  exit(main(argc, argv, envp));
}

NOINLINE void exit(int status) {
  if (__weft_run_exit_handlers)
    __weft_run_exit_handlers();
  for (long i = 0; __weft_destructors[i]; i++)
    __weft_destructors[i]();
  service(EXIT, status, false);
  __builtin_unreachable();
}
