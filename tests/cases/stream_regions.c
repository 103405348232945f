// Time steps whose loops share one region.
#include <stdio.h>

enum { N = 6000 };
static double u[N + 2], v[N + 2], w[N + 2];

// Each processor reads only what it wrote, so the steps need no barrier.
__attribute__((noinline)) void kernel_local(int steps) {
    for (int t = 0; t < steps; t++) {
        for (int i = 0; i < N; i++) v[i] = v[i] / 2 + u[i] * t;
        for (int i = 0; i < N; i++) w[i] += v[i];
    }
}

// Processor 0 copies the edges and prints. All take part in the decision to stop.
__attribute__((noinline)) int kernel_edges(int n, double enough) {
    int t = 0;
    for (double change = 1e9; change > enough; t++) {
        u[0] = u[n], u[n + 1] = u[1];
        for (int i = 1; i <= n; i++) v[i] = (u[i - 1] + u[i] + u[i + 1]) / 3;
        change = 0;
        for (int i = 1; i <= n; i++) {
            double d = __builtin_fabs(v[i] - u[i]);
            if (d > change) change = d;
            u[i] = v[i];
        }
        if (t % 4 == 0) printf("%d %.17g %.17g\n", t, change, u[n / 2]);
    }
    return t;
}

int main(void) {
    for (int i = 0; i < N + 2; i++) u[i] = i * 37 % 101;
    kernel_local(9);
    int steps = kernel_edges(N, 1.5);
    int few = kernel_edges(12, 0.5); // too short to start the other processors
    printf("%d %d %.17g %.17g\n", steps, few, w[N - 1], w[N / 3]);
}
