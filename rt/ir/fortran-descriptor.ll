; Code generated from rt/src/fortran/descriptor.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/descriptor.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }
%struct.derived_type = type { %struct.anon, %struct.text, i64, %struct.anon.0, [12 x i64], %struct.anon.1, %struct.anon.1, %struct.anon.1, i32, i8, i8, i8, i8, i8 }
%struct.anon = type { ptr, i64, i32, i8, i8, i8, i8, [1 x %struct.dimension], [2 x i64] }
%struct.text = type { ptr, i64, i32, i8, i8, i8, i8 }
%struct.anon.0 = type { ptr, i64, i32, i8, i8, i8, i8, [0 x %struct.dimension], [2 x i64] }
%struct.anon.1 = type { ptr, i64, i32, i8, i8, i8, i8, [1 x %struct.dimension], [2 x i64] }

@.str = private unnamed_addr constant [35 x i8] c"bad DIM=%d for an array of rank %d\00", align 1

define ptr @__weft_fortran_element(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.descriptor, ptr %8, i32 0, i32 0
  %10 = load ptr, ptr %9, align 8
  store ptr %10, ptr %5, align 8
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 3
  %13 = load i8, ptr %12, align 4
  %14 = zext i8 %13 to i32
  %15 = sub nsw i32 %14, 1
  store i32 %15, ptr %6, align 4
  store i32 0, ptr %7, align 4
  br label %16

16:
  %17 = load i32, ptr %7, align 4
  %18 = load i32, ptr %6, align 4
  %19 = icmp slt i32 %17, %18
  br i1 %19, label %20, label %52

20:
  %21 = load i64, ptr %4, align 8
  %22 = load ptr, ptr %3, align 8
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %22, i32 0, i32 7
  %24 = load i32, ptr %7, align 4
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds [16 x %struct.dimension], ptr %23, i64 0, i64 %25
  %27 = getelementptr inbounds nuw %struct.dimension, ptr %26, i32 0, i32 1
  %28 = load i64, ptr %27, align 8
  %29 = srem i64 %21, %28
  %30 = load ptr, ptr %3, align 8
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %30, i32 0, i32 7
  %32 = load i32, ptr %7, align 4
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds [16 x %struct.dimension], ptr %31, i64 0, i64 %33
  %35 = getelementptr inbounds nuw %struct.dimension, ptr %34, i32 0, i32 2
  %36 = load i64, ptr %35, align 8
  %37 = mul nsw i64 %29, %36
  %38 = load ptr, ptr %5, align 8
  %39 = getelementptr inbounds i8, ptr %38, i64 %37
  store ptr %39, ptr %5, align 8
  %40 = load ptr, ptr %3, align 8
  %41 = getelementptr inbounds nuw %struct.descriptor, ptr %40, i32 0, i32 7
  %42 = load i32, ptr %7, align 4
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds [16 x %struct.dimension], ptr %41, i64 0, i64 %43
  %45 = getelementptr inbounds nuw %struct.dimension, ptr %44, i32 0, i32 1
  %46 = load i64, ptr %45, align 8
  %47 = load i64, ptr %4, align 8
  %48 = sdiv i64 %47, %46
  store i64 %48, ptr %4, align 8
  br label %49

49:
  %50 = load i32, ptr %7, align 4
  %51 = add nsw i32 %50, 1
  store i32 %51, ptr %7, align 4
  br label %16, !llvm.loop !1

52:
  %53 = load i32, ptr %6, align 4
  %54 = icmp slt i32 %53, 0
  br i1 %54, label %55, label %57

55:
  %56 = load ptr, ptr %5, align 8
  br label %69

57:
  %58 = load ptr, ptr %5, align 8
  %59 = load i64, ptr %4, align 8
  %60 = load ptr, ptr %3, align 8
  %61 = getelementptr inbounds nuw %struct.descriptor, ptr %60, i32 0, i32 7
  %62 = load i32, ptr %6, align 4
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds [16 x %struct.dimension], ptr %61, i64 0, i64 %63
  %65 = getelementptr inbounds nuw %struct.dimension, ptr %64, i32 0, i32 2
  %66 = load i64, ptr %65, align 8
  %67 = mul nsw i64 %59, %66
  %68 = getelementptr inbounds i8, ptr %58, i64 %67
  br label %69

69:
  %70 = phi ptr [ %56, %55 ], [ %68, %57 ]
  ret ptr %70
}

