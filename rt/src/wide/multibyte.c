// Conversions between wide characters and UTF-8.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>
#include <wchar.h>

#include "classes.h"
#include "runtime.h"

#define INVALID ((size_t)-1)
#define INCOMPLETE ((size_t)-2)
#define FROM_STATE ((size_t)-3)

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SUPPLEMENTARY = 0x10000 };

static mbstate_t shared_state;

static bool is_character(unsigned c) { return c <= 0x10ffff && !BETWEEN(c, HIGH_SURROGATE, 0xdfff); }

size_t __ctype_get_mb_cur_max(void) { return MB_CUR_MAX; }
int mbsinit(const mbstate_t *state) { return !state || (!state->__missing && !state->__value); }
wint_t btowc(int c) { return BETWEEN(c, 0, 0x7f) ? (wint_t)c : WEOF; }
int wctob(wint_t c) { return c <= 0x7f ? (int)c : EOF; }

// add_byte reports whether a byte may come next in a character.
static bool add_byte(mbstate_t *state, unsigned char byte) {
  if (state->__missing) {
    state->__value = state->__value << 6 | (byte & 0x3f);
    bool overlong = state->__value < 0x80u >> state->__missing;
    state->__missing--;
    return byte >> 6 == 2 && !overlong;
  }
  state->__missing = (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
  state->__value = state->__missing ? byte & 0x3f >> state->__missing : byte;
  return byte < 0x80 || BETWEEN(byte, 0xc2, 0xf4);
}

size_t mbrtowc(wchar_t *result, const char *s, size_t size, mbstate_t *state) {
  if (!state)
    state = &shared_state;
  if (!s)
    result = NULL, s = "", size = 1;
  for (size_t n = 0; n < size;) {
    bool valid = add_byte(state, s[n++]);
    if (valid && state->__missing)
      continue;
    unsigned c = state->__value;
    *state = (mbstate_t){0};
    if (!valid || !is_character(c))
      return fail(EILSEQ);
    if (result)
      *result = c;
    return c ? n : 0;
  }
  return INCOMPLETE;
}

size_t wcrtomb(char *s, wchar_t c, mbstate_t *state) {
  if (!s)
    return 1;
  if (!is_character(c))
    return fail(EILSEQ);
  int extra = (c >= 0x80) + (c >= 0x800) + (c >= SUPPLEMENTARY);
  s[0] = extra ? 0xff80 >> extra | c >> 6 * extra : c;
  for (int i = 1; i <= extra; i++)
    s[i] = 0x80 | (c >> 6 * (extra - i) & 0x3f);
  return extra + 1;
}

size_t mbsrtowcs(wchar_t *to, const char **from, size_t size, mbstate_t *state) {
  const char *s = *from;
  size_t count = 0, n = 1;
  for (; !to || count < size; count++, s += n)
    if ((n = mbrtowc(to ? to + count : NULL, s, MB_LEN_MAX, state)) == 0 || n == INVALID)
      break;
  if (to)
    *from = n ? s : NULL;
  return n == INVALID ? INVALID : count;
}

size_t wcsrtombs(char *to, const wchar_t **from, size_t size, mbstate_t *state) {
  size_t count = 0;
  for (const wchar_t *s = *from;; s++) {
    char bytes[MB_LEN_MAX];
    size_t n = wcrtomb(bytes, *s, state);
    if (n == INVALID || (to && count + n > size))
      return n == INVALID ? INVALID : count;
    if (to) {
      memcpy(to + count, bytes, n);
      *from = *s ? s + 1 : NULL;
    }
    if (!*s)
      return count;
    count += n;
  }
}

int mbtowc(wchar_t *restrict result, const char *restrict s, size_t size) {
  size_t n = mbrtowc(result, s, size, &(mbstate_t){0});
  return n == INCOMPLETE ? fail(EILSEQ) : (int)n;
}

size_t mbrlen(const char *s, size_t size, mbstate_t *state) { return mbrtowc(NULL, s, size, state); }
ALIAS(__mbrlen, mbrlen);
int mblen(const char *s, size_t size) { return mbtowc(NULL, s, size); }
int wctomb(char *s, wchar_t c) { return s ? (int)wcrtomb(s, c, NULL) : 0; }
size_t mbstowcs(wchar_t *restrict to, const char *from, size_t n) { return mbsrtowcs(to, &from, n, &(mbstate_t){0}); }
size_t wcstombs(char *restrict to, const wchar_t *from, size_t n) { return wcsrtombs(to, &from, n, NULL); }
size_t mbrtoc32(char32_t *c, const char *s, size_t n, mbstate_t *state) { return mbrtowc((wchar_t *)c, s, n, state); }
size_t c32rtomb(char *s, char32_t c, mbstate_t *state) { return wcrtomb(s, c, state); }

// Between the halves of a surrogate pair, the state holds one with no bytes missing.

size_t mbrtoc16(char16_t *result, const char *s, size_t size, mbstate_t *state) {
  if (!state)
    state = &shared_state;
  wchar_t c = state->__value;
  size_t n = FROM_STATE;
  if (c && !state->__missing)
    state->__value = 0;
  else if ((n = mbrtowc(&c, s, size, state)) >= INCOMPLETE)
    return n;
  if (c >= SUPPLEMENTARY) {
    state->__value = LOW_SURROGATE | (c & 0x3ff);
    c = HIGH_SURROGATE | (c - SUPPLEMENTARY) >> 10;
  }
  if (result && s)
    *result = c;
  return n;
}

size_t c16rtomb(char *s, char16_t c, mbstate_t *state) {
  if (!state)
    state = &shared_state;
  unsigned high = state->__value;
  state->__value = !high && c >> 10 == HIGH_SURROGATE >> 10 ? c : 0;
  if (!high)
    return state->__value ? 0 : wcrtomb(s, c, state);
  if (c >> 10 != LOW_SURROGATE >> 10)
    return fail(EILSEQ);
  return wcrtomb(s, SUPPLEMENTARY + ((high & 0x3ff) << 10 | (c & 0x3ff)), state);
}
