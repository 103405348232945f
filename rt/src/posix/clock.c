// Clocks, which read simulated time.
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#include "runtime.h"

enum { SECOND = 1000000000, MICROSECOND = 1000, TICK = SECOND / 100 };

static struct timespec timespec_of(long ns) { return (struct timespec){ns / SECOND, ns % SECOND}; }
static struct timeval timeval_of(long ns) { return (struct timeval){ns / SECOND, ns % SECOND / MICROSECOND}; }

clock_t clock(void) { return service(CLOCK, CLOCK_PROCESS_CPUTIME_ID) / MICROSECOND; }
double difftime(time_t later, time_t earlier) { return later - earlier; }

time_t time(time_t *result) {
  time_t now = service(CLOCK, CLOCK_REALTIME) / SECOND;
  if (result)
    *result = now;
  return now;
}

int timespec_get(struct timespec *now, int base) {
  if (base != TIME_UTC)
    return 0;
  *now = timespec_of(service(CLOCK, CLOCK_REALTIME));
  return base;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
  *now = timespec_of(service(CLOCK, clock));
  return 0;
}

int clock_getres(clockid_t clock, struct timespec *resolution) {
  if (resolution)
    *resolution = timespec_of(1);
  return 0;
}

int gettimeofday(struct timeval *restrict now, void *restrict zone) {
  if (now)
    *now = timeval_of(service(CLOCK, CLOCK_REALTIME));
  if (zone)
    *(struct timezone *)zone = (struct timezone){0, 0};
  return 0;
}

void __timeval_combine(const struct timeval *a, const struct timeval *b, int sign, struct timeval *result) {
  long part = a->tv_usec + sign * b->tv_usec, carry = (part >= SECOND / MICROSECOND) - (part < 0);
  *result = (struct timeval){a->tv_sec + sign * b->tv_sec + carry, part - carry * (SECOND / MICROSECOND)};
}

clock_t times(struct tms *used) {
  if (used)
    *used = (struct tms){.tms_utime = service(CLOCK, CLOCK_PROCESS_CPUTIME_ID) / TICK};
  return service(CLOCK, CLOCK_MONOTONIC) / TICK;
}

int getrusage(int who, struct rusage *used) {
  long ns = who == RUSAGE_CHILDREN ? 0 : service(CLOCK, CLOCK_PROCESS_CPUTIME_ID);
  *used = (struct rusage){.ru_utime = timeval_of(ns)};
  return 0;
}

int nanosleep(const struct timespec *span, struct timespec *left) {
  if (span->tv_sec < 0 || span->tv_nsec < 0 || span->tv_nsec >= SECOND)
    return fail(EINVAL);
  return service(SLEEP, span->tv_sec * SECOND + span->tv_nsec);
}

int usleep(useconds_t span) { return service(SLEEP, (long)span * MICROSECOND); }
unsigned sleep(unsigned span) { return service(SLEEP, (long)span * SECOND); }
