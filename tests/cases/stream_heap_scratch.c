// Work arrays that each iteration takes from the heap and gives back.
#include <stdio.h>
#include <stdlib.h>

#define APART __attribute__((noinline))
#define ROWS 24
int data[ROWS][200], out[ROWS], *kept[ROWS];
volatile int length = 200, huge = 400000;

static int smooth_peak(const int *row, int n) {
  int *work = malloc(n * sizeof *work), peak = 0;
  for (int j = 0; j < n; j++) work[j] = row[j % 200] * 3 + j % 7;
  for (int j = 1; j < n; j++) peak = work[j] + work[j - 1] > peak ? work[j] + work[j - 1] : peak;
  free(work);
  return peak;
}

APART void peaks(int rows, int n) {
  for (int i = 0; i < rows; i++) out[i] += smooth_peak(data[i], n);
}

APART void modes(int bins, int n) {
  for (int i = 0; i < ROWS; i++) {
    short *count = calloc(bins, sizeof *count);
    for (int j = 0; j < n; j++) count[data[i][j] % bins]++;
    for (int k = 0; k < bins; k++) out[i] += k * count[k] * count[k];
    free(count);
  }
}

APART void some_kept(int n) {
  for (int i = 0; i < ROWS; i++) {
    int *work = malloc(n * sizeof *work);
    for (int j = 0; j < n; j++) work[j] = data[i][n - 1 - j] + i;
    if (i % 3) free(work);
    else kept[i] = work;
  }
}

int main(void) {
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < 200; j++) data[i][j] = (i * 37 + j * j) % 101;
  peaks(ROWS, length), peaks(2, huge), peaks(ROWS, length - 200);
  modes(length / 6, length), modes(length / 200, length);
  some_kept(length);
  unsigned hash = 0;
  for (int i = 0; i < ROWS; i++) hash = hash * 31 + out[i] + (kept[i] ? kept[i][i] : 0);
  printf("%u\n", hash);
}