define void @__weft_fortran_establish(ptr %0, i32 %1, i64 %2, ptr %3, i32 %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca %struct.dimension, align 8
  store ptr %0, ptr %7, align 8
  store i32 %1, ptr %8, align 4
  store i64 %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store i32 %5, ptr %12, align 4
  %15 = load ptr, ptr %7, align 8
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 0
  store ptr null, ptr %16, align 8
  %17 = load ptr, ptr %10, align 8
  %18 = icmp ne ptr %17, null
  br i1 %18, label %19, label %23

19:
  %20 = load ptr, ptr %10, align 8
  %21 = getelementptr inbounds nuw %struct.derived_type, ptr %20, i32 0, i32 2
  %22 = load i64, ptr %21, align 8
  br label %25

23:
  %24 = load i64, ptr %9, align 8
  br label %25

25:
  %26 = phi i64 [ %22, %19 ], [ %24, %23 ]
  %27 = load ptr, ptr %7, align 8
  %28 = getelementptr inbounds nuw %struct.descriptor, ptr %27, i32 0, i32 1
  store i64 %26, ptr %28, align 8
  %29 = load ptr, ptr %7, align 8
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %29, i32 0, i32 2
  store i32 20240719, ptr %30, align 8
  %31 = load i32, ptr %11, align 4
  %32 = trunc i32 %31 to i8
  %33 = load ptr, ptr %7, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 3
  store i8 %32, ptr %34, align 4
  %35 = load i32, ptr %8, align 4
  %36 = trunc i32 %35 to i8
  %37 = load ptr, ptr %7, align 8
  %38 = getelementptr inbounds nuw %struct.descriptor, ptr %37, i32 0, i32 4
  store i8 %36, ptr %38, align 1
  %39 = load i32, ptr %12, align 4
  %40 = trunc i32 %39 to i8
  %41 = load ptr, ptr %7, align 8
  %42 = getelementptr inbounds nuw %struct.descriptor, ptr %41, i32 0, i32 5
  store i8 %40, ptr %42, align 2
  %43 = load i32, ptr %8, align 4
  %44 = icmp eq i32 %43, 42
  br i1 %44, label %48, label %45

45:
  %46 = load i32, ptr %8, align 4
  %47 = icmp eq i32 %46, -1
  br label %48

48:
  %49 = phi i1 [ true, %25 ], [ %47, %45 ]
  %50 = zext i1 %49 to i32
  %51 = trunc i32 %50 to i8
  %52 = load ptr, ptr %7, align 8
  %53 = getelementptr inbounds nuw %struct.descriptor, ptr %52, i32 0, i32 6
  store i8 %51, ptr %53, align 1
  store i32 0, ptr %13, align 4
  br label %54

54:
  %55 = load i32, ptr %13, align 4
  %56 = load i32, ptr %11, align 4
  %57 = icmp slt i32 %55, %56
  br i1 %57, label %58, label %70

58:
  %59 = load ptr, ptr %7, align 8
  %60 = getelementptr inbounds nuw %struct.descriptor, ptr %59, i32 0, i32 7
  %61 = load i32, ptr %13, align 4
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds [16 x %struct.dimension], ptr %60, i64 0, i64 %62
  %64 = getelementptr inbounds nuw %struct.dimension, ptr %14, i32 0, i32 0
  store i64 1, ptr %64, align 8
  %65 = getelementptr inbounds nuw %struct.dimension, ptr %14, i32 0, i32 1
  store i64 0, ptr %65, align 8
  %66 = getelementptr inbounds nuw %struct.dimension, ptr %14, i32 0, i32 2
  store i64 0, ptr %66, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %63, ptr align 8 %14, i64 24, i1 false)
  br label %67

