; Code generated from rt/src/fortran/construct.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/construct.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.constructor = type { ptr, i64, i64, i8, i8 }
%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }
%struct.stack = type { ptr, i64 }

@_FortranACreateValueStack = alias ptr (ptr, i32), ptr @_FortranACreateDescriptorStack
@_FortranAValueAt = alias void (ptr, i64, ptr), ptr @_FortranADescriptorAt

define void @_FortranAInitArrayConstructorVector(ptr %0, ptr %1, i1 zeroext %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i8, align 1
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.constructor, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  %12 = zext i1 %2 to i8
  store i8 %12, ptr %8, align 1
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %13 = load ptr, ptr %6, align 8
  %14 = getelementptr inbounds nuw %struct.constructor, ptr %11, i32 0, i32 0
  %15 = load ptr, ptr %7, align 8
  store ptr %15, ptr %14, align 8
  %16 = getelementptr inbounds nuw %struct.constructor, ptr %11, i32 0, i32 1
  store i64 0, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct.constructor, ptr %11, i32 0, i32 2
  %18 = load ptr, ptr %7, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = icmp ne ptr %20, null
  br i1 %21, label %22, label %25

22:
  %23 = load ptr, ptr %7, align 8
  %24 = call i64 @count_of(ptr %23) #5
  br label %26

25:
  br label %26

26:
  %27 = phi i64 [ %24, %22 ], [ 0, %25 ]
  store i64 %27, ptr %17, align 8
  %28 = getelementptr inbounds nuw %struct.constructor, ptr %11, i32 0, i32 3
  %29 = load ptr, ptr %7, align 8
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %29, i32 0, i32 0
  %31 = load ptr, ptr %30, align 8
  %32 = icmp ne ptr %31, null
  %33 = xor i1 %32, true
  %34 = zext i1 %33 to i8
  store i8 %34, ptr %28, align 8
  %35 = getelementptr inbounds nuw %struct.constructor, ptr %11, i32 0, i32 4
  %36 = load i8, ptr %8, align 1, !range !1, !noundef !2
  %37 = trunc i8 %36 to i1
  %38 = zext i1 %37 to i8
  store i8 %38, ptr %35, align 1
  %39 = getelementptr i8, ptr %11, i64 26
  call void @llvm.memset.p0.i64(ptr align 2 %39, i8 0, i64 6, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 8 %11, i64 32, i1 false)
  ret void
}

define internal i64 @count_of(ptr %0) #1 {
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
  br label %5, !llvm.loop !3

25:
  %26 = load i64, ptr %3, align 8
  ret i64 %26
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

define void @_FortranAPushArrayConstructorValue(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca %struct.descriptor, align 8
  %7 = alloca %struct.dimension, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %10 = load ptr, ptr %3, align 8
  %11 = getelementptr inbounds nuw %struct.constructor, ptr %10, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  store ptr %12, ptr %5, align 8
  %13 = load ptr, ptr %3, align 8
  %14 = getelementptr inbounds nuw %struct.constructor, ptr %13, i32 0, i32 4
  %15 = load i8, ptr %14, align 1, !range !1, !noundef !2
  %16 = trunc i8 %15 to i1
  br i1 %16, label %17, label %28

17:
  %18 = load ptr, ptr %5, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = icmp ne ptr %20, null
  br i1 %21, label %28, label %22

22:
  %23 = load ptr, ptr %4, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %23, i32 0, i32 1
  %25 = load i64, ptr %24, align 8
  %26 = load ptr, ptr %5, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 1
  store i64 %25, ptr %27, align 8
  br label %28

28:
  %29 = load ptr, ptr %5, align 8
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %29, i32 0, i32 0
  %31 = load ptr, ptr %30, align 8
  %32 = icmp ne ptr %31, null
  br i1 %32, label %46, label %33

33:
  %34 = call noalias ptr @malloc(i64 1) #5
  %35 = load ptr, ptr %5, align 8
  %36 = getelementptr inbounds nuw %struct.descriptor, ptr %35, i32 0, i32 0
  store ptr %34, ptr %36, align 8
  %37 = load ptr, ptr %5, align 8
  %38 = getelementptr inbounds nuw %struct.descriptor, ptr %37, i32 0, i32 7
  %39 = getelementptr inbounds [16 x %struct.dimension], ptr %38, i64 0, i64 0
  %40 = getelementptr inbounds nuw %struct.dimension, ptr %7, i32 0, i32 0
  store i64 1, ptr %40, align 8
  %41 = getelementptr inbounds nuw %struct.dimension, ptr %7, i32 0, i32 1
  store i64 0, ptr %41, align 8
  %42 = getelementptr inbounds nuw %struct.dimension, ptr %7, i32 0, i32 2
  %43 = load ptr, ptr %5, align 8
  %44 = getelementptr inbounds nuw %struct.descriptor, ptr %43, i32 0, i32 1
  %45 = load i64, ptr %44, align 8
  store i64 %45, ptr %42, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %39, ptr align 8 %7, i64 24, i1 false)
  br label %46

