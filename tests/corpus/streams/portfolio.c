// Risk of a portfolio: scenarios are simulated, and their losses tallied by kind.
#include <math.h>
#include <stdio.h>

enum { ASSETS = 128, SCENARIOS = 256, SECTORS = 8, DAYS = 24 };
static double loading[ASSETS][ASSETS], exposure[ASSETS], loss[SCENARIOS], by_sector[SECTORS], path[SCENARIOS][DAYS];
static int sector[ASSETS];

static double noise(int scenario, int factor) { return ((scenario * 2654435761u + factor * 40503u) >> 20 & 1023) / 512.0 - 1; }

__attribute__((noinline)) void kernel_losses(int scenarios, int assets) {
    double shock[ASSETS], move[ASSETS];
    for (int s = 0; s < scenarios; s++) {
        for (int f = 0; f < assets; f++) shock[f] = noise(s, f), move[f] = 0;
        for (int f = 0; f < assets; f++)
            for (int a = 0; a < assets; a++) move[a] += loading[f][a] * shock[f];
        double total = 0;
        for (int a = 0; a < assets; a++) total += exposure[a] * (exp(move[a]) - 1);
        loss[s] = total;
    }
}

__attribute__((noinline)) void kernel_sectors(int scenarios, int assets) {
    for (int s = 0; s < scenarios; s++)
        for (int a = 0; a < assets; a++) by_sector[sector[a]] += exposure[a] * log(2 + loss[s] * noise(s, a) / 64);
}

__attribute__((noinline)) void kernel_paths(int scenarios) {
    for (int s = 0; s < scenarios; s++) {
        double price = 1;
        for (int d = 0; d < DAYS; d++) path[s][d] = price *= exp(0.02 * noise(s, d) / sqrt(price));
    }
}

int main(void) {
    for (int a = 0; a < ASSETS; a++) {
        exposure[a] = 1 + a % 7, sector[a] = a * 5 % SECTORS;
        for (int f = 0; f < ASSETS; f++) loading[f][a] = ((a + 3 * f) % 11 - 5) / 512.0;
    }
    kernel_losses(SCENARIOS, ASSETS);
    kernel_sectors(SCENARIOS, ASSETS);
    kernel_paths(SCENARIOS);
    printf("%.6f %.3f %.6f\n", loss[100], by_sector[3], path[SCENARIOS - 1][DAYS - 1]);
}
