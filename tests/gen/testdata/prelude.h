#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define MIN(a, b) ({ __auto_type min_ = (a); __auto_type other_ = (b); min_ < other_ ? min_ : other_; })
#define MAX(a, b) ({ __auto_type max_ = (a); __auto_type other_ = (b); max_ > other_ ? max_ : other_; })

static uint64_t hash;

static int to_int(double x) { return x > -1e9 && x < 1e9 ? (int)x : 0; }
static int divide(int a, int b) { return b != 0 ? a / b : a; }
static double soften(double x) { if (x < 0) return -x / 2; return x / (1 + x); }
__attribute__((noinline)) static double distant(double x) { return x * 0.75 - 1; }
__attribute__((noinline)) static double halvings(double x) { int n = 0; for (; x > 1 && n < 6; n++) x /= 2; return x + n; }
static double twist(double x, double y) { double _Complex z = __builtin_complex(x, 1.0) * __builtin_complex(y, x); return __real__ z - __imag__ z; }
#define STEP(x) x = x < 0 ? 1 - x / 3 : 3 / (x + 0.5) - 2;
__attribute__((always_inline)) static inline double heavy(double x) { STEP(x) STEP(x) STEP(x) STEP(x) STEP(x) STEP(x) STEP(x) STEP(x) return x; }
__attribute__((noinline)) static void note(uint64_t x) { hash = hash * 31 + x; }

static long opaque(long x) { volatile long v = x; return v; }
static void *hidden(void *p) { void *volatile v = p; return v; }

/* All NaNs hash alike. */
static uint64_t float_bits(double x) { union { double d; uint64_t u; } v = {x}; return x == x ? v.u : 1; }
#define BITS(x) _Generic(x, float: float_bits(x), double: float_bits(x), default: (uint64_t)(x))
#define KEEP(x) note(BITS(x))

/* Values are small and of both signs, and repeat often; floating ones are inexact. */
#define HELPERS(T, unit) \
    __attribute__((noinline)) static void fill_##T(T *p, unsigned n, unsigned salt) { \
        for (unsigned i = 0; i < n; i++) p[i] = (T)(((int)((i * i + salt) * 2654435761u >> 24) - 100) * unit); \
    } \
    __attribute__((noinline)) static void hash_##T(const T *p, unsigned n) { \
        uint64_t h = hash; \
        for (unsigned i = 0; i < n; i++) h = (h ^ h >> 32) * 1099511628211u + BITS(p[i]); \
        hash = h; \
    }
HELPERS(double, 0.1) HELPERS(float, 0.1) HELPERS(int, 1) HELPERS(unsigned, 1) HELPERS(long, 0x10000001L)
HELPERS(uint8_t, 1) HELPERS(int8_t, 1) HELPERS(short, 201) HELPERS(uint16_t, 1)
#define FILL(T, p, n, salt) fill_##T((T *)p, n, salt)
#define HASH(T, p, n) hash_##T((T *)p, n)

static void report(int seed) { printf("nest %d: %lx\n", seed, hash); hash = 0; }