67:
  %68 = load i32, ptr %13, align 4
  %69 = add nsw i32 %68, 1
  store i32 %69, ptr %13, align 4
  br label %54, !llvm.loop !3

70:
  %71 = load ptr, ptr %7, align 8
  %72 = call zeroext i1 @has_addendum(ptr %71) #5
  br i1 %72, label %73, label %77

73:
  %74 = load ptr, ptr %10, align 8
  %75 = load ptr, ptr %7, align 8
  %76 = call ptr @addendum(ptr %75) #5
  store ptr %74, ptr %76, align 8
  br label %77

77:
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

define internal zeroext i1 @has_addendum(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.descriptor, ptr %3, i32 0, i32 6
  %5 = load i8, ptr %4, align 1
  %6 = zext i8 %5 to i32
  %7 = and i32 %6, 1
  %8 = icmp ne i32 %7, 0
  ret i1 %8
}

define internal ptr @addendum(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.descriptor, ptr %3, i32 0, i32 7
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw %struct.descriptor, ptr %5, i32 0, i32 3
  %7 = load i8, ptr %6, align 4
  %8 = zext i8 %7 to i64
  %9 = getelementptr inbounds nuw [16 x %struct.dimension], ptr %4, i64 0, i64 %8
  ret ptr %9
}

define void @__weft_fortran_new_result(ptr %0, ptr %1, i32 %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store ptr %3, ptr %8, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = load ptr, ptr %6, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 4
  %13 = load i8, ptr %12, align 1
  %14 = sext i8 %13 to i32
  %15 = load ptr, ptr %6, align 8
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 1
  %17 = load i64, ptr %16, align 8
  %18 = load ptr, ptr %6, align 8
  %19 = call ptr @derived_of(ptr %18) #5
  %20 = load i32, ptr %7, align 4
  call void @__weft_fortran_establish(ptr %10, i32 %14, i64 %17, ptr %19, i32 %20, i32 2) #5
  store i32 0, ptr %9, align 4
  br label %21

21:
  %22 = load i32, ptr %9, align 4
  %23 = load i32, ptr %7, align 4
  %24 = icmp slt i32 %22, %23
  br i1 %24, label %25, label %50

25:
  %26 = load ptr, ptr %8, align 8
  %27 = load i32, ptr %9, align 4
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds i64, ptr %26, i64 %28
  %30 = load i64, ptr %29, align 8
  %31 = icmp sgt i64 %30, 0
  br i1 %31, label %32, label %38

32:
  %33 = load ptr, ptr %8, align 8
  %34 = load i32, ptr %9, align 4
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds i64, ptr %33, i64 %35
  %37 = load i64, ptr %36, align 8
  br label %39

38:
  br label %39

39:
  %40 = phi i64 [ %37, %32 ], [ 0, %38 ]
  %41 = load ptr, ptr %5, align 8
  %42 = getelementptr inbounds nuw %struct.descriptor, ptr %41, i32 0, i32 7
  %43 = load i32, ptr %9, align 4
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds [16 x %struct.dimension], ptr %42, i64 0, i64 %44
  %46 = getelementptr inbounds nuw %struct.dimension, ptr %45, i32 0, i32 1
  store i64 %40, ptr %46, align 8
  br label %47

47:
  %48 = load i32, ptr %9, align 4
  %49 = add nsw i32 %48, 1
  store i32 %49, ptr %9, align 4
  br label %21, !llvm.loop !4

50:
  %51 = load ptr, ptr %5, align 8
  %52 = call i64 @pack_strides(ptr %51) #5
  %53 = call noalias ptr @malloc(i64 %52) #5
  %54 = load ptr, ptr %5, align 8
  %55 = getelementptr inbounds nuw %struct.descriptor, ptr %54, i32 0, i32 0
  store ptr %53, ptr %55, align 8
  ret void
}

