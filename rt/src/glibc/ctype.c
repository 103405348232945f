// The tables behind the macros of glibc's ctype.h, indexed from -128 to 255.
#include "classes.h"

#define ROW4(f, c) f(c), f(c + 1), f(c + 2), f(c + 3)
#define ROW16(f, c) ROW4(f, c), ROW4(f, c + 4), ROW4(f, c + 8), ROW4(f, c + 12)
#define ROW64(f, c) ROW16(f, c), ROW16(f, c + 16), ROW16(f, c + 32), ROW16(f, c + 48)
#define TABLE(f) {ROW64(f, -128), ROW64(f, -64), ROW64(f, 0), ROW64(f, 64), ROW64(f, 128), ROW64(f, 192)}

#define BIT(name, holds, bit, c) | (holds(c) ? bit : 0)
#define CLASSES(c) (0 EACH_CLASS(BIT, (c)))

static const unsigned short classes[] = TABLE(CLASSES), *const classes_at_zero = classes + 128;
static const int lower[] = TABLE(TO_LOWER), *const lower_at_zero = lower + 128;
static const int upper[] = TABLE(TO_UPPER), *const upper_at_zero = upper + 128;

const unsigned short *const *__ctype_b_loc(void) { return &classes_at_zero; }
const int *const *__ctype_tolower_loc(void) { return &lower_at_zero; }
const int *const *__ctype_toupper_loc(void) { return &upper_at_zero; }
