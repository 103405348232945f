/* A generated nest that was once compiled wrongly, shrunk. */
#include "../gen/testdata/prelude.h"

uint16_t space_a9475[4489];
__attribute__((noinline)) void kernel9475(int n0, long n1, int shift, uint16_t *a9475, int width_a9475, short *restrict b9475, int width_b9475) {
    int i = 0;
    long j = 0;
    double s0 = 1;
    unsigned s1 = 2;
    int count = 0;
    for (int i = 0; i < n0; i++) {
        for (long j = 0; j != 65; j++) {
            s1 += ((unsigned)a9475[(j) * width_a9475 + 66 - i] - (unsigned)b9475[(65 - j) * width_b9475 + i]);
            s1 = MIN((unsigned)1, s1);
            b9475[(65 - j) * width_b9475 + i] = (int)1;
        }
    }
    done:;
    KEEP(s1);
}

__attribute__((noinline)) static void run9475(void) {
    short *space_b9475 = malloc(4356 * sizeof(short));
    FILL(uint16_t, space_a9475, 4489, 475);
    FILL(short, space_b9475, 4356, 476);
    kernel9475(opaque(65), opaque(65), opaque(2), hidden((uint16_t *)space_a9475 + 0), opaque(67), hidden((short *)space_b9475 + 0), opaque(66));
    HASH(short, space_b9475, 4356);
    report(9475);
}

int main(void) {
    run9475();
}
