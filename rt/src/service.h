// The services of the simulator, in the order of the table in sim/system, whose
// tests check that the two agree. One that fails returns a negated errno.
#pragma once

enum service {
  SERVICE_EXIT,           // (status, drop buffered output)
  SERVICE_SIGNAL,         // (number): ends the program
  SERVICE_GROW_HEAP,      // (size): the address, or 0
  SERVICE_ENTER_HEAP,     // (block or 0): bookkeeping starts, and the block is dead
  SERVICE_LEAVE_HEAP,     // (block or 0, size): bookkeeping ends, and the block is live
  SERVICE_CLOCK,          // (clock): nanoseconds
  SERVICE_SLEEP,          // (nanoseconds)
  SERVICE_FORMAT_TIME,    // (buffer, size, format, tm): the length, or 0
  SERVICE_PARSE_FLOAT,    // (text, result, width): twice the length, plus 1 if out of range
  SERVICE_PRINT,          // (fd, format, va_list): the length
  SERVICE_PRINT_STRING,   // (buffer, size, format, va_list): the whole length
  SERVICE_SCAN,           // (fd, format, va_list): twice (the result + 1), plus 1 if input ended
  SERVICE_SCAN_STRING,    // (text, format, va_list): likewise
  SERVICE_GET_BYTE,       // (fd): the byte, or 256 at the end
  SERVICE_UNGET_BYTE,     // (fd, byte)
  SERVICE_GET,            // (fd, buffer, size, last byte or -1): the count
  SERVICE_PUT_BYTE,       // (fd, byte)
  SERVICE_PUT_STRING,     // (fd, text, add a newline): the count
  SERVICE_PUT,            // (fd, buffer, size): the count
  SERVICE_FLUSH,          // (fd, or -1 for all)
  SERVICE_SET_BUFFERING,  // (fd, mode)
  SERVICE_TELL,           // (fd): the position, allowing for buffers
  SERVICE_OPEN,           // (path, flags, mode): the fd
  SERVICE_OPEN_TEMPORARY, // (): the fd of a file with no name
  SERVICE_CLOSE,          // (fd)
  SERVICE_DUPLICATE,      // (fd, new fd or -1): the new fd
  SERVICE_READ,           // (fd, buffer, size): the count
  SERVICE_WRITE,          // (fd, buffer, size): the count
  SERVICE_SEEK,           // (fd, offset, whence): the position
  SERVICE_TRUNCATE,       // (fd, size)
  SERVICE_GET_FLAGS,      // (fd): those it was opened with
  SERVICE_IS_TERMINAL,    // (fd)
  SERVICE_STAT_FILE,      // (fd, stat)
  SERVICE_STAT_PATH,      // (path, stat, follow a link)
  SERVICE_NEXT_ENTRY,     // (fd, name): the type of a folder's next entry plus 1, or 0
  SERVICE_REMOVE,         // (path)
  SERVICE_RENAME,         // (old, new)
  SERVICE_MAKE_FOLDER,    // (path, mode)
  SERVICE_CHANGE_MODE,    // (path, mode)
  SERVICE_CHANGE_FOLDER,  // (path)
  SERVICE_GET_FOLDER,     // (buffer, size)
  SERVICE_BEGIN_IO,       // (request): the handle of a Fortran statement, or 0 if its unit is busy
  SERVICE_SPECIFY,        // (handle, name, number)
  SERVICE_SPECIFY_TEXT,   // (handle, name, text, length)
  SERVICE_TRANSFER,       // (handle, address, type code, size): whether all is well
  SERVICE_TRANSFER_ARRAY, // (handle, descriptor): likewise
  SERVICE_TRANSFER_GROUP, // (handle, namelist): likewise
  SERVICE_INQUIRE,        // (handle, hash of a keyword, result, size): likewise
  SERVICE_IO_COUNT,       // (handle): SIZE, IOLENGTH or NEWUNIT
  SERVICE_IO_MESSAGE,     // (handle, buffer, size)
  SERVICE_END_IO,         // (handle): IOSTAT
};

long __weft_service(long number, long, long, long, long, long);

// service(NAME, ...) calls SERVICE_NAME with up to four integers or pointers.
#define service(...) service_padded(__VA_ARGS__, 0, 0, 0, 0, 0)
#define service_padded(name, a, b, c, d, ...) \
  __weft_service(SERVICE_##name, (long)(a), (long)(b), (long)(c), (long)(d), 0)
