#ifndef _BITS_TIME_H
#define _BITS_TIME_H
typedef long time_t, clock_t;

struct timespec {
  time_t tv_sec;
  long tv_nsec;
};
#endif
