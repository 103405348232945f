// Signals, which a program can only send to itself.
#include <signal.h>
#include <unistd.h>

#include "runtime.h"

extern int (*__weft_raise)(int);

static struct sigaction actions[NSIG];

static bool is_signal(int number) { return 0 < number && number < NSIG; }

int raise(int number) {
  if (!is_signal(number))
    return number ? fail(EINVAL) : 0;
  __sighandler_t handler = actions[number].sa_handler;
  if (handler == SIG_DFL && number != SIGCHLD && number != SIGCONT)
    service(SIGNAL, number);
  if (handler == SIG_DFL || handler == SIG_IGN)
    return 0;
  if (actions[number].sa_flags & SA_RESETHAND)
    actions[number].sa_handler = SIG_DFL;
  handler(number);
  return 0;
}

static int exchange(int number, const struct sigaction *action, struct sigaction *old) {
  if (!is_signal(number) || (action && (number == SIGKILL || number == SIGSTOP)))
    return fail(EINVAL);
  if (old)
    *old = actions[number];
  if (action)
    actions[number] = *action;
  __weft_raise = raise;
  return 0;
}

int sigaction(int number, const struct sigaction *restrict action, struct sigaction *restrict old) {
  return exchange(number, action, old);
}

__sighandler_t signal(int number, __sighandler_t handler) {
  struct sigaction old;
  return exchange(number, &(struct sigaction){.sa_handler = handler}, &old) ? SIG_ERR : old.sa_handler;
}
ALIAS(__sysv_signal, signal);

int kill(pid_t process, int number) { return process > 0 && process != getpid() ? fail(ESRCH) : raise(number); }

static int set_members(sigset_t *set, unsigned long members) {
  *set = (sigset_t){{members}};
  return 0;
}

static unsigned long bit(int number) { return 1ul << (number - 1); }

int sigemptyset(sigset_t *set) { return set_members(set, 0); }
int sigfillset(sigset_t *set) { return set_members(set, -1); }
int sigaddset(sigset_t *set, int n) { return is_signal(n) ? set_members(set, *set->__bits | bit(n)) : fail(EINVAL); }
int sigdelset(sigset_t *set, int n) { return is_signal(n) ? set_members(set, *set->__bits & ~bit(n)) : fail(EINVAL); }
int sigismember(const sigset_t *set, int n) { return is_signal(n) ? (*set->__bits & bit(n)) != 0 : fail(EINVAL); }
