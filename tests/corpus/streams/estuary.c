// Salt in an estuary: implicit mixing along each channel, and growth of algae from step to step.
#include <math.h>
#include <stdio.h>

enum { CHANNELS = 256, REACHES = 64, PATCHES = 4096 };
static double salt[REACHES][CHANNELS], depth[REACHES][CHANNELS], algae[PATCHES + 2], grown[PATCHES + 2];

__attribute__((noinline)) void kernel_mix(int channels, int reaches, double rate) {
    double upper[REACHES], right[REACHES];
    for (int c = 0; c < channels; c++) {
        upper[0] = -rate / (1 + rate), right[0] = salt[0][c] / (1 + rate);
        for (int r = 1; r < reaches; r++) {
            double pivot = depth[r][c] + 2 * rate + rate * upper[r - 1];
            upper[r] = -rate / pivot, right[r] = (salt[r][c] + rate * right[r - 1]) / pivot;
        }
        salt[reaches - 1][c] = right[reaches - 1];
        for (int r = reaches - 2; r >= 0; r--) salt[r][c] = right[r] - upper[r] * salt[r + 1][c];
    }
}

__attribute__((noinline)) int kernel_bloom(int patches, double target) {
    int days = 0;
    for (double most = 0; most < target && days < 12; days++) {
        algae[0] = algae[1], algae[patches + 1] = algae[patches];
        for (int p = 1; p <= patches; p++) grown[p] = (algae[p - 1] + algae[p] + algae[p + 1]) / 3 * exp(0.3 / (1 + algae[p]));
        for (int p = 1; p <= patches; p++) most = fmax(most, algae[p] = grown[p]);
    }
    return days;
}

int main(void) {
    for (int r = 0; r < REACHES; r++)
        for (int c = 0; c < CHANNELS; c++) salt[r][c] = (r * 3 + c) % 35, depth[r][c] = 1 + (r + c * c) % 5 / 8.0;
    for (int p = 1; p <= PATCHES; p++) algae[p] = p * p % 31 / 32.0;
    kernel_mix(CHANNELS, REACHES, 0.4);
    int days = kernel_bloom(PATCHES, 1.7);
    printf("%.8f %d %.8f\n", salt[20][100], days, algae[777]);
}
