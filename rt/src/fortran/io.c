// Input and output statements. Each call passes its part of one to the simulator,
// which does the work: see sim/system/fortran.
#include "fortran.h"

#define IO(name) _FortranAio##name

typedef long statement;

enum { READ, WRITE, OPEN, CLOSE, FLUSH, BACKSPACE, ENDFILE, REWIND, INQUIRE, MEASURE, WAIT };
enum { UNFORMATTED, LISTED, FORMATTED };
enum { NUMBER, NEW_UNIT, TEXT, ARRAY };

typedef struct {
  long verb, style, target, unit, length;
  const char *format;
  long format_length;
  const descriptor *format_array;
  const char *file;
  long line;
} request;

// Threads take turns at a unit, a statement at a time.
NOINLINE static statement begin(long verb, long style, long target, long unit, long length, const char *format,
                                long format_length, const descriptor *format_array, WHERE) {
  request r = {verb, style, target, unit, length, format, format_length, format_array, HERE};
  statement s;
  while (!(s = service(BEGIN_IO, &r)))
    if (!__weft_threaded)
      crash("Recursive I/O attempted on unit %ld", unit);
  return s;
}

#define FORMAT const char *format, size_t format_length, const descriptor *format_array
#define WITH_FORMAT format, format_length, format_array
#define NO_FORMAT NULL, 0, NULL
#define SCRATCH void **scratch, size_t scratch_size