define internal ptr @derived_of(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call zeroext i1 @has_addendum(ptr %3) #5
  br i1 %4, label %5, label %9

5:
  %6 = load ptr, ptr %2, align 8
  %7 = call ptr @addendum(ptr %6) #5
  %8 = load ptr, ptr %7, align 8
  br label %10

9:
  br label %10

10:
  %11 = phi ptr [ %8, %5 ], [ null, %9 ]
  ret ptr %11
}

declare noalias ptr @malloc(i64) #3

define internal i64 @pack_strides(ptr %0) #2 {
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
  br label %8, !llvm.loop !5

35:
  %36 = load i64, ptr %3, align 8
  ret i64 %36
}

define zeroext i1 @_FortranAIsContiguousUpTo(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i64, align 8
  %6 = alloca i8, align 1
  %7 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.descriptor, ptr %8, i32 0, i32 1
  %10 = load i64, ptr %9, align 8
  store i64 %10, ptr %5, align 8
  store i8 1, ptr %6, align 1
  store i32 0, ptr %7, align 4
  br label %11

11:
  %12 = load i32, ptr %7, align 4
  %13 = load i32, ptr %4, align 4
  %14 = load ptr, ptr %3, align 8
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %14, i32 0, i32 3
  %16 = load i8, ptr %15, align 4
  %17 = zext i8 %16 to i32
  %18 = icmp slt i32 %13, %17
  br i1 %18, label %19, label %21

19:
  %20 = load i32, ptr %4, align 4
  br label %26

21:
  %22 = load ptr, ptr %3, align 8
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %22, i32 0, i32 3
  %24 = load i8, ptr %23, align 4
  %25 = zext i8 %24 to i32
  br label %26

26:
  %27 = phi i32 [ %20, %19 ], [ %25, %21 ]
  %28 = icmp slt i32 %12, %27
  br i1 %28, label %29, label %69

29:
  %30 = load ptr, ptr %3, align 8
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %30, i32 0, i32 7
  %32 = load i32, ptr %7, align 4
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds [16 x %struct.dimension], ptr %31, i64 0, i64 %33
  %35 = getelementptr inbounds nuw %struct.dimension, ptr %34, i32 0, i32 2
  %36 = load i64, ptr %35, align 8
  %37 = load i64, ptr %5, align 8
  %38 = icmp eq i64 %36, %37
  br i1 %38, label %48, label %39

39:
  %40 = load ptr, ptr %3, align 8
  %41 = getelementptr inbounds nuw %struct.descriptor, ptr %40, i32 0, i32 7
  %42 = load i32, ptr %7, align 4
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds [16 x %struct.dimension], ptr %41, i64 0, i64 %43
  %45 = getelementptr inbounds nuw %struct.dimension, ptr %44, i32 0, i32 1
  %46 = load i64, ptr %45, align 8
  %47 = icmp eq i64 %46, 1
  br label %48

48:
  %49 = phi i1 [ true, %29 ], [ %47, %39 ]
  %50 = zext i1 %49 to i32
  %51 = load i8, ptr %6, align 1, !range !6, !noundef !7
  %52 = trunc i8 %51 to i1
  %53 = zext i1 %52 to i32
  %54 = and i32 %53, %50
  %55 = icmp ne i32 %54, 0
  %56 = zext i1 %55 to i8
  store i8 %56, ptr %6, align 1
  %57 = load ptr, ptr %3, align 8
  %58 = getelementptr inbounds nuw %struct.descriptor, ptr %57, i32 0, i32 7
  %59 = load i32, ptr %7, align 4
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds [16 x %struct.dimension], ptr %58, i64 0, i64 %60
  %62 = getelementptr inbounds nuw %struct.dimension, ptr %61, i32 0, i32 1
  %63 = load i64, ptr %62, align 8
  %64 = load i64, ptr %5, align 8
  %65 = mul nsw i64 %64, %63
  store i64 %65, ptr %5, align 8
  br label %66

66:
  %67 = load i32, ptr %7, align 4
  %68 = add nsw i32 %67, 1
  store i32 %68, ptr %7, align 4
  br label %11, !llvm.loop !8

69:
  %70 = load i8, ptr %6, align 1, !range !6, !noundef !7
  %71 = trunc i8 %70 to i1
  br i1 %71, label %75, label %72

72:
  %73 = load i64, ptr %5, align 8
  %74 = icmp eq i64 %73, 0
  br label %75

75:
  %76 = phi i1 [ true, %69 ], [ %74, %72 ]
  ret i1 %76
}

