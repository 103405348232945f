// Numbers and fields from text.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(a) (int)(sizeof a / sizeof *a)

int main(void) {
  const char *integers[] = {"  12x", "-0x1F", "0x", "017", "+", "", "zz", "9223372036854775808", "-9223372036854775808",
                            "-1", "99999999999999999999"};
  for (int i = 0; i < COUNT(integers); i++, puts("")) {
    char *end;
    for (int base = 0; base <= 36; base += base ? 26 : 10) {
      errno = 0;
      long n = strtol(integers[i], &end, base);
      printf("%ld %td %d, ", n, end - integers[i], errno);
    }
    errno = 0;
    unsigned long u = strtoul(integers[i], &end, 0);
    printf("%lu %d", u, errno);
    long scanned = 7;
    int result = sscanf(integers[i], "%li", &scanned);
    printf(", %d %ld", result, scanned);
  }

  const char *floats[] = {" 1.5e3x", ".5", "5.", ".", "-", "1e", "1e+", "0x", "0x.8p1", "0X1A", "-0", "INFinity", "infin", "-nan",
                          "nan(12)", "nan(", "1e999", "1e-999", "4e-324", "0x1p-1074", "1e39", "0.1", "0e99999999999", "1_0"};
  for (int i = 0; i < COUNT(floats); i++) {
    char *end;
    errno = 0;
    double x = strtod(floats[i], &end);
    printf("%a %td %d, ", x, end - floats[i], errno);
    errno = 0;
    float y = strtof(floats[i], NULL);
    printf("%a %d\n", y, errno);
  }

  int a = 0, b = 0, used = 0, n;
  short h;
  signed char c;
  float f;
  double d;
  char word[16], rest[16], pair[3] = "";
  n = sscanf("12345 -6 ff", "%3d%*d %hhd %hx%n", &a, &c, &h, &used);
  printf("%d: %d %d %d %d\n", n, a, c, h, used);
  n = sscanf("1.25,2e-1 % ab cd]-x!", "%f,%lf %% %2c %15[]a-d-]%15[^\n]", &f, &d, pair, word, rest);
  printf("%d: %g %g %s %s %s\n", n, f, d, pair, word, rest);
  n = sscanf("a word", "%s %3s", word, rest);
  printf("%d: %s %s\n", n, word, rest);
  printf("%d %d ", sscanf("  ", "%d", &a), sscanf("x", "%d", &a));
  printf("%d %d %d\n", sscanf("1", "%d %d", &a, &b), sscanf("a", "b%d", &a), sscanf("", "b%d", &a));
  printf("%d %ld %g\n", atoi(" 42abc"), atol("-7"), atof("3.25"));
}
