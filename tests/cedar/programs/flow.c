// One routine of a flow solver: two outer loops, each a sequence of small inner ones.
// With INNER only the inner loops can run in parallel, with OUTER each outer loop is
// a region of its own, and with FUSED the compiler is free to make one of them all.
#include <stdio.h>

enum { ROWS = 32, STEPS = 4 }; // and COLUMNS, from the command line

#define APART __attribute__((noinline))
#if defined INNER
#define ROW APART
#define SWEEP APART
#define SERIAL _Pragma("_CRI nostream")
#elif defined OUTER
#define ROW
#define SWEEP APART
#define SERIAL
#else
#define ROW
#define SWEEP
#define SERIAL
#endif

typedef double grid[ROWS][COLUMNS + 1];
grid density, pressure, flux, change, smooth;

ROW static void find_pressure(int j) {
  for (int i = 0; i < COLUMNS; i++)
    pressure[j][i] = 0.4 * density[j][i] + 1;
}

ROW static void find_flux(int j) {
  for (int i = 0; i < COLUMNS; i++)
    flux[j][i] = pressure[j][i] * density[j][i];
}

ROW static void find_change(int j, double dt) {
  for (int i = 0; i < COLUMNS; i++)
    change[j][i] = dt * (flux[j][i + 1] - flux[j][i]);
}

ROW static void update(int j) {
  for (int i = 0; i < COLUMNS; i++)
    density[j][i] += change[j][i];
}

SWEEP static void first_sweep(void) {
  SERIAL
  for (int j = 0; j < ROWS; j++)
    find_pressure(j), find_flux(j);
}

SWEEP static void second_sweep(double dt) {
  SERIAL
  for (int j = 0; j < ROWS; j++)
    find_change(j, dt), update(j);
}

APART void kernel(int step) {
  first_sweep();
  second_sweep(0.01 / (step + 1));
}

int main(void) {
  for (int j = 0; j < ROWS; j++)
    for (int i = 0; i < COLUMNS; i++)
      density[j][i] = 1 + 0.01 * ((i + j) % 9);
  for (int step = 0; step < STEPS; step++)
    kernel(step);
  printf("%.6g\n", density[7][11]);
}
