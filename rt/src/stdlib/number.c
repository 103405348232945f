// Numbers from text.
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "classes.h"
#include "runtime.h"

static int digit_value(char c) { return IS_DIGIT(c) ? c - '0' : IS_ALPHA(c) ? (c | 0x20) - 'a' + 10 : INT_MAX; }

static unsigned long parse_integer(const char *text, char **end, int base, bool is_signed) {
  if (base < 0 || base == 1 || base > 36) {
    errno = EINVAL;
    return 0;
  }
  const char *s = text;
  while (IS_SPACE(*s))
    s++;
  bool negative = *s == '-';
  s += negative || *s == '+';
  if ((base == 0 || base == 16) && s[0] == '0' && (s[1] | 0x20) == 'x' && IS_XDIGIT(s[2]))
    s += 2, base = 16;
  else if (base == 0)
    base = *s == '0' ? 8 : 10;

  const char *first = s;
  unsigned long value = 0, limit = is_signed ? (unsigned long)LONG_MAX + negative : ULONG_MAX;
  bool overflow = false;
  for (int digit; (digit = digit_value(*s)) < base; s++) {
    overflow |= __builtin_umull_overflow(value, base, &value);
    overflow |= __builtin_uaddl_overflow(value, digit, &value);
  }
  if (end)
    *end = (char *)(s == first ? text : s);
  if (overflow || value > limit) {
    errno = ERANGE;
    return limit;
  }
  return negative ? -value : value;
}

#define INTEGER_PARSER(Type, name, is_signed)                      \
  Type name(const char *restrict text, char **restrict end, int base) { \
    return parse_integer(text, end, base, is_signed);              \
  }                                                                \
  ALIAS(__isoc23_##name, name)

INTEGER_PARSER(long, strtol, true);
INTEGER_PARSER(long long, strtoll, true);
INTEGER_PARSER(intmax_t, strtoimax, true);
INTEGER_PARSER(unsigned long, strtoul, false);
INTEGER_PARSER(unsigned long long, strtoull, false);
INTEGER_PARSER(uintmax_t, strtoumax, false);

int atoi(const char *text) { return strtol(text, NULL, 10); }
long atol(const char *text) { return strtol(text, NULL, 10); }
long long atoll(const char *text) { return strtol(text, NULL, 10); }

static void parse_float(const char *text, char **end, void *value, size_t size) {
  long result = service(PARSE_FLOAT, text, value, size);
  if (result & 1)
    errno = ERANGE;
  if (end)
    *end = (char *)text + (result >> 1);
}

double strtod(const char *restrict text, char **restrict end) {
  double value = 0;
  parse_float(text, end, &value, sizeof value);
  return value;
}

float strtof(const char *restrict text, char **restrict end) {
  float value = 0;
  parse_float(text, end, &value, sizeof value);
  return value;
}

long double strtold(const char *restrict text, char **restrict end) { return strtod(text, end); }
double atof(const char *text) { return strtod(text, NULL); }
