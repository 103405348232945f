; Code generated from rt/src/fortran/transform.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/transform.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }

@.str = private unnamed_addr constant [57 x i8] c"RESHAPE: not enough elements, need %ld but only have %ld\00", align 1
@.str.1 = private unnamed_addr constant [74 x i8] c"UNPACK: VECTOR= argument has fewer elements than MASK= has .TRUE. entries\00", align 1
@.str.2 = private unnamed_addr constant [35 x i8] c"bad DIM=%d for an array of rank %d\00", align 1

define void @_FortranASpread(ptr %0, ptr %1, i32 %2, i64 %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca %struct.descriptor, align 8
  %14 = alloca i32, align 4
  %15 = alloca %struct.dimension, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store i64 %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %16 = load i32, ptr %9, align 4
  %17 = add nsw i32 %16, -1
  store i32 %17, ptr %9, align 4
  %18 = load ptr, ptr %8, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %18, i32 0, i32 3
  %20 = load i8, ptr %19, align 4
  %21 = zext i8 %20 to i32
  %22 = add nsw i32 %21, 1
  %23 = load ptr, ptr %11, align 8
  %24 = load i32, ptr %12, align 4
  call void @check_dim(i32 %16, i32 %22, ptr %23, i32 %24) #6
  %25 = load ptr, ptr %8, align 8
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %25, i32 0, i32 4
  %27 = load i8, ptr %26, align 1
  %28 = sext i8 %27 to i32
  %29 = load ptr, ptr %8, align 8
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %29, i32 0, i32 1
  %31 = load i64, ptr %30, align 8
  %32 = load ptr, ptr %8, align 8
  %33 = call ptr @derived_of(ptr %32) #6
  %34 = load ptr, ptr %8, align 8
  %35 = getelementptr inbounds nuw %struct.descriptor, ptr %34, i32 0, i32 3
  %36 = load i8, ptr %35, align 4
  %37 = zext i8 %36 to i32
  %38 = add nsw i32 %37, 1
  call void @__weft_fortran_establish(ptr %13, i32 %28, i64 %31, ptr %33, i32 %38, i32 0) #6
  %39 = load ptr, ptr %8, align 8
  %40 = getelementptr inbounds nuw %struct.descriptor, ptr %39, i32 0, i32 0
  %41 = load ptr, ptr %40, align 8
  %42 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 0
  store ptr %41, ptr %42, align 8
  store i32 0, ptr %14, align 4
  br label %43

43:
  %44 = load i32, ptr %14, align 4
  %45 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 3
  %46 = load i8, ptr %45, align 4
  %47 = zext i8 %46 to i32
  %48 = icmp slt i32 %44, %47
  br i1 %48, label %49, label %83

49:
  %50 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 7
  %51 = load i32, ptr %14, align 4
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds [16 x %struct.dimension], ptr %50, i64 0, i64 %52
  %54 = load i32, ptr %14, align 4
  %55 = load i32, ptr %9, align 4
  %56 = icmp eq i32 %54, %55
  br i1 %56, label %57, label %68

57:
  %58 = getelementptr inbounds nuw %struct.dimension, ptr %15, i32 0, i32 0
  store i64 1, ptr %58, align 8
  %59 = getelementptr inbounds nuw %struct.dimension, ptr %15, i32 0, i32 1
  %60 = load i64, ptr %10, align 8
  %61 = icmp sgt i64 %60, 0
  br i1 %61, label %62, label %64

62:
  %63 = load i64, ptr %10, align 8
  br label %65

64:
  br label %65

65:
  %66 = phi i64 [ %63, %62 ], [ 0, %64 ]
  store i64 %66, ptr %59, align 8
  %67 = getelementptr inbounds nuw %struct.dimension, ptr %15, i32 0, i32 2
  store i64 0, ptr %67, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %53, ptr align 8 %15, i64 24, i1 false)
  br label %79

68:
  %69 = load ptr, ptr %8, align 8
  %70 = getelementptr inbounds nuw %struct.descriptor, ptr %69, i32 0, i32 7
  %71 = load i32, ptr %14, align 4
  %72 = load i32, ptr %14, align 4
  %73 = load i32, ptr %9, align 4
  %74 = icmp sgt i32 %72, %73
  %75 = zext i1 %74 to i32
  %76 = sub nsw i32 %71, %75
  %77 = sext i32 %76 to i64
  %78 = getelementptr inbounds [16 x %struct.dimension], ptr %70, i64 0, i64 %77
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %53, ptr align 8 %78, i64 24, i1 false)
  br label %79

79:
  br label %80

80:
  %81 = load i32, ptr %14, align 4
  %82 = add nsw i32 %81, 1
  store i32 %82, ptr %14, align 4
  br label %43, !llvm.loop !1

83:
  %84 = load ptr, ptr %7, align 8
  %85 = load ptr, ptr %8, align 8
  call void @new_like(ptr %84, ptr %85, ptr %13) #6
  %86 = load ptr, ptr %7, align 8
  call void @__weft_fortran_copy_elements(ptr %86, ptr %13) #6
  %87 = load ptr, ptr %7, align 8
  call void @finish(ptr %87) #6
  ret void
}