46:
  %47 = load ptr, ptr %5, align 8
  %48 = getelementptr inbounds nuw %struct.descriptor, ptr %47, i32 0, i32 4
  %49 = load i8, ptr %48, align 1
  %50 = sext i8 %49 to i32
  %51 = load ptr, ptr %5, align 8
  %52 = getelementptr inbounds nuw %struct.descriptor, ptr %51, i32 0, i32 1
  %53 = load i64, ptr %52, align 8
  %54 = load ptr, ptr %5, align 8
  %55 = call ptr @derived_of(ptr %54) #5
  call void @__weft_fortran_establish(ptr %6, i32 %50, i64 %53, ptr %55, i32 0, i32 0) #5
  store i64 0, ptr %8, align 8
  %56 = load ptr, ptr %4, align 8
  %57 = call i64 @count_of(ptr %56) #5
  store i64 %57, ptr %9, align 8
  br label %58

58:
  %59 = load i64, ptr %8, align 8
  %60 = load i64, ptr %9, align 8
  %61 = icmp slt i64 %59, %60
  br i1 %61, label %62, label %100

62:
  %63 = load ptr, ptr %3, align 8
  %64 = call ptr @next_element(ptr %63) #5
  %65 = getelementptr inbounds nuw %struct.descriptor, ptr %6, i32 0, i32 0
  store ptr %64, ptr %65, align 8
  %66 = load ptr, ptr %4, align 8
  %67 = load i64, ptr %8, align 8
  %68 = call ptr @__weft_fortran_element(ptr %66, i64 %67) #5
  %69 = load ptr, ptr %5, align 8
  %70 = getelementptr inbounds nuw %struct.descriptor, ptr %69, i32 0, i32 1
  %71 = load i64, ptr %70, align 8
  %72 = load ptr, ptr %4, align 8
  %73 = getelementptr inbounds nuw %struct.descriptor, ptr %72, i32 0, i32 1
  %74 = load i64, ptr %73, align 8
  %75 = icmp slt i64 %71, %74
  br i1 %75, label %76, label %80

76:
  %77 = load ptr, ptr %5, align 8
  %78 = getelementptr inbounds nuw %struct.descriptor, ptr %77, i32 0, i32 1
  %79 = load i64, ptr %78, align 8
  br label %84

80:
  %81 = load ptr, ptr %4, align 8
  %82 = getelementptr inbounds nuw %struct.descriptor, ptr %81, i32 0, i32 1
  %83 = load i64, ptr %82, align 8
  br label %84

84:
  %85 = phi i64 [ %79, %76 ], [ %83, %80 ]
  %86 = call ptr @memcpy(ptr %64, ptr %68, i64 %85) #5
  %87 = load ptr, ptr %5, align 8
  %88 = getelementptr inbounds nuw %struct.descriptor, ptr %6, i32 0, i32 0
  %89 = load ptr, ptr %88, align 8
  %90 = load ptr, ptr %4, align 8
  %91 = getelementptr inbounds nuw %struct.descriptor, ptr %90, i32 0, i32 1
  %92 = load i64, ptr %91, align 8
  call void @__weft_fortran_pad_element(ptr %87, ptr %89, i64 %92) #5
  %93 = load ptr, ptr %5, align 8
  %94 = call zeroext i1 @has_addendum(ptr %93) #5
  br i1 %94, label %95, label %96

95:
  call void @__weft_fortran_own_components(ptr %6) #5
  br label %96

96:
  br label %97

97:
  %98 = load i64, ptr %8, align 8
  %99 = add nsw i64 %98, 1
  store i64 %99, ptr %8, align 8
  br label %58, !llvm.loop !5

100:
  ret void
}

declare noalias ptr @malloc(i64) #4

declare void @__weft_fortran_establish(ptr, i32, i64, ptr, i32, i32) #4

define internal ptr @derived_of(ptr %0) #1 {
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

declare ptr @memcpy(ptr, ptr, i64) #4

