// A transformation of integrals: short vectors, and mostly private work arrays.
#include <stdio.h>

enum { N = 20, PAIRS = 210 };

double basis[N][N], in[PAIRS][N][N], out[PAIRS][N][N];

__attribute__((noinline)) void kernel(void) {
  for (int pair = 0; pair < PAIRS; pair++) {
    double half[N][N], whole[N];
    for (int i = 0; i < N; i++) {
      for (int q = 0; q < N; q++)
        half[i][q] = 0;
      for (int p = 0; p < N; p++)
        for (int q = 0; q < N; q++)
          half[i][q] += basis[i][p] * in[pair][p][q];
    }
    for (int j = 0; j < N; j++) {
      for (int i = 0; i < N; i++)
        whole[i] = 0;
      for (int q = 0; q < N; q++)
        for (int i = 0; i < N; i++)
          whole[i] += basis[j][q] * half[i][q];
      for (int i = 0; i < N; i++)
        out[pair][j][i] = whole[i];
    }
  }
}

int main(void) {
  for (int p = 0; p < N; p++)
    for (int q = 0; q < N; q++) {
      basis[p][q] = (p * q) % 5 - 2;
      for (int pair = 0; pair < PAIRS; pair++)
        in[pair][p][q] = (pair + p + q) % 7;
    }
  kernel();
  printf("%g\n", out[PAIRS - 1][3][4]);
}
