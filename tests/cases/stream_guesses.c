/* Loops that are streamed on a guess, or after a look at their data. Each runs on data
   for which that holds, and on data for which it does not. */
#include <stdio.h>

#define N 96
#define M 40
#define KERNEL __attribute__((noinline)) static void

static double a[N][M], y[N], w[M], far[64], packed[N * M];
static int bins[8], length[N], pick[N], link[M], first[N + 1], best_i, best_j, tracing;
static double best;

/* A miss reads what an earlier iteration left. */
KERNEL kernel_work(void) {
    for (int i = 0; i < N; i++) {
        double z = 1;
        for (int j = 0; j < length[i]; j++)
            w[j] = z = 1 + a[i][j] / z;
        y[i] += w[pick[i]];
        bins[i % 8] += 1;
    }
}

/* After a miss the subscripts are wild, the chain has no end and the divisor is zero. */
KERNEL kernel_chain(void) {
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < length[i]; j++)
            link[j] = j + 1000001;
        double z = 1;
        for (int j = pick[i]; j > 0; j = link[j] - 1000002)
            z = far[link[j] - 1000001] + 1 / z + 5000000 / link[j];
        y[i] += z;
    }
}

/* The loop that a miss skips is part of a sum. */
static long sum;
KERNEL kernel_sum(void) {
    long s = 0;
    for (int i = 0; i < N; i++) {
        double z = 1;
        for (int j = 0; j < length[i]; j++)
            link[j] = z = 1 + a[i][j] / z;
        for (int j = 0, at = link[pick[i]]; j < M; j++)
            s += (int)far[at + j];
    }
    sum = s;
}

/* Nothing is guessed, but the last values come from different iterations. */
KERNEL kernel_leftovers(void) {
    for (int i = 0; i < N; i++) {
        double z = 1;
        for (int j = 0; j < length[i]; j++)
            w[j] = z = 2 + a[i][j] / z;
    }
}

KERNEL kernel_segments(void) {
    for (int i = 0; i < N; i++) {
        double z = 1;
        for (int k = first[i]; k < first[i] + length[i]; k++)
            packed[k] = z = 1 + packed[k] / z;
    }
}

KERNEL kernel_offsets(void) {
    int at = 0;
    double scale = 1;
    for (int i = 0; i < N; i++) {
        double z = scale;
        for (int k = 0; k < length[i]; k++)
            packed[at + k] = z = 1 + packed[at + k] / z;
        at += length[i], scale *= 1.01;
    }
}

KERNEL kernel_place(void) {
    for (int i = 0; i < N; i++) {
        double z = 1;
        for (int j = 0; j < length[i]; j++) {
            z = 1 + a[i][j] / z;
            if ((int)(z * 4) > best)
                best = (int)(z * 4), best_i = i, best_j = j;
        }
    }
}

KERNEL kernel_greatest(void) {
    for (int i = 0; i < N; i++) {
        double z = 1;
        for (int j = 0; j < M; j++) {
            z = 1 + a[i][j] / z;
            if ((int)(z * i) > link[j])
                link[j] = z * i;
        }
    }
}

KERNEL kernel_tracing(void) {
    for (int i = 0; i < N; i++) {
        double z = 1;
        for (int j = 0; j < M; j++)
            z = 1 + a[i][j] / z;
        if (tracing > 1 && i % 40 == 0)
            printf("row %d\n", i);
        y[i] = z;
    }
}

static double total(const double *x, int n) {
    double s = 0;
    for (int i = 0; i < n; i++)
        s += x[i] * (1 + i % 7);
    return s;
}

int main(void) {
    for (int spoilt = -1; spoilt < N; spoilt += 48) {
        for (int i = 0; i < N; i++) {
            length[i] = 24 + i * 7 % 16, pick[i] = length[i] - 1 - i % 3;
            first[i + 1] = first[i] + length[i];
            for (int j = 0; j < M; j++)
                a[i][j] = (i * j + spoilt + 1) % 13, far[j] = j;
        }
        if (spoilt > 0)
            length[spoilt] = 2, pick[spoilt] = 20, first[spoilt] -= 9;
        kernel_work();
        printf("%.12g %.12g %d", total(y, N), total(w, M), bins[3]);
        kernel_sum();
        printf(" %ld", sum);
        kernel_chain();
        kernel_leftovers();
        kernel_segments();
        kernel_offsets();
        kernel_place();
        printf(" %.12g %.12g %.12g %g %d %d", total(y, N), total(w, M), total(packed, N * M), best, best_i, best_j);
        printf(" %d", link[30]);
        for (int j = 0; j < M; j++)
            link[j] = j * 40;
        kernel_greatest();
        tracing = spoilt / 40;
        kernel_tracing();
        printf(" %d %d %d\n", link[0], link[7], link[39]);
    }
}
