; Code generated from rt/src/fortran/reduce.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/reduce.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.total = type { i64, { double, double }, i64, ptr }
%struct.reduction = type { i32, ptr, ptr, ptr, i8 }
%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }

@.str = private unnamed_addr constant [68 x i8] c"this intrinsic is supported only for characters of the default kind\00", align 1
@.str.1 = private unnamed_addr constant [35 x i8] c"bad DIM=%d for an array of rank %d\00", align 1

@_FortranACppSumComplex8 = alias void (ptr, ptr, ptr, i32, i32, ptr), ptr @_FortranACppSumComplex4
@_FortranACppProductComplex8 = alias void (ptr, ptr, ptr, i32, i32, ptr), ptr @_FortranACppProductComplex4
@_FortranAMaxlocInteger1 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMaxlocCharacter
@_FortranAMaxlocInteger2 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMaxlocCharacter
@_FortranAMaxlocInteger4 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMaxlocCharacter
@_FortranAMaxlocInteger8 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMaxlocCharacter
@_FortranAMaxlocReal4 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMaxlocCharacter
@_FortranAMaxlocReal8 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMaxlocCharacter
@_FortranAMinlocInteger1 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMinlocCharacter
@_FortranAMinlocInteger2 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMinlocCharacter
@_FortranAMinlocInteger4 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMinlocCharacter
@_FortranAMinlocInteger8 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMinlocCharacter
@_FortranAMinlocReal4 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMinlocCharacter
@_FortranAMinlocReal8 = alias void (ptr, ptr, i32, ptr, i32, ptr, i1), ptr @_FortranAMinlocCharacter

define signext i8 @_FortranASumInteger1(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i8, align 1
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 0, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 0, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i8, ptr %11, align 1
  ret i8 %24
}

define internal void @store_value(ptr %0, ptr %1, i32 %2, ptr byval(%struct.total) align 8 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  %8 = getelementptr inbounds nuw %struct.total, ptr %3, i32 0, i32 3
  %9 = load ptr, ptr %8, align 8
  %10 = icmp ne ptr %9, null
  br i1 %10, label %11, label %19

11:
  %12 = load ptr, ptr %6, align 8
  %13 = getelementptr inbounds nuw %struct.total, ptr %3, i32 0, i32 3
  %14 = load ptr, ptr %13, align 8
  %15 = load ptr, ptr %5, align 8
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 1
  %17 = load i64, ptr %16, align 8
  %18 = call ptr @memcpy(ptr %12, ptr %14, i64 %17) #9
  br label %127

19:
  %20 = load i32, ptr %7, align 4
  %21 = icmp uge i32 %20, 10
  br i1 %21, label %22, label %74

22:
  %23 = load i32, ptr %7, align 4
  %24 = icmp eq i32 %23, 10
  br i1 %24, label %25, label %40

25:
  %26 = load ptr, ptr %5, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 1
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, 8
  br i1 %29, label %30, label %34

30:
  %31 = load ptr, ptr %5, align 8
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %31, i32 0, i32 1
  %33 = load i64, ptr %32, align 8
  br label %35

34:
  br label %35

35:
  %36 = phi i64 [ %33, %30 ], [ 8, %34 ]
  %37 = mul nsw i64 8, %36
  %38 = sub nsw i64 %37, 1
  %39 = shl i64 -1, %38
  br label %56

40:
  %41 = load ptr, ptr %5, align 8
  %42 = getelementptr inbounds nuw %struct.descriptor, ptr %41, i32 0, i32 1
  %43 = load i64, ptr %42, align 8
  %44 = icmp slt i64 %43, 8
  br i1 %44, label %45, label %49

45:
  %46 = load ptr, ptr %5, align 8
  %47 = getelementptr inbounds nuw %struct.descriptor, ptr %46, i32 0, i32 1
  %48 = load i64, ptr %47, align 8
  br label %50

49:
  br label %50

50:
  %51 = phi i64 [ %48, %45 ], [ 8, %49 ]
  %52 = mul nsw i64 8, %51
  %53 = sub nsw i64 %52, 1
  %54 = shl i64 -1, %53
  %55 = xor i64 %54, -1
  br label %56

56:
  %57 = phi i64 [ %39, %35 ], [ %55, %50 ]
  %58 = getelementptr inbounds nuw %struct.total, ptr %3, i32 0, i32 0
  store i64 %57, ptr %58, align 8
  %59 = load i32, ptr %7, align 4
  %60 = icmp eq i32 %59, 10
  %61 = zext i1 %60 to i64
  %62 = select i1 %60, i32 -1, i32 1
  %63 = sitofp i32 %62 to double
  %64 = load ptr, ptr %5, align 8
  %65 = getelementptr inbounds nuw %struct.descriptor, ptr %64, i32 0, i32 1
  %66 = load i64, ptr %65, align 8
  %67 = icmp eq i64 %66, 4
  %68 = zext i1 %67 to i64
  %69 = select i1 %67, double 0x47EFFFFFE0000000, double 0x7FEFFFFFFFFFFFFF
  %70 = fmul double %63, %69
  %71 = getelementptr inbounds nuw %struct.total, ptr %3, i32 0, i32 1
  %72 = getelementptr inbounds nuw { double, double }, ptr %71, i32 0, i32 0
  %73 = getelementptr inbounds nuw { double, double }, ptr %71, i32 0, i32 1
  store double %70, ptr %72, align 8
  store double 0.000000e+00, ptr %73, align 8
  br label %74

74:
  %75 = load ptr, ptr %5, align 8
  %76 = getelementptr inbounds nuw %struct.descriptor, ptr %75, i32 0, i32 4
  %77 = load i8, ptr %76, align 1
  %78 = sext i8 %77 to i32
  switch i32 %78, label %120 [
    i32 40, label %79
    i32 27, label %89
    i32 28, label %95
    i32 34, label %100
    i32 35, label %111
  ]

79:
  %80 = load ptr, ptr %6, align 8
  %81 = load i32, ptr %7, align 4
  %82 = icmp eq i32 %81, 10
  %83 = zext i1 %82 to i64
  %84 = select i1 %82, i32 0, i32 255
  %85 = load ptr, ptr %5, align 8
  %86 = getelementptr inbounds nuw %struct.descriptor, ptr %85, i32 0, i32 1
  %87 = load i64, ptr %86, align 8
  %88 = call ptr @memset(ptr %80, i32 %84, i64 %87) #9
  br label %127

89:
  %90 = getelementptr inbounds nuw %struct.total, ptr %3, i32 0, i32 1
  %91 = getelementptr inbounds nuw { double, double }, ptr %90, i32 0, i32 0
  %92 = load double, ptr %91, align 8
  %93 = fptrunc double %92 to float
  %94 = load ptr, ptr %6, align 8
  store float %93, ptr %94, align 4
  br label %127

95:
  %96 = getelementptr inbounds nuw %struct.total, ptr %3, i32 0, i32 1
  %97 = getelementptr inbounds nuw { double, double }, ptr %96, i32 0, i32 0
  %98 = load double, ptr %97, align 8
  %99 = load ptr, ptr %6, align 8
  store double %98, ptr %99, align 8
  br label %127

100:
  %101 = getelementptr inbounds nuw %struct.total, ptr %3, i32 0, i32 1
  %102 = getelementptr inbounds nuw { double, double }, ptr %101, i32 0, i32 0
  %103 = load double, ptr %102, align 8
  %104 = getelementptr inbounds nuw { double, double }, ptr %101, i32 0, i32 1
  %105 = load double, ptr %104, align 8
  %106 = fptrunc double %103 to float
  %107 = fptrunc double %105 to float
  %108 = load ptr, ptr %6, align 8
  %109 = getelementptr inbounds nuw { float, float }, ptr %108, i32 0, i32 0
  %110 = getelementptr inbounds nuw { float, float }, ptr %108, i32 0, i32 1
  store float %106, ptr %109, align 4
  store float %107, ptr %110, align 4
  br label %127

111:
  %112 = getelementptr inbounds nuw %struct.total, ptr %3, i32 0, i32 1
  %113 = getelementptr inbounds nuw { double, double }, ptr %112, i32 0, i32 0
  %114 = load double, ptr %113, align 8
  %115 = getelementptr inbounds nuw { double, double }, ptr %112, i32 0, i32 1
  %116 = load double, ptr %115, align 8
  %117 = load ptr, ptr %6, align 8
  %118 = getelementptr inbounds nuw { double, double }, ptr %117, i32 0, i32 0
  %119 = getelementptr inbounds nuw { double, double }, ptr %117, i32 0, i32 1
  store double %114, ptr %118, align 8
  store double %116, ptr %119, align 8
  br label %127

120:
  %121 = load ptr, ptr %6, align 8
  %122 = load ptr, ptr %5, align 8
  %123 = getelementptr inbounds nuw %struct.descriptor, ptr %122, i32 0, i32 1
  %124 = load i64, ptr %123, align 8
  %125 = getelementptr inbounds nuw %struct.total, ptr %3, i32 0, i32 0
  %126 = load i64, ptr %125, align 8
  call void @store_integer(ptr %121, i64 %124, i64 %126) #9
  br label %127

127:
  ret void
}

define internal void @reduce_all(ptr dead_on_unwind noalias writable sret(%struct.total) align 8 %0, ptr byval(%struct.reduction) align 8 %1) #0 {
  %3 = getelementptr inbounds nuw %struct.reduction, ptr %1, i32 0, i32 1
  %4 = load ptr, ptr %3, align 8
  %5 = call i64 @count_of(ptr %4) #9
  call void @reduce_line(ptr dead_on_unwind writable sret(%struct.total) align 8 %0, ptr %1, i64 0, i64 1, i64 %5) #9
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

define signext i16 @_FortranASumInteger2(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i16, align 2
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 0, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 0, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i16, ptr %11, align 2
  ret i16 %24
}

define i32 @_FortranASumInteger4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 0, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 0, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i32, ptr %11, align 4
  ret i32 %24
}

define i64 @_FortranASumInteger8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 0, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 0, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i64, ptr %11, align 8
  ret i64 %24
}

define float @_FortranASumReal4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca float, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 0, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 0, ptr byval(%struct.total) align 8 %12) #9
  %24 = load float, ptr %11, align 4
  ret float %24
}

define double @_FortranASumReal8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca double, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 0, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 0, ptr byval(%struct.total) align 8 %12) #9
  %24 = load double, ptr %11, align 8
  ret double %24
}

define void @_FortranASumDim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store ptr %5, ptr %12, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 0, ptr %16, align 8
  %17 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %17, i8 0, i64 4, i1 false)
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %19 = load ptr, ptr %8, align 8
  store ptr %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %21 = load ptr, ptr %12, align 8
  store ptr %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %23, align 8
  %24 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %24, i8 0, i64 7, i1 false)
  %25 = load i32, ptr %9, align 4
  %26 = load ptr, ptr %10, align 8
  %27 = load i32, ptr %11, align 4
  call void @reduce_along(ptr %14, ptr %15, ptr byval(%struct.reduction) align 8 %13, i32 %25, i1 zeroext false, ptr %26, i32 %27) #9
  ret void
}

define internal void @reduce_along(ptr %0, ptr %1, ptr byval(%struct.reduction) align 8 %2, i32 %3, i1 zeroext %4, ptr %5, i32 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i8, align 1
  %12 = alloca ptr, align 8
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 8
  %15 = alloca [15 x i64], align 16
  %16 = alloca i64, align 8
  %17 = alloca i64, align 8
  %18 = alloca i32, align 4
  %19 = alloca i64, align 8
  %20 = alloca i64, align 8
  %21 = alloca %struct.total, align 8
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  store i32 %3, ptr %10, align 4
  %22 = zext i1 %4 to i8
  store i8 %22, ptr %11, align 1
  store ptr %5, ptr %12, align 8
  store i32 %6, ptr %13, align 4
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %2, i32 0, i32 1
  %24 = load ptr, ptr %23, align 8
  store ptr %24, ptr %14, align 8
  %25 = load i32, ptr %10, align 4
  %26 = icmp slt i32 %25, 1
  br i1 %26, label %34, label %27

27:
  %28 = load i32, ptr %10, align 4
  %29 = load ptr, ptr %14, align 8
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %29, i32 0, i32 3
  %31 = load i8, ptr %30, align 4
  %32 = zext i8 %31 to i32
  %33 = icmp sgt i32 %28, %32
  br i1 %33, label %34, label %42

34:
  %35 = load ptr, ptr %12, align 8
  %36 = load i32, ptr %13, align 4
  %37 = load i32, ptr %10, align 4
  %38 = load ptr, ptr %14, align 8
  %39 = getelementptr inbounds nuw %struct.descriptor, ptr %38, i32 0, i32 3
  %40 = load i8, ptr %39, align 4
  %41 = zext i8 %40 to i32
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %35, i32 %36, ptr @.str.1, i32 %37, i32 %41) #10
  unreachable

42:
  store i64 1, ptr %16, align 8
  %43 = load ptr, ptr %14, align 8
  %44 = getelementptr inbounds nuw %struct.descriptor, ptr %43, i32 0, i32 7
  %45 = load i32, ptr %10, align 4
  %46 = add nsw i32 %45, -1
  store i32 %46, ptr %10, align 4
  %47 = sext i32 %46 to i64
  %48 = getelementptr inbounds [16 x %struct.dimension], ptr %44, i64 0, i64 %47
  %49 = getelementptr inbounds nuw %struct.dimension, ptr %48, i32 0, i32 1
  %50 = load i64, ptr %49, align 8
  store i64 %50, ptr %17, align 8
  store i32 0, ptr %18, align 4
  br label %51

