// Searches and lists, whose results depend on the order of the iterations.
#include <math.h>
#include <stdio.h>

#define NOINLINE __attribute__((noinline))
enum { N = 120000, ROWS = 400, COLS = 90 };

static int keys[N], order[COLS], picked[ROWS];
static double rows[ROWS][COLS], norms[ROWS], packed[COLS * (COLS + 1) / 2];

NOINLINE int kernel_find(const int *in, int n, int key) {
    int i = 0;
    while (i < n && in[i] != key) i++;
    return i;
}

NOINLINE int kernel_pick(int n, double least) {
    int found = 0;
    for (int i = 0; i < n; i++) {
        double largest = 0;
        for (int j = 0; j < COLS; j++) largest = fmax(largest, sqrt(rows[i][j]) / (j + 1));
        if (largest > least) norms[found] = largest, picked[found++] = i;
    }
    return found;
}

// Only a rehearsal shows whether each row reads what it has written.
NOINLINE void kernel_triangle(int written, int read) {
    for (int i = 0; i < ROWS; i++) {
        int k = 0;
        for (int m = 0; m < written; m++)
            for (int j = m; j < written; j++) packed[k++] = rows[i][j] - rows[i][m];
        for (int j = 0; j < read; j++) rows[i][j] = fabs(packed[order[j]]);
        packed[COLS * (COLS + 1) / 2 - 1] = i;
    }
}

int main(int argc, char **argv) {
    for (int i = 0; i < N; i++) keys[i] = i % 100003;
    int wanted[] = {0, 1, 63, 1000, 2047, 5000, 16000, 19996, 50000, 100002, -1};
    for (int k = 0; k < 11; k++) printf("%d %d\n", kernel_find(keys, N + 1 - argc, wanted[k]), kernel_find(keys, 20000 - k, wanted[k]));
    for (int i = 0; i < ROWS; i++)
        for (int j = 0; j < COLS; j++) rows[i][j] = (i * 7 + j * j * 3) % 53;
    int found = kernel_pick(ROWS + 1 - argc, 5.5);
    printf("%d %d %d %.17g\n", found, picked[1], picked[found - 1], norms[found / 2]);
    for (int j = 0; j < COLS; j++) order[j] = j * 5 + 1;
    kernel_triangle(40 + argc, COLS + 1 - argc);
    order[7] = COLS * (COLS + 1) / 2 - 1; // now each row needs the one before
    kernel_triangle(40 + argc, COLS + 1 - argc);
    printf("%.17g %.17g %.17g\n", rows[ROWS - 1][7], rows[200][50], packed[77]);
}
