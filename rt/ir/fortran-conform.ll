; Code generated from rt/src/fortran/conform.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/conform.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }

@.str = private unnamed_addr constant [25 x i8] c"Memory allocation failed\00", align 1

define ptr @__weft_fortran_conform(ptr %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, i32 %9) #0 {
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = alloca i64, align 8
  %17 = alloca i64, align 8
  %18 = alloca i64, align 8
  %19 = alloca i64, align 8
  %20 = alloca i64, align 8
  %21 = alloca i32, align 4
  %22 = alloca ptr, align 8
  store ptr %0, ptr %12, align 8
  store i64 %1, ptr %13, align 8
  store i64 %2, ptr %14, align 8
  store i64 %3, ptr %15, align 8
  store i64 %4, ptr %16, align 8
  store i64 %5, ptr %17, align 8
  store i64 %6, ptr %18, align 8
  store i64 %7, ptr %19, align 8
  store i64 %8, ptr %20, align 8
  store i32 %9, ptr %21, align 4
  %23 = load ptr, ptr %12, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %23, i32 0, i32 7
  %25 = getelementptr inbounds [16 x %struct.dimension], ptr %24, i64 0, i64 0
  store ptr %25, ptr %22, align 8
  %26 = load ptr, ptr %12, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8
  %29 = icmp ne ptr %28, null
  br i1 %29, label %30, label %68

30:
  %31 = load ptr, ptr %22, align 8
  %32 = getelementptr inbounds %struct.dimension, ptr %31, i64 0
  %33 = getelementptr inbounds nuw %struct.dimension, ptr %32, i32 0, i32 1
  %34 = load i64, ptr %33, align 8
  %35 = load i64, ptr %14, align 8
  %36 = icmp eq i64 %34, %35
  br i1 %36, label %37, label %68

37:
  %38 = load i32, ptr %21, align 4
  %39 = icmp slt i32 %38, 2
  br i1 %39, label %47, label %40

40:
  %41 = load ptr, ptr %22, align 8
  %42 = getelementptr inbounds %struct.dimension, ptr %41, i64 1
  %43 = getelementptr inbounds nuw %struct.dimension, ptr %42, i32 0, i32 1
  %44 = load i64, ptr %43, align 8
  %45 = load i64, ptr %16, align 8
  %46 = icmp eq i64 %44, %45
  br i1 %46, label %47, label %68

47:
  %48 = load i32, ptr %21, align 4
  %49 = icmp slt i32 %48, 3
  br i1 %49, label %57, label %50

50:
  %51 = load ptr, ptr %22, align 8
  %52 = getelementptr inbounds %struct.dimension, ptr %51, i64 2
  %53 = getelementptr inbounds nuw %struct.dimension, ptr %52, i32 0, i32 1
  %54 = load i64, ptr %53, align 8
  %55 = load i64, ptr %18, align 8
  %56 = icmp eq i64 %54, %55
  br i1 %56, label %57, label %68

57:
  %58 = load i32, ptr %21, align 4
  %59 = icmp slt i32 %58, 4
  br i1 %59, label %67, label %60

60:
  %61 = load ptr, ptr %22, align 8
  %62 = getelementptr inbounds %struct.dimension, ptr %61, i64 3
  %63 = getelementptr inbounds nuw %struct.dimension, ptr %62, i32 0, i32 1
  %64 = load i64, ptr %63, align 8
  %65 = load i64, ptr %20, align 8
  %66 = icmp eq i64 %64, %65
  br i1 %66, label %67, label %68

67:
  store ptr null, ptr %11, align 8
  br label %79

68:
  %69 = load ptr, ptr %12, align 8
  %70 = load i64, ptr %13, align 8
  %71 = load i64, ptr %14, align 8
  %72 = load i64, ptr %15, align 8
  %73 = load i64, ptr %16, align 8
  %74 = load i64, ptr %17, align 8
  %75 = load i64, ptr %18, align 8
  %76 = load i64, ptr %19, align 8
  %77 = load i64, ptr %20, align 8
  %78 = call ptr @replace(ptr %69, i64 %70, i64 %71, i64 %72, i64 %73, i64 %74, i64 %75, i64 %76, i64 %77) #4
  store ptr %78, ptr %11, align 8
  br label %79

79:
  %80 = load ptr, ptr %11, align 8
  ret ptr %80
}