define zeroext i1 @_FortranAIsContiguous(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call zeroext i1 @_FortranAIsContiguousUpTo(ptr %3, i32 15) #5
  ret i1 %4
}

define zeroext i1 @_FortranAIsAssumedSize(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.descriptor, ptr %3, i32 0, i32 3
  %5 = load i8, ptr %4, align 4
  %6 = zext i8 %5 to i32
  %7 = icmp sgt i32 %6, 0
  br i1 %7, label %8, label %21

8:
  %9 = load ptr, ptr %2, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 7
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 3
  %13 = load i8, ptr %12, align 4
  %14 = zext i8 %13 to i32
  %15 = sub nsw i32 %14, 1
  %16 = sext i32 %15 to i64
  %17 = getelementptr inbounds [16 x %struct.dimension], ptr %10, i64 0, i64 %16
  %18 = getelementptr inbounds nuw %struct.dimension, ptr %17, i32 0, i32 1
  %19 = load i64, ptr %18, align 8
  %20 = icmp eq i64 %19, -1
  br label %21

21:
  %22 = phi i1 [ false, %1 ], [ %20, %8 ]
  ret i1 %22
}

define i64 @_FortranASize(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = call i64 @count_of(ptr %7) #5
  ret i64 %8
}

define internal i64 @count_of(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  store i64 1, ptr %3, align 8
  store i32 0, ptr %4, align 4
  br label %5

5:
  %6 = load i32, ptr %4, align 4
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 3
  %9 = load i8, ptr %8, align 4
  %10 = zext i8 %9 to i32
  %11 = icmp slt i32 %6, %10
  br i1 %11, label %12, label %25

12:
  %13 = load ptr, ptr %2, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 7
  %15 = load i32, ptr %4, align 4
  %16 = sext i32 %15 to i64
  %17 = getelementptr inbounds [16 x %struct.dimension], ptr %14, i64 0, i64 %16
  %18 = getelementptr inbounds nuw %struct.dimension, ptr %17, i32 0, i32 1
  %19 = load i64, ptr %18, align 8
  %20 = load i64, ptr %3, align 8
  %21 = mul nsw i64 %20, %19
  store i64 %21, ptr %3, align 8
  br label %22

22:
  %23 = load i32, ptr %4, align 4
  %24 = add nsw i32 %23, 1
  store i32 %24, ptr %4, align 4
  br label %5, !llvm.loop !9

25:
  %26 = load i64, ptr %3, align 8
  ret i64 %26
}

define i64 @_FortranASizeDim(ptr %0, i32 %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = load ptr, ptr %7, align 8
  %12 = load i32, ptr %8, align 4
  %13 = call ptr @dimension_of(ptr %9, i32 %10, ptr %11, i32 %12) #5
  %14 = getelementptr inbounds nuw %struct.dimension, ptr %13, i32 0, i32 1
  %15 = load i64, ptr %14, align 8
  ret i64 %15
}

define internal ptr @dimension_of(ptr %0, i32 %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load i32, ptr %6, align 4
  %10 = icmp slt i32 %9, 1
  br i1 %10, label %18, label %11

11:
  %12 = load i32, ptr %6, align 4
  %13 = load ptr, ptr %5, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 3
  %15 = load i8, ptr %14, align 4
  %16 = zext i8 %15 to i32
  %17 = icmp sgt i32 %12, %16
  br i1 %17, label %18, label %26

18:
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = load i32, ptr %6, align 4
  %22 = load ptr, ptr %5, align 8
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %22, i32 0, i32 3
  %24 = load i8, ptr %23, align 4
  %25 = zext i8 %24 to i32
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %19, i32 %20, ptr @.str, i32 %21, i32 %25) #6
  unreachable

