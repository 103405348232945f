/* Counts lines, words and letters of a text, after folding its case. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

static char text[60000];

__attribute__((noinline))
void kernel_fold(char *s) {
    for (; *s; s++)
        if (*s >= 'A' && *s <= 'Z')
            *s += 'a' - 'A';
}

__attribute__((noinline))
void kernel_count(const char *s, size_t n, long *lines, long *words, long letters[26]) {
    int inside = 0;
    for (size_t i = 0; i < n; i++) {
        unsigned char c = s[i];
        if (c == '\n')
            ++*lines;
        if (isspace(c))
            inside = 0;
        else if (!inside) {
            inside = 1;
            ++*words;
        }
        if (islower(c))
            letters[c - 'a']++;
    }
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    static const char *const vocabulary[] = {"Warp", "and", "WEFT", "cross", "on", "the", "loom,", "a", "shuttle", "flies.\n", "\t"};
    char *end = text;
    while (end < text + sizeof text - 16) {
        const char *word = vocabulary[next_random() % (sizeof vocabulary / sizeof *vocabulary)];
        end += strlen(strcpy(end, word));
        *end++ = ' ';
    }
    long lines = 0, words = 0, letters[26] = {0};
    kernel_fold(text);
    kernel_count(text, strlen(text), &lines, &words, letters);
    printf("%ld lines %ld words; e %ld w %ld\n%.40s\n", lines, words, letters['e' - 'a'], letters['w' - 'a'], text);
    return 0;
}
