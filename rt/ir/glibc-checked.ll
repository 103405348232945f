; Code generated from rt/src/glibc/checked.c by irgen. DO NOT EDIT.
source_filename = "src/glibc/checked.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@.str = private unnamed_addr constant [26 x i8] c"buffer overflow detected\0A\00", align 1
@stderr = external global ptr, align 8

@__stack_chk_fail = alias void (), ptr @__chk_fail
@__open64_2 = alias i32 (ptr, i32), ptr @__open_2

define void @__chk_fail() #0 {
  %1 = load ptr, ptr @stderr, align 8
  %2 = call i32 @fputs(ptr @.str, ptr %1) #7
  call void @abort() #8
  unreachable
}

declare i32 @fputs(ptr, ptr) #1

declare void @abort() #2

define ptr @__memcpy_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = load i64, ptr %7, align 8
  %12 = load i64, ptr %8, align 8
  %13 = call i64 @within(i64 %11, i64 %12) #7
  %14 = call ptr @memcpy(ptr %9, ptr %10, i64 %13) #7
  ret ptr %14
}

declare ptr @memcpy(ptr, ptr, i64) #1

define internal i64 @within(i64 %0, i64 %1) #4 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = icmp ugt i64 %5, %6
  br i1 %7, label %8, label %9

8:
  call void @__chk_fail() #8
  unreachable

9:
  %10 = load i64, ptr %3, align 8
  ret i64 %10
}

define ptr @__mempcpy_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = load i64, ptr %7, align 8
  %12 = load i64, ptr %8, align 8
  %13 = call i64 @within(i64 %11, i64 %12) #7
  %14 = call ptr @mempcpy(ptr %9, ptr %10, i64 %13) #7
  ret ptr %14
}

declare ptr @mempcpy(ptr, ptr, i64) #1

define ptr @__memmove_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = load i64, ptr %7, align 8
  %12 = load i64, ptr %8, align 8
  %13 = call i64 @within(i64 %11, i64 %12) #7
  %14 = call ptr @memmove(ptr %9, ptr %10, i64 %13) #7
  ret ptr %14
}

declare ptr @memmove(ptr, ptr, i64) #1

define ptr @__memset_chk(ptr %0, i32 %1, i64 %2, i64 %3) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = load i64, ptr %7, align 8
  %12 = load i64, ptr %8, align 8
  %13 = call i64 @within(i64 %11, i64 %12) #7
  %14 = call ptr @memset(ptr %9, i32 %10, i64 %13) #7
  ret ptr %14
}

declare ptr @memset(ptr, i32, i64) #1

define ptr @__strncpy_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = load i64, ptr %7, align 8
  %12 = load i64, ptr %8, align 8
  %13 = call i64 @within(i64 %11, i64 %12) #7
  %14 = call ptr @strncpy(ptr %9, ptr %10, i64 %13) #7
  ret ptr %14
}

declare ptr @strncpy(ptr, ptr, i64) #1

define ptr @__strcpy_chk(ptr %0, ptr %1, i64 %2) #3 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = call i64 @strlen(ptr %9) #9
  %11 = add i64 %10, 1
  %12 = load i64, ptr %6, align 8
  %13 = call ptr @__memcpy_chk(ptr %7, ptr %8, i64 %11, i64 %12) #7
  ret ptr %13
}

declare i64 @strlen(ptr) #5

define ptr @__stpcpy_chk(ptr %0, ptr %1, i64 %2) #3 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = call ptr @__strcpy_chk(ptr %7, ptr %8, i64 %9) #7
  %11 = load ptr, ptr %5, align 8
  %12 = call i64 @strlen(ptr %11) #9
  %13 = getelementptr inbounds nuw i8, ptr %10, i64 %12
  ret ptr %13
}

define ptr @__strncat_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = call i64 @strlen(ptr %9) #9
  %11 = load ptr, ptr %6, align 8
  %12 = load i64, ptr %7, align 8
  %13 = call i64 @bounded_length(ptr %11, i64 %12) #7
  %14 = add i64 %10, %13
  %15 = add i64 %14, 1
  %16 = load i64, ptr %8, align 8
  %17 = call i64 @within(i64 %15, i64 %16) #7
  %18 = load ptr, ptr %5, align 8
  %19 = load ptr, ptr %6, align 8
  %20 = load i64, ptr %7, align 8
  %21 = call ptr @strncat(ptr %18, ptr %19, i64 %20) #7
  ret ptr %21
}

define internal i64 @bounded_length(ptr %0, i64 %1) #4 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  store i64 0, ptr %5, align 8
  br label %6

6:
  %7 = load i64, ptr %5, align 8
  %8 = load i64, ptr %4, align 8
  %9 = icmp ult i64 %7, %8
  br i1 %9, label %10, label %17

10:
  %11 = load ptr, ptr %3, align 8
  %12 = load i64, ptr %5, align 8
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 %12
  %14 = load i8, ptr %13, align 1
  %15 = sext i8 %14 to i32
  %16 = icmp ne i32 %15, 0
  br label %17

