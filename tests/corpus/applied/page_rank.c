// Ranks the pages of a web whose links are stored by target.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline)) double kernel_rank(int pages, const int *first, const int *source, const int *degree, double *rank, double *given) {
    double change = 0;
    for (int p = 0; p < pages; p++) given[p] = degree[p] ? rank[p] / degree[p] : 0;
    for (int p = 0; p < pages; p++) {
        double received = 0;
        for (int k = first[p]; k < first[p + 1]; k++) received += given[source[k]];
        double fresh = 0.15 / pages + 0.85 * received;
        change += fabs(fresh - rank[p]);
        rank[p] = fresh;
    }
    return change;
}

int main(void) {
    int pages = 1500, *first = calloc(pages + 1, sizeof(int)), *source = malloc(20 * pages * sizeof(int)), *degree = calloc(pages, sizeof(int));
    double *rank = malloc(pages * sizeof *rank), *given = malloc(pages * sizeof *given);
    for (int p = 0; p < pages; p++) {
        first[p + 1] = first[p] + 2 + p * p % 17;
        for (int k = first[p]; k < first[p + 1]; k++) degree[source[k] = k * 2654435761u % pages]++;
        rank[p] = 1.0 / pages;
    }
    for (int round = 0; round < 4; round++) printf("%.6f\n", kernel_rank(pages, first, source, degree, rank, given));
}