51:
  %52 = load i32, ptr %18, align 4
  %53 = load ptr, ptr %14, align 8
  %54 = getelementptr inbounds nuw %struct.descriptor, ptr %53, i32 0, i32 3
  %55 = load i8, ptr %54, align 4
  %56 = zext i8 %55 to i32
  %57 = sub nsw i32 %56, 1
  %58 = icmp slt i32 %52, %57
  br i1 %58, label %59, label %91

59:
  %60 = load ptr, ptr %14, align 8
  %61 = getelementptr inbounds nuw %struct.descriptor, ptr %60, i32 0, i32 7
  %62 = load i32, ptr %18, align 4
  %63 = load i32, ptr %18, align 4
  %64 = load i32, ptr %10, align 4
  %65 = icmp sge i32 %63, %64
  %66 = zext i1 %65 to i32
  %67 = add nsw i32 %62, %66
  %68 = sext i32 %67 to i64
  %69 = getelementptr inbounds [16 x %struct.dimension], ptr %61, i64 0, i64 %68
  %70 = getelementptr inbounds nuw %struct.dimension, ptr %69, i32 0, i32 1
  %71 = load i64, ptr %70, align 8
  %72 = load i32, ptr %18, align 4
  %73 = sext i32 %72 to i64
  %74 = getelementptr inbounds [15 x i64], ptr %15, i64 0, i64 %73
  store i64 %71, ptr %74, align 8
  %75 = load i32, ptr %18, align 4
  %76 = load i32, ptr %10, align 4
  %77 = icmp slt i32 %75, %76
  br i1 %77, label %78, label %83

78:
  %79 = load i32, ptr %18, align 4
  %80 = sext i32 %79 to i64
  %81 = getelementptr inbounds [15 x i64], ptr %15, i64 0, i64 %80
  %82 = load i64, ptr %81, align 8
  br label %84

83:
  br label %84

84:
  %85 = phi i64 [ %82, %78 ], [ 1, %83 ]
  %86 = load i64, ptr %16, align 8
  %87 = mul nsw i64 %86, %85
  store i64 %87, ptr %16, align 8
  br label %88

88:
  %89 = load i32, ptr %18, align 4
  %90 = add nsw i32 %89, 1
  store i32 %90, ptr %18, align 4
  br label %51, !llvm.loop !1

91:
  %92 = load ptr, ptr %8, align 8
  %93 = load ptr, ptr %9, align 8
  %94 = load ptr, ptr %14, align 8
  %95 = getelementptr inbounds nuw %struct.descriptor, ptr %94, i32 0, i32 3
  %96 = load i8, ptr %95, align 4
  %97 = zext i8 %96 to i32
  %98 = sub nsw i32 %97, 1
  %99 = getelementptr inbounds [15 x i64], ptr %15, i64 0, i64 0
  call void @__weft_fortran_new_result(ptr %92, ptr %93, i32 %98, ptr %99) #9
  store i64 0, ptr %19, align 8
  %100 = load ptr, ptr %8, align 8
  %101 = call i64 @count_of(ptr %100) #9
  store i64 %101, ptr %20, align 8
  br label %102

102:
  %103 = load i64, ptr %19, align 8
  %104 = load i64, ptr %20, align 8
  %105 = icmp slt i64 %103, %104
  br i1 %105, label %106, label %143

106:
  %107 = load i64, ptr %19, align 8
  %108 = load i64, ptr %16, align 8
  %109 = srem i64 %107, %108
  %110 = load i64, ptr %19, align 8
  %111 = load i64, ptr %16, align 8
  %112 = sdiv i64 %110, %111
  %113 = load i64, ptr %16, align 8
  %114 = mul nsw i64 %112, %113
  %115 = load i64, ptr %17, align 8
  %116 = mul nsw i64 %114, %115
  %117 = add nsw i64 %109, %116
  %118 = load i64, ptr %16, align 8
  %119 = load i64, ptr %17, align 8
  call void @reduce_line(ptr dead_on_unwind writable sret(%struct.total) align 8 %21, ptr %2, i64 %117, i64 %118, i64 %119) #9
  %120 = load i8, ptr %11, align 1, !range !3, !noundef !4
  %121 = trunc i8 %120 to i1
  br i1 %121, label %122, label %132

122:
  %123 = load ptr, ptr %8, align 8
  %124 = load i64, ptr %19, align 8
  %125 = call ptr @__weft_fortran_element(ptr %123, i64 %124) #9
  %126 = load ptr, ptr %8, align 8
  %127 = getelementptr inbounds nuw %struct.descriptor, ptr %126, i32 0, i32 1
  %128 = load i64, ptr %127, align 8
  %129 = getelementptr inbounds nuw %struct.total, ptr %21, i32 0, i32 2
  %130 = load i64, ptr %129, align 8
  %131 = add nsw i64 %130, 1
  call void @store_integer(ptr %125, i64 %128, i64 %131) #9
  br label %139

132:
  %133 = load ptr, ptr %8, align 8
  %134 = load ptr, ptr %8, align 8
  %135 = load i64, ptr %19, align 8
  %136 = call ptr @__weft_fortran_element(ptr %134, i64 %135) #9
  %137 = getelementptr inbounds nuw %struct.reduction, ptr %2, i32 0, i32 0
  %138 = load i32, ptr %137, align 8
  call void @store_value(ptr %133, ptr %136, i32 %138, ptr byval(%struct.total) align 8 %21) #9
  br label %139

139:
  br label %140

140:
  %141 = load i64, ptr %19, align 8
  %142 = add nsw i64 %141, 1
  store i64 %142, ptr %19, align 8
  br label %102, !llvm.loop !5

143:
  ret void
}

define void @_FortranACppSumComplex4(ptr %0, ptr %1, ptr %2, i32 %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca %struct.total, align 8
  %14 = alloca %struct.reduction, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i32 %3, ptr %10, align 4
  store i32 %4, ptr %11, align 4
  store ptr %5, ptr %12, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = load ptr, ptr %7, align 8
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 0
  store i32 0, ptr %17, align 8
  %18 = getelementptr i8, ptr %14, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %18, i8 0, i64 4, i1 false)
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 1
  %20 = load ptr, ptr %8, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 2
  %22 = load ptr, ptr %12, align 8
  store ptr %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 3
  store ptr null, ptr %23, align 8
  %24 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 4
  store i8 0, ptr %24, align 8
  %25 = getelementptr i8, ptr %14, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %25, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %13, ptr byval(%struct.reduction) align 8 %14) #9
  call void @store_value(ptr %15, ptr %16, i32 0, ptr byval(%struct.total) align 8 %13) #9
  ret void
}

define signext i8 @_FortranAProductInteger1(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i8, align 1
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 1, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 1, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i8, ptr %11, align 1
  ret i8 %24
}

define signext i16 @_FortranAProductInteger2(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i16, align 2
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 1, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 1, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i16, ptr %11, align 2
  ret i16 %24
}

define i32 @_FortranAProductInteger4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 1, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 1, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i32, ptr %11, align 4
  ret i32 %24
}

define i64 @_FortranAProductInteger8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 1, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 1, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i64, ptr %11, align 8
  ret i64 %24
}

define float @_FortranAProductReal4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca float, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 1, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 1, ptr byval(%struct.total) align 8 %12) #9
  %24 = load float, ptr %11, align 4
  ret float %24
}

define double @_FortranAProductReal8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca double, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 1, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 1, ptr byval(%struct.total) align 8 %12) #9
  %24 = load double, ptr %11, align 8
  ret double %24
}

define void @_FortranAProductDim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store ptr %5, ptr %12, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 1, ptr %16, align 8
  %17 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %17, i8 0, i64 4, i1 false)
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %19 = load ptr, ptr %8, align 8
  store ptr %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %21 = load ptr, ptr %12, align 8
  store ptr %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %23, align 8
  %24 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %24, i8 0, i64 7, i1 false)
  %25 = load i32, ptr %9, align 4
  %26 = load ptr, ptr %10, align 8
  %27 = load i32, ptr %11, align 4
  call void @reduce_along(ptr %14, ptr %15, ptr byval(%struct.reduction) align 8 %13, i32 %25, i1 zeroext false, ptr %26, i32 %27) #9
  ret void
}

define void @_FortranACppProductComplex4(ptr %0, ptr %1, ptr %2, i32 %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca %struct.total, align 8
  %14 = alloca %struct.reduction, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i32 %3, ptr %10, align 4
  store i32 %4, ptr %11, align 4
  store ptr %5, ptr %12, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = load ptr, ptr %7, align 8
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 0
  store i32 1, ptr %17, align 8
  %18 = getelementptr i8, ptr %14, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %18, i8 0, i64 4, i1 false)
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 1
  %20 = load ptr, ptr %8, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 2
  %22 = load ptr, ptr %12, align 8
  store ptr %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 3
  store ptr null, ptr %23, align 8
  %24 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 4
  store i8 0, ptr %24, align 8
  %25 = getelementptr i8, ptr %14, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %25, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %13, ptr byval(%struct.reduction) align 8 %14) #9
  call void @store_value(ptr %15, ptr %16, i32 1, ptr byval(%struct.total) align 8 %13) #9
  ret void
}

define signext i8 @_FortranAIAll1(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i8, align 1
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 3, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 3, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i8, ptr %11, align 1
  ret i8 %24
}

define signext i16 @_FortranAIAll2(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i16, align 2
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 3, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 3, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i16, ptr %11, align 2
  ret i16 %24
}

define i32 @_FortranAIAll4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 3, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 3, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i32, ptr %11, align 4
  ret i32 %24
}

define i64 @_FortranAIAll8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 3, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 3, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i64, ptr %11, align 8
  ret i64 %24
}

define void @_FortranAIAllDim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store ptr %5, ptr %12, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 3, ptr %16, align 8
  %17 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %17, i8 0, i64 4, i1 false)
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %19 = load ptr, ptr %8, align 8
  store ptr %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %21 = load ptr, ptr %12, align 8
  store ptr %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %23, align 8
  %24 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %24, i8 0, i64 7, i1 false)
  %25 = load i32, ptr %9, align 4
  %26 = load ptr, ptr %10, align 8
  %27 = load i32, ptr %11, align 4
  call void @reduce_along(ptr %14, ptr %15, ptr byval(%struct.reduction) align 8 %13, i32 %25, i1 zeroext false, ptr %26, i32 %27) #9
  ret void
}

define signext i8 @_FortranAIAny1(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i8, align 1
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 4, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 4, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i8, ptr %11, align 1
  ret i8 %24
}

define signext i16 @_FortranAIAny2(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i16, align 2
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 4, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 4, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i16, ptr %11, align 2
  ret i16 %24
}

define i32 @_FortranAIAny4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 4, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 4, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i32, ptr %11, align 4
  ret i32 %24
}

define i64 @_FortranAIAny8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 4, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 4, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i64, ptr %11, align 8
  ret i64 %24
}

define void @_FortranAIAnyDim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store ptr %5, ptr %12, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 4, ptr %16, align 8
  %17 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %17, i8 0, i64 4, i1 false)
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %19 = load ptr, ptr %8, align 8
  store ptr %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %21 = load ptr, ptr %12, align 8
  store ptr %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %23, align 8
  %24 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %24, i8 0, i64 7, i1 false)
  %25 = load i32, ptr %9, align 4
  %26 = load ptr, ptr %10, align 8
  %27 = load i32, ptr %11, align 4
  call void @reduce_along(ptr %14, ptr %15, ptr byval(%struct.reduction) align 8 %13, i32 %25, i1 zeroext false, ptr %26, i32 %27) #9
  ret void
}

define signext i8 @_FortranAIParity1(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i8, align 1
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 5, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 5, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i8, ptr %11, align 1
  ret i8 %24
}

define signext i16 @_FortranAIParity2(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i16, align 2
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 5, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 5, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i16, ptr %11, align 2
  ret i16 %24
}

define i32 @_FortranAIParity4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 5, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 5, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i32, ptr %11, align 4
  ret i32 %24
}

define i64 @_FortranAIParity8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 5, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 5, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i64, ptr %11, align 8
  ret i64 %24
}

define void @_FortranAIParityDim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store ptr %5, ptr %12, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 5, ptr %16, align 8
  %17 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %17, i8 0, i64 4, i1 false)
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %19 = load ptr, ptr %8, align 8
  store ptr %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %21 = load ptr, ptr %12, align 8
  store ptr %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %23, align 8
  %24 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %24, i8 0, i64 7, i1 false)
  %25 = load i32, ptr %9, align 4
  %26 = load ptr, ptr %10, align 8
  %27 = load i32, ptr %11, align 4
  call void @reduce_along(ptr %14, ptr %15, ptr byval(%struct.reduction) align 8 %13, i32 %25, i1 zeroext false, ptr %26, i32 %27) #9
  ret void
}

