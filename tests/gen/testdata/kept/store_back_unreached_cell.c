double a7018703[501];
__attribute__((noinline)) void kernel7018703(int n0, int shift, double *b7018703, double *c7018703) {
    int i = 0;
    int s0 = 1;
    int count = 0;
    for (int i = 0; i < n0; i += 3) {
        if (i < 107) {
            a7018703[i] = (double)1;
        } else {
            if (b7018703[i] == (double)1) {
                if (1) {
                    b7018703[i] = c7018703[count];
                    count++;
                }
            } else {
                a7018703[0] -= a7018703[i];
            }
        }
    }
    done:;
}

__attribute__((noinline)) static void run7018703(void) {
    double *space_b7018703 = malloc(216 * sizeof(double));
    FILL(double, a7018703, 501, 703);
    FILL(double, space_b7018703, 216, 704);
    kernel7018703(opaque(215), opaque(2), hidden((double *)space_b7018703 + 0), hidden((double *)a7018703 + 70));
    HASH(double, a7018703, 501);
    HASH(double, space_b7018703, 216);
    report(7018703);
}

int main(void) {
    run7018703();
}
