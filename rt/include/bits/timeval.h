#ifndef _BITS_TIMEVAL_H
#define _BITS_TIMEVAL_H
#include <bits/time.h>

struct timeval {
  time_t tv_sec;
  long tv_usec;
};
#endif
