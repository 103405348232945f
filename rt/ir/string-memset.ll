; Code generated from rt/src/string/memset.c by irgen. DO NOT EDIT.
source_filename = "src/string/memset.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define ptr @memset(ptr %0, i32 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca i64, align 1
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i64 %2, ptr %6, align 8
  %8 = load i32, ptr %5, align 4
  %9 = trunc i32 %8 to i8
  %10 = zext i8 %9 to i64
  %11 = mul i64 %10, 72340172838076673
  store i64 %11, ptr %7, align 1
  %12 = load i64, ptr %6, align 8
  %13 = icmp ule i64 %12, 32
  br i1 %13, label %14, label %18

14:
  %15 = load ptr, ptr %4, align 8
  %16 = load i64, ptr %7, align 1
  %17 = load i64, ptr %6, align 8
  call void @fill_short(ptr %15, i64 %16, i64 %17) #2
  br label %30

18:
  %19 = load i64, ptr %6, align 8
  %20 = icmp ule i64 %19, 256
  br i1 %20, label %21, label %25

21:
  %22 = load ptr, ptr %4, align 8
  %23 = load i64, ptr %7, align 1
  %24 = load i64, ptr %6, align 8
  call void @fill_medium(ptr %22, i64 %23, i64 %24) #2
  br label %29

25:
  %26 = load ptr, ptr %4, align 8
  %27 = load i64, ptr %7, align 1
  %28 = load i64, ptr %6, align 8
  call void @fill_long(ptr %26, i64 %27, i64 %28) #2
  br label %29

29:
  br label %30

30:
  %31 = load ptr, ptr %4, align 8
  ret ptr %31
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

define internal void @fill_medium(ptr %0, i64 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 1
  store i64 %2, ptr %6, align 8
  %9 = load i64, ptr %6, align 8
  %10 = sub i64 %9, 32
  store i64 %10, ptr %7, align 8
  store i64 0, ptr %8, align 8
  br label %11

11:
  %12 = load i64, ptr %8, align 8
  %13 = load i64, ptr %7, align 8
  %14 = icmp ult i64 %12, %13
  br i1 %14, label %15, label %23

15:
  %16 = load ptr, ptr %4, align 8
  %17 = load i64, ptr %8, align 8
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 %17
  %19 = load i64, ptr %5, align 1
  call void @fill_short(ptr %18, i64 %19, i64 32) #2
  br label %20

20:
  %21 = load i64, ptr %8, align 8
  %22 = add i64 %21, 32
  store i64 %22, ptr %8, align 8
  br label %11, !llvm.loop !1

23:
  %24 = load ptr, ptr %4, align 8
  %25 = load i64, ptr %7, align 8
  %26 = getelementptr inbounds nuw i8, ptr %24, i64 %25
  %27 = load i64, ptr %5, align 1
  call void @fill_short(ptr %26, i64 %27, i64 32) #2
  ret void
}

define internal void @fill_long(ptr %0, i64 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 1
  store i64 %2, ptr %6, align 8
  %9 = load i64, ptr %6, align 8
  %10 = udiv i64 %9, 8
  store i64 %10, ptr %7, align 8
  %11 = load ptr, ptr %4, align 8
  %12 = load i64, ptr %7, align 8
  %13 = getelementptr inbounds nuw i64, ptr %11, i64 %12
  %14 = load i64, ptr %5, align 1
  %15 = load i64, ptr %6, align 8
  %16 = urem i64 %15, 8
  call void @fill_short(ptr %13, i64 %14, i64 %16) #2
  store i64 0, ptr %8, align 8
  br label %17

17:
  %18 = load i64, ptr %8, align 8
  %19 = load i64, ptr %7, align 8
  %20 = icmp ult i64 %18, %19
  br i1 %20, label %21, label %29

21:
  %22 = load i64, ptr %5, align 1
  %23 = load ptr, ptr %4, align 8
  %24 = load i64, ptr %8, align 8
  %25 = getelementptr inbounds nuw i64, ptr %23, i64 %24
  store i64 %22, ptr %25, align 1
  br label %26

26:
  %27 = load i64, ptr %8, align 8
  %28 = add i64 %27, 1
  store i64 %28, ptr %8, align 8
  br label %17, !llvm.loop !5

29:
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { }


!1 = distinct !{!1, !2, !3, !4}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = !{!"llvm.loop.vectorize.width", i32 1}
!5 = distinct !{!5, !2}
