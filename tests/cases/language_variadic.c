// Unnamed arguments of every class, at every position around the end of the registers.
#include <stdarg.h>
#include <stdio.h>

typedef struct { _Alignas(16) long a; long b; } longs;
typedef struct { _Alignas(16) double a; double b; } doubles;
typedef struct { _Alignas(16) long a; double b; } mixed;
typedef struct { _Alignas(16) int a; } padded;
typedef struct { float a, b, c; } floats;
typedef struct { _Alignas(32) long a[3]; } large;
typedef int ints __attribute__((vector_size(16)));

static void print_kinds(const char *kinds, va_list list) {
  for (; *kinds; kinds++)
    switch (*kinds) {
    case 'i': printf(" %d", va_arg(list, int)); break;
    case 'd': printf(" %g", va_arg(list, double)); break;
    case 'L': { longs x = va_arg(list, longs); printf(" %ld,%ld", x.a, x.b); break; }
    case 'D': { doubles x = va_arg(list, doubles); printf(" %g,%g", x.a, x.b); break; }
    case 'M': { mixed x = va_arg(list, mixed); printf(" %ld,%g", x.a, x.b); break; }
    case 'P': printf(" %d", va_arg(list, padded).a); break;
    case 'F': { floats x = va_arg(list, floats); printf(" %g,%g,%g", x.a, x.b, x.c); break; }
    case 'B': { large x = va_arg(list, large); printf(" %ld,%ld", x.a[0], x.a[2]); break; }
    case 'V': { ints x = va_arg(list, ints); printf(" %d,%d", x[0], x[3]); break; }
    case 'W': { __int128 x = va_arg(list, __int128); printf(" %ld:%ld", (long)(x >> 64), (long)x); break; }
    case '%': vprintf(kinds, list); return;
    }
  putchar('\n');
}

static void show(const char *kinds, ...) {
  va_list list;
  va_start(list, kinds);
  print_kinds(kinds, list);
  va_end(list);
}

// The result and the named arguments take two floating and four integer registers.
static large show_after(large in_memory, mixed split, float f, int i, const char *kinds, ...) {
  va_list list;
  va_start(list, kinds);
  print_kinds(kinds, list);
  va_end(list);
  return in_memory;
}

int main(void) {
  longs l = {11, 12};
  doubles d = {2.5, 3.5};
  mixed m = {41, 4.5};
  padded p = {51};
  floats f = {6.25, 6.5, 6.75};
  large b = {{71, 72, 73}};
  ints v = {81, 82, 83, 84};
  __int128 w = (__int128)91 << 64 | 92;

  show("iLiL", 1, l, 2, l);
  show("iWiW", 1, w, 2, w);
  show("dDiMiP", 0.5, d, 1, m, 2, p);
  show("iiiiLiiLiP", 1, 2, 3, 4, l, 5, 6, l, 7, p);
  show("iiiiiiWiW", 1, 2, 3, 4, 5, 6, w, 7, w);
  show("dddddddDddMiV", .1, .2, .3, .4, .5, .6, .7, d, .8, .9, m, 1, v);
  show("iVFBiFdFFB", 1, v, f, b, 2, f, .5, f, f, b);
  show_after(b, m, 1, 2, "iLiMdD", 1, l, 2, m, .5, d);
  show_after(b, m, 1, 2, "WidddddDd", w, 1, .1, .2, .3, .4, .5, d, .6);

  // The C library takes over a list that is partly read, and picks from one by position.
  show("iLd%d %g %d %d %s\n", 1, l, .5, 2, 1.5, 3, 4, "five");
  printf("%d %g %d %g %d %g %d %g %d %g %d %g %d %g %d %g %d %g %d %g\n",
         1, .1, 2, .2, 3, .3, 4, .4, 5, .5, 6, .6, 7, .7, 8, .8, 9, .9, 10, 1.1);
  printf("%17$d %16$g %15$*1$d %14$g %13$d %12$g %11$d %10$g %9$d %8$g %7$g %6$g %5$d %4$g %3$d %2$.*1$f %2$g\n",
         3, .1, 2, .2, 3, .3, .4, .5, 4, .6, 5, .7, 6, .8, 7, .9, 8);
  int n[7];
  sscanf("1 2 3 4 5 6 7", "%d %d %d %d %d %d %d", n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6);
  printf("%d %d %d\n", n[3], n[4], n[6]);
}