define internal ptr @next_element(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca %struct.dimension, align 8
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw %struct.constructor, ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  store ptr %7, ptr %3, align 8
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds nuw %struct.constructor, ptr %8, i32 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw %struct.constructor, ptr %11, i32 0, i32 2
  %13 = load i64, ptr %12, align 8
  %14 = icmp eq i64 %10, %13
  br i1 %14, label %15, label %54

15:
  %16 = load ptr, ptr %2, align 8
  %17 = getelementptr inbounds nuw %struct.constructor, ptr %16, i32 0, i32 3
  %18 = load i8, ptr %17, align 8, !range !1, !noundef !2
  %19 = trunc i8 %18 to i1
  br i1 %19, label %20, label %54

20:
  %21 = load ptr, ptr %3, align 8
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %21, i32 0, i32 0
  %23 = load ptr, ptr %22, align 8
  %24 = load ptr, ptr %2, align 8
  %25 = getelementptr inbounds nuw %struct.constructor, ptr %24, i32 0, i32 2
  %26 = load i64, ptr %25, align 8
  %27 = mul nsw i64 2, %26
  %28 = add nsw i64 %27, 16
  %29 = load ptr, ptr %2, align 8
  %30 = getelementptr inbounds nuw %struct.constructor, ptr %29, i32 0, i32 2
  store i64 %28, ptr %30, align 8
  %31 = load ptr, ptr %3, align 8
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %31, i32 0, i32 1
  %33 = load i64, ptr %32, align 8
  %34 = mul nsw i64 %28, %33
  %35 = icmp sgt i64 %34, 1
  br i1 %35, label %36, label %48

36:
  %37 = load ptr, ptr %2, align 8
  %38 = getelementptr inbounds nuw %struct.constructor, ptr %37, i32 0, i32 2
  %39 = load i64, ptr %38, align 8
  %40 = mul nsw i64 2, %39
  %41 = add nsw i64 %40, 16
  %42 = load ptr, ptr %2, align 8
  %43 = getelementptr inbounds nuw %struct.constructor, ptr %42, i32 0, i32 2
  store i64 %41, ptr %43, align 8
  %44 = load ptr, ptr %3, align 8
  %45 = getelementptr inbounds nuw %struct.descriptor, ptr %44, i32 0, i32 1
  %46 = load i64, ptr %45, align 8
  %47 = mul nsw i64 %41, %46
  br label %49

48:
  br label %49

49:
  %50 = phi i64 [ %47, %36 ], [ 1, %48 ]
  %51 = call ptr @realloc(ptr %23, i64 %50) #5
  %52 = load ptr, ptr %3, align 8
  %53 = getelementptr inbounds nuw %struct.descriptor, ptr %52, i32 0, i32 0
  store ptr %51, ptr %53, align 8
  br label %54

54:
  %55 = load ptr, ptr %2, align 8
  %56 = getelementptr inbounds nuw %struct.constructor, ptr %55, i32 0, i32 3
  %57 = load i8, ptr %56, align 8, !range !1, !noundef !2
  %58 = trunc i8 %57 to i1
  br i1 %58, label %59, label %73

59:
  %60 = load ptr, ptr %3, align 8
  %61 = getelementptr inbounds nuw %struct.descriptor, ptr %60, i32 0, i32 7
  %62 = getelementptr inbounds [16 x %struct.dimension], ptr %61, i64 0, i64 0
  %63 = getelementptr inbounds nuw %struct.dimension, ptr %4, i32 0, i32 0
  store i64 1, ptr %63, align 8
  %64 = getelementptr inbounds nuw %struct.dimension, ptr %4, i32 0, i32 1
  %65 = load ptr, ptr %2, align 8
  %66 = getelementptr inbounds nuw %struct.constructor, ptr %65, i32 0, i32 1
  %67 = load i64, ptr %66, align 8
  %68 = add nsw i64 %67, 1
  store i64 %68, ptr %64, align 8
  %69 = getelementptr inbounds nuw %struct.dimension, ptr %4, i32 0, i32 2
  %70 = load ptr, ptr %3, align 8
  %71 = getelementptr inbounds nuw %struct.descriptor, ptr %70, i32 0, i32 1
  %72 = load i64, ptr %71, align 8
  store i64 %72, ptr %69, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %62, ptr align 8 %4, i64 24, i1 false)
  br label %73

73:
  %74 = load ptr, ptr %3, align 8
  %75 = getelementptr inbounds nuw %struct.descriptor, ptr %74, i32 0, i32 0
  %76 = load ptr, ptr %75, align 8
  %77 = load ptr, ptr %2, align 8
  %78 = getelementptr inbounds nuw %struct.constructor, ptr %77, i32 0, i32 1
  %79 = load i64, ptr %78, align 8
  %80 = add nsw i64 %79, 1
  store i64 %80, ptr %78, align 8
  %81 = load ptr, ptr %3, align 8
  %82 = getelementptr inbounds nuw %struct.descriptor, ptr %81, i32 0, i32 1
  %83 = load i64, ptr %82, align 8
  %84 = mul nsw i64 %79, %83
  %85 = getelementptr inbounds i8, ptr %76, i64 %84
  ret ptr %85
}

