// The tables that mathgen derives.
#pragma once

#include "constants.h"
#include "pair.h"

// Row j is 2^(j/128).
extern const pair __weft_exp_table[128];

// Row j serves the numbers from 1 + j/128 to the next row's.
typedef struct {
  double reciprocal; // of eight bits, and close to that of each such number
  pair log;          // of 1/reciprocal, with a high part that is a multiple of 2^-42
} log_row;
extern const log_row __weft_log_table[128];

// Row j is sin(j pi/64), with a high part of 26 bits. Its cosine is 32 rows on.
extern const pair __weft_sin_table[128 + 32];

// The bits of 1/(2 pi), after one word of zeros.
extern const uint64_t __weft_turns_table[21];

// Row j is atan(j/32).
extern const pair __weft_atan_table[33];

// A row is a polynomial for erfc(x) exp(x^2), in the distance of x from the middle
// of an eighth of a binade. The first starts at 1/2.
typedef struct {
  pair constant;
  double coefficients[11];
} erfc_row;
extern const erfc_row __weft_erfc_table[46];
