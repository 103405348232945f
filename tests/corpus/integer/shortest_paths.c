/* All shortest paths by Floyd and Warshall, checked against Dijkstra's from one node. */
#include <stdbool.h>
#include <stdio.h>

#define NODES 90
#define FAR 1000000

static int edge[NODES][NODES], all[NODES][NODES];

__attribute__((noinline))
void kernel_floyd(int n, int d[][NODES]) {
    for (int k = 0; k < n; k++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (d[i][k] + d[k][j] < d[i][j])
                    d[i][j] = d[i][k] + d[k][j];
}

__attribute__((noinline))
void kernel_dijkstra(int n, int source, int *distance) {
    bool done[NODES] = {false};
    for (int v = 0; v < n; v++)
        distance[v] = v == source ? 0 : FAR;
    for (;;) {
        int u = -1, best = FAR;
        for (int v = 0; v < n; v++)
            if (!done[v] && distance[v] < best)
                best = distance[u = v];
        if (u < 0)
            return;
        done[u] = true;
        for (int v = 0; v < n; v++)
            if (best + edge[u][v] < distance[v])
                distance[v] = best + edge[u][v];
    }
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    int distance[NODES], agree = 0;
    long total = 0;
    for (int i = 0; i < NODES; i++)
        for (int j = 0; j < NODES; j++)
            all[i][j] = edge[i][j] = i == j ? 0 : next_random() % 10 ? FAR : 1 + next_random() % 99;
    kernel_floyd(NODES, all);
    kernel_dijkstra(NODES, 7, distance);
    for (int i = 0; i < NODES; i++) {
        agree += distance[i] == all[7][i];
        for (int j = 0; j < NODES; j++)
            total += all[i][j];
    }
    printf("%d agree, total %ld\n", agree, total);
    return 0;
}
