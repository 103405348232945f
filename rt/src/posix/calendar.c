// The Gregorian calendar. Local time is UTC.
#include <limits.h>
#include <time.h>

#include "runtime.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, DAYS_IN_400_YEARS = 146097, THURSDAY = 4 };

static long floor_divide(long n, long d) { return n / d - (n % d < 0); }
static long floor_modulo(long n, long d) { return n - floor_divide(n, d) * d; }

// first_day counts the days from 1970 to a month, of any number from January as 0.
// Its years start in March, which puts the leap day last.
static long first_day(long year, long month) {
  enum { DAYS_BEFORE_1970 = 719468 };
  year += floor_divide(month - 2, 12);
  long leap_days = floor_divide(year, 4) - floor_divide(year, 100) + floor_divide(year, 400);
  return 365 * year + leap_days + (153 * floor_modulo(month - 2, 12) + 2) / 5 - DAYS_BEFORE_1970;
}

static struct tm *broken_down(time_t time, struct tm *tm) {
  long day = floor_divide(time, DAY), second = floor_modulo(time, DAY);
  long year = 1970 + floor_divide(400 * day, DAYS_IN_400_YEARS) + 1, month = 11;
  while (first_day(year, 0) > day)
    year--;
  while (first_day(year, month) > day)
    month--;
  if (year - 1900 > INT_MAX || year - 1900 < INT_MIN) {
    errno = EOVERFLOW;
    return NULL;
  }
  *tm = (struct tm){
      .tm_sec = second % MINUTE, .tm_min = second % HOUR / MINUTE, .tm_hour = second / HOUR,
      .tm_mday = day - first_day(year, month) + 1, .tm_mon = month, .tm_year = year - 1900,
      .tm_wday = floor_modulo(day + THURSDAY, 7), .tm_yday = day - first_day(year, 0), .tm_zone = "GMT",
  };
  return tm;
}

time_t mktime(struct tm *tm) {
  long day = first_day(tm->tm_year + 1900l, tm->tm_mon) + tm->tm_mday - 1;
  time_t time = day * DAY + (long)tm->tm_hour * HOUR + (long)tm->tm_min * MINUTE + tm->tm_sec;
  return broken_down(time, tm) ? time : -1;
}

struct tm *gmtime_r(const time_t *restrict time, struct tm *restrict tm) { return broken_down(*time, tm); }

struct tm *gmtime(const time_t *time) {
  static struct tm shared;
  return broken_down(*time, &shared);
}

ALIAS(timegm, mktime);
ALIAS(localtime, gmtime);
ALIAS(localtime_r, gmtime_r);
void tzset(void) {}

size_t strftime(char *restrict text, size_t size, const char *restrict format, const struct tm *restrict tm) {
  return service(FORMAT_TIME, text, size, format, tm);
}

enum { DATE_SIZE = 26 };
static char shared_date[DATE_SIZE];

static char *date_of(const struct tm *tm, char *text) { return tm && strftime(text, DATE_SIZE, "%c\n", tm) ? text : NULL; }

char *asctime_r(const struct tm *restrict tm, char *restrict text) { return date_of(tm, text); }
char *asctime(const struct tm *tm) { return date_of(tm, shared_date); }
char *ctime_r(const time_t *time, char *text) { return date_of(broken_down(*time, &(struct tm){0}), text); }
char *ctime(const time_t *time) { return date_of(gmtime(time), shared_date); }
