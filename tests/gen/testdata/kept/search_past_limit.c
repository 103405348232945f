float b6002334[1];
short space_c6002334[1];
__attribute__((noinline)) void kernel6002334(long n0, int shift, float *a6002334, short *c6002334) {
    long i = 0;
    long s0 = 1;
    int count = 0;
    for (i = 0; i < n0; i++) {
        if ((unsigned)to_int(a6002334[2 * i + 0]) % 31u == 21) break;
        if ((unsigned)to_int(a6002334[2 * i + 1]) % 31u == 21) break;
    }
    done:;
    KEEP(i);
}

__attribute__((noinline)) static void run6002334(void) {
    float *space_a6002334 = malloc(263 * sizeof(float));
    FILL(float, space_a6002334, 263, 334);
    FILL(float, b6002334, 1, 335);
    FILL(short, space_c6002334, 1, 336);
    kernel6002334(opaque(130), opaque(1), hidden((float *)space_a6002334 + 0), hidden((short *)space_c6002334 + 0));
    report(6002334);
}

int main(void) {
    run6002334();
}
