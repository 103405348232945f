// What the parts of the Fortran runtime share. Its entry points, and the layout
// of descriptors, are those that flang 22 compiles for.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "runtime.h"

#define ENTRY(name) _FortranA##name

// WHERE ends the parameters of an entry point that can fail; HERE passes them on.
#define WHERE const char *file, int line
#define HERE file, line

_Noreturn void __weft_fortran_crash(WHERE, const char *format, ...);
#define crash(...) __weft_fortran_crash(HERE, __VA_ARGS__)

enum { MAX_RANK = 15, DESCRIPTOR_VERSION = 20240719 };

typedef enum { INTEGER, UNSIGNED, REAL, COMPLEX, CHARACTER, LOGICAL, DERIVED } category;

// Some type codes of ISO_Fortran_binding.h. Integers of the other kinds follow their first.
enum {
  TYPE_INT8 = 7, TYPE_LOGICAL2 = 13, TYPE_FLOAT = 27, TYPE_DOUBLE, TYPE_FLOAT_COMPLEX = 34, TYPE_DOUBLE_COMPLEX,
  TYPE_BOOL = 39, TYPE_CHAR, TYPE_STRUCT = 42, TYPE_CHAR16, TYPE_CHAR32, TYPE_UINT8, TYPE_OTHER = -1,
};

enum { POINTER = 1, ALLOCATABLE };

typedef struct {
  long lower, extent, stride; // the stride is in bytes
} dimension;

#define DESCRIPTOR_HEAD \
  char *base;           \
  long size;            \
  int version;          \
  unsigned char rank;   \
  signed char type;     \
  unsigned char attribute, flags

// A descriptor holds only as many dimensions as its rank. If it has an addendum,
// a pointer to its derived type comes next.
typedef struct {
  DESCRIPTOR_HEAD;
  dimension dim[MAX_RANK + 1];
} descriptor;

typedef struct derived_type derived_type;

INLINE bool has_addendum(const descriptor *d) { return d->flags & 1; }
INLINE const derived_type **addendum(const descriptor *d) { return (const derived_type **)&d->dim[d->rank]; }
INLINE const derived_type *derived_of(const descriptor *d) { return has_addendum(d) ? *addendum(d) : NULL; }

INLINE long descriptor_size(const descriptor *d) {
  return offsetof(descriptor, dim) + d->rank * sizeof(dimension) + (has_addendum(d) ? sizeof(void *) : 0);
}

INLINE void copy_descriptor(descriptor *to, const descriptor *from) { memcpy(to, from, descriptor_size(from)); }

// take_type gives d the type of its model's elements.
INLINE void take_type(descriptor *d, const descriptor *model) {
  d->size = model->size, d->type = model->type;
  if (has_addendum(d))
    *addendum(d) = derived_of(model);
}

INLINE int type_code(category c, int kind) {
  int log = __builtin_ctz(kind);
  switch (c) {
  case INTEGER: return TYPE_INT8 + log;
  case UNSIGNED: return TYPE_UINT8 + log;
  case REAL: return kind == 4 ? TYPE_FLOAT : TYPE_DOUBLE;
  case COMPLEX: return kind == 4 ? TYPE_FLOAT_COMPLEX : TYPE_DOUBLE_COMPLEX;
  case CHARACTER: return kind == 1 ? TYPE_CHAR : TYPE_CHAR16 + log - 1;
  case LOGICAL: return kind == 1 ? TYPE_BOOL : TYPE_LOGICAL2 + log - 1;
  default: return TYPE_STRUCT;
  }
}

INLINE bool is_real(const descriptor *d) { return d->type == TYPE_FLOAT || d->type == TYPE_DOUBLE; }
INLINE bool is_complex(const descriptor *d) { return d->type == TYPE_FLOAT_COMPLEX || d->type == TYPE_DOUBLE_COMPLEX; }

// character_kind returns the bytes of one character, or 0 for another type.
INLINE int character_kind(const descriptor *d) {
  return d->type == TYPE_CHAR ? 1 : d->type == TYPE_CHAR16 ? 2 : d->type == TYPE_CHAR32 ? 4 : 0;
}

INLINE void require_narrow(const descriptor *d, WHERE) {
  if (character_kind(d) > 1)
    crash("this intrinsic is supported only for characters of the default kind");
}

INLINE long count_of(const descriptor *d) {
  long count = 1;
  for (int i = 0; i < d->rank; i++)
    count *= d->dim[i].extent;
  return count;
}

INLINE void set_bounds(dimension *d, long lower, long upper) {
  d->lower = upper < lower ? 1 : lower;
  d->extent = MAX(upper - lower + 1, 0);
}

// pack_strides lays the elements side by side, and returns the bytes that they take.
INLINE long pack_strides(descriptor *d) {
  long bytes = d->size;
  for (int i = 0; i < d->rank; i++)
    d->dim[i].stride = bytes, bytes *= d->dim[i].extent;
  return bytes;
}

INLINE long load_integer(const void *p, long size) {
  return size == 1 ? *(int8_t *)p : size == 2 ? *(int16_t *)p : size == 4 ? *(int32_t *)p : *(int64_t *)p;
}

INLINE void store_integer(void *p, long size, long n) {
  if (size == 1)
    *(int8_t *)p = n;
  else if (size == 2)
    *(int16_t *)p = n;
  else if (size == 4)
    *(int32_t *)p = n;
  else
    *(int64_t *)p = n;
}

// element returns the address of the nth element in array order. A scalar is every element.
char *__weft_fortran_element(const descriptor *d, long n);
#define element __weft_fortran_element

INLINE long integer_at(const descriptor *d, long n) { return load_integer(element(d, n), d->size); }

// establish makes d describe nothing yet, with the type of a code or else of info.
void __weft_fortran_establish(descriptor *d, int code, long size, const derived_type *info, int rank, int attribute);
#define establish __weft_fortran_establish

// new_result allocates d, an intrinsic's result, with its model's type and the given extents.
void __weft_fortran_new_result(descriptor *d, const descriptor *model, int rank, const long *extents);
#define new_result __weft_fortran_new_result

// copy_elements copies bytes between arrays of one shape that do not overlap, or from a scalar.
void __weft_fortran_copy_elements(const descriptor *to, const descriptor *from);
#define copy_elements __weft_fortran_copy_elements

// set_text copies text, cut or padded with blanks to fit.
void __weft_fortran_set_text(char *to, long size, const char *from, long length);
#define set_text __weft_fortran_set_text

// pad_element fills the element of d at p from an offset on: with blanks, or zeros if it is not text.
void __weft_fortran_pad_element(const descriptor *d, char *p, long offset);
#define pad_element __weft_fortran_pad_element

bool ENTRY(IsContiguous)(const descriptor *d);
int ENTRY(CharacterCompareScalar1)(const char *x, const char *y, size_t x_length, size_t y_length);
size_t ENTRY(LenTrim1)(const char *text, size_t length);
