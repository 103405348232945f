// Frames of a signal go through a window and a transform, by way of work arrays.
#include <math.h>
#include <stdio.h>

enum { FRAMES = 48, LENGTH = 128, BANDS = 64 };
static float signal[FRAMES * LENGTH / 2 + LENGTH], window[LENGTH], cosine[LENGTH][BANDS], sine[LENGTH][BANDS];
static float frame[LENGTH], power[BANDS], spectrogram[FRAMES][BANDS], mean[BANDS];

__attribute__((noinline)) static void cut(int start) {
    for (int i = 0; i < LENGTH; i++) frame[i] = signal[start + i] * window[i];
}

__attribute__((noinline)) static void transform(float *out) {
    for (int k = 0; k < BANDS; k++) {
        float re = 0, im = 0;
        for (int i = 0; i < LENGTH; i++) re += frame[i] * cosine[i][k], im += frame[i] * sine[i][k];
        out[k] = re * re + im * im;
    }
}

__attribute__((noinline)) void kernel_spectrogram(int frames) {
    for (int f = 0; f < frames; f++) {
        cut(f * LENGTH / 2);
        transform(spectrogram[f]);
    }
}

__attribute__((noinline)) void kernel_welch(int frames) {
    for (int f = 0; f < frames; f++) {
        cut(f * LENGTH / 2);
        transform(power);
        for (int k = 0; k < BANDS; k++) mean[k] += power[k] / frames;
    }
}

__attribute__((noinline)) int kernel_last_loud(int frames, float level) {
    int last = -1;
    for (int f = 0; f < frames; f++) {
        float match = 0;
        for (int g = 0; g < frames; g++)
            for (int k = 0; k < BANDS; k++) match += sqrtf(spectrogram[f][k] * spectrogram[g][k]);
        if (match > level) last = f;
    }
    return last;
}

int main(void) {
    for (int i = 0; i < FRAMES * LENGTH / 2 + LENGTH; i++) signal[i] = (i * i / 64 % 17 - 8) / (1.0f + i / 512);
    for (int i = 0; i < LENGTH; i++) {
        window[i] = i * (LENGTH - i) / 4096.0f;
        for (int k = 0; k < BANDS; k++) cosine[i][k] = (i * k + 32) % 128 < 64 ? 1 : -1, sine[i][k] = i * k % 128 < 64 ? 1 : -1;
    }
    kernel_spectrogram(FRAMES);
    kernel_welch(FRAMES);
    printf("%.1f %.1f %d\n", spectrogram[9][5], mean[11], kernel_last_loud(FRAMES, 5e5f));
}
