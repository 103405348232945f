uint8_t space_a11002468[39601];
unsigned space_c11002468[39601];
__attribute__((noinline)) void kernel11002468(unsigned n0, size_t n1, size_t n2, int shift, uint8_t *restrict a11002468, int width_a11002468, int halo_a11002468, int *b11002468, unsigned *restrict c11002468, int width_c11002468, int halo_c11002468, unsigned (*d11002468)[133], double *e11002468) {
    unsigned i = 0;
    size_t j = 0;
    size_t k = 0;
    long s0 = 1;
    int s1 = 2;
    unsigned s2 = 3;
    int count = 0;
    for (size_t k = 1; k <= n2; k++) {
        d11002468[2 * k + 0][2 * k + 0] = (unsigned)to_int(e11002468[2 * k + 0]);
        if ((unsigned)(uint64_t)d11002468[2 * k + 0][2 * k + 0] % 211u == 27) goto done;
        d11002468[2 * k + 1][2 * k + 1] = (unsigned)to_int(e11002468[2 * k + 1]);
        if ((unsigned)(uint64_t)d11002468[2 * k + 1][2 * k + 1] % 211u == 27) goto done;
    }
    done:;
}

__attribute__((noinline)) static void run11002468(void) {
    int *space_b11002468 = malloc(6 * sizeof(int));
    unsigned *space_d11002468 = malloc(17689 * sizeof(unsigned));
    double *space_e11002468 = malloc(133 * sizeof(double));
    FILL(uint8_t, space_a11002468, 39601, 468);
    FILL(int, space_b11002468, 6, 469);
    FILL(unsigned, space_c11002468, 39601, 470);
    FILL(unsigned, space_d11002468, 17689, 471);
    FILL(double, space_e11002468, 133, 472);
    kernel11002468(opaque(5), opaque(5), opaque(65), opaque(0), hidden((uint8_t *)space_a11002468 + 0), opaque(197), opaque(1), hidden((int *)space_b11002468 + 0), hidden((unsigned *)space_c11002468 + 0), opaque(197), opaque(1), hidden((unsigned *)space_d11002468 + 0), hidden((double *)space_e11002468 + 0));
    HASH(uint8_t, space_a11002468, 39601);
    HASH(unsigned, space_c11002468, 39601);
    HASH(unsigned, space_d11002468, 17689);
    report(11002468);
}

int main(void) {
    run11002468();
}
