// The body of round.c, for the type REAL. From INTEGERS up every REAL is an integer,
// so adding INTEGERS to a smaller magnitude rounds it.

#define MAGNITUDE NAMED(__builtin_fabs)
#define WITH_SIGN NAMED(__builtin_copysign)

REAL NAMED(rint)(REAL x) {
  REAL a = MAGNITUDE(x);
  return a < INTEGERS ? WITH_SIGN(a + INTEGERS - INTEGERS, x) : x;
}

REAL NAMED(nearbyint)(REAL x) { return NAMED(rint)(x); }
REAL NAMED(roundeven)(REAL x) { return NAMED(rint)(x); }

REAL NAMED(floor)(REAL x) {
  REAL nearest = NAMED(rint)(x);
  return nearest > x ? nearest - 1 : nearest;
}

REAL NAMED(ceil)(REAL x) {
  REAL nearest = NAMED(rint)(x);
  return WITH_SIGN(nearest < x ? nearest + 1 : nearest, x);
}

REAL NAMED(trunc)(REAL x) { return WITH_SIGN(NAMED(floor)(MAGNITUDE(x)), x); }

REAL NAMED(round)(REAL x) {
  REAL a = MAGNITUDE(x), nearest = NAMED(rint)(a);
  return WITH_SIGN(a - nearest == (REAL)0.5 ? nearest + 1 : nearest, x);
}

long NAMED(lrint)(REAL x) { return NAMED(rint)(x); }
long NAMED(lround)(REAL x) { return NAMED(round)(x); }
long long NAMED(llrint)(REAL x) { return NAMED(rint)(x); }
long long NAMED(llround)(REAL x) { return NAMED(round)(x); }

REAL NAMED(modf)(REAL x, REAL *whole) {
  REAL part = *whole = NAMED(trunc)(x);
  return WITH_SIGN(x == part ? 0 : x - part, x);
}

// Of equal arguments, such as the two zeros, these return the second, as glibc does.
REAL NAMED(fmin)(REAL x, REAL y) { return y != y ? x : x < y ? x : y; }
REAL NAMED(fmax)(REAL x, REAL y) { return y != y ? x : x > y ? x : y; }
REAL NAMED(fdim)(REAL x, REAL y) { return x <= y ? 0 : x - y; }

// This is llvm.powi, which multiplies in this order on every target.
REAL POWI(REAL x, int n) {
  REAL result = n & 1 ? x : 1;
  for (int rest = n / 2; rest; rest /= 2) {
    x *= x;
    if (rest & 1)
      result *= x;
  }
  return n < 0 ? 1 / result : result;
}

#undef MAGNITUDE
#undef WITH_SIGN
