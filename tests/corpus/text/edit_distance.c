/* Edit distance in two rows, and the best local alignment in a full table. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

__attribute__((noinline))
int kernel_distance(const char *s, const char *t) {
    int m = (int)strlen(s), n = (int)strlen(t), rows[2][n + 1];
    for (int j = 0; j <= n; j++)
        rows[0][j] = j;
    for (int i = 1; i <= m; i++) {
        int *row = rows[i & 1], *above = rows[~i & 1];
        row[0] = i;
        for (int j = 1; j <= n; j++)
            row[j] = MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + (s[i - 1] != t[j - 1]));
    }
    return rows[m & 1][n];
}

__attribute__((noinline))
int kernel_align(const char *s, int m, const char *t, int n, short h[m + 1][n + 1]) {
    int best = 0;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) {
            int score = MAX(h[i - 1][j - 1] + (s[i - 1] == t[j - 1] ? 2 : -3), MAX(h[i - 1][j], h[i][j - 1]) - 4);
            h[i][j] = (short)MAX(score, 0);
            best = MAX(best, score);
        }
    return best;
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    char s[261] = "", t[301] = "";
    for (int i = 0; i < 300; i++)
        t[i] = "ACGT"[next_random() % 4];
    for (int i = 0; i < 260; i++)
        s[i] = next_random() % 8 ? t[i + i / 10] : 'A';
    printf("distance %d\n", kernel_distance(s, t));
    printf("score %d\n", kernel_align(s, 260, t, 300, calloc(261 * 301, sizeof(short))));
    return 0;
}
