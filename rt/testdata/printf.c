// Every flag, width and precision of printf, on values at the edges.
#define _GNU_SOURCE
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#define COUNT(a) (int)(sizeof a / sizeof *a)

static void twice(const char *format, ...) {
  va_list list, copy;
  va_start(list, format);
  va_copy(copy, list);
  vprintf(format, list);
  printf("skip %d: ", va_arg(copy, int));
  vprintf("%s %g\n", copy);
  va_end(copy);
  va_end(list);
}

int main(void) {
  const char *integer_formats[] = {"%d", "%5i", "%-5d", "%05d", "%+d", "% d", "%.0d", "%08.3d", "%u", "%#o", "%#.0o",
                                   "%#x", "%#08X", "%hhd", "%hhu", "%hd", "%hx", "%-+06d", "%'d", "%#b"};
  int integers[] = {0, 7, -42, 200, INT_MAX, INT_MIN};
  for (int f = 0; f < COUNT(integer_formats); f++, puts(""))
    for (int i = 0; i < COUNT(integers); i++, putchar('|'))
      printf(integer_formats[f], integers[i]);
  printf("%ld %lld %lu %zx %jd %td %" PRIu64 "\n", LONG_MIN, LLONG_MAX, -1ul, -1ul, -5l, -6l, UINT64_MAX);

  const char *float_formats[] = {"%.3f", "%.0f", "%#.0f", "%+09.2F", "%e", "%.0e", "%#.0E", "%g", "%#g", "%.0g", "%.17g",
                                 "% 12G", "%-8.3g", "%a", "%.0a", "%.1a", "%#A", "%015.3a", "%.15a"};
  double floats[] = {0, -0.0, 0.5, 1.5, 2.5, -1e-5, 0.0001, 99999.95, 1234567, 1.999, 1e21, 5e-324, INFINITY, NAN, -NAN};
  for (int f = 0; f < COUNT(float_formats); f++, puts(""))
    for (int i = 0; i < COUNT(floats); i++, putchar('|'))
      printf(float_formats[f], floats[i]);
  printf("%f\n%.60f %Lf\n", DBL_MAX, 0.1, 0.25L);

  char *none = NULL, unterminated[3] = "abc";
  printf("[%s][%8s][%-8s][%.2s][%.3s][%s][%.3s][%05s]\n", "text", "text", "text", "text", unterminated, none, none, "x");
  printf("[%c][%3c][%-3c][%%][%p][%8p][%p][%ls][%lc]\n", 'a', 'b', 'c', none, none, (void *)255, L"wide", (wint_t)'w');
  printf("[%*d][%*d][%.*f][%.*f]\n", 4, 1, -4, 2, 2, 3.0, -1, 4.0);
  printf("%2$s %1$*3$d %2$s\n", 1, "two", 3);
  twice("%d %s %g, ", 1, "two", 3.5);

  char small[4], *large;
  int count, length = snprintf(small, sizeof small, "%d%n!", 123456, &count);
  printf("%s %d %d %d\n", small, length, count, snprintf(NULL, 0, "%100d", 1));
  length = asprintf(&large, "%s-%s", "on the", "heap");
  printf("%d %s\n", length, large);
  free(large);
}
