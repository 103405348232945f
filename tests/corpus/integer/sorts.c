/* Quicksort, heapsort and the library's sort on the same keys, then binary searches. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define N 3000
#define SWAP(a, b) do { long t_ = (a); (a) = (b); (b) = t_; } while (0)

__attribute__((noinline))
void kernel_quicksort(long *a, int n) {
    while (n > 12) {
        long pivot = a[n / 2];
        int i = 0, j = n - 1;
        while (i <= j) {
            while (a[i] < pivot) i++;
            while (a[j] > pivot) j--;
            if (i <= j) {
                SWAP(a[i], a[j]);
                i++, j--;
            }
        }
        kernel_quicksort(a, j + 1);
        a += i;
        n -= i;
    }
    for (int i = 1; i < n; i++)
        for (int j = i; j > 0 && a[j - 1] > a[j]; j--)
            SWAP(a[j - 1], a[j]);
}

static void sift(long *a, int root, int n) {
    for (int child; (child = 2 * root + 1) < n; root = child) {
        child += child + 1 < n && a[child + 1] > a[child];
        if (a[root] >= a[child])
            break;
        SWAP(a[root], a[child]);
    }
}

__attribute__((noinline))
void kernel_heapsort(long *a, int n) {
    for (int i = n / 2; i-- > 0;)
        sift(a, i, n);
    while (--n > 0) {
        SWAP(a[0], a[n]);
        sift(a, 0, n);
    }
}

static int compare(const void *a, const void *b) {
    long x = *(const long *)a, y = *(const long *)b;
    return (x > y) - (x < y);
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    static long a[N], b[N], c[N];
    for (int i = 0; i < N; i++)
        a[i] = b[i] = c[i] = (long)(next_random() % 20000) - 10000;
    kernel_quicksort(a, N);
    kernel_heapsort(b, N);
    qsort(c, N, sizeof *c, compare);
    int found = 0;
    for (long key = -500; key < 500; key++)
        found += bsearch(&key, a, N, sizeof *a, compare) != NULL;
    printf("%d %d median %ld found %d\n", !memcmp(a, b, sizeof a), !memcmp(a, c, sizeof a), a[N / 2], found);
    return 0;
}
