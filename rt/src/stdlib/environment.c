#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

// find returns the entry for a name, which may be followed by "=", or the list's end.
static char **find(const char *name) {
  size_t n = strcspn(name, "=");
  char **entry = __environ;
  while (*entry && (strncmp(*entry, name, n) || (*entry)[n] != '='))
    entry++;
  return entry;
}

static bool is_name(const char *name) { return name && *name && !strchr(name, '='); }

char *getenv(const char *name) {
  char *entry = is_name(name) ? *find(name) : NULL;
  return entry ? entry + strlen(name) + 1 : NULL;
}

static int put(char *setting) {
  static char **allocated;
  char **entry = find(setting);
  if (!*entry) {
    size_t count = entry - __environ;
    char **list = malloc((count + 2) * sizeof *list);
    if (!list)
      return -1;
    memcpy(list, __environ, count * sizeof *list);
    list[count + 1] = NULL;
    free(allocated);
    __environ = allocated = list;
    entry = list + count;
  }
  *entry = setting;
  return 0;
}

int setenv(const char *name, const char *value, int overwrite) {
  if (!is_name(name))
    return fail(EINVAL);
  if (!overwrite && *find(name))
    return 0;
  char *setting = malloc(strlen(name) + strlen(value) + 2);
  if (!setting)
    return -1;
  sprintf(setting, "%s=%s", name, value);
  return put(setting);
}

int unsetenv(const char *name) {
  if (!is_name(name))
    return fail(EINVAL);
  for (char **entry = find(name); *entry; entry++)
    entry[0] = entry[1];
  return 0;
}

int putenv(char *setting) { return strchr(setting, '=') ? put(setting) : unsetenv(setting); }
