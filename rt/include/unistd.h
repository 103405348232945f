#ifndef _UNISTD_H
#define _UNISTD_H
#include <sys/types.h>

typedef long intptr_t;

#define _POSIX_VERSION 200809L
#define _POSIX_TIMERS 200809L
#define _POSIX_MONOTONIC_CLOCK 0
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4
#define _SC_CLK_TCK 2
#define _SC_PAGESIZE 30
#define _SC_PAGE_SIZE _SC_PAGESIZE
#define _SC_NPROCESSORS_CONF 83
#define _SC_NPROCESSORS_ONLN 84

ssize_t read(int, void *, size_t), write(int, const void *, size_t);
ssize_t pread(int, void *, size_t, off_t), pwrite(int, const void *, size_t, off_t);
off_t lseek(int, off_t, int);
int close(int), dup(int), dup2(int, int), fsync(int), isatty(int), ftruncate(int, off_t);
int access(const char *, int), unlink(const char *), rmdir(const char *), chdir(const char *);
char *getcwd(char *, size_t);

unsigned sleep(unsigned);
int usleep(useconds_t), getpagesize(void), gethostname(char *, size_t);
long sysconf(int);
pid_t getpid(void);
__WEFT_NORETURN void _exit(int);

extern char *optarg;
extern int optind, opterr, optopt;
int getopt(int, char *const[], const char *);

#ifdef __WEFT_GNU
extern char **environ;
#endif
#endif
