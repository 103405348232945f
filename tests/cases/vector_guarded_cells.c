// Loads and sums at fixed addresses that only some iterations reach. Taking them out of
// their loops must neither fault nor store where the program would not.
#include <stdio.h>
#include <stdlib.h>

#define N 90
#define APART __attribute__((noinline))

typedef struct { long place, push; } body;
struct field { int rows, columns; double **now, **weight; };
volatile int size = N;

APART void pair_sums(body *b, int n, long reach) {
  for (int i = 0; i < n - 1; i++)
    for (int j = i + 1; j < n; j++) {
      long d = b[i].place - b[j].place;
      if (d * d < reach) b[i].push += d * d * d % 1000, b[j].push -= d;
    }
}

APART void add_if(const body *from, body *to, int n, long above) {
  for (int j = 0; j < n; j++)
    if (from[j].place * to->place > above) to->push += from[j].place;
}

APART void sweep(struct field *f) {
  for (int i = 0; i < f->rows; i++)
    for (int j = 0; j < f->columns; j++)
      if (i == 0 || j == 0 || i == f->rows - 1 || j == f->columns - 1) f->now[i][j] = 1;
      else f->now[i][j] += f->weight[i - 1][j] * f->weight[i + 1][j - 1];
}

APART void relay(int n, int **cost, short **next) {
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        if (cost[i][k] + cost[k][j] < cost[i][j]) cost[i][j] = cost[i][k] + cost[k][j], next[i][j] = next[i][k];
}

APART void group(const int *points, int n, int sums[8][6]) {
  for (int i = 0; i < n; i++) {
    int nearest = 0, least = 1 << 30;
    for (int c = 0; c < 8; c++) {
      int d = 0;
      for (int k = 0; k < 6; k++) d += abs(points[i * 6 + k] - 12 * c - k);
      if (d < least) least = d, nearest = c;
    }
    for (int k = 0; k < 6; k++) sums[nearest][k] += points[i * 6 + k];
  }
}

static void *table(int bytes) {
  char **rows = malloc(N * sizeof *rows);
  for (int i = 0; i < N; i++) rows[i] = calloc(N, bytes);
  return rows;
}

body bodies[N];
const body fixed = {3, 4};
int points[N * 6], sums[8][6];
void (*volatile hidden_add)(const body *, body *, int, long) = add_if;
void (*volatile hidden_sweep)(struct field *) = sweep;
void (*volatile hidden_relay)(int, int **, short **) = relay;

int main(void) {
  double **now = table(8), **weight = table(8);
  int **cost = table(4);
  short **next = table(2);
  for (int i = 0; i < N; i++) {
    bodies[i].place = i * i % 97;
    for (int k = 0; k < 6; k++) points[i * 6 + k] = (i * 37 + k) % 100;
    for (int j = 0; j < N; j++) weight[i][j] = i + j % 5, cost[i][j] = i == j ? 0 : 1 + (i * 31 + j * 17) % 50, next[i][j] = j;
  }
  pair_sums(bodies, size, 400);
  hidden_add(bodies + 1, bodies, size - 1, -1);
  hidden_add(bodies, (body *)&fixed, size, 1000);
  hidden_sweep(&(struct field){size, size, now, weight});
  hidden_sweep(&(struct field){size, size, now, now});
  hidden_sweep(&(struct field){2, size, now, NULL});
  hidden_sweep(&(struct field){size, 2, now, NULL});
  hidden_relay(size / 2, cost, next);
  hidden_relay(size / 2, cost, NULL);
  group(points, size, sums);
  unsigned long hash = 0;
  for (int i = 0; i < N; i++) {
    hash = hash * 31 + bodies[i].push + sums[i % 8][i % 6];
    for (int j = 0; j < N; j++) hash = hash * 3 + cost[i][j] + next[i][j] + (now[i][j] > 1e9 ? 7 : (long)now[i][j]);
  }
  printf("%lu\n", hash);
}
