// Wide strings and the classes of their characters, which are ASCII's.
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "classes.h"
#include "runtime.h"

wchar_t *wmemcpy(wchar_t *to, const wchar_t *from, size_t n) { return memcpy(to, from, n * sizeof *to); }
wchar_t *wmemmove(wchar_t *to, const wchar_t *from, size_t n) { return memmove(to, from, n * sizeof *to); }

wchar_t *wmemset(wchar_t *to, wchar_t c, size_t n) {
  for (size_t i = 0; i < n; i++)
    to[i] = c;
  return to;
}

wchar_t *wmemchr(const wchar_t *s, wchar_t c, size_t n) {
  for (size_t i = 0; i < n; i++)
    if (s[i] == c)
      return (wchar_t *)s + i;
  return NULL;
}

int wmemcmp(const wchar_t *a, const wchar_t *b, size_t n) {
  for (size_t i = 0; i < n; i++)
    if (a[i] != b[i])
      return a[i] < b[i] ? -1 : 1;
  return 0;
}

static size_t length(const wchar_t *s, size_t limit) {
  size_t n = 0;
  while (n < limit && s[n])
    n++;
  return n;
}

size_t wcslen(const wchar_t *s) { return length(s, SIZE_MAX); }
size_t wcsnlen(const wchar_t *s, size_t limit) { return length(s, limit); }
int wcsncmp(const wchar_t *a, const wchar_t *b, size_t n) { return n ? wmemcmp(a, b, length(a, n - 1) + 1) : 0; }
int wcscmp(const wchar_t *a, const wchar_t *b) { return wcsncmp(a, b, SIZE_MAX); }
int wcscoll(const wchar_t *a, const wchar_t *b) { return wcscmp(a, b); }
wchar_t *wcscpy(wchar_t *to, const wchar_t *from) { return wmemcpy(to, from, wcslen(from) + 1); }
wchar_t *wcscat(wchar_t *to, const wchar_t *from) { return wcsncat(to, from, SIZE_MAX); }
wchar_t *wcschr(const wchar_t *s, wchar_t c) { return wmemchr(s, c, wcslen(s) + 1); }

wchar_t *wcsncpy(wchar_t *to, const wchar_t *from, size_t size) {
  size_t n = length(from, size);
  wmemset(to + n, 0, size - n);
  return wmemcpy(to, from, n);
}

wchar_t *wcsncat(wchar_t *to, const wchar_t *from, size_t limit) {
  size_t n = length(from, limit);
  wmemcpy(to + wcslen(to), from, n)[n] = 0;
  return to;
}

size_t wcsxfrm(wchar_t *to, const wchar_t *from, size_t size) {
  size_t n = wcslen(from);
  wmemcpy(to, from, MIN(n + 1, size));
  return n;
}

wchar_t *wcsrchr(const wchar_t *s, wchar_t c) {
  for (size_t n = wcslen(s) + 1; n--;)
    if (s[n] == c)
      return (wchar_t *)s + n;
  return NULL;
}

wchar_t *wcsstr(const wchar_t *text, const wchar_t *part) {
  for (size_t n = wcslen(part); wcsncmp(part, text, n); text++)
    if (!*text)
      return NULL;
  return (wchar_t *)text;
}

static size_t span(const wchar_t *s, const wchar_t *set, bool inside) {
  size_t n = 0;
  while (s[n] && (wcschr(set, s[n]) != NULL) == inside)
    n++;
  return n;
}

size_t wcsspn(const wchar_t *s, const wchar_t *set) { return span(s, set, true); }
size_t wcscspn(const wchar_t *s, const wchar_t *set) { return span(s, set, false); }

wchar_t *wcspbrk(const wchar_t *s, const wchar_t *set) {
  s += wcscspn(s, set);
  return *s ? (wchar_t *)s : NULL;
}

wchar_t *wcstok(wchar_t *s, const wchar_t *separators, wchar_t **rest) {
  if (!s)
    s = *rest;
  s += wcsspn(s, separators);
  *rest = s + wcscspn(s, separators);
  if (**rest)
    *(*rest)++ = 0;
  return *s ? s : NULL;
}

#define DEFINE(name, holds, ...) \
  int isw##name(wint_t c) { return holds(c); }
EACH_CLASS(DEFINE)

wint_t towlower(wint_t c) { return TO_LOWER(c); }
wint_t towupper(wint_t c) { return TO_UPPER(c); }
int iswctype(wint_t c, wctype_t holds) { return holds && holds(c); }
wint_t towctrans(wint_t c, wctrans_t map) { return map ? map(c) : c; }

wctrans_t wctrans(const char *name) {
  return !strcmp(name, "tolower") ? towlower : !strcmp(name, "toupper") ? towupper : NULL;
}

wctype_t wctype(const char *wanted) {
#define MATCH(name, ...) !strcmp(wanted, #name) ? isw##name:
  return EACH_CLASS(MATCH) NULL;
}