define internal void @check_dim(i32 %0, i32 %1, ptr %2, i32 %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store i32 %0, ptr %5, align 4
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load i32, ptr %5, align 4
  %10 = icmp slt i32 %9, 1
  br i1 %10, label %15, label %11

11:
  %12 = load i32, ptr %5, align 4
  %13 = load i32, ptr %6, align 4
  %14 = icmp sgt i32 %12, %13
  br i1 %14, label %15, label %20

15:
  %16 = load ptr, ptr %7, align 8
  %17 = load i32, ptr %8, align 4
  %18 = load i32, ptr %5, align 4
  %19 = load i32, ptr %6, align 4
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %16, i32 %17, ptr @.str.2, i32 %18, i32 %19) #7
  unreachable

20:
  ret void
}

declare void @__weft_fortran_establish(ptr, i32, i64, ptr, i32, i32) #1

define internal ptr @derived_of(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call zeroext i1 @has_addendum(ptr %3) #6
  br i1 %4, label %5, label %9

5:
  %6 = load ptr, ptr %2, align 8
  %7 = call ptr @addendum(ptr %6) #6
  %8 = load ptr, ptr %7, align 8
  br label %10

9:
  br label %10

10:
  %11 = phi ptr [ %8, %5 ], [ null, %9 ]
  ret ptr %11
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

define internal void @new_like(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca [15 x i64], align 16
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  store i32 0, ptr %8, align 4
  br label %9

9:
  %10 = load i32, ptr %8, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 3
  %13 = load i8, ptr %12, align 4
  %14 = zext i8 %13 to i32
  %15 = icmp slt i32 %10, %14
  br i1 %15, label %16, label %30

16:
  %17 = load ptr, ptr %6, align 8
  %18 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 7
  %19 = load i32, ptr %8, align 4
  %20 = sext i32 %19 to i64
  %21 = getelementptr inbounds [16 x %struct.dimension], ptr %18, i64 0, i64 %20
  %22 = getelementptr inbounds nuw %struct.dimension, ptr %21, i32 0, i32 1
  %23 = load i64, ptr %22, align 8
  %24 = load i32, ptr %8, align 4
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds [15 x i64], ptr %7, i64 0, i64 %25
  store i64 %23, ptr %26, align 8
  br label %27

27:
  %28 = load i32, ptr %8, align 4
  %29 = add nsw i32 %28, 1
  store i32 %29, ptr %8, align 4
  br label %9, !llvm.loop !3

30:
  %31 = load ptr, ptr %4, align 8
  %32 = load ptr, ptr %5, align 8
  %33 = load ptr, ptr %6, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 3
  %35 = load i8, ptr %34, align 4
  %36 = zext i8 %35 to i32
  %37 = getelementptr inbounds [15 x i64], ptr %7, i64 0, i64 0
  call void @__weft_fortran_new_result(ptr %31, ptr %32, i32 %36, ptr %37) #6
  ret void
}

declare void @__weft_fortran_copy_elements(ptr, ptr) #1

define internal void @finish(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call zeroext i1 @has_addendum(ptr %3) #6
  br i1 %4, label %5, label %7

5:
  %6 = load ptr, ptr %2, align 8
  call void @__weft_fortran_own_components(ptr %6) #6
  br label %7

7:
  ret void
}

define void @_FortranATranspose(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca %struct.descriptor, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %10 = load ptr, ptr %6, align 8
  call void @copy_descriptor(ptr %9, ptr %10) #6
  %11 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 7
  %12 = getelementptr inbounds [16 x %struct.dimension], ptr %11, i64 0, i64 0
  %13 = load ptr, ptr %6, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 7
  %15 = getelementptr inbounds [16 x %struct.dimension], ptr %14, i64 0, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 8 %15, i64 24, i1 false)
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 7
  %17 = getelementptr inbounds [16 x %struct.dimension], ptr %16, i64 0, i64 1
  %18 = load ptr, ptr %6, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %18, i32 0, i32 7
  %20 = getelementptr inbounds [16 x %struct.dimension], ptr %19, i64 0, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %17, ptr align 8 %20, i64 24, i1 false)
  %21 = load ptr, ptr %5, align 8
  %22 = load ptr, ptr %6, align 8
  call void @new_like(ptr %21, ptr %22, ptr %9) #6
  %23 = load ptr, ptr %5, align 8
  call void @__weft_fortran_copy_elements(ptr %23, ptr %9) #6
  %24 = load ptr, ptr %5, align 8
  call void @finish(ptr %24) #6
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
  %8 = call i64 @descriptor_size(ptr %7) #6
  %9 = call ptr @memcpy(ptr %5, ptr %6, i64 %8) #6
  ret void
}

