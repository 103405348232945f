// An epidemic among towns that exchange travellers.
#include <stdio.h>
#include <stdlib.h>

typedef struct { int towns; double *healthy, *ill, *immune, *pressure, **travel; } Country;

__attribute__((noinline)) void kernel_day(Country *c, double spread, double recovery) {
    for (int i = 0; i < c->towns; i++) {
        c->pressure[i] = 0;
        for (int j = 0; j < c->towns; j++) c->pressure[i] += c->travel[i][j] * c->ill[j];
    }
    for (int i = 0; i < c->towns; i++) {
        double infected = spread * c->healthy[i] * c->pressure[i], recovered = recovery * c->ill[i];
        c->healthy[i] -= infected;
        c->ill[i] += infected - recovered;
        c->immune[i] += recovered;
    }
}

static double *zeros(int n) { return calloc(n, sizeof(double)); }

int main(int argc, char **argv) {
    int n = 109 + argc;
    Country c = {n, zeros(n), zeros(n), zeros(n), zeros(n), malloc(n * sizeof(double *))};
    for (int i = 0; i < n; i++) {
        c.healthy[i] = 1, c.travel[i] = zeros(n);
        for (int j = 0; j < n; j++) c.travel[i][j] = 1.0 / (1 + (i - j) * (i - j));
    }
    c.ill[7] = 0.01;
    for (int day = 0; day < 12; day++) kernel_day(&c, 0.2, 0.1);
    printf("%.6f %.6f\n", c.ill[7], c.immune[12]);
}
