// Horn and Schunck's estimate of the motion between two frames.
#include <stdio.h>

#define H 40
#define W 120

static float gx[H][W], gy[H][W], gt[H][W], u[2][H][W], v[2][H][W];

static int clamp(int i, int n) { return i < 0 ? 0 : i >= n ? n - 1 : i; }

static float around(float f[H][W], int y, int x) {
    return (f[clamp(y - 1, H)][x] + f[clamp(y + 1, H)][x] + f[y][clamp(x - 1, W)] + f[y][clamp(x + 1, W)]) / 4;
}

__attribute__((noinline)) void kernel_relax(int rounds, float smoothness) {
    for (int r = 0; r < rounds; r++)
        for (int y = 0; y < H; y++)
            for (int x = 0; x < W; x++) {
                float mu = around(u[r & 1], y, x), mv = around(v[r & 1], y, x);
                float step = (gx[y][x] * mu + gy[y][x] * mv + gt[y][x]) / (smoothness + gx[y][x] * gx[y][x] + gy[y][x] * gy[y][x]);
                u[~r & 1][y][x] = mu - gx[y][x] * step;
                v[~r & 1][y][x] = mv - gy[y][x] * step;
            }
}

int main(void) {
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) gx[y][x] = x % 7 - 3, gy[y][x] = y % 5 - 2, gt[y][x] = -0.6f * gx[y][x] + 0.3f * gy[y][x];
    kernel_relax(6, 2);
    printf("%.4f %.4f\n", u[0][H / 2][W / 2], v[0][0][W - 1]);
}
