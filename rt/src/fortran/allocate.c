// Allocatables and pointers.
#include "derived.h"

// The end of the parameters of a statement that has STAT= and ERRMSG=.
#define STATUS bool caught, const descriptor *message, WHERE
#define FAIL(code, text) fail_statement(code, text, caught, message, HERE)

enum { NOT_ALLOCATED = 11, ALREADY_ALLOCATED, OUT_OF_MEMORY = 19, SAME_ALLOCATABLE = 109 };

NOINLINE static int fail_statement(int code, const char *text, STATUS) {
  if (!caught)
    crash("%s", text);
  if (message && message->base)
    set_text(message->base, message->size, text, strlen(text));
  return code;
}

void ENTRY(PointerNullifyIntrinsic)(descriptor *d, category c, int kind, int rank, int corank) {
  bool had_addendum = has_addendum(d);
  establish(d, type_code(c, kind), c == COMPLEX ? 2 * kind : kind, NULL, rank, POINTER);
  if (had_addendum)
    d->flags = 1, *addendum(d) = NULL;
}

void ENTRY(PointerNullifyCharacter)(descriptor *d, long length, int kind, int rank, int corank) {
  ENTRY(PointerNullifyIntrinsic)(d, CHARACTER, kind, rank, corank);
  d->size = MAX(length, 0) * kind;
}

void ENTRY(PointerNullifyDerived)(descriptor *d, const derived_type *t, int rank, int corank) {
  establish(d, TYPE_STRUCT, 0, t, rank, POINTER);
}

void ENTRY(AllocatableInitIntrinsicForAllocate)(descriptor *d, category c, int kind, int rank, int corank) {
  if (!d->base)
    ENTRY(PointerNullifyIntrinsic)(d, c, kind, rank, corank), d->attribute = ALLOCATABLE;
}

void ENTRY(AllocatableInitCharacterForAllocate)(descriptor *d, long length, int kind, int rank, int corank) {
  if (!d->base)
    ENTRY(PointerNullifyCharacter)(d, length, kind, rank, corank), d->attribute = ALLOCATABLE;
}

void ENTRY(AllocatableInitDerivedForAllocate)(descriptor *d, const derived_type *t, int rank, int corank) {
  if (!d->base)
    establish(d, TYPE_STRUCT, 0, t, rank, ALLOCATABLE);
}

static bool is_allocated(const descriptor *d) { return d->attribute == ALLOCATABLE && d->base; }

void ENTRY(AllocatableApplyMold)(descriptor *d, const descriptor *mold, int rank) {
  if (is_allocated(d))
    return;
  if (has_addendum(d) || d->size == 0)
    take_type(d, mold);
  for (int i = 0; i < MIN(d->rank, mold->rank); i++)
    d->dim[i] = mold->dim[i];
}
ALIAS(ENTRY(PointerApplyMold), _FortranAAllocatableApplyMold);

void ENTRY(AllocatableSetBounds)(descriptor *d, int dim, long lower, long upper) {
  if (!is_allocated(d))
    set_bounds(&d->dim[dim], lower, upper);
}
ALIAS(ENTRY(PointerSetBounds), _FortranAAllocatableSetBounds);

int ENTRY(PointerAllocate)(descriptor *d, STATUS) {
  if (is_allocated(d))
    return FAIL(ALREADY_ALLOCATED, "Base address is not null");
  if (!(d->base = malloc(pack_strides(d))))
    return FAIL(OUT_OF_MEMORY, "Memory allocation failed");
  if (has_addendum(d))
    ENTRY(Initialize)(d, HERE);
  return 0;
}

int ENTRY(AllocatableAllocate)(descriptor *d, void *queue, STATUS) { return ENTRY(PointerAllocate)(d, caught, message, HERE); }

int ENTRY(AllocatableAllocateSource)(descriptor *d, const descriptor *source, STATUS) {
  int status = ENTRY(PointerAllocate)(d, caught, message, HERE);
  if (status)
    return status;
  for (long n = 0; d->size > source->size && n < count_of(d); n++)
    pad_element(d, element(d, n), source->size);
  copy_elements(d, source);
  if (has_addendum(d))
    own_components(d);
  return 0;
}
ALIAS(ENTRY(PointerAllocateSource), _FortranAAllocatableAllocateSource);

