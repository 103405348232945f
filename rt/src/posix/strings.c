// strings.h and libgen.h.
#include <libgen.h>
#include <string.h>

#include "classes.h"
#include "runtime.h"

static int compare_folded(const char *left, const char *right, size_t n) {
  for (size_t i = 0; i < n; i++) {
    int a = TO_LOWER((unsigned char)left[i]), b = TO_LOWER((unsigned char)right[i]);
    if (a != b || !a)
      return a - b;
  }
  return 0;
}

int strncasecmp(const char *left, const char *right, size_t n) { return compare_folded(left, right, n); }
int strcasecmp(const char *left, const char *right) { return compare_folded(left, right, SIZE_MAX); }

char *strcasestr(const char *text, const char *part) {
  for (size_t n = strlen(part); compare_folded(text, part, n); text++)
    if (!*text)
      return NULL;
  return (char *)text;
}

char *index(const char *s, int byte) { return strchr(s, byte); }
char *rindex(const char *s, int byte) { return strrchr(s, byte); }
void bcopy(const void *from, void *to, size_t n) { memmove(to, from, n); }
void bzero(void *to, size_t n) { memset(to, 0, n); }

int ffs(int n) { return __builtin_ffs(n); }
int ffsl(long n) { return __builtin_ffsl(n); }
int ffsll(long long n) { return __builtin_ffsll(n); }

// last_slash drops the slashes that end a path, and returns the last one left.
static char *last_slash(char *path) {
  for (size_t n = strlen(path); n > 1 && path[n - 1] == '/';)
    path[--n] = 0;
  return strrchr(path, '/');
}

char *basename(char *path) {
  if (!path || !*path)
    return ".";
  char *slash = last_slash(path);
  return slash && slash[1] ? slash + 1 : path;
}

char *dirname(char *path) {
  char *slash = path ? last_slash(path) : NULL;
  if (!slash)
    return ".";
  slash[1] = 0;
  last_slash(path);
  return path;
}
