/* A recursive-descent calculator that reports errors through longjmp and a variadic function. */
#include <ctype.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static jmp_buf recover;
static const char *cursor;
static char message[80];

static _Noreturn void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    longjmp(recover, 1);
}

static int accept(char c) {
    while (*cursor == ' ')
        cursor++;
    return *cursor == c && ++cursor;
}

static double sum(void);

static double factor(void) {
    if (accept('-'))
        return -factor();
    if (accept('(')) {
        double x = sum();
        if (!accept(')'))
            fail("expected %c after %g", ')', x);
        return x;
    }
    if (!isdigit((unsigned char)*cursor))
        fail("unexpected \"%s\"", cursor);
    char *end;
    double x = strtod(cursor, &end);
    cursor = end;
    return x;
}

static double product(void) {
    for (double x = factor();;) {
        if (accept('*'))
            x *= factor();
        else if (accept('/')) {
            double y = factor();
            if (y == 0)
                fail("%.1f divided by zero, %d%% sure", x, 100);
            x /= y;
        } else
            return x;
    }
}

static double sum(void) {
    double x = product();
    for (int plus; (plus = accept('+')) || accept('-');)
        x += plus ? product() : -product();
    return x;
}

__attribute__((noinline))
int kernel_evaluate(const char *text, double *result) {
    if (setjmp(recover))
        return 0;
    cursor = text;
    *result = sum();
    return 1;
}

int main(void) {
    static const char *lines[] = {"1 + 2 * 3", "-(4 - 6.5) / (1 + 1) * 3", "((((7))))/8-1e2", "2 * (3 + 4", "5 / (2 - 2)", "3 + x"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        double x;
        int ok = 0;
        for (int repeat = 0; repeat < 50; repeat++)
            ok = kernel_evaluate(lines[i], &x);
        if (ok)
            printf("%s = %g\n", lines[i], x);
        else
            printf("%s: %s\n", lines[i], message);
    }
    return 0;
}
