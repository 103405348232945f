; Code generated from rt/src/string/error.c by irgen. DO NOT EDIT.
source_filename = "src/string/error.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@strerror.unknown = internal global [32 x i8] zeroinitializer, align 16
@messages = internal constant [111 x ptr] [ptr @.str.5, ptr @.str.6, ptr @.str.7, ptr @.str.8, ptr @.str.9, ptr @.str.10, ptr @.str.11, ptr @.str.12, ptr @.str.13, ptr @.str.14, ptr @.str.15, ptr @.str.16, ptr @.str.17, ptr @.str.18, ptr @.str.19, ptr @.str.20, ptr @.str.21, ptr @.str.22, ptr @.str.23, ptr @.str.24, ptr @.str.25, ptr @.str.26, ptr @.str.27, ptr @.str.28, ptr @.str.29, ptr @.str.30, ptr @.str.31, ptr @.str.32, ptr @.str.33, ptr @.str.34, ptr @.str.35, ptr @.str.36, ptr @.str.37, ptr @.str.38, ptr @.str.39, ptr @.str.40, ptr @.str.41, ptr @.str.42, ptr @.str.43, ptr @.str.44, ptr @.str.45, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr @.str.46, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr @.str.47, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr @.str.48, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr null, ptr @.str.49], align 16
@.str = private unnamed_addr constant [17 x i8] c"Unknown error %d\00", align 1
@.str.1 = private unnamed_addr constant [3 x i8] c"%s\00", align 1
@stderr = external global ptr, align 8
@.str.2 = private unnamed_addr constant [8 x i8] c"%s%s%s\0A\00", align 1
@.str.3 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.4 = private unnamed_addr constant [3 x i8] c": \00", align 1
@.str.5 = private unnamed_addr constant [8 x i8] c"Success\00", align 1
@.str.6 = private unnamed_addr constant [24 x i8] c"Operation not permitted\00", align 1
@.str.7 = private unnamed_addr constant [26 x i8] c"No such file or directory\00", align 1
@.str.8 = private unnamed_addr constant [16 x i8] c"No such process\00", align 1
@.str.9 = private unnamed_addr constant [24 x i8] c"Interrupted system call\00", align 1
@.str.10 = private unnamed_addr constant [19 x i8] c"Input/output error\00", align 1
@.str.11 = private unnamed_addr constant [26 x i8] c"No such device or address\00", align 1
@.str.12 = private unnamed_addr constant [23 x i8] c"Argument list too long\00", align 1
@.str.13 = private unnamed_addr constant [18 x i8] c"Exec format error\00", align 1
@.str.14 = private unnamed_addr constant [20 x i8] c"Bad file descriptor\00", align 1
@.str.15 = private unnamed_addr constant [19 x i8] c"No child processes\00", align 1
@.str.16 = private unnamed_addr constant [33 x i8] c"Resource temporarily unavailable\00", align 1
@.str.17 = private unnamed_addr constant [23 x i8] c"Cannot allocate memory\00", align 1
@.str.18 = private unnamed_addr constant [18 x i8] c"Permission denied\00", align 1
@.str.19 = private unnamed_addr constant [12 x i8] c"Bad address\00", align 1
@.str.20 = private unnamed_addr constant [22 x i8] c"Block device required\00", align 1
@.str.21 = private unnamed_addr constant [24 x i8] c"Device or resource busy\00", align 1
@.str.22 = private unnamed_addr constant [12 x i8] c"File exists\00", align 1
@.str.23 = private unnamed_addr constant [26 x i8] c"Invalid cross-device link\00", align 1
@.str.24 = private unnamed_addr constant [15 x i8] c"No such device\00", align 1
@.str.25 = private unnamed_addr constant [16 x i8] c"Not a directory\00", align 1
@.str.26 = private unnamed_addr constant [15 x i8] c"Is a directory\00", align 1
@.str.27 = private unnamed_addr constant [17 x i8] c"Invalid argument\00", align 1
@.str.28 = private unnamed_addr constant [30 x i8] c"Too many open files in system\00", align 1
@.str.29 = private unnamed_addr constant [20 x i8] c"Too many open files\00", align 1
@.str.30 = private unnamed_addr constant [31 x i8] c"Inappropriate ioctl for device\00", align 1
@.str.31 = private unnamed_addr constant [15 x i8] c"Text file busy\00", align 1
@.str.32 = private unnamed_addr constant [15 x i8] c"File too large\00", align 1
@.str.33 = private unnamed_addr constant [24 x i8] c"No space left on device\00", align 1
@.str.34 = private unnamed_addr constant [13 x i8] c"Illegal seek\00", align 1
@.str.35 = private unnamed_addr constant [22 x i8] c"Read-only file system\00", align 1
@.str.36 = private unnamed_addr constant [15 x i8] c"Too many links\00", align 1
@.str.37 = private unnamed_addr constant [12 x i8] c"Broken pipe\00", align 1
@.str.38 = private unnamed_addr constant [33 x i8] c"Numerical argument out of domain\00", align 1
@.str.39 = private unnamed_addr constant [30 x i8] c"Numerical result out of range\00", align 1
@.str.40 = private unnamed_addr constant [26 x i8] c"Resource deadlock avoided\00", align 1
@.str.41 = private unnamed_addr constant [19 x i8] c"File name too long\00", align 1
@.str.42 = private unnamed_addr constant [19 x i8] c"No locks available\00", align 1
@.str.43 = private unnamed_addr constant [25 x i8] c"Function not implemented\00", align 1
@.str.44 = private unnamed_addr constant [20 x i8] c"Directory not empty\00", align 1
@.str.45 = private unnamed_addr constant [34 x i8] c"Too many levels of symbolic links\00", align 1
@.str.46 = private unnamed_addr constant [38 x i8] c"Value too large for defined data type\00", align 1
@.str.47 = private unnamed_addr constant [50 x i8] c"Invalid or incomplete multibyte or wide character\00", align 1
@.str.48 = private unnamed_addr constant [24 x i8] c"Operation not supported\00", align 1
@.str.49 = private unnamed_addr constant [21 x i8] c"Connection timed out\00", align 1