26:
  %27 = load ptr, ptr %5, align 8
  %28 = getelementptr inbounds nuw %struct.descriptor, ptr %27, i32 0, i32 7
  %29 = load i32, ptr %6, align 4
  %30 = sub nsw i32 %29, 1
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds [16 x %struct.dimension], ptr %28, i64 0, i64 %31
  ret ptr %32
}

define i64 @_FortranALboundDim(ptr %0, i32 %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = load ptr, ptr %7, align 8
  %12 = load i32, ptr %8, align 4
  %13 = call ptr @dimension_of(ptr %9, i32 %10, ptr %11, i32 %12) #5
  %14 = call i64 @lower_bound(ptr %13) #5
  ret i64 %14
}

define internal i64 @lower_bound(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.dimension, ptr %3, i32 0, i32 1
  %5 = load i64, ptr %4, align 8
  %6 = icmp ne i64 %5, 0
  br i1 %6, label %7, label %11

7:
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds nuw %struct.dimension, ptr %8, i32 0, i32 0
  %10 = load i64, ptr %9, align 8
  br label %12

11:
  br label %12

12:
  %13 = phi i64 [ %10, %7 ], [ 1, %11 ]
  ret i64 %13
}

define void @_FortranALbound(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  store i32 0, ptr %11, align 4
  br label %12

12:
  %13 = load i32, ptr %11, align 4
  %14 = load ptr, ptr %7, align 8
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %14, i32 0, i32 3
  %16 = load i8, ptr %15, align 4
  %17 = zext i8 %16 to i32
  %18 = icmp slt i32 %13, %17
  br i1 %18, label %19, label %37

19:
  %20 = load ptr, ptr %6, align 8
  %21 = load i32, ptr %11, align 4
  %22 = load i32, ptr %8, align 4
  %23 = mul nsw i32 %21, %22
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds i8, ptr %20, i64 %24
  %26 = load i32, ptr %8, align 4
  %27 = sext i32 %26 to i64
  %28 = load ptr, ptr %7, align 8
  %29 = getelementptr inbounds nuw %struct.descriptor, ptr %28, i32 0, i32 7
  %30 = load i32, ptr %11, align 4
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds [16 x %struct.dimension], ptr %29, i64 0, i64 %31
  %33 = call i64 @lower_bound(ptr %32) #5
  call void @store_integer(ptr %25, i64 %27, i64 %33) #5
  br label %34

34:
  %35 = load i32, ptr %11, align 4
  %36 = add nsw i32 %35, 1
  store i32 %36, ptr %11, align 4
  br label %12, !llvm.loop !10

37:
  ret void
}

define internal void @store_integer(ptr %0, i64 %1, i64 %2) #2 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %5, align 8
  %8 = icmp eq i64 %7, 1
  br i1 %8, label %9, label %13

9:
  %10 = load i64, ptr %6, align 8
  %11 = trunc i64 %10 to i8
  %12 = load ptr, ptr %4, align 8
  store i8 %11, ptr %12, align 1
  br label %32

13:
  %14 = load i64, ptr %5, align 8
  %15 = icmp eq i64 %14, 2
  br i1 %15, label %16, label %20

16:
  %17 = load i64, ptr %6, align 8
  %18 = trunc i64 %17 to i16
  %19 = load ptr, ptr %4, align 8
  store i16 %18, ptr %19, align 2
  br label %31

20:
  %21 = load i64, ptr %5, align 8
  %22 = icmp eq i64 %21, 4
  br i1 %22, label %23, label %27

23:
  %24 = load i64, ptr %6, align 8
  %25 = trunc i64 %24 to i32
  %26 = load ptr, ptr %4, align 8
  store i32 %25, ptr %26, align 4
  br label %30

27:
  %28 = load i64, ptr %6, align 8
  %29 = load ptr, ptr %4, align 8
  store i64 %28, ptr %29, align 8
  br label %30

