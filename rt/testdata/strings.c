// The memory functions at every short length and overlap, and the string functions.
#define _GNU_SOURCE
#include <ctype.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(x) printf("%s = %ld\n", #x, (long)(x))
#define TEXT(x) printf("%s = \"%s\"\n", #x, (char *)(x))

// Volatile keeps the compiler from working out the answers.
static const char *volatile hello = "hello, world", *volatile empty = "";

static unsigned long hash;

static void mix(const unsigned char *bytes, size_t n) {
  for (size_t i = 0; i < n; i++)
    hash = hash * 31 + bytes[i];
}

// Blocks of the exact size let validation see any reference past the end.
static void memory(size_t n, size_t shift) {
  unsigned char *a = malloc(n + shift), *b = malloc(n + shift);
  for (size_t i = 0; i < n + shift; i++)
    a[i] = i * 7 + 1, b[i] = ~i;
  mix(memcpy(b + shift, a, n), n);
  hash += memcmp(a, b + shift, n) == 0;
  mix(memmove(a + shift, a, n), n);
  mix(memmove(b, b + shift, n), n);
  hash += memcmp(a, b, n) < 0;
  memset(a + shift, 0x100 | n, n);
  mix(a, n + shift);
  free(a);
  free(b);
}

int main(void) {
  for (size_t n = 0; n < 3000; n += n < 70 ? 1 : n)
    for (size_t shift = 0; shift < 700; shift = 8 * shift + 1)
      memory(n, shift);
  SHOW(hash);

  char a[32], *rest;
  SHOW(strlen(hello) + strnlen(hello, 3) + strlen(empty));
  SHOW(strcmp(hello, "help") < 0 && strcmp(hello, "\xff") < 0 && strcmp(hello, empty) > 0);
  SHOW(strncmp(hello, "help", 3) + strcasecmp(hello, "HELLO, World") + strncasecmp(hello, "HEX", 2));
  TEXT(strncat(strcat(strcpy(a, hello), "!"), hello, 2));
  TEXT(strncpy(a, hello + 7, 3));
  SHOW(stpncpy(a, hello, 20) - a + a[19]);
  TEXT(strchr(hello, 'o'));
  TEXT(strrchr(hello, 'o'));
  TEXT(strchr(hello, 0));
  TEXT(strstr(hello, "lo,"));
  TEXT(strcasestr(hello, "WOR"));
  TEXT(memmem(hello, 12, "ld", 2));
  TEXT(strpbrk(hello, " ,"));
  SHOW(!strstr(hello, "worlds") && !strchr(hello, 'z') && !memchr(hello, 'w', 7));
  SHOW(strspn(hello, "ehl") * 100 + strcspn(hello, "xyz"));
  for (char *token = strtok(strcpy(a, ",a,,bc;d,"), ",;"); token; token = strtok(NULL, ",;"))
    TEXT(token);
  for (rest = strcpy(a, "a,,b"); rest;)
    TEXT(strsep(&rest, ","));
  TEXT(rest = strndup(hello, 4));
  free(rest);
  TEXT(basename(strcpy(a, "/usr/lib/")));
  TEXT(dirname(strcpy(a, "/usr//lib/")));
  TEXT(dirname(strcpy(a, "/usr")));
  TEXT(strerror(2));
  TEXT(strerror(999));

  for (int c = -1; c < 256; c++) {
    unsigned char facts[] = {!isalnum(c), !isalpha(c), !isblank(c), !iscntrl(c), !isdigit(c),  !isgraph(c), !islower(c),
                             !isprint(c), !ispunct(c), !isspace(c), !isupper(c), !isxdigit(c), tolower(c),  toupper(c)};
    mix(facts, sizeof facts);
  }
  SHOW(hash);
}
