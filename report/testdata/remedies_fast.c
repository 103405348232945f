// As remedies.c, but these are mended by -fassociative-math, as part of -ffast-math.
enum { N = 10000 };
double a[N], b[N];

double sum(void) {
  double s = 0;
  for (int i = 0; i < N; i++) // vector remedy: -fassociative-math allows another order // mended
    s += a[i];
  return s;
}

void filter(double x) {
  for (int i = 0; i < N; i++) // vector remedy: lets a linear recurrence run in chunks // mended
    a[i] = x = x * 0.5 + b[i];
}

double largest(double most) {
  for (int i = 0; i < N; i++) // vector remedy: makes it a plain extremum // mended
    most = most > a[i] ? most : a[i];
  return most;
}
