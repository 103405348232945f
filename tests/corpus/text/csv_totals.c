/* Writes records as text, then parses them with a state machine and with the library. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char file[32000];

__attribute__((noinline))
long kernel_total(const char *s, int wanted, int *records) {
    enum { START, PLAIN, QUOTED, CLOSED } state = START;
    long total = 0, number = 0;
    int column = 0;
    for (char c; (c = *s++) != '\0';) {
        switch (state) {
        case QUOTED:
            if (c == '"')
                state = CLOSED;
            break;
        case START:
        case CLOSED:
            if (c == '"') {
                state = QUOTED;
                break;
            }
            state = PLAIN;
            /* fall through */
        case PLAIN:
            if (c >= '0' && c <= '9')
                number = 10 * number + (c - '0');
            else if (c == ',' || c == '\n') {
                if (column == wanted)
                    total += number;
                column = c == ',' ? column + 1 : 0;
                *records += c == '\n';
                number = 0;
                state = START;
            }
        }
    }
    return total;
}

int main(void) {
    static const char *names[] = {"flax", "\"wool, raw\"", "\"6\"\" silk\"", "hemp"};
    int used = 0, records = 0;
    for (int i = 0; i < 800; i++)
        used += snprintf(file + used, sizeof file - used, "%d,%s,%d,%.2f\n", i, names[i % 4], i * 37 % 1000, i * 0.25);
    long total = kernel_total(file, 2, &records);
    double prices = 0;
    for (char *line = strtok(file, "\n"); line; line = strtok(NULL, "\n"))
        prices += strtod(strrchr(line, ',') + 1, NULL);
    printf("%d records, %ld units, %.2f\n", records, total, prices);
    return 0;
}
