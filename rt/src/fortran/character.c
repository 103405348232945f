// The intrinsics on characters of the default kind.
#include "fortran.h"

void set_text(char *to, long size, const char *from, long length) {
  length = MIN(length, size);
  memmove(to, from, length);
  memset(to + length, ' ', size - length);
}

void pad_element(const descriptor *d, char *p, long offset) {
  for (int kind = character_kind(d); offset < d->size; offset++)
    p[offset] = kind && offset % kind == 0 ? ' ' : 0;
}

size_t ENTRY(LenTrim1)(const char *text, size_t length) {
  while (length > 0 && text[length - 1] == ' ')
    length--;
  return length;
}

int ENTRY(CharacterCompareScalar1)(const char *x, const char *y, size_t x_length, size_t y_length) {
  for (size_t i = 0; i < MAX(x_length, y_length); i++) {
    unsigned char a = i < x_length ? x[i] : ' ', b = i < y_length ? y[i] : ' ';
    if (a != b)
      return a < b ? -1 : 1;
  }
  return 0;
}

size_t ENTRY(Index1)(const char *text, size_t length, const char *part, size_t part_length, bool back) {
  for (long i = 0, last = length - part_length; i <= last; i++)
    if (!memcmp(text + (back ? last - i : i), part, part_length))
      return (back ? last - i : i) + 1;
  return 0;
}

static size_t find(bool member, const char *text, size_t length, const char *set, size_t set_length, bool back) {
  for (size_t i = 0; i < length; i++) {
    size_t at = back ? length - 1 - i : i;
    if ((memchr(set, text[at], set_length) != NULL) == member)
      return at + 1;
  }
  return 0;
}

size_t ENTRY(Scan1)(const char *text, size_t length, const char *set, size_t set_length, bool back) {
  return find(true, text, length, set, set_length, back);
}

size_t ENTRY(Verify1)(const char *text, size_t length, const char *set, size_t set_length, bool back) {
  return find(false, text, length, set, set_length, back);
}

// Flang calls these on scalars, when BACK= is an optional argument of the caller.
#define SEARCH(Name)                                                                                                         \
  void ENTRY(Name)(descriptor *result, const descriptor *text, const descriptor *other, const descriptor *back, int kind, WHERE) { \
    require_narrow(text, HERE);                                                                                              \
    new_result(result, &(descriptor){.size = kind, .type = type_code(INTEGER, kind)}, 0, NULL);                              \
    store_integer(result->base, kind, ENTRY(Name##1)(text->base, text->size, other->base, other->size, back && integer_at(back, 0))); \
  }
SEARCH(Index)
SEARCH(Scan)
SEARCH(Verify)

static char *new_text(descriptor *result, const descriptor *model, long length, WHERE) {
  require_narrow(model, HERE);
  new_result(result, &(descriptor){.size = length, .type = TYPE_CHAR}, 0, NULL);
  return result->base;
}

void ENTRY(Trim)(descriptor *result, const descriptor *text, WHERE) {
  long length = ENTRY(LenTrim1)(text->base, text->size);
  memcpy(new_text(result, text, length, HERE), text->base, length);
}

void ENTRY(Repeat)(descriptor *result, const descriptor *text, long copies, WHERE) {
  if (copies < 0)
    crash("REPEAT has negative NCOPIES=%ld", copies);
  char *to = new_text(result, text, copies * text->size, HERE);
  for (long i = 0; i < copies; i++)
    memcpy(to + i * text->size, text->base, text->size);
}

void ENTRY(Adjustl)(descriptor *result, const descriptor *text, WHERE) {
  long blanks = 0;
  while (blanks < text->size && text->base[blanks] == ' ')
    blanks++;
  set_text(new_text(result, text, text->size, HERE), text->size, text->base + blanks, text->size - blanks);
}

void ENTRY(Adjustr)(descriptor *result, const descriptor *text, WHERE) {
  long length = ENTRY(LenTrim1)(text->base, text->size);
  char *to = memset(new_text(result, text, text->size, HERE), ' ', text->size);
  memcpy(to + text->size - length, text->base, length);
}
