; Code generated from rt/src/posix/memalign.c by irgen. DO NOT EDIT.
source_filename = "src/posix/memalign.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i32 @posix_memalign(ptr %0, i64 %1, i64 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  %9 = load i64, ptr %6, align 8
  %10 = icmp ult i64 %9, 8
  br i1 %10, label %17, label %11

11:
  %12 = load i64, ptr %6, align 8
  %13 = load i64, ptr %6, align 8
  %14 = sub i64 %13, 1
  %15 = and i64 %12, %14
  %16 = icmp ne i64 %15, 0
  br i1 %16, label %17, label %18

17:
  store i32 22, ptr %4, align 4
  br label %28

18:
  %19 = load i64, ptr %6, align 8
  %20 = load i64, ptr %7, align 8
  %21 = call noalias ptr @aligned_alloc(i64 %19, i64 %20) #3
  store ptr %21, ptr %8, align 8
  %22 = load ptr, ptr %8, align 8
  %23 = icmp ne ptr %22, null
  br i1 %23, label %25, label %24

24:
  store i32 12, ptr %4, align 4
  br label %28

25:
  %26 = load ptr, ptr %8, align 8
  %27 = load ptr, ptr %5, align 8
  store ptr %26, ptr %27, align 8
  store i32 0, ptr %4, align 4
  br label %28

28:
  %29 = load i32, ptr %4, align 4
  ret i32 %29
}

declare noalias ptr @aligned_alloc(i64, i64) #1

define noalias ptr @memalign(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call noalias ptr @aligned_alloc(i64 %5, i64 %6) #3
  ret ptr %7
}

define noalias ptr @valloc(i64 %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = call noalias ptr @aligned_alloc(i64 4096, i64 %3) #3
  ret ptr %4
}

define ptr @reallocarray(ptr %0, i64 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = load i64, ptr %5, align 8
  %10 = load i64, ptr %6, align 8
  %11 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %9, i64 %10)
  %12 = extractvalue { i64, i1 } %11, 1
  %13 = extractvalue { i64, i1 } %11, 0
  store i64 %13, ptr %7, align 8
  br i1 %12, label %14, label %15

14:
  br label %17

15:
  %16 = load i64, ptr %7, align 8
  br label %17

17:
  %18 = phi i64 [ -1, %14 ], [ %16, %15 ]
  %19 = call ptr @realloc(ptr %8, i64 %18) #3
  ret ptr %19
}

declare ptr @realloc(ptr, i64) #1

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #2

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { }
