; Code generated from rt/src/core/start.c by irgen. DO NOT EDIT.
source_filename = "src/core/start.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@__environ = global ptr null, align 8
@__weft_task = global ptr null, align 8
@__weft_constructors = external constant [0 x ptr], align 8
@__weft_run_exit_handlers = global ptr null, align 8
@__weft_destructors = external constant [0 x ptr], align 8
@__weft_threaded = global i8 0, align 1

@environ = alias ptr, ptr @__environ

define void @__weft_start(i32 %0, ptr %1, ptr %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %8 = call i64 @__weft_processors() #3
  %9 = icmp sgt i64 %8, 1
  br i1 %9, label %10, label %16

10:
  %11 = call i64 @__weft_processor() #3
  %12 = icmp ne i64 %11, 0
  br i1 %12, label %13, label %16

13:
  br label %14

14:
  call void @__weft_barrier() #3
  %15 = load ptr, ptr @__weft_task, align 8
  call void %15() #3
  call void @__weft_barrier() #3
  br label %14

16:
  %17 = load ptr, ptr %6, align 8
  store ptr %17, ptr @__environ, align 8
  store i64 0, ptr %7, align 8
  br label %18

18:
  %19 = load i64, ptr %7, align 8
  %20 = getelementptr inbounds [0 x ptr], ptr @__weft_constructors, i64 0, i64 %19
  %21 = load ptr, ptr %20, align 8
  %22 = icmp ne ptr %21, null
  br i1 %22, label %23, label %33

23:
  %24 = load i64, ptr %7, align 8
  %25 = getelementptr inbounds [0 x ptr], ptr @__weft_constructors, i64 0, i64 %24
  %26 = load ptr, ptr %25, align 8
  %27 = load i32, ptr %4, align 4
  %28 = load ptr, ptr %5, align 8
  %29 = load ptr, ptr %6, align 8
  call void %26(i32 %27, ptr %28, ptr %29) #3
  br label %30

30:
  %31 = load i64, ptr %7, align 8
  %32 = add nsw i64 %31, 1
  store i64 %32, ptr %7, align 8
  br label %18, !llvm.loop !1

33:
  %34 = load i32, ptr %4, align 4
  %35 = load ptr, ptr %5, align 8
  %36 = load ptr, ptr %6, align 8
  %37 = call i32 @main(i32 %34, ptr %35, ptr %36) #3
  call void @exit(i32 %37) #4
  unreachable
}

declare i64 @__weft_processors() #1

declare i64 @__weft_processor() #1

declare void @__weft_barrier() #1

define void @exit(i32 %0) #2 {
  %2 = alloca i32, align 4
  %3 = alloca i64, align 8
  store i32 %0, ptr %2, align 4
  %4 = load ptr, ptr @__weft_run_exit_handlers, align 8
  %5 = icmp ne ptr %4, null
  br i1 %5, label %6, label %8

6:
  %7 = load ptr, ptr @__weft_run_exit_handlers, align 8
  call void %7() #3
  br label %8

8:
  store i64 0, ptr %3, align 8
  br label %9

9:
  %10 = load i64, ptr %3, align 8
  %11 = getelementptr inbounds [0 x ptr], ptr @__weft_destructors, i64 0, i64 %10
  %12 = load ptr, ptr %11, align 8
  %13 = icmp ne ptr %12, null
  br i1 %13, label %14, label %21

14:
  %15 = load i64, ptr %3, align 8
  %16 = getelementptr inbounds [0 x ptr], ptr @__weft_destructors, i64 0, i64 %15
  %17 = load ptr, ptr %16, align 8
  call void %17() #3
  br label %18

18:
  %19 = load i64, ptr %3, align 8
  %20 = add nsw i64 %19, 1
  store i64 %20, ptr %3, align 8
  br label %9, !llvm.loop !3

21:
  %22 = load i32, ptr %2, align 4
  %23 = sext i32 %22 to i64
  %24 = call i64 @__weft_service(i64 0, i64 %23, i64 0, i64 0, i64 0, i64 0) #3
  unreachable
}

declare i32 @main(i32, ptr, ptr) #1

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #1

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { noinline noreturn nounwind }
attributes #3 = { }
attributes #4 = { noreturn }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
