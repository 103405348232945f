/* Finds a pattern three ways: naively, by Horspool's skips, and as a wildcard. */
#include <stdio.h>
#include <string.h>

static char haystack[40001];

__attribute__((noinline))
int kernel_naive(const char *text, int n, const char *pattern, int m) {
    int matches = 0;
    for (int i = 0; i + m <= n; i++) {
        int j = 0;
        while (j < m && text[i + j] == pattern[j])
            j++;
        if (j == m)
            matches++;
    }
    return matches;
}

__attribute__((noinline))
int kernel_horspool(const char *text, int n, const char *pattern, int m) {
    int skip[256], matches = 0;
    for (int c = 0; c < 256; c++)
        skip[c] = m;
    for (int j = 0; j < m - 1; j++)
        skip[(unsigned char)pattern[j]] = m - 1 - j;
    for (int i = 0; i + m <= n; i += skip[(unsigned char)text[i + m - 1]])
        matches += memcmp(text + i, pattern, m) == 0;
    return matches;
}

static int wildcard(const char *p, const char *s) {
    switch (*p) {
    case '\0': return 1;
    case '*': return wildcard(p + 1, s) || (*s && *s != 'e' && wildcard(p, s + 1));
    case '?': return *s && wildcard(p + 1, s + 1);
    default: return *p == *s && wildcard(p + 1, s + 1);
    }
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    int n = sizeof haystack - 1, wild = 0;
    for (int i = 0; i < n; i++)
        haystack[i] = 'a' + next_random() % 5;
    for (const char *s = haystack; (s = strchr(s, 'b')) != NULL; s++)
        wild += wildcard("ba*c?d", s);
    printf("%d %d %d\n", kernel_naive(haystack, n, "abcad", 5), kernel_horspool(haystack, n, "abcad", 5), wild);
    printf("%td\n", strstr(haystack, "ddddd") - haystack);
    return 0;
}
