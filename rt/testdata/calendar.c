#include <stdio.h>
#include <time.h>

int main(void) {
  time_t times[] = {0, -1, 951782400, 1104537599, 1609459200, 4107542400, -12345678901};
  char text[200];
  for (int i = 0; i < 7; i++) {
    struct tm tm = *gmtime(&times[i]);
    strftime(text, sizeof text, "%a %A %b %B|%c|%C %d %D %e %F %g %G %I %j %p %r %u %U %V %w %W %y %z %Z %% %-d %^b %Ey %q", &tm);
    printf("%s\n%d %s", text, timegm(&tm) == times[i], asctime(&tm));
  }
  struct tm odd = {.tm_year = 123, .tm_mon = -13, .tm_mday = 400, .tm_hour = -1, .tm_sec = 3601};
  printf("%ld ", timegm(&odd));
  printf("%s%zu\n", asctime(&odd), strftime(text, 4, "%Y", &odd));

  struct timespec before, after;
  clock_gettime(CLOCK_MONOTONIC, &before);
  nanosleep(&(struct timespec){0, 2000000}, NULL);
  clock_gettime(CLOCK_MONOTONIC, &after);
  printf("%d\n", (after.tv_sec - before.tv_sec) * 1000000000 + after.tv_nsec - before.tv_nsec >= 2000000);
}
