#ifndef _LIBGEN_H
#define _LIBGEN_H
char *basename(char *) __asm__("__xpg_basename");
char *dirname(char *);
#endif
