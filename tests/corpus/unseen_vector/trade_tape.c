// Summarises a day of trades: average price, flow by the tick rule, last block trade and deepest fall.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { int64_t turnover, volume, flow; int last_block; } Summary;

static uint32_t seed = 5794;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) void kernel_summary(const int32_t *price, const uint16_t *size, int n, int block, Summary *out) {
    int64_t turnover = 0, volume = 0, flow = 0;
    int32_t previous = price[0];
    int last_block = -1;
    for (int i = 0; i < n; i++) {
        turnover += (int64_t)price[i] * size[i];
        volume += size[i];
        if (price[i] > previous) flow += size[i];
        if (price[i] < previous) flow -= size[i];
        if (size[i] >= block) last_block = i;
        previous = price[i];
    }
    *out = (Summary){turnover, volume, flow, last_block};
}

__attribute__((noinline)) double kernel_drawdown(const int32_t *price, int n, float *underwater) {
    int32_t peak = price[0];
    double deepest = 0;
    for (int i = 0; i < n; i++) {
        if (price[i] > peak) peak = price[i];
        double fall = 100.0 * (peak - price[i]) / peak;
        underwater[i] = fall;
        if (fall > deepest) deepest = fall;
    }
    return deepest;
}

int main(void) {
    int n = 15000;
    int32_t *price = malloc(n * sizeof *price), now = 152000;
    uint16_t *size = malloc(n * sizeof *size);
    float *underwater = malloc(n * sizeof *underwater);
    for (int day = 0; day < 4; day++) {
        for (int i = 0; i < n; i++) {
            price[i] = now += 5 * (below(7) - 3);
            size[i] = below(300) ? 1 + below(400) : 5000 + below(20000);
        }
        Summary s;
        kernel_summary(price, size, n, 10000, &s);
        double deepest = kernel_drawdown(price, n, underwater);
        printf("%.6g %lld %d %.6g %.6g\n", (double)s.turnover / s.volume, (long long)s.flow, s.last_block, deepest, underwater[n / 2]);
    }
    free(price), free(size), free(underwater);
}
