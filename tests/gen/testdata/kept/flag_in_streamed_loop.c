double a6004367[1171];
double space_b6004367[700];
__attribute__((noinline)) void kernel6004367(int n0, unsigned n1, size_t n2, int shift, double *restrict b6004367) {
    int i = 0;
    unsigned j = 0;
    size_t k = 0;
    float s0 = 1;
    double s1 = 2;
    int count = 0;
    for (int i = 0; i < n0; i++) {
        if (i < 1) {
            a6004367[2] = (double)shift;
        } else {
        }
        for (size_t k = n2; k > 0; k--) {
            a6004367[(unsigned)to_int(a6004367[k + 1]) % 16u] = (a6004367[k] == (double)1 ? (double)1 : s1);
            a6004367[k + 2] = (double)(float)a6004367[i + 2];
        }
    }
    done:;
}

__attribute__((noinline)) static void run6004367(void) {
    FILL(double, a6004367, 1171, 367);
    FILL(double, space_b6004367, 700, 368);
    kernel6004367(opaque(3), opaque(64), opaque(0), opaque(0), hidden((double *)space_b6004367 + 0));
    HASH(double, a6004367, 1171);
    HASH(double, space_b6004367, 700);
    report(6004367);
}

int main(void) {
    run6004367();
}
