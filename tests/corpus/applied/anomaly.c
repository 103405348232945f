// Standardizes the channels of a sensor log, and lists the samples that lie far out.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned seed = 12345;
static double uniform(void) { return (seed = seed * 1103515245u + 12345u) / 4294967296.0; }

__attribute__((noinline)) int kernel_screen(int samples, int channels, float *log, int *flagged) {
    for (int c = 0; c < channels; c++) {
        float mean = 0, variance = 0;
        for (int s = 0; s < samples; s++) mean += log[s * channels + c];
        mean /= samples;
        for (int s = 0; s < samples; s++) variance += (log[s * channels + c] - mean) * (log[s * channels + c] - mean);
        float scale = 1 / sqrtf(variance / samples);
        for (int s = 0; s < samples; s++) log[s * channels + c] = (log[s * channels + c] - mean) * scale;
    }
    int found = 0;
    for (int s = 0; s < samples; s++) {
        float distance = 0;
        for (int c = 0; c < channels; c++) distance += log[s * channels + c] * log[s * channels + c];
        if (distance > 1.7f * channels) flagged[found++] = s;
    }
    return found;
}

int main(int argc, char **argv) {
    int samples = 1500, channels = 10 + argc;
    float *log = malloc(samples * channels * sizeof *log);
    int *flagged = malloc(samples * sizeof *flagged);
    for (int i = 0; i < samples * channels; i++) log[i] = i % channels + uniform() * (i / channels % 97 ? 1 : 4);
    int found = kernel_screen(samples, channels, log, flagged);
    printf("%d samples, the last at %d\n", found, flagged[found - 1]);
}
