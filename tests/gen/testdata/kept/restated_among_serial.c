double a11002654[256][10];
double space_c11002654[1463];
__attribute__((noinline)) void kernel11002654(unsigned n0, unsigned n1, int shift, double *b11002654, double (*c11002654)[133]) {
    unsigned i = 0;
    unsigned j = 0;
    uint64_t s0 = 1;
    double s1 = 2;
    int count = 0;
    for (unsigned i = 9; i > 0; i--) {
        for (unsigned j = i; j < n1; j++) {
            b11002654[i] = ((a11002654[130 - j][i] / (fabs((double)-1.25) + 1)) - ((double)1 > b11002654[i] ? (double)i : c11002654[i][j + 1]));
        }
    }
    done:;
}

__attribute__((noinline)) static void run11002654(void) {
    double *space_b11002654 = malloc(10 * sizeof(double));
    FILL(double, a11002654, 2560, 654);
    FILL(double, space_b11002654, 10, 655);
    FILL(double, space_c11002654, 1463, 656);
    kernel11002654(opaque(9), opaque(130), opaque(2), hidden((double *)space_b11002654 + 0), hidden((double *)space_c11002654 + 0));
    HASH(double, space_b11002654, 10);
    report(11002654);
}

int main(void) {
    run11002654();
}
