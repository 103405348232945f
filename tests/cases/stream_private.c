// Work arrays of which each processor may have a copy, and some of which it may not.
#include <stdio.h>

#define NOINLINE __attribute__((noinline))
enum { N = 90, M = 70 };

static double a[N][M], out[N], plane[6][M + 2], near[N], stale[M], ragged[M];
static int list[N];
static long force[M];

// Two dimensions, with the edges stored apart.
NOINLINE void kernel_plane(int m) {
    for (int i = 0; i < N; i++) {
        for (int k = 0; k < 6; k++) {
            for (int j = 1; j <= m; j++) plane[k][j] = a[i][j - 1] * k;
            plane[k][0] = plane[k][m];
            plane[k][m + 1] = plane[k][1];
        }
        for (int j = 1; j <= m; j++)
            for (int k = 1; k < 6; k++) a[i][j - 1] += (plane[k][j - 1] - plane[k - 1][j + 1]) / 64;
    }
}

// A list whose length the data decide.
NOINLINE void kernel_neighbours(int n) {
    for (int i = 0; i < n; i++) {
        int found = 0;
        for (int j = 0; j < n; j++)
            if (a[j][3] > a[i][5]) list[found] = j, near[found++] = a[j][3] - a[i][5];
        double sum = 0;
        for (int k = 0; k < found; k++) sum += near[k] * a[list[k]][7];
        out[i] = sum;
    }
}

// Several statements add to one array.
NOINLINE void kernel_forces(long *f, int m) {
    for (int i = 0; i < N; i++)
        for (int j = 1; j < m; j++) {
            long pull = (long)a[i][j];
            f[(i * j) % M] += pull;
            if (pull & 1) f[j] -= pull;
        }
}

// The last element comes from the iteration before.
NOINLINE void serial_stale(int written, int read) {
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < written; j++) stale[j] = a[i][j];
        for (int j = 0; j < read; j++) a[i][j] += stale[read - 1 - j];
        stale[written] = a[i][0];
    }
}

// Each iteration writes less, and the program reads what they all left.
NOINLINE void serial_ragged(void) {
    for (int i = 0; i < M; i++) {
        for (int j = 0; j < M - i; j++) ragged[j] = a[i][j] + 1;
        for (int j = 0; j < M - i; j++) a[i][j] = ragged[M - i - 1 - j];
    }
}

int main(int argc, char **argv) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) a[i][j] = (i * 13 + j * 29) % 31;
    kernel_plane(M + 1 - argc);
    kernel_neighbours(N + 1 - argc);
    kernel_forces(force, M + 1 - argc);
    serial_stale(M - 1 - argc, M - argc);
    serial_ragged();
    double sum = 0;
    for (int j = 0; j < M; j++) sum += out[j] + force[j] * j + a[j][j] + ragged[j] + plane[j % 6][j];
    printf("%.17g\n", sum);
}
