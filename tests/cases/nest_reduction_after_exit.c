/* A generated nest that was once compiled wrongly, shrunk. */
#include "../gen/testdata/prelude.h"

long a289[6];
uint8_t b289[69];
__attribute__((noinline)) void kernel289(unsigned n0, size_t n1, int shift) {
    unsigned i = 0;
    size_t j = 0;
    double s0 = 1;
    unsigned s1 = 2;
    int s2 = 3;
    int count = 0;
    for (unsigned i = shift; i + 1 < n0; i++) {
        if (i % 211u == 5) break;
        s1 = MIN((unsigned)1, s1);
    }
    done:;
    KEEP(s1);
}

__attribute__((noinline)) static void run289(void) {
    FILL(long, a289, 6, 289);
    FILL(uint8_t, b289, 69, 290);
    kernel289(opaque(5), opaque(65), opaque(1));
    HASH(long, a289, 6);
    report(289);
}

int main(void) {
    run289();
}