define void @_FortranAReshape(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, i32 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca [15 x i64], align 16
  %16 = alloca i64, align 8
  %17 = alloca i64, align 8
  %18 = alloca i32, align 4
  %19 = alloca %struct.descriptor, align 8
  %20 = alloca i32, align 4
  %21 = alloca i64, align 8
  %22 = alloca i64, align 8
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  store ptr %2, ptr %10, align 8
  store ptr %3, ptr %11, align 8
  store ptr %4, ptr %12, align 8
  store ptr %5, ptr %13, align 8
  store i32 %6, ptr %14, align 4
  %23 = load ptr, ptr %9, align 8
  %24 = call i64 @count_of(ptr %23) #6
  store i64 %24, ptr %16, align 8
  %25 = load ptr, ptr %11, align 8
  %26 = icmp ne ptr %25, null
  br i1 %26, label %27, label %30

27:
  %28 = load ptr, ptr %11, align 8
  %29 = call i64 @count_of(ptr %28) #6
  br label %31

30:
  br label %31

31:
  %32 = phi i64 [ %29, %27 ], [ 0, %30 ]
  store i64 %32, ptr %17, align 8
  store i32 0, ptr %18, align 4
  br label %33

33:
  %34 = load i32, ptr %18, align 4
  %35 = sext i32 %34 to i64
  %36 = load ptr, ptr %10, align 8
  %37 = getelementptr inbounds nuw %struct.descriptor, ptr %36, i32 0, i32 7
  %38 = getelementptr inbounds [16 x %struct.dimension], ptr %37, i64 0, i64 0
  %39 = getelementptr inbounds nuw %struct.dimension, ptr %38, i32 0, i32 1
  %40 = load i64, ptr %39, align 8
  %41 = icmp slt i64 %35, %40
  br i1 %41, label %42, label %53

42:
  %43 = load ptr, ptr %10, align 8
  %44 = load i32, ptr %18, align 4
  %45 = sext i32 %44 to i64
  %46 = call i64 @integer_at(ptr %43, i64 %45) #6
  %47 = load i32, ptr %18, align 4
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds [15 x i64], ptr %15, i64 0, i64 %48
  store i64 %46, ptr %49, align 8
  br label %50

50:
  %51 = load i32, ptr %18, align 4
  %52 = add nsw i32 %51, 1
  store i32 %52, ptr %18, align 4
  br label %33, !llvm.loop !4

53:
  %54 = load ptr, ptr %8, align 8
  %55 = load ptr, ptr %9, align 8
  %56 = load ptr, ptr %10, align 8
  %57 = getelementptr inbounds nuw %struct.descriptor, ptr %56, i32 0, i32 7
  %58 = getelementptr inbounds [16 x %struct.dimension], ptr %57, i64 0, i64 0
  %59 = getelementptr inbounds nuw %struct.dimension, ptr %58, i32 0, i32 1
  %60 = load i64, ptr %59, align 8
  %61 = trunc i64 %60 to i32
  %62 = getelementptr inbounds [15 x i64], ptr %15, i64 0, i64 0
  call void @__weft_fortran_new_result(ptr %54, ptr %55, i32 %61, ptr %62) #6
  %63 = load ptr, ptr %8, align 8
  call void @copy_descriptor(ptr %19, ptr %63) #6
  store i32 0, ptr %20, align 4
  br label %64

64:
  %65 = load ptr, ptr %12, align 8
  %66 = icmp ne ptr %65, null
  br i1 %66, label %67, label %73

67:
  %68 = load i32, ptr %20, align 4
  %69 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 3
  %70 = load i8, ptr %69, align 4
  %71 = zext i8 %70 to i32
  %72 = icmp slt i32 %68, %71
  br label %73

73:
  %74 = phi i1 [ false, %64 ], [ %72, %67 ]
  br i1 %74, label %75, label %101

75:
  %76 = load ptr, ptr %12, align 8
  %77 = load i32, ptr %20, align 4
  %78 = sext i32 %77 to i64
  %79 = call i64 @integer_at(ptr %76, i64 %78) #6
  %80 = trunc i64 %79 to i32
  %81 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 3
  %82 = load i8, ptr %81, align 4
  %83 = zext i8 %82 to i32
  %84 = load ptr, ptr %13, align 8
  %85 = load i32, ptr %14, align 4
  call void @check_dim(i32 %80, i32 %83, ptr %84, i32 %85) #6
  %86 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 7
  %87 = load i32, ptr %20, align 4
  %88 = sext i32 %87 to i64
  %89 = getelementptr inbounds [16 x %struct.dimension], ptr %86, i64 0, i64 %88
  %90 = load ptr, ptr %8, align 8
  %91 = getelementptr inbounds nuw %struct.descriptor, ptr %90, i32 0, i32 7
  %92 = load ptr, ptr %12, align 8
  %93 = load i32, ptr %20, align 4
  %94 = sext i32 %93 to i64
  %95 = call i64 @integer_at(ptr %92, i64 %94) #6
  %96 = sub nsw i64 %95, 1
  %97 = getelementptr inbounds [16 x %struct.dimension], ptr %91, i64 0, i64 %96
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %89, ptr align 8 %97, i64 24, i1 false)
  br label %98

98:
  %99 = load i32, ptr %20, align 4
  %100 = add nsw i32 %99, 1
  store i32 %100, ptr %20, align 4
  br label %64, !llvm.loop !5

101:
  %102 = load ptr, ptr %8, align 8
  %103 = call i64 @count_of(ptr %102) #6
  store i64 %103, ptr %21, align 8
  %104 = load i64, ptr %21, align 8
  %105 = load i64, ptr %16, align 8
  %106 = icmp sgt i64 %104, %105
  br i1 %106, label %107, label %115

107:
  %108 = load i64, ptr %17, align 8
  %109 = icmp ne i64 %108, 0
  br i1 %109, label %115, label %110

110:
  %111 = load ptr, ptr %13, align 8
  %112 = load i32, ptr %14, align 4
  %113 = load i64, ptr %21, align 8
  %114 = load i64, ptr %16, align 8
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %111, i32 %112, ptr @.str, i64 %113, i64 %114) #7
  unreachable

115:
  store i64 0, ptr %22, align 8
  br label %116

116:
  %117 = load i64, ptr %22, align 8
  %118 = load i64, ptr %21, align 8
  %119 = icmp slt i64 %117, %118
  br i1 %119, label %120, label %147

120:
  %121 = load i64, ptr %22, align 8
  %122 = call ptr @__weft_fortran_element(ptr %19, i64 %121) #6
  %123 = load i64, ptr %22, align 8
  %124 = load i64, ptr %16, align 8
  %125 = icmp slt i64 %123, %124
  br i1 %125, label %126, label %130

