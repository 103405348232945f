; Code generated from rt/src/fortran/trampoline.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/trampoline.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.trampoline = type { ptr, ptr, ptr }

@.str = private unnamed_addr constant [79 x i8] c"an internal procedure is an argument in more than %ld active calls of its host\00", align 1

define void @__weft_borrow_trampoline(ptr %0, ptr %1, i64 %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  store i32 0, ptr %9, align 4
  br label %11

11:
  %12 = load i32, ptr %9, align 4
  %13 = icmp slt i32 %12, 2
  br i1 %13, label %14, label %53

14:
  %15 = load ptr, ptr %6, align 8
  store ptr %15, ptr %10, align 8
  br label %16

16:
  %17 = load ptr, ptr %10, align 8
  %18 = load ptr, ptr %6, align 8
  %19 = load i64, ptr %7, align 8
  %20 = getelementptr inbounds %struct.trampoline, ptr %18, i64 %19
  %21 = icmp ult ptr %17, %20
  br i1 %21, label %22, label %49

22:
  %23 = load ptr, ptr %10, align 8
  %24 = getelementptr inbounds nuw %struct.trampoline, ptr %23, i32 0, i32 2
  %25 = load i32, ptr %9, align 4
  %26 = icmp ne i32 %25, 0
  br i1 %26, label %27, label %28

27:
  br label %30

28:
  %29 = load ptr, ptr %5, align 8
  br label %30

30:
  %31 = phi ptr [ null, %27 ], [ %29, %28 ]
  %32 = ptrtoint ptr %31 to i64
  %33 = load ptr, ptr %5, align 8
  %34 = ptrtoint ptr %33 to i64
  %35 = cmpxchg ptr %24, i64 %32, i64 %34 seq_cst seq_cst, align 8
  %36 = extractvalue { i64, i1 } %35, 1
  br i1 %36, label %37, label %45

37:
  %38 = load ptr, ptr %8, align 8
  %39 = load ptr, ptr %10, align 8
  %40 = getelementptr inbounds nuw %struct.trampoline, ptr %39, i32 0, i32 1
  store ptr %38, ptr %40, align 8
  %41 = load ptr, ptr %10, align 8
  %42 = getelementptr inbounds nuw %struct.trampoline, ptr %41, i32 0, i32 0
  %43 = load ptr, ptr %42, align 8
  %44 = load ptr, ptr %5, align 8
  store ptr %43, ptr %44, align 8
  ret void

45:
  br label %46

46:
  %47 = load ptr, ptr %10, align 8
  %48 = getelementptr inbounds nuw %struct.trampoline, ptr %47, i32 1
  store ptr %48, ptr %10, align 8
  br label %16, !llvm.loop !1

49:
  br label %50

50:
  %51 = load i32, ptr %9, align 4
  %52 = add nsw i32 %51, 1
  store i32 %52, ptr %9, align 4
  br label %11, !llvm.loop !3

53:
  %54 = load i64, ptr %7, align 8
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr null, i32 0, ptr @.str, i64 %54) #2
  unreachable
}

declare void @__weft_fortran_crash(ptr, i32, ptr, ...) #1

define void @__weft_return_trampoline(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load ptr, ptr %5, align 8
  store ptr %8, ptr %7, align 8
  br label %9

9:
  %10 = load ptr, ptr %7, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = load i64, ptr %6, align 8
  %13 = getelementptr inbounds %struct.trampoline, ptr %11, i64 %12
  %14 = icmp ult ptr %10, %13
  br i1 %14, label %15, label %27

15:
  %16 = load ptr, ptr %7, align 8
  %17 = getelementptr inbounds nuw %struct.trampoline, ptr %16, i32 0, i32 2
  %18 = load ptr, ptr %4, align 8
  %19 = ptrtoint ptr %18 to i64
  %20 = cmpxchg ptr %17, i64 %19, i64 0 seq_cst seq_cst, align 8
  %21 = extractvalue { i64, i1 } %20, 1
  br i1 %21, label %22, label %23

22:
  br label %27

23:
  br label %24

24:
  %25 = load ptr, ptr %7, align 8
  %26 = getelementptr inbounds nuw %struct.trampoline, ptr %25, i32 1
  store ptr %26, ptr %7, align 8
  br label %9, !llvm.loop !4

27:
  ret void
}

attributes #0 = { noinline nounwind }
attributes #1 = { noreturn }
attributes #2 = { noreturn }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
