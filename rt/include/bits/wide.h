#ifndef _BITS_WIDE_H
#define _BITS_WIDE_H
typedef __WCHAR_TYPE__ wchar_t;
typedef __WINT_TYPE__ wint_t;
typedef struct {
  int __missing;
  unsigned __value;
} mbstate_t;

#define WEOF 0xffffffffu
#endif