int ENTRY(AllocatableDeallocate)(descriptor *d, STATUS) {
  if (!d->base)
    return FAIL(NOT_ALLOCATED, "Base address is null");
  if (has_addendum(d))
    ENTRY(Destroy)(d);
  free(d->base);
  d->base = NULL;
  return 0;
}
ALIAS(ENTRY(PointerDeallocate), _FortranAAllocatableDeallocate);

// reset_type gives a polymorphic variable its declared type, which CLASS(*) lacks.
static void reset_type(descriptor *d, const derived_type *declared) {
  if (has_addendum(d))
    *addendum(d) = declared, d->type = declared ? TYPE_STRUCT : TYPE_OTHER;
}

int ENTRY(AllocatableDeallocatePolymorphic)(descriptor *d, const derived_type *declared, STATUS) {
  int status = ENTRY(AllocatableDeallocate)(d, caught, message, HERE);
  if (!status)
    reset_type(d, declared);
  return status;
}
ALIAS(ENTRY(PointerDeallocatePolymorphic), _FortranAAllocatableDeallocatePolymorphic);

void ENTRY(PointerAssociate)(descriptor *d, const descriptor *target) {
  d->base = target->base;
  take_type(d, target);
  for (int i = 0; i < target->rank; i++)
    d->dim[i] = target->dim[i];
}

// Flang tells the optimizer that two allocatables never share storage. A move breaks
// that over time, so no reference may cross one, and none crosses a service.
NOINLINE int ENTRY(MoveAlloc)(descriptor *to, descriptor *from, const derived_type *declared, STATUS) {
  service(LEAVE_HEAP, NULL);
  if (to->base && to->base == from->base)
    return FAIL(SAME_ALLOCATABLE, "MOVE_ALLOC passed the same address as to and from");
  if (to->base)
    ENTRY(AllocatableDeallocate)(to, caught, message, HERE);
  ENTRY(PointerAssociate)(to, from);
  from->base = NULL;
  if (declared)
    reset_type(from, declared);
  return 0;
}

void ENTRY(PointerAssociateScalar)(descriptor *d, void *target) { d->base = target; }

void ENTRY(PointerAssociateLowerBounds)(descriptor *d, const descriptor *target, const descriptor *bounds) {
  ENTRY(PointerAssociate)(d, target);
  for (int i = 0; i < d->rank; i++)
    d->dim[i].lower = d->dim[i].extent ? integer_at(bounds, i) : 1;
}

void ENTRY(PointerAssociateRemappingMonomorphic)(descriptor *d, const descriptor *target, const descriptor *bounds, WHERE) {
  long stride = target->rank ? target->dim[0].stride : target->size;
  d->base = target->base;
  for (int i = 0; i < d->rank; i++) {
    set_bounds(&d->dim[i], integer_at(bounds, 2 * i), integer_at(bounds, 2 * i + 1));
    d->dim[i].stride = stride, stride *= d->dim[i].extent;
  }
}

void ENTRY(PointerAssociateRemapping)(descriptor *d, const descriptor *target, const descriptor *bounds, WHERE) {
  take_type(d, target);
  ENTRY(PointerAssociateRemappingMonomorphic)(d, target, bounds, HERE);
}

bool ENTRY(PointerIsAssociated)(const descriptor *d) { return d->base; }

bool ENTRY(PointerIsAssociatedWith)(const descriptor *d, const descriptor *target) {
  if (!target)
    return d->base;
  bool same = d->base && d->base == target->base && d->rank == target->rank && (target->size || derived_of(target));
  for (int i = 0; same && i < d->rank; i++) {
    const dimension *x = &d->dim[i], *y = &target->dim[i];
    same = x->extent == y->extent && x->extent > 0 && (x->extent == 1 || x->stride == y->stride);
  }
  return same;
}
