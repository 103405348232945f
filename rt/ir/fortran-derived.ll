; Code generated from rt/src/fortran/derived.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/derived.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.derived_type = type { %struct.anon, %struct.text, i64, %struct.anon.0, [12 x i64], %struct.anon.1, %struct.anon.1, %struct.anon.1, i32, i8, i8, i8, i8, i8 }
%struct.anon = type { ptr, i64, i32, i8, i8, i8, i8, [1 x %struct.dimension], [2 x i64] }
%struct.dimension = type { i64, i64, i64 }
%struct.text = type { ptr, i64, i32, i8, i8, i8, i8 }
%struct.anon.0 = type { ptr, i64, i32, i8, i8, i8, i8, [0 x %struct.dimension], [2 x i64] }
%struct.anon.1 = type { ptr, i64, i32, i8, i8, i8, i8, [1 x %struct.dimension], [2 x i64] }
%struct.special_binding = type { i8, i8, i8, i8, ptr }
%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.component = type { %struct.text, i8, i8, i8, i8, i64, %struct.parameter, %struct.anon.2, %struct.anon.3, %struct.anon.4, ptr }
%struct.parameter = type { i64, i64 }
%struct.anon.2 = type { ptr, i64, i32, i8, i8, i8, i8, [0 x %struct.dimension], [2 x i64] }
%struct.anon.3 = type { ptr, i64, i32, i8, i8, i8, i8, [1 x %struct.dimension], [2 x i64] }
%struct.anon.4 = type { ptr, i64, i32, i8, i8, i8, i8, [2 x %struct.dimension], [2 x i64] }
%struct.procedure_pointer = type { %struct.text, i64, ptr }

define ptr @__weft_fortran_special(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  %8 = load ptr, ptr %4, align 8
  %9 = getelementptr inbounds nuw %struct.derived_type, ptr %8, i32 0, i32 7
  %10 = getelementptr inbounds nuw %struct.anon.1, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  store ptr %11, ptr %6, align 8
  %12 = load ptr, ptr %6, align 8
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw %struct.derived_type, ptr %13, i32 0, i32 7
  %15 = getelementptr inbounds nuw %struct.anon.1, ptr %14, i32 0, i32 7
  %16 = getelementptr inbounds [1 x %struct.dimension], ptr %15, i64 0, i64 0
  %17 = getelementptr inbounds nuw %struct.dimension, ptr %16, i32 0, i32 1
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds %struct.special_binding, ptr %12, i64 %18
  store ptr %19, ptr %7, align 8
  br label %20

20:
  %21 = load ptr, ptr %6, align 8
  %22 = load ptr, ptr %7, align 8
  %23 = icmp ne ptr %21, %22
  br i1 %23, label %24, label %37

24:
  %25 = load ptr, ptr %6, align 8
  %26 = getelementptr inbounds nuw %struct.special_binding, ptr %25, i32 0, i32 0
  %27 = load i8, ptr %26, align 8
  %28 = zext i8 %27 to i32
  %29 = load i32, ptr %5, align 4
  %30 = icmp eq i32 %28, %29
  br i1 %30, label %31, label %33

31:
  %32 = load ptr, ptr %6, align 8
  store ptr %32, ptr %3, align 8
  br label %38

33:
  br label %34

34:
  %35 = load ptr, ptr %6, align 8
  %36 = getelementptr inbounds nuw %struct.special_binding, ptr %35, i32 1
  store ptr %36, ptr %6, align 8
  br label %20, !llvm.loop !1

37:
  store ptr null, ptr %3, align 8
  br label %38

38:
  %39 = load ptr, ptr %3, align 8
  ret ptr %39
}

define void @__weft_fortran_call_special(ptr %0, ptr %1, ptr %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca [2 x %struct.descriptor], align 16
  %10 = alloca [2 x ptr], align 16
  %11 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %12 = load ptr, ptr %7, align 8
  store ptr %12, ptr %10, align 8
  %13 = getelementptr inbounds ptr, ptr %10, i64 1
  %14 = load ptr, ptr %8, align 8
  store ptr %14, ptr %13, align 8
  store i32 0, ptr %11, align 4
  br label %15

15:
  %16 = load i32, ptr %11, align 4
  %17 = icmp slt i32 %16, 2
  br i1 %17, label %18, label %50

18:
  %19 = load ptr, ptr %5, align 8
  %20 = getelementptr inbounds nuw %struct.special_binding, ptr %19, i32 0, i32 1
  %21 = load i8, ptr %20, align 1
  %22 = zext i8 %21 to i32
  %23 = load i32, ptr %11, align 4
  %24 = ashr i32 %22, %23
  %25 = and i32 %24, 1
  %26 = icmp ne i32 %25, 0
  br i1 %26, label %27, label %46

27:
  %28 = load i32, ptr %11, align 4
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds [2 x %struct.descriptor], ptr %9, i64 0, i64 %29
  %31 = load ptr, ptr %6, align 8
  call void @__weft_fortran_establish(ptr %30, i32 42, i64 0, ptr %31, i32 0, i32 0) #4
  %32 = load i32, ptr %11, align 4
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds [2 x ptr], ptr %10, i64 0, i64 %33
  %35 = load ptr, ptr %34, align 8
  %36 = load i32, ptr %11, align 4
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds [2 x %struct.descriptor], ptr %9, i64 0, i64 %37
  %39 = getelementptr inbounds nuw %struct.descriptor, ptr %38, i32 0, i32 0
  store ptr %35, ptr %39, align 8
  %40 = load i32, ptr %11, align 4
  %41 = sext i32 %40 to i64
  %42 = getelementptr inbounds [2 x %struct.descriptor], ptr %9, i64 0, i64 %41
  %43 = load i32, ptr %11, align 4
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds [2 x ptr], ptr %10, i64 0, i64 %44
  store ptr %42, ptr %45, align 8
  br label %46

46:
  br label %47

47:
  %48 = load i32, ptr %11, align 4
  %49 = add nsw i32 %48, 1
  store i32 %49, ptr %11, align 4
  br label %15, !llvm.loop !3

50:
  %51 = load ptr, ptr %5, align 8
  %52 = getelementptr inbounds nuw %struct.special_binding, ptr %51, i32 0, i32 4
  %53 = load ptr, ptr %52, align 8
  %54 = getelementptr inbounds [2 x ptr], ptr %10, i64 0, i64 0
  %55 = load ptr, ptr %54, align 16
  %56 = getelementptr inbounds [2 x ptr], ptr %10, i64 0, i64 1
  %57 = load ptr, ptr %56, align 8
  call void %53(ptr %55, ptr %57) #4
  ret void
}

