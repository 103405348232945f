/* Collapsed nests of several shapes, whose threads start and stop within rows. */
#include <stdio.h>
#include <stdlib.h>

static double grid[37][90];

__attribute__((noinline))
void kernel_smooth(int planes, int rows, int columns, float *out, const float *in) {
#pragma omp parallel for collapse(3)
    for (int k = 1; k < planes - 1; k++)
        for (int i = 1; i < rows - 1; i++)
            for (int j = 1; j < columns - 1; j++) {
                int at = (k * rows + i) * columns + j;
                out[at] = in[at - 1] + in[at + columns] + in[at - rows * columns];
            }
}

__attribute__((noinline))
void kernel_fill(void) {
#pragma omp parallel for collapse(2) schedule(dynamic, 700)
    for (int i = 0; i < 37; i++)
        for (int j = 0; j < 90; j++)
            grid[i][j] = i * 0.5 + j;
}

__attribute__((noinline))
long kernel_weigh(size_t rows, unsigned columns, const float *x, int *last) {
    long sum = 0;
    int at = -1;
#pragma omp parallel for collapse(2) reduction(+ : sum) lastprivate(at)
    for (size_t i = 0; i < rows; i++)
        for (unsigned j = 0; j < columns; j++) {
            at = i * columns + j;
            sum += (long)x[i * columns + j] * (i + 2 * j);
        }
    *last = at;
    return sum;
}

__attribute__((noinline))
void shift(int low, int high, int step) {
#pragma omp parallel for collapse(2)
    for (int i = 36; i >= 0; i -= 2)
        for (int j = low; j < high; j += step)
            grid[i][j + 40] += i * j;
}

int main(void) {
    int planes = 7, rows = 13, columns = 130, count = planes * rows * columns, last;
    float *in = malloc(count * sizeof *in), *out = calloc(count, sizeof *out);
    for (int i = 0; i < count; i++)
        in[i] = i * 29 % 97;
    kernel_smooth(planes, rows, columns, out, in);
    for (unsigned width = 1; width <= 130; width += 43) {
        long sum = kernel_weigh(planes * rows, width, out, &last);
        printf("%u: %ld %d\n", width, sum, last);
    }
    kernel_fill();
    for (int step = 1; step < 4; step++)
        shift(-40 / step, 50 - step, step);
    double sum = 0;
    for (int i = 0; i < 37; i++)
        for (int j = 0; j < 90; j++)
            sum += grid[i][j] * (1 + (i + j) % 3);
    printf("%.1f\n", sum);
    return 0;
}
