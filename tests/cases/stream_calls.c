// Loops that stream although they call functions which stay calls.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))
enum { ROWS = 61, COLS = 150 };

static double a[ROWS][COLS], b[ROWS][COLS], work[COLS], kept[COLS];
static long bins[16];
static int width = COLS;

NOINLINE static void scale(double *row, int n, double by) {
    for (int j = 0; j < n; j++) row[j] = row[j] * by + j;
}

NOINLINE void kernel_rows(void) {
    for (int i = 0; i < ROWS; i++) scale(a[i], COLS, 1.0 / (i + 1));
}

// The callees share a work array by name, and nothing reads it afterwards.
NOINLINE static void gather(int i, int n) {
    for (int j = 0; j < n; j++) work[j] = sqrt(a[i][j] + 1);
}

NOINLINE static void scatter(int i, int n) {
    for (int j = 1; j < n; j++) b[i][j] = work[j] - work[j - 1];
}

NOINLINE void kernel_named_scratch(void) {
    for (int i = 0; i < ROWS; i++) {
        gather(i, width - i);
        scatter(i, width - i);
    }
}

// What the last iteration leaves in the array that is passed is printed.
NOINLINE static void fill(double *to, const int *i) {
    for (int j = 0; j < width; j++) to[j] = a[*i][j] * b[*i][j];
}

NOINLINE static void extremes(const double *from, double *low, double *high) {
    *low = *high = from[0];
    for (int j = 1; j < width; j++) *low = fmin(*low, from[j]), *high = fmax(*high, from[j]);
}

NOINLINE void kernel_passed_scratch(double *range) {
    for (int i = 0; i < ROWS; i++) {
        double low, high;
        int row = i;
        fill(kept, &row);
        extremes(kept, &low, &high);
        range[i] = high - low;
    }
}

NOINLINE static int count(const double *row) {
    int large = 0;
    for (int j = 0; j < COLS; j++) {
        bins[(int)row[j] & 15] += 1;
        large += row[j] > 70;
    }
    return large;
}

NOINLINE int kernel_tally(void) {
    int large = 0;
    for (int i = 0; i < ROWS; i++) large += count(a[i]);
    return large;
}

NOINLINE static double median_of_three(const double *row, int n) {
    double copy[n];
    for (int j = 0; j < n; j++) copy[j] = row[(j * 7) % n];
    for (int j = 2; j < n; j++) copy[j] = (copy[j] + copy[j - 1] + copy[j - 2]) / 3;
    return copy[n - 1];
}

NOINLINE void kernel_automatic(double *out, int n) {
    for (int i = 0; i < ROWS; i++) out[i] = median_of_three(b[i], n);
}

// Each call reads what the one before wrote, so this must stay serial.
NOINLINE static void chain(double *to, const double *from) {
    for (int j = 0; j < COLS; j++) to[j] += from[j] / 2;
}

NOINLINE void serial_chain(void) {
    for (int i = 1; i < ROWS; i++) chain(b[i], b[i - 1]);
}

int main(void) {
    double range[ROWS], ends[ROWS], sum = 0;
    for (int i = 0; i < ROWS; i++)
        for (int j = 0; j < COLS; j++) a[i][j] = (i * 31 + j * 17) % 23;
    kernel_rows();
    kernel_named_scratch();
    kernel_passed_scratch(range);
    int large = kernel_tally();
    kernel_automatic(ends, width - 3);
    serial_chain();
    for (int i = 0; i < ROWS; i++) sum += range[i] + ends[i] + b[i][i] + kept[i] + bins[i & 15];
    printf("%d %.17g\n", large, sum);
}