declare void @__weft_fortran_establish(ptr, i32, i64, ptr, i32, i32) #1

define void @__weft_fortran_describe(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = getelementptr inbounds nuw %struct.component, ptr %11, i32 0, i32 2
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i32
  %15 = icmp eq i32 %14, 4
  br i1 %15, label %16, label %26

16:
  %17 = load ptr, ptr %5, align 8
  %18 = getelementptr inbounds nuw %struct.component, ptr %17, i32 0, i32 3
  %19 = load i8, ptr %18, align 2
  %20 = zext i8 %19 to i64
  %21 = load ptr, ptr %5, align 8
  %22 = getelementptr inbounds nuw %struct.component, ptr %21, i32 0, i32 6
  %23 = getelementptr inbounds nuw %struct.parameter, ptr %22, i32 0, i32 1
  %24 = load i64, ptr %23, align 8
  %25 = mul nsw i64 %20, %24
  br label %46

26:
  %27 = load ptr, ptr %5, align 8
  %28 = getelementptr inbounds nuw %struct.component, ptr %27, i32 0, i32 2
  %29 = load i8, ptr %28, align 1
  %30 = zext i8 %29 to i32
  %31 = icmp eq i32 %30, 3
  br i1 %31, label %32, label %38

32:
  %33 = load ptr, ptr %5, align 8
  %34 = getelementptr inbounds nuw %struct.component, ptr %33, i32 0, i32 3
  %35 = load i8, ptr %34, align 2
  %36 = zext i8 %35 to i32
  %37 = mul nsw i32 2, %36
  br label %43

38:
  %39 = load ptr, ptr %5, align 8
  %40 = getelementptr inbounds nuw %struct.component, ptr %39, i32 0, i32 3
  %41 = load i8, ptr %40, align 2
  %42 = zext i8 %41 to i32
  br label %43

43:
  %44 = phi i32 [ %37, %32 ], [ %42, %38 ]
  %45 = sext i32 %44 to i64
  br label %46

46:
  %47 = phi i64 [ %25, %16 ], [ %45, %43 ]
  store i64 %47, ptr %7, align 8
  %48 = load ptr, ptr %5, align 8
  %49 = getelementptr inbounds nuw %struct.component, ptr %48, i32 0, i32 2
  %50 = load i8, ptr %49, align 1
  %51 = zext i8 %50 to i32
  %52 = icmp ne i32 %51, 6
  br i1 %52, label %53, label %63

53:
  %54 = load ptr, ptr %5, align 8
  %55 = getelementptr inbounds nuw %struct.component, ptr %54, i32 0, i32 2
  %56 = load i8, ptr %55, align 1
  %57 = zext i8 %56 to i32
  %58 = load ptr, ptr %5, align 8
  %59 = getelementptr inbounds nuw %struct.component, ptr %58, i32 0, i32 3
  %60 = load i8, ptr %59, align 2
  %61 = zext i8 %60 to i32
  %62 = call i32 @type_code(i32 %57, i32 %61) #4
  br label %69

63:
  %64 = load ptr, ptr %5, align 8
  %65 = call ptr @type_of(ptr %64) #4
  %66 = icmp ne ptr %65, null
  %67 = zext i1 %66 to i64
  %68 = select i1 %66, i32 42, i32 -1
  br label %69

69:
  %70 = phi i32 [ %62, %53 ], [ %68, %63 ]
  store i32 %70, ptr %8, align 4
  %71 = load ptr, ptr %4, align 8
  %72 = load i32, ptr %8, align 4
  %73 = load i64, ptr %7, align 8
  %74 = load ptr, ptr %5, align 8
  %75 = call ptr @type_of(ptr %74) #4
  %76 = load ptr, ptr %5, align 8
  %77 = getelementptr inbounds nuw %struct.component, ptr %76, i32 0, i32 4
  %78 = load i8, ptr %77, align 1
  %79 = zext i8 %78 to i32
  %80 = load ptr, ptr %5, align 8
  %81 = getelementptr inbounds nuw %struct.component, ptr %80, i32 0, i32 1
  %82 = load i8, ptr %81, align 8
  %83 = zext i8 %82 to i32
  %84 = sub nsw i32 %83, 1
  call void @__weft_fortran_establish(ptr %71, i32 %72, i64 %73, ptr %75, i32 %79, i32 %84) #4
  %85 = load ptr, ptr %5, align 8
  %86 = getelementptr inbounds nuw %struct.component, ptr %85, i32 0, i32 1
  %87 = load i8, ptr %86, align 8
  %88 = zext i8 %87 to i32
  %89 = icmp ne i32 %88, 1
  br i1 %89, label %90, label %91

90:
  br label %137

91:
  %92 = load ptr, ptr %5, align 8
  %93 = getelementptr inbounds nuw %struct.component, ptr %92, i32 0, i32 9
  %94 = getelementptr inbounds nuw %struct.anon.4, ptr %93, i32 0, i32 0
  %95 = load ptr, ptr %94, align 8
  store ptr %95, ptr %9, align 8
  store i32 0, ptr %10, align 4
  br label %96

96:
  %97 = load i32, ptr %10, align 4
  %98 = load ptr, ptr %5, align 8
  %99 = getelementptr inbounds nuw %struct.component, ptr %98, i32 0, i32 4
  %100 = load i8, ptr %99, align 1
  %101 = zext i8 %100 to i32
  %102 = icmp slt i32 %97, %101
  br i1 %102, label %103, label %127

103:
  %104 = load ptr, ptr %4, align 8
  %105 = getelementptr inbounds nuw %struct.descriptor, ptr %104, i32 0, i32 7
  %106 = load i32, ptr %10, align 4
  %107 = sext i32 %106 to i64
  %108 = getelementptr inbounds [16 x %struct.dimension], ptr %105, i64 0, i64 %107
  %109 = load ptr, ptr %9, align 8
  %110 = load i32, ptr %10, align 4
  %111 = mul nsw i32 2, %110
  %112 = sext i32 %111 to i64
  %113 = getelementptr inbounds %struct.parameter, ptr %109, i64 %112
  %114 = getelementptr inbounds nuw %struct.parameter, ptr %113, i32 0, i32 1
  %115 = load i64, ptr %114, align 8
  %116 = load ptr, ptr %9, align 8
  %117 = load i32, ptr %10, align 4
  %118 = mul nsw i32 2, %117
  %119 = add nsw i32 %118, 1
  %120 = sext i32 %119 to i64
  %121 = getelementptr inbounds %struct.parameter, ptr %116, i64 %120
  %122 = getelementptr inbounds nuw %struct.parameter, ptr %121, i32 0, i32 1
  %123 = load i64, ptr %122, align 8
  call void @set_bounds(ptr %108, i64 %115, i64 %123) #4
  br label %124

124:
  %125 = load i32, ptr %10, align 4
  %126 = add nsw i32 %125, 1
  store i32 %126, ptr %10, align 4
  br label %96, !llvm.loop !4

127:
  %128 = load ptr, ptr %6, align 8
  %129 = load ptr, ptr %5, align 8
  %130 = getelementptr inbounds nuw %struct.component, ptr %129, i32 0, i32 5
  %131 = load i64, ptr %130, align 8
  %132 = getelementptr inbounds i8, ptr %128, i64 %131
  %133 = load ptr, ptr %4, align 8
  %134 = getelementptr inbounds nuw %struct.descriptor, ptr %133, i32 0, i32 0
  store ptr %132, ptr %134, align 8
  %135 = load ptr, ptr %4, align 8
  %136 = call i64 @pack_strides(ptr %135) #4
  br label %137

137:
  ret void
}