declare ptr @__weft_fortran_element(ptr, i64) #4

declare void @__weft_fortran_pad_element(ptr, ptr, i64) #4

define internal zeroext i1 @has_addendum(ptr %0) #1 {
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

declare void @__weft_fortran_own_components(ptr) #4

define void @_FortranAPushArrayConstructorSimpleScalar(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call ptr @next_element(ptr %5) #5
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.constructor, ptr %8, i32 0, i32 0
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw %struct.descriptor, ptr %10, i32 0, i32 1
  %12 = load i64, ptr %11, align 8
  %13 = call ptr @memcpy(ptr %6, ptr %7, i64 %12) #5
  ret void
}

define ptr @_FortranACreateDescriptorStack(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = call noalias ptr @calloc(i64 1, i64 16) #5
  ret ptr %5
}

declare noalias ptr @calloc(i64, i64) #4

define void @_FortranAPushDescriptor(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.stack, ptr %5, i32 0, i32 1
  %7 = load i64, ptr %6, align 8
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.stack, ptr %8, i32 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = add nsw i64 %10, 1
  %12 = and i64 %7, %11
  %13 = icmp ne i64 %12, 0
  br i1 %13, label %27, label %14

14:
  %15 = load ptr, ptr %3, align 8
  %16 = getelementptr inbounds nuw %struct.stack, ptr %15, i32 0, i32 0
  %17 = load ptr, ptr %16, align 8
  %18 = load ptr, ptr %3, align 8
  %19 = getelementptr inbounds nuw %struct.stack, ptr %18, i32 0, i32 1
  %20 = load i64, ptr %19, align 8
  %21 = mul nsw i64 2, %20
  %22 = add nsw i64 %21, 1
  %23 = mul i64 %22, 8
  %24 = call ptr @realloc(ptr %17, i64 %23) #5
  %25 = load ptr, ptr %3, align 8
  %26 = getelementptr inbounds nuw %struct.stack, ptr %25, i32 0, i32 0
  store ptr %24, ptr %26, align 8
  br label %27

27:
  %28 = load ptr, ptr %4, align 8
  %29 = call i64 @descriptor_size(ptr %28) #5
  %30 = call noalias ptr @malloc(i64 %29) #5
  %31 = load ptr, ptr %3, align 8
  %32 = getelementptr inbounds nuw %struct.stack, ptr %31, i32 0, i32 0
  %33 = load ptr, ptr %32, align 8
  %34 = load ptr, ptr %3, align 8
  %35 = getelementptr inbounds nuw %struct.stack, ptr %34, i32 0, i32 1
  %36 = load i64, ptr %35, align 8
  %37 = add nsw i64 %36, 1
  store i64 %37, ptr %35, align 8
  %38 = getelementptr inbounds ptr, ptr %33, i64 %36
  store ptr %30, ptr %38, align 8
  %39 = load ptr, ptr %4, align 8
  call void @copy_descriptor(ptr %30, ptr %39) #5
  ret void
}

declare ptr @realloc(ptr, i64) #4

define internal void @copy_descriptor(ptr %0, ptr %1) #1 {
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

define internal i64 @descriptor_size(ptr %0) #1 {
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

define void @_FortranADescriptorAt(ptr %0, i64 %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %6, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = getelementptr inbounds nuw %struct.stack, ptr %8, i32 0, i32 0
  %10 = load ptr, ptr %9, align 8
  %11 = load i64, ptr %5, align 8
  %12 = getelementptr inbounds ptr, ptr %10, i64 %11
  %13 = load ptr, ptr %12, align 8
  call void @copy_descriptor(ptr %7, ptr %13) #5
  ret void
}

