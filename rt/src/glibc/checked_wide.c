// What _FORTIFY_SOURCE turns wide calls into.
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#include "checked.h"

int __wprintf_chk(int level, const wchar_t *format, ...) { FORWARD(format, vwprintf(format, list)); }
int __fwprintf_chk(FILE *file, int level, const wchar_t *format, ...) { FORWARD(format, vfwprintf(file, format, list)); }

int __swprintf_chk(wchar_t *to, size_t size, int level, size_t room, const wchar_t *format, ...) {
  FORWARD(format, vswprintf(to, within(size, room), format, list));
}

size_t __mbstowcs_chk(wchar_t *to, const char *from, size_t n, size_t room) { return mbstowcs(to, from, within(n, room)); }
size_t __wcstombs_chk(char *to, const wchar_t *from, size_t n, size_t room) { return wcstombs(to, from, within(n, room)); }

wchar_t *__wcscpy_chk(wchar_t *to, const wchar_t *from, size_t room) {
  return wmemcpy(to, from, within(wcslen(from) + 1, room));
}
