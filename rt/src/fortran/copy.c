// Copies between arrays, a row at a time so that they vectorize.
#include "fortran.h"

#define COPY_ROW(type)                                                        \
  _Pragma("clang loop vectorize(assume_safety)") for (long i = 0; i < count; i++) \
      *(type *)(to + i * to_stride) = *(const type *)(from + i * from_stride)

NOINLINE static void copy_row(char *restrict to, long to_stride, const char *restrict from, long from_stride, long count, long size) {
  if (to_stride == size && from_stride == size) {
    memcpy(to, from, count * size);
  } else if (size == 4) {
    COPY_ROW(int32_t);
  } else if (size == 8 || size == 16) {
    for (; size > 0; size -= 8, to += 8, from += 8)
      COPY_ROW(int64_t);
  } else {
    for (long i = 0; i < count; i++)
      memcpy(to + i * to_stride, from + i * from_stride, size);
  }
}

NOINLINE void copy_elements(const descriptor *to, const descriptor *from) {
  long count = count_of(to), row = count, to_stride = to->size, from_stride = from->rank ? from->size : 0;
  if (!ENTRY(IsContiguous)(to) || !ENTRY(IsContiguous)(from))
    row = to->dim[0].extent, to_stride = to->dim[0].stride, from_stride = from->rank ? from->dim[0].stride : 0;
  for (long n = 0; n < count; n += row)
    copy_row(element(to, n), to_stride, element(from, n), from_stride, row, MIN(to->size, from->size));
}

void ENTRY(ShallowCopyDirect)(const descriptor *to, const descriptor *from, WHERE) { copy_elements(to, from); }

// An argument that must be contiguous is copied in, and back out if the callee may change it.
void ENTRY(CopyInAssign)(descriptor *temporary, const descriptor *variable, WHERE) {
  copy_descriptor(temporary, variable);
  temporary->attribute = ALLOCATABLE;
  temporary->base = malloc(pack_strides(temporary));
  copy_elements(temporary, variable);
}
ALIAS(ENTRY(ShallowCopy), _FortranACopyInAssign);

void ENTRY(CopyOutAssign)(const descriptor *variable, descriptor *temporary, WHERE) {
  if (variable)
    copy_elements(variable, temporary);
  free(temporary->base);
  temporary->base = NULL;
}
