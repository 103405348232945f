// A load is merged from stores on several paths, inside a region that a serial loop repeats.

uint16_t space_a2003834[284];
long space_b2003834[64];
float space_c2003834[5];
long space_d2003834[4];
__attribute__((noinline)) void kernel2003834(int n0, int n1, int n2, int shift, uint16_t *a2003834, int width_a2003834, long *b2003834, float *restrict c2003834, long *d2003834) {
    int i = 0;
    int j = 0;
    int k = 0;
    double s0 = 1;
    unsigned s1 = 2;
    double s2 = 3;
    float s3 = 4;
    int count = 0;
    for (i = 0; i < 3; i++) {
        for (j = 0; j < 70; j++) {
            for (int k = 0; k < n2; k++) {
                b2003834[k] = (long)divide((short)(long)2, (int8_t)b2003834[k]);
            }
            for (k = 0; k < n2; k++) {
                if (k < 1) {
                    a2003834[(i) * width_a2003834 + j] = to_int(c2003834[i]);
                    s1 = MAX(s1, ((unsigned)b2003834[(k + 2) % (n2 + 1)] - (unsigned)d2003834[i]));
                } else {
                    a2003834[(i) * width_a2003834 + j] = to_int(c2003834[i]);
                }
            }
            a2003834[(i) * width_a2003834 + j] += (unsigned)b2003834[0];
        }
    }
    done:;
    KEEP(s1);
}

__attribute__((noinline)) static void run2003834(void) {
    FILL(uint16_t, space_a2003834, 284, 834);
    FILL(long, space_b2003834, 64, 835);
    FILL(float, space_c2003834, 5, 836);
    FILL(long, space_d2003834, 4, 837);
    kernel2003834(opaque(3), opaque(70), opaque(3), opaque(3), hidden((uint16_t *)space_a2003834 + 0), opaque(71), hidden((long *)space_b2003834 + 0), hidden((float *)space_c2003834 + 0), hidden((long *)space_d2003834 + 0));
    HASH(uint16_t, space_a2003834, 284);
    HASH(long, space_b2003834, 64);
    HASH(float, space_c2003834, 5);
    report(2003834);
}

int main(void) {
    run2003834();
}