define zeroext i1 @_FortranAAll(ptr %0, ptr %1, i32 %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca %struct.total, align 8
  %10 = alloca %struct.reduction, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store i32 %3, ptr %8, align 4
  %11 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 0
  store i32 6, ptr %11, align 8
  %12 = getelementptr i8, ptr %10, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %12, i8 0, i64 4, i1 false)
  %13 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 1
  %14 = load ptr, ptr %5, align 8
  store ptr %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 2
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 3
  store ptr null, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 4
  store i8 0, ptr %17, align 8
  %18 = getelementptr i8, ptr %10, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %18, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %9, ptr byval(%struct.reduction) align 8 %10) #9
  %19 = getelementptr inbounds nuw %struct.total, ptr %9, i32 0, i32 0
  %20 = load i64, ptr %19, align 8
  %21 = icmp ne i64 %20, 0
  ret i1 %21
}

define void @_FortranAAllDim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %12 = load ptr, ptr %6, align 8
  %13 = load ptr, ptr %7, align 8
  %14 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 0
  store i32 6, ptr %14, align 8
  %15 = getelementptr i8, ptr %11, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %15, i8 0, i64 4, i1 false)
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 1
  %17 = load ptr, ptr %7, align 8
  store ptr %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 2
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 3
  store ptr null, ptr %19, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 4
  store i8 0, ptr %20, align 8
  %21 = getelementptr i8, ptr %11, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %21, i8 0, i64 7, i1 false)
  %22 = load i32, ptr %8, align 4
  %23 = load ptr, ptr %9, align 8
  %24 = load i32, ptr %10, align 4
  call void @reduce_along(ptr %12, ptr %13, ptr byval(%struct.reduction) align 8 %11, i32 %22, i1 zeroext false, ptr %23, i32 %24) #9
  ret void
}

define zeroext i1 @_FortranAAny(ptr %0, ptr %1, i32 %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca %struct.total, align 8
  %10 = alloca %struct.reduction, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store i32 %3, ptr %8, align 4
  %11 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 0
  store i32 7, ptr %11, align 8
  %12 = getelementptr i8, ptr %10, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %12, i8 0, i64 4, i1 false)
  %13 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 1
  %14 = load ptr, ptr %5, align 8
  store ptr %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 2
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 3
  store ptr null, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 4
  store i8 0, ptr %17, align 8
  %18 = getelementptr i8, ptr %10, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %18, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %9, ptr byval(%struct.reduction) align 8 %10) #9
  %19 = getelementptr inbounds nuw %struct.total, ptr %9, i32 0, i32 0
  %20 = load i64, ptr %19, align 8
  %21 = icmp ne i64 %20, 0
  ret i1 %21
}

define void @_FortranAAnyDim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %12 = load ptr, ptr %6, align 8
  %13 = load ptr, ptr %7, align 8
  %14 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 0
  store i32 7, ptr %14, align 8
  %15 = getelementptr i8, ptr %11, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %15, i8 0, i64 4, i1 false)
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 1
  %17 = load ptr, ptr %7, align 8
  store ptr %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 2
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 3
  store ptr null, ptr %19, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 4
  store i8 0, ptr %20, align 8
  %21 = getelementptr i8, ptr %11, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %21, i8 0, i64 7, i1 false)
  %22 = load i32, ptr %8, align 4
  %23 = load ptr, ptr %9, align 8
  %24 = load i32, ptr %10, align 4
  call void @reduce_along(ptr %12, ptr %13, ptr byval(%struct.reduction) align 8 %11, i32 %22, i1 zeroext false, ptr %23, i32 %24) #9
  ret void
}

define zeroext i1 @_FortranAParity(ptr %0, ptr %1, i32 %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca %struct.total, align 8
  %10 = alloca %struct.reduction, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store i32 %3, ptr %8, align 4
  %11 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 0
  store i32 8, ptr %11, align 8
  %12 = getelementptr i8, ptr %10, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %12, i8 0, i64 4, i1 false)
  %13 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 1
  %14 = load ptr, ptr %5, align 8
  store ptr %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 2
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 3
  store ptr null, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 4
  store i8 0, ptr %17, align 8
  %18 = getelementptr i8, ptr %10, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %18, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %9, ptr byval(%struct.reduction) align 8 %10) #9
  %19 = getelementptr inbounds nuw %struct.total, ptr %9, i32 0, i32 0
  %20 = load i64, ptr %19, align 8
  %21 = icmp ne i64 %20, 0
  ret i1 %21
}

define void @_FortranAParityDim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %12 = load ptr, ptr %6, align 8
  %13 = load ptr, ptr %7, align 8
  %14 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 0
  store i32 8, ptr %14, align 8
  %15 = getelementptr i8, ptr %11, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %15, i8 0, i64 4, i1 false)
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 1
  %17 = load ptr, ptr %7, align 8
  store ptr %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 2
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 3
  store ptr null, ptr %19, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 4
  store i8 0, ptr %20, align 8
  %21 = getelementptr i8, ptr %11, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %21, i8 0, i64 7, i1 false)
  %22 = load i32, ptr %8, align 4
  %23 = load ptr, ptr %9, align 8
  %24 = load i32, ptr %10, align 4
  call void @reduce_along(ptr %12, ptr %13, ptr byval(%struct.reduction) align 8 %11, i32 %22, i1 zeroext false, ptr %23, i32 %24) #9
  ret void
}

define signext i8 @_FortranAMaxvalInteger1(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i8, align 1
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 10, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 10, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i8, ptr %11, align 1
  ret i8 %24
}

define signext i16 @_FortranAMaxvalInteger2(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i16, align 2
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 10, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 10, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i16, ptr %11, align 2
  ret i16 %24
}

define i32 @_FortranAMaxvalInteger4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 10, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 10, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i32, ptr %11, align 4
  ret i32 %24
}

define i64 @_FortranAMaxvalInteger8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 10, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 10, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i64, ptr %11, align 8
  ret i64 %24
}

define float @_FortranAMaxvalReal4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca float, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 10, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 10, ptr byval(%struct.total) align 8 %12) #9
  %24 = load float, ptr %11, align 4
  ret float %24
}

define double @_FortranAMaxvalReal8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca double, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 10, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 10, ptr byval(%struct.total) align 8 %12) #9
  %24 = load double, ptr %11, align 8
  ret double %24
}

define void @_FortranAMaxvalDim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store ptr %5, ptr %12, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 10, ptr %16, align 8
  %17 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %17, i8 0, i64 4, i1 false)
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %19 = load ptr, ptr %8, align 8
  store ptr %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %21 = load ptr, ptr %12, align 8
  store ptr %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %23, align 8
  %24 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %24, i8 0, i64 7, i1 false)
  %25 = load i32, ptr %9, align 4
  %26 = load ptr, ptr %10, align 8
  %27 = load i32, ptr %11, align 4
  call void @reduce_along(ptr %14, ptr %15, ptr byval(%struct.reduction) align 8 %13, i32 %25, i1 zeroext false, ptr %26, i32 %27) #9
  ret void
}

define void @_FortranAMaxvalCharacter(ptr %0, ptr %1, ptr %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca %struct.total, align 8
  %12 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %13 = load ptr, ptr %6, align 8
  %14 = load ptr, ptr %7, align 8
  call void @__weft_fortran_new_result(ptr %13, ptr %14, i32 0, ptr null) #9
  %15 = load ptr, ptr %7, align 8
  %16 = load ptr, ptr %6, align 8
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %16, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 0
  store i32 10, ptr %19, align 8
  %20 = getelementptr i8, ptr %12, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %20, i8 0, i64 4, i1 false)
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 1
  %22 = load ptr, ptr %7, align 8
  store ptr %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 2
  %24 = load ptr, ptr %10, align 8
  store ptr %24, ptr %23, align 8
  %25 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 3
  store ptr null, ptr %25, align 8
  %26 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 4
  store i8 0, ptr %26, align 8
  %27 = getelementptr i8, ptr %12, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %27, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %11, ptr byval(%struct.reduction) align 8 %12) #9
  call void @store_value(ptr %15, ptr %18, i32 10, ptr byval(%struct.total) align 8 %11) #9
  ret void
}

declare void @__weft_fortran_new_result(ptr, ptr, i32, ptr) #2

define void @_FortranAMaxlocDim(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, i1 zeroext %7) #0 {
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i8, align 1
  %17 = alloca %struct.descriptor, align 8
  %18 = alloca %struct.reduction, align 8
  store ptr %0, ptr %9, align 8
  store ptr %1, ptr %10, align 8
  store i32 %2, ptr %11, align 4
  store i32 %3, ptr %12, align 4
  store ptr %4, ptr %13, align 8
  store i32 %5, ptr %14, align 4
  store ptr %6, ptr %15, align 8
  %19 = zext i1 %7 to i8
  store i8 %19, ptr %16, align 1
  %20 = load ptr, ptr %9, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %17, i8 0, i64 408, i1 false)
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 0
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 1
  %23 = load i32, ptr %11, align 4
  %24 = sext i32 %23 to i64
  store i64 %24, ptr %22, align 8
  %25 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 2
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 3
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 4
  %28 = load i32, ptr %11, align 4
  %29 = call i32 @type_code(i32 0, i32 %28) #9
  %30 = trunc i32 %29 to i8
  store i8 %30, ptr %27, align 1
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 5
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 6
  %33 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 7
  %34 = getelementptr inbounds nuw %struct.reduction, ptr %18, i32 0, i32 0
  store i32 10, ptr %34, align 8
  %35 = getelementptr i8, ptr %18, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %35, i8 0, i64 4, i1 false)
  %36 = getelementptr inbounds nuw %struct.reduction, ptr %18, i32 0, i32 1
  %37 = load ptr, ptr %10, align 8
  store ptr %37, ptr %36, align 8
  %38 = getelementptr inbounds nuw %struct.reduction, ptr %18, i32 0, i32 2
  %39 = load ptr, ptr %15, align 8
  store ptr %39, ptr %38, align 8
  %40 = getelementptr inbounds nuw %struct.reduction, ptr %18, i32 0, i32 3
  store ptr null, ptr %40, align 8
  %41 = getelementptr inbounds nuw %struct.reduction, ptr %18, i32 0, i32 4
  %42 = load i8, ptr %16, align 1, !range !3, !noundef !4
  %43 = trunc i8 %42 to i1
  %44 = zext i1 %43 to i8
  store i8 %44, ptr %41, align 8
  %45 = getelementptr i8, ptr %18, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %45, i8 0, i64 7, i1 false)
  %46 = load i32, ptr %12, align 4
  %47 = load ptr, ptr %13, align 8
  %48 = load i32, ptr %14, align 4
  call void @reduce_along(ptr %20, ptr %17, ptr byval(%struct.reduction) align 8 %18, i32 %46, i1 zeroext true, ptr %47, i32 %48) #9
  ret void
}

define internal i32 @type_code(i32 %0, i32 %1) #3 {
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

define void @_FortranAMaxlocCharacter(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4, ptr %5, i1 zeroext %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i8, align 1
  %15 = alloca %struct.reduction, align 8
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  store i32 %2, ptr %10, align 4
  store ptr %3, ptr %11, align 8
  store i32 %4, ptr %12, align 4
  store ptr %5, ptr %13, align 8
  %16 = zext i1 %6 to i8
  store i8 %16, ptr %14, align 1
  %17 = load ptr, ptr %8, align 8
  %18 = load i32, ptr %10, align 4
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 0
  store i32 10, ptr %19, align 8
  %20 = getelementptr i8, ptr %15, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %20, i8 0, i64 4, i1 false)
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 1
  %22 = load ptr, ptr %9, align 8
  store ptr %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 2
  %24 = load ptr, ptr %13, align 8
  store ptr %24, ptr %23, align 8
  %25 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 3
  store ptr null, ptr %25, align 8
  %26 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 4
  %27 = load i8, ptr %14, align 1, !range !3, !noundef !4
  %28 = trunc i8 %27 to i1
  %29 = zext i1 %28 to i8
  store i8 %29, ptr %26, align 8
  %30 = getelementptr i8, ptr %15, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %30, i8 0, i64 7, i1 false)
  call void @locate(ptr %17, i32 %18, ptr byval(%struct.reduction) align 8 %15) #9
  ret void
}

define internal void @locate(ptr %0, i32 %1, ptr byval(%struct.reduction) align 8 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca %struct.descriptor, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca %struct.total, align 8
  %11 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  %12 = getelementptr inbounds nuw %struct.reduction, ptr %2, i32 0, i32 1
  %13 = load ptr, ptr %12, align 8
  store ptr %13, ptr %6, align 8
  %14 = load ptr, ptr %4, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %7, i8 0, i64 408, i1 false)
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 0
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 1
  %17 = load i32, ptr %5, align 4
  %18 = sext i32 %17 to i64
  store i64 %18, ptr %16, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 2
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 3
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 4
  %22 = load i32, ptr %5, align 4
  %23 = call i32 @type_code(i32 0, i32 %22) #9
  %24 = trunc i32 %23 to i8
  store i8 %24, ptr %21, align 1
  %25 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 5
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 6
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 7
  %28 = load ptr, ptr %6, align 8
  %29 = getelementptr inbounds nuw %struct.descriptor, ptr %28, i32 0, i32 3
  %30 = load i8, ptr %29, align 4
  %31 = zext i8 %30 to i64
  store i64 %31, ptr %8, align 8
  call void @__weft_fortran_new_result(ptr %14, ptr %7, i32 1, ptr %8) #9
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %10, ptr byval(%struct.reduction) align 8 %2) #9
  %32 = getelementptr inbounds nuw %struct.total, ptr %10, i32 0, i32 2
  %33 = load i64, ptr %32, align 8
  store i64 %33, ptr %9, align 8
  store i32 0, ptr %11, align 4
  br label %34

