long c7006011[256][64];
__attribute__((noinline)) void kernel7006011(int n0, int n1, unsigned n2, int shift, long *a7006011, int width_a7006011, long (*b7006011)[4]) {
    int i = 0;
    int j = 0;
    unsigned k = 0;
    long s0 = 1;
    int count = 0;
    for (int i = n0; i > 0; i--) {
        for (int j = 1; j <= n1; j++) {
            for (unsigned k = j; k < n2; k++) {
                b7006011[j][i] = (long)to_int((float)c7006011[k][3 * i]);
            }
        }
        for (int j = 1; j <= n1; j++) {
            for (unsigned k = 0; k != n2; k++) {
                a7006011[(i) * width_a7006011 + 65 - j] ^= (uint64_t)1;
                b7006011[j][i] |= (uint64_t)1;
                s0 = MAX(s0, (long)1);
            }
        }
    }
    done:;
    KEEP(s0);
}

__attribute__((noinline)) static void run7006011(void) {
    long *space_a7006011 = malloc(264 * sizeof(long));
    long *space_b7006011 = malloc(264 * sizeof(long));
    FILL(long, space_a7006011, 264, 11);
    FILL(long, space_b7006011, 264, 12);
    FILL(long, c7006011, 16384, 13);
    kernel7006011(opaque(3), opaque(65), opaque(3), opaque(3), hidden((long *)space_a7006011 + 0), opaque(66), hidden((long *)space_b7006011 + 0));
    HASH(long, space_a7006011, 264);
    HASH(long, space_b7006011, 264);
    report(7006011);
}

int main(void) {
    run7006011();
}
