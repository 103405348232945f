// Works out gross pay, banded income tax and pension in whole cents, and totals the cost by department.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define BANDS 4
#define DEPARTMENTS 24

typedef struct {
    int32_t hourly_cents;
    uint16_t hours;
    uint8_t department, in_pension;
} Employee;

static const int64_t band_start[BANDS + 1] = {100000, 350000, 800000, 1500000, INT64_MAX};
static const int band_permille[BANDS] = {120, 240, 370, 450};

static uint32_t seed = 1318;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) int64_t kernel_pay(const Employee *staff, size_t n, int64_t *gross, int64_t *net) {
    int64_t withheld = 0;
    for (size_t i = 0; i < n; i++) {
        int64_t pay = (int64_t)staff[i].hourly_cents * staff[i].hours;
        if (staff[i].hours > 160) pay += (int64_t)staff[i].hourly_cents * (staff[i].hours - 160) / 2;
        int64_t taxable = staff[i].in_pension ? pay - pay / 16 : pay, tax = 0;
        for (int b = 0; b < BANDS; b++) {
            int64_t top = taxable < band_start[b + 1] ? taxable : band_start[b + 1];
            if (top > band_start[b]) tax += (top - band_start[b]) * band_permille[b];
        }
        tax = (tax + 500) / 1000;
        gross[i] = pay;
        net[i] = taxable - tax;
        withheld += tax;
    }
    return withheld;
}

__attribute__((noinline)) void kernel_departments(const Employee *staff, const int64_t *gross, size_t n, int64_t *cost) {
    for (size_t i = 0; i < n; i++) cost[staff[i].department] += gross[i];
}

int main(void) {
    size_t n = 6000;
    Employee *staff = malloc(n * sizeof *staff);
    int64_t *gross = malloc(n * sizeof *gross), *net = malloc(n * sizeof *net);
    int64_t cost[DEPARTMENTS] = {0}, withheld = 0;
    for (size_t i = 0; i < n; i++) {
        staff[i].hourly_cents = 1200 + below(9000);
        staff[i].department = below(DEPARTMENTS);
        staff[i].in_pension = below(3) > 0;
    }
    for (int month = 0; month < 6; month++) {
        for (size_t i = 0; i < n; i++) staff[i].hours = 60 + below(140);
        withheld += kernel_pay(staff, n, gross, net);
        kernel_departments(staff, gross, n, cost);
    }
    printf("%lld %lld %lld %lld\n", (long long)withheld, (long long)net[n - 1], (long long)cost[0], (long long)cost[17]);
    free(staff), free(gross), free(net);
}
