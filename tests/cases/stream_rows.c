// Tables of row pointers, laid out in every way that the run-time tests tell apart.
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline)) void kernel_relax(double **to, double **from, int rows, int cols) {
    for (int i = 1; i < rows - 1; i++)
        for (int j = 1; j < cols - 1; j++)
            to[i][j] = (from[i - 1][j] + from[i + 1][j] + from[i][j - 1] + from[i][j + 1]) / 4 + to[i][j] / 8;
}

enum { ROWS = 48, COLS = 100, LAYOUTS = 7 };

// place returns where row i of table t starts.
static int place(int layout, int t, int i) {
    switch (layout) {
    case 0: return (t * ROWS + i) * COLS;            // two blocks
    case 1: return (2 * i + t) * COLS;               // alternating
    case 2: return i * COLS;                         // the same rows
    case 3: return 2 * i * COLS + t * (COLS / 2);    // alternating, but overlapping
    case 4: return (t * ROWS + (i * 5) % ROWS) * COLS; // shuffled
    case 5: return t * ROWS * COLS + i * (COLS / 2); // each row overlaps the next
    default: return (t * ROWS + ROWS - 1 - i) * COLS; // downwards
    }
}

int main(int argc, char **argv) {
    static double cells[2 * ROWS * COLS];
    double *tables[2][ROWS];
    for (int layout = 0; layout < LAYOUTS; layout++) {
        for (int k = 0; k < 2 * ROWS * COLS; k++) cells[k] = k * 7 % 19;
        for (int t = 0; t < 2; t++)
            for (int i = 0; i < ROWS; i++) tables[t][i] = cells + place(layout, t, i);
        kernel_relax(tables[0], tables[1], ROWS + 1 - argc, COLS + 1 - argc);
        kernel_relax(tables[1], tables[0], ROWS + 1 - argc, COLS + 1 - argc);
        double sum = 0;
        for (int k = 0; k < 2 * ROWS * COLS; k++) sum += cells[k] * (k % 11);
        printf("%.17g\n", sum);
    }
}