30:
  br label %31

31:
  br label %32

32:
  ret void
}

define void @_FortranAUbound(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  store i32 0, ptr %11, align 4
  br label %12

12:
  %13 = load i32, ptr %11, align 4
  %14 = load ptr, ptr %7, align 8
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %14, i32 0, i32 3
  %16 = load i8, ptr %15, align 4
  %17 = zext i8 %16 to i32
  %18 = icmp slt i32 %13, %17
  br i1 %18, label %19, label %46

19:
  %20 = load ptr, ptr %6, align 8
  %21 = load i32, ptr %11, align 4
  %22 = load i32, ptr %8, align 4
  %23 = mul nsw i32 %21, %22
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds i8, ptr %20, i64 %24
  %26 = load i32, ptr %8, align 4
  %27 = sext i32 %26 to i64
  %28 = load ptr, ptr %7, align 8
  %29 = getelementptr inbounds nuw %struct.descriptor, ptr %28, i32 0, i32 7
  %30 = load i32, ptr %11, align 4
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds [16 x %struct.dimension], ptr %29, i64 0, i64 %31
  %33 = call i64 @lower_bound(ptr %32) #5
  %34 = load ptr, ptr %7, align 8
  %35 = getelementptr inbounds nuw %struct.descriptor, ptr %34, i32 0, i32 7
  %36 = load i32, ptr %11, align 4
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds [16 x %struct.dimension], ptr %35, i64 0, i64 %37
  %39 = getelementptr inbounds nuw %struct.dimension, ptr %38, i32 0, i32 1
  %40 = load i64, ptr %39, align 8
  %41 = add nsw i64 %33, %40
  %42 = sub nsw i64 %41, 1
  call void @store_integer(ptr %25, i64 %27, i64 %42) #5
  br label %43

43:
  %44 = load i32, ptr %11, align 4
  %45 = add nsw i32 %44, 1
  store i32 %45, ptr %11, align 4
  br label %12, !llvm.loop !11

46:
  ret void
}

define void @_FortranAShape(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  store i32 0, ptr %11, align 4
  br label %12

12:
  %13 = load i32, ptr %11, align 4
  %14 = load ptr, ptr %7, align 8
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %14, i32 0, i32 3
  %16 = load i8, ptr %15, align 4
  %17 = zext i8 %16 to i32
  %18 = icmp slt i32 %13, %17
  br i1 %18, label %19, label %38

19:
  %20 = load ptr, ptr %6, align 8
  %21 = load i32, ptr %11, align 4
  %22 = load i32, ptr %8, align 4
  %23 = mul nsw i32 %21, %22
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds i8, ptr %20, i64 %24
  %26 = load i32, ptr %8, align 4
  %27 = sext i32 %26 to i64
  %28 = load ptr, ptr %7, align 8
  %29 = getelementptr inbounds nuw %struct.descriptor, ptr %28, i32 0, i32 7
  %30 = load i32, ptr %11, align 4
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds [16 x %struct.dimension], ptr %29, i64 0, i64 %31
  %33 = getelementptr inbounds nuw %struct.dimension, ptr %32, i32 0, i32 1
  %34 = load i64, ptr %33, align 8
  call void @store_integer(ptr %25, i64 %27, i64 %34) #5
  br label %35

35:
  %36 = load i32, ptr %11, align 4
  %37 = add nsw i32 %36, 1
  store i32 %37, ptr %11, align 4
  br label %12, !llvm.loop !12

38:
  ret void
}

