/* An open-addressed table of counters that grows, with deletion by tombstones. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum state { EMPTY, FULL, DELETED };
struct slot { uint64_t key; int count; enum state state; };
struct table { struct slot *slots; size_t size, used; };

static struct slot *find(const struct table *t, uint64_t key) {
    size_t i = (key * 0x9e3779b97f4a7c15u >> 40) & (t->size - 1);
    while (t->slots[i].state != EMPTY && (t->slots[i].state == DELETED || t->slots[i].key != key))
        i = (i + 1) & (t->size - 1);
    return &t->slots[i];
}

static void grow(struct table *t) {
    struct table bigger = {calloc(2 * t->size, sizeof(struct slot)), 2 * t->size, 0};
    for (size_t i = 0; i < t->size; i++)
        if (t->slots[i].state == FULL) {
            *find(&bigger, t->slots[i].key) = t->slots[i];
            bigger.used++;
        }
    free(t->slots);
    *t = bigger;
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

__attribute__((noinline))
void kernel_churn(struct table *t, int operations) {
    while (operations--) {
        uint64_t key = next_random() % 6000;
        struct slot *s = find(t, key);
        if (s->state == FULL) {
            if (++s->count == 5)
                s->state = DELETED;
            continue;
        }
        *s = (struct slot){key, 1, FULL};
        if (++t->used * 2 > t->size)
            grow(t);
    }
}

int main(void) {
    struct table t = {calloc(16, sizeof(struct slot)), 16, 0};
    kernel_churn(&t, 25000);
    long live = 0, weighted = 0;
    for (size_t i = 0; i < t.size; i++)
        if (t.slots[i].state == FULL) {
            live++;
            weighted += t.slots[i].count * (long)t.slots[i].key;
        }
    printf("size %zu live %ld weighted %ld\n", t.size, live, weighted);
    free(t.slots);
    return 0;
}
