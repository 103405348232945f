// A catalogue of stars is searched and cross-matched, and its rows are ranked.
#include <math.h>
#include <stdio.h>

enum { STARS = 60000, TARGETS = 96, KINDS = 160, BANDS = 200 };
static float ra[STARS], dec[STARS];
static int flux[KINDS][BANDS], median[KINDS], match[TARGETS];

__attribute__((noinline)) int kernel_first_near(int n, float a, float d) {
    for (int i = 0; i < n; i++)
        if (sqrtf((ra[i] - a) * (ra[i] - a) + (dec[i] - d) * (dec[i] - d)) < 1e-4f) return i;
    return -1;
}

__attribute__((noinline)) void kernel_cross_match(int targets, int n) {
    for (int t = 0; t < targets; t++) {
        int i = 0;
        while (i < n && fabsf(ra[i] - ra[t * 53 % 4999]) + fabsf(dec[i] - dec[t * 53 % 4999]) > 1e-5f) i++;
        match[t] = i;
    }
}

__attribute__((noinline)) void kernel_medians(int kinds, int bands) {
    for (int k = 0; k < kinds; k++) {
        int sorted[BANDS];
        for (int b = 0; b < bands; b++) sorted[b] = flux[k][b];
        for (int b = 1; b < 40; b++) {
            int at = b, value = sorted[b];
            for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
            sorted[at] = value;
        }
        median[k] = sorted[20];
    }
}

int main(void) {
    for (int i = 0; i < STARS; i++) ra[i] = i * 7919L % 60013 / 60013.0f, dec[i] = i * 104729L % 60017 / 60017.0f;
    for (int k = 0; k < KINDS; k++)
        for (int b = 0; b < BANDS; b++) flux[k][b] = (k + 3) * b * b % 1009;
    int found = kernel_first_near(STARS, ra[51234], dec[51234]), none = kernel_first_near(STARS, 2, 2);
    kernel_cross_match(TARGETS, STARS);
    kernel_medians(KINDS, BANDS);
    printf("%d %d %d %d %d\n", found, none, match[TARGETS - 1], median[0], median[KINDS - 1]);
}
