#ifndef _SYS_TYPES_H
#define _SYS_TYPES_H
#include <bits/intn.h>
#include <bits/time.h>
#include <bits/types.h>

typedef long ssize_t, off_t, off64_t, blksize_t, blkcnt_t, suseconds_t;
typedef unsigned long dev_t, ino_t, nlink_t;
typedef unsigned mode_t, uid_t, gid_t, id_t, useconds_t;
typedef int pid_t, clockid_t, key_t;
typedef unsigned char u_int8_t;
typedef unsigned short u_int16_t;
typedef unsigned u_int32_t;
typedef unsigned long u_int64_t;

#if !defined __STRICT_ANSI__ || defined _DEFAULT_SOURCE || defined _GNU_SOURCE
#include <bits/timeval.h>
#include <endian.h>

typedef unsigned char u_char;
typedef unsigned short u_short, ushort;
typedef unsigned u_int, uint;
typedef unsigned long u_long, ulong;
typedef char *caddr_t;
#endif
#endif
