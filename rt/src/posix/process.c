// The process, which is alone on its machine and can start or load no other program.
#include <dlfcn.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "runtime.h"

pid_t getpid(void) { return 1; }
int getpagesize(void) { return 4096; }
int sched_yield(void) { return 0; }
int sched_getcpu(void) { return __weft_processor(); }
int gethostname(char *name, size_t size) { return (size_t)snprintf(name, size, "weft") < size ? 0 : fail(ENAMETOOLONG); }

long sysconf(int name) {
  switch (name) {
  case _SC_CLK_TCK:
    return 100;
  case _SC_PAGESIZE:
    return getpagesize();
  case _SC_NPROCESSORS_CONF:
  case _SC_NPROCESSORS_ONLN:
    return __weft_processors();
  }
  return fail(EINVAL);
}

int system(const char *command) { return command ? fail(ENOSYS) : 0; }
int pclose(FILE *file) { return fail(ECHILD); }

FILE *popen(const char *command, const char *mode) {
  errno = ENOSYS;
  return NULL;
}

static char *load_error;

static void *refuse_load(void) {
  load_error = "dynamic loading is not supported";
  return NULL;
}

void *dlopen(const char *path, int flags) { return refuse_load(); }
void *dlsym(void *restrict library, const char *restrict name) { return refuse_load(); }

int dlclose(void *library) {
  refuse_load();
  return -1;
}

char *dlerror(void) {
  char *error = load_error;
  load_error = NULL;
  return error;
}