34:
  %35 = load i32, ptr %11, align 4
  %36 = load ptr, ptr %6, align 8
  %37 = getelementptr inbounds nuw %struct.descriptor, ptr %36, i32 0, i32 3
  %38 = load i8, ptr %37, align 4
  %39 = zext i8 %38 to i32
  %40 = icmp slt i32 %35, %39
  br i1 %40, label %41, label %83

41:
  %42 = load ptr, ptr %4, align 8
  %43 = load i32, ptr %11, align 4
  %44 = sext i32 %43 to i64
  %45 = call ptr @__weft_fortran_element(ptr %42, i64 %44) #9
  %46 = load i32, ptr %5, align 4
  %47 = sext i32 %46 to i64
  %48 = load i64, ptr %9, align 8
  %49 = icmp slt i64 %48, 0
  br i1 %49, label %50, label %51

50:
  br label %62

51:
  %52 = load i64, ptr %9, align 8
  %53 = load ptr, ptr %6, align 8
  %54 = getelementptr inbounds nuw %struct.descriptor, ptr %53, i32 0, i32 7
  %55 = load i32, ptr %11, align 4
  %56 = sext i32 %55 to i64
  %57 = getelementptr inbounds [16 x %struct.dimension], ptr %54, i64 0, i64 %56
  %58 = getelementptr inbounds nuw %struct.dimension, ptr %57, i32 0, i32 1
  %59 = load i64, ptr %58, align 8
  %60 = srem i64 %52, %59
  %61 = add nsw i64 %60, 1
  br label %62

62:
  %63 = phi i64 [ 0, %50 ], [ %61, %51 ]
  call void @store_integer(ptr %45, i64 %47, i64 %63) #9
  %64 = load i64, ptr %9, align 8
  %65 = icmp slt i64 %64, 0
  br i1 %65, label %66, label %68

66:
  %67 = load i64, ptr %9, align 8
  br label %78

68:
  %69 = load i64, ptr %9, align 8
  %70 = load ptr, ptr %6, align 8
  %71 = getelementptr inbounds nuw %struct.descriptor, ptr %70, i32 0, i32 7
  %72 = load i32, ptr %11, align 4
  %73 = sext i32 %72 to i64
  %74 = getelementptr inbounds [16 x %struct.dimension], ptr %71, i64 0, i64 %73
  %75 = getelementptr inbounds nuw %struct.dimension, ptr %74, i32 0, i32 1
  %76 = load i64, ptr %75, align 8
  %77 = sdiv i64 %69, %76
  br label %78

78:
  %79 = phi i64 [ %67, %66 ], [ %77, %68 ]
  store i64 %79, ptr %9, align 8
  br label %80

80:
  %81 = load i32, ptr %11, align 4
  %82 = add nsw i32 %81, 1
  store i32 %82, ptr %11, align 4
  br label %34, !llvm.loop !6

83:
  ret void
}

define signext i8 @_FortranAMinvalInteger1(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i8, align 1
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 11, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 11, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i8, ptr %11, align 1
  ret i8 %24
}

define signext i16 @_FortranAMinvalInteger2(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i16, align 2
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 11, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 11, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i16, ptr %11, align 2
  ret i16 %24
}

define i32 @_FortranAMinvalInteger4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 11, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 11, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i32, ptr %11, align 4
  ret i32 %24
}

define i64 @_FortranAMinvalInteger8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 11, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 11, ptr byval(%struct.total) align 8 %12) #9
  %24 = load i64, ptr %11, align 8
  ret i64 %24
}

define float @_FortranAMinvalReal4(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca float, align 4
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 11, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 11, ptr byval(%struct.total) align 8 %12) #9
  %24 = load float, ptr %11, align 4
  ret float %24
}

define double @_FortranAMinvalReal8(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca double, align 8
  %12 = alloca %struct.total, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 11, ptr %15, align 8
  %16 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false)
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %20 = load ptr, ptr %10, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %22, align 8
  %23 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %23, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %12, ptr byval(%struct.reduction) align 8 %13) #9
  call void @store_value(ptr %14, ptr %11, i32 11, ptr byval(%struct.total) align 8 %12) #9
  %24 = load double, ptr %11, align 8
  ret double %24
}

define void @_FortranAMinvalDim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca %struct.reduction, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store ptr %5, ptr %12, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  store i32 11, ptr %16, align 8
  %17 = getelementptr i8, ptr %13, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %17, i8 0, i64 4, i1 false)
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 1
  %19 = load ptr, ptr %8, align 8
  store ptr %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 2
  %21 = load ptr, ptr %12, align 8
  store ptr %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 3
  store ptr null, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 4
  store i8 0, ptr %23, align 8
  %24 = getelementptr i8, ptr %13, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %24, i8 0, i64 7, i1 false)
  %25 = load i32, ptr %9, align 4
  %26 = load ptr, ptr %10, align 8
  %27 = load i32, ptr %11, align 4
  call void @reduce_along(ptr %14, ptr %15, ptr byval(%struct.reduction) align 8 %13, i32 %25, i1 zeroext false, ptr %26, i32 %27) #9
  ret void
}

define void @_FortranAMinvalCharacter(ptr %0, ptr %1, ptr %2, i32 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca %struct.total, align 8
  %12 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %13 = load ptr, ptr %6, align 8
  %14 = load ptr, ptr %7, align 8
  call void @__weft_fortran_new_result(ptr %13, ptr %14, i32 0, ptr null) #9
  %15 = load ptr, ptr %7, align 8
  %16 = load ptr, ptr %6, align 8
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %16, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 0
  store i32 11, ptr %19, align 8
  %20 = getelementptr i8, ptr %12, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %20, i8 0, i64 4, i1 false)
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 1
  %22 = load ptr, ptr %7, align 8
  store ptr %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 2
  %24 = load ptr, ptr %10, align 8
  store ptr %24, ptr %23, align 8
  %25 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 3
  store ptr null, ptr %25, align 8
  %26 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 4
  store i8 0, ptr %26, align 8
  %27 = getelementptr i8, ptr %12, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %27, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %11, ptr byval(%struct.reduction) align 8 %12) #9
  call void @store_value(ptr %15, ptr %18, i32 11, ptr byval(%struct.total) align 8 %11) #9
  ret void
}

define void @_FortranAMinlocDim(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, i1 zeroext %7) #0 {
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i8, align 1
  %17 = alloca %struct.descriptor, align 8
  %18 = alloca %struct.reduction, align 8
  store ptr %0, ptr %9, align 8
  store ptr %1, ptr %10, align 8
  store i32 %2, ptr %11, align 4
  store i32 %3, ptr %12, align 4
  store ptr %4, ptr %13, align 8
  store i32 %5, ptr %14, align 4
  store ptr %6, ptr %15, align 8
  %19 = zext i1 %7 to i8
  store i8 %19, ptr %16, align 1
  %20 = load ptr, ptr %9, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %17, i8 0, i64 408, i1 false)
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 0
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 1
  %23 = load i32, ptr %11, align 4
  %24 = sext i32 %23 to i64
  store i64 %24, ptr %22, align 8
  %25 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 2
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 3
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 4
  %28 = load i32, ptr %11, align 4
  %29 = call i32 @type_code(i32 0, i32 %28) #9
  %30 = trunc i32 %29 to i8
  store i8 %30, ptr %27, align 1
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 5
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 6
  %33 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 7
  %34 = getelementptr inbounds nuw %struct.reduction, ptr %18, i32 0, i32 0
  store i32 11, ptr %34, align 8
  %35 = getelementptr i8, ptr %18, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %35, i8 0, i64 4, i1 false)
  %36 = getelementptr inbounds nuw %struct.reduction, ptr %18, i32 0, i32 1
  %37 = load ptr, ptr %10, align 8
  store ptr %37, ptr %36, align 8
  %38 = getelementptr inbounds nuw %struct.reduction, ptr %18, i32 0, i32 2
  %39 = load ptr, ptr %15, align 8
  store ptr %39, ptr %38, align 8
  %40 = getelementptr inbounds nuw %struct.reduction, ptr %18, i32 0, i32 3
  store ptr null, ptr %40, align 8
  %41 = getelementptr inbounds nuw %struct.reduction, ptr %18, i32 0, i32 4
  %42 = load i8, ptr %16, align 1, !range !3, !noundef !4
  %43 = trunc i8 %42 to i1
  %44 = zext i1 %43 to i8
  store i8 %44, ptr %41, align 8
  %45 = getelementptr i8, ptr %18, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %45, i8 0, i64 7, i1 false)
  %46 = load i32, ptr %12, align 4
  %47 = load ptr, ptr %13, align 8
  %48 = load i32, ptr %14, align 4
  call void @reduce_along(ptr %20, ptr %17, ptr byval(%struct.reduction) align 8 %18, i32 %46, i1 zeroext true, ptr %47, i32 %48) #9
  ret void
}

define void @_FortranAMinlocCharacter(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4, ptr %5, i1 zeroext %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i8, align 1
  %15 = alloca %struct.reduction, align 8
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  store i32 %2, ptr %10, align 4
  store ptr %3, ptr %11, align 8
  store i32 %4, ptr %12, align 4
  store ptr %5, ptr %13, align 8
  %16 = zext i1 %6 to i8
  store i8 %16, ptr %14, align 1
  %17 = load ptr, ptr %8, align 8
  %18 = load i32, ptr %10, align 4
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 0
  store i32 11, ptr %19, align 8
  %20 = getelementptr i8, ptr %15, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %20, i8 0, i64 4, i1 false)
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 1
  %22 = load ptr, ptr %9, align 8
  store ptr %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 2
  %24 = load ptr, ptr %13, align 8
  store ptr %24, ptr %23, align 8
  %25 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 3
  store ptr null, ptr %25, align 8
  %26 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 4
  %27 = load i8, ptr %14, align 1, !range !3, !noundef !4
  %28 = trunc i8 %27 to i1
  %29 = zext i1 %28 to i8
  store i8 %29, ptr %26, align 8
  %30 = getelementptr i8, ptr %15, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %30, i8 0, i64 7, i1 false)
  call void @locate(ptr %17, i32 %18, ptr byval(%struct.reduction) align 8 %15) #9
  ret void
}

define i64 @_FortranACount(ptr %0, ptr %1, i32 %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca %struct.total, align 8
  %10 = alloca %struct.reduction, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store i32 %3, ptr %8, align 4
  %11 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 0
  store i32 9, ptr %11, align 8
  %12 = getelementptr i8, ptr %10, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %12, i8 0, i64 4, i1 false)
  %13 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 1
  %14 = load ptr, ptr %5, align 8
  store ptr %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 2
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 3
  store ptr null, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 4
  store i8 0, ptr %17, align 8
  %18 = getelementptr i8, ptr %10, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %18, i8 0, i64 7, i1 false)
  call void @reduce_all(ptr dead_on_unwind writable sret(%struct.total) align 8 %9, ptr byval(%struct.reduction) align 8 %10) #9
  %19 = getelementptr inbounds nuw %struct.total, ptr %9, i32 0, i32 0
  %20 = load i64, ptr %19, align 8
  ret i64 %20
}

define void @_FortranACountDim(ptr %0, ptr %1, i32 %2, i32 %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca %struct.descriptor, align 8
  %14 = alloca %struct.reduction, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store i32 %3, ptr %10, align 4
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %15 = load ptr, ptr %7, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %13, i8 0, i64 408, i1 false)
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 0
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 1
  %18 = load i32, ptr %10, align 4
  %19 = sext i32 %18 to i64
  store i64 %19, ptr %17, align 8
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 2
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 3
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 4
  %23 = load i32, ptr %10, align 4
  %24 = call i32 @type_code(i32 0, i32 %23) #9
  %25 = trunc i32 %24 to i8
  store i8 %25, ptr %22, align 1
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 5
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 6
  %28 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 7
  %29 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 0
  store i32 9, ptr %29, align 8
  %30 = getelementptr i8, ptr %14, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %30, i8 0, i64 4, i1 false)
  %31 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 1
  %32 = load ptr, ptr %8, align 8
  store ptr %32, ptr %31, align 8
  %33 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 2
  store ptr null, ptr %33, align 8
  %34 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 3
  store ptr null, ptr %34, align 8
  %35 = getelementptr inbounds nuw %struct.reduction, ptr %14, i32 0, i32 4
  store i8 0, ptr %35, align 8
  %36 = getelementptr i8, ptr %14, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %36, i8 0, i64 7, i1 false)
  %37 = load i32, ptr %9, align 4
  %38 = load ptr, ptr %11, align 8
  %39 = load i32, ptr %12, align 4
  call void @reduce_along(ptr %15, ptr %13, ptr byval(%struct.reduction) align 8 %14, i32 %37, i1 zeroext false, ptr %38, i32 %39) #9
  ret void
}

