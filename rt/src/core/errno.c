#include "runtime.h"

static _Thread_local int error_number;

int *__errno_location(void) { return &error_number; }

long __weft_checked(long result) { return result < 0 ? fail(-result) : result; }
