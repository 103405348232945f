// An induction of an outer loop advances in one of the inner loops that distribution parts.

float space_d1012922[660];
int space_e1012922[10];
static double grid1012922[11][24], source1012922[11][24], *rows1012922[11], scratch1012922[24];
static void sweep1012922_0(double *to, const double *from, int n) {
    {
        for (int c = 0; c < n; c++) if (from[c] > 0) scratch1012922[c] = from[c];
        for (int c = 1; c < n; c++) to[c] += scratch1012922[n - c];
    }
}
__attribute__((noinline)) void kernel1012922(int n0, size_t n1, int n2, int shift, int *a1012922, int (*b1012922)[1], int *c1012922, int width_c1012922, float (*d1012922)[10], int *e1012922) {
    int i = 0;
    size_t j = 0;
    int k = 0;
    long s0 = 1;
    int count = 0;
    for (int i = 0; i < 9; i++) {
        sweep1012922_0(grid1012922[i], rows1012922[i], 24);
        {
            long t = ((long)i | (long)i);
            if (t <= s0) {
                s0 = i;
                s0 = t;
            }
        }
    }
    for (int i = 0; i < 9; i++) {
        a1012922[i] = (int)((unsigned)(int)((int)(unsigned)e1012922[1] < a1012922[i]) + (unsigned)MIN(MAX(a1012922[i], (int)2), (i % 3 == 1 ? i : e1012922[1])));
        for (size_t j = 0; j < n1; j++) {
            for (int k = 0; k < n2; k++) {
                if (((float)j * (float)a1012922[i]) == (float)0) {
                    c1012922[(i / 2) * width_c1012922 + 9 - k] = (int)((unsigned)c1012922[(i) * width_c1012922 + 9 - k] * (unsigned)e1012922[k]);
                } else {
                    d1012922[65 - j][i] = ((float)s0 * (float)3);
                }
                s0 -= ((uint64_t)a1012922[i] / 7);
            }
        }
    }
    done:;
    KEEP(s0);
    KEEP(count);
    KEEP(i);
}

__attribute__((noinline)) static void run1012922(void) {
    int *space_a1012922 = malloc(380 * sizeof(int));
    FILL(double, grid1012922, 11 * 24, 5);
    FILL(double, source1012922, 11 * 24, 6);
    for (int r = 0; r < 11; r++) rows1012922[r] = grid1012922[r];
    FILL(int, space_a1012922, 380, 922);
    FILL(float, space_d1012922, 660, 925);
    FILL(int, space_e1012922, 10, 926);
    kernel1012922(opaque(9), opaque(65), opaque(9), opaque(2), hidden((int *)space_a1012922 + 70), hidden((int *)space_a1012922 + 63), hidden((int *)space_a1012922 + 1), opaque(10), hidden((float *)space_d1012922 + 0), hidden((int *)space_e1012922 + 0));
    HASH(double, grid1012922, 11 * 24);
    KEEP(scratch1012922[11]);
    HASH(int, space_a1012922, 380);
    HASH(float, space_d1012922, 660);
    report(1012922);
    FILL(double, grid1012922, 11 * 24, 5);
    FILL(double, source1012922, 11 * 24, 6);
    for (int r = 0; r < 11; r++) rows1012922[r] = grid1012922[r];
    FILL(int, space_a1012922, 380, 922);
    FILL(float, space_d1012922, 660, 925);
    FILL(int, space_e1012922, 10, 926);
    kernel1012922(opaque(2), opaque(65), opaque(9), opaque(2), hidden((int *)space_a1012922 + 1), hidden((int *)space_a1012922 + 70), hidden((int *)space_a1012922 + 64), opaque(10), hidden((float *)space_d1012922 + 0), hidden((int *)space_e1012922 + 0));
    HASH(double, grid1012922, 11 * 24);
    KEEP(scratch1012922[11]);
    HASH(int, space_a1012922, 380);
    HASH(float, space_d1012922, 660);
    report(1012922);
    FILL(double, grid1012922, 11 * 24, 5);
    FILL(double, source1012922, 11 * 24, 6);
    for (int r = 0; r < 11; r++) rows1012922[r] = grid1012922[r];
    FILL(int, space_a1012922, 380, 922);
    FILL(float, space_d1012922, 660, 925);
    FILL(int, space_e1012922, 10, 926);
    kernel1012922(opaque(9), opaque(65), opaque(1), opaque(1), hidden((int *)space_a1012922 + 1), hidden((int *)space_a1012922 + 70), hidden((int *)space_a1012922 + 1), opaque(10), hidden((float *)space_d1012922 + 0), hidden((int *)space_e1012922 + 0));
    HASH(double, grid1012922, 11 * 24);
    KEEP(scratch1012922[11]);
    HASH(int, space_a1012922, 380);
    HASH(float, space_d1012922, 660);
    report(1012922);
}

int main(void) {
    run1012922();
}