define void @_FortranACopyAndUpdateDescriptor(ptr %0, ptr %1, ptr %2, i32 %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store i32 %3, ptr %9, align 4
  store i32 %4, ptr %10, align 4
  %12 = load ptr, ptr %6, align 8
  %13 = load ptr, ptr %7, align 8
  call void @copy_descriptor(ptr %12, ptr %13) #5
  %14 = load i32, ptr %9, align 4
  %15 = trunc i32 %14 to i8
  %16 = load ptr, ptr %6, align 8
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %16, i32 0, i32 5
  store i8 %15, ptr %17, align 2
  %18 = load ptr, ptr %8, align 8
  %19 = icmp ne ptr %18, null
  br i1 %19, label %20, label %35

20:
  %21 = load ptr, ptr %6, align 8
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %21, i32 0, i32 6
  %23 = load i8, ptr %22, align 1
  %24 = zext i8 %23 to i32
  %25 = or i32 %24, 1
  %26 = trunc i32 %25 to i8
  store i8 %26, ptr %22, align 1
  %27 = load ptr, ptr %8, align 8
  %28 = load ptr, ptr %6, align 8
  %29 = call ptr @addendum(ptr %28) #5
  store ptr %27, ptr %29, align 8
  %30 = load ptr, ptr %8, align 8
  %31 = getelementptr inbounds nuw %struct.derived_type, ptr %30, i32 0, i32 2
  %32 = load i64, ptr %31, align 8
  %33 = load ptr, ptr %6, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 1
  store i64 %32, ptr %34, align 8
  br label %35

35:
  store i32 0, ptr %11, align 4
  br label %36

36:
  %37 = load i32, ptr %10, align 4
  %38 = icmp ne i32 %37, 0
  br i1 %38, label %39, label %46

39:
  %40 = load i32, ptr %11, align 4
  %41 = load ptr, ptr %6, align 8
  %42 = getelementptr inbounds nuw %struct.descriptor, ptr %41, i32 0, i32 3
  %43 = load i8, ptr %42, align 4
  %44 = zext i8 %43 to i32
  %45 = icmp slt i32 %40, %44
  br label %46

46:
  %47 = phi i1 [ false, %36 ], [ %45, %39 ]
  br i1 %47, label %48, label %62

48:
  %49 = load i32, ptr %10, align 4
  %50 = icmp eq i32 %49, 1
  %51 = zext i1 %50 to i32
  %52 = sext i32 %51 to i64
  %53 = load ptr, ptr %6, align 8
  %54 = getelementptr inbounds nuw %struct.descriptor, ptr %53, i32 0, i32 7
  %55 = load i32, ptr %11, align 4
  %56 = sext i32 %55 to i64
  %57 = getelementptr inbounds [16 x %struct.dimension], ptr %54, i64 0, i64 %56
  %58 = getelementptr inbounds nuw %struct.dimension, ptr %57, i32 0, i32 0
  store i64 %52, ptr %58, align 8
  br label %59

59:
  %60 = load i32, ptr %11, align 4
  %61 = add nsw i32 %60, 1
  store i32 %61, ptr %11, align 4
  br label %36, !llvm.loop !13

62:
  ret void
}

define internal void @copy_descriptor(ptr %0, ptr %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call i64 @descriptor_size(ptr %7) #5
  %9 = call ptr @memcpy(ptr %5, ptr %6, i64 %8) #5
  ret void
}

declare void @__weft_fortran_crash(ptr, i32, ptr, ...) #4

declare ptr @memcpy(ptr, ptr, i64) #3

define internal i64 @descriptor_size(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.descriptor, ptr %3, i32 0, i32 3
  %5 = load i8, ptr %4, align 4
  %6 = zext i8 %5 to i64
  %7 = mul i64 %6, 24
  %8 = add i64 24, %7
  %9 = load ptr, ptr %2, align 8
  %10 = call zeroext i1 @has_addendum(ptr %9) #5
  %11 = zext i1 %10 to i64
  %12 = select i1 %10, i64 8, i64 0
  %13 = add i64 %8, %12
  ret i64 %13
}

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { }
attributes #4 = { noreturn }
attributes #5 = { }
attributes #6 = { noreturn }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
!5 = distinct !{!5, !2}
!6 = !{i8 0, i8 2}
!7 = !{}
!8 = distinct !{!8, !2}
!9 = distinct !{!9, !2}
!10 = distinct !{!10, !2}
!11 = distinct !{!11, !2}
!12 = distinct !{!12, !2}
!13 = distinct !{!13, !2}
