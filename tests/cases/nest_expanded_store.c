/* A generated nest that was once compiled wrongly, shrunk. */
#include "../gen/testdata/prelude.h"

float space_a9764[264];
unsigned space_b9764[391];
double c9764[191];
short d9764[186];
__attribute__((noinline)) void kernel9764(int n0, int shift, float *a9764, unsigned *restrict b9764) {
    int i = 0;
    double s0 = 1;
    uint64_t s1 = 2;
    int s2 = 3;
    float s3 = 4;
    int count = 0;
    for (int i = 0; i < 130; i++) {
        a9764[i] = (float)c9764[i + 45];
        a9764[i + i] -= (float)1;
        b9764[3 * i] += ((b9764[(unsigned)d9764[i + 55] % 61u] * (unsigned)d9764[i + 22]) & ((unsigned)i / 7));
    }
    done:;
}

__attribute__((noinline)) static void run9764(void) {
    FILL(float, space_a9764, 264, 764);
    FILL(unsigned, space_b9764, 391, 765);
    FILL(double, c9764, 191, 766);
    FILL(short, d9764, 186, 767);
    kernel9764(opaque(130), opaque(3), hidden((float *)space_a9764 + 0), hidden((unsigned *)space_b9764 + 0));
    HASH(float, space_a9764, 264);
    HASH(unsigned, space_b9764, 391);
    HASH(double, c9764, 191);
    report(9764);
}

int main(void) {
    run9764();
}
