; Code generated from rt/src/core/abort.c by irgen. DO NOT EDIT.
source_filename = "src/core/abort.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@__weft_raise = global ptr null, align 8

define void @abort() #0 {
  %1 = load ptr, ptr @__weft_raise, align 8
  %2 = icmp ne ptr %1, null
  br i1 %2, label %3, label %6

3:
  %4 = load ptr, ptr @__weft_raise, align 8
  %5 = call i32 %4(i32 6) #2
  br label %6

6:
  %7 = call i64 @__weft_service(i64 1, i64 6, i64 0, i64 0, i64 0, i64 0) #2
  unreachable
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #1

attributes #0 = { noinline noreturn nounwind }
attributes #1 = { }
attributes #2 = { }
