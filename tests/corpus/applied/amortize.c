// Monthly cash flows of a pool of mortgages, some of which are repaid early.
#include <stdio.h>

#define LOANS 700
#define MONTHS 36

static struct loan { double balance, rate, payment; int age; } pool[LOANS];
static double income[MONTHS];
static unsigned seed = 12345;
static double uniform(void) { return (seed = seed * 1103515245u + 12345u) / 4294967296.0; }

__attribute__((noinline)) void kernel_project(double market_rate) {
    for (int m = 0; m < MONTHS; m++)
        for (int i = 0; i < LOANS; i++) {
            struct loan *l = &pool[i];
            if (l->balance <= 0) continue;
            double interest = l->balance * l->rate / 12, principal = l->payment - interest;
            if (l->rate > market_rate + 0.02 && l->age > 12) principal += 0.03 * l->balance;
            if (principal > l->balance) principal = l->balance;
            l->balance -= principal;
            l->age++;
            income[m] += interest + principal;
        }
}

int main(void) {
    for (int i = 0; i < LOANS; i++) {
        pool[i].balance = 2e4 + 2e5 * uniform();
        pool[i].rate = 0.02 + 0.06 * uniform();
        pool[i].payment = 1500;
        pool[i].age = i % 40;
    }
    kernel_project(0.035);
    printf("%.0f %.0f\n", income[0], income[MONTHS - 1]);
}
