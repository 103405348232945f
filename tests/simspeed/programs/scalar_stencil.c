// Floating arithmetic with a recurrence in both loops.
#include <stdio.h>

enum { N = 300 };
static double grid[N][N];

int main(void) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) grid[i][j] = (i * j) % 17;
  for (int step = 0; step < 100; step++)
    for (int i = 1; i < N - 1; i++)
      for (int j = 1; j < N - 1; j++)
        grid[i][j] = 0.25 * (grid[i - 1][j] + grid[i + 1][j] + grid[i][j - 1] + grid[i][j + 1]);
  printf("%.17g\n", grid[N / 2][N / 3]);
}