define void @_FortranAFindloc(ptr %0, ptr %1, ptr %2, i32 %3, ptr %4, i32 %5, ptr %6, i1 zeroext %7) #0 {
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i8, align 1
  %17 = alloca %struct.reduction, align 8
  store ptr %0, ptr %9, align 8
  store ptr %1, ptr %10, align 8
  store ptr %2, ptr %11, align 8
  store i32 %3, ptr %12, align 4
  store ptr %4, ptr %13, align 8
  store i32 %5, ptr %14, align 4
  store ptr %6, ptr %15, align 8
  %18 = zext i1 %7 to i8
  store i8 %18, ptr %16, align 1
  %19 = load ptr, ptr %9, align 8
  %20 = load i32, ptr %12, align 4
  %21 = getelementptr inbounds nuw %struct.reduction, ptr %17, i32 0, i32 0
  store i32 12, ptr %21, align 8
  %22 = getelementptr i8, ptr %17, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %22, i8 0, i64 4, i1 false)
  %23 = getelementptr inbounds nuw %struct.reduction, ptr %17, i32 0, i32 1
  %24 = load ptr, ptr %10, align 8
  store ptr %24, ptr %23, align 8
  %25 = getelementptr inbounds nuw %struct.reduction, ptr %17, i32 0, i32 2
  %26 = load ptr, ptr %15, align 8
  store ptr %26, ptr %25, align 8
  %27 = getelementptr inbounds nuw %struct.reduction, ptr %17, i32 0, i32 3
  %28 = load ptr, ptr %11, align 8
  store ptr %28, ptr %27, align 8
  %29 = getelementptr inbounds nuw %struct.reduction, ptr %17, i32 0, i32 4
  %30 = load i8, ptr %16, align 1, !range !3, !noundef !4
  %31 = trunc i8 %30 to i1
  %32 = zext i1 %31 to i8
  store i8 %32, ptr %29, align 8
  %33 = getelementptr i8, ptr %17, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %33, i8 0, i64 7, i1 false)
  call void @locate(ptr %19, i32 %20, ptr byval(%struct.reduction) align 8 %17) #9
  ret void
}

define void @_FortranAFindlocDim(ptr %0, ptr %1, ptr %2, i32 %3, i32 %4, ptr %5, i32 %6, ptr %7, i1 zeroext %8) #0 {
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca ptr, align 8
  %18 = alloca i8, align 1
  %19 = alloca %struct.descriptor, align 8
  %20 = alloca %struct.reduction, align 8
  store ptr %0, ptr %10, align 8
  store ptr %1, ptr %11, align 8
  store ptr %2, ptr %12, align 8
  store i32 %3, ptr %13, align 4
  store i32 %4, ptr %14, align 4
  store ptr %5, ptr %15, align 8
  store i32 %6, ptr %16, align 4
  store ptr %7, ptr %17, align 8
  %21 = zext i1 %8 to i8
  store i8 %21, ptr %18, align 1
  %22 = load ptr, ptr %10, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %19, i8 0, i64 408, i1 false)
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 0
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 1
  %25 = load i32, ptr %13, align 4
  %26 = sext i32 %25 to i64
  store i64 %26, ptr %24, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 2
  %28 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 3
  %29 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 4
  %30 = load i32, ptr %13, align 4
  %31 = call i32 @type_code(i32 0, i32 %30) #9
  %32 = trunc i32 %31 to i8
  store i8 %32, ptr %29, align 1
  %33 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 5
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 6
  %35 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 7
  %36 = getelementptr inbounds nuw %struct.reduction, ptr %20, i32 0, i32 0
  store i32 12, ptr %36, align 8
  %37 = getelementptr i8, ptr %20, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %37, i8 0, i64 4, i1 false)
  %38 = getelementptr inbounds nuw %struct.reduction, ptr %20, i32 0, i32 1
  %39 = load ptr, ptr %11, align 8
  store ptr %39, ptr %38, align 8
  %40 = getelementptr inbounds nuw %struct.reduction, ptr %20, i32 0, i32 2
  %41 = load ptr, ptr %17, align 8
  store ptr %41, ptr %40, align 8
  %42 = getelementptr inbounds nuw %struct.reduction, ptr %20, i32 0, i32 3
  %43 = load ptr, ptr %12, align 8
  store ptr %43, ptr %42, align 8
  %44 = getelementptr inbounds nuw %struct.reduction, ptr %20, i32 0, i32 4
  %45 = load i8, ptr %18, align 1, !range !3, !noundef !4
  %46 = trunc i8 %45 to i1
  %47 = zext i1 %46 to i8
  store i8 %47, ptr %44, align 8
  %48 = getelementptr i8, ptr %20, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %48, i8 0, i64 7, i1 false)
  %49 = load i32, ptr %14, align 4
  %50 = load ptr, ptr %15, align 8
  %51 = load i32, ptr %16, align 4
  call void @reduce_along(ptr %22, ptr %19, ptr byval(%struct.reduction) align 8 %20, i32 %49, i1 zeroext true, ptr %50, i32 %51) #9
  ret void
}

define double @_FortranANorm2_8(ptr %0, ptr %1, i32 %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = call i64 @count_of(ptr %10) #9
  %12 = call double @norm(ptr %9, i64 0, i64 1, i64 %11) #9
  ret double %12
}

define internal double @norm(ptr %0, i64 %1, i64 %2, i64 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca double, align 8
  %10 = alloca double, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca double, align 8
  %14 = alloca double, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  store double 0.000000e+00, ptr %9, align 8
  store double 0.000000e+00, ptr %10, align 8
  store i64 0, ptr %11, align 8
  br label %15

15:
  %16 = load i64, ptr %11, align 8
  %17 = load i64, ptr %8, align 8
  %18 = icmp slt i64 %16, %17
  br i1 %18, label %19, label %78

19:
  %20 = load ptr, ptr %5, align 8
  %21 = load i64, ptr %6, align 8
  %22 = load i64, ptr %11, align 8
  %23 = load i64, ptr %7, align 8
  %24 = mul nsw i64 %22, %23
  %25 = add nsw i64 %21, %24
  %26 = call ptr @__weft_fortran_element(ptr %20, i64 %25) #9
  store ptr %26, ptr %12, align 8
  %27 = load ptr, ptr %5, align 8
  %28 = getelementptr inbounds nuw %struct.descriptor, ptr %27, i32 0, i32 1
  %29 = load i64, ptr %28, align 8
  %30 = icmp eq i64 %29, 4
  br i1 %30, label %31, label %35

31:
  %32 = load ptr, ptr %12, align 8
  %33 = load float, ptr %32, align 4
  %34 = fpext float %33 to double
  br label %38

35:
  %36 = load ptr, ptr %12, align 8
  %37 = load double, ptr %36, align 8
  br label %38

38:
  %39 = phi double [ %34, %31 ], [ %37, %35 ]
  %40 = call double @fabs(double %39) #11
  store double %40, ptr %13, align 8
  %41 = load double, ptr %9, align 8
  %42 = fcmp oeq double %41, 0.000000e+00
  br i1 %42, label %43, label %45

43:
  %44 = load double, ptr %13, align 8
  store double %44, ptr %9, align 8
  br label %74

45:
  %46 = load double, ptr %13, align 8
  %47 = load double, ptr %9, align 8
  %48 = fcmp ogt double %46, %47
  br i1 %48, label %49, label %63

49:
  %50 = load double, ptr %9, align 8
  %51 = load double, ptr %13, align 8
  %52 = fdiv double %50, %51
  %53 = load double, ptr %9, align 8
  %54 = load double, ptr %13, align 8
  %55 = fdiv double %53, %54
  %56 = fmul double %52, %55
  store double %56, ptr %14, align 8
  %57 = load double, ptr %10, align 8
  %58 = load double, ptr %14, align 8
  %59 = fmul double %57, %58
  %60 = load double, ptr %14, align 8
  %61 = fadd double %59, %60
  store double %61, ptr %10, align 8
  %62 = load double, ptr %13, align 8
  store double %62, ptr %9, align 8
  br label %73

63:
  %64 = load double, ptr %13, align 8
  %65 = load double, ptr %9, align 8
  %66 = fdiv double %64, %65
  %67 = load double, ptr %13, align 8
  %68 = load double, ptr %9, align 8
  %69 = fdiv double %67, %68
  %70 = fmul double %66, %69
  %71 = load double, ptr %10, align 8
  %72 = fadd double %71, %70
  store double %72, ptr %10, align 8
  br label %73

73:
  br label %74

74:
  br label %75

75:
  %76 = load i64, ptr %11, align 8
  %77 = add nsw i64 %76, 1
  store i64 %77, ptr %11, align 8
  br label %15, !llvm.loop !7

78:
  %79 = load double, ptr %9, align 8
  %80 = load double, ptr %10, align 8
  %81 = fadd double 1.000000e+00, %80
  %82 = call double @sqrt(double %81) #11
  %83 = fmul double %79, %82
  ret double %83
}

define internal i64 @count_of(ptr %0) #3 {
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
  br label %5, !llvm.loop !8

25:
  %26 = load i64, ptr %3, align 8
  ret i64 %26
}

define float @_FortranANorm2_4(ptr %0, ptr %1, i32 %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = call i64 @count_of(ptr %10) #9
  %12 = call double @norm(ptr %9, i64 0, i64 1, i64 %11) #9
  %13 = fptrunc double %12 to float
  ret float %13
}

define double @__weft_regrouped_norm2_8(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i8, align 1
  %5 = alloca ptr, align 8
  %6 = alloca double, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %8 = load ptr, ptr %2, align 8
  %9 = call i64 @count_of(ptr %8) #9
  store i64 %9, ptr %3, align 8
  %10 = load ptr, ptr %2, align 8
  %11 = getelementptr inbounds nuw %struct.descriptor, ptr %10, i32 0, i32 3
  %12 = load i8, ptr %11, align 4
  %13 = zext i8 %12 to i32
  %14 = icmp eq i32 %13, 1
  br i1 %14, label %15, label %23

15:
  %16 = load ptr, ptr %2, align 8
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %16, i32 0, i32 7
  %18 = getelementptr inbounds [16 x %struct.dimension], ptr %17, i64 0, i64 0
  %19 = getelementptr inbounds nuw %struct.dimension, ptr %18, i32 0, i32 2
  %20 = load i64, ptr %19, align 8
  %21 = icmp eq i64 %20, 8
  %22 = zext i1 %21 to i32
  br label %27

23:
  %24 = load ptr, ptr %2, align 8
  %25 = call zeroext i1 @_FortranAIsContiguous(ptr %24) #9
  %26 = zext i1 %25 to i32
  br label %27

27:
  %28 = phi i32 [ %22, %15 ], [ %26, %23 ]
  %29 = icmp ne i32 %28, 0
  %30 = zext i1 %29 to i8
  store i8 %30, ptr %4, align 1
  %31 = load ptr, ptr %2, align 8
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %31, i32 0, i32 0
  %33 = load ptr, ptr %32, align 8
  store ptr %33, ptr %5, align 8
  store double 0.000000e+00, ptr %6, align 8
  store i64 0, ptr %7, align 8
  br label %34

34:
  %35 = load i64, ptr %7, align 8
  %36 = load i8, ptr %4, align 1, !range !3, !noundef !4
  %37 = trunc i8 %36 to i1
  br i1 %37, label %38, label %40

38:
  %39 = load i64, ptr %3, align 8
  br label %41

40:
  br label %41

41:
  %42 = phi i64 [ %39, %38 ], [ 0, %40 ]
  %43 = icmp slt i64 %35, %42
  br i1 %43, label %44, label %59

44:
  %45 = load ptr, ptr %5, align 8
  %46 = load i64, ptr %7, align 8
  %47 = getelementptr inbounds double, ptr %45, i64 %46
  %48 = load double, ptr %47, align 8
  %49 = load ptr, ptr %5, align 8
  %50 = load i64, ptr %7, align 8
  %51 = getelementptr inbounds double, ptr %49, i64 %50
  %52 = load double, ptr %51, align 8
  %53 = fmul reassoc double %48, %52
  %54 = load double, ptr %6, align 8
  %55 = fadd reassoc double %54, %53
  store double %55, ptr %6, align 8
  br label %56

56:
  %57 = load i64, ptr %7, align 8
  %58 = add nsw i64 %57, 1
  store i64 %58, ptr %7, align 8
  br label %34, !llvm.loop !9

59:
  %60 = load double, ptr %6, align 8
  %61 = fcmp reassoc ogt double %60, 0x7B0000000000000
  br i1 %61, label %62, label %68

62:
  %63 = load double, ptr %6, align 8
  %64 = fcmp reassoc olt double %63, 0x7830000000000000
  br i1 %64, label %65, label %68

65:
  %66 = load double, ptr %6, align 8
  %67 = call double @sqrt(double %66) #11
  br label %72

68:
  %69 = load ptr, ptr %2, align 8
  %70 = load i64, ptr %3, align 8
  %71 = call double @norm(ptr %69, i64 0, i64 1, i64 %70) #9
  br label %72

72:
  %73 = phi double [ %67, %65 ], [ %71, %68 ]
  ret double %73
}

declare zeroext i1 @_FortranAIsContiguous(ptr) #2

declare double @sqrt(double) #4