17:
  %18 = phi i1 [ false, %6 ], [ %16, %10 ]
  br i1 %18, label %19, label %22

19:
  %20 = load i64, ptr %5, align 8
  %21 = add i64 %20, 1
  store i64 %21, ptr %5, align 8
  br label %6, !llvm.loop !1

22:
  %23 = load i64, ptr %5, align 8
  ret i64 %23
}

declare ptr @strncat(ptr, ptr, i64) #1

define ptr @__strcat_chk(ptr %0, ptr %1, i64 %2) #3 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = call ptr @__strncat_chk(ptr %7, ptr %8, i64 -1, i64 %9) #7
  ret ptr %10
}

define i32 @__vfprintf_chk(ptr %0, i32 %1, ptr %2, ptr %3) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %7, align 8
  %11 = load ptr, ptr %8, align 8
  %12 = call i32 @vfprintf(ptr %9, ptr %10, ptr %11) #7
  ret i32 %12
}

declare i32 @vfprintf(ptr, ptr, ptr) #1

define i32 @__vprintf_chk(i32 %0, ptr %1, ptr %2) #3 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %5, align 8
  %8 = load ptr, ptr %6, align 8
  %9 = call i32 @vprintf(ptr %7, ptr %8) #7
  ret i32 %9
}

declare i32 @vprintf(ptr, ptr) #1

define i32 @__fprintf_chk(ptr %0, i32 %1, ptr %2, ...) #3 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca [1 x %struct.__va_list_tag], align 16
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %9)
  %10 = load ptr, ptr %4, align 8
  %11 = load ptr, ptr %6, align 8
  %12 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  %13 = call i32 @vfprintf(ptr %10, ptr %11, ptr %12) #7
  store i32 %13, ptr %8, align 4
  %14 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %14)
  %15 = load i32, ptr %8, align 4
  ret i32 %15
}

declare void @llvm.va_start.p0(ptr) #6

declare void @llvm.va_end.p0(ptr) #6

define i32 @__printf_chk(i32 %0, ptr %1, ...) #3 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca [1 x %struct.__va_list_tag], align 16
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %7)
  %8 = load ptr, ptr %4, align 8
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  %10 = call i32 @vprintf(ptr %8, ptr %9) #7
  store i32 %10, ptr %6, align 4
  %11 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %11)
  %12 = load i32, ptr %6, align 4
  ret i32 %12
}

define i32 @__asprintf_chk(ptr %0, i32 %1, ptr %2, ...) #3 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca [1 x %struct.__va_list_tag], align 16
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %9)
  %10 = load ptr, ptr %4, align 8
  %11 = load ptr, ptr %6, align 8
  %12 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  %13 = call i32 @vasprintf(ptr %10, ptr %11, ptr %12) #7
  store i32 %13, ptr %8, align 4
  %14 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %14)
  %15 = load i32, ptr %8, align 4
  ret i32 %15
}

declare i32 @vasprintf(ptr, ptr, ptr) #1

define i32 @__vasprintf_chk(ptr %0, i32 %1, ptr %2, ptr %3) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %7, align 8
  %11 = load ptr, ptr %8, align 8
  %12 = call i32 @vasprintf(ptr %9, ptr %10, ptr %11) #7
  ret i32 %12
}

define i32 @__dprintf_chk(i32 %0, i32 %1, ptr %2, ...) #3 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca [1 x %struct.__va_list_tag], align 16
  %8 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %9)
  %10 = load i32, ptr %4, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  %13 = call i32 @vdprintf(i32 %10, ptr %11, ptr %12) #7
  store i32 %13, ptr %8, align 4
  %14 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %14)
  %15 = load i32, ptr %8, align 4
  ret i32 %15
}

declare i32 @vdprintf(i32, ptr, ptr) #1

define i32 @__vsnprintf_chk(ptr %0, i64 %1, i32 %2, i64 %3, ptr %4, ptr %5) #3 {
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i32, align 4
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  store ptr %0, ptr %7, align 8
  store i64 %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store i64 %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store ptr %5, ptr %12, align 8
  %13 = load ptr, ptr %7, align 8
  %14 = load i64, ptr %8, align 8
  %15 = load i64, ptr %10, align 8
  %16 = call i64 @within(i64 %14, i64 %15) #7
  %17 = load ptr, ptr %11, align 8
  %18 = load ptr, ptr %12, align 8
  %19 = call i32 @vsnprintf(ptr %13, i64 %16, ptr %17, ptr %18) #7
  ret i32 %19
}

declare i32 @vsnprintf(ptr, i64, ptr, ptr) #1

