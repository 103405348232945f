; Code generated from rt/src/core/assert.c by irgen. DO NOT EDIT.
source_filename = "src/core/assert.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@stderr = external global ptr, align 8
@.str = private unnamed_addr constant [35 x i8] c"%s:%u: %s: Assertion `%s' failed.\0A\00", align 1

define void @__assert_fail(ptr %0, ptr %1, i32 %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr @stderr, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = load i32, ptr %7, align 4
  %12 = load ptr, ptr %8, align 8
  %13 = load ptr, ptr %5, align 8
  %14 = call i32 (ptr, ptr, ...) @fprintf(ptr %9, ptr @.str, ptr %10, i32 %11, ptr %12, ptr %13) #3
  call void @abort() #4
  unreachable
}

declare i32 @fprintf(ptr, ptr, ...) #1

declare void @abort() #2

attributes #0 = { noinline noreturn nounwind }
attributes #1 = { }
attributes #2 = { noreturn }
attributes #3 = { }
attributes #4 = { noreturn }
