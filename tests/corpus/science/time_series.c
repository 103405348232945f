// A tide gauge's record: fill gaps, remove the trend, smooth, and find the autocorrelation.
#include <stdio.h>

#define MISSING -999.0

__attribute__((noinline)) int kernel_detrend(int n, double y[n]) {
    double sx = 0, sy = 0, sxx = 0, sxy = 0;
    int good = 0;
    for (int i = 0; i < n; i++)
        if (y[i] != MISSING) {
            sx += i; sy += y[i];
            sxx += (double)i * i; sxy += i * y[i];
            good++;
        }
    double slope = (good * sxy - sx * sy) / (good * sxx - sx * sx), mean = (sy - slope * sx) / good;
    for (int i = 0; i < n; i++) y[i] = y[i] == MISSING ? 0 : y[i] - mean - slope * i;
    return n - good;
}

__attribute__((noinline)) void kernel_smooth(int n, double y[n]) {
    double before = y[0];
    for (int i = 1; i < n - 1; i++) {
        double here = y[i];
        y[i] = 0.25 * before + 0.5 * here + 0.25 * y[i + 1];
        before = here;
    }
}

__attribute__((noinline)) void kernel_autocorrelation(int n, const double y[n], int lags, double acf[lags]) {
    for (int k = 0; k < lags; k++) {
        acf[k] = 0;
        for (int i = k; i < n; i++) acf[k] += y[i] * y[i - k];
    }
    for (int k = lags - 1; k >= 0; k--) acf[k] /= acf[0];
}

int main(void) {
    int n = 3000, lags = 48;
    double y[n], acf[lags];
    for (int i = 0; i < n; i++) {
        int hour = i % 25;
        y[i] = i % 97 == 13 ? MISSING : 0.001 * i + hour * (25 - hour) / 80.0 + i * i % 17 * 0.02;
    }
    int gaps = kernel_detrend(n, y);
    for (int pass = 0; pass < 6; pass++) kernel_smooth(n, y);
    kernel_autocorrelation(n, y, lags, acf);
    printf("%d gaps, acf %.12f %.12f %.12f\n", gaps, acf[1], acf[12], acf[25]);
    return 0;
}