define internal i32 @type_code(i32 %0, i32 %1) #2 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4
  %7 = load i32, ptr %5, align 4
  %8 = call i32 @llvm.cttz.i32(i32 %7, i1 true)
  store i32 %8, ptr %6, align 4
  %9 = load i32, ptr %4, align 4
  switch i32 %9, label %46 [
    i32 0, label %10
    i32 1, label %13
    i32 2, label %16
    i32 3, label %21
    i32 4, label %26
    i32 5, label %36
  ]

10:
  %11 = load i32, ptr %6, align 4
  %12 = add nsw i32 7, %11
  store i32 %12, ptr %3, align 4
  br label %47

13:
  %14 = load i32, ptr %6, align 4
  %15 = add nsw i32 45, %14
  store i32 %15, ptr %3, align 4
  br label %47

16:
  %17 = load i32, ptr %5, align 4
  %18 = icmp eq i32 %17, 4
  %19 = zext i1 %18 to i64
  %20 = select i1 %18, i32 27, i32 28
  store i32 %20, ptr %3, align 4
  br label %47

21:
  %22 = load i32, ptr %5, align 4
  %23 = icmp eq i32 %22, 4
  %24 = zext i1 %23 to i64
  %25 = select i1 %23, i32 34, i32 35
  store i32 %25, ptr %3, align 4
  br label %47

26:
  %27 = load i32, ptr %5, align 4
  %28 = icmp eq i32 %27, 1
  br i1 %28, label %29, label %30

29:
  br label %34

30:
  %31 = load i32, ptr %6, align 4
  %32 = add nsw i32 43, %31
  %33 = sub nsw i32 %32, 1
  br label %34

34:
  %35 = phi i32 [ 40, %29 ], [ %33, %30 ]
  store i32 %35, ptr %3, align 4
  br label %47

36:
  %37 = load i32, ptr %5, align 4
  %38 = icmp eq i32 %37, 1
  br i1 %38, label %39, label %40

39:
  br label %44

40:
  %41 = load i32, ptr %6, align 4
  %42 = add nsw i32 13, %41
  %43 = sub nsw i32 %42, 1
  br label %44

44:
  %45 = phi i32 [ 39, %39 ], [ %43, %40 ]
  store i32 %45, ptr %3, align 4
  br label %47

46:
  store i32 42, ptr %3, align 4
  br label %47

47:
  %48 = load i32, ptr %3, align 4
  ret i32 %48
}

define internal ptr @type_of(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.component, ptr %3, i32 0, i32 7
  %5 = getelementptr inbounds nuw %struct.anon.2, ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  ret ptr %6
}

define internal void @set_bounds(ptr %0, i64 %1, i64 %2) #2 {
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

