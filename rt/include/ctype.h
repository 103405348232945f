#ifndef _CTYPE_H
#define _CTYPE_H
#include <features.h>

__WEFT_CONST int isalnum(int), isalpha(int), isblank(int), iscntrl(int), isdigit(int),
    isgraph(int), islower(int), isprint(int), ispunct(int), isspace(int), isupper(int),
    isxdigit(int), tolower(int), toupper(int);

#ifdef __WEFT_POSIX
__WEFT_CONST int isascii(int), toascii(int);
#endif
#endif