define i32 @__snprintf_chk(ptr %0, i64 %1, i32 %2, i64 %3, ptr %4, ...) #3 {
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i32, align 4
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = alloca [1 x %struct.__va_list_tag], align 16
  %12 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i64 %3, ptr %9, align 8
  store ptr %4, ptr %10, align 8
  %13 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %11, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %13)
  %14 = load ptr, ptr %6, align 8
  %15 = load i64, ptr %7, align 8
  %16 = load i64, ptr %9, align 8
  %17 = call i64 @within(i64 %15, i64 %16) #7
  %18 = load ptr, ptr %10, align 8
  %19 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %11, i64 0, i64 0
  %20 = call i32 @vsnprintf(ptr %14, i64 %17, ptr %18, ptr %19) #7
  store i32 %20, ptr %12, align 4
  %21 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %11, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %21)
  %22 = load i32, ptr %12, align 4
  ret i32 %22
}

define i32 @__vsprintf_chk(ptr %0, i32 %1, i64 %2, ptr %3, ptr %4) #3 {
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %6, align 8
  store i32 %1, ptr %7, align 4
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store ptr %4, ptr %10, align 8
  %11 = load ptr, ptr %6, align 8
  %12 = load i64, ptr %8, align 8
  %13 = load ptr, ptr %9, align 8
  %14 = load ptr, ptr %10, align 8
  %15 = call i32 @vsnprintf(ptr %11, i64 %12, ptr %13, ptr %14) #7
  %16 = add nsw i32 %15, 1
  %17 = sext i32 %16 to i64
  %18 = load i64, ptr %8, align 8
  %19 = call i64 @within(i64 %17, i64 %18) #7
  %20 = sub i64 %19, 1
  %21 = trunc i64 %20 to i32
  ret i32 %21
}

define i32 @__sprintf_chk(ptr %0, i32 %1, i64 %2, ptr %3, ...) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca [1 x %struct.__va_list_tag], align 16
  %10 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %11 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %9, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %11)
  %12 = load ptr, ptr %5, align 8
  %13 = load i32, ptr %6, align 4
  %14 = load i64, ptr %7, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %9, i64 0, i64 0
  %17 = call i32 @__vsprintf_chk(ptr %12, i32 %13, i64 %14, ptr %15, ptr %16) #7
  store i32 %17, ptr %10, align 4
  %18 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %9, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %18)
  %19 = load i32, ptr %10, align 4
  ret i32 %19
}

define ptr @__fgets_chk(ptr %0, i64 %1, i32 %2, ptr %3) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %7, align 4
  %11 = sext i32 %10 to i64
  %12 = load i64, ptr %6, align 8
  %13 = call i64 @within(i64 %11, i64 %12) #7
  %14 = trunc i64 %13 to i32
  %15 = load ptr, ptr %8, align 8
  %16 = call ptr @fgets(ptr %9, i32 %14, ptr %15) #7
  ret ptr %16
}

declare ptr @fgets(ptr, i32, ptr) #1

define i64 @__read_chk(i32 %0, ptr %1, i64 %2, i64 %3) #3 {
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store i32 %0, ptr %5, align 4
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load i32, ptr %5, align 4
  %10 = load ptr, ptr %6, align 8
  %11 = load i64, ptr %7, align 8
  %12 = load i64, ptr %8, align 8
  %13 = call i64 @within(i64 %11, i64 %12) #7
  %14 = call i64 @read(i32 %9, ptr %10, i64 %13) #7
  ret i64 %14
}

declare i64 @read(i32, ptr, i64) #1

define ptr @__getcwd_chk(ptr %0, i64 %1, i64 %2) #3 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load i64, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = call i64 @within(i64 %8, i64 %9) #7
  %11 = call ptr @getcwd(ptr %7, i64 %10) #7
  ret ptr %11
}

declare ptr @getcwd(ptr, i64) #1

define i32 @__open_2(ptr %0, i32 %1) #3 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = call i32 (ptr, i32, ...) @open(ptr %5, i32 %6, i32 0) #7
  ret i32 %7
}

declare i32 @open(ptr, i32, ...) #1

define i64 @__fread_chk(ptr %0, i64 %1, i64 %2, i64 %3, ptr %4) #3 {
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store i64 %3, ptr %9, align 8
  store ptr %4, ptr %10, align 8
  %11 = load i64, ptr %8, align 8
  %12 = load i64, ptr %9, align 8
  %13 = mul i64 %11, %12
  %14 = load i64, ptr %7, align 8
  %15 = call i64 @within(i64 %13, i64 %14) #7
  %16 = load ptr, ptr %6, align 8
  %17 = load i64, ptr %8, align 8
  %18 = load i64, ptr %9, align 8
  %19 = load ptr, ptr %10, align 8
  %20 = call i64 @fread(ptr %16, i64 %17, i64 %18, ptr %19) #7
  ret i64 %20
}

declare i64 @fread(ptr, i64, i64, ptr) #1

attributes #0 = { noreturn nounwind }
attributes #1 = { }
attributes #2 = { noreturn }
attributes #3 = { nounwind }
attributes #4 = { alwaysinline nounwind }
attributes #5 = { nounwind willreturn memory(read) }
attributes #6 = { nocallback nofree nosync nounwind willreturn }
attributes #7 = { }
attributes #8 = { noreturn }
attributes #9 = { nounwind willreturn memory(read) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
