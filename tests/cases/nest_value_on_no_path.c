/* A generated nest that was once compiled wrongly, shrunk. */
#include "../gen/testdata/prelude.h"

double space_a5005[6];
float b5005[1][1];
__attribute__((noinline)) void kernel5005(int n0, int n1, int shift, double *a5005, float *restrict c5005, float *d5005, int width_d5005) {
    int i = 0;
    int j = 0;
    int s0 = 1;
    int count = 0;
    for (int i = 1; i <= n0; i++) {
        for (int j = 0; j < n1; j++) {
            s0 = MIN((to_int(c5005[j + 2]) & to_int(c5005[j + 3])), s0);
            if (j == 0) {
                c5005[j] = (float)1;
            }
        }
    }
    done:;
    KEEP(s0);
}

__attribute__((noinline)) static void run5005(void) {
    float *space_c5005 = malloc(341 * sizeof(float));
    float *space_d5005 = malloc(1 * sizeof(float));
    FILL(double, space_a5005, 6, 5);
    FILL(float, b5005, 1, 6);
    FILL(float, space_c5005, 341, 7);
    FILL(float, space_d5005, 1, 8);
    kernel5005(opaque(5), opaque(337), opaque(1), hidden((double *)space_a5005 + 0), hidden((float *)space_c5005 + 0), hidden((float *)space_d5005 + 0), opaque(1));
    HASH(float, b5005, 1);
    HASH(float, space_c5005, 341);
    report(5005);
}

int main(void) {
    run5005();
}
