// Twenty loops in C. loops.f90 has the same ones, and main.c calls both.
#include <math.h>
#include <stdlib.h>

#define R restrict

void c_triad(int n, double *R a, const double *R b, const double *R c) {
  for (int i = 0; i < n; i++)
    a[i] = b[i] + 3 * c[i];
}

void c_dot(int n, double *R a, const double *R b, const double *R c) {
  double sum = 0;
  for (int i = 0; i < n; i++)
    sum += b[i] * c[i];
  a[0] = sum;
}

void c_strided(int n, double *R a, const double *R b, const double *R c) {
  for (int i = 0; i < n; i += 3)
    a[i] += b[i] * c[i];
}

void c_reversed(int n, double *R a, const double *R b, const double *R c) {
  for (int i = n - 1; i >= 1; i--)
    a[i] = a[i - 1] + b[i];
}

void c_recurrence(int n, double *R a, const double *R b, const double *R c) {
  for (int i = 1; i < n; i++)
    a[i] = 0.5 * a[i - 1] + b[i];
}

void c_conditional(int n, double *R a, const double *R b, const double *R c) {
  for (int i = 0; i < n; i++)
    if (b[i] > 1.5)
      a[i] = c[i] / b[i];
}

void c_largest(int n, double *R a, const double *R b, const double *R c) {
  int at = 0;
  double best = fabs(b[0]);
  for (int i = 1; i < n; i++)
    if (fabs(b[i]) > best)
      best = fabs(b[i]), at = i;
  a[0] = at + 1;
}

void c_search(int n, double *R a, const double *R b, const double *R c) {
  int i;
  for (i = 0; i < n; i++)
    if (b[i] < 0)
      break;
  a[0] = i + 1;
}

void c_gather(int n, double *R a, const double *R b, const double *R c) {
  for (int i = 0; i < n; i++)
    a[i] = b[(int)(100 * c[i]) - 1];
}

void c_compress(int n, double *R a, const double *R b, const double *R c) {
  int k = 0;
  for (int i = 0; i < n; i++)
    if (b[i] > c[i])
      a[k++] = b[i];
}

void c_library(int n, double *R a, const double *R b, const double *R c) {
  for (int i = 0; i < n; i++)
    a[i] = exp(-b[i]) * sqrt(c[i]);
}

void c_complex(int n, double *R a, const double *R b, const double *R c) {
  for (int i = 0; i < n / 2; i++) {
    a[2 * i] = b[2 * i] * c[2 * i] - b[2 * i + 1] * c[2 * i + 1];
    a[2 * i + 1] = b[2 * i] * c[2 * i + 1] + b[2 * i + 1] * c[2 * i];
  }
}

void c_stencil(int m, double (*R a)[m], const double (*R b)[m], const double (*R c)[m]) {
  for (int j = 1; j < m - 1; j++)
    for (int i = 1; i < m - 1; i++)
      a[j][i] = 0.25 * (b[j][i - 1] + b[j][i + 1] + b[j - 1][i] + b[j + 1][i]);
}

void c_product(int m, double (*R a)[m], const double (*R b)[m], const double (*R c)[m]) {
  for (int j = 0; j < m; j++)
    for (int k = 0; k < m; k++)
      for (int i = 0; i < m; i++)
        a[j][i] += b[k][i] * c[j][k];
}

void c_triangle(int m, double (*R a)[m], const double (*R b)[m], const double (*R c)[m]) {
  for (int j = 0; j < m; j++)
    for (int i = 0; i <= j; i++)
      a[j][i] = b[i][j] + c[j][i];
}

// The Fortran for the rest is in array syntax.

void c_sections(int m, double (*R a)[m], const double (*R b)[m], const double (*R c)[m]) {
  for (int j = 1; j < m; j++)
    for (int i = 1; i < m; i++)
      a[j][i] = b[j][i - 1] - c[j - 1][i];
}

void c_where(int n, double *R a, const double *R b, const double *R c) {
  for (int i = 0; i < n; i++)
    if (b[i] > c[i])
      a[i] = b[i] - c[i];
    else
      a[i] = 0;
}

void c_shifted(int n, double *R a, const double *R b, const double *R c) {
  for (int i = 0; i < n - 1; i++)
    a[i] = a[i + 1] + b[i];
}

void c_assumed(int m, double (*R a)[m], const double (*R b)[m], const double (*R c)[m]) {
  for (int j = 0; j < m; j++)
    for (int i = 0; i < m; i++)
      a[j][i] = a[j][i] * b[j][i] + c[j][i];
}

void c_allocated(int n, double *R a, const double *R b, const double *R c) {
  double *t = malloc(n * sizeof *t);
  for (int i = 0; i < n; i++)
    t[i] = b[i];
  for (int step = 0; step < 4; step++)
    for (int i = 0; i < n; i++)
      t[i] = t[i] * c[i] + 1;
  for (int i = 0; i < n; i++)
    a[i] = t[i];
  free(t);
}
