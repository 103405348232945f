/* An AVL tree of heap nodes, walked with a callback and then freed. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    struct Node *child[2];
    int key;
    signed char height;
} Node;

static int height(const Node *n) { return n ? n->height : 0; }

static Node *measured(Node *n) {
    int left = height(n->child[0]), right = height(n->child[1]);
    n->height = 1 + (left > right ? left : right);
    return n;
}

static Node *lift(Node *n, int side) {
    Node *top = n->child[side];
    n->child[side] = top->child[!side];
    top->child[!side] = measured(n);
    return measured(top);
}

static Node *insert(Node *n, int key) {
    if (!n) {
        n = calloc(1, sizeof *n);
        n->key = key;
        return measured(n);
    }
    if (key == n->key)
        return n;
    int side = key > n->key;
    Node *c = n->child[side] = insert(n->child[side], key);
    if (height(c) - height(n->child[!side]) < 2)
        return measured(n);
    if (height(c->child[!side]) > height(c->child[side]))
        n->child[side] = lift(c, !side);
    return lift(n, side);
}

static void walk(Node *n, void (*visit)(Node *, void *), void *context) {
    while (n) {
        Node *right = n->child[1];
        walk(n->child[0], visit, context);
        visit(n, context);
        n = right;
    }
}

static void hash_key(Node *n, void *hash) { *(unsigned *)hash = *(unsigned *)hash * 31 + n->key; }
static void release(Node *n, void *count) { ++*(int *)count, free(n); }

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

__attribute__((noinline))
Node *kernel_build(int keys) {
    Node *root = NULL;
    while (keys--)
        root = insert(root, next_random() % 10000);
    return root;
}

int main(void) {
    Node *root = kernel_build(3000);
    unsigned hash = 0;
    int freed = 0, levels = height(root);
    walk(root, hash_key, &hash);
    walk(root, release, &freed);
    printf("height %d hash %u nodes %d\n", levels, hash, freed);
    return 0;
}
