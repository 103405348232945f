// A query is scored against many sequences, each with a row of its own table.
#include <stdio.h>

enum { SEQUENCES = 64, LONGEST = 90, QUERY = 48 };
static unsigned char library[SEQUENCES][LONGEST], query[QUERY];
static int length[SEQUENCES], score[SEQUENCES], row[QUERY + 1];
static long pairs[16];

static int max(int a, int b) { return a > b ? a : b; }

__attribute__((noinline)) int kernel_scores(int sequences) {
    int winner = 0, top = -1;
    for (int s = 0; s < sequences; s++) {
        int best = 0;
        for (int q = 0; q <= QUERY; q++) row[q] = 0;
        for (int i = 0; i < length[s]; i++) {
            int diagonal = 0;
            for (int q = 1; q <= QUERY; q++) {
                int cell = max(max(0, diagonal + (library[s][i] == query[q - 1] ? 2 : -1)), max(row[q], row[q - 1]) - 1);
                diagonal = row[q], row[q] = cell, best = max(best, cell);
            }
        }
        if ((score[s] = best) > top) top = best, winner = s;
    }
    return winner;
}

__attribute__((noinline)) void kernel_substitutions(int sequences) {
    for (int s = 0; s < sequences; s++)
        for (int t = s + 1; t < sequences; t++)
            for (int i = 0; i < 40; i++) pairs[(library[s][i] & 3) * 4 + (library[t][i] & 3)]++;
}

int main(void) {
    for (int s = 0; s < SEQUENCES; s++) {
        length[s] = 40 + s * 29 % 51;
        for (int i = 0; i < LONGEST; i++) library[s][i] = (s * 7 + i * i / 3 + i * s / 5) % 4;
    }
    for (int q = 0; q < QUERY; q++) query[q] = q * q / 5 % 4;
    int winner = kernel_scores(SEQUENCES);
    kernel_substitutions(SEQUENCES);
    printf("%d %d %d %ld %ld\n", winner, score[winner], score[5], pairs[1], pairs[10]);
}