define internal ptr @replace(ptr %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8) #1 {
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = alloca i64, align 8
  %17 = alloca i64, align 8
  %18 = alloca i64, align 8
  %19 = alloca ptr, align 8
  %20 = alloca [4 x [2 x i64]], align 16
  %21 = alloca i32, align 4
  store ptr %0, ptr %10, align 8
  store i64 %1, ptr %11, align 8
  store i64 %2, ptr %12, align 8
  store i64 %3, ptr %13, align 8
  store i64 %4, ptr %14, align 8
  store i64 %5, ptr %15, align 8
  store i64 %6, ptr %16, align 8
  store i64 %7, ptr %17, align 8
  store i64 %8, ptr %18, align 8
  %22 = load ptr, ptr %10, align 8
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %22, i32 0, i32 0
  %24 = load ptr, ptr %23, align 8
  store ptr %24, ptr %19, align 8
  %25 = load i64, ptr %11, align 8
  store i64 %25, ptr %20, align 8
  %26 = getelementptr inbounds i64, ptr %20, i64 1
  %27 = load i64, ptr %12, align 8
  store i64 %27, ptr %26, align 8
  %28 = getelementptr inbounds [2 x i64], ptr %20, i64 1
  %29 = load i64, ptr %13, align 8
  store i64 %29, ptr %28, align 8
  %30 = getelementptr inbounds i64, ptr %28, i64 1
  %31 = load i64, ptr %14, align 8
  store i64 %31, ptr %30, align 8
  %32 = getelementptr inbounds [2 x i64], ptr %20, i64 2
  %33 = load i64, ptr %15, align 8
  store i64 %33, ptr %32, align 8
  %34 = getelementptr inbounds i64, ptr %32, i64 1
  %35 = load i64, ptr %16, align 8
  store i64 %35, ptr %34, align 8
  %36 = getelementptr inbounds [2 x i64], ptr %20, i64 3
  %37 = load i64, ptr %17, align 8
  store i64 %37, ptr %36, align 8
  %38 = getelementptr inbounds i64, ptr %36, i64 1
  %39 = load i64, ptr %18, align 8
  store i64 %39, ptr %38, align 8
  store i32 0, ptr %21, align 4
  br label %40

40:
  %41 = load i32, ptr %21, align 4
  %42 = load ptr, ptr %10, align 8
  %43 = getelementptr inbounds nuw %struct.descriptor, ptr %42, i32 0, i32 3
  %44 = load i8, ptr %43, align 4
  %45 = zext i8 %44 to i32
  %46 = icmp slt i32 %41, %45
  br i1 %46, label %47, label %73

47:
  %48 = load ptr, ptr %10, align 8
  %49 = getelementptr inbounds nuw %struct.descriptor, ptr %48, i32 0, i32 7
  %50 = load i32, ptr %21, align 4
  %51 = sext i32 %50 to i64
  %52 = getelementptr inbounds [16 x %struct.dimension], ptr %49, i64 0, i64 %51
  %53 = load i32, ptr %21, align 4
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds [4 x [2 x i64]], ptr %20, i64 0, i64 %54
  %56 = getelementptr inbounds [2 x i64], ptr %55, i64 0, i64 0
  %57 = load i64, ptr %56, align 16
  %58 = load i32, ptr %21, align 4
  %59 = sext i32 %58 to i64
  %60 = getelementptr inbounds [4 x [2 x i64]], ptr %20, i64 0, i64 %59
  %61 = getelementptr inbounds [2 x i64], ptr %60, i64 0, i64 0
  %62 = load i64, ptr %61, align 16
  %63 = load i32, ptr %21, align 4
  %64 = sext i32 %63 to i64
  %65 = getelementptr inbounds [4 x [2 x i64]], ptr %20, i64 0, i64 %64
  %66 = getelementptr inbounds [2 x i64], ptr %65, i64 0, i64 1
  %67 = load i64, ptr %66, align 8
  %68 = add nsw i64 %62, %67
  %69 = sub nsw i64 %68, 1
  call void @set_bounds(ptr %52, i64 %57, i64 %69) #4
  br label %70

70:
  %71 = load i32, ptr %21, align 4
  %72 = add nsw i32 %71, 1
  store i32 %72, ptr %21, align 4
  br label %40, !llvm.loop !1

