#ifndef _SYS_WAIT_H
#define _SYS_WAIT_H
/* For the results of system and pclose; a program has no children. */
#include <sys/types.h>

#define WEXITSTATUS(status) ((status) >> 8 & 0xff)
#define WTERMSIG(status) ((status) & 0x7f)
#define WIFEXITED(status) (WTERMSIG(status) == 0)
#define WIFSIGNALED(status) (WTERMSIG(status) != 0 && WTERMSIG(status) != 0x7f)
#endif
