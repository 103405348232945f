// The forces between the sites of pairs of molecules, by way of small work arrays.
// With EXPANDED those have a row for each molecule, and so are not private.
#include <math.h>
#include <stdio.h>

enum { N = 256, SITES = 14, ATOMS = 3 };

double x[N][ATOMS], y[N][ATOMS], z[N][ATOMS], force[N];
int from[SITES], to[SITES];

#ifdef EXPANDED
double work[N][5][SITES];
#endif

__attribute__((noinline)) void kernel(void) {
  for (int i = 0; i < N; i++) {
#ifdef EXPANDED
    double(*own)[SITES] = work[i];
#else
    double own[5][SITES];
#endif
    double *dx = own[0], *dy = own[1], *dz = own[2], *squares = own[3], *pull = own[4], total = 0;
    for (int j = 0; j < N; j++) {
      int near = 0;
      for (int s = 0; s < SITES; s++) {
        dx[s] = x[i][from[s]] - x[j][to[s]];
        dy[s] = y[i][from[s]] - y[j][to[s]];
        dz[s] = z[i][from[s]] - z[j][to[s]];
      }
      for (int s = 0; s < SITES; s++) {
        squares[s] = dx[s] * dx[s] + dy[s] * dy[s] + dz[s] * dz[s] + 1;
        near += squares[s] < 60;
      }
      if (near == 0)
        continue;
      pull[0] = 1 / squares[0];
      for (int s = 1; s < SITES; s++)
        pull[s] = 0.5 * pull[s - 1] + 1 / squares[s];
      for (int s = 0; s < SITES; s++)
        total += pull[s] * (dx[s] + dy[s] + dz[s]);
    }
    force[i] = total;
  }
}

int main(void) {
  for (int s = 0; s < SITES; s++)
    from[s] = s % ATOMS, to[s] = s / 5;
  for (int i = 0; i < N; i++)
    for (int a = 0; a < ATOMS; a++)
      x[i][a] = i % 8 + 0.1 * a, y[i][a] = i / 8 % 8 - 0.1 * a, z[i][a] = i / 64 + 0.2 * a;
  kernel();
  printf("%.6g %.6g\n", force[0], force[N - 1]);
}
