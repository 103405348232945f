// The descriptions of derived types that flang puts in a program.
#pragma once

#include "fortran.h"

// A pointer of some rank, with room for an addendum.
#define REFERENCE(rank) \
  struct {              \
    DESCRIPTOR_HEAD;    \
    dimension dim[rank]; \
    long addendum[2];   \
  }
#define EACH(type, it, table) \
  for (const type *it = (const type *)(table).base, *end = it + (table).dim[0].extent; it != end; it++)

typedef struct {
  DESCRIPTOR_HEAD;
} text;

typedef struct {
  long genre, value;
} parameter;

enum { GENRE_DATA = 1, GENRE_POINTER, GENRE_ALLOCATABLE };

typedef struct {
  text name;
  unsigned char genre, category, kind, rank;
  long offset;
  parameter length;
  REFERENCE(0) derived;
  REFERENCE(1) lengths;
  REFERENCE(2) bounds;
  const void *initial;
} component;

typedef struct {
  text name;
  long offset;
  void *initial;
} procedure_pointer;

enum { SCALAR_ASSIGNMENT = 1, ELEMENTAL_ASSIGNMENT, ELEMENTAL_FINAL = 7, ASSUMED_RANK_FINAL, SCALAR_FINAL };

typedef struct {
  unsigned char which, takes_descriptors, is_bound, needs_contiguous;
  void (*procedure)();
} special_binding;

struct derived_type {
  REFERENCE(1) bindings;
  text name;
  long size;
  REFERENCE(0) uninstantiated;
  long parameters[12];
  REFERENCE(1) components, procedure_pointers, specials;
  int special_set;
  bool has_parent, no_initialization, no_destruction, no_finalization, no_defined_assignment;
};

INLINE const derived_type *type_of(const component *c) { return (const derived_type *)c->derived.base; }

INLINE const derived_type *parent_of(const derived_type *t) {
  return t->has_parent ? type_of((const component *)t->components.base) : NULL;
}

// special returns a type's special binding, or null.
const special_binding *__weft_fortran_special(const derived_type *t, int which);
#define special __weft_fortran_special

// call_special calls a binding on one object, or on two for an assignment.
void __weft_fortran_call_special(const special_binding *b, const derived_type *t, char *x, char *y);
#define call_special __weft_fortran_call_special

// describe makes d describe a component of an object: its data, or an empty pointer or allocatable.
void __weft_fortran_describe(descriptor *d, const component *c, char *object);
#define describe __weft_fortran_describe

// own_components gives each element, a copy of another's bytes, its own allocatable components.
void __weft_fortran_own_components(const descriptor *d);
#define own_components __weft_fortran_own_components

void ENTRY(Initialize)(const descriptor *d, WHERE);
void ENTRY(Finalize)(const descriptor *d, WHERE);
void ENTRY(Destroy)(const descriptor *d);
void ENTRY(DestroyWithoutFinalization)(const descriptor *d);
void ENTRY(CopyInAssign)(descriptor *temporary, const descriptor *variable, WHERE);
void ENTRY(CopyOutAssign)(const descriptor *variable, descriptor *temporary, WHERE);
