double a7003067[391];
__attribute__((noinline)) void kernel7003067(int n0, int shift, double *b7003067) {
    int i = 0;
    int s0 = 1;
    long s1 = 2;
    int count = 0;
    for (int i = 0; i < n0; i++) {
        if (i == 0) {
            a7003067[3 * i] = (a7003067[3 * i] + (double)i);
            a7003067[3 * i] = distant((double)1);
        }
        a7003067[3 * i] = (double)i;
    }
    done:;
}

__attribute__((noinline)) static void run7003067(void) {
    double *space_b7003067 = malloc(391 * sizeof(double));
    FILL(double, a7003067, 391, 67);
    FILL(double, space_b7003067, 391, 68);
    kernel7003067(opaque(130), opaque(2), hidden((double *)space_b7003067 + 0));
    HASH(double, a7003067, 391);
    HASH(double, space_b7003067, 391);
    report(7003067);
}

int main(void) {
    run7003067();
}
