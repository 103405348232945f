/* Prices of European calls and puts. */
#include <math.h>
#include <stdio.h>

#define OPTIONS 6000

static double spot[OPTIONS], strike[OPTIONS], years[OPTIONS], price[OPTIONS];
static char is_put[OPTIONS];

/* The polynomial approximation of the normal distribution function. */
static double normal_cdf(double x) {
    double k = 1.0 / (1.0 + 0.2316419 * fabs(x));
    double poly = k * (0.319381530 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))));
    double tail = 0.3989422804014327 * exp(-0.5 * x * x) * poly;
    if (x < 0)
        return tail;
    return 1.0 - tail;
}

__attribute__((noinline))
void kernel_price(int n, double rate, double volatility) {
    for (int i = 0; i < n; i++) {
        double spread = volatility * sqrt(years[i]);
        double d1 = (log(spot[i] / strike[i]) + (rate + 0.5 * volatility * volatility) * years[i]) / spread;
        double discounted = strike[i] * exp(-rate * years[i]);
        double call = spot[i] * normal_cdf(d1) - discounted * normal_cdf(d1 - spread);
        price[i] = is_put[i] ? call - spot[i] + discounted : call;
    }
}

int main(void) {
    for (int i = 0; i < OPTIONS; i++) {
        spot[i] = 80 + i % 41;
        strike[i] = 70 + i % 59;
        years[i] = 0.25 + (i % 12) * 0.25;
        is_put[i] = i % 3 == 0;
    }
    kernel_price(OPTIONS, 0.03, 0.25);
    double book = 0;
    for (int i = 0; i < OPTIONS; i++)
        book += price[i];
    printf("book %.6f first %.8f\n", book, price[0]);
    return 0;
}
