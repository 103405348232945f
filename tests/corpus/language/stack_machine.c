/* A bytecode interpreter, dispatched once by a switch and once by computed gotos. */
#include <stdio.h>

enum { PUSH, LOAD, STORE, ADD, MUL, MOD, LESS, DUP, JUMP_IF, HALT };

/* for (i = 0; ++i < 100 * 60;) x = (x * 31 + i) % (101 * 103); */
static const signed char program[] = {
    LOAD, 1, PUSH, 31, MUL, LOAD, 0, ADD, PUSH, 101, PUSH, 103, MUL, MOD, STORE, 1,
    LOAD, 0, PUSH, 1, ADD, DUP, STORE, 0, PUSH, 100, PUSH, 60, MUL, LESS, JUMP_IF, -32,
    LOAD, 1, HALT,
};

__attribute__((noinline))
long kernel_switch(const signed char *pc) {
    long stack[16], *top = stack, variable[2] = {0, 7};
    for (;;)
        switch (*pc++) {
        case PUSH: *top++ = *pc++; break;
        case LOAD: *top++ = variable[*pc++]; break;
        case STORE: variable[*pc++] = *--top; break;
        case ADD: top--, top[-1] += *top; break;
        case MUL: top--, top[-1] *= *top; break;
        case MOD: top--, top[-1] %= *top; break;
        case LESS: top--, top[-1] = top[-1] < *top; break;
        case DUP: *top = top[-1], top++; break;
        case JUMP_IF: pc += 1 + (*--top ? *pc : 0); break;
        case HALT: return top[-1];
        default: return -1;
        }
}

__attribute__((noinline))
long kernel_threaded(const signed char *pc) {
    static void *const handler[] = {&&push, &&load, &&store, &&add, &&mul, &&mod, &&less, &&dup, &&jump_if, &&halt};
    long stack[16], *top = stack, variable[2] = {0, 7};
#define NEXT goto *handler[*pc++]
    NEXT;
push: *top++ = *pc++; NEXT;
load: *top++ = variable[*pc++]; NEXT;
store: variable[*pc++] = *--top; NEXT;
add: top--, top[-1] += *top; NEXT;
mul: top--, top[-1] *= *top; NEXT;
mod: top--, top[-1] %= *top; NEXT;
less: top--, top[-1] = top[-1] < *top; NEXT;
dup: *top = top[-1], top++; NEXT;
jump_if: pc += 1 + (*--top ? *pc : 0); NEXT;
halt: return top[-1];
}

int main(void) {
    printf("%ld %ld\n", kernel_switch(program), kernel_threaded(program));
    return 0;
}