define float @__weft_regrouped_norm2_4(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i8, align 1
  %5 = alloca ptr, align 8
  %6 = alloca double, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %8 = load ptr, ptr %2, align 8
  %9 = call i64 @count_of(ptr %8) #9
  store i64 %9, ptr %3, align 8
  %10 = load ptr, ptr %2, align 8
  %11 = getelementptr inbounds nuw %struct.descriptor, ptr %10, i32 0, i32 3
  %12 = load i8, ptr %11, align 4
  %13 = zext i8 %12 to i32
  %14 = icmp eq i32 %13, 1
  br i1 %14, label %15, label %23

15:
  %16 = load ptr, ptr %2, align 8
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %16, i32 0, i32 7
  %18 = getelementptr inbounds [16 x %struct.dimension], ptr %17, i64 0, i64 0
  %19 = getelementptr inbounds nuw %struct.dimension, ptr %18, i32 0, i32 2
  %20 = load i64, ptr %19, align 8
  %21 = icmp eq i64 %20, 4
  %22 = zext i1 %21 to i32
  br label %27

23:
  %24 = load ptr, ptr %2, align 8
  %25 = call zeroext i1 @_FortranAIsContiguous(ptr %24) #9
  %26 = zext i1 %25 to i32
  br label %27

27:
  %28 = phi i32 [ %22, %15 ], [ %26, %23 ]
  %29 = icmp ne i32 %28, 0
  %30 = zext i1 %29 to i8
  store i8 %30, ptr %4, align 1
  %31 = load ptr, ptr %2, align 8
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %31, i32 0, i32 0
  %33 = load ptr, ptr %32, align 8
  store ptr %33, ptr %5, align 8
  store double 0.000000e+00, ptr %6, align 8
  store i64 0, ptr %7, align 8
  br label %34

34:
  %35 = load i64, ptr %7, align 8
  %36 = load i8, ptr %4, align 1, !range !3, !noundef !4
  %37 = trunc i8 %36 to i1
  br i1 %37, label %38, label %40

38:
  %39 = load i64, ptr %3, align 8
  br label %41

40:
  br label %41

41:
  %42 = phi i64 [ %39, %38 ], [ 0, %40 ]
  %43 = icmp slt i64 %35, %42
  br i1 %43, label %44, label %61

44:
  %45 = load ptr, ptr %5, align 8
  %46 = load i64, ptr %7, align 8
  %47 = getelementptr inbounds float, ptr %45, i64 %46
  %48 = load float, ptr %47, align 4
  %49 = fpext reassoc float %48 to double
  %50 = load ptr, ptr %5, align 8
  %51 = load i64, ptr %7, align 8
  %52 = getelementptr inbounds float, ptr %50, i64 %51
  %53 = load float, ptr %52, align 4
  %54 = fpext reassoc float %53 to double
  %55 = fmul reassoc double %49, %54
  %56 = load double, ptr %6, align 8
  %57 = fadd reassoc double %56, %55
  store double %57, ptr %6, align 8
  br label %58

58:
  %59 = load i64, ptr %7, align 8
  %60 = add nsw i64 %59, 1
  store i64 %60, ptr %7, align 8
  br label %34, !llvm.loop !10

61:
  %62 = load double, ptr %6, align 8
  %63 = fcmp reassoc ogt double %62, 0x7B0000000000000
  br i1 %63, label %64, label %70

64:
  %65 = load double, ptr %6, align 8
  %66 = fcmp reassoc olt double %65, 0x7830000000000000
  br i1 %66, label %67, label %70

67:
  %68 = load double, ptr %6, align 8
  %69 = call reassoc double @sqrt(double %68) #11
  br label %74

70:
  %71 = load ptr, ptr %2, align 8
  %72 = load i64, ptr %3, align 8
  %73 = call reassoc double @norm(ptr %71, i64 0, i64 1, i64 %72) #9
  br label %74

74:
  %75 = phi reassoc double [ %69, %67 ], [ %73, %70 ]
  %76 = fptrunc reassoc double %75 to float
  ret float %76
}

define void @_FortranANorm2Dim(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.reduction, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %12 = load ptr, ptr %6, align 8
  %13 = load ptr, ptr %7, align 8
  %14 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 0
  store i32 2, ptr %14, align 8
  %15 = getelementptr i8, ptr %11, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %15, i8 0, i64 4, i1 false)
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 1
  %17 = load ptr, ptr %7, align 8
  store ptr %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 2
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 3
  store ptr null, ptr %19, align 8
  %20 = getelementptr inbounds nuw %struct.reduction, ptr %11, i32 0, i32 4
  store i8 0, ptr %20, align 8
  %21 = getelementptr i8, ptr %11, i64 33
  call void @llvm.memset.p0.i64(ptr align 1 %21, i8 0, i64 7, i1 false)
  %22 = load i32, ptr %8, align 4
  %23 = load ptr, ptr %9, align 8
  %24 = load i32, ptr %10, align 4
  call void @reduce_along(ptr %12, ptr %13, ptr byval(%struct.reduction) align 8 %11, i32 %22, i1 zeroext false, ptr %23, i32 %24) #9
  ret void
}

declare ptr @memcpy(ptr, ptr, i64) #2

declare ptr @memset(ptr, i32, i64) #2

define internal void @store_integer(ptr %0, i64 %1, i64 %2) #3 {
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

define internal void @reduce_line(ptr dead_on_unwind noalias writable sret(%struct.total) align 8 %0, ptr %1, i64 %2, i64 %3, i64 %4) #5 {
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.total, align 8
  %12 = alloca i64, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  store i64 %4, ptr %9, align 8
  %13 = load ptr, ptr %6, align 8
  %14 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  %15 = load i32, ptr %14, align 8
  store i32 %15, ptr %10, align 4
  %16 = getelementptr inbounds nuw %struct.total, ptr %11, i32 0, i32 0
  %17 = load i32, ptr %10, align 4
  %18 = icmp eq i32 %17, 3
  br i1 %18, label %19, label %20

19:
  br label %29

20:
  %21 = load i32, ptr %10, align 4
  %22 = icmp eq i32 %21, 1
  br i1 %22, label %26, label %23

23:
  %24 = load i32, ptr %10, align 4
  %25 = icmp eq i32 %24, 6
  br label %26

26:
  %27 = phi i1 [ true, %20 ], [ %25, %23 ]
  %28 = zext i1 %27 to i32
  br label %29

29:
  %30 = phi i32 [ -1, %19 ], [ %28, %26 ]
  %31 = sext i32 %30 to i64
  store i64 %31, ptr %16, align 8
  %32 = getelementptr inbounds nuw %struct.total, ptr %11, i32 0, i32 1
  %33 = load i32, ptr %10, align 4
  %34 = icmp eq i32 %33, 1
  %35 = zext i1 %34 to i32
  %36 = sitofp i32 %35 to double
  %37 = getelementptr inbounds nuw { double, double }, ptr %32, i32 0, i32 0
  %38 = getelementptr inbounds nuw { double, double }, ptr %32, i32 0, i32 1
  store double %36, ptr %37, align 8
  store double 0.000000e+00, ptr %38, align 8
  %39 = getelementptr inbounds nuw %struct.total, ptr %11, i32 0, i32 2
  store i64 -1, ptr %39, align 8
  %40 = getelementptr inbounds nuw %struct.total, ptr %11, i32 0, i32 3
  store ptr null, ptr %40, align 8
  %41 = load ptr, ptr %6, align 8
  %42 = getelementptr inbounds nuw %struct.reduction, ptr %41, i32 0, i32 1
  %43 = load ptr, ptr %42, align 8
  call void @require_narrow(ptr %43, ptr null, i32 0) #9
  %44 = load i32, ptr %10, align 4
  %45 = icmp eq i32 %44, 2
  br i1 %45, label %46, label %57

46:
  %47 = load ptr, ptr %6, align 8
  %48 = getelementptr inbounds nuw %struct.reduction, ptr %47, i32 0, i32 1
  %49 = load ptr, ptr %48, align 8
  %50 = load i64, ptr %7, align 8
  %51 = load i64, ptr %8, align 8
  %52 = load i64, ptr %9, align 8
  %53 = call double @norm(ptr %49, i64 %50, i64 %51, i64 %52) #9
  %54 = getelementptr inbounds nuw %struct.total, ptr %11, i32 0, i32 1
  %55 = getelementptr inbounds nuw { double, double }, ptr %54, i32 0, i32 0
  %56 = getelementptr inbounds nuw { double, double }, ptr %54, i32 0, i32 1
  store double %53, ptr %55, align 8
  store double 0.000000e+00, ptr %56, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %11, i64 40, i1 false)
  br label %95

57:
  store i64 0, ptr %12, align 8
  br label %58

58:
  %59 = load i64, ptr %12, align 8
  %60 = load i64, ptr %9, align 8
  %61 = icmp slt i64 %59, %60
  br i1 %61, label %62, label %94

62:
  %63 = load ptr, ptr %6, align 8
  %64 = getelementptr inbounds nuw %struct.reduction, ptr %63, i32 0, i32 2
  %65 = load ptr, ptr %64, align 8
  %66 = icmp ne ptr %65, null
  br i1 %66, label %67, label %78

67:
  %68 = load ptr, ptr %6, align 8
  %69 = getelementptr inbounds nuw %struct.reduction, ptr %68, i32 0, i32 2
  %70 = load ptr, ptr %69, align 8
  %71 = load i64, ptr %7, align 8
  %72 = load i64, ptr %12, align 8
  %73 = load i64, ptr %8, align 8
  %74 = mul nsw i64 %72, %73
  %75 = add nsw i64 %71, %74
  %76 = call i64 @integer_at(ptr %70, i64 %75) #9
  %77 = icmp ne i64 %76, 0
  br i1 %77, label %78, label %90

78:
  %79 = load ptr, ptr %6, align 8
  %80 = load ptr, ptr %6, align 8
  %81 = getelementptr inbounds nuw %struct.reduction, ptr %80, i32 0, i32 1
  %82 = load ptr, ptr %81, align 8
  %83 = load i64, ptr %7, align 8
  %84 = load i64, ptr %12, align 8
  %85 = load i64, ptr %8, align 8
  %86 = mul nsw i64 %84, %85
  %87 = add nsw i64 %83, %86
  %88 = call ptr @__weft_fortran_element(ptr %82, i64 %87) #9
  %89 = load i64, ptr %12, align 8
  call void @include(ptr %79, ptr %11, ptr %88, i64 %89) #9
  br label %90

90:
  br label %91

91:
  %92 = load i64, ptr %12, align 8
  %93 = add nsw i64 %92, 1
  store i64 %93, ptr %12, align 8
  br label %58, !llvm.loop !11

94:
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %11, i64 40, i1 false)
  br label %95

95:
  ret void
}

define internal void @require_narrow(ptr %0, ptr %1, i32 %2) #3 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = call i32 @character_kind(ptr %7) #9
  %9 = icmp sgt i32 %8, 1
  br i1 %9, label %10, label %13

10:
  %11 = load ptr, ptr %5, align 8
  %12 = load i32, ptr %6, align 4
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %11, i32 %12, ptr @.str) #10
  unreachable

13:
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

define internal i64 @integer_at(ptr %0, i64 %1) #3 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call ptr @__weft_fortran_element(ptr %5, i64 %6) #9
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.descriptor, ptr %8, i32 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = call i64 @load_integer(ptr %7, i64 %10) #9
  ret i64 %11
}

