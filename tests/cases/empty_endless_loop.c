/* A loop with no operation in it, which no budget of size stops from being unwound. */
#include <stdio.h>

static volatile int stuck;

int main(void) {
    if (stuck)
        for (;;) {}
    puts("free");
    return 0;
}
