// Matches a spoken word against templates by dynamic time warping.
#include <math.h>
#include <stdio.h>

#define FRAMES 70
#define BANDS 13
#define WORDS 3

static float heard[FRAMES][BANDS], known[WORDS][FRAMES][BANDS], cost[FRAMES + 1][FRAMES + 1];

__attribute__((noinline)) float kernel_warp(int n, float a[][BANDS], float b[][BANDS]) {
    for (int i = 0; i <= n; i++) cost[i][0] = cost[0][i] = i ? 1e9f : 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            float distance = 0;
            for (int k = 0; k < BANDS; k++) distance += fabsf(a[i - 1][k] - b[j - 1][k]);
            cost[i][j] = distance + fminf(cost[i - 1][j - 1], fminf(cost[i - 1][j], cost[i][j - 1]));
        }
    return cost[n][n];
}

int main(void) {
    for (int f = 0; f < FRAMES; f++)
        for (int k = 0; k < BANDS; k++) {
            heard[f][k] = (f * 9 / 10 + 2 * k) % 8;
            for (int w = 0; w < WORDS; w++) known[w][f][k] = (f + (w + 1) * k) % 8;
        }
    for (int w = 0; w < WORDS; w++) printf("%.0f\n", kernel_warp(FRAMES, heard, known[w]));
}
