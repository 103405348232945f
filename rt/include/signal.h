#ifndef _SIGNAL_H
#define _SIGNAL_H
/* A signal arrives only by raise, kill or abort. */
#include <features.h>

typedef int sig_atomic_t;
typedef void (*__sighandler_t)(int);

#define SIG_DFL ((__sighandler_t)0)
#define SIG_IGN ((__sighandler_t)1)
#define SIG_ERR ((__sighandler_t)-1)

#define SIGHUP 1
#define SIGINT 2
#define SIGQUIT 3
#define SIGILL 4
#define SIGTRAP 5
#define SIGABRT 6
#define SIGBUS 7
#define SIGFPE 8
#define SIGKILL 9
#define SIGUSR1 10
#define SIGSEGV 11
#define SIGUSR2 12
#define SIGPIPE 13
#define SIGALRM 14
#define SIGTERM 15
#define SIGSTKFLT 16
#define SIGCHLD 17
#define SIGCONT 18
#define SIGSTOP 19
#define SIGTSTP 20

__sighandler_t signal(int, __sighandler_t);
int raise(int);

#ifdef __WEFT_POSIX
#include <sys/types.h>

typedef struct {
  unsigned long __bits[16];
} sigset_t;

struct sigaction {
  __sighandler_t sa_handler;
  sigset_t sa_mask;
  int sa_flags;
  void (*sa_restorer)(void);
};

#define NSIG 65
#define SA_RESTART 0x10000000
#define SA_NODEFER 0x40000000
#define SA_RESETHAND 0x80000000

int sigaction(int, const struct sigaction *__restrict, struct sigaction *__restrict);
int sigemptyset(sigset_t *), sigfillset(sigset_t *), sigismember(const sigset_t *, int);
int sigaddset(sigset_t *, int), sigdelset(sigset_t *, int);
int kill(pid_t, int);
#endif
#endif
