// Rounding to integers, and the other functions that are a few operations in either width.
#include <math.h>

#define REAL double
#define NAMED(function) function
#define INTEGERS 0x1p52
#define POWI __powidf2
#include "round.h"

#undef REAL
#undef NAMED
#undef INTEGERS
#undef POWI

#define REAL float
#define NAMED(function) function##f
#define INTEGERS 0x1p23f
#define POWI __powisf2
#include "round.h"
