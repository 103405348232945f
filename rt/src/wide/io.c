// Wide input, output and numbers, by way of the narrow functions. Streams have no
// orientation, and the widths of fields count bytes.
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <wchar.h>

#include "runtime.h"

int fwide(FILE *file, int mode) { return mode; }

wint_t fgetwc(FILE *file) {
  mbstate_t state = {0};
  for (int byte; (byte = fgetc(file)) != EOF;) {
    wchar_t c;
    long n = mbrtowc(&c, &(char){byte}, 1, &state);
    if (n != -2)
      return n < 0 ? WEOF : (wint_t)c;
  }
  return WEOF;
}

wint_t ungetwc(wint_t c, FILE *file) {
  char bytes[MB_LEN_MAX];
  int n = wctomb(bytes, c);
  for (int i = n - 1; i >= 0; i--)
    ungetc((unsigned char)bytes[i], file);
  return n < 0 ? WEOF : c;
}

wchar_t *fgetws(wchar_t *line, int size, FILE *file) {
  int n = 0;
  for (wint_t c = 0; n < size - 1 && c != '\n' && (c = fgetwc(file)) != WEOF;)
    line[n++] = c;
  if (n == 0 && size != 1)
    return NULL;
  line[n] = 0;
  return line;
}

wint_t getwc(FILE *file) { return fgetwc(file); }
wint_t getwchar(void) { return fgetwc(stdin); }
wint_t fputwc(wchar_t c, FILE *file) { return fprintf(file, "%lc", c) < 0 ? WEOF : (wint_t)c; }
wint_t putwc(wchar_t c, FILE *file) { return fputwc(c, file); }
wint_t putwchar(wchar_t c) { return fputwc(c, stdout); }
int fputws(const wchar_t *s, FILE *file) { return fprintf(file, "%ls", s); }

// NARROW declares a copy of a wide string on the stack, cut at an invalid character.
#define NARROW(name, wide)                   \
  char name[wcslen(wide) * MB_CUR_MAX + 1]; \
  narrow_into(name, wide)

static void narrow_into(char *to, const wchar_t *from) {
  for (int n; *from && (n = wctomb(to, *from)) > 0; from++)
    to += n;
  *to = 0;
}

int vfwprintf(FILE *file, const wchar_t *wide_format, va_list list) {
  NARROW(format, wide_format);
  return vfprintf(file, format, list);
}

int vswprintf(wchar_t *to, size_t size, const wchar_t *wide_format, va_list list) {
  NARROW(format, wide_format);
  char *text;
  if (vasprintf(&text, format, list) < 0)
    return -1;
  size_t n = mbstowcs(to, text, size);
  free(text);
  if (n == size && size)
    to[size - 1] = 0;
  return n < size ? (int)n : -1;
}

int vfwscanf(FILE *file, const wchar_t *wide_format, va_list list) {
  NARROW(format, wide_format);
  return vfscanf(file, format, list);
}

int vswscanf(const wchar_t *wide_text, const wchar_t *wide_format, va_list list) {
  NARROW(text, wide_text);
  NARROW(format, wide_format);
  return vsscanf(text, format, list);
}

int vwprintf(const wchar_t *format, va_list list) { return vfwprintf(stdout, format, list); }
int vwscanf(const wchar_t *format, va_list list) { return vfwscanf(stdin, format, list); }
int wprintf(const wchar_t *format, ...) { FORWARD(format, vwprintf(format, list)); }
int fwprintf(FILE *file, const wchar_t *format, ...) { FORWARD(format, vfwprintf(file, format, list)); }
int swprintf(wchar_t *to, size_t size, const wchar_t *format, ...) { FORWARD(format, vswprintf(to, size, format, list)); }
int wscanf(const wchar_t *format, ...) { FORWARD(format, vwscanf(format, list)); }
int fwscanf(FILE *file, const wchar_t *format, ...) { FORWARD(format, vfwscanf(file, format, list)); }
int swscanf(const wchar_t *text, const wchar_t *format, ...) { FORWARD(format, vswscanf(text, format, list)); }
ALIAS(__isoc99_wscanf, wscanf);
ALIAS(__isoc99_fwscanf, fwscanf);
ALIAS(__isoc99_swscanf, swscanf);

size_t wcsftime(wchar_t *to, size_t size, const wchar_t *wide_format, const struct tm *tm) {
  NARROW(format, wide_format);
  char text[size * MB_CUR_MAX + 1];
  size_t n = strftime(text, sizeof text, format, tm) ? mbstowcs(to, text, size) : 0;
  return n < size ? n : 0;
}

// A number is ASCII, so it has as many bytes as characters.
#define PARSE(Type, call)                    \
  NARROW(text, wide);                        \
  char *end;                                 \
  Type value = call;                         \
  if (wide_end)                              \
    *wide_end = (wchar_t *)wide + (end - text); \
  return value

float wcstof(const wchar_t *wide, wchar_t **wide_end) { PARSE(float, strtof(text, &end)); }
double wcstod(const wchar_t *wide, wchar_t **wide_end) { PARSE(double, strtod(text, &end)); }
long wcstol(const wchar_t *wide, wchar_t **wide_end, int base) { PARSE(long, strtol(text, &end, base)); }
unsigned long wcstoul(const wchar_t *wide, wchar_t **wide_end, int base) { PARSE(unsigned long, strtoul(text, &end, base)); }

long double wcstold(const wchar_t *s, wchar_t **end) { return wcstod(s, end); }
long long wcstoll(const wchar_t *s, wchar_t **end, int base) { return wcstol(s, end, base); }
unsigned long long wcstoull(const wchar_t *s, wchar_t **end, int base) { return wcstoul(s, end, base); }
ALIAS(wcstoimax, wcstol);
ALIAS(wcstoumax, wcstoul);
