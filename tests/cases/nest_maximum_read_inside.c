/* A generated nest that was once compiled wrongly, shrunk. */
#include "../gen/testdata/prelude.h"

double a1658[71][141];
double b1658[1][71];
__attribute__((noinline)) void kernel1658(long n0, long n1, int shift) {
    long i = 0;
    long j = 0;
    long s0 = 1;
    double s1 = 2;
    float s2 = 3;
    double s3 = 4;
    int count = 0;
    for (long i = 0; i < n0; i += 3) {
        {
            float t = (float)b1658[0][i];
            if (t > s2) {
                s3 = i;
                s2 = t;
            }
        }
        for (long j = 70; j > 0; j--) {
            a1658[i][2 * j] = (double)s2;
        }
    }
    done:;
}

__attribute__((noinline)) static void run1658(void) {
    FILL(double, a1658, 10011, 658);
    FILL(double, b1658, 71, 659);
    kernel1658(opaque(70), opaque(70), opaque(1));
    HASH(double, a1658, 10011);
    report(1658);
}

int main(void) {
    run1658();
}
