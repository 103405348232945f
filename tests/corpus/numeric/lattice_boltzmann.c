/* Flow past a block, on a lattice with nine velocities. */
#include <stdio.h>

#define NX 260
#define NY 34

static const int ex[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, ey[9] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
static const int opposite[9] = {0, 3, 4, 1, 2, 7, 8, 5, 6};
static const double weight[9] = {4. / 9, 1. / 9, 1. / 9, 1. / 9, 1. / 9, 1. / 36, 1. / 36, 1. / 36, 1. / 36};

typedef double Lattice[9][NY][NX];
static Lattice even, odd;
static unsigned char solid[NY][NX];

static double equilibrium(int q, double rho, double ux, double uy) {
    double eu = ex[q] * ux + ey[q] * uy;
    return weight[q] * rho * (1 + 3 * eu + 4.5 * eu * eu - 1.5 * (ux * ux + uy * uy));
}

__attribute__((noinline))
void kernel_stream_collide(Lattice from, Lattice to, double omega) {
    for (int y = 1; y < NY - 1; y++)
        for (int x = 1; x < NX - 1; x++) {
            double f[9], rho = 0, ux = 0, uy = 0;
            for (int q = 0; q < 9; q++) {
                f[q] = from[q][y - ey[q]][x - ex[q]];
                rho += f[q];
                ux += ex[q] * f[q];
                uy += ey[q] * f[q];
            }
            ux /= rho;
            uy /= rho;
            for (int q = 0; q < 9; q++)
                to[q][y][x] = solid[y][x] ? f[opposite[q]] : f[q] + omega * (equilibrium(q, rho, ux, uy) - f[q]);
        }
}

int main(void) {
    for (int y = 0; y < NY; y++)
        for (int x = 0; x < NX; x++) {
            solid[y][x] = x >= 60 && x < 70 && y >= 12 && y < 22;
            for (int q = 0; q < 9; q++)
                even[q][y][x] = odd[q][y][x] = equilibrium(q, 1.0, 0.08, 0.0);
        }
    kernel_stream_collide(even, odd, 1.2);
    kernel_stream_collide(odd, even, 1.2);
    for (int q = 0; q < 9; q += 2)
        printf("%.17g %.17g\n", even[q][12][59], even[q][21][70]);
    return 0;
}