126:
  %127 = load ptr, ptr %9, align 8
  %128 = load i64, ptr %22, align 8
  %129 = call ptr @__weft_fortran_element(ptr %127, i64 %128) #6
  br label %138

130:
  %131 = load ptr, ptr %11, align 8
  %132 = load i64, ptr %22, align 8
  %133 = load i64, ptr %16, align 8
  %134 = sub nsw i64 %132, %133
  %135 = load i64, ptr %17, align 8
  %136 = srem i64 %134, %135
  %137 = call ptr @__weft_fortran_element(ptr %131, i64 %136) #6
  br label %138

138:
  %139 = phi ptr [ %129, %126 ], [ %137, %130 ]
  %140 = load ptr, ptr %8, align 8
  %141 = getelementptr inbounds nuw %struct.descriptor, ptr %140, i32 0, i32 1
  %142 = load i64, ptr %141, align 8
  %143 = call ptr @memcpy(ptr %122, ptr %139, i64 %142) #6
  br label %144

144:
  %145 = load i64, ptr %22, align 8
  %146 = add nsw i64 %145, 1
  store i64 %146, ptr %22, align 8
  br label %116, !llvm.loop !6

147:
  %148 = load ptr, ptr %8, align 8
  call void @finish(ptr %148) #6
  ret void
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
  br label %5, !llvm.loop !7

25:
  %26 = load i64, ptr %3, align 8
  ret i64 %26
}

define internal i64 @integer_at(ptr %0, i64 %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call ptr @__weft_fortran_element(ptr %5, i64 %6) #6
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.descriptor, ptr %8, i32 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = call i64 @load_integer(ptr %7, i64 %10) #6
  ret i64 %11
}

declare void @__weft_fortran_new_result(ptr, ptr, i32, ptr) #1

declare void @__weft_fortran_crash(ptr, i32, ptr, ...) #4

declare ptr @memcpy(ptr, ptr, i64) #1

declare ptr @__weft_fortran_element(ptr, i64) #1

define void @_FortranAPack(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = alloca i64, align 8
  %17 = alloca i64, align 8
  %18 = alloca i64, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %19 = load ptr, ptr %8, align 8
  %20 = call i64 @count_of(ptr %19) #6
  store i64 %20, ptr %13, align 8
  store i64 0, ptr %14, align 8
  store i64 0, ptr %15, align 8
  br label %21

21:
  %22 = load ptr, ptr %10, align 8
  %23 = icmp ne ptr %22, null
  br i1 %23, label %28, label %24

24:
  %25 = load i64, ptr %15, align 8
  %26 = load i64, ptr %13, align 8
  %27 = icmp slt i64 %25, %26
  br label %28

28:
  %29 = phi i1 [ false, %21 ], [ %27, %24 ]
  br i1 %29, label %30, label %42

30:
  %31 = load ptr, ptr %9, align 8
  %32 = load i64, ptr %15, align 8
  %33 = call i64 @integer_at(ptr %31, i64 %32) #6
  %34 = icmp ne i64 %33, 0
  %35 = zext i1 %34 to i32
  %36 = sext i32 %35 to i64
  %37 = load i64, ptr %14, align 8
  %38 = add nsw i64 %37, %36
  store i64 %38, ptr %14, align 8
  br label %39

39:
  %40 = load i64, ptr %15, align 8
  %41 = add nsw i64 %40, 1
  store i64 %41, ptr %15, align 8
  br label %21, !llvm.loop !8

42:
  %43 = load ptr, ptr %7, align 8
  %44 = load ptr, ptr %8, align 8
  %45 = load ptr, ptr %10, align 8
  %46 = icmp ne ptr %45, null
  br i1 %46, label %47, label %52

47:
  %48 = load ptr, ptr %10, align 8
  %49 = getelementptr inbounds nuw %struct.descriptor, ptr %48, i32 0, i32 7
  %50 = getelementptr inbounds [16 x %struct.dimension], ptr %49, i64 0, i64 0
  %51 = getelementptr inbounds nuw %struct.dimension, ptr %50, i32 0, i32 1
  br label %53

52:
  br label %53

53:
  %54 = phi ptr [ %51, %47 ], [ %14, %52 ]
  call void @__weft_fortran_new_result(ptr %43, ptr %44, i32 1, ptr %54) #6
  store i64 0, ptr %16, align 8
  %55 = load ptr, ptr %7, align 8
  %56 = getelementptr inbounds nuw %struct.descriptor, ptr %55, i32 0, i32 7
  %57 = getelementptr inbounds [16 x %struct.dimension], ptr %56, i64 0, i64 0
  %58 = getelementptr inbounds nuw %struct.dimension, ptr %57, i32 0, i32 1
  %59 = load i64, ptr %58, align 8
  store i64 %59, ptr %17, align 8
  store i64 0, ptr %18, align 8
  br label %60

60:
  %61 = load i64, ptr %18, align 8
  %62 = load i64, ptr %13, align 8
  %63 = icmp slt i64 %61, %62
  br i1 %63, label %64, label %68

64:
  %65 = load i64, ptr %16, align 8
  %66 = load i64, ptr %17, align 8
  %67 = icmp slt i64 %65, %66
  br label %68

68:
  %69 = phi i1 [ false, %60 ], [ %67, %64 ]
  br i1 %69, label %70, label %85

70:
  %71 = load ptr, ptr %9, align 8
  %72 = load i64, ptr %18, align 8
  %73 = call i64 @integer_at(ptr %71, i64 %72) #6
  %74 = icmp ne i64 %73, 0
  br i1 %74, label %75, label %81

75:
  %76 = load ptr, ptr %7, align 8
  %77 = load i64, ptr %16, align 8
  %78 = add nsw i64 %77, 1
  store i64 %78, ptr %16, align 8
  %79 = load ptr, ptr %8, align 8
  %80 = load i64, ptr %18, align 8
  call void @put(ptr %76, i64 %77, ptr %79, i64 %80) #6
  br label %81

81:
  br label %82

82:
  %83 = load i64, ptr %18, align 8
  %84 = add nsw i64 %83, 1
  store i64 %84, ptr %18, align 8
  br label %60, !llvm.loop !9

85:
  br label %86

86:
  %87 = load i64, ptr %16, align 8
  %88 = load i64, ptr %17, align 8
  %89 = icmp slt i64 %87, %88
  br i1 %89, label %90, label %98

90:
  %91 = load ptr, ptr %7, align 8
  %92 = load i64, ptr %16, align 8
  %93 = load ptr, ptr %10, align 8
  %94 = load i64, ptr %16, align 8
  call void @put(ptr %91, i64 %92, ptr %93, i64 %94) #6
  br label %95

95:
  %96 = load i64, ptr %16, align 8
  %97 = add nsw i64 %96, 1
  store i64 %97, ptr %16, align 8
  br label %86, !llvm.loop !10

98:
  %99 = load ptr, ptr %7, align 8
  call void @finish(ptr %99) #6
  ret void
}

