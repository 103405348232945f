// The math functions at zeros, infinities, NaNs, ties and the ends of their ranges.
#define _GNU_SOURCE
#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

#define COUNT(a) (int)(sizeof a / sizeof *a)
#define NAMED(name) {#name, name, name##f}
#define POINT(x, y) __builtin_complex((double)(x), (double)(y))

static volatile double values[] = {0, -0.0, 0.5, 1, -1, 2.5, -3, 1000, 5e-324, -DBL_MAX, INFINITY, -INFINITY, NAN};
enum { VALUES = COUNT(values) };

static const struct {
  const char *name;
  double (*wide)(double);
  float (*narrow)(float);
} unary[] = {
    NAMED(exp),   NAMED(exp2),  NAMED(exp10), NAMED(expm1), NAMED(log),    NAMED(log2),   NAMED(log10), NAMED(log1p),
    NAMED(sin),   NAMED(cos),   NAMED(tan),   NAMED(asin),  NAMED(acos),   NAMED(atan),   NAMED(sinh),  NAMED(cosh),
    NAMED(tanh),  NAMED(asinh), NAMED(acosh), NAMED(atanh), NAMED(cbrt),   NAMED(erf),    NAMED(erfc),  NAMED(floor),
    NAMED(ceil),  NAMED(trunc), NAMED(round), NAMED(rint),  NAMED(lgamma), NAMED(tgamma), NAMED(logb),  NAMED(sqrt),
};

static const struct {
  const char *name;
  double (*wide)(double, double);
  float (*narrow)(float, float);
} binary[] = {NAMED(pow), NAMED(atan2), NAMED(hypot), NAMED(fmod), NAMED(remainder), NAMED(fdim), NAMED(nextafter)};

static const struct {
  const char *name;
  double complex (*wide)(double complex);
  float complex (*narrow)(float complex);
} complex_unary[] = {NAMED(cexp),  NAMED(clog),  NAMED(csqrt), NAMED(csin),   NAMED(ccos),   NAMED(ctan),
                     NAMED(casin), NAMED(cacos), NAMED(catan), NAMED(casinh), NAMED(cacosh), NAMED(catanh)};

static void show(double x) { printf(" %.5g", isnan(x) ? NAN : x); }
static void show_complex(double complex z) { show(creal(z)), show(cimag(z)); }

// The results of two arguments are too many to list, so their text is hashed.
static unsigned hashed(unsigned hash, double x) {
  char text[32];
  snprintf(text, sizeof text, "%.5g", isnan(x) ? NAN : x);
  for (char *c = text; *c; c++)
    hash = hash * 31 + *c;
  return hash;
}

int main(void) {
  for (int f = 0; f < COUNT(unary); f++, puts("")) {
    printf("%s", unary[f].name);
    for (int i = 0; i < VALUES; i++)
      printf(" %.13g", unary[f].wide(values[i])), show(unary[f].narrow(values[i]));
  }
  for (int f = 0; f < COUNT(binary); f++, puts("")) {
    printf("%s", binary[f].name);
    for (int i = 0; i < VALUES; i++) {
      unsigned hash = 0;
      for (int j = 0; j < VALUES; j++)
        hash = hashed(hashed(hash, binary[f].wide(values[i], values[j])), binary[f].narrow(values[i], values[j]));
      printf(" %08x", hash);
    }
  }

  double complex points[] = {POINT(0.3, 0.4), POINT(-2, 0), POINT(-2, -0.0), POINT(0, -3), POINT(0, 0), POINT(-40, 7)};
  for (int f = 0; f < COUNT(complex_unary); f++, puts("")) {
    printf("%s", complex_unary[f].name);
    for (int i = 0; i < COUNT(points); i++)
      show_complex(complex_unary[f].wide(points[i]));
    show_complex(complex_unary[f].narrow(points[0]));
  }
  volatile double complex infinite = POINT(INFINITY, NAN), plain = POINT(1, 2), zero = 0;
  show_complex(infinite * plain), show_complex(plain / infinite), show_complex(plain / zero);
  show_complex(plain / points[0]), show_complex((float complex)plain / (float complex)points[0]), show_complex(cpow(plain, plain));

  int exponent, quotient;
  double whole, tiny = values[8];
  printf("\n%a %a %a", frexp(tiny, &exponent), ldexp(3 * tiny, -1), modf(values[5], &whole));
  printf(" %d %g %g", exponent, whole, remquo(values[7], values[6], &quotient));
  printf(" %d %ld %ld %g %g\n", quotient % 8, lround(values[5]), lrint(values[5]), fmin(values[12], 1), fmax(2, values[12]));
  printf("%a %a %a\n", fma(values[3] / 3, 3, -1), fma(0x1.8p-537, 0x1p-537 - 0x1p-590, tiny), fmod(-values[9], 7));
}
