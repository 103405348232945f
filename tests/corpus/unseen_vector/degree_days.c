// Heating and cooling demand from weather station records with gaps, and the hottest reading of each.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define MISSING (-9999)

typedef struct { double heating, cooling; int valid, frosts; } Demand;

static uint32_t seed = 9097;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) Demand kernel_demand(const int16_t *tenths, int hours, float heat_base, float cool_base) {
    Demand d = {0};
    for (int h = 0; h < hours; h++) {
        if (tenths[h] == MISSING) continue;
        float t = 0.1f * tenths[h];
        d.valid++;
        if (t < heat_base) d.heating += (heat_base - t) / 24;
        else if (t > cool_base) d.cooling += (t - cool_base) / 24;
        if (tenths[h] < 0) d.frosts++;
    }
    return d;
}

__attribute__((noinline)) int kernel_hottest(const int16_t *tenths, int hours) {
    int best = 0;
    for (int h = 1; h < hours; h++)
        if (tenths[h] > tenths[best]) best = h;
    return best;
}

int main(void) {
    int stations = 10, hours = 8760;
    int16_t *record = malloc(hours * sizeof *record);
    double heating = 0, cooling = 0;
    long valid = 0, frosts = 0, hottest = 0;
    for (int s = 0; s < stations; s++) {
        for (int h = 0; h < hours; h++) {
            int season = 240 - abs(h - 4700) / 16, daily = 40 - 6 * abs(h % 24 - 14);
            record[h] = below(50) == 0 ? MISSING : season + daily + 5 * s + below(60) - 30;
        }
        Demand d = kernel_demand(record, hours, 15.55f, 22.05f);
        heating += d.heating, cooling += d.cooling;
        valid += d.valid, frosts += d.frosts;
        hottest += kernel_hottest(record, hours);
    }
    printf("%.6g %.6g %ld %ld %ld\n", heating, cooling, valid, frosts, hottest);
    free(record);
}