define internal void @put(ptr %0, i64 %1, ptr %2, i64 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = load i64, ptr %6, align 8
  %13 = load ptr, ptr %5, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 1
  %15 = load i64, ptr %14, align 8
  %16 = mul nsw i64 %12, %15
  %17 = getelementptr inbounds i8, ptr %11, i64 %16
  %18 = load ptr, ptr %7, align 8
  %19 = load i64, ptr %8, align 8
  %20 = call ptr @__weft_fortran_element(ptr %18, i64 %19) #6
  %21 = load ptr, ptr %5, align 8
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %21, i32 0, i32 1
  %23 = load i64, ptr %22, align 8
  %24 = call ptr @memcpy(ptr %17, ptr %20, i64 %23) #6
  ret void
}

define void @_FortranAUnpack(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %16 = load ptr, ptr %7, align 8
  %17 = load ptr, ptr %10, align 8
  %18 = load ptr, ptr %9, align 8
  call void @new_like(ptr %16, ptr %17, ptr %18) #6
  store i64 0, ptr %13, align 8
  store i64 0, ptr %14, align 8
  %19 = load ptr, ptr %9, align 8
  %20 = call i64 @count_of(ptr %19) #6
  store i64 %20, ptr %15, align 8
  br label %21

21:
  %22 = load i64, ptr %13, align 8
  %23 = load i64, ptr %15, align 8
  %24 = icmp slt i64 %22, %23
  br i1 %24, label %25, label %57

25:
  %26 = load ptr, ptr %9, align 8
  %27 = load i64, ptr %13, align 8
  %28 = call i64 @integer_at(ptr %26, i64 %27) #6
  %29 = icmp ne i64 %28, 0
  br i1 %29, label %35, label %30

30:
  %31 = load ptr, ptr %7, align 8
  %32 = load i64, ptr %13, align 8
  %33 = load ptr, ptr %10, align 8
  %34 = load i64, ptr %13, align 8
  call void @put(ptr %31, i64 %32, ptr %33, i64 %34) #6
  br label %53

35:
  %36 = load i64, ptr %14, align 8
  %37 = load ptr, ptr %8, align 8
  %38 = getelementptr inbounds nuw %struct.descriptor, ptr %37, i32 0, i32 7
  %39 = getelementptr inbounds [16 x %struct.dimension], ptr %38, i64 0, i64 0
  %40 = getelementptr inbounds nuw %struct.dimension, ptr %39, i32 0, i32 1
  %41 = load i64, ptr %40, align 8
  %42 = icmp slt i64 %36, %41
  br i1 %42, label %43, label %49

43:
  %44 = load ptr, ptr %7, align 8
  %45 = load i64, ptr %13, align 8
  %46 = load ptr, ptr %8, align 8
  %47 = load i64, ptr %14, align 8
  %48 = add nsw i64 %47, 1
  store i64 %48, ptr %14, align 8
  call void @put(ptr %44, i64 %45, ptr %46, i64 %47) #6
  br label %52

49:
  %50 = load ptr, ptr %11, align 8
  %51 = load i32, ptr %12, align 4
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %50, i32 %51, ptr @.str.1) #7
  unreachable

52:
  br label %53

53:
  br label %54

54:
  %55 = load i64, ptr %13, align 8
  %56 = add nsw i64 %55, 1
  store i64 %56, ptr %13, align 8
  br label %21, !llvm.loop !11

57:
  %58 = load ptr, ptr %7, align 8
  call void @finish(ptr %58) #6
  ret void
}

define void @_FortranACshift(ptr %0, ptr %1, ptr %2, i32 %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i32 %3, ptr %10, align 4
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %13 = load ptr, ptr %7, align 8
  %14 = load ptr, ptr %8, align 8
  %15 = load ptr, ptr %9, align 8
  %16 = load i32, ptr %10, align 4
  %17 = load ptr, ptr %11, align 8
  %18 = load i32, ptr %12, align 4
  call void @shift(ptr %13, ptr %14, ptr %15, i1 zeroext true, ptr null, i32 %16, ptr %17, i32 %18) #6
  ret void
}

