; Code generated from rt/src/glibc/checked_wide.c by irgen. DO NOT EDIT.
source_filename = "src/glibc/checked_wide.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }

define i32 @__wprintf_chk(i32 %0, ptr %1, ...) #0 {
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
  %10 = call i32 @vwprintf(ptr %8, ptr %9) #5
  store i32 %10, ptr %6, align 4
  %11 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %5, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %11)
  %12 = load i32, ptr %6, align 4
  ret i32 %12
}

declare void @llvm.va_start.p0(ptr) #1

declare i32 @vwprintf(ptr, ptr) #2

declare void @llvm.va_end.p0(ptr) #1

define i32 @__fwprintf_chk(ptr %0, i32 %1, ptr %2, ...) #0 {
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
  %13 = call i32 @vfwprintf(ptr %10, ptr %11, ptr %12) #5
  store i32 %13, ptr %8, align 4
  %14 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %14)
  %15 = load i32, ptr %8, align 4
  ret i32 %15
}

declare i32 @vfwprintf(ptr, ptr, ptr) #2

define i32 @__swprintf_chk(ptr %0, i64 %1, i32 %2, i64 %3, ptr %4, ...) #0 {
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
  %17 = call i64 @within(i64 %15, i64 %16) #5
  %18 = load ptr, ptr %10, align 8
  %19 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %11, i64 0, i64 0
  %20 = call i32 @vswprintf(ptr %14, i64 %17, ptr %18, ptr %19) #5
  store i32 %20, ptr %12, align 4
  %21 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %11, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %21)
  %22 = load i32, ptr %12, align 4
  ret i32 %22
}

declare i32 @vswprintf(ptr, i64, ptr, ptr) #2

define internal i64 @within(i64 %0, i64 %1) #3 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = icmp ugt i64 %5, %6
  br i1 %7, label %8, label %9

8:
  call void @__chk_fail() #6
  unreachable

9:
  %10 = load i64, ptr %3, align 8
  ret i64 %10
}

define i64 @__mbstowcs_chk(ptr %0, ptr %1, i64 %2, i64 %3) #0 {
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
  %13 = call i64 @within(i64 %11, i64 %12) #5
  %14 = call i64 @mbstowcs(ptr %9, ptr %10, i64 %13) #5
  ret i64 %14
}

declare i64 @mbstowcs(ptr, ptr, i64) #2

define i64 @__wcstombs_chk(ptr %0, ptr %1, i64 %2, i64 %3) #0 {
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
  %13 = call i64 @within(i64 %11, i64 %12) #5
  %14 = call i64 @wcstombs(ptr %9, ptr %10, i64 %13) #5
  ret i64 %14
}

declare i64 @wcstombs(ptr, ptr, i64) #2

define ptr @__wcscpy_chk(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = call i64 @wcslen(ptr %9) #5
  %11 = add i64 %10, 1
  %12 = load i64, ptr %6, align 8
  %13 = call i64 @within(i64 %11, i64 %12) #5
  %14 = call ptr @wmemcpy(ptr %7, ptr %8, i64 %13) #5
  ret ptr %14
}

declare ptr @wmemcpy(ptr, ptr, i64) #2

declare i64 @wcslen(ptr) #2

declare void @__chk_fail() #4

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
attributes #2 = { }
attributes #3 = { alwaysinline nounwind }
attributes #4 = { noreturn }
attributes #5 = { }
attributes #6 = { noreturn }
