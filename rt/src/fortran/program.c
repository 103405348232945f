// The start and the end of a program, its arguments, and its clocks.
#include <limits.h>
#include <stdio.h>
#include <time.h>

#include "fortran.h"

enum { STANDARD_ERROR = 2 };

static int argument_count;
static char **arguments;

void ENTRY(ProgramStart)(int argc, char **argv, char **envp, const void *defaults) { argument_count = argc, arguments = argv; }
void ENTRY(ProgramEndStatement)(void) {}
void ENTRY(Exit)(int status) { exit(status); }
void ENTRY(Abort)(void) { abort(); }

NOINLINE static void say(const char *format, ...) {
  va_list list;
  va_start(list, format);
  service(FLUSH, -1);
  service(PRINT, STANDARD_ERROR, format, list);
  va_end(list);
}

NOINLINE void __weft_fortran_crash(WHERE, const char *format, ...) {
  va_list list;
  va_start(list, format);
  say(file ? "\nfatal Fortran runtime error(%s:%d): " : "\nfatal Fortran runtime error: ", HERE);
  service(PRINT, STANDARD_ERROR, format, list);
  say("\n");
  abort();
}

void ENTRY(ReportFatalUserError)(const char *message, WHERE) { crash("%s", message); }

NOINLINE _Noreturn void ENTRY(StopStatement)(int code, bool is_error, bool quiet) {
  if (!quiet)
    say(code ? "Fortran %s: code %d\n\n" : "Fortran %s\n", is_error ? "ERROR STOP" : "STOP", code);
  exit(code);
}

NOINLINE _Noreturn void ENTRY(StopStatementText)(const char *text, size_t length, bool is_error, bool quiet) {
  if (!quiet)
    say("Fortran %s: %.*s\n", is_error ? "ERROR STOP" : "STOP", (int)length, text);
  exit(is_error);
}

// PAUSE waits only at a terminal, and a simulated program's input is never one.
void ENTRY(PauseStatement)(void) {}
void ENTRY(PauseStatementInt)(int code) {}
void ENTRY(PauseStatementText)(const char *text, size_t length) {}

enum { TOO_SHORT = -1, NO_VARIABLE = 1, BAD_NUMBER = 107, MISSING_ARGUMENT };

// deliver stores a text and its length, each if it is asked for, and returns the status.
static int deliver(const char *text, int if_null, const descriptor *value, const descriptor *length) {
  long size = text ? strlen(text) : 0;
  if (length)
    store_integer(length->base, length->size, size);
  if (value)
    set_text(value->base, value->size, text, size);
  return !text ? if_null : value && value->size < size ? TOO_SHORT : 0;
}

int ENTRY(ArgumentCount)(void) { return MAX(argument_count - 1, 0); }
ALIAS(iargc_, _FortranAArgumentCount);

int ENTRY(GetCommandArgument)(int n, const descriptor *value, const descriptor *length, const descriptor *message, WHERE) {
  return deliver(0 <= n && n < argument_count ? arguments[n] : NULL, BAD_NUMBER, value, length);
}

void getarg_(const int *n, char *text, long size) {
  ENTRY(GetCommandArgument)(*n, &(descriptor){.base = text, .size = size}, NULL, NULL, NULL, 0);
}

int ENTRY(GetCommand)(const descriptor *value, const descriptor *length, const descriptor *message, WHERE) {
  long size = 1;
  for (int i = 0; i < argument_count; i++)
    size += strlen(arguments[i]) + 1;
  char *command = calloc(size, 1);
  for (int i = 0; i < argument_count; i++)
    strcat(strcat(command, i ? " " : ""), arguments[i]);
  int status = deliver(command, 0, value, length);
  return free(command), status;
}

int ENTRY(GetEnvVariable)(const descriptor *name, const descriptor *value, const descriptor *length, bool trim,
                          const descriptor *message, WHERE) {
  long size = trim ? (long)ENTRY(LenTrim1)(name->base, name->size) : name->size;
  char *key = memcpy(calloc(size + 1, 1), name->base, size);
  int status = deliver(getenv(key), NO_VARIABLE, value, length);
  return free(key), status;
}

double ENTRY(CpuTime)(void) { return service(CLOCK, CLOCK_PROCESS_CPUTIME_ID) * 1e-9; }
long ENTRY(time)(void) { return time(NULL); }

long ENTRY(SystemClockCountRate)(int kind) { return kind >= 8 ? 1000000000 : kind >= 2 ? 1000 : 10; }
long ENTRY(SystemClockCountMax)(int kind) { return kind >= 8 ? LONG_MAX : (1L << (8 * kind - 1)) - 1; }

long ENTRY(SystemClockCount)(int kind) {
  return service(CLOCK, CLOCK_MONOTONIC) / (1000000000 / ENTRY(SystemClockCountRate)(kind)) & ENTRY(SystemClockCountMax)(kind);
}

void ENTRY(Etime)(const descriptor *parts, const descriptor *total, WHERE) {
  float seconds = ENTRY(CpuTime)();
  if (parts)
    *(float *)element(parts, 0) = seconds, *(float *)element(parts, 1) = 0;
  if (total)
    *(float *)total->base = seconds;
}

void ENTRY(DateAndTime)(char *date, size_t date_size, char *clock, size_t clock_size, char *zone, size_t zone_size, WHERE,
                        const descriptor *values) {
  long milliseconds = service(CLOCK, CLOCK_REALTIME) / 1000000;
  const struct tm *t = gmtime(&(time_t){milliseconds / 1000});
  int fields[] = {t->tm_year + 1900, t->tm_mon + 1, t->tm_mday, 0, t->tm_hour, t->tm_min, t->tm_sec, milliseconds % 1000};
  char text[32];
  if (date)
    set_text(date, date_size, text, sprintf(text, "%04d%02d%02d", fields[0], fields[1], fields[2]));
  if (clock)
    set_text(clock, clock_size, text, sprintf(text, "%02d%02d%02d.%03d", fields[4], fields[5], fields[6], fields[7]));
  if (zone)
    set_text(zone, zone_size, "+0000", 5);
  for (size_t i = 0; values && i < COUNT(fields); i++)
    store_integer(element(values, i), values->size, fields[i]);
}
