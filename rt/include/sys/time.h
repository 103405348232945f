#ifndef _SYS_TIME_H
#define _SYS_TIME_H
#include <bits/timeval.h>
#include <sys/types.h>

struct timezone {
  int tz_minuteswest, tz_dsttime;
};

int gettimeofday(struct timeval *__restrict, void *__restrict);

#define timerisset(t) ((t)->tv_sec || (t)->tv_usec)
#define timerclear(t) ((t)->tv_sec = (t)->tv_usec = 0)
#define timercmp(a, b, op) \
  ((a)->tv_sec == (b)->tv_sec ? (a)->tv_usec op (b)->tv_usec : (a)->tv_sec op (b)->tv_sec)
#define timeradd(a, b, sum) __timeval_combine(a, b, 1, sum)
#define timersub(a, b, difference) __timeval_combine(a, b, -1, difference)

void __timeval_combine(const struct timeval *, const struct timeval *, int, struct timeval *);
#endif
