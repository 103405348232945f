#include <string.h>

#define APART __attribute__((noinline))

static char text[400], copy[400];
static int keys[400];
static volatile int brief = 24, lengthy = 300;

APART int brief_strings(int n) {
    int total = 0;
    for (int round = 0; round < 50; round++) {
        text[round % n] = 'b', text[n] = 0;
        total += strcmp(strcpy(copy, text), text);
    }
    return total;
}

APART int lengthy_strings(int n) {
    int total = 0;
    for (int round = 0; round < 50; round++) {
        text[round % n] = 'c', text[n] = 0;
        total += strcmp(strcpy(copy, text), text);
    }
    return total;
}

// The vector part of the search, two loops down, must wait for the caller's stores.
APART int nested(const int *a, int n) {
    int total = 0;
    for (int key = n; key > 0; key /= 2) {
        int i = 0;
        while (a[i] < key)
            i++;
        total += i;
    }
    return total;
}

int main(void) {
    memset(text, 'a', sizeof text);
    int wrong = lengthy_strings(lengthy) + brief_strings(brief);
    for (volatile int i = 0; i < 400; i++)
        keys[i] = i;
    return wrong || nested(keys, lengthy) != 596;
}