#define TRANSFERS(Direction, verb)                                                                    \
  statement IO(BeginUnformatted##Direction)(int unit, WHERE) {                                        \
    return begin(verb, UNFORMATTED, NUMBER, unit, 0, NO_FORMAT, HERE);                                \
  }                                                                                                   \
  statement IO(BeginExternalList##Direction)(int unit, WHERE) {                                       \
    return begin(verb, LISTED, NUMBER, unit, 0, NO_FORMAT, HERE);                                     \
  }                                                                                                   \
  statement IO(BeginExternalFormatted##Direction)(FORMAT, int unit, WHERE) {                          \
    return begin(verb, FORMATTED, NUMBER, unit, 0, WITH_FORMAT, HERE);                                \
  }                                                                                                   \
  statement IO(BeginInternalList##Direction)(char *text, size_t length, SCRATCH, WHERE) {             \
    return begin(verb, LISTED, TEXT, (long)text, length, NO_FORMAT, HERE);                            \
  }                                                                                                   \
  statement IO(BeginInternalFormatted##Direction)(char *text, size_t length, FORMAT, SCRATCH, WHERE) { \
    return begin(verb, FORMATTED, TEXT, (long)text, length, WITH_FORMAT, HERE);                       \
  }                                                                                                   \
  statement IO(BeginInternalArrayList##Direction)(const descriptor *d, SCRATCH, WHERE) {              \
    return begin(verb, LISTED, ARRAY, (long)d, 0, NO_FORMAT, HERE);                                   \
  }                                                                                                   \
  statement IO(BeginInternalArrayFormatted##Direction)(const descriptor *d, FORMAT, SCRATCH, WHERE) { \
    return begin(verb, FORMATTED, ARRAY, (long)d, 0, WITH_FORMAT, HERE);                              \
  }                                                                                                   \
  bool IO(Direction##Descriptor)(statement s, const descriptor *d) { return service(TRANSFER_ARRAY, s, d); } \
  bool IO(Direction##DerivedType)(statement s, const descriptor *d, const void *bindings) {           \
    return service(TRANSFER_ARRAY, s, d, bindings);                                                   \
  }                                                                                                   \
  bool IO(Direction##Namelist)(statement s, const void *group) { return service(TRANSFER_GROUP, s, group); } \
  bool IO(Direction##Ascii)(statement s, char *text, size_t length) { return service(TRANSFER, s, text, TYPE_CHAR, length); }

TRANSFERS(Input, READ)
TRANSFERS(Output, WRITE)

#define ON_UNIT(Name, verb) \
  statement IO(Begin##Name)(int unit, WHERE) { return begin(verb, 0, NUMBER, unit, 0, NO_FORMAT, HERE); }

ON_UNIT(OpenUnit, OPEN)
ON_UNIT(Close, CLOSE)
ON_UNIT(Flush, FLUSH)
ON_UNIT(Backspace, BACKSPACE)
ON_UNIT(Endfile, ENDFILE)
ON_UNIT(Rewind, REWIND)
ON_UNIT(InquireUnit, INQUIRE)
ON_UNIT(WaitAll, WAIT)

statement IO(BeginWait)(int unit, int id, WHERE) { return IO(BeginWaitAll)(unit, HERE); }
statement IO(BeginOpenNewUnit)(WHERE) { return begin(OPEN, 0, NEW_UNIT, 0, 0, NO_FORMAT, HERE); }
statement IO(BeginInquireIoLength)(WHERE) { return begin(MEASURE, UNFORMATTED, NUMBER, 0, 0, NO_FORMAT, HERE); }

statement IO(BeginInquireFile)(const char *path, size_t length, WHERE) {
  return begin(INQUIRE, 0, TEXT, (long)path, length, NO_FORMAT, HERE);
}

int IO(EndIoStatement)(statement s) { return service(END_IO, s); }

int IO(CheckUnitNumberInRange64)(long unit, bool caught, char *message, size_t length, WHERE) {
  enum { UNIT_OVERFLOW = 1029 };
  if (unit != (int)unit && !caught)
    crash("UNIT number %ld is out of range", unit);
  return unit != (int)unit ? UNIT_OVERFLOW : 0;
}

void IO(EnableHandlers)(statement s, bool status, bool error, bool end, bool record_end, bool message) {
  service(SPECIFY, s, "CATCH", status | error << 1 | end << 2 | record_end << 3);
}

#define NUMERIC(Name, NAME) \
  bool IO(Set##Name)(statement s, long n) { return service(SPECIFY, s, #NAME, n); }
#define TEXTUAL(Name, NAME) \
  bool IO(Set##Name)(statement s, const char *text, size_t length) { return service(SPECIFY_TEXT, s, #NAME, text, length); }

NUMERIC(Pos, POS) NUMERIC(Rec, REC) NUMERIC(Recl, RECL)
TEXTUAL(Access, ACCESS) TEXTUAL(Action, ACTION) TEXTUAL(Advance, ADVANCE) TEXTUAL(Asynchronous, ASYNCHRONOUS)
TEXTUAL(Blank, BLANK) TEXTUAL(Carriagecontrol, CARRIAGECONTROL) TEXTUAL(Convert, CONVERT) TEXTUAL(Decimal, DECIMAL)
TEXTUAL(Delim, DELIM) TEXTUAL(Encoding, ENCODING) TEXTUAL(File, FILE) TEXTUAL(Form, FORM) TEXTUAL(Pad, PAD)
TEXTUAL(Position, POSITION) TEXTUAL(Round, ROUND) TEXTUAL(Sign, SIGN) TEXTUAL(Status, STATUS)

// Scalars pass through a copy, so that a variable's address does not escape.
#define PASS(s, x, code) service(TRANSFER, s, &x, code, sizeof x)

#define OUTPUT(Name, type, code) \
  NOINLINE bool IO(Output##Name)(statement s, type x) { return PASS(s, x, code); }
#define OUTPUT_PAIR(Name, type, code)                          \
  NOINLINE bool IO(Output##Name)(statement s, type re, type im) { \
    type pair[] = {re, im};                                    \
    return PASS(s, pair, code);                                \
  }
#define INPUT(Name, type, code)               \
  bool IO(Input##Name)(statement s, type *p) { \
    type x = *p;                              \
    bool ok = PASS(s, x, code);               \
    return *p = x, ok;                        \
  }

OUTPUT(Integer8, int8_t, TYPE_INT8)
OUTPUT(Integer16, int16_t, TYPE_INT8)
OUTPUT(Integer32, int32_t, TYPE_INT8)
OUTPUT(Integer64, int64_t, TYPE_INT8)
OUTPUT(Integer128, __int128, TYPE_INT8)
OUTPUT(Real32, float, TYPE_FLOAT)
OUTPUT(Real64, double, TYPE_DOUBLE)
OUTPUT(Logical, bool, TYPE_BOOL)
OUTPUT_PAIR(Complex32, float, TYPE_FLOAT_COMPLEX)
OUTPUT_PAIR(Complex64, double, TYPE_DOUBLE_COMPLEX)
INPUT(Real32, float, TYPE_FLOAT)
INPUT(Real64, double, TYPE_DOUBLE)
INPUT(Logical, char, TYPE_BOOL)
INPUT(Complex32, float _Complex, TYPE_FLOAT_COMPLEX)
INPUT(Complex64, double _Complex, TYPE_DOUBLE_COMPLEX)

__attribute__((always_inline)) bool IO(InputInteger)(statement s, void *p, int kind) {
  if (kind > 8)
    return service(TRANSFER, s, p, TYPE_INT8, kind);
  long n = load_integer(p, kind);
  bool ok = service(TRANSFER, s, &n, TYPE_INT8, kind);
  return store_integer(p, kind, n), ok;
}

size_t IO(GetSize)(statement s) { return service(IO_COUNT, s); }
ALIAS(IO(GetIoLength), _FortranAioGetSize);

bool IO(GetNewUnit)(statement s, void *unit, int kind) {
  long number = service(IO_COUNT, s);
  if (number)
    store_integer(unit, kind, number);
  return number;
}

void IO(GetIoMsg)(statement s, char *text, size_t length) { service(IO_MESSAGE, s, text, length); }
int IO(GetAsynchronousId)(statement s) { return 0; }

bool IO(InquireCharacter)(statement s, uint64_t keyword, char *text, size_t length) {
  return service(INQUIRE, s, keyword, text, length);
}
bool IO(InquireInteger64)(statement s, uint64_t keyword, void *n, int kind) { return service(INQUIRE, s, keyword, n, kind); }
bool IO(InquireLogical)(statement s, uint64_t keyword, bool *answer) { return service(INQUIRE, s, keyword, answer, 1); }
bool IO(InquirePendingId)(statement s, int id, bool *answer) { return *answer = false, true; }

void ENTRY(Flush)(int unit) {
  if (unit < 0)
    service(FLUSH, -1);
  else
    IO(EndIoStatement)(IO(BeginFlush)(unit, "", 0));
}

void flush_(const int *unit) { ENTRY(Flush)(*unit); }
