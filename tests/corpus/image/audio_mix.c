/* Mixes 16-bit sound with saturation, adds an echo, and finds the peak and the zero crossings. */
#include <stdint.h>
#include <stdio.h>

#define FRAMES 16000

static int16_t voice[FRAMES], stereo[2 * FRAMES];

static int16_t clip(int32_t x) {
    if (x > INT16_MAX) return INT16_MAX;
    if (x < INT16_MIN) return INT16_MIN;
    return (int16_t)x;
}

__attribute__((noinline))
void kernel_mix(int16_t *out, const int16_t *in, int frames, float left, float right) {
    for (int i = 0; i < frames; i++) {
        out[2 * i] = clip(out[2 * i] + (int32_t)(in[i] * left));
        out[2 * i + 1] = clip(out[2 * i + 1] + (int32_t)(in[i] * right));
    }
}

__attribute__((noinline))
void kernel_echo(int16_t *s, int n, int delay) {
    for (int i = delay; i < n; i++)
        s[i] = clip(s[i] + s[i - delay] / 3);
}

__attribute__((noinline))
int kernel_measure(const int16_t *s, int n, int *peak) {
    int crossings = 0, last = 0;
    *peak = 0;
    for (int i = 0; i < n; i++) {
        crossings += (s[i] < 0) != (last < 0);
        last = s[i];
        if (last > *peak)
            *peak = last;
    }
    return crossings;
}

int main(void) {
    for (int part = 0; part < 3; part++) {
        for (int i = 0; i < FRAMES; i++)
            voice[i] = (int16_t)(i * (300 + 170 * part) % 30000 - 15000);
        kernel_echo(voice, FRAMES, 10 + 400 * part);
        kernel_mix(stereo, voice, FRAMES, 0.9f - 0.3f * part, 0.4f + 0.3f * part);
        int peak, crossings = kernel_measure(stereo, 2 * FRAMES, &peak);
        printf("peak %d crossings %d sample %d\n", peak, crossings, stereo[12345]);
    }
    return 0;
}
