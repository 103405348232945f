// Arguments and results of every class, named and unnamed.
#include <complex.h>
#include <stdarg.h>
#include <stdio.h>

#define NOINLINE __attribute__((noinline))

struct tiny { char a, b, c; };
struct mixed { double x; int n; };
struct floats { float x, y, z; };
struct big { long a[5]; char tail; };
struct huge { int a[100]; };
struct aligned { _Alignas(32) long a; long b; };
union padded { struct { char c; long l; } s; unsigned char bytes[16]; };

NOINLINE signed char negate(signed char c) { return -c; }
NOINLINE unsigned short wrap(unsigned short s, _Bool up) { return up ? s + 1 : s - 1; }
NOINLINE struct floats rotate(struct floats f) { return (struct floats){f.y, f.z, f.x}; }
NOINLINE float complex square(float complex z) { return z * z; }

// The callee's changes must not reach the caller's copy.
NOINLINE struct big spoil(struct big b, struct huge h) {
  b.a[0] += h.a[99]++;
  return b;
}

// Callers without a prototype pass an int and a double.
NOINLINE int old_style();

static void show(const char *kinds, va_list list) {
  for (; *kinds; kinds++)
    switch (*kinds) {
    case 'i': printf(" %d", va_arg(list, int)); break;
    case 'd': printf(" %g", va_arg(list, double)); break;
    case 't': printf(" %d", va_arg(list, struct tiny).c); break;
    case 'm': printf(" %d", va_arg(list, struct mixed).n); break;
    case 'f': printf(" %g", va_arg(list, struct floats).z); break;
    case 'b': printf(" %d", va_arg(list, struct big).tail); break;
    case 'h': printf(" %d", va_arg(list, struct huge).a[99]); break;
    case 'a': printf(" %ld", va_arg(list, struct aligned).b); break;
    case 'z': printf(" %g", cimag(va_arg(list, double complex))); break;
    }
  puts("");
}

NOINLINE void twice(const char *kinds, ...) {
  va_list list, again;
  va_start(list, kinds);
  va_copy(again, list);
  show(kinds, list);
  show(kinds, again);
  va_end(again);
  va_end(list);
}

int main(void) {
  struct big b = {{1, 2, 3, 4, 5}, 6};
  struct huge h = {.a[99] = 7};
  struct floats f = rotate((struct floats){1.5f, 2.5f, 3.5f});
  printf("%d %d %d %g\n", negate(100), wrap(65535, 1), wrap(0, 0), cimagf(square(2 + 3 * I)));
  long spoiled = spoil(b, h).a[0];
  printf("%ld %ld %d %d\n", spoiled, b.a[0], h.a[99], old_style(0x1ff, 2.5));

  void (*volatile indirect)(const char *, ...) = twice;
  twice("");
  twice("itmfbhazd", (char)-3, (struct tiny){1, 2, 3}, (struct mixed){0.5, 9}, f, b, h, (struct aligned){10, 11}, 1.0 + 2.0 * I, 4.5f);
  indirect("dddddddddiiiiiiii", 1., 2., 3., 4., 5., 6., 7., 8., 9., 1, 2, 3, 4, 5, 6, 7, 8);

  union padded from, to;
  for (int i = 0; i < 16; i++)
    from.bytes[i] = i + 1;
  to = from;
  printf("%d %d\n", to.bytes[1], to.bytes[7]);
  return 0;
}

int old_style(c, x)
signed char c;
float x;
{ return c * 10 + (int)(x * 2); }
