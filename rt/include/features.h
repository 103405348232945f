#ifndef _FEATURES_H
#define _FEATURES_H
/* Names beyond ISO C are visible on the same terms as in glibc, so that a
   program which may call a variable `y1` or `index` there may do so here. */
#if !defined __STRICT_ANSI__ || defined _POSIX_SOURCE || defined _POSIX_C_SOURCE || \
    defined _XOPEN_SOURCE || defined _DEFAULT_SOURCE || defined _BSD_SOURCE || defined _GNU_SOURCE
#define __WEFT_POSIX 1
#endif
#ifdef _GNU_SOURCE
#define __WEFT_GNU 1
#endif

#define __WEFT_NORETURN __attribute__((__noreturn__))
#define __WEFT_MALLOC __attribute__((__malloc__))
#define __WEFT_CONST __attribute__((__const__))
#define __WEFT_PURE __attribute__((__pure__))
#endif
