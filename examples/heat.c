// Heat spreads through a square plate whose top edge is held at 100 degrees.
// The code is plain C: no directive, no restrict and no fast-math.
#include <stdio.h>

enum { N = 258, STEPS = 20 };

static double plate[N][N], next[N][N];

// One Jacobi step: each inner point moves toward the mean of its neighbours.
static void relax(int n, double to[][N], double from[][N], double rate) {
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++) {
      double around = from[i - 1][j] + from[i + 1][j] + from[i][j - 1] + from[i][j + 1];
      to[i][j] = from[i][j] + rate * (around - 4 * from[i][j]);
    }
}

int main(void) {
  for (int j = 0; j < N; j++)
    plate[0][j] = next[0][j] = 100;
  for (int step = 0; step < STEPS; step++) {
    relax(N, next, plate, 0.2);
    relax(N, plate, next, 0.2);
  }
  printf("five points below the hot edge: %.15g degrees\n", plate[5][N / 2]);
}