define internal void @include(ptr %0, ptr %1, ptr %2, i64 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca { double, double }, align 8
  %11 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %12 = load ptr, ptr %5, align 8
  %13 = getelementptr inbounds nuw %struct.reduction, ptr %12, i32 0, i32 1
  %14 = load ptr, ptr %13, align 8
  store ptr %14, ptr %9, align 8
  %15 = load ptr, ptr %5, align 8
  %16 = getelementptr inbounds nuw %struct.reduction, ptr %15, i32 0, i32 0
  %17 = load i32, ptr %16, align 8
  %18 = icmp uge i32 %17, 10
  br i1 %18, label %19, label %34

19:
  %20 = load ptr, ptr %5, align 8
  %21 = load ptr, ptr %7, align 8
  %22 = load ptr, ptr %6, align 8
  %23 = getelementptr inbounds nuw %struct.total, ptr %22, i32 0, i32 3
  %24 = load ptr, ptr %23, align 8
  %25 = call zeroext i1 @is_better(ptr %20, ptr %21, ptr %24) #9
  br i1 %25, label %26, label %33

26:
  %27 = load ptr, ptr %7, align 8
  %28 = load ptr, ptr %6, align 8
  %29 = getelementptr inbounds nuw %struct.total, ptr %28, i32 0, i32 3
  store ptr %27, ptr %29, align 8
  %30 = load i64, ptr %8, align 8
  %31 = load ptr, ptr %6, align 8
  %32 = getelementptr inbounds nuw %struct.total, ptr %31, i32 0, i32 2
  store i64 %30, ptr %32, align 8
  br label %33

33:
  br label %171

34:
  %35 = load ptr, ptr %9, align 8
  %36 = call zeroext i1 @is_floating(ptr %35) #9
  br i1 %36, label %37, label %96

37:
  %38 = load ptr, ptr %9, align 8
  %39 = load ptr, ptr %7, align 8
  %40 = call { double, double } @number_at(ptr %38, ptr %39) #9
  %41 = extractvalue { double, double } %40, 0
  %42 = extractvalue { double, double } %40, 1
  %43 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %44 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  store double %41, ptr %43, align 8
  store double %42, ptr %44, align 8
  %45 = load ptr, ptr %5, align 8
  %46 = getelementptr inbounds nuw %struct.reduction, ptr %45, i32 0, i32 0
  %47 = load i32, ptr %46, align 8
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %49, label %62

49:
  %50 = load ptr, ptr %6, align 8
  %51 = getelementptr inbounds nuw %struct.total, ptr %50, i32 0, i32 1
  %52 = getelementptr inbounds nuw { double, double }, ptr %51, i32 0, i32 0
  %53 = load double, ptr %52, align 8
  %54 = getelementptr inbounds nuw { double, double }, ptr %51, i32 0, i32 1
  %55 = load double, ptr %54, align 8
  %56 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %57 = load double, ptr %56, align 8
  %58 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %59 = load double, ptr %58, align 8
  %60 = fadd double %53, %57
  %61 = fadd double %55, %59
  br label %89

62:
  %63 = load ptr, ptr %6, align 8
  %64 = getelementptr inbounds nuw %struct.total, ptr %63, i32 0, i32 1
  %65 = getelementptr inbounds nuw { double, double }, ptr %64, i32 0, i32 0
  %66 = load double, ptr %65, align 8
  %67 = getelementptr inbounds nuw { double, double }, ptr %64, i32 0, i32 1
  %68 = load double, ptr %67, align 8
  %69 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %70 = load double, ptr %69, align 8
  %71 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %72 = load double, ptr %71, align 8
  %73 = fmul double %66, %70
  %74 = fmul double %68, %72
  %75 = fmul double %66, %72
  %76 = fmul double %68, %70
  %77 = fsub double %73, %74
  %78 = fadd double %75, %76
  %79 = fcmp uno double %77, %77
  br i1 %79, label %80, label %86, !prof !12

80:
  %81 = fcmp uno double %78, %78
  br i1 %81, label %82, label %86, !prof !12

82:
  %83 = call { double, double } @__muldc3(double %66, double %68, double %70, double %72) #12
  %84 = extractvalue { double, double } %83, 0
  %85 = extractvalue { double, double } %83, 1
  br label %86

86:
  %87 = phi double [ %77, %62 ], [ %77, %80 ], [ %84, %82 ]
  %88 = phi double [ %78, %62 ], [ %78, %80 ], [ %85, %82 ]
  br label %89

89:
  %90 = phi double [ %60, %49 ], [ %87, %86 ]
  %91 = phi double [ %61, %49 ], [ %88, %86 ]
  %92 = load ptr, ptr %6, align 8
  %93 = getelementptr inbounds nuw %struct.total, ptr %92, i32 0, i32 1
  %94 = getelementptr inbounds nuw { double, double }, ptr %93, i32 0, i32 0
  %95 = getelementptr inbounds nuw { double, double }, ptr %93, i32 0, i32 1
  store double %90, ptr %94, align 8
  store double %91, ptr %95, align 8
  br label %171

96:
  %97 = load ptr, ptr %7, align 8
  %98 = load ptr, ptr %9, align 8
  %99 = getelementptr inbounds nuw %struct.descriptor, ptr %98, i32 0, i32 1
  %100 = load i64, ptr %99, align 8
  %101 = call i64 @load_integer(ptr %97, i64 %100) #9
  store i64 %101, ptr %11, align 8
  %102 = load ptr, ptr %5, align 8
  %103 = getelementptr inbounds nuw %struct.reduction, ptr %102, i32 0, i32 0
  %104 = load i32, ptr %103, align 8
  switch i32 %104, label %162 [
    i32 0, label %105
    i32 1, label %111
    i32 3, label %117
    i32 4, label %123
    i32 5, label %129
    i32 6, label %135
    i32 7, label %144
    i32 8, label %153
  ]

105:
  %106 = load i64, ptr %11, align 8
  %107 = load ptr, ptr %6, align 8
  %108 = getelementptr inbounds nuw %struct.total, ptr %107, i32 0, i32 0
  %109 = load i64, ptr %108, align 8
  %110 = add i64 %109, %106
  store i64 %110, ptr %108, align 8
  br label %171

111:
  %112 = load i64, ptr %11, align 8
  %113 = load ptr, ptr %6, align 8
  %114 = getelementptr inbounds nuw %struct.total, ptr %113, i32 0, i32 0
  %115 = load i64, ptr %114, align 8
  %116 = mul i64 %115, %112
  store i64 %116, ptr %114, align 8
  br label %171

117:
  %118 = load i64, ptr %11, align 8
  %119 = load ptr, ptr %6, align 8
  %120 = getelementptr inbounds nuw %struct.total, ptr %119, i32 0, i32 0
  %121 = load i64, ptr %120, align 8
  %122 = and i64 %121, %118
  store i64 %122, ptr %120, align 8
  br label %171

123:
  %124 = load i64, ptr %11, align 8
  %125 = load ptr, ptr %6, align 8
  %126 = getelementptr inbounds nuw %struct.total, ptr %125, i32 0, i32 0
  %127 = load i64, ptr %126, align 8
  %128 = or i64 %127, %124
  store i64 %128, ptr %126, align 8
  br label %171

129:
  %130 = load i64, ptr %11, align 8
  %131 = load ptr, ptr %6, align 8
  %132 = getelementptr inbounds nuw %struct.total, ptr %131, i32 0, i32 0
  %133 = load i64, ptr %132, align 8
  %134 = xor i64 %133, %130
  store i64 %134, ptr %132, align 8
  br label %171

135:
  %136 = load i64, ptr %11, align 8
  %137 = icmp ne i64 %136, 0
  %138 = zext i1 %137 to i32
  %139 = sext i32 %138 to i64
  %140 = load ptr, ptr %6, align 8
  %141 = getelementptr inbounds nuw %struct.total, ptr %140, i32 0, i32 0
  %142 = load i64, ptr %141, align 8
  %143 = and i64 %142, %139
  store i64 %143, ptr %141, align 8
  br label %171

144:
  %145 = load i64, ptr %11, align 8
  %146 = icmp ne i64 %145, 0
  %147 = zext i1 %146 to i32
  %148 = sext i32 %147 to i64
  %149 = load ptr, ptr %6, align 8
  %150 = getelementptr inbounds nuw %struct.total, ptr %149, i32 0, i32 0
  %151 = load i64, ptr %150, align 8
  %152 = or i64 %151, %148
  store i64 %152, ptr %150, align 8
  br label %171

153:
  %154 = load i64, ptr %11, align 8
  %155 = icmp ne i64 %154, 0
  %156 = zext i1 %155 to i32
  %157 = sext i32 %156 to i64
  %158 = load ptr, ptr %6, align 8
  %159 = getelementptr inbounds nuw %struct.total, ptr %158, i32 0, i32 0
  %160 = load i64, ptr %159, align 8
  %161 = xor i64 %160, %157
  store i64 %161, ptr %159, align 8
  br label %171

162:
  %163 = load i64, ptr %11, align 8
  %164 = icmp ne i64 %163, 0
  %165 = zext i1 %164 to i32
  %166 = sext i32 %165 to i64
  %167 = load ptr, ptr %6, align 8
  %168 = getelementptr inbounds nuw %struct.total, ptr %167, i32 0, i32 0
  %169 = load i64, ptr %168, align 8
  %170 = add nsw i64 %169, %166
  store i64 %170, ptr %168, align 8
  br label %171

171:
  ret void
}

declare ptr @__weft_fortran_element(ptr, i64) #2

define internal i32 @character_kind(ptr %0) #3 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.descriptor, ptr %3, i32 0, i32 4
  %5 = load i8, ptr %4, align 1
  %6 = sext i8 %5 to i32
  %7 = icmp eq i32 %6, 40
  br i1 %7, label %8, label %9

8:
  br label %26

9:
  %10 = load ptr, ptr %2, align 8
  %11 = getelementptr inbounds nuw %struct.descriptor, ptr %10, i32 0, i32 4
  %12 = load i8, ptr %11, align 1
  %13 = sext i8 %12 to i32
  %14 = icmp eq i32 %13, 43
  br i1 %14, label %15, label %16

15:
  br label %24

16:
  %17 = load ptr, ptr %2, align 8
  %18 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 4
  %19 = load i8, ptr %18, align 1
  %20 = sext i8 %19 to i32
  %21 = icmp eq i32 %20, 44
  %22 = zext i1 %21 to i64
  %23 = select i1 %21, i32 4, i32 0
  br label %24

24:
  %25 = phi i32 [ 2, %15 ], [ %23, %16 ]
  br label %26

26:
  %27 = phi i32 [ 1, %8 ], [ %25, %24 ]
  ret i32 %27
}

declare void @__weft_fortran_crash(ptr, i32, ptr, ...) #7

define internal i64 @load_integer(ptr %0, i64 %1) #3 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 1
  br i1 %6, label %7, label %11

7:
  %8 = load ptr, ptr %3, align 8
  %9 = load i8, ptr %8, align 1
  %10 = sext i8 %9 to i64
  br label %32

11:
  %12 = load i64, ptr %4, align 8
  %13 = icmp eq i64 %12, 2
  br i1 %13, label %14, label %18

14:
  %15 = load ptr, ptr %3, align 8
  %16 = load i16, ptr %15, align 2
  %17 = sext i16 %16 to i64
  br label %30

18:
  %19 = load i64, ptr %4, align 8
  %20 = icmp eq i64 %19, 4
  br i1 %20, label %21, label %25

21:
  %22 = load ptr, ptr %3, align 8
  %23 = load i32, ptr %22, align 4
  %24 = sext i32 %23 to i64
  br label %28

25:
  %26 = load ptr, ptr %3, align 8
  %27 = load i64, ptr %26, align 8
  br label %28

28:
  %29 = phi i64 [ %24, %21 ], [ %27, %25 ]
  br label %30

30:
  %31 = phi i64 [ %17, %14 ], [ %29, %28 ]
  br label %32

32:
  %33 = phi i64 [ %10, %7 ], [ %31, %30 ]
  ret i64 %33
}

define internal zeroext i1 @is_better(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca i1, align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = getelementptr inbounds nuw %struct.reduction, ptr %10, i32 0, i32 1
  %12 = load ptr, ptr %11, align 8
  store ptr %12, ptr %8, align 8
  %13 = load ptr, ptr %5, align 8
  %14 = getelementptr inbounds nuw %struct.reduction, ptr %13, i32 0, i32 0
  %15 = load i32, ptr %14, align 8
  %16 = icmp eq i32 %15, 12
  br i1 %16, label %17, label %40

17:
  %18 = load ptr, ptr %7, align 8
  %19 = icmp ne ptr %18, null
  br i1 %19, label %20, label %25

20:
  %21 = load ptr, ptr %5, align 8
  %22 = getelementptr inbounds nuw %struct.reduction, ptr %21, i32 0, i32 4
  %23 = load i8, ptr %22, align 8, !range !3, !noundef !4
  %24 = trunc i8 %23 to i1
  br i1 %24, label %25, label %38

25:
  %26 = load ptr, ptr %8, align 8
  %27 = load ptr, ptr %6, align 8
  %28 = load ptr, ptr %5, align 8
  %29 = getelementptr inbounds nuw %struct.reduction, ptr %28, i32 0, i32 3
  %30 = load ptr, ptr %29, align 8
  %31 = load ptr, ptr %5, align 8
  %32 = getelementptr inbounds nuw %struct.reduction, ptr %31, i32 0, i32 3
  %33 = load ptr, ptr %32, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 0
  %35 = load ptr, ptr %34, align 8
  %36 = call i32 @compare(ptr %26, ptr %27, ptr %30, ptr %35) #9
  %37 = icmp eq i32 %36, 0
  br label %38

38:
  %39 = phi i1 [ false, %20 ], [ %37, %25 ]
  store i1 %39, ptr %4, align 1
  br label %93

40:
  %41 = load ptr, ptr %7, align 8
  %42 = icmp ne ptr %41, null
  br i1 %42, label %43, label %50

43:
  %44 = load ptr, ptr %8, align 8
  %45 = load ptr, ptr %7, align 8
  %46 = load ptr, ptr %8, align 8
  %47 = load ptr, ptr %7, align 8
  %48 = call i32 @compare(ptr %44, ptr %45, ptr %46, ptr %47) #9
  %49 = icmp eq i32 %48, 2
  br i1 %49, label %50, label %67

50:
  %51 = load ptr, ptr %7, align 8
  %52 = icmp ne ptr %51, null
  br i1 %52, label %53, label %65

53:
  %54 = load ptr, ptr %5, align 8
  %55 = getelementptr inbounds nuw %struct.reduction, ptr %54, i32 0, i32 4
  %56 = load i8, ptr %55, align 8, !range !3, !noundef !4
  %57 = trunc i8 %56 to i1
  br i1 %57, label %65, label %58

58:
  %59 = load ptr, ptr %8, align 8
  %60 = load ptr, ptr %6, align 8
  %61 = load ptr, ptr %8, align 8
  %62 = load ptr, ptr %6, align 8
  %63 = call i32 @compare(ptr %59, ptr %60, ptr %61, ptr %62) #9
  %64 = icmp eq i32 %63, 0
  br label %65

65:
  %66 = phi i1 [ true, %53 ], [ true, %50 ], [ %64, %58 ]
  store i1 %66, ptr %4, align 1
  br label %93

67:
  %68 = load ptr, ptr %8, align 8
  %69 = load ptr, ptr %6, align 8
  %70 = load ptr, ptr %8, align 8
  %71 = load ptr, ptr %7, align 8
  %72 = call i32 @compare(ptr %68, ptr %69, ptr %70, ptr %71) #9
  store i32 %72, ptr %9, align 4
  %73 = load i32, ptr %9, align 4
  %74 = load ptr, ptr %5, align 8
  %75 = getelementptr inbounds nuw %struct.reduction, ptr %74, i32 0, i32 0
  %76 = load i32, ptr %75, align 8
  %77 = icmp eq i32 %76, 10
  %78 = zext i1 %77 to i64
  %79 = select i1 %77, i32 1, i32 -1
  %80 = icmp eq i32 %73, %79
  br i1 %80, label %91, label %81

81:
  %82 = load ptr, ptr %5, align 8
  %83 = getelementptr inbounds nuw %struct.reduction, ptr %82, i32 0, i32 4
  %84 = load i8, ptr %83, align 8, !range !3, !noundef !4
  %85 = trunc i8 %84 to i1
  br i1 %85, label %86, label %89

86:
  %87 = load i32, ptr %9, align 4
  %88 = icmp eq i32 %87, 0
  br label %89

89:
  %90 = phi i1 [ false, %81 ], [ %88, %86 ]
  br label %91

91:
  %92 = phi i1 [ true, %67 ], [ %90, %89 ]
  store i1 %92, ptr %4, align 1
  br label %93

93:
  %94 = load i1, ptr %4, align 1
  ret i1 %94
}