define void @_FortranAInitialize(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %15 = load ptr, ptr %4, align 8
  %16 = call ptr @derived_of(ptr %15) #4
  store ptr %16, ptr %7, align 8
  store i64 0, ptr %8, align 8
  %17 = load ptr, ptr %7, align 8
  %18 = icmp ne ptr %17, null
  br i1 %18, label %19, label %27

19:
  %20 = load ptr, ptr %7, align 8
  %21 = getelementptr inbounds nuw %struct.derived_type, ptr %20, i32 0, i32 10
  %22 = load i8, ptr %21, align 1, !range !6, !noundef !7
  %23 = trunc i8 %22 to i1
  br i1 %23, label %27, label %24

24:
  %25 = load ptr, ptr %4, align 8
  %26 = call i64 @count_of(ptr %25) #4
  br label %28

27:
  br label %28

28:
  %29 = phi i64 [ %26, %24 ], [ 0, %27 ]
  store i64 %29, ptr %9, align 8
  br label %30

30:
  %31 = load i64, ptr %8, align 8
  %32 = load i64, ptr %9, align 8
  %33 = icmp slt i64 %31, %32
  br i1 %33, label %34, label %95

34:
  %35 = load ptr, ptr %4, align 8
  %36 = load i64, ptr %8, align 8
  %37 = call ptr @__weft_fortran_element(ptr %35, i64 %36) #4
  store ptr %37, ptr %10, align 8
  %38 = load ptr, ptr %7, align 8
  %39 = getelementptr inbounds nuw %struct.derived_type, ptr %38, i32 0, i32 5
  %40 = getelementptr inbounds nuw %struct.anon.1, ptr %39, i32 0, i32 0
  %41 = load ptr, ptr %40, align 8
  store ptr %41, ptr %11, align 8
  %42 = load ptr, ptr %11, align 8
  %43 = load ptr, ptr %7, align 8
  %44 = getelementptr inbounds nuw %struct.derived_type, ptr %43, i32 0, i32 5
  %45 = getelementptr inbounds nuw %struct.anon.1, ptr %44, i32 0, i32 7
  %46 = getelementptr inbounds [1 x %struct.dimension], ptr %45, i64 0, i64 0
  %47 = getelementptr inbounds nuw %struct.dimension, ptr %46, i32 0, i32 1
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds %struct.component, ptr %42, i64 %48
  store ptr %49, ptr %12, align 8
  br label %50

50:
  %51 = load ptr, ptr %11, align 8
  %52 = load ptr, ptr %12, align 8
  %53 = icmp ne ptr %51, %52
  br i1 %53, label %54, label %62

54:
  %55 = load ptr, ptr %10, align 8
  %56 = load ptr, ptr %11, align 8
  %57 = load ptr, ptr %5, align 8
  %58 = load i32, ptr %6, align 4
  call void @initialize_component(ptr %55, ptr %56, ptr %57, i32 %58) #4
  br label %59

59:
  %60 = load ptr, ptr %11, align 8
  %61 = getelementptr inbounds nuw %struct.component, ptr %60, i32 1
  store ptr %61, ptr %11, align 8
  br label %50, !llvm.loop !8

62:
  %63 = load ptr, ptr %7, align 8
  %64 = getelementptr inbounds nuw %struct.derived_type, ptr %63, i32 0, i32 6
  %65 = getelementptr inbounds nuw %struct.anon.1, ptr %64, i32 0, i32 0
  %66 = load ptr, ptr %65, align 8
  store ptr %66, ptr %13, align 8
  %67 = load ptr, ptr %13, align 8
  %68 = load ptr, ptr %7, align 8
  %69 = getelementptr inbounds nuw %struct.derived_type, ptr %68, i32 0, i32 6
  %70 = getelementptr inbounds nuw %struct.anon.1, ptr %69, i32 0, i32 7
  %71 = getelementptr inbounds [1 x %struct.dimension], ptr %70, i64 0, i64 0
  %72 = getelementptr inbounds nuw %struct.dimension, ptr %71, i32 0, i32 1
  %73 = load i64, ptr %72, align 8
  %74 = getelementptr inbounds %struct.procedure_pointer, ptr %67, i64 %73
  store ptr %74, ptr %14, align 8
  br label %75

75:
  %76 = load ptr, ptr %13, align 8
  %77 = load ptr, ptr %14, align 8
  %78 = icmp ne ptr %76, %77
  br i1 %78, label %79, label %91

79:
  %80 = load ptr, ptr %13, align 8
  %81 = getelementptr inbounds nuw %struct.procedure_pointer, ptr %80, i32 0, i32 2
  %82 = load ptr, ptr %81, align 8
  %83 = load ptr, ptr %10, align 8
  %84 = load ptr, ptr %13, align 8
  %85 = getelementptr inbounds nuw %struct.procedure_pointer, ptr %84, i32 0, i32 1
  %86 = load i64, ptr %85, align 8
  %87 = getelementptr inbounds i8, ptr %83, i64 %86
  store ptr %82, ptr %87, align 8
  br label %88

88:
  %89 = load ptr, ptr %13, align 8
  %90 = getelementptr inbounds nuw %struct.procedure_pointer, ptr %89, i32 1
  store ptr %90, ptr %13, align 8
  br label %75, !llvm.loop !9

91:
  br label %92

92:
  %93 = load i64, ptr %8, align 8
  %94 = add nsw i64 %93, 1
  store i64 %94, ptr %8, align 8
  br label %30, !llvm.loop !10

95:
  ret void
}

define internal ptr @derived_of(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call zeroext i1 @has_addendum(ptr %3) #4
  br i1 %4, label %5, label %9

5:
  %6 = load ptr, ptr %2, align 8
  %7 = call ptr @addendum(ptr %6) #4
  %8 = load ptr, ptr %7, align 8
  br label %10

9:
  br label %10

10:
  %11 = phi ptr [ %8, %5 ], [ null, %9 ]
  ret ptr %11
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
  br label %5, !llvm.loop !11

25:
  %26 = load i64, ptr %3, align 8
  ret i64 %26
}

declare ptr @__weft_fortran_element(ptr, i64) #1

define internal void @initialize_component(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca %struct.descriptor, align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %11 = load ptr, ptr %5, align 8
  %12 = load ptr, ptr %6, align 8
  %13 = getelementptr inbounds nuw %struct.component, ptr %12, i32 0, i32 5
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr inbounds i8, ptr %11, i64 %14
  store ptr %15, ptr %10, align 8
  %16 = load ptr, ptr %6, align 8
  %17 = getelementptr inbounds nuw %struct.component, ptr %16, i32 0, i32 1
  %18 = load i8, ptr %17, align 8
  %19 = zext i8 %18 to i32
  %20 = icmp eq i32 %19, 1
  br i1 %20, label %21, label %22

21:
  br label %24

22:
  %23 = load ptr, ptr %10, align 8
  br label %24

24:
  %25 = phi ptr [ %9, %21 ], [ %23, %22 ]
  %26 = load ptr, ptr %6, align 8
  %27 = load ptr, ptr %5, align 8
  call void @__weft_fortran_describe(ptr %25, ptr %26, ptr %27) #4
  %28 = load ptr, ptr %6, align 8
  %29 = getelementptr inbounds nuw %struct.component, ptr %28, i32 0, i32 1
  %30 = load i8, ptr %29, align 8
  %31 = zext i8 %30 to i32
  %32 = icmp eq i32 %31, 2
  br i1 %32, label %33, label %43

33:
  %34 = load ptr, ptr %6, align 8
  %35 = getelementptr inbounds nuw %struct.component, ptr %34, i32 0, i32 10
  %36 = load ptr, ptr %35, align 8
  %37 = icmp ne ptr %36, null
  br i1 %37, label %38, label %43

38:
  %39 = load ptr, ptr %10, align 8
  %40 = load ptr, ptr %6, align 8
  %41 = getelementptr inbounds nuw %struct.component, ptr %40, i32 0, i32 10
  %42 = load ptr, ptr %41, align 8
  call void @copy_descriptor(ptr %39, ptr %42) #4
  br label %76

43:
  %44 = load ptr, ptr %6, align 8
  %45 = getelementptr inbounds nuw %struct.component, ptr %44, i32 0, i32 1
  %46 = load i8, ptr %45, align 8
  %47 = zext i8 %46 to i32
  %48 = icmp eq i32 %47, 1
  br i1 %48, label %49, label %65

49:
  %50 = load ptr, ptr %6, align 8
  %51 = getelementptr inbounds nuw %struct.component, ptr %50, i32 0, i32 10
  %52 = load ptr, ptr %51, align 8
  %53 = icmp ne ptr %52, null
  br i1 %53, label %54, label %65

54:
  %55 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 0
  %56 = load ptr, ptr %55, align 8
  %57 = load ptr, ptr %6, align 8
  %58 = getelementptr inbounds nuw %struct.component, ptr %57, i32 0, i32 10
  %59 = load ptr, ptr %58, align 8
  %60 = call i64 @count_of(ptr %9) #4
  %61 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 1
  %62 = load i64, ptr %61, align 8
  %63 = mul nsw i64 %60, %62
  %64 = call ptr @memcpy(ptr %56, ptr %59, i64 %63) #4
  br label %75

65:
  %66 = load ptr, ptr %6, align 8
  %67 = getelementptr inbounds nuw %struct.component, ptr %66, i32 0, i32 1
  %68 = load i8, ptr %67, align 8
  %69 = zext i8 %68 to i32
  %70 = icmp eq i32 %69, 1
  br i1 %70, label %71, label %74

71:
  %72 = load ptr, ptr %7, align 8
  %73 = load i32, ptr %8, align 4
  call void @_FortranAInitialize(ptr %9, ptr %72, i32 %73) #4
  br label %74

74:
  br label %75

75:
  br label %76

76:
  ret void
}