define void @_FortranADestroyDescriptorStack(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  br label %3

3:
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.stack, ptr %4, i32 0, i32 1
  %6 = load i64, ptr %5, align 8
  %7 = icmp sgt i64 %6, 0
  br i1 %7, label %8, label %18

8:
  %9 = load ptr, ptr %2, align 8
  %10 = getelementptr inbounds nuw %struct.stack, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = load ptr, ptr %2, align 8
  %13 = getelementptr inbounds nuw %struct.stack, ptr %12, i32 0, i32 1
  %14 = load i64, ptr %13, align 8
  %15 = add nsw i64 %14, -1
  store i64 %15, ptr %13, align 8
  %16 = getelementptr inbounds ptr, ptr %11, i64 %15
  %17 = load ptr, ptr %16, align 8
  call void @free(ptr %17) #5
  br label %3, !llvm.loop !6

18:
  %19 = load ptr, ptr %2, align 8
  %20 = getelementptr inbounds nuw %struct.stack, ptr %19, i32 0, i32 0
  %21 = load ptr, ptr %20, align 8
  call void @free(ptr %21) #5
  %22 = load ptr, ptr %2, align 8
  call void @free(ptr %22) #5
  ret void
}

declare void @free(ptr) #4

define void @_FortranAPushValue(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8
  call void @_FortranAPushDescriptor(ptr %6, ptr %7) #5
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.stack, ptr %8, i32 0, i32 0
  %10 = load ptr, ptr %9, align 8
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds nuw %struct.stack, ptr %11, i32 0, i32 1
  %13 = load i64, ptr %12, align 8
  %14 = sub nsw i64 %13, 1
  %15 = getelementptr inbounds ptr, ptr %10, i64 %14
  %16 = load ptr, ptr %15, align 8
  store ptr %16, ptr %5, align 8
  %17 = load ptr, ptr %5, align 8
  %18 = call i64 @pack_strides(ptr %17) #5
  %19 = call noalias ptr @malloc(i64 %18) #5
  %20 = load ptr, ptr %5, align 8
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %20, i32 0, i32 0
  store ptr %19, ptr %21, align 8
  %22 = load ptr, ptr %5, align 8
  %23 = load ptr, ptr %4, align 8
  call void @__weft_fortran_copy_elements(ptr %22, ptr %23) #5
  %24 = load ptr, ptr %5, align 8
  %25 = call zeroext i1 @has_addendum(ptr %24) #5
  br i1 %25, label %26, label %28

26:
  %27 = load ptr, ptr %5, align 8
  call void @__weft_fortran_own_components(ptr %27) #5
  br label %28

28:
  ret void
}

define internal i64 @pack_strides(ptr %0) #1 {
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
  br label %8, !llvm.loop !7

35:
  %36 = load i64, ptr %3, align 8
  ret i64 %36
}

declare void @__weft_fortran_copy_elements(ptr, ptr) #4

define void @_FortranADestroyValueStack(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  store i64 0, ptr %3, align 8
  br label %4

4:
  %5 = load i64, ptr %3, align 8
  %6 = load ptr, ptr %2, align 8
  %7 = getelementptr inbounds nuw %struct.stack, ptr %6, i32 0, i32 1
  %8 = load i64, ptr %7, align 8
  %9 = icmp slt i64 %5, %8
  br i1 %9, label %10, label %37

10:
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw %struct.stack, ptr %11, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  %14 = load i64, ptr %3, align 8
  %15 = getelementptr inbounds ptr, ptr %13, i64 %14
  %16 = load ptr, ptr %15, align 8
  %17 = call zeroext i1 @has_addendum(ptr %16) #5
  br i1 %17, label %18, label %25

18:
  %19 = load ptr, ptr %2, align 8
  %20 = getelementptr inbounds nuw %struct.stack, ptr %19, i32 0, i32 0
  %21 = load ptr, ptr %20, align 8
  %22 = load i64, ptr %3, align 8
  %23 = getelementptr inbounds ptr, ptr %21, i64 %22
  %24 = load ptr, ptr %23, align 8
  call void @_FortranADestroyWithoutFinalization(ptr %24) #5
  br label %25

25:
  %26 = load ptr, ptr %2, align 8
  %27 = getelementptr inbounds nuw %struct.stack, ptr %26, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8
  %29 = load i64, ptr %3, align 8
  %30 = getelementptr inbounds ptr, ptr %28, i64 %29
  %31 = load ptr, ptr %30, align 8
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %31, i32 0, i32 0
  %33 = load ptr, ptr %32, align 8
  call void @free(ptr %33) #5
  br label %34

34:
  %35 = load i64, ptr %3, align 8
  %36 = add nsw i64 %35, 1
  store i64 %36, ptr %3, align 8
  br label %4, !llvm.loop !8

37:
  %38 = load ptr, ptr %2, align 8
  call void @_FortranADestroyDescriptorStack(ptr %38) #5
  ret void
}

declare void @_FortranADestroyWithoutFinalization(ptr) #4

define internal ptr @addendum(ptr %0) #1 {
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

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { }
attributes #5 = { }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
!7 = distinct !{!7, !4}
!8 = distinct !{!8, !4}
