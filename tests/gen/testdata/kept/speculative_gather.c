// A speculative load turns out to be a gather, whose offsets are computed under its mask.

uint16_t space_b1013417[700];
double space_c1013417[8];
uint16_t space_d1013417[67];
__attribute__((noinline)) void kernel1013417(int n0, int n1, unsigned n2, int shift, uint16_t (*restrict a1013417)[75], uint16_t *b1013417, double *c1013417, uint16_t *d1013417) {
    int i = 0;
    int j = 0;
    unsigned k = 0;
    unsigned s0 = 1;
    double s1 = 2;
    int count = 0;
    for (int i = shift; i + 1 < n0; i++) {
        if (MAX((unsigned)d1013417[0], (unsigned)a1013417[3 * i][0]) % 211u == 26) goto done;
        for (int j = 0; j < n1; j++) {
            for (unsigned k = 0; k < n2; k++) {
                b1013417[(unsigned)a1013417[3 * i][k + j] % 700u] = ((int)abs((short)((int)(short)d1013417[j] * (uint8_t)to_int(c1013417[k]))));
                s0 = (unsigned)to_int(((float)a1013417[3 * i][5 - k] / (fabsf((float)k) + 1)));
                if ((int)k <= d1013417[j]) {
                    c1013417[k + 1] = halvings(halvings((double)a1013417[3 * i][5 - k]));
                }
            }
            if ((s0 >> 3) % 97u == 10) break;
        }
        for (int j = 0; j < n1; j++) {
            for (unsigned k = 0; k < n2; k++) {
                if ((int)((unsigned)to_int(c1013417[k]) + (unsigned)(int)s0) != j) {
                    s1 = MIN((MIN((double)k, (double)shift) + halvings(c1013417[k])), s1);
                }
                {
                    double t = ((double)a1013417[3 * i][5 - k] - (double)-1.25);
                    if (t < s1) {
                        s0 = k;
                        s1 = t;
                    }
                }
                if (j < 33) {
                    if ((b1013417[k] ^ b1013417[k]) <= to_int(c1013417[k + 2])) {
                        s1 += (double)to_int(s1);
                        a1013417[3 * i][5 - k] += ((((unsigned)d1013417[j] | (unsigned)a1013417[3 * i][5 - k]) * (unsigned)a1013417[3 * i][5 - k]) + ((k + (unsigned)j) - (unsigned)to_int(c1013417[5 - k])));
                    } else {
                        s1 = s1 / 2 + c1013417[k + 2];
                    }
                } else {
                    s1 = (MIN(c1013417[k + 2], (double)i) / (fabs(distant((double)b1013417[k])) + 1));
                }
                if ((b1013417[k] > a1013417[3 * i][5 - k] && !(c1013417[k] < c1013417[k + 1]))) count++;
            }
            for (unsigned k = 1; k <= n2; k++) {
                a1013417[3 * i][5 - k] |= (unsigned)d1013417[j];
            }
        }
        a1013417[3 * i][(i + n0) % (n0 + 1)] += (unsigned)i;
    }
    for (int i = shift; i + 1 < n0; i++) {
        s1 = MIN(MAX(fabs((double)b1013417[0]), s1), s1);
        b1013417[0] = (int)((unsigned)(a1013417[3 * i][0] | a1013417[3 * i][0]) - (unsigned)a1013417[3 * i][0]);
        for (int j = 0; j < n1; j++) {
            for (unsigned k = j; k < n2; k++) {
                for (unsigned w = (unsigned)d1013417[j] & 7; w; w--) {
                    {
                        double t = (double)b1013417[k];
                        if (t > s1) {
                            s1 = k;
                            s1 = t;
                        }
                    }
                }
                s1 = s1 / 2 + MAX((double)a1013417[i + j][5 - k], (double)-1.25);
                s0 = !!s0 & (a1013417[3 * i][5 - k] >= shift);
                c1013417[k + 2] -= ((double)s0 * (double)shift);
            }
        }
    }
    done:;
    KEEP(s0);
    KEEP(s1);
    KEEP(count);
}

__attribute__((noinline)) static void run1013417(void) {
    uint16_t *space_a1013417 = malloc(5625 * sizeof(uint16_t));
    FILL(uint16_t, space_a1013417, 5625, 417);
    FILL(uint16_t, space_b1013417, 700, 418);
    FILL(double, space_c1013417, 8, 419);
    FILL(uint16_t, space_d1013417, 67, 420);
    kernel1013417(opaque(5), opaque(66), opaque(5), opaque(1), hidden((uint16_t *)space_a1013417 + 0), hidden((uint16_t *)space_b1013417 + 0), hidden((double *)space_c1013417 + 0), hidden((uint16_t *)space_d1013417 + 0));
    HASH(uint16_t, space_a1013417, 5625);
    HASH(uint16_t, space_b1013417, 700);
    HASH(double, space_c1013417, 8);
    HASH(uint16_t, space_d1013417, 67);
    report(1013417);
    FILL(uint16_t, space_a1013417, 5625, 417);
    FILL(uint16_t, space_b1013417, 700, 418);
    FILL(double, space_c1013417, 8, 419);
    FILL(uint16_t, space_d1013417, 67, 420);
    kernel1013417(opaque(2), opaque(17), opaque(0), opaque(0), hidden((uint16_t *)space_a1013417 + 0), hidden((uint16_t *)space_b1013417 + 0), hidden((double *)space_c1013417 + 0), hidden((uint16_t *)space_d1013417 + 0));
    HASH(uint16_t, space_a1013417, 5625);
    HASH(uint16_t, space_b1013417, 700);
    HASH(double, space_c1013417, 8);
    HASH(uint16_t, space_d1013417, 67);
    report(1013417);
    FILL(uint16_t, space_a1013417, 5625, 417);
    FILL(uint16_t, space_b1013417, 700, 418);
    FILL(double, space_c1013417, 8, 419);
    FILL(uint16_t, space_d1013417, 67, 420);
    kernel1013417(opaque(2), opaque(17), opaque(0), opaque(3), hidden((uint16_t *)space_a1013417 + 0), hidden((uint16_t *)space_b1013417 + 0), hidden((double *)space_c1013417 + 0), hidden((uint16_t *)space_d1013417 + 0));
    HASH(uint16_t, space_a1013417, 5625);
    HASH(uint16_t, space_b1013417, 700);
    HASH(double, space_c1013417, 8);
    HASH(uint16_t, space_d1013417, 67);
    report(1013417);
}

int main(void) {
    run1013417();
}
