// Routines that are not standard, but that Unix compilers have and old programs call.
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "fortran.h"

// RAND is Park and Miller's first generator. An argument of 1 restarts it, and a greater one seeds it.
static uint32_t seed = 1; // the product wraps at 32 bits, as it does in the runtime of flang

void srand_(const int *value) { seed = *value ? (unsigned)*value : 123459876; }

int ENTRY(Irand)(const int *flag) {
  if (flag && *flag)
    srand_(&(int){*flag == 1 ? 0 : *flag});
  return seed = seed * 16807 % INT32_MAX;
}

float ENTRY(Rand)(const int *flag, WHERE) { return ((ENTRY(Irand)(flag) - 1) & -(1 << 9)) / (float)INT32_MAX; }

double ENTRY(Dsecnds)(const double *since, WHERE) {
  const long day = 24 * 60 * 60 * 1000000000L;
  return service(CLOCK, CLOCK_REALTIME) % day * 1e-9 - *since;
}

float ENTRY(Secnds)(const float *since, WHERE) { return ENTRY(Dsecnds)(&(double){*since}, HERE); }
int mclock_(void) { return clock(); }
void ENTRY(Sleep)(long seconds) { sleep(MAX(seconds, 0)); }

void fdate_(char *text, long size) {
  enum { LENGTH = 24 };
  set_text(text, size, ctime(&(time_t){time(NULL)}), size < LENGTH ? 0 : LENGTH);
}

void *ENTRY(Malloc)(size_t size) { return malloc(size); }
void ENTRY(Free)(void *block) { free(block); }
int ENTRY(GetPID)(void) { return getpid(); }

int ENTRY(Unlink)(const char *path, size_t length, WHERE) {
  char *name = strndup(path, ENTRY(LenTrim1)(path, length));
  int status = unlink(name) ? errno : 0;
  return free(name), status;
}
