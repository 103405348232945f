#ifndef _STRINGS_H
#define _STRINGS_H
#include <bits/types.h>

__WEFT_PURE int strcasecmp(const char *, const char *);
__WEFT_PURE int strncasecmp(const char *, const char *, size_t);
__WEFT_CONST int ffs(int), ffsl(long), ffsll(long long);

#if !defined __STRICT_ANSI__ || defined _DEFAULT_SOURCE || defined _GNU_SOURCE
__WEFT_PURE int bcmp(const void *, const void *, size_t);
__WEFT_PURE char *index(const char *, int), *rindex(const char *, int);
void bcopy(const void *, void *, size_t), bzero(void *, size_t);
#endif
#endif
