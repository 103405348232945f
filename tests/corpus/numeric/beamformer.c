/* Steers an array of antennas: complex multiply-accumulate over interleaved samples. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { float re, im; } cfloat;

static cfloat cadd(cfloat a, cfloat b) { return (cfloat){a.re + b.re, a.im + b.im}; }
static cfloat cmul(cfloat a, cfloat b) { return (cfloat){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }

__attribute__((noinline))
void kernel_steer(int antennas, int samples, cfloat *const *channel, const cfloat *weight, cfloat *beam, float *power) {
    for (int t = 0; t < samples; t++)
        beam[t] = (cfloat){0, 0};
    for (int a = 0; a < antennas; a++)
        for (int t = 0; t < samples; t++)
            beam[t] = cadd(beam[t], cmul(weight[a], channel[a][t]));
    for (int t = 0; t < samples; t++)
        power[t] += beam[t].re * beam[t].re + beam[t].im * beam[t].im;
}

int main(void) {
    enum { ANTENNAS = 16, SAMPLES = 3000 };
    cfloat *channel[ANTENNAS], weight[ANTENNAS], *beam = malloc(SAMPLES * sizeof *beam);
    float *power = calloc(SAMPLES, sizeof *power);
    for (int a = 0; a < ANTENNAS; a++) {
        channel[a] = malloc(SAMPLES * sizeof(cfloat));
        weight[a] = (cfloat){1, 0};
        for (int t = 0; t < SAMPLES; t++)
            channel[a][t] = (cfloat){(t + 3 * a) % 16 / 8.0f - 1, (t + 5 * a) % 12 / 6.0f - 1};
    }
    for (int direction = 0; direction < 4; direction++) {
        for (int a = 1; a < ANTENNAS; a++)
            weight[a] = cmul(weight[a - 1], (cfloat){0.96f - 0.04f * direction, 0.28f + 0.06f * direction});
        kernel_steer(ANTENNAS, SAMPLES, channel, weight, beam, power);
    }
    double total = 0;
    for (int t = 0; t < SAMPLES; t++)
        total += power[t];
    printf("%.17g\n", total);
    return 0;
}
