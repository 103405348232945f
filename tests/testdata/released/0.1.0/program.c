// The source of the files beside it, which Weft 0.1.0 wrote:
//
//   weft cc --machine table.toml -ffp-contract=fast [-S | -c] program.c
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 4000 };
static double x[N];
static int at[N];
static const char *const words[] = {"first", "again"};
static jmp_buf back;

__attribute__((noinline)) void kernel(double *y) {
#pragma _CRI concurrent
  for (int i = 0; i < N; i++)
    y[at[i]] += x[i] > 3 ? sqrt(x[i]) : x[i] * 0.5 + 1;
}

int main(void) {
  double *y = calloc(N, sizeof *y);
  for (int i = 0; i < N; i++)
    x[i] = i % 10, at[i] = i * 7 % N;
  int again = setjmp(back);
  kernel(y);
  printf("%s %.6f %.6f\n", words[again], y[14], exp(y[35]));
  if (!again)
    longjmp(back, 1);
}