73:
  %74 = load ptr, ptr %10, align 8
  %75 = call i64 @pack_strides(ptr %74) #4
  %76 = call noalias ptr @malloc(i64 %75) #4
  %77 = load ptr, ptr %10, align 8
  %78 = getelementptr inbounds nuw %struct.descriptor, ptr %77, i32 0, i32 0
  store ptr %76, ptr %78, align 8
  %79 = icmp ne ptr %76, null
  br i1 %79, label %81, label %80

80:
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr null, i32 0, ptr @.str) #5
  unreachable

81:
  %82 = load ptr, ptr %19, align 8
  ret ptr %82
}

define void @__weft_fortran_release(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %7

5:
  %6 = load ptr, ptr %2, align 8
  call void @free(ptr %6) #4
  br label %7

7:
  ret void
}

declare void @free(ptr) #2

define internal void @set_bounds(ptr %0, i64 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %6, align 8
  %8 = load i64, ptr %5, align 8
  %9 = icmp slt i64 %7, %8
  br i1 %9, label %10, label %11

10:
  br label %13

11:
  %12 = load i64, ptr %5, align 8
  br label %13

13:
  %14 = phi i64 [ 1, %10 ], [ %12, %11 ]
  %15 = load ptr, ptr %4, align 8
  %16 = getelementptr inbounds nuw %struct.dimension, ptr %15, i32 0, i32 0
  store i64 %14, ptr %16, align 8
  %17 = load i64, ptr %6, align 8
  %18 = load i64, ptr %5, align 8
  %19 = sub nsw i64 %17, %18
  %20 = add nsw i64 %19, 1
  %21 = icmp sgt i64 %20, 0
  br i1 %21, label %22, label %27

22:
  %23 = load i64, ptr %6, align 8
  %24 = load i64, ptr %5, align 8
  %25 = sub nsw i64 %23, %24
  %26 = add nsw i64 %25, 1
  br label %28

27:
  br label %28

28:
  %29 = phi i64 [ %26, %22 ], [ 0, %27 ]
  %30 = load ptr, ptr %4, align 8
  %31 = getelementptr inbounds nuw %struct.dimension, ptr %30, i32 0, i32 1
  store i64 %29, ptr %31, align 8
  ret void
}

declare noalias ptr @malloc(i64) #2

define internal i64 @pack_strides(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw %struct.descriptor, ptr %5, i32 0, i32 1
  %7 = load i64, ptr %6, align 8
  store i64 %7, ptr %3, align 8
  store i32 0, ptr %4, align 4
  br label %8

8:
  %9 = load i32, ptr %4, align 4
  %10 = load ptr, ptr %2, align 8
  %11 = getelementptr inbounds nuw %struct.descriptor, ptr %10, i32 0, i32 3
  %12 = load i8, ptr %11, align 4
  %13 = zext i8 %12 to i32
  %14 = icmp slt i32 %9, %13
  br i1 %14, label %15, label %35

15:
  %16 = load i64, ptr %3, align 8
  %17 = load ptr, ptr %2, align 8
  %18 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 7
  %19 = load i32, ptr %4, align 4
  %20 = sext i32 %19 to i64
  %21 = getelementptr inbounds [16 x %struct.dimension], ptr %18, i64 0, i64 %20
  %22 = getelementptr inbounds nuw %struct.dimension, ptr %21, i32 0, i32 2
  store i64 %16, ptr %22, align 8
  %23 = load ptr, ptr %2, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %23, i32 0, i32 7
  %25 = load i32, ptr %4, align 4
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds [16 x %struct.dimension], ptr %24, i64 0, i64 %26
  %28 = getelementptr inbounds nuw %struct.dimension, ptr %27, i32 0, i32 1
  %29 = load i64, ptr %28, align 8
  %30 = load i64, ptr %3, align 8
  %31 = mul nsw i64 %30, %29
  store i64 %31, ptr %3, align 8
  br label %32

32:
  %33 = load i32, ptr %4, align 4
  %34 = add nsw i32 %33, 1
  store i32 %34, ptr %4, align 4
  br label %8, !llvm.loop !3

35:
  %36 = load i64, ptr %3, align 8
  ret i64 %36
}

declare void @__weft_fortran_crash(ptr, i32, ptr, ...) #3

attributes #0 = { alwaysinline nounwind }
attributes #1 = { noinline nounwind }
attributes #2 = { }
attributes #3 = { noreturn }
attributes #4 = { }
attributes #5 = { noreturn }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
