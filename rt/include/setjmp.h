#ifndef _SETJMP_H
#define _SETJMP_H
#include <features.h>

typedef struct __jmp_buf_tag {
  long __saved[25];
} jmp_buf[1];

/* The code generator supplies these, from the machine's calling convention. */
__attribute__((__returns_twice__)) int setjmp(jmp_buf), _setjmp(jmp_buf);
__WEFT_NORETURN void longjmp(jmp_buf, int), _longjmp(jmp_buf, int);
#define setjmp(env) _setjmp(env)

#ifdef __WEFT_POSIX
typedef jmp_buf sigjmp_buf;
#define sigsetjmp(env, save_mask) ((void)(save_mask), _setjmp(env))
__WEFT_NORETURN void siglongjmp(sigjmp_buf, int);
#endif
#endif
