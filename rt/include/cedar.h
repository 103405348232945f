// Subroutine-level tasks, after those of Cedar Fortran.
#pragma once

// ctskstart runs task(argument) on a processor of its own, and returns its number
// for ctskwait. It may synchronize with other tasks in any way.
int ctskstart(void (*task)(void *), void *argument);
void ctskwait(int task);

// mtskstart queues task(argument) for the helpers. It must not wait for another task.
void mtskstart(void (*task)(void *), void *argument);
void mtskwaitall(void);

// A lock is an int that starts at zero.
void lockon(int *lock);
void lockoff(int *lock);
