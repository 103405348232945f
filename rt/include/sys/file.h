#ifndef _SYS_FILE_H
#define _SYS_FILE_H
/* A program is the only process, so every lock is granted at once. */
#include <fcntl.h>

#define LOCK_SH 1
#define LOCK_EX 2
#define LOCK_NB 4
#define LOCK_UN 8

int flock(int, int);
#endif
