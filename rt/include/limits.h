#ifndef _LIMITS_H
#define _LIMITS_H
/* ISO C's limits come from clang's header of this name, whichever is read first. */
#include <features.h>

#define MB_LEN_MAX 16
#ifdef __WEFT_POSIX
#define PATH_MAX 4096
#define NAME_MAX 255
#define LINE_MAX 2048
#define PIPE_BUF 4096
#define SSIZE_MAX __LONG_MAX__
#endif

#ifndef __CLANG_LIMITS_H
#include_next <limits.h>
#endif
#endif
