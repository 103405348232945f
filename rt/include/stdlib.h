#ifndef _STDLIB_H
#define _STDLIB_H
#include <bits/types.h>

typedef __WCHAR_TYPE__ wchar_t;
typedef struct {
  int quot, rem;
} div_t;
typedef struct {
  long quot, rem;
} ldiv_t;
typedef struct {
  long long quot, rem;
} lldiv_t;

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define MB_CUR_MAX ((size_t)4)

__WEFT_MALLOC void *malloc(size_t), *calloc(size_t, size_t), *aligned_alloc(size_t, size_t);
void *realloc(void *, size_t);
void free(void *);

__WEFT_NORETURN void abort(void), exit(int), quick_exit(int), _Exit(int);
int atexit(void (*)(void)), at_quick_exit(void (*)(void));
char *getenv(const char *);
int system(const char *);

double atof(const char *);
int atoi(const char *);
long atol(const char *);
long long atoll(const char *);
float strtof(const char *__restrict, char **__restrict);
double strtod(const char *__restrict, char **__restrict);
long double strtold(const char *__restrict, char **__restrict);
long strtol(const char *__restrict, char **__restrict, int);
long long strtoll(const char *__restrict, char **__restrict, int);
unsigned long strtoul(const char *__restrict, char **__restrict, int);
unsigned long long strtoull(const char *__restrict, char **__restrict, int);

int rand(void);
void srand(unsigned);
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));
void *bsearch(const void *, const void *, size_t, size_t, int (*)(const void *, const void *));

__WEFT_CONST int abs(int);
__WEFT_CONST long labs(long);
__WEFT_CONST long long llabs(long long);
div_t div(int, int);
ldiv_t ldiv(long, long);
lldiv_t lldiv(long long, long long);

int mblen(const char *, size_t), wctomb(char *, wchar_t);
int mbtowc(wchar_t *__restrict, const char *__restrict, size_t);
size_t mbstowcs(wchar_t *__restrict, const char *__restrict, size_t);
size_t wcstombs(char *__restrict, const wchar_t *__restrict, size_t);

#ifdef __WEFT_POSIX
#include <alloca.h>
#include <sys/types.h>

int posix_memalign(void **, size_t, size_t);
__WEFT_MALLOC void *valloc(size_t);
void *reallocarray(void *, size_t, size_t);
int setenv(const char *, const char *, int), unsetenv(const char *), putenv(char *);
int mkstemp(char *);

int rand_r(unsigned *);
long random(void), lrand48(void), mrand48(void);
long nrand48(unsigned short[3]), jrand48(unsigned short[3]);
double drand48(void), erand48(unsigned short[3]);
void srandom(unsigned), srand48(long);
unsigned short *seed48(unsigned short[3]);
#endif

#ifdef __WEFT_GNU
void qsort_r(void *, size_t, size_t, int (*)(const void *, const void *, void *), void *);
#endif
#endif
