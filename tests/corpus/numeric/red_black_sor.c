/* Successive over-relaxation in red-black order, with the largest change of each sweep. */
#include <math.h>
#include <stdio.h>

#define ROWS 66
#define COLS 514

static double phi[ROWS][COLS], charge[ROWS][COLS];

__attribute__((noinline))
double kernel_sweep(double omega) {
    double largest = 0;
    for (int colour = 0; colour < 2; colour++)
        for (int i = 1; i < ROWS - 1; i++)
            for (int j = 1 + (i + colour) % 2; j < COLS - 1; j += 2) {
                double change = 0.25 * (phi[i - 1][j] + phi[i + 1][j] + phi[i][j - 1] + phi[i][j + 1] + charge[i][j]) - phi[i][j];
                phi[i][j] += omega * change;
                if (fabs(change) > largest)
                    largest = fabs(change);
            }
    return largest;
}

int main(void) {
    for (int k = 0; k < 200; k++)
        charge[1 + k * 7 % (ROWS - 2)][1 + k * 131 % (COLS - 2)] = k % 2 ? 1.0 : -2.0;
    for (int sweep = 0; sweep < 6; sweep++)
        printf("%.17g\n", kernel_sweep(1.6));
    printf("%.17g\n", phi[9][133]);
    return 0;
}
