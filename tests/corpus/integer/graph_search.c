/* Breadth-first distances and connected components of a sparse graph. */
#include <stdio.h>

#define NODES 8000
#define EDGES 9000

static int from[EDGES], to[EDGES], first[NODES + 1], neighbour[2 * EDGES], depth[NODES], parent[NODES];

__attribute__((noinline))
void kernel_index(void) {
    for (int e = 0; e < EDGES; e++) {
        first[from[e]]++;
        first[to[e]]++;
    }
    for (int v = 1; v <= NODES; v++)
        first[v] += first[v - 1];
    for (int e = 0; e < EDGES; e++) {
        neighbour[--first[from[e]]] = to[e];
        neighbour[--first[to[e]]] = from[e];
    }
}

__attribute__((noinline))
int kernel_search(int source) {
    static int queue[NODES];
    int head = 0, tail = 0;
    for (int v = 0; v < NODES; v++)
        depth[v] = -1;
    depth[queue[tail++] = source] = 0;
    while (head < tail) {
        int u = queue[head++];
        for (int k = first[u]; k < first[u + 1]; k++)
            if (depth[neighbour[k]] < 0)
                depth[queue[tail++] = neighbour[k]] = depth[u] + 1;
    }
    return tail;
}

static int root(int v) { return parent[v] == v ? v : (parent[v] = root(parent[v])); }

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    int components = NODES;
    for (int v = 0; v < NODES; v++)
        parent[v] = v;
    for (int e = 0; e < EDGES; e++) {
        int a = root(from[e] = next_random() % NODES), b = root(to[e] = next_random() % NODES);
        components -= a != b;
        parent[a] = b;
    }
    kernel_index();
    int reached = kernel_search(from[0]);
    printf("%d components, reached %d, depth %d\n", components, reached, depth[to[EDGES / 2]]);
    return 0;
}
