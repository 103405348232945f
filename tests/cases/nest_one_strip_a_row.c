/* A generated nest that was once compiled wrongly, shrunk. */
#include "../gen/testdata/prelude.h"

short space_a1033[2680];
float d1033[10][131];
short space_e1033[10];
__attribute__((noinline)) void kernel1033(int n0, long n1, int shift, short *a1033, int width_a1033, float *restrict b1033, int width_b1033, short *c1033, int width_c1033, short *restrict e1033) {
    int i = 0;
    long j = 0;
    uint64_t s0 = 1;
    int count = 0;
    for (i = 0; i < n0; i++) {
        for (long j = i; j < n1; j++) {
            s0 = (uint64_t)(uint8_t)((float)j >= (float)i ? (uint64_t)1 : (uint64_t)shift);
            e1033[j] = (int)divide((short)to_int(b1033[(j) * width_b1033 + 3 * i]), (int8_t)to_int(d1033[j][i]));
        }
    }
    done:;
    KEEP(s0);
}

__attribute__((noinline)) static void run1033(void) {
    float *space_b1033 = malloc(3910 * sizeof(float));
    FILL(short, space_a1033, 2680, 33);
    FILL(float, space_b1033, 3910, 34);
    FILL(float, d1033, 1310, 36);
    FILL(short, space_e1033, 10, 37);
    kernel1033(opaque(130), opaque(9), opaque(0), hidden((short *)space_a1033 + 1), opaque(261), hidden((float *)space_b1033 + 0), opaque(391), hidden((short *)space_a1033 + 1), opaque(1), hidden((short *)space_e1033 + 0));
    HASH(short, space_e1033, 10);
    report(1033);
}

int main(void) {
    run1033();
}
