/* A generated nest that was once compiled wrongly, shrunk. */
#include "../gen/testdata/prelude.h"

double space_a727[960];
double b727[313];
__attribute__((noinline)) void kernel727(int n0, int n1, int shift, double *restrict a727, int width_a727, double *c727, double (*d727)[4]) {
    int i = 0;
    int j = 0;
    unsigned s0 = 1;
    int s1 = 2;
    int count = 0;
    for (int i = shift; i + 1 < n0; i++) {
        if ((unsigned)to_int(b727[i + 1]) % 97u == 24) goto done;
        for (int j = n1; j > 0; j--) {
            if ((unsigned)to_int(b727[i + 2]) % 31u == 7) goto done;
            if ((double)1 <= b727[i + 1]) {
                b727[i + 2] = (double)1;
            }
        }
    }
    done:;
}

__attribute__((noinline)) static void run727(void) {
    double *space_d727 = malloc(960 * sizeof(double));
    FILL(double, space_a727, 960, 727);
    FILL(double, b727, 313, 728);
    FILL(double, space_d727, 960, 730);
    kernel727(opaque(239), opaque(3), opaque(0), hidden((double *)space_a727 + 0), opaque(240), hidden((double *)b727 + 0), hidden((double *)space_d727 + 0));
    HASH(double, space_a727, 960);
    HASH(double, b727, 313);
    report(727);
}

int main(void) {
    run727();
}
