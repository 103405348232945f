/* A bank of decimating filters, and the power in each band. */
#include <stdio.h>

#ifndef SCALE
#define SCALE 1
#endif
#define BANDS (8 * SCALE)
#define TAPS 48
#define FRAMES (100 * SCALE)
#define HOP 3

static float input[FRAMES * HOP + TAPS], taps[BANDS][TAPS], output[FRAMES][BANDS], power[BANDS];

__attribute__((noinline))
void kernel_bank(void) {
    for (int frame = 0; frame < FRAMES; frame++)
        for (int band = 0; band < BANDS; band++) {
            output[frame][band] = 0;
            for (int k = 0; k < TAPS; k++)
                output[frame][band] += taps[band][k] * input[HOP * frame + TAPS - 1 - k];
            power[band] += output[frame][band] * output[frame][band];
        }
}

int main(void) {
    for (int n = 0; n < FRAMES * HOP + TAPS; n++)
        input[n] = (n * n % 31 - 15) / 16.0f;
    for (int band = 0; band < BANDS; band++)
        for (int k = 0; k < TAPS; k++)
            taps[band][k] = ((band + 1) * k % 13 - 6) / 64.0f;
    kernel_bank();
    printf("power %.9g %.9g last %.9g\n", power[0], power[BANDS - 1], output[FRAMES - 1][1]);
    return 0;
}
