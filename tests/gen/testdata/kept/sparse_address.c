// An address is computed in compressed work, and used after it.

short a1012791[67];
double space_b1012791[9044];
double space_d1012791[67];
int space_e1012791[67];
static double grid1012791[68][24], source1012791[68][24], *rows1012791[68], scratch1012791[24];
__attribute__((noinline)) void kernel1012791(int n0, long n1, int shift, double *restrict b1012791, int width_b1012791, double *c1012791, int width_c1012791, double *d1012791, int *e1012791) {
    int i = 0;
    long j = 0;
    long s0 = 1;
    int count = 0;
    for (int step = 0; step < 2; step++) {
        for (i = 0; i < n0; i++) {
            if (d1012791[0] < (double)e1012791[i]) {
                for (long j = 0; j < n1; j++) {
                    b1012791[(j) * width_b1012791 + 2 * i] += ((double)a1012791[i] + d1012791[j]);
                    if ((b1012791[(j) * width_b1012791 + 2 * i] - (double)e1012791[i]) < b1012791[(j) * width_b1012791 + 2 * i]) {
                        a1012791[i] ^= (unsigned)to_int(d1012791[j]);
                    } else {
                        a1012791[i] = (int)((unsigned)to_int(b1012791[(j) * width_b1012791 + 2 * i]) * (unsigned)e1012791[i]);
                    }
                }
                for (long j = 0; j < n1; j++) {
                    a1012791[i] ^= ((unsigned)((double)e1012791[i] != b1012791[((j + n1) % (n1 + 1)) * width_b1012791 + 2 * i] ? (uint64_t)100000 : (uint64_t)shift) + (unsigned)(MAX((unsigned)to_int(c1012791[(j) * width_c1012791 + i + 1]), (unsigned)to_int(c1012791[(j + 1) * width_c1012791 + i])) < ((unsigned)to_int(d1012791[j]) + (unsigned)a1012791[i])));
                    if ((shift > 1 ? c1012791[(j + 1) * width_c1012791 + i + 1] : d1012791[j]) > d1012791[j]) {
                        a1012791[i] = (int)(uint64_t)to_int((to_int(c1012791[(j + 1) * width_c1012791 + i]) != to_int(c1012791[(j + 1) * width_c1012791 + i]) ? (float)0 : (float)d1012791[j]));
                        a1012791[i] = ((int)(short)((int)(to_int(b1012791[(j) * width_b1012791 + 2 * i]) < (int)j) / 7) + (int8_t)((a1012791[i] / 4) ^ (int)(long)to_int(c1012791[(j) * width_c1012791 + i])));
                    }
                    a1012791[i] += (unsigned)(uint8_t)(unsigned)e1012791[i];
                }
            }
        }
        scratch1012791[0] = step;
        for (int i = 0; i != n0; i++) {
            b1012791[(0) * width_b1012791 + 2 * i] += (b1012791[(0) * width_b1012791 + 2 * i] + b1012791[(0) * width_b1012791 + 2 * i]);
            for (long j = 0; j < i; j++) {
                c1012791[(j) * width_c1012791 + i + 1] = (double)a1012791[i];
                b1012791[(j) * width_b1012791 + 66 - i] += fabs((double)a1012791[i]);
            }
        }
        source1012791[0][3] = grid1012791[step][1] / 2;
    }
    done:;
    KEEP(count);
}

__attribute__((noinline)) static void run1012791(void) {
    double *space_c1012791 = malloc(4624 * sizeof(double));
    FILL(double, grid1012791, 68 * 24, 5);
    FILL(double, source1012791, 68 * 24, 6);
    for (int r = 0; r < 68; r++) rows1012791[r] = grid1012791[r / 2 * 2];
    FILL(short, a1012791, 67, 791);
    FILL(double, space_b1012791, 9044, 792);
    FILL(double, space_c1012791, 4624, 793);
    FILL(double, space_d1012791, 67, 794);
    FILL(int, space_e1012791, 67, 795);
    kernel1012791(opaque(66), opaque(66), opaque(1), hidden((double *)space_b1012791 + 0), opaque(133), hidden((double *)space_c1012791 + 0), opaque(68), hidden((double *)space_d1012791 + 0), hidden((int *)space_e1012791 + 0));
    HASH(double, grid1012791, 68 * 24);
    HASH(short, a1012791, 67);
    HASH(double, space_b1012791, 9044);
    HASH(double, space_c1012791, 4624);
    report(1012791);
    FILL(double, grid1012791, 68 * 24, 5);
    FILL(double, source1012791, 68 * 24, 6);
    for (int r = 0; r < 68; r++) rows1012791[r] = grid1012791[r / 2 * 2];
    FILL(short, a1012791, 67, 791);
    FILL(double, space_b1012791, 9044, 792);
    FILL(double, space_c1012791, 4624, 793);
    FILL(double, space_d1012791, 67, 794);
    FILL(int, space_e1012791, 67, 795);
    kernel1012791(opaque(66), opaque(66), opaque(2), hidden((double *)space_b1012791 + 0), opaque(133), hidden((double *)space_c1012791 + 0), opaque(68), hidden((double *)space_d1012791 + 0), hidden((int *)space_e1012791 + 0));
    HASH(double, grid1012791, 68 * 24);
    HASH(short, a1012791, 67);
    HASH(double, space_b1012791, 9044);
    HASH(double, space_c1012791, 4624);
    report(1012791);
    FILL(double, grid1012791, 68 * 24, 5);
    FILL(double, source1012791, 68 * 24, 6);
    for (int r = 0; r < 68; r++) rows1012791[r] = grid1012791[r / 2 * 2];
    FILL(short, a1012791, 67, 791);
    FILL(double, space_b1012791, 9044, 792);
    FILL(double, space_c1012791, 4624, 793);
    FILL(double, space_d1012791, 67, 794);
    FILL(int, space_e1012791, 67, 795);
    kernel1012791(opaque(64), opaque(66), opaque(3), hidden((double *)space_b1012791 + 0), opaque(133), hidden((double *)space_c1012791 + 0), opaque(68), hidden((double *)space_d1012791 + 0), hidden((int *)space_e1012791 + 0));
    HASH(double, grid1012791, 68 * 24);
    HASH(short, a1012791, 67);
    HASH(double, space_b1012791, 9044);
    HASH(double, space_c1012791, 4624);
    report(1012791);
}

int main(void) {
    run1012791();
}
