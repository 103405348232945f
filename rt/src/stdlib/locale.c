// There is one locale: C, with UTF-8 as its multibyte encoding.
#include <limits.h>
#include <locale.h>
#include <string.h>

char *setlocale(int category, const char *name) {
  if (!name || !*name || !strcmp(name, "C") || !strcmp(name, "POSIX"))
    return "C";
  return strcmp(name, "C.UTF-8") && strcmp(name, "C.utf8") ? NULL : "C.UTF-8";
}

struct lconv *localeconv(void) {
  enum { NONE = CHAR_MAX };
  static struct lconv conventions = {
      ".",  "",   "",   "",   "",   "",   "",   "",   "",   "",   NONE, NONE,
      NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE,
  };
  return &conventions;
}
