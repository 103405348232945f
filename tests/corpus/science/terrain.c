// Slope classes and steepest-descent directions of an elevation map held in 16-bit metres.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define NODATA (-32768)

typedef struct { int rows, cols; short *z; } Raster;

static short at(const Raster *r, int i, int j) { return r->z[i * r->cols + j]; }

__attribute__((noinline)) void kernel_directions(const Raster *r, unsigned char *direction) {
    static const int di[8] = {0, 1, 1, 1, 0, -1, -1, -1}, dj[8] = {1, 1, 0, -1, -1, -1, 0, 1};
    for (int i = 1; i < r->rows - 1; i++)
        for (int j = 1; j < r->cols - 1; j++) {
            float steepest = 0;
            int code = 0;
            for (int k = 0; k < 8; k++) {
                short other = at(r, i + di[k], j + dj[k]);
                float drop = (at(r, i, j) - other) / (k % 2 ? 1.4142f : 1.0f);
                if (other != NODATA && drop > steepest) { steepest = drop; code = 1 << k; }
            }
            direction[i * r->cols + j] = code;
        }
}

__attribute__((noinline)) void kernel_classes(const Raster *r, float cell, int area[3]) {
    for (int i = 1; i < r->rows - 1; i++)
        for (int j = 1; j < r->cols - 1; j++) {
            float gx = (at(r, i, j + 1) - at(r, i, j - 1)) / (2 * cell);
            float gy = (at(r, i + 1, j) - at(r, i - 1, j)) / (2 * cell);
            float slope = sqrtf(gx * gx + gy * gy);
            if (slope < 0.1f) area[0]++;
            else if (slope < 0.3f) area[1]++;
            else area[2]++;
        }
}

int main(void) {
    Raster r = {32, 360, malloc(32 * 360 * sizeof(short))};
    unsigned char *direction = calloc(r.rows, r.cols);
    int area[3] = {0};
    long sum = 0;
    for (int i = 0; i < r.rows; i++)
        for (int j = 0; j < r.cols; j++)
            r.z[i * r.cols + j] = (i * 7 + j) % 211 ? 500 + abs(j % 60 - 30) * i / 3 + i * j % 7 : NODATA;
    kernel_directions(&r, direction);
    kernel_classes(&r, 30, area);
    for (int n = 0; n < r.rows * r.cols; n++) sum += direction[n] * (n % 13 + 1);
    printf("directions %ld, flat %d, rolling %d, steep %d\n", sum, area[0], area[1], area[2]);
    return 0;
}