define internal void @shift(ptr %0, ptr %1, ptr %2, i1 zeroext %3, ptr %4, i32 %5, ptr %6, i32 %7) #0 {
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i8, align 1
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca i64, align 8
  %18 = alloca i64, align 8
  %19 = alloca i32, align 4
  %20 = alloca i64, align 8
  %21 = alloca i64, align 8
  %22 = alloca i64, align 8
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  store ptr %0, ptr %9, align 8
  store ptr %1, ptr %10, align 8
  store ptr %2, ptr %11, align 8
  %25 = zext i1 %3 to i8
  store i8 %25, ptr %12, align 1
  store ptr %4, ptr %13, align 8
  store i32 %5, ptr %14, align 4
  store ptr %6, ptr %15, align 8
  store i32 %7, ptr %16, align 4
  %26 = load i32, ptr %14, align 4
  %27 = add nsw i32 %26, -1
  store i32 %27, ptr %14, align 4
  %28 = load ptr, ptr %10, align 8
  %29 = getelementptr inbounds nuw %struct.descriptor, ptr %28, i32 0, i32 3
  %30 = load i8, ptr %29, align 4
  %31 = zext i8 %30 to i32
  %32 = load ptr, ptr %15, align 8
  %33 = load i32, ptr %16, align 4
  call void @check_dim(i32 %26, i32 %31, ptr %32, i32 %33) #6
  %34 = load ptr, ptr %9, align 8
  %35 = load ptr, ptr %10, align 8
  %36 = load ptr, ptr %10, align 8
  call void @new_like(ptr %34, ptr %35, ptr %36) #6
  store i64 1, ptr %17, align 8
  %37 = load ptr, ptr %10, align 8
  %38 = getelementptr inbounds nuw %struct.descriptor, ptr %37, i32 0, i32 7
  %39 = load i32, ptr %14, align 4
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds [16 x %struct.dimension], ptr %38, i64 0, i64 %40
  %42 = getelementptr inbounds nuw %struct.dimension, ptr %41, i32 0, i32 1
  %43 = load i64, ptr %42, align 8
  store i64 %43, ptr %18, align 8
  store i32 0, ptr %19, align 4
  br label %44

44:
  %45 = load i32, ptr %19, align 4
  %46 = load i32, ptr %14, align 4
  %47 = icmp slt i32 %45, %46
  br i1 %47, label %48, label %61

48:
  %49 = load ptr, ptr %10, align 8
  %50 = getelementptr inbounds nuw %struct.descriptor, ptr %49, i32 0, i32 7
  %51 = load i32, ptr %19, align 4
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds [16 x %struct.dimension], ptr %50, i64 0, i64 %52
  %54 = getelementptr inbounds nuw %struct.dimension, ptr %53, i32 0, i32 1
  %55 = load i64, ptr %54, align 8
  %56 = load i64, ptr %17, align 8
  %57 = mul nsw i64 %56, %55
  store i64 %57, ptr %17, align 8
  br label %58

58:
  %59 = load i32, ptr %19, align 4
  %60 = add nsw i32 %59, 1
  store i32 %60, ptr %19, align 4
  br label %44, !llvm.loop !12

61:
  store i64 0, ptr %20, align 8
  %62 = load ptr, ptr %10, align 8
  %63 = call i64 @count_of(ptr %62) #6
  store i64 %63, ptr %21, align 8
  br label %64

64:
  %65 = load i64, ptr %20, align 8
  %66 = load i64, ptr %21, align 8
  %67 = icmp slt i64 %65, %66
  br i1 %67, label %68, label %136

68:
  %69 = load i64, ptr %20, align 8
  %70 = load i64, ptr %17, align 8
  %71 = srem i64 %69, %70
  %72 = load i64, ptr %20, align 8
  %73 = load i64, ptr %17, align 8
  %74 = load i64, ptr %18, align 8
  %75 = mul nsw i64 %73, %74
  %76 = sdiv i64 %72, %75
  %77 = load i64, ptr %17, align 8
  %78 = mul nsw i64 %76, %77
  %79 = add nsw i64 %71, %78
  store i64 %79, ptr %22, align 8
  %80 = load i64, ptr %20, align 8
  %81 = load i64, ptr %17, align 8
  %82 = sdiv i64 %80, %81
  %83 = load i64, ptr %18, align 8
  %84 = srem i64 %82, %83
  store i64 %84, ptr %23, align 8
  %85 = load i64, ptr %23, align 8
  %86 = load ptr, ptr %11, align 8
  %87 = load i64, ptr %22, align 8
  %88 = call i64 @integer_at(ptr %86, i64 %87) #6
  %89 = add nsw i64 %85, %88
  store i64 %89, ptr %24, align 8
  %90 = load i8, ptr %12, align 1, !range !13, !noundef !14
  %91 = trunc i8 %90 to i1
  br i1 %91, label %92, label %100

92:
  %93 = load i64, ptr %24, align 8
  %94 = load i64, ptr %18, align 8
  %95 = srem i64 %93, %94
  %96 = load i64, ptr %18, align 8
  %97 = add nsw i64 %95, %96
  %98 = load i64, ptr %18, align 8
  %99 = srem i64 %97, %98
  store i64 %99, ptr %24, align 8
  br label %100

100:
  %101 = load i64, ptr %24, align 8
  %102 = icmp sle i64 0, %101
  br i1 %102, label %103, label %118

