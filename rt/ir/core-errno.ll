; Code generated from rt/src/core/errno.c by irgen. DO NOT EDIT.
source_filename = "src/core/errno.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@error_number = internal thread_local global i32 0, align 4

define ptr @__errno_location() #0 {
  %1 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @error_number)
  ret ptr %1
}

declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #1

define i64 @__weft_checked(i64 %0) #2 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %5, label %11

5:
  %6 = load i64, ptr %2, align 8
  %7 = sub nsw i64 0, %6
  %8 = trunc i64 %7 to i32
  %9 = call i32 @fail(i32 %8) #4
  %10 = sext i32 %9 to i64
  br label %13

11:
  %12 = load i64, ptr %2, align 8
  br label %13

13:
  %14 = phi i64 [ %10, %5 ], [ %12, %11 ]
  ret i64 %14
}

define internal i32 @fail(i32 %0) #3 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__errno_location() #5
  store i32 %3, ptr %4, align 4
  ret i32 -1
}

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind }
attributes #3 = { alwaysinline nounwind }
attributes #4 = { }
attributes #5 = { nounwind willreturn memory(none) }
