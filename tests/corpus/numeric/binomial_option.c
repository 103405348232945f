/* An American put on a binomial tree, rolled back in place. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
double kernel_roll_back(int steps, double *value, double *stock, double strike, double up, double p, double discount) {
    for (int level = steps - 1; level >= 0; level--)
        for (int i = 0; i <= level; i++) {
            stock[i] *= up;
            double hold = discount * (p * value[i + 1] + (1 - p) * value[i]);
            double exercise = strike - stock[i];
            value[i] = hold > exercise ? hold : exercise;
        }
    return value[0];
}

int main(void) {
    int steps = 900;
    double up = 1.008, growth = 1.00005, strike = 105, lowest = 100;
    double *value = malloc((steps + 1) * sizeof *value), *stock = malloc((steps + 1) * sizeof *stock);
    for (int i = 0; i < steps; i++)
        lowest /= up;
    for (int i = 0; i <= steps; i++) {
        stock[i] = i == 0 ? lowest : stock[i - 1] * up * up;
        value[i] = strike > stock[i] ? strike - stock[i] : 0;
    }
    printf("%.17g\n", kernel_roll_back(steps, value, stock, strike, up, (growth - 1 / up) / (up - 1 / up), 1 / growth));
    return 0;
}