define void @_FortranAFinalize(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca %struct.descriptor, align 8
  %8 = alloca %struct.descriptor, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %15 = load ptr, ptr %4, align 8
  call void @copy_descriptor(ptr %7, ptr %15) #4
  %16 = load ptr, ptr %4, align 8
  %17 = call ptr @derived_of(ptr %16) #4
  store ptr %17, ptr %10, align 8
  br label %18

18:
  %19 = load ptr, ptr %10, align 8
  %20 = icmp ne ptr %19, null
  br i1 %20, label %21, label %27

21:
  %22 = load ptr, ptr %10, align 8
  %23 = getelementptr inbounds nuw %struct.derived_type, ptr %22, i32 0, i32 12
  %24 = load i8, ptr %23, align 1, !range !6, !noundef !7
  %25 = trunc i8 %24 to i1
  %26 = xor i1 %25, true
  br label %27

27:
  %28 = phi i1 [ false, %18 ], [ %26, %21 ]
  br i1 %28, label %29, label %95

29:
  %30 = load ptr, ptr %10, align 8
  %31 = call ptr @addendum(ptr %7) #4
  store ptr %30, ptr %31, align 8
  %32 = load ptr, ptr %10, align 8
  %33 = getelementptr inbounds nuw %struct.derived_type, ptr %32, i32 0, i32 2
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 1
  store i64 %34, ptr %35, align 8
  %36 = load ptr, ptr %10, align 8
  call void @call_final(ptr %7, ptr %36) #4
  %37 = load ptr, ptr %10, align 8
  %38 = getelementptr inbounds nuw %struct.derived_type, ptr %37, i32 0, i32 5
  %39 = getelementptr inbounds nuw %struct.anon.1, ptr %38, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  store ptr %40, ptr %11, align 8
  %41 = load ptr, ptr %11, align 8
  %42 = load ptr, ptr %10, align 8
  %43 = getelementptr inbounds nuw %struct.derived_type, ptr %42, i32 0, i32 5
  %44 = getelementptr inbounds nuw %struct.anon.1, ptr %43, i32 0, i32 7
  %45 = getelementptr inbounds [1 x %struct.dimension], ptr %44, i64 0, i64 0
  %46 = getelementptr inbounds nuw %struct.dimension, ptr %45, i32 0, i32 1
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds %struct.component, ptr %41, i64 %47
  store ptr %48, ptr %12, align 8
  br label %49

49:
  %50 = load ptr, ptr %11, align 8
  %51 = load ptr, ptr %12, align 8
  %52 = icmp ne ptr %50, %51
  br i1 %52, label %53, label %91

53:
  store i64 0, ptr %13, align 8
  %54 = load ptr, ptr %4, align 8
  %55 = call i64 @count_of(ptr %54) #4
  store i64 %55, ptr %14, align 8
  br label %56

56:
  %57 = load i64, ptr %13, align 8
  %58 = load i64, ptr %14, align 8
  %59 = icmp slt i64 %57, %58
  br i1 %59, label %60, label %87

60:
  %61 = load ptr, ptr %10, align 8
  %62 = getelementptr inbounds nuw %struct.derived_type, ptr %61, i32 0, i32 9
  %63 = load i8, ptr %62, align 4, !range !6, !noundef !7
  %64 = trunc i8 %63 to i1
  br i1 %64, label %65, label %72

65:
  %66 = load ptr, ptr %11, align 8
  %67 = load ptr, ptr %10, align 8
  %68 = getelementptr inbounds nuw %struct.derived_type, ptr %67, i32 0, i32 5
  %69 = getelementptr inbounds nuw %struct.anon.1, ptr %68, i32 0, i32 0
  %70 = load ptr, ptr %69, align 8
  %71 = icmp eq ptr %66, %70
  br i1 %71, label %83, label %72

72:
  %73 = load ptr, ptr %4, align 8
  %74 = load i64, ptr %13, align 8
  %75 = call ptr @__weft_fortran_element(ptr %73, i64 %74) #4
  %76 = load ptr, ptr %11, align 8
  %77 = call ptr @part_of(ptr %75, ptr %76, ptr %8) #4
  store ptr %77, ptr %9, align 8
  %78 = icmp ne ptr %77, null
  br i1 %78, label %79, label %83

79:
  %80 = load ptr, ptr %9, align 8
  %81 = load ptr, ptr %5, align 8
  %82 = load i32, ptr %6, align 4
  call void @_FortranAFinalize(ptr %80, ptr %81, i32 %82) #4
  br label %83

83:
  br label %84

84:
  %85 = load i64, ptr %13, align 8
  %86 = add nsw i64 %85, 1
  store i64 %86, ptr %13, align 8
  br label %56, !llvm.loop !12

87:
  br label %88

88:
  %89 = load ptr, ptr %11, align 8
  %90 = getelementptr inbounds nuw %struct.component, ptr %89, i32 1
  store ptr %90, ptr %11, align 8
  br label %49, !llvm.loop !13

91:
  br label %92

92:
  %93 = load ptr, ptr %10, align 8
  %94 = call ptr @parent_of(ptr %93) #4
  store ptr %94, ptr %10, align 8
  br label %18, !llvm.loop !14

95:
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
  %8 = call i64 @descriptor_size(ptr %7) #4
  %9 = call ptr @memcpy(ptr %5, ptr %6, i64 %8) #4
  ret void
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

define internal void @call_final(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca %struct.descriptor, align 8
  %8 = alloca i8, align 1
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %12 = load ptr, ptr %4, align 8
  %13 = load ptr, ptr %3, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 3
  %15 = load i8, ptr %14, align 4
  %16 = zext i8 %15 to i32
  %17 = add nsw i32 9, %16
  %18 = call ptr @__weft_fortran_special(ptr %12, i32 %17) #4
  %19 = icmp ne ptr %18, null
  br i1 %19, label %20, label %21

20:
  br label %24

21:
  %22 = load ptr, ptr %4, align 8
  %23 = call ptr @__weft_fortran_special(ptr %22, i32 8) #4
  br label %24

24:
  %25 = phi ptr [ %18, %20 ], [ %23, %21 ]
  store ptr %25, ptr %5, align 8
  %26 = load ptr, ptr %4, align 8
  %27 = call ptr @__weft_fortran_special(ptr %26, i32 7) #4
  store ptr %27, ptr %6, align 8
  %28 = load ptr, ptr %5, align 8
  %29 = icmp ne ptr %28, null
  br i1 %29, label %30, label %81

30:
  %31 = load ptr, ptr %5, align 8
  %32 = getelementptr inbounds nuw %struct.special_binding, ptr %31, i32 0, i32 1
  %33 = load i8, ptr %32, align 1
  %34 = icmp ne i8 %33, 0
  br i1 %34, label %35, label %41

35:
  %36 = load ptr, ptr %5, align 8
  %37 = getelementptr inbounds nuw %struct.special_binding, ptr %36, i32 0, i32 3
  %38 = load i8, ptr %37, align 1
  %39 = zext i8 %38 to i32
  %40 = icmp ne i32 %39, 0
  br i1 %40, label %41, label %45

41:
  %42 = load ptr, ptr %3, align 8
  %43 = call zeroext i1 @_FortranAIsContiguous(ptr %42) #4
  %44 = xor i1 %43, true
  br label %45

45:
  %46 = phi i1 [ false, %35 ], [ %44, %41 ]
  %47 = zext i1 %46 to i8
  store i8 %47, ptr %8, align 1
  %48 = load i8, ptr %8, align 1, !range !6, !noundef !7
  %49 = trunc i8 %48 to i1
  br i1 %49, label %50, label %52

50:
  %51 = load ptr, ptr %3, align 8
  call void @_FortranACopyInAssign(ptr %7, ptr %51, ptr null, i32 0) #4
  br label %52

52:
  %53 = load i8, ptr %8, align 1, !range !6, !noundef !7
  %54 = trunc i8 %53 to i1
  br i1 %54, label %55, label %56

55:
  br label %58

56:
  %57 = load ptr, ptr %3, align 8
  br label %58

58:
  %59 = phi ptr [ %7, %55 ], [ %57, %56 ]
  store ptr %59, ptr %9, align 8
  %60 = load ptr, ptr %5, align 8
  %61 = getelementptr inbounds nuw %struct.special_binding, ptr %60, i32 0, i32 4
  %62 = load ptr, ptr %61, align 8
  %63 = load ptr, ptr %5, align 8
  %64 = getelementptr inbounds nuw %struct.special_binding, ptr %63, i32 0, i32 1
  %65 = load i8, ptr %64, align 1
  %66 = zext i8 %65 to i32
  %67 = icmp ne i32 %66, 0
  br i1 %67, label %68, label %70

68:
  %69 = load ptr, ptr %9, align 8
  br label %74

70:
  %71 = load ptr, ptr %9, align 8
  %72 = getelementptr inbounds nuw %struct.descriptor, ptr %71, i32 0, i32 0
  %73 = load ptr, ptr %72, align 8
  br label %74

74:
  %75 = phi ptr [ %69, %68 ], [ %73, %70 ]
  call void %62(ptr %75) #4
  %76 = load i8, ptr %8, align 1, !range !6, !noundef !7
  %77 = trunc i8 %76 to i1
  br i1 %77, label %78, label %80

78:
  %79 = load ptr, ptr %3, align 8
  call void @_FortranACopyOutAssign(ptr %79, ptr %7, ptr null, i32 0) #4
  br label %80

80:
  br label %81

81:
  store i64 0, ptr %10, align 8
  %82 = load ptr, ptr %3, align 8
  %83 = call i64 @count_of(ptr %82) #4
  store i64 %83, ptr %11, align 8
  br label %84

84:
  %85 = load ptr, ptr %5, align 8
  %86 = icmp ne ptr %85, null
  br i1 %86, label %94, label %87

87:
  %88 = load ptr, ptr %6, align 8
  %89 = icmp ne ptr %88, null
  br i1 %89, label %90, label %94

90:
  %91 = load i64, ptr %10, align 8
  %92 = load i64, ptr %11, align 8
  %93 = icmp slt i64 %91, %92
  br label %94

94:
  %95 = phi i1 [ false, %87 ], [ false, %84 ], [ %93, %90 ]
  br i1 %95, label %96, label %105

96:
  %97 = load ptr, ptr %6, align 8
  %98 = load ptr, ptr %4, align 8
  %99 = load ptr, ptr %3, align 8
  %100 = load i64, ptr %10, align 8
  %101 = call ptr @__weft_fortran_element(ptr %99, i64 %100) #4
  call void @__weft_fortran_call_special(ptr %97, ptr %98, ptr %101, ptr null) #4
  br label %102

102:
  %103 = load i64, ptr %10, align 8
  %104 = add nsw i64 %103, 1
  store i64 %104, ptr %10, align 8
  br label %84, !llvm.loop !15

105:
  ret void
}

define internal ptr @part_of(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %struct.component, ptr %10, i32 0, i32 5
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds i8, ptr %9, i64 %12
  store ptr %13, ptr %8, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.component, ptr %14, i32 0, i32 1
  %16 = load i8, ptr %15, align 8
  %17 = zext i8 %16 to i32
  %18 = icmp eq i32 %17, 3
  br i1 %18, label %19, label %29

19:
  %20 = load ptr, ptr %8, align 8
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %20, i32 0, i32 0
  %22 = load ptr, ptr %21, align 8
  %23 = icmp ne ptr %22, null
  br i1 %23, label %24, label %26

24:
  %25 = load ptr, ptr %8, align 8
  br label %27

26:
  br label %27

27:
  %28 = phi ptr [ %25, %24 ], [ null, %26 ]
  store ptr %28, ptr %4, align 8
  br label %45

29:
  %30 = load ptr, ptr %6, align 8
  %31 = getelementptr inbounds nuw %struct.component, ptr %30, i32 0, i32 1
  %32 = load i8, ptr %31, align 8
  %33 = zext i8 %32 to i32
  %34 = icmp ne i32 %33, 1
  br i1 %34, label %39, label %35

35:
  %36 = load ptr, ptr %6, align 8
  %37 = call ptr @type_of(ptr %36) #4
  %38 = icmp ne ptr %37, null
  br i1 %38, label %40, label %39

39:
  store ptr null, ptr %4, align 8
  br label %45

40:
  %41 = load ptr, ptr %7, align 8
  %42 = load ptr, ptr %6, align 8
  %43 = load ptr, ptr %5, align 8
  call void @__weft_fortran_describe(ptr %41, ptr %42, ptr %43) #4
  %44 = load ptr, ptr %7, align 8
  store ptr %44, ptr %4, align 8
  br label %45

45:
  %46 = load ptr, ptr %4, align 8
  ret ptr %46
}

define internal ptr @parent_of(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.derived_type, ptr %3, i32 0, i32 9
  %5 = load i8, ptr %4, align 4, !range !6, !noundef !7
  %6 = trunc i8 %5 to i1
  br i1 %6, label %7, label %13

7:
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds nuw %struct.derived_type, ptr %8, i32 0, i32 5
  %10 = getelementptr inbounds nuw %struct.anon.1, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = call ptr @type_of(ptr %11) #4
  br label %14

13:
  br label %14

14:
  %15 = phi ptr [ %12, %7 ], [ null, %13 ]
  ret ptr %15
}

define void @__weft_fortran_own_components(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @each_part(ptr %3, ptr @own_part) #4
  ret void
}

define internal void @each_part(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca %struct.descriptor, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %12 = load ptr, ptr %3, align 8
  %13 = call ptr @derived_of(ptr %12) #4
  store ptr %13, ptr %5, align 8
  store i64 0, ptr %8, align 8
  %14 = load ptr, ptr %5, align 8
  %15 = icmp ne ptr %14, null
  br i1 %15, label %16, label %24

16:
  %17 = load ptr, ptr %5, align 8
  %18 = getelementptr inbounds nuw %struct.derived_type, ptr %17, i32 0, i32 11
  %19 = load i8, ptr %18, align 2, !range !6, !noundef !7
  %20 = trunc i8 %19 to i1
  br i1 %20, label %24, label %21

21:
  %22 = load ptr, ptr %3, align 8
  %23 = call i64 @count_of(ptr %22) #4
  br label %25

24:
  br label %25

25:
  %26 = phi i64 [ %23, %21 ], [ 0, %24 ]
  store i64 %26, ptr %9, align 8
  br label %27

27:
  %28 = load i64, ptr %8, align 8
  %29 = load i64, ptr %9, align 8
  %30 = icmp slt i64 %28, %29
  br i1 %30, label %31, label %66

31:
  %32 = load ptr, ptr %5, align 8
  %33 = getelementptr inbounds nuw %struct.derived_type, ptr %32, i32 0, i32 5
  %34 = getelementptr inbounds nuw %struct.anon.1, ptr %33, i32 0, i32 0
  %35 = load ptr, ptr %34, align 8
  store ptr %35, ptr %10, align 8
  %36 = load ptr, ptr %10, align 8
  %37 = load ptr, ptr %5, align 8
  %38 = getelementptr inbounds nuw %struct.derived_type, ptr %37, i32 0, i32 5
  %39 = getelementptr inbounds nuw %struct.anon.1, ptr %38, i32 0, i32 7
  %40 = getelementptr inbounds [1 x %struct.dimension], ptr %39, i64 0, i64 0
  %41 = getelementptr inbounds nuw %struct.dimension, ptr %40, i32 0, i32 1
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds %struct.component, ptr %36, i64 %42
  store ptr %43, ptr %11, align 8
  br label %44

44:
  %45 = load ptr, ptr %10, align 8
  %46 = load ptr, ptr %11, align 8
  %47 = icmp ne ptr %45, %46
  br i1 %47, label %48, label %62

48:
  %49 = load ptr, ptr %3, align 8
  %50 = load i64, ptr %8, align 8
  %51 = call ptr @__weft_fortran_element(ptr %49, i64 %50) #4
  %52 = load ptr, ptr %10, align 8
  %53 = call ptr @part_of(ptr %51, ptr %52, ptr %6) #4
  store ptr %53, ptr %7, align 8
  %54 = icmp ne ptr %53, null
  br i1 %54, label %55, label %58

55:
  %56 = load ptr, ptr %4, align 8
  %57 = load ptr, ptr %7, align 8
  call void %56(ptr %57) #4
  br label %58

58:
  br label %59

59:
  %60 = load ptr, ptr %10, align 8
  %61 = getelementptr inbounds nuw %struct.component, ptr %60, i32 1
  store ptr %61, ptr %10, align 8
  br label %44, !llvm.loop !16

62:
  br label %63

63:
  %64 = load i64, ptr %8, align 8
  %65 = add nsw i64 %64, 1
  store i64 %65, ptr %8, align 8
  br label %27, !llvm.loop !17

66:
  ret void
}

define internal void @own_part(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.descriptor, ptr %4, i32 0, i32 5
  %6 = load i8, ptr %5, align 2
  %7 = zext i8 %6 to i32
  %8 = icmp eq i32 %7, 2
  br i1 %8, label %9, label %25

9:
  %10 = load ptr, ptr %2, align 8
  %11 = call i64 @count_of(ptr %10) #4
  %12 = load ptr, ptr %2, align 8
  %13 = getelementptr inbounds nuw %struct.descriptor, ptr %12, i32 0, i32 1
  %14 = load i64, ptr %13, align 8
  %15 = mul nsw i64 %11, %14
  store i64 %15, ptr %3, align 8
  %16 = load i64, ptr %3, align 8
  %17 = call noalias ptr @malloc(i64 %16) #4
  %18 = load ptr, ptr %2, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = load i64, ptr %3, align 8
  %22 = call ptr @memcpy(ptr %17, ptr %20, i64 %21) #4
  %23 = load ptr, ptr %2, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %23, i32 0, i32 0
  store ptr %22, ptr %24, align 8
  br label %25

25:
  %26 = load ptr, ptr %2, align 8
  call void @each_part(ptr %26, ptr @own_part) #4
  ret void
}

define void @_FortranADestroyWithoutFinalization(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @each_part(ptr %3, ptr @release_part) #4
  ret void
}

define internal void @release_part(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @each_part(ptr %3, ptr @release_part) #4
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.descriptor, ptr %4, i32 0, i32 5
  %6 = load i8, ptr %5, align 2
  %7 = zext i8 %6 to i32
  %8 = icmp eq i32 %7, 2
  br i1 %8, label %9, label %15

9:
  %10 = load ptr, ptr %2, align 8
  %11 = getelementptr inbounds nuw %struct.descriptor, ptr %10, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  call void @free(ptr %12) #4
  %13 = load ptr, ptr %2, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 0
  store ptr null, ptr %14, align 8
  br label %15

15:
  ret void
}

define void @_FortranADestroy(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_FortranAFinalize(ptr %3, ptr null, i32 0) #4
  %4 = load ptr, ptr %2, align 8
  call void @each_part(ptr %4, ptr @release_part) #4
  ret void
}

define void @_FortranAInitializeClone(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  call void @__weft_fortran_copy_elements(ptr %9, ptr %10) #4
  %11 = load ptr, ptr %5, align 8
  call void @__weft_fortran_own_components(ptr %11) #4
  ret void
}

declare void @__weft_fortran_copy_elements(ptr, ptr) #1

define zeroext i1 @_FortranAClassIs(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call ptr @derived_of(ptr %5) #4
  %7 = load ptr, ptr %4, align 8
  %8 = call zeroext i1 @extends(ptr %6, ptr %7) #4
  ret i1 %8
}

define internal zeroext i1 @extends(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  br label %5

5:
  %6 = load ptr, ptr %3, align 8
  %7 = icmp ne ptr %6, null
  br i1 %7, label %8, label %12

8:
  %9 = load ptr, ptr %3, align 8
  %10 = load ptr, ptr %4, align 8
  %11 = icmp ne ptr %9, %10
  br label %12

12:
  %13 = phi i1 [ false, %5 ], [ %11, %8 ]
  br i1 %13, label %14, label %17

14:
  %15 = load ptr, ptr %3, align 8
  %16 = call ptr @parent_of(ptr %15) #4
  store ptr %16, ptr %3, align 8
  br label %5, !llvm.loop !18

17:
  %18 = load ptr, ptr %3, align 8
  %19 = icmp ne ptr %18, null
  ret i1 %19
}

define zeroext i1 @_FortranASameTypeAs(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.descriptor, ptr %5, i32 0, i32 4
  %7 = load i8, ptr %6, align 1
  %8 = sext i8 %7 to i32
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 4
  %11 = load i8, ptr %10, align 1
  %12 = sext i8 %11 to i32
  %13 = icmp eq i32 %8, %12
  br i1 %13, label %14, label %26

14:
  %15 = load ptr, ptr %3, align 8
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 4
  %17 = load i8, ptr %16, align 1
  %18 = sext i8 %17 to i32
  %19 = icmp ne i32 %18, -1
  br i1 %19, label %20, label %26

20:
  %21 = load ptr, ptr %3, align 8
  %22 = call ptr @derived_of(ptr %21) #4
  %23 = load ptr, ptr %4, align 8
  %24 = call ptr @derived_of(ptr %23) #4
  %25 = icmp eq ptr %22, %24
  br label %26

26:
  %27 = phi i1 [ false, %14 ], [ false, %2 ], [ %25, %20 ]
  ret i1 %27
}

define zeroext i1 @_FortranAExtendsTypeOf(ptr %0, ptr %1) #0 {
  %3 = alloca i1, align 1
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw %struct.descriptor, ptr %6, i32 0, i32 4
  %8 = load i8, ptr %7, align 1
  %9 = sext i8 %8 to i32
  %10 = icmp eq i32 %9, -1
  br i1 %10, label %11, label %12

11:
  store i1 true, ptr %3, align 1
  br label %37

12:
  %13 = load ptr, ptr %4, align 8
  %14 = call ptr @derived_of(ptr %13) #4
  %15 = icmp ne ptr %14, null
  br i1 %15, label %16, label %23

16:
  %17 = load ptr, ptr %4, align 8
  %18 = call ptr @derived_of(ptr %17) #4
  %19 = load ptr, ptr %5, align 8
  %20 = call ptr @derived_of(ptr %19) #4
  %21 = call zeroext i1 @extends(ptr %18, ptr %20) #4
  %22 = zext i1 %21 to i32
  br label %34

23:
  %24 = load ptr, ptr %4, align 8
  %25 = getelementptr inbounds nuw %struct.descriptor, ptr %24, i32 0, i32 4
  %26 = load i8, ptr %25, align 1
  %27 = sext i8 %26 to i32
  %28 = load ptr, ptr %5, align 8
  %29 = getelementptr inbounds nuw %struct.descriptor, ptr %28, i32 0, i32 4
  %30 = load i8, ptr %29, align 1
  %31 = sext i8 %30 to i32
  %32 = icmp eq i32 %27, %31
  %33 = zext i1 %32 to i32
  br label %34

34:
  %35 = phi i32 [ %22, %16 ], [ %33, %23 ]
  %36 = icmp ne i32 %35, 0
  store i1 %36, ptr %3, align 1
  br label %37

37:
  %38 = load i1, ptr %3, align 1
  ret i1 %38
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #3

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

declare ptr @memcpy(ptr, ptr, i64) #1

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
  %10 = call zeroext i1 @has_addendum(ptr %9) #4
  %11 = zext i1 %10 to i64
  %12 = select i1 %10, i64 8, i64 0
  %13 = add i64 %8, %12
  ret i64 %13
}

declare zeroext i1 @_FortranAIsContiguous(ptr) #1

declare void @_FortranACopyInAssign(ptr, ptr, ptr, i32) #1

declare void @_FortranACopyOutAssign(ptr, ptr, ptr, i32) #1

declare noalias ptr @malloc(i64) #1

declare void @free(ptr) #1

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { }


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
!14 = distinct !{!14, !2}
!15 = distinct !{!15, !2}
!16 = distinct !{!16, !2}
!17 = distinct !{!17, !2}
!18 = distinct !{!18, !2}
