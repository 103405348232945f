// Counting problems: scalar work, uneven work, and a product of triangular matrices.
#include <stdio.h>

enum { N = 160, LIMIT = 3000 };
static double lower[N][N], square[N][N];
static int steps[LIMIT];

__attribute__((noinline)) void kernel_gram(int n) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j <= i; j++) {
            double sum = 0;
            for (int k = 0; k <= j; k++) sum += lower[i][k] * lower[j][k];
            square[i][j] = sum;
        }
}

static int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

__attribute__((noinline)) long kernel_visible(int n) {
    long visible = 0;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= x; y++) visible += gcd(x, y) == 1;
    return visible;
}

__attribute__((noinline)) static int hailstones(unsigned long n) {
    int count = 0;
    for (; n != 1; count++) n = n & 1 ? 3 * n + 1 : n / 2;
    return count;
}

__attribute__((noinline)) int kernel_longest(int limit) {
    int longest = 0, start = 1;
    for (int n = 1; n < limit; n++)
        if ((steps[n] = hailstones(n)) > longest) longest = steps[n], start = n;
    return start;
}

static int partitions(int n, int most) { return n == 0 ? 1 : n < 0 || most == 0 ? 0 : partitions(n - most, most) + partitions(n, most - 1); }

__attribute__((noinline)) long kernel_partitions(int n) {
    long total = 0;
    for (int i = 0; i < n; i++) total += partitions(10 + i * 7 % 5, 4 + i % 3);
    return total;
}

int main(void) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j <= i; j++) lower[i][j] = (i + 2 * j) % 9 - 4;
    kernel_gram(N);
    printf("%.0f %ld %d %ld\n", square[N - 1][N / 2], kernel_visible(N), kernel_longest(LIMIT), kernel_partitions(N));
}
