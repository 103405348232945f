#ifndef _STDIO_H
#define _STDIO_H
#include <bits/file.h>
#include <bits/types.h>

typedef struct {
  long __offset, __state;
} fpos_t;

extern FILE *stdin, *stdout, *stderr;
#define stdin stdin
#define stdout stdout
#define stderr stderr

#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#define L_tmpnam 20
#define TMP_MAX 238328
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

FILE *fopen(const char *__restrict, const char *__restrict);
FILE *freopen(const char *__restrict, const char *__restrict, FILE *__restrict);
FILE *tmpfile(void);
char *tmpnam(char *);
int fclose(FILE *), fflush(FILE *);
int remove(const char *), rename(const char *, const char *);
void setbuf(FILE *__restrict, char *__restrict);
int setvbuf(FILE *__restrict, char *__restrict, int, size_t);

int printf(const char *__restrict, ...);
int fprintf(FILE *__restrict, const char *__restrict, ...);
int sprintf(char *__restrict, const char *__restrict, ...);
int snprintf(char *__restrict, size_t, const char *__restrict, ...);
int vprintf(const char *__restrict, __builtin_va_list);
int vfprintf(FILE *__restrict, const char *__restrict, __builtin_va_list);
int vsprintf(char *__restrict, const char *__restrict, __builtin_va_list);
int vsnprintf(char *__restrict, size_t, const char *__restrict, __builtin_va_list);

int scanf(const char *__restrict, ...);
int fscanf(FILE *__restrict, const char *__restrict, ...);
int sscanf(const char *__restrict, const char *__restrict, ...);
int vscanf(const char *__restrict, __builtin_va_list);
int vfscanf(FILE *__restrict, const char *__restrict, __builtin_va_list);
int vsscanf(const char *__restrict, const char *__restrict, __builtin_va_list);

int fgetc(FILE *), getc(FILE *), getchar(void), ungetc(int, FILE *);
int fputc(int, FILE *), putc(int, FILE *), putchar(int);
char *fgets(char *__restrict, int, FILE *__restrict);
int fputs(const char *__restrict, FILE *__restrict), puts(const char *);
size_t fread(void *__restrict, size_t, size_t, FILE *__restrict);
size_t fwrite(const void *__restrict, size_t, size_t, FILE *__restrict);
#if __STDC_VERSION__ < 201112L
char *gets(char *);
#endif

int fseek(FILE *, long, int);
long ftell(FILE *);
void rewind(FILE *);
int fgetpos(FILE *__restrict, fpos_t *__restrict), fsetpos(FILE *, const fpos_t *);
int feof(FILE *), ferror(FILE *);
void clearerr(FILE *), perror(const char *);

#ifdef __WEFT_POSIX
typedef __builtin_va_list va_list;
typedef long ssize_t, off_t;

FILE *fdopen(int, const char *), *popen(const char *, const char *);
int fileno(FILE *), pclose(FILE *);
int fseeko(FILE *, off_t, int);
off_t ftello(FILE *);
int dprintf(int, const char *__restrict, ...);
int vdprintf(int, const char *__restrict, va_list);
ssize_t getline(char **__restrict, size_t *__restrict, FILE *__restrict);
ssize_t getdelim(char **__restrict, size_t *__restrict, int, FILE *__restrict);
void flockfile(FILE *), funlockfile(FILE *), setlinebuf(FILE *);
int getc_unlocked(FILE *), getchar_unlocked(void), fgetc_unlocked(FILE *);
int putc_unlocked(int, FILE *), putchar_unlocked(int), fputc_unlocked(int, FILE *);
size_t fread_unlocked(void *__restrict, size_t, size_t, FILE *__restrict);
size_t fwrite_unlocked(const void *__restrict, size_t, size_t, FILE *__restrict);
#endif

#ifdef __WEFT_GNU
int asprintf(char **__restrict, const char *__restrict, ...);
int vasprintf(char **__restrict, const char *__restrict, va_list);
#endif
#endif
