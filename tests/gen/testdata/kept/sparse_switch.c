// Streaming restates a counter in the middle of compressed work that holds a switch.

float space_a70006[2361];
float space_b70006[1478];
__attribute__((noinline)) void kernel70006(unsigned n0, int n1, int shift, float *a70006, float *b70006) {
    unsigned i = 0;
    int j = 0;
    long s0 = 1;
    long s1 = 2;
    unsigned s2 = 3;
    float s3 = 4;
    int count = 0;
    for (unsigned i = 0; i < 5; i++) {
        for (j = 0; j < n1; j++) {
            a70006[i * n1 + j + 0] = a70006[i * n1 + j + 0];
            s1 = MIN((long)j, s1);
            if (i % 3 == 1) {
                a70006[count] = (float)to_int(a70006[i * n1 + j + 0]);
                count++;
            }
            if ((-(unsigned)to_int(b70006[i * n1 + j + 8])) % 31u == 14) break;
            for (unsigned w = ((float)0.5 < b70006[i * n1 + j + 34] ? (unsigned)2 : (unsigned)to_int(b70006[i * n1 + j + 39])) & 7; w; w--) {
                a70006[i * n1 + j + 0] = fabsf(((float)shift + (float)shift));
            }
        }
        for (int j = 0; j < n1; j++) {
            for (unsigned w = ((unsigned)to_int(a70006[i / 2]) + i) & 7; w; w--) {
                a70006[i * n1 + j + 0] = (float)0.5;
            }
            if ((b70006[i * n1 + j + 48] * a70006[i * n1 + j + 0]) < a70006[i * n1 + j + 0]) {
                a70006[i * n1 + j + 0] = (float)heavy(distant((double)b70006[i * n1 + j + 49]));
                switch ((unsigned)to_int(b70006[i * n1 + j + 21]) % 5u) {
                    case 0:;
                    a70006[i * n1 + j + 0] -= (b70006[(unsigned)to_int(a70006[i * n1 + j + 0]) % 256u] >= (float)j ? (float)to_int(b70006[i * n1 + j + 9]) : a70006[i * n1 + j + 0]);
                    break;
                    case 1:
                    case 3:;
                    s3 = ((float)-1.25 * (a70006[i * n1 + j + 0] + b70006[i * n1 + j + 41]));
                    default:;
                    a70006[i * n1 + j + 0] = (a70006[i * n1 + j + 0] * a70006[i * n1 + j + 0]);
                }
                a70006[i * n1 + j + 0] += (a70006[(j + 1 < n1 ? j + 1 : n1)] + a70006[i * n1 + j + 0]);
            } else {
                a70006[i * n1 + j + 0] = (float)i;
            }
            {
                long t = (long)j;
                if (t < s0) {
                    s0 = j;
                    s0 = t;
                }
            }
            for (unsigned w = ((float)shift < b70006[i * n1 + j + 53] ? (unsigned)1 : (unsigned)to_int(b70006[i * n1 + j + 61])) & 7; w; w >>= 1) {
                a70006[i * n1 + j + 0] = MIN(a70006[i * n1 + j + 0], a70006[i * n1 + j + 0]);
            }
        }
    }
    for (unsigned i = 0; i < 5; i++) {
        for (int j = 0; j < n1; j++) {
            a70006[i * n1 + j + 0] += (MIN((float)i, a70006[i * n1 + j + 0]) - a70006[(MAX(j, 2) - 2)]);
            s3 = MAX((a70006[((j + 63) & 63)] + b70006[i * n1 + j + 2]), ((float)j - (float)s0));
        }
    }
    done:;
    KEEP(s0);
    KEEP(s1);
    KEEP(count);
}

__attribute__((noinline)) static void run70006(void) {
    FILL(float, space_a70006, 2361, 6);
    FILL(float, space_b70006, 1478, 7);
    kernel70006(opaque(5), opaque(236), opaque(0), hidden((float *)space_a70006 + 0), hidden((float *)space_b70006 + 0));
    HASH(float, space_a70006, 2361);
    report(70006);
    FILL(float, space_a70006, 2361, 6);
    FILL(float, space_b70006, 1478, 7);
    kernel70006(opaque(0), opaque(0), opaque(1), hidden((float *)space_a70006 + 0), hidden((float *)space_b70006 + 0));
    HASH(float, space_a70006, 2361);
    report(70006);
    FILL(float, space_a70006, 2361, 6);
    FILL(float, space_b70006, 1478, 7);
    kernel70006(opaque(0), opaque(0), opaque(0), hidden((float *)space_a70006 + 0), hidden((float *)space_b70006 + 0));
    HASH(float, space_a70006, 2361);
    report(70006);
}

int main(void) {
    run70006();
}
