__attribute__((noinline)) void kernel7016961(long n0, int n1, int n2, int shift, float *a7016961, int width_a7016961, unsigned *restrict b7016961) {
    long i = 0;
    int j = 0;
    int k = 0;
    double s0 = 1;
    int s1 = 2;
    unsigned s2 = 3;
    int count = 0;
    for (int j = shift; j + 1 < n1; j++) {
        for (int k = 0; k < n2; k++) {
            if ((unsigned)to_int(a7016961[(3 - i) * width_a7016961 + 70 - j]) % 97u == 0) goto done;
            if ((unsigned)1 == (unsigned)to_int(a7016961[(3 - i) * width_a7016961 + (k == 0 ? n2 : k - 1)])) count++;
        }
    }
    a7016961[(3 - i) * width_a7016961 + 0] = (float)1;
    done:;
    KEEP(count);
}

__attribute__((noinline)) static void run7016961(void) {
    float *space_a7016961 = malloc(2782 * sizeof(float));
    unsigned *space_b7016961 = malloc(71 * sizeof(unsigned));
    FILL(float, space_a7016961, 2782, 961);
    FILL(unsigned, space_b7016961, 71, 962);
    kernel7016961(opaque(3), opaque(70), opaque(3), opaque(3), hidden((float *)space_a7016961 + 0), opaque(214), hidden((unsigned *)space_b7016961 + 0));
    HASH(float, space_a7016961, 2782);
    HASH(unsigned, space_b7016961, 71);
    report(7016961);
}

int main(void) {
    run7016961();
}
