// Each service is one step for all processors, so streams need no locks.
#include "file.h"

void flockfile(FILE *file) {}
void funlockfile(FILE *file) {}

int fgetc_unlocked(FILE *file) { return fgetc(file); }
int getchar_unlocked(void) { return getchar(); }
int fputc_unlocked(int c, FILE *file) { return fputc(c, file); }
int putchar_unlocked(int c) { return putchar(c); }
int feof_unlocked(FILE *file) { return feof(file); }
int ferror_unlocked(FILE *file) { return ferror(file); }
int fflush_unlocked(FILE *file) { return fflush(file); }
int fputs_unlocked(const char *s, FILE *file) { return fputs(s, file); }
char *fgets_unlocked(char *line, int size, FILE *file) { return fgets(line, size, file); }
ALIAS(getc_unlocked, fgetc_unlocked);
ALIAS(putc_unlocked, fputc_unlocked);

size_t fread_unlocked(void *restrict buffer, size_t size, size_t count, FILE *restrict file) {
  return fread(buffer, size, count, file);
}

size_t fwrite_unlocked(const void *restrict data, size_t size, size_t count, FILE *restrict file) {
  return fwrite(data, size, count, file);
}

// glibc's inline getc_unlocked and putc_unlocked call these.
ALIAS(__uflow, fgetc_unlocked);
int __overflow(FILE *file, int c) { return fputc(c, file); }
