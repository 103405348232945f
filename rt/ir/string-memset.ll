; Code generated from rt/src/string/memset.c by irgen. DO NOT EDIT.
source_filename = "src/string/memset.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define ptr @memset(ptr %0, i32 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 1
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i64 %2, ptr %6, align 8
  %11 = load ptr, ptr %4, align 8
  store ptr %11, ptr %7, align 8
  %12 = load i32, ptr %5, align 4
  %13 = trunc i32 %12 to i8
  %14 = zext i8 %13 to i64
  %15 = mul i64 %14, 72340172838076673
  store i64 %15, ptr %8, align 1
  %16 = load i64, ptr %6, align 8
  %17 = icmp ugt i64 %16, 32
  br i1 %17, label %18, label %21

18:
  %19 = load i64, ptr %6, align 8
  %20 = udiv i64 %19, 8
  br label %22

21:
  br label %22

22:
  %23 = phi i64 [ %20, %18 ], [ 0, %21 ]
  store i64 %23, ptr %9, align 8
  %24 = load ptr, ptr %7, align 8
  %25 = load i64, ptr %9, align 8
  %26 = getelementptr inbounds nuw i64, ptr %24, i64 %25
  %27 = load i64, ptr %8, align 1
  %28 = load i64, ptr %6, align 8
  %29 = load i64, ptr %9, align 8
  %30 = mul i64 8, %29
  %31 = sub i64 %28, %30
  call void @fill_short(ptr %26, i64 %27, i64 %31) #2
  store i64 0, ptr %10, align 8
  br label %32

32:
  %33 = load i64, ptr %10, align 8
  %34 = load i64, ptr %9, align 8
  %35 = icmp ult i64 %33, %34
  br i1 %35, label %36, label %44

36:
  %37 = load i64, ptr %8, align 1
  %38 = load ptr, ptr %7, align 8
  %39 = load i64, ptr %10, align 8
  %40 = getelementptr inbounds nuw i64, ptr %38, i64 %39
  store i64 %37, ptr %40, align 1
  br label %41

41:
  %42 = load i64, ptr %10, align 8
  %43 = add i64 %42, 1
  store i64 %43, ptr %10, align 8
  br label %32, !llvm.loop !1

44:
  %45 = load ptr, ptr %4, align 8
  ret ptr %45
}

define internal void @fill_short(ptr %0, i64 %1, i64 %2) #1 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 1
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 1
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %6, align 8
  %8 = icmp ugt i64 %7, 16
  br i1 %8, label %9, label %18

9:
  %10 = load i64, ptr %5, align 1
  %11 = load ptr, ptr %4, align 8
  %12 = getelementptr inbounds i8, ptr %11, i64 8
  store i64 %10, ptr %12, align 1
  %13 = load i64, ptr %5, align 1
  %14 = load ptr, ptr %4, align 8
  %15 = load i64, ptr %6, align 8
  %16 = sub i64 %15, 16
  %17 = getelementptr inbounds nuw i8, ptr %14, i64 %16
  store i64 %13, ptr %17, align 1
  br label %18

18:
  %19 = load i64, ptr %6, align 8
  %20 = icmp uge i64 %19, 8
  br i1 %20, label %21, label %30

21:
  %22 = load i64, ptr %5, align 1
  %23 = load ptr, ptr %4, align 8
  %24 = getelementptr inbounds i8, ptr %23, i64 0
  store i64 %22, ptr %24, align 1
  %25 = load i64, ptr %5, align 1
  %26 = load ptr, ptr %4, align 8
  %27 = load i64, ptr %6, align 8
  %28 = sub i64 %27, 8
  %29 = getelementptr inbounds nuw i8, ptr %26, i64 %28
  store i64 %25, ptr %29, align 1
  br label %66

30:
  %31 = load i64, ptr %6, align 8
  %32 = icmp uge i64 %31, 4
  br i1 %32, label %33, label %44

33:
  %34 = load i64, ptr %5, align 1
  %35 = trunc i64 %34 to i32
  %36 = load ptr, ptr %4, align 8
  %37 = getelementptr inbounds i8, ptr %36, i64 0
  store i32 %35, ptr %37, align 1
  %38 = load i64, ptr %5, align 1
  %39 = trunc i64 %38 to i32
  %40 = load ptr, ptr %4, align 8
  %41 = load i64, ptr %6, align 8
  %42 = sub i64 %41, 4
  %43 = getelementptr inbounds nuw i8, ptr %40, i64 %42
  store i32 %39, ptr %43, align 1
  br label %65

44:
  %45 = load i64, ptr %6, align 8
  %46 = icmp ne i64 %45, 0
  br i1 %46, label %47, label %64

47:
  %48 = load i64, ptr %5, align 1
  %49 = trunc i64 %48 to i8
  %50 = load ptr, ptr %4, align 8
  %51 = getelementptr inbounds i8, ptr %50, i64 0
  store i8 %49, ptr %51, align 1
  %52 = load i64, ptr %5, align 1
  %53 = trunc i64 %52 to i8
  %54 = load ptr, ptr %4, align 8
  %55 = load i64, ptr %6, align 8
  %56 = udiv i64 %55, 2
  %57 = getelementptr inbounds nuw i8, ptr %54, i64 %56
  store i8 %53, ptr %57, align 1
  %58 = load i64, ptr %5, align 1
  %59 = trunc i64 %58 to i8
  %60 = load ptr, ptr %4, align 8
  %61 = load i64, ptr %6, align 8
  %62 = sub i64 %61, 1
  %63 = getelementptr inbounds nuw i8, ptr %60, i64 %62
  store i8 %59, ptr %63, align 1
  br label %64

64:
  br label %65

65:
  br label %66

66:
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
