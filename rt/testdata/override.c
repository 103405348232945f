// A program may use the names that ISO C leaves to it, and the library still works.
#include <stdio.h>
#include <string.h>

int read = 1, write = 2, open = 3, index = 4, y1 = 5;

static int getline(void) { return 6; }
int strnlen(void) { return 7; }
int stpcpy(void) { return 8; }

int main(void) {
  char text[8], *volatile word = "word";
  FILE *file = tmpfile();
  fputs(strcpy(text, word), file);
  rewind(file);
  fgets(text, sizeof text, file);
  printf("%s %d\n", strncat(text, word, 2), read + write + open + index + y1 + getline() + strnlen() + stpcpy());
}