define internal zeroext i1 @is_floating(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call zeroext i1 @is_real(ptr %3) #9
  br i1 %4, label %8, label %5

5:
  %6 = load ptr, ptr %2, align 8
  %7 = call zeroext i1 @is_complex(ptr %6) #9
  br label %8

8:
  %9 = phi i1 [ true, %1 ], [ %7, %5 ]
  ret i1 %9
}

define internal { double, double } @number_at(ptr %0, ptr %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.descriptor, ptr %6, i32 0, i32 4
  %8 = load i8, ptr %7, align 1
  %9 = sext i8 %8 to i32
  switch i32 %9, label %39 [
    i32 27, label %10
    i32 28, label %16
    i32 34, label %21
    i32 35, label %31
  ]

10:
  %11 = load ptr, ptr %5, align 8
  %12 = load float, ptr %11, align 4
  %13 = fpext float %12 to double
  %14 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %15 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %13, ptr %14, align 8
  store double 0.000000e+00, ptr %15, align 8
  br label %48

16:
  %17 = load ptr, ptr %5, align 8
  %18 = load double, ptr %17, align 8
  %19 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %20 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %18, ptr %19, align 8
  store double 0.000000e+00, ptr %20, align 8
  br label %48

21:
  %22 = load ptr, ptr %5, align 8
  %23 = getelementptr inbounds nuw { float, float }, ptr %22, i32 0, i32 0
  %24 = load float, ptr %23, align 4
  %25 = getelementptr inbounds nuw { float, float }, ptr %22, i32 0, i32 1
  %26 = load float, ptr %25, align 4
  %27 = fpext float %24 to double
  %28 = fpext float %26 to double
  %29 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %30 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %27, ptr %29, align 8
  store double %28, ptr %30, align 8
  br label %48

31:
  %32 = load ptr, ptr %5, align 8
  %33 = getelementptr inbounds nuw { double, double }, ptr %32, i32 0, i32 0
  %34 = load double, ptr %33, align 8
  %35 = getelementptr inbounds nuw { double, double }, ptr %32, i32 0, i32 1
  %36 = load double, ptr %35, align 8
  %37 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %38 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %34, ptr %37, align 8
  store double %36, ptr %38, align 8
  br label %48

39:
  %40 = load ptr, ptr %5, align 8
  %41 = load ptr, ptr %4, align 8
  %42 = getelementptr inbounds nuw %struct.descriptor, ptr %41, i32 0, i32 1
  %43 = load i64, ptr %42, align 8
  %44 = call i64 @load_integer(ptr %40, i64 %43) #9
  %45 = sitofp i64 %44 to double
  %46 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 0
  %47 = getelementptr inbounds nuw { double, double }, ptr %3, i32 0, i32 1
  store double %45, ptr %46, align 8
  store double 0.000000e+00, ptr %47, align 8
  br label %48

48:
  %49 = load { double, double }, ptr %3, align 8
  ret { double, double } %49
}

declare { double, double } @__muldc3(double, double, double, double)

define internal i32 @compare(ptr %0, ptr %1, ptr %2, ptr %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca { double, double }, align 8
  %11 = alloca { double, double }, align 8
  %12 = alloca { double, double }, align 8
  %13 = alloca { double, double }, align 8
  %14 = alloca { double, double }, align 8
  %15 = alloca { double, double }, align 8
  %16 = alloca i64, align 8
  %17 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  %18 = load ptr, ptr %6, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %18, i32 0, i32 4
  %20 = load i8, ptr %19, align 1
  %21 = sext i8 %20 to i32
  %22 = icmp eq i32 %21, 40
  br i1 %22, label %23, label %33

23:
  %24 = load ptr, ptr %7, align 8
  %25 = load ptr, ptr %9, align 8
  %26 = load ptr, ptr %6, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 1
  %28 = load i64, ptr %27, align 8
  %29 = load ptr, ptr %8, align 8
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %29, i32 0, i32 1
  %31 = load i64, ptr %30, align 8
  %32 = call i32 @_FortranACharacterCompareScalar1(ptr %24, ptr %25, i64 %28, i64 %31) #9
  store i32 %32, ptr %5, align 4
  br label %141

33:
  %34 = load ptr, ptr %6, align 8
  %35 = call zeroext i1 @is_floating(ptr %34) #9
  br i1 %35, label %39, label %36

36:
  %37 = load ptr, ptr %8, align 8
  %38 = call zeroext i1 @is_floating(ptr %37) #9
  br i1 %38, label %39, label %121

39:
  %40 = load ptr, ptr %6, align 8
  %41 = load ptr, ptr %7, align 8
  %42 = call { double, double } @number_at(ptr %40, ptr %41) #9
  %43 = extractvalue { double, double } %42, 0
  %44 = extractvalue { double, double } %42, 1
  %45 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %46 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  store double %43, ptr %45, align 8
  store double %44, ptr %46, align 8
  %47 = load ptr, ptr %8, align 8
  %48 = load ptr, ptr %9, align 8
  %49 = call { double, double } @number_at(ptr %47, ptr %48) #9
  %50 = extractvalue { double, double } %49, 0
  %51 = extractvalue { double, double } %49, 1
  %52 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %53 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  store double %50, ptr %52, align 8
  store double %51, ptr %53, align 8
  %54 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %55 = load double, ptr %54, align 8
  %56 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %57 = load double, ptr %56, align 8
  %58 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %59 = load double, ptr %58, align 8
  %60 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %61 = load double, ptr %60, align 8
  %62 = fcmp oeq double %55, %59
  %63 = fcmp oeq double %57, %61
  %64 = and i1 %62, %63
  br i1 %64, label %65, label %66

65:
  br label %119

66:
  %67 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %68 = load double, ptr %67, align 8
  %69 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %70 = load double, ptr %69, align 8
  %71 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %72 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  store double %68, ptr %71, align 8
  store double %70, ptr %72, align 8
  %73 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 0
  %74 = load double, ptr %73, align 8
  %75 = getelementptr inbounds nuw { double, double }, ptr %12, i32 0, i32 1
  %76 = load double, ptr %75, align 8
  %77 = call double @creal(double %74, double %76) #11
  %78 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %79 = load double, ptr %78, align 8
  %80 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %81 = load double, ptr %80, align 8
  %82 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %83 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  store double %79, ptr %82, align 8
  store double %81, ptr %83, align 8
  %84 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 0
  %85 = load double, ptr %84, align 8
  %86 = getelementptr inbounds nuw { double, double }, ptr %13, i32 0, i32 1
  %87 = load double, ptr %86, align 8
  %88 = call double @creal(double %85, double %87) #11
  %89 = fcmp olt double %77, %88
  br i1 %89, label %90, label %91

90:
  br label %117

91:
  %92 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 0
  %93 = load double, ptr %92, align 8
  %94 = getelementptr inbounds nuw { double, double }, ptr %10, i32 0, i32 1
  %95 = load double, ptr %94, align 8
  %96 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %97 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  store double %93, ptr %96, align 8
  store double %95, ptr %97, align 8
  %98 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 0
  %99 = load double, ptr %98, align 8
  %100 = getelementptr inbounds nuw { double, double }, ptr %14, i32 0, i32 1
  %101 = load double, ptr %100, align 8
  %102 = call double @creal(double %99, double %101) #11
  %103 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 0
  %104 = load double, ptr %103, align 8
  %105 = getelementptr inbounds nuw { double, double }, ptr %11, i32 0, i32 1
  %106 = load double, ptr %105, align 8
  %107 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %108 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  store double %104, ptr %107, align 8
  store double %106, ptr %108, align 8
  %109 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 0
  %110 = load double, ptr %109, align 8
  %111 = getelementptr inbounds nuw { double, double }, ptr %15, i32 0, i32 1
  %112 = load double, ptr %111, align 8
  %113 = call double @creal(double %110, double %112) #11
  %114 = fcmp ogt double %102, %113
  %115 = zext i1 %114 to i64
  %116 = select i1 %114, i32 1, i32 2
  br label %117

117:
  %118 = phi i32 [ -1, %90 ], [ %116, %91 ]
  br label %119

119:
  %120 = phi i32 [ 0, %65 ], [ %118, %117 ]
  store i32 %120, ptr %5, align 4
  br label %141

121:
  %122 = load ptr, ptr %7, align 8
  %123 = load ptr, ptr %6, align 8
  %124 = getelementptr inbounds nuw %struct.descriptor, ptr %123, i32 0, i32 1
  %125 = load i64, ptr %124, align 8
  %126 = call i64 @load_integer(ptr %122, i64 %125) #9
  store i64 %126, ptr %16, align 8
  %127 = load ptr, ptr %9, align 8
  %128 = load ptr, ptr %8, align 8
  %129 = getelementptr inbounds nuw %struct.descriptor, ptr %128, i32 0, i32 1
  %130 = load i64, ptr %129, align 8
  %131 = call i64 @load_integer(ptr %127, i64 %130) #9
  store i64 %131, ptr %17, align 8
  %132 = load i64, ptr %16, align 8
  %133 = load i64, ptr %17, align 8
  %134 = icmp sgt i64 %132, %133
  %135 = zext i1 %134 to i32
  %136 = load i64, ptr %16, align 8
  %137 = load i64, ptr %17, align 8
  %138 = icmp slt i64 %136, %137
  %139 = zext i1 %138 to i32
  %140 = sub nsw i32 %135, %139
  store i32 %140, ptr %5, align 4
  br label %141

141:
  %142 = load i32, ptr %5, align 4
  ret i32 %142
}

declare i32 @_FortranACharacterCompareScalar1(ptr, ptr, i64, i64) #2

declare double @creal(double, double) #4

define internal zeroext i1 @is_real(ptr %0) #3 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.descriptor, ptr %3, i32 0, i32 4
  %5 = load i8, ptr %4, align 1
  %6 = sext i8 %5 to i32
  %7 = icmp eq i32 %6, 27
  br i1 %7, label %14, label %8

8:
  %9 = load ptr, ptr %2, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 4
  %11 = load i8, ptr %10, align 1
  %12 = sext i8 %11 to i32
  %13 = icmp eq i32 %12, 28
  br label %14

14:
  %15 = phi i1 [ true, %1 ], [ %13, %8 ]
  ret i1 %15
}

define internal zeroext i1 @is_complex(ptr %0) #3 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.descriptor, ptr %3, i32 0, i32 4
  %5 = load i8, ptr %4, align 1
  %6 = sext i8 %5 to i32
  %7 = icmp eq i32 %6, 34
  br i1 %7, label %14, label %8

8:
  %9 = load ptr, ptr %2, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 4
  %11 = load i8, ptr %10, align 1
  %12 = sext i8 %11 to i32
  %13 = icmp eq i32 %12, 35
  br label %14

14:
  %15 = phi i1 [ true, %1 ], [ %13, %8 ]
  ret i1 %15
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #8

declare double @fabs(double) #4

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { }
attributes #3 = { alwaysinline nounwind }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { noinline nounwind }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { noreturn }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { }
attributes #10 = { noreturn }
attributes #11 = { nounwind willreturn memory(none) }
attributes #12 = { nounwind }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{i8 0, i8 2}
!4 = !{}
!5 = distinct !{!5, !2}
!6 = distinct !{!6, !2}
!7 = distinct !{!7, !2}
!8 = distinct !{!8, !2}
!9 = distinct !{!9, !2}
!10 = distinct !{!10, !2}
!11 = distinct !{!11, !2}
!12 = !{!"branch_weights", i32 1, i32 1048575}