103:
  %104 = load i64, ptr %24, align 8
  %105 = load i64, ptr %18, align 8
  %106 = icmp slt i64 %104, %105
  br i1 %106, label %107, label %118

107:
  %108 = load ptr, ptr %9, align 8
  %109 = load i64, ptr %20, align 8
  %110 = load ptr, ptr %10, align 8
  %111 = load i64, ptr %20, align 8
  %112 = load i64, ptr %24, align 8
  %113 = load i64, ptr %23, align 8
  %114 = sub nsw i64 %112, %113
  %115 = load i64, ptr %17, align 8
  %116 = mul nsw i64 %114, %115
  %117 = add nsw i64 %111, %116
  call void @put(ptr %108, i64 %109, ptr %110, i64 %117) #6
  br label %132

118:
  %119 = load ptr, ptr %13, align 8
  %120 = icmp ne ptr %119, null
  br i1 %120, label %121, label %126

121:
  %122 = load ptr, ptr %9, align 8
  %123 = load i64, ptr %20, align 8
  %124 = load ptr, ptr %13, align 8
  %125 = load i64, ptr %22, align 8
  call void @put(ptr %122, i64 %123, ptr %124, i64 %125) #6
  br label %131

126:
  %127 = load ptr, ptr %9, align 8
  %128 = load ptr, ptr %9, align 8
  %129 = load i64, ptr %20, align 8
  %130 = call ptr @__weft_fortran_element(ptr %128, i64 %129) #6
  call void @__weft_fortran_pad_element(ptr %127, ptr %130, i64 0) #6
  br label %131

131:
  br label %132

132:
  br label %133

133:
  %134 = load i64, ptr %20, align 8
  %135 = add nsw i64 %134, 1
  store i64 %135, ptr %20, align 8
  br label %64, !llvm.loop !15

136:
  %137 = load ptr, ptr %9, align 8
  call void @finish(ptr %137) #6
  ret void
}

define void @_FortranACshiftVector(ptr %0, ptr %1, i64 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.descriptor, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %12 = load ptr, ptr %6, align 8
  %13 = load ptr, ptr %7, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %11, i8 0, i64 408, i1 false)
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  store ptr %8, ptr %14, align 8
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 1
  store i64 8, ptr %15, align 8
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 2
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 3
  %18 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 4
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 5
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 6
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 7
  %22 = load ptr, ptr %9, align 8
  %23 = load i32, ptr %10, align 4
  call void @shift(ptr %12, ptr %13, ptr %11, i1 zeroext true, ptr null, i32 1, ptr %22, i32 %23) #6
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

define void @_FortranAEoshift(ptr %0, ptr %1, ptr %2, ptr %3, i32 %4, ptr %5, i32 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  store ptr %2, ptr %10, align 8
  store ptr %3, ptr %11, align 8
  store i32 %4, ptr %12, align 4
  store ptr %5, ptr %13, align 8
  store i32 %6, ptr %14, align 4
  %15 = load ptr, ptr %8, align 8
  %16 = load ptr, ptr %9, align 8
  %17 = load ptr, ptr %10, align 8
  %18 = load ptr, ptr %11, align 8
  %19 = load i32, ptr %12, align 4
  %20 = load ptr, ptr %13, align 8
  %21 = load i32, ptr %14, align 4
  call void @shift(ptr %15, ptr %16, ptr %17, i1 zeroext false, ptr %18, i32 %19, ptr %20, i32 %21) #6
  ret void
}

define void @_FortranAEoshiftVector(ptr %0, ptr %1, i64 %2, ptr %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca %struct.descriptor, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i64 %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %14 = load ptr, ptr %7, align 8
  %15 = load ptr, ptr %8, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %13, i8 0, i64 408, i1 false)
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 0
  store ptr %9, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 1
  store i64 8, ptr %17, align 8
  %18 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 2
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 3
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 4
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 5
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 6
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 7
  %24 = load ptr, ptr %10, align 8
  %25 = load ptr, ptr %11, align 8
  %26 = load i32, ptr %12, align 4
  call void @shift(ptr %14, ptr %15, ptr %13, i1 zeroext false, ptr %24, i32 1, ptr %25, i32 %26) #6
  ret void
}

define void @_FortranATransfer(ptr %0, ptr %1, ptr %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %12 = load ptr, ptr %7, align 8
  %13 = call i64 @count_of(ptr %12) #6
  %14 = load ptr, ptr %7, align 8
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %14, i32 0, i32 1
  %16 = load i64, ptr %15, align 8
  %17 = mul nsw i64 %13, %16
  store i64 %17, ptr %11, align 8
  %18 = load ptr, ptr %6, align 8
  %19 = load ptr, ptr %7, align 8
  %20 = load ptr, ptr %8, align 8
  %21 = load ptr, ptr %8, align 8
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %21, i32 0, i32 3
  %23 = load i8, ptr %22, align 4
  %24 = zext i8 %23 to i32
  %25 = icmp sgt i32 %24, 0
  %26 = zext i1 %25 to i32
  %27 = load ptr, ptr %8, align 8
  %28 = getelementptr inbounds nuw %struct.descriptor, ptr %27, i32 0, i32 1
  %29 = load i64, ptr %28, align 8
  %30 = icmp ne i64 %29, 0
  br i1 %30, label %31, label %42

31:
  %32 = load i64, ptr %11, align 8
  %33 = load ptr, ptr %8, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 1
  %35 = load i64, ptr %34, align 8
  %36 = add nsw i64 %32, %35
  %37 = sub nsw i64 %36, 1
  %38 = load ptr, ptr %8, align 8
  %39 = getelementptr inbounds nuw %struct.descriptor, ptr %38, i32 0, i32 1
  %40 = load i64, ptr %39, align 8
  %41 = sdiv i64 %37, %40
  br label %43

42:
  br label %43

43:
  %44 = phi i64 [ %41, %31 ], [ 0, %42 ]
  call void @transfer(ptr %18, ptr %19, ptr %20, i32 %26, i64 %44) #6
  ret void
}