define ptr @strerror(i32 %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  %4 = load i32, ptr %3, align 4
  %5 = zext i32 %4 to i64
  %6 = icmp ult i64 %5, 111
  br i1 %6, label %7, label %18

7:
  %8 = load i32, ptr %3, align 4
  %9 = sext i32 %8 to i64
  %10 = getelementptr inbounds [111 x ptr], ptr @messages, i64 0, i64 %9
  %11 = load ptr, ptr %10, align 8
  %12 = icmp ne ptr %11, null
  br i1 %12, label %13, label %18

13:
  %14 = load i32, ptr %3, align 4
  %15 = sext i32 %14 to i64
  %16 = getelementptr inbounds [111 x ptr], ptr @messages, i64 0, i64 %15
  %17 = load ptr, ptr %16, align 8
  store ptr %17, ptr %2, align 8
  br label %21

18:
  %19 = load i32, ptr %3, align 4
  %20 = call i32 (ptr, ptr, ...) @sprintf(ptr @strerror.unknown, ptr @.str, i32 %19) #3
  store ptr @strerror.unknown, ptr %2, align 8
  br label %21

21:
  %22 = load ptr, ptr %2, align 8
  ret ptr %22
}

declare i32 @sprintf(ptr, ptr, ...) #1

define i32 @__xpg_strerror_r(i32 %0, ptr %1, i64 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %5, align 8
  %8 = load i64, ptr %6, align 8
  %9 = load i32, ptr %4, align 4
  %10 = call ptr @strerror(i32 %9) #3
  %11 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %7, i64 %8, ptr @.str.1, ptr %10) #3
  %12 = sext i32 %11 to i64
  %13 = load i64, ptr %6, align 8
  %14 = icmp ult i64 %12, %13
  %15 = zext i1 %14 to i64
  %16 = select i1 %14, i32 0, i32 34
  ret i32 %16
}

declare i32 @snprintf(ptr, i64, ptr, ...) #1

define void @perror(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = icmp ne ptr %4, null
  br i1 %5, label %6, label %11

6:
  %7 = load ptr, ptr %2, align 8
  %8 = load i8, ptr %7, align 1
  %9 = sext i8 %8 to i32
  %10 = icmp ne i32 %9, 0
  br label %11

11:
  %12 = phi i1 [ false, %1 ], [ %10, %6 ]
  %13 = zext i1 %12 to i8
  store i8 %13, ptr %3, align 1
  %14 = load ptr, ptr @stderr, align 8
  %15 = load i8, ptr %3, align 1, !range !1, !noundef !2
  %16 = trunc i8 %15 to i1
  br i1 %16, label %17, label %19

17:
  %18 = load ptr, ptr %2, align 8
  br label %20

19:
  br label %20

20:
  %21 = phi ptr [ %18, %17 ], [ @.str.3, %19 ]
  %22 = load i8, ptr %3, align 1, !range !1, !noundef !2
  %23 = trunc i8 %22 to i1
  %24 = zext i1 %23 to i64
  %25 = select i1 %23, ptr @.str.4, ptr @.str.3
  %26 = call ptr @__errno_location() #4
  %27 = load i32, ptr %26, align 4
  %28 = call ptr @strerror(i32 %27) #3
  %29 = call i32 (ptr, ptr, ...) @fprintf(ptr %14, ptr @.str.2, ptr %21, ptr %25, ptr %28) #3
  ret void
}

declare i32 @fprintf(ptr, ptr, ...) #1

declare ptr @__errno_location() #2

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(none) }


!1 = !{i8 0, i8 2}
!2 = !{}
