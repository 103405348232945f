#ifndef _STRING_H
#define _STRING_H
#include <bits/types.h>

void *memcpy(void *__restrict, const void *__restrict, size_t);
void *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
char *strcpy(char *__restrict, const char *__restrict);
char *strncpy(char *__restrict, const char *__restrict, size_t);
char *strcat(char *__restrict, const char *__restrict);
char *strncat(char *__restrict, const char *__restrict, size_t);
size_t strxfrm(char *__restrict, const char *__restrict, size_t);
char *strtok(char *__restrict, const char *__restrict);
char *strerror(int);

__WEFT_PURE int memcmp(const void *, const void *, size_t);
__WEFT_PURE int strcmp(const char *, const char *), strcoll(const char *, const char *);
__WEFT_PURE int strncmp(const char *, const char *, size_t);
__WEFT_PURE void *memchr(const void *, int, size_t);
__WEFT_PURE char *strchr(const char *, int), *strrchr(const char *, int);
__WEFT_PURE char *strpbrk(const char *, const char *), *strstr(const char *, const char *);
__WEFT_PURE size_t strspn(const char *, const char *), strcspn(const char *, const char *);
__WEFT_PURE size_t strlen(const char *);

#if defined __WEFT_POSIX || __STDC_VERSION__ > 201710L
__WEFT_MALLOC char *strdup(const char *), *strndup(const char *, size_t);
void *memccpy(void *__restrict, const void *__restrict, int, size_t);
#endif

#ifdef __WEFT_POSIX
#include <strings.h>

__WEFT_PURE size_t strnlen(const char *, size_t);
char *stpcpy(char *__restrict, const char *__restrict);
char *stpncpy(char *__restrict, const char *__restrict, size_t);
char *strtok_r(char *__restrict, const char *__restrict, char **__restrict);
char *strsep(char **__restrict, const char *__restrict);
int strerror_r(int, char *, size_t) __asm__("__xpg_strerror_r");
#endif

#ifdef __WEFT_GNU
void *mempcpy(void *__restrict, const void *__restrict, size_t);
__WEFT_PURE void *memrchr(const void *, int, size_t);
__WEFT_PURE void *memmem(const void *, size_t, const void *, size_t);
__WEFT_PURE char *strchrnul(const char *, int), *strcasestr(const char *, const char *);
#endif
#endif