define internal void @transfer(ptr %0, ptr %1, ptr %2, i32 %3, i64 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store i32 %3, ptr %9, align 4
  store i64 %4, ptr %10, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = load i32, ptr %9, align 4
  call void @__weft_fortran_new_result(ptr %14, ptr %15, i32 %16, ptr %10) #6
  %17 = load ptr, ptr %6, align 8
  %18 = call i64 @count_of(ptr %17) #6
  %19 = load ptr, ptr %6, align 8
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 1
  %21 = load i64, ptr %20, align 8
  %22 = mul nsw i64 %18, %21
  store i64 %22, ptr %11, align 8
  store i64 0, ptr %12, align 8
  %23 = load ptr, ptr %7, align 8
  %24 = call i64 @count_of(ptr %23) #6
  store i64 %24, ptr %13, align 8
  br label %25

25:
  %26 = load i64, ptr %12, align 8
  %27 = load i64, ptr %13, align 8
  %28 = icmp slt i64 %26, %27
  br i1 %28, label %29, label %32

29:
  %30 = load i64, ptr %11, align 8
  %31 = icmp sgt i64 %30, 0
  br label %32

32:
  %33 = phi i1 [ false, %25 ], [ %31, %29 ]
  br i1 %33, label %34, label %69

34:
  %35 = load ptr, ptr %6, align 8
  %36 = getelementptr inbounds nuw %struct.descriptor, ptr %35, i32 0, i32 0
  %37 = load ptr, ptr %36, align 8
  %38 = load i64, ptr %12, align 8
  %39 = load ptr, ptr %7, align 8
  %40 = getelementptr inbounds nuw %struct.descriptor, ptr %39, i32 0, i32 1
  %41 = load i64, ptr %40, align 8
  %42 = mul nsw i64 %38, %41
  %43 = getelementptr inbounds i8, ptr %37, i64 %42
  %44 = load ptr, ptr %7, align 8
  %45 = load i64, ptr %12, align 8
  %46 = call ptr @__weft_fortran_element(ptr %44, i64 %45) #6
  %47 = load i64, ptr %11, align 8
  %48 = load ptr, ptr %7, align 8
  %49 = getelementptr inbounds nuw %struct.descriptor, ptr %48, i32 0, i32 1
  %50 = load i64, ptr %49, align 8
  %51 = icmp slt i64 %47, %50
  br i1 %51, label %52, label %54

52:
  %53 = load i64, ptr %11, align 8
  br label %58

54:
  %55 = load ptr, ptr %7, align 8
  %56 = getelementptr inbounds nuw %struct.descriptor, ptr %55, i32 0, i32 1
  %57 = load i64, ptr %56, align 8
  br label %58

58:
  %59 = phi i64 [ %53, %52 ], [ %57, %54 ]
  %60 = call ptr @memcpy(ptr %43, ptr %46, i64 %59) #6
  br label %61

61:
  %62 = load i64, ptr %12, align 8
  %63 = add nsw i64 %62, 1
  store i64 %63, ptr %12, align 8
  %64 = load ptr, ptr %7, align 8
  %65 = getelementptr inbounds nuw %struct.descriptor, ptr %64, i32 0, i32 1
  %66 = load i64, ptr %65, align 8
  %67 = load i64, ptr %11, align 8
  %68 = sub nsw i64 %67, %66
  store i64 %68, ptr %11, align 8
  br label %25, !llvm.loop !16

69:
  ret void
}

define void @_FortranATransferSize(ptr %0, ptr %1, ptr %2, ptr %3, i32 %4, i64 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i64, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store i64 %5, ptr %12, align 8
  %13 = load ptr, ptr %7, align 8
  %14 = load ptr, ptr %8, align 8
  %15 = load ptr, ptr %9, align 8
  %16 = load i64, ptr %12, align 8
  call void @transfer(ptr %13, ptr %14, ptr %15, i32 1, i64 %16) #6
  ret void
}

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

declare void @__weft_fortran_own_components(ptr) #1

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
  %10 = call zeroext i1 @has_addendum(ptr %9) #6
  %11 = zext i1 %10 to i64
  %12 = select i1 %10, i64 8, i64 0
  %13 = add i64 %8, %12
  ret i64 %13
}

define internal i64 @load_integer(ptr %0, i64 %1) #2 {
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

declare void @__weft_fortran_pad_element(ptr, ptr, i64) #1

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { noreturn }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { }
attributes #7 = { noreturn }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
!5 = distinct !{!5, !2}
!6 = distinct !{!6, !2}
!7 = distinct !{!7, !2}
!8 = distinct !{!8, !2}
!9 = distinct !{!9, !2}
!10 = distinct !{!10, !2}
!11 = distinct !{!11, !2}
!12 = distinct !{!12, !2}
!13 = !{i8 0, i8 2}
!14 = !{}
!15 = distinct !{!15, !2}
!16 = distinct !{!16, !2}
