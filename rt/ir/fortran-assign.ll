; Code generated from rt/src/fortran/assign.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/assign.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }
%struct.derived_type = type { %struct.anon, %struct.text, i64, %struct.anon.0, [12 x i64], %struct.anon.1, %struct.anon.1, %struct.anon.1, i32, i8, i8, i8, i8, i8 }
%struct.anon = type { ptr, i64, i32, i8, i8, i8, i8, [1 x %struct.dimension], [2 x i64] }
%struct.text = type { ptr, i64, i32, i8, i8, i8, i8 }
%struct.anon.0 = type { ptr, i64, i32, i8, i8, i8, i8, [0 x %struct.dimension], [2 x i64] }
%struct.anon.1 = type { ptr, i64, i32, i8, i8, i8, i8, [1 x %struct.dimension], [2 x i64] }
%struct.span = type { ptr, ptr }
%struct.component = type { %struct.text, i8, i8, i8, i8, i64, %struct.parameter, %struct.anon.2, %struct.anon.3, %struct.anon.4, ptr }
%struct.parameter = type { i64, i64 }
%struct.anon.2 = type { ptr, i64, i32, i8, i8, i8, i8, [0 x %struct.dimension], [2 x i64] }
%struct.anon.3 = type { ptr, i64, i32, i8, i8, i8, i8, [1 x %struct.dimension], [2 x i64] }
%struct.anon.4 = type { ptr, i64, i32, i8, i8, i8, i8, [2 x %struct.dimension], [2 x i64] }
%struct.special_binding = type { i8, i8, i8, i8, ptr }
%struct.procedure_pointer = type { %struct.text, i64, ptr }

@.str = private unnamed_addr constant [77 x i8] c"Assign: mismatched ranks (%d != %d) in assignment to unallocated allocatable\00", align 1
@.str.1 = private unnamed_addr constant [74 x i8] c"Assign: mismatching element counts in array assignment (to %ld, from %ld)\00", align 1

define void @_FortranAAssign(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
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
  %11 = load ptr, ptr %7, align 8
  %12 = load i32, ptr %8, align 4
  call void @assign(ptr %9, ptr %10, i32 3, ptr %11, i32 %12) #6
  ret void
}

define internal void @assign(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #1 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = call zeroext i1 @has_addendum(ptr %11) #6
  br i1 %12, label %13, label %19

13:
  %14 = load ptr, ptr %6, align 8
  %15 = load ptr, ptr %7, align 8
  %16 = load i32, ptr %8, align 4
  %17 = load ptr, ptr %9, align 8
  %18 = load i32, ptr %10, align 4
  call void @assign_derived(ptr %14, ptr %15, i32 %16, ptr %17, i32 %18) #6
  br label %25

19:
  %20 = load ptr, ptr %6, align 8
  %21 = load ptr, ptr %7, align 8
  %22 = load i32, ptr %8, align 4
  %23 = load ptr, ptr %9, align 8
  %24 = load i32, ptr %10, align 4
  call void @assign_plain(ptr %20, ptr %21, i32 %22, ptr %23, i32 %24) #6
  br label %25

25:
  ret void
}

define void @_FortranAAssignExplicitLengthCharacter(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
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
  %11 = load ptr, ptr %7, align 8
  %12 = load i32, ptr %8, align 4
  call void @assign_plain(ptr %9, ptr %10, i32 5, ptr %11, i32 %12) #6
  ret void
}

define internal void @assign_plain(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #2 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.descriptor, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %16 = load ptr, ptr %7, align 8
  call void @copy_descriptor(ptr %11, ptr %16) #6
  %17 = load i32, ptr %8, align 4
  %18 = and i32 %17, 1
  %19 = icmp ne i32 %18, 0
  br i1 %19, label %20, label %32

20:
  %21 = load ptr, ptr %6, align 8
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %21, i32 0, i32 5
  %23 = load i8, ptr %22, align 2
  %24 = zext i8 %23 to i32
  %25 = icmp eq i32 %24, 2
  br i1 %25, label %26, label %32

26:
  %27 = load ptr, ptr %6, align 8
  %28 = load i32, ptr %8, align 4
  %29 = load ptr, ptr %9, align 8
  %30 = load i32, ptr %10, align 4
  %31 = call ptr @reallocate(ptr %27, ptr %11, i32 %28, ptr %29, i32 %30) #6
  br label %33

32:
  br label %33

33:
  %34 = phi ptr [ %31, %26 ], [ null, %32 ]
  store ptr %34, ptr %12, align 8
  store ptr null, ptr %13, align 8
  %35 = load ptr, ptr %6, align 8
  %36 = load ptr, ptr %9, align 8
  %37 = load i32, ptr %10, align 4
  call void @check_shapes(ptr %35, ptr %11, ptr %36, i32 %37) #6
  %38 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 3
  %39 = load i8, ptr %38, align 4
  %40 = zext i8 %39 to i32
  %41 = icmp ne i32 %40, 0
  br i1 %41, label %42, label %68

42:
  %43 = load ptr, ptr %6, align 8
  %44 = getelementptr inbounds nuw %struct.descriptor, ptr %43, i32 0, i32 1
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 1
  %47 = load i64, ptr %46, align 8
  %48 = icmp eq i64 %45, %47
  br i1 %48, label %49, label %68

49:
  %50 = load ptr, ptr %6, align 8
  %51 = call zeroext i1 @_FortranAIsContiguous(ptr %50) #6
  br i1 %51, label %52, label %68

52:
  %53 = call zeroext i1 @_FortranAIsContiguous(ptr %11) #6
  br i1 %53, label %54, label %68

54:
  %55 = load ptr, ptr %6, align 8
  %56 = getelementptr inbounds nuw %struct.descriptor, ptr %55, i32 0, i32 0
  %57 = load ptr, ptr %56, align 8
  %58 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  %59 = load ptr, ptr %58, align 8
  %60 = load ptr, ptr %6, align 8
  %61 = call i64 @count_of(ptr %60) #6
  %62 = load ptr, ptr %6, align 8
  %63 = getelementptr inbounds nuw %struct.descriptor, ptr %62, i32 0, i32 1
  %64 = load i64, ptr %63, align 8
  %65 = mul nsw i64 %61, %64
  %66 = call ptr @memmove(ptr %57, ptr %59, i64 %65) #6
  %67 = load ptr, ptr %12, align 8
  call void @free(ptr %67) #6
  br label %114

68:
  %69 = load ptr, ptr %6, align 8
  %70 = call zeroext i1 @may_overlap(ptr %69, ptr %11) #6
  br i1 %70, label %71, label %76

71:
  %72 = call i64 @pack_strides(ptr %11) #6
  %73 = call noalias ptr @malloc(i64 %72) #6
  %74 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  store ptr %73, ptr %74, align 8
  store ptr %73, ptr %13, align 8
  %75 = load ptr, ptr %7, align 8
  call void @__weft_fortran_copy_elements(ptr %11, ptr %75) #6
  br label %76

76:
  %77 = load ptr, ptr %6, align 8
  call void @__weft_fortran_copy_elements(ptr %77, ptr %11) #6
  store i64 0, ptr %14, align 8
  %78 = load ptr, ptr %6, align 8
  %79 = getelementptr inbounds nuw %struct.descriptor, ptr %78, i32 0, i32 1
  %80 = load i64, ptr %79, align 8
  %81 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 1
  %82 = load i64, ptr %81, align 8
  %83 = icmp sgt i64 %80, %82
  br i1 %83, label %84, label %87

84:
  %85 = load ptr, ptr %6, align 8
  %86 = call i64 @count_of(ptr %85) #6
  br label %88

87:
  br label %88

88:
  %89 = phi i64 [ %86, %84 ], [ 0, %87 ]
  store i64 %89, ptr %15, align 8
  br label %90

90:
  %91 = load i64, ptr %14, align 8
  %92 = load i64, ptr %15, align 8
  %93 = icmp slt i64 %91, %92
  br i1 %93, label %94, label %111

94:
  %95 = load ptr, ptr %6, align 8
  %96 = load i64, ptr %14, align 8
  %97 = call ptr @__weft_fortran_element(ptr %95, i64 %96) #6
  %98 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 1
  %99 = load i64, ptr %98, align 8
  %100 = getelementptr inbounds i8, ptr %97, i64 %99
  %101 = load ptr, ptr %6, align 8
  %102 = getelementptr inbounds nuw %struct.descriptor, ptr %101, i32 0, i32 1
  %103 = load i64, ptr %102, align 8
  %104 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 1
  %105 = load i64, ptr %104, align 8
  %106 = sub nsw i64 %103, %105
  %107 = call ptr @memset(ptr %100, i32 32, i64 %106) #6
  br label %108

108:
  %109 = load i64, ptr %14, align 8
  %110 = add nsw i64 %109, 1
  store i64 %110, ptr %14, align 8
  br label %90, !llvm.loop !1

111:
  %112 = load ptr, ptr %12, align 8
  call void @free(ptr %112) #6
  %113 = load ptr, ptr %13, align 8
  call void @free(ptr %113) #6
  br label %114

114:
  ret void
}

define void @_FortranAAssignPolymorphic(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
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
  %11 = load ptr, ptr %7, align 8
  %12 = load i32, ptr %8, align 4
  call void @assign_derived(ptr %9, ptr %10, i32 11, ptr %11, i32 %12) #6
  ret void
}

define internal void @assign_derived(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #2 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.descriptor, align 8
  %12 = alloca %struct.descriptor, align 8
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca i64, align 8
  %17 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %18 = load ptr, ptr %6, align 8
  call void @copy_descriptor(ptr %12, ptr %18) #6
  %19 = load ptr, ptr %6, align 8
  call void @copy_descriptor(ptr %11, ptr %19) #6
  store i32 0, ptr %13, align 4
  br label %20

20:
  %21 = load i32, ptr %13, align 4
  %22 = load ptr, ptr %7, align 8
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %22, i32 0, i32 3
  %24 = load i8, ptr %23, align 4
  %25 = zext i8 %24 to i32
  %26 = icmp slt i32 %21, %25
  br i1 %26, label %27, label %40

27:
  %28 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 7
  %29 = load i32, ptr %13, align 4
  %30 = sext i32 %29 to i64
  %31 = getelementptr inbounds [16 x %struct.dimension], ptr %28, i64 0, i64 %30
  %32 = load ptr, ptr %7, align 8
  %33 = getelementptr inbounds nuw %struct.descriptor, ptr %32, i32 0, i32 7
  %34 = load i32, ptr %13, align 4
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds [16 x %struct.dimension], ptr %33, i64 0, i64 %35
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %31, ptr align 8 %36, i64 24, i1 false)
  br label %37

37:
  %38 = load i32, ptr %13, align 4
  %39 = add nsw i32 %38, 1
  store i32 %39, ptr %13, align 4
  br label %20, !llvm.loop !3

40:
  %41 = load i32, ptr %8, align 4
  %42 = and i32 %41, 8
  %43 = icmp ne i32 %42, 0
  br i1 %43, label %44, label %46

44:
  %45 = load ptr, ptr %7, align 8
  call void @take_type(ptr %11, ptr %45) #6
  br label %46

46:
  %47 = call i64 @pack_strides(ptr %11) #6
  %48 = call noalias ptr @malloc(i64 %47) #6
  %49 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  store ptr %48, ptr %49, align 8
  %50 = load ptr, ptr %7, align 8
  call void @__weft_fortran_copy_elements(ptr %11, ptr %50) #6
  call void @__weft_fortran_own_components(ptr %11) #6
  %51 = getelementptr inbounds nuw %struct.descriptor, ptr %12, i32 0, i32 0
  %52 = load ptr, ptr %51, align 8
  %53 = icmp ne ptr %52, null
  br i1 %53, label %54, label %61

54:
  %55 = load i32, ptr %8, align 4
  %56 = and i32 %55, 2
  %57 = icmp ne i32 %56, 0
  br i1 %57, label %58, label %61

58:
  %59 = load ptr, ptr %9, align 8
  %60 = load i32, ptr %10, align 4
  call void @_FortranAFinalize(ptr %12, ptr %59, i32 %60) #6
  br label %61

61:
  %62 = load i32, ptr %8, align 4
  %63 = and i32 %62, 1
  %64 = icmp ne i32 %63, 0
  br i1 %64, label %65, label %77

65:
  %66 = load ptr, ptr %6, align 8
  %67 = getelementptr inbounds nuw %struct.descriptor, ptr %66, i32 0, i32 5
  %68 = load i8, ptr %67, align 2
  %69 = zext i8 %68 to i32
  %70 = icmp eq i32 %69, 2
  br i1 %70, label %71, label %77

71:
  %72 = load ptr, ptr %6, align 8
  %73 = load i32, ptr %8, align 4
  %74 = load ptr, ptr %9, align 8
  %75 = load i32, ptr %10, align 4
  %76 = call ptr @reallocate(ptr %72, ptr %11, i32 %73, ptr %74, i32 %75) #6
  br label %78

77:
  br label %78

78:
  %79 = phi ptr [ %76, %71 ], [ null, %77 ]
  store ptr %79, ptr %14, align 8
  %80 = load ptr, ptr %6, align 8
  %81 = load ptr, ptr %9, align 8
  %82 = load i32, ptr %10, align 4
  call void @check_shapes(ptr %80, ptr %11, ptr %81, i32 %82) #6
  %83 = load ptr, ptr %6, align 8
  %84 = call ptr @derived_of(ptr %83) #6
  store ptr %84, ptr %15, align 8
  %85 = load ptr, ptr %15, align 8
  %86 = icmp ne ptr %85, null
  br i1 %86, label %87, label %131

87:
  %88 = load ptr, ptr %15, align 8
  %89 = getelementptr inbounds nuw %struct.derived_type, ptr %88, i32 0, i32 13
  %90 = load i8, ptr %89, align 8, !range !4, !noundef !5
  %91 = trunc i8 %90 to i1
  br i1 %91, label %131, label %92

92:
  %93 = load i32, ptr %8, align 4
  %94 = and i32 %93, 2
  %95 = icmp ne i32 %94, 0
  br i1 %95, label %96, label %131

96:
  %97 = load ptr, ptr %6, align 8
  %98 = getelementptr inbounds nuw %struct.descriptor, ptr %97, i32 0, i32 0
  %99 = load ptr, ptr %98, align 8
  %100 = getelementptr inbounds nuw %struct.descriptor, ptr %12, i32 0, i32 0
  %101 = load ptr, ptr %100, align 8
  %102 = icmp ne ptr %99, %101
  br i1 %102, label %103, label %107

103:
  %104 = load ptr, ptr %6, align 8
  %105 = load ptr, ptr %9, align 8
  %106 = load i32, ptr %10, align 4
  call void @_FortranAInitialize(ptr %104, ptr %105, i32 %106) #6
  br label %107

107:
  store i64 0, ptr %16, align 8
  %108 = load ptr, ptr %6, align 8
  %109 = call i64 @count_of(ptr %108) #6
  store i64 %109, ptr %17, align 8
  br label %110

110:
  %111 = load i64, ptr %16, align 8
  %112 = load i64, ptr %17, align 8
  %113 = icmp slt i64 %111, %112
  br i1 %113, label %114, label %124

114:
  %115 = load ptr, ptr %6, align 8
  %116 = load i64, ptr %16, align 8
  %117 = call ptr @__weft_fortran_element(ptr %115, i64 %116) #6
  %118 = load i64, ptr %16, align 8
  %119 = call ptr @__weft_fortran_element(ptr %11, i64 %118) #6
  %120 = load ptr, ptr %15, align 8
  call void @define(ptr %117, ptr %119, ptr %120) #6
  br label %121

121:
  %122 = load i64, ptr %16, align 8
  %123 = add nsw i64 %122, 1
  store i64 %123, ptr %16, align 8
  br label %110, !llvm.loop !6

124:
  %125 = load ptr, ptr %14, align 8
  %126 = icmp ne ptr %125, null
  br i1 %126, label %127, label %128

127:
  br label %129

128:
  br label %129

129:
  %130 = phi ptr [ %12, %127 ], [ %11, %128 ]
  call void @_FortranADestroyWithoutFinalization(ptr %130) #6
  br label %138

131:
  %132 = getelementptr inbounds nuw %struct.descriptor, ptr %12, i32 0, i32 0
  %133 = load ptr, ptr %132, align 8
  %134 = icmp ne ptr %133, null
  br i1 %134, label %135, label %136

135:
  call void @_FortranADestroyWithoutFinalization(ptr %12) #6
  br label %136

136:
  %137 = load ptr, ptr %6, align 8
  call void @__weft_fortran_copy_elements(ptr %137, ptr %11) #6
  br label %138

138:
  %139 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  %140 = load ptr, ptr %139, align 8
  call void @free(ptr %140) #6
  %141 = load ptr, ptr %14, align 8
  call void @free(ptr %141) #6
  ret void
}

define void @_FortranAAssignTemporary(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = icmp ne ptr %11, null
  br i1 %12, label %13, label %20

13:
  %14 = load ptr, ptr %5, align 8
  %15 = call zeroext i1 @has_addendum(ptr %14) #6
  br i1 %15, label %16, label %20

16:
  %17 = load ptr, ptr %5, align 8
  %18 = load ptr, ptr %7, align 8
  %19 = load i32, ptr %8, align 4
  call void @_FortranAInitialize(ptr %17, ptr %18, i32 %19) #6
  br label %20

20:
  %21 = load ptr, ptr %5, align 8
  %22 = load ptr, ptr %6, align 8
  %23 = load ptr, ptr %5, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %23, i32 0, i32 0
  %25 = load ptr, ptr %24, align 8
  %26 = icmp ne ptr %25, null
  br i1 %26, label %27, label %28

27:
  br label %33

28:
  %29 = load ptr, ptr %5, align 8
  %30 = call zeroext i1 @has_addendum(ptr %29) #6
  %31 = zext i1 %30 to i64
  %32 = select i1 %30, i32 8, i32 0
  br label %33

33:
  %34 = phi i32 [ 4, %27 ], [ %32, %28 ]
  %35 = or i32 1, %34
  %36 = load ptr, ptr %7, align 8
  %37 = load i32, ptr %8, align 4
  call void @assign(ptr %21, ptr %22, i32 %35, ptr %36, i32 %37) #6
  ret void
}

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

declare void @_FortranAInitialize(ptr, ptr, i32) #3

define internal void @copy_descriptor(ptr %0, ptr %1) #1 {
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

define internal ptr @reallocate(ptr %0, ptr %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i8, align 1
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  %15 = load i32, ptr %9, align 4
  %16 = and i32 %15, 8
  %17 = icmp ne i32 %16, 0
  br i1 %17, label %31, label %18

18:
  %19 = load ptr, ptr %7, align 8
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 4
  %21 = load i8, ptr %20, align 1
  %22 = sext i8 %21 to i32
  %23 = icmp eq i32 %22, 40
  br i1 %23, label %24, label %29

24:
  %25 = load i32, ptr %9, align 4
  %26 = and i32 %25, 4
  %27 = icmp ne i32 %26, 0
  %28 = xor i1 %27, true
  br label %29

29:
  %30 = phi i1 [ false, %18 ], [ %28, %24 ]
  br label %31

31:
  %32 = phi i1 [ true, %5 ], [ %30, %29 ]
  %33 = zext i1 %32 to i8
  store i8 %33, ptr %12, align 1
  %34 = load ptr, ptr %7, align 8
  %35 = getelementptr inbounds nuw %struct.descriptor, ptr %34, i32 0, i32 0
  %36 = load ptr, ptr %35, align 8
  store ptr %36, ptr %13, align 8
  %37 = load ptr, ptr %13, align 8
  %38 = icmp ne ptr %37, null
  br i1 %38, label %39, label %78

39:
  %40 = load ptr, ptr %7, align 8
  %41 = load ptr, ptr %8, align 8
  %42 = call zeroext i1 @same_shape(ptr %40, ptr %41) #6
  br i1 %42, label %43, label %78

43:
  %44 = load i8, ptr %12, align 1, !range !4, !noundef !5
  %45 = trunc i8 %44 to i1
  br i1 %45, label %46, label %60

46:
  %47 = load ptr, ptr %7, align 8
  %48 = getelementptr inbounds nuw %struct.descriptor, ptr %47, i32 0, i32 1
  %49 = load i64, ptr %48, align 8
  %50 = load ptr, ptr %8, align 8
  %51 = getelementptr inbounds nuw %struct.descriptor, ptr %50, i32 0, i32 1
  %52 = load i64, ptr %51, align 8
  %53 = icmp ne i64 %49, %52
  br i1 %53, label %78, label %54

54:
  %55 = load ptr, ptr %7, align 8
  %56 = call ptr @derived_of(ptr %55) #6
  %57 = load ptr, ptr %8, align 8
  %58 = call ptr @derived_of(ptr %57) #6
  %59 = icmp ne ptr %56, %58
  br i1 %59, label %78, label %60

60:
  %61 = load i8, ptr %12, align 1, !range !4, !noundef !5
  %62 = trunc i8 %61 to i1
  br i1 %62, label %63, label %68

63:
  %64 = load ptr, ptr %8, align 8
  %65 = getelementptr inbounds nuw %struct.descriptor, ptr %64, i32 0, i32 4
  %66 = load i8, ptr %65, align 1
  %67 = sext i8 %66 to i32
  br label %73

68:
  %69 = load ptr, ptr %7, align 8
  %70 = getelementptr inbounds nuw %struct.descriptor, ptr %69, i32 0, i32 4
  %71 = load i8, ptr %70, align 1
  %72 = sext i8 %71 to i32
  br label %73

73:
  %74 = phi i32 [ %67, %63 ], [ %72, %68 ]
  %75 = trunc i32 %74 to i8
  %76 = load ptr, ptr %7, align 8
  %77 = getelementptr inbounds nuw %struct.descriptor, ptr %76, i32 0, i32 4
  store i8 %75, ptr %77, align 1
  store ptr null, ptr %6, align 8
  br label %155

78:
  %79 = load ptr, ptr %13, align 8
  %80 = icmp ne ptr %79, null
  br i1 %80, label %102, label %81

81:
  %82 = load ptr, ptr %7, align 8
  %83 = getelementptr inbounds nuw %struct.descriptor, ptr %82, i32 0, i32 3
  %84 = load i8, ptr %83, align 4
  %85 = zext i8 %84 to i32
  %86 = load ptr, ptr %8, align 8
  %87 = getelementptr inbounds nuw %struct.descriptor, ptr %86, i32 0, i32 3
  %88 = load i8, ptr %87, align 4
  %89 = zext i8 %88 to i32
  %90 = icmp sgt i32 %85, %89
  br i1 %90, label %91, label %102

91:
  %92 = load ptr, ptr %10, align 8
  %93 = load i32, ptr %11, align 4
  %94 = load ptr, ptr %7, align 8
  %95 = getelementptr inbounds nuw %struct.descriptor, ptr %94, i32 0, i32 3
  %96 = load i8, ptr %95, align 4
  %97 = zext i8 %96 to i32
  %98 = load ptr, ptr %8, align 8
  %99 = getelementptr inbounds nuw %struct.descriptor, ptr %98, i32 0, i32 3
  %100 = load i8, ptr %99, align 4
  %101 = zext i8 %100 to i32
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %92, i32 %93, ptr @.str, i32 %97, i32 %101) #7
  unreachable

102:
  %103 = load i8, ptr %12, align 1, !range !4, !noundef !5
  %104 = trunc i8 %103 to i1
  br i1 %104, label %105, label %108

105:
  %106 = load ptr, ptr %7, align 8
  %107 = load ptr, ptr %8, align 8
  call void @take_type(ptr %106, ptr %107) #6
  br label %108

108:
  store i32 0, ptr %14, align 4
  br label %109

109:
  %110 = load i32, ptr %14, align 4
  %111 = load ptr, ptr %8, align 8
  %112 = getelementptr inbounds nuw %struct.descriptor, ptr %111, i32 0, i32 3
  %113 = load i8, ptr %112, align 4
  %114 = zext i8 %113 to i32
  %115 = icmp slt i32 %110, %114
  br i1 %115, label %116, label %148

116:
  %117 = load ptr, ptr %7, align 8
  %118 = getelementptr inbounds nuw %struct.descriptor, ptr %117, i32 0, i32 7
  %119 = load i32, ptr %14, align 4
  %120 = sext i32 %119 to i64
  %121 = getelementptr inbounds [16 x %struct.dimension], ptr %118, i64 0, i64 %120
  %122 = load ptr, ptr %8, align 8
  %123 = getelementptr inbounds nuw %struct.descriptor, ptr %122, i32 0, i32 7
  %124 = load i32, ptr %14, align 4
  %125 = sext i32 %124 to i64
  %126 = getelementptr inbounds [16 x %struct.dimension], ptr %123, i64 0, i64 %125
  %127 = getelementptr inbounds nuw %struct.dimension, ptr %126, i32 0, i32 0
  %128 = load i64, ptr %127, align 8
  %129 = load ptr, ptr %8, align 8
  %130 = getelementptr inbounds nuw %struct.descriptor, ptr %129, i32 0, i32 7
  %131 = load i32, ptr %14, align 4
  %132 = sext i32 %131 to i64
  %133 = getelementptr inbounds [16 x %struct.dimension], ptr %130, i64 0, i64 %132
  %134 = getelementptr inbounds nuw %struct.dimension, ptr %133, i32 0, i32 0
  %135 = load i64, ptr %134, align 8
  %136 = load ptr, ptr %8, align 8
  %137 = getelementptr inbounds nuw %struct.descriptor, ptr %136, i32 0, i32 7
  %138 = load i32, ptr %14, align 4
  %139 = sext i32 %138 to i64
  %140 = getelementptr inbounds [16 x %struct.dimension], ptr %137, i64 0, i64 %139
  %141 = getelementptr inbounds nuw %struct.dimension, ptr %140, i32 0, i32 1
  %142 = load i64, ptr %141, align 8
  %143 = add nsw i64 %135, %142
  %144 = sub nsw i64 %143, 1
  call void @set_bounds(ptr %121, i64 %128, i64 %144) #6
  br label %145

145:
  %146 = load i32, ptr %14, align 4
  %147 = add nsw i32 %146, 1
  store i32 %147, ptr %14, align 4
  br label %109, !llvm.loop !7

148:
  %149 = load ptr, ptr %7, align 8
  %150 = call i64 @pack_strides(ptr %149) #6
  %151 = call noalias ptr @malloc(i64 %150) #6
  %152 = load ptr, ptr %7, align 8
  %153 = getelementptr inbounds nuw %struct.descriptor, ptr %152, i32 0, i32 0
  store ptr %151, ptr %153, align 8
  %154 = load ptr, ptr %13, align 8
  store ptr %154, ptr %6, align 8
  br label %155

155:
  %156 = load ptr, ptr %6, align 8
  ret ptr %156
}

define internal void @check_shapes(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %6, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 3
  %11 = load i8, ptr %10, align 4
  %12 = zext i8 %11 to i32
  %13 = icmp ne i32 %12, 0
  br i1 %13, label %14, label %27

14:
  %15 = load ptr, ptr %5, align 8
  %16 = call i64 @count_of(ptr %15) #6
  %17 = load ptr, ptr %6, align 8
  %18 = call i64 @count_of(ptr %17) #6
  %19 = icmp ne i64 %16, %18
  br i1 %19, label %20, label %27

20:
  %21 = load ptr, ptr %7, align 8
  %22 = load i32, ptr %8, align 4
  %23 = load ptr, ptr %5, align 8
  %24 = call i64 @count_of(ptr %23) #6
  %25 = load ptr, ptr %6, align 8
  %26 = call i64 @count_of(ptr %25) #6
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %21, i32 %22, ptr @.str.1, i64 %24, i64 %26) #7
  unreachable

27:
  ret void
}

declare zeroext i1 @_FortranAIsContiguous(ptr) #3

declare ptr @memmove(ptr, ptr, i64) #3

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
  br label %5, !llvm.loop !8

25:
  %26 = load i64, ptr %3, align 8
  ret i64 %26
}

declare void @free(ptr) #3

define internal zeroext i1 @may_overlap(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %struct.span, align 8
  %6 = alloca %struct.span, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = call { ptr, ptr } @span_of(ptr %7) #6
  %9 = getelementptr inbounds nuw { ptr, ptr }, ptr %5, i32 0, i32 0
  %10 = extractvalue { ptr, ptr } %8, 0
  store ptr %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw { ptr, ptr }, ptr %5, i32 0, i32 1
  %12 = extractvalue { ptr, ptr } %8, 1
  store ptr %12, ptr %11, align 8
  %13 = load ptr, ptr %4, align 8
  %14 = call { ptr, ptr } @span_of(ptr %13) #6
  %15 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 0
  %16 = extractvalue { ptr, ptr } %14, 0
  store ptr %16, ptr %15, align 8
  %17 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 1
  %18 = extractvalue { ptr, ptr } %14, 1
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.span, ptr %6, i32 0, i32 1
  %22 = load ptr, ptr %21, align 8
  %23 = icmp ult ptr %20, %22
  br i1 %23, label %24, label %30

24:
  %25 = getelementptr inbounds nuw %struct.span, ptr %6, i32 0, i32 0
  %26 = load ptr, ptr %25, align 8
  %27 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 1
  %28 = load ptr, ptr %27, align 8
  %29 = icmp ult ptr %26, %28
  br label %30

30:
  %31 = phi i1 [ false, %2 ], [ %29, %24 ]
  ret i1 %31
}

declare noalias ptr @malloc(i64) #3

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
  br label %8, !llvm.loop !9

35:
  %36 = load i64, ptr %3, align 8
  ret i64 %36
}

declare void @__weft_fortran_copy_elements(ptr, ptr) #3

declare ptr @memset(ptr, i32, i64) #3

declare ptr @__weft_fortran_element(ptr, i64) #3

declare ptr @memcpy(ptr, ptr, i64) #3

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
  %10 = call zeroext i1 @has_addendum(ptr %9) #6
  %11 = zext i1 %10 to i64
  %12 = select i1 %10, i64 8, i64 0
  %13 = add i64 %8, %12
  ret i64 %13
}

define internal zeroext i1 @same_shape(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i8, align 1
  %6 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  store i8 1, ptr %5, align 1
  store i32 0, ptr %6, align 4
  br label %7

7:
  %8 = load i32, ptr %6, align 4
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 3
  %11 = load i8, ptr %10, align 4
  %12 = zext i8 %11 to i32
  %13 = icmp slt i32 %8, %12
  br i1 %13, label %14, label %40

14:
  %15 = load ptr, ptr %3, align 8
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 7
  %17 = load i32, ptr %6, align 4
  %18 = sext i32 %17 to i64
  %19 = getelementptr inbounds [16 x %struct.dimension], ptr %16, i64 0, i64 %18
  %20 = getelementptr inbounds nuw %struct.dimension, ptr %19, i32 0, i32 1
  %21 = load i64, ptr %20, align 8
  %22 = load ptr, ptr %4, align 8
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %22, i32 0, i32 7
  %24 = load i32, ptr %6, align 4
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds [16 x %struct.dimension], ptr %23, i64 0, i64 %25
  %27 = getelementptr inbounds nuw %struct.dimension, ptr %26, i32 0, i32 1
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %21, %28
  %30 = zext i1 %29 to i32
  %31 = load i8, ptr %5, align 1, !range !4, !noundef !5
  %32 = trunc i8 %31 to i1
  %33 = zext i1 %32 to i32
  %34 = and i32 %33, %30
  %35 = icmp ne i32 %34, 0
  %36 = zext i1 %35 to i8
  store i8 %36, ptr %5, align 1
  br label %37

37:
  %38 = load i32, ptr %6, align 4
  %39 = add nsw i32 %38, 1
  store i32 %39, ptr %6, align 4
  br label %7, !llvm.loop !10

40:
  %41 = load i8, ptr %5, align 1, !range !4, !noundef !5
  %42 = trunc i8 %41 to i1
  ret i1 %42
}

define internal ptr @derived_of(ptr %0) #1 {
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

declare void @__weft_fortran_crash(ptr, i32, ptr, ...) #4

define internal void @take_type(ptr %0, ptr %1) #1 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw %struct.descriptor, ptr %5, i32 0, i32 1
  %7 = load i64, ptr %6, align 8
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.descriptor, ptr %8, i32 0, i32 1
  store i64 %7, ptr %9, align 8
  %10 = load ptr, ptr %4, align 8
  %11 = getelementptr inbounds nuw %struct.descriptor, ptr %10, i32 0, i32 4
  %12 = load i8, ptr %11, align 1
  %13 = load ptr, ptr %3, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 4
  store i8 %12, ptr %14, align 1
  %15 = load ptr, ptr %3, align 8
  %16 = call zeroext i1 @has_addendum(ptr %15) #6
  br i1 %16, label %17, label %22

17:
  %18 = load ptr, ptr %4, align 8
  %19 = call ptr @derived_of(ptr %18) #6
  %20 = load ptr, ptr %3, align 8
  %21 = call ptr @addendum(ptr %20) #6
  store ptr %19, ptr %21, align 8
  br label %22

22:
  ret void
}

define internal void @set_bounds(ptr %0, i64 %1, i64 %2) #1 {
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

define internal { ptr, ptr } @span_of(ptr %0) #0 {
  %2 = alloca %struct.span, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.span, ptr %2, i32 0, i32 0
  %7 = load ptr, ptr %3, align 8
  %8 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  store ptr %9, ptr %6, align 8
  %10 = getelementptr inbounds nuw %struct.span, ptr %2, i32 0, i32 1
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  %14 = load ptr, ptr %3, align 8
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %14, i32 0, i32 1
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds i8, ptr %13, i64 %16
  store ptr %17, ptr %10, align 8
  store i32 0, ptr %4, align 4
  br label %18

18:
  %19 = load i32, ptr %4, align 4
  %20 = load ptr, ptr %3, align 8
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %20, i32 0, i32 3
  %22 = load i8, ptr %21, align 4
  %23 = zext i8 %22 to i32
  %24 = icmp slt i32 %19, %23
  br i1 %24, label %25, label %65

25:
  %26 = load ptr, ptr %3, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 7
  %28 = load i32, ptr %4, align 4
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds [16 x %struct.dimension], ptr %27, i64 0, i64 %29
  %31 = getelementptr inbounds nuw %struct.dimension, ptr %30, i32 0, i32 1
  %32 = load i64, ptr %31, align 8
  %33 = sub nsw i64 %32, 1
  %34 = load ptr, ptr %3, align 8
  %35 = getelementptr inbounds nuw %struct.descriptor, ptr %34, i32 0, i32 7
  %36 = load i32, ptr %4, align 4
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds [16 x %struct.dimension], ptr %35, i64 0, i64 %37
  %39 = getelementptr inbounds nuw %struct.dimension, ptr %38, i32 0, i32 2
  %40 = load i64, ptr %39, align 8
  %41 = mul nsw i64 %33, %40
  store i64 %41, ptr %5, align 8
  %42 = load i64, ptr %5, align 8
  %43 = icmp slt i64 %42, 0
  br i1 %43, label %44, label %46

44:
  %45 = load i64, ptr %5, align 8
  br label %47

46:
  br label %47

47:
  %48 = phi i64 [ %45, %44 ], [ 0, %46 ]
  %49 = getelementptr inbounds nuw %struct.span, ptr %2, i32 0, i32 0
  %50 = load ptr, ptr %49, align 8
  %51 = getelementptr inbounds i8, ptr %50, i64 %48
  store ptr %51, ptr %49, align 8
  %52 = load i64, ptr %5, align 8
  %53 = icmp sgt i64 %52, 0
  br i1 %53, label %54, label %56

54:
  %55 = load i64, ptr %5, align 8
  br label %57

56:
  br label %57

57:
  %58 = phi i64 [ %55, %54 ], [ 0, %56 ]
  %59 = getelementptr inbounds nuw %struct.span, ptr %2, i32 0, i32 1
  %60 = load ptr, ptr %59, align 8
  %61 = getelementptr inbounds i8, ptr %60, i64 %58
  store ptr %61, ptr %59, align 8
  br label %62

62:
  %63 = load i32, ptr %4, align 4
  %64 = add nsw i32 %63, 1
  store i32 %64, ptr %4, align 4
  br label %18, !llvm.loop !11

65:
  %66 = load { ptr, ptr }, ptr %2, align 8
  ret { ptr, ptr } %66
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

declare void @__weft_fortran_own_components(ptr) #3

declare void @_FortranAFinalize(ptr, ptr, i32) #3

define internal void @define(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca %struct.descriptor, align 8
  %10 = alloca %struct.descriptor, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = alloca ptr, align 8
  %17 = alloca ptr, align 8
  %18 = alloca i8, align 1
  %19 = alloca ptr, align 8
  %20 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %21 = load ptr, ptr %6, align 8
  %22 = getelementptr inbounds nuw %struct.derived_type, ptr %21, i32 0, i32 5
  %23 = getelementptr inbounds nuw %struct.anon.1, ptr %22, i32 0, i32 0
  %24 = load ptr, ptr %23, align 8
  store ptr %24, ptr %7, align 8
  %25 = load ptr, ptr %7, align 8
  %26 = load ptr, ptr %6, align 8
  %27 = getelementptr inbounds nuw %struct.derived_type, ptr %26, i32 0, i32 5
  %28 = getelementptr inbounds nuw %struct.anon.1, ptr %27, i32 0, i32 7
  %29 = getelementptr inbounds [1 x %struct.dimension], ptr %28, i64 0, i64 0
  %30 = getelementptr inbounds nuw %struct.dimension, ptr %29, i32 0, i32 1
  %31 = load i64, ptr %30, align 8
  %32 = getelementptr inbounds %struct.component, ptr %25, i64 %31
  store ptr %32, ptr %8, align 8
  br label %33

33:
  %34 = load ptr, ptr %7, align 8
  %35 = load ptr, ptr %8, align 8
  %36 = icmp ne ptr %34, %35
  br i1 %36, label %37, label %166

37:
  %38 = load ptr, ptr %7, align 8
  %39 = load ptr, ptr %4, align 8
  call void @__weft_fortran_describe(ptr %9, ptr %38, ptr %39) #6
  %40 = load ptr, ptr %7, align 8
  %41 = load ptr, ptr %5, align 8
  call void @__weft_fortran_describe(ptr %10, ptr %40, ptr %41) #6
  %42 = load ptr, ptr %7, align 8
  %43 = getelementptr inbounds nuw %struct.component, ptr %42, i32 0, i32 1
  %44 = load i8, ptr %43, align 8
  %45 = zext i8 %44 to i32
  %46 = icmp eq i32 %45, 1
  br i1 %46, label %47, label %50

47:
  %48 = load ptr, ptr %7, align 8
  %49 = call ptr @type_of(ptr %48) #6
  br label %51

50:
  br label %51

51:
  %52 = phi ptr [ %49, %47 ], [ null, %50 ]
  store ptr %52, ptr %11, align 8
  %53 = load ptr, ptr %11, align 8
  %54 = icmp ne ptr %53, null
  br i1 %54, label %55, label %74

55:
  %56 = load ptr, ptr %7, align 8
  %57 = getelementptr inbounds nuw %struct.component, ptr %56, i32 0, i32 4
  %58 = load i8, ptr %57, align 1
  %59 = zext i8 %58 to i32
  %60 = icmp ne i32 %59, 0
  br i1 %60, label %61, label %62

61:
  br label %65

62:
  %63 = load ptr, ptr %11, align 8
  %64 = call ptr @__weft_fortran_special(ptr %63, i32 1) #6
  br label %65

65:
  %66 = phi ptr [ null, %61 ], [ %64, %62 ]
  %67 = icmp ne ptr %66, null
  br i1 %67, label %68, label %69

68:
  br label %72

69:
  %70 = load ptr, ptr %11, align 8
  %71 = call ptr @__weft_fortran_special(ptr %70, i32 2) #6
  br label %72

72:
  %73 = phi ptr [ %66, %68 ], [ %71, %69 ]
  br label %75

74:
  br label %75

75:
  %76 = phi ptr [ %73, %72 ], [ null, %74 ]
  store ptr %76, ptr %12, align 8
  store i64 0, ptr %13, align 8
  %77 = load ptr, ptr %11, align 8
  %78 = icmp ne ptr %77, null
  br i1 %78, label %79, label %81

79:
  %80 = call i64 @count_of(ptr %9) #6
  br label %82

81:
  br label %82

82:
  %83 = phi i64 [ %80, %79 ], [ 0, %81 ]
  store i64 %83, ptr %14, align 8
  br label %84

84:
  %85 = load i64, ptr %13, align 8
  %86 = load i64, ptr %14, align 8
  %87 = icmp slt i64 %85, %86
  br i1 %87, label %88, label %114

88:
  %89 = load ptr, ptr %12, align 8
  %90 = icmp ne ptr %89, null
  br i1 %90, label %91, label %104

91:
  %92 = load ptr, ptr %12, align 8
  %93 = getelementptr inbounds nuw %struct.special_binding, ptr %92, i32 0, i32 2
  %94 = load i8, ptr %93, align 2
  %95 = zext i8 %94 to i32
  %96 = icmp ne i32 %95, 0
  br i1 %96, label %97, label %104

97:
  %98 = load ptr, ptr %12, align 8
  %99 = load ptr, ptr %11, align 8
  %100 = load i64, ptr %13, align 8
  %101 = call ptr @__weft_fortran_element(ptr %9, i64 %100) #6
  %102 = load i64, ptr %13, align 8
  %103 = call ptr @__weft_fortran_element(ptr %10, i64 %102) #6
  call void @__weft_fortran_call_special(ptr %98, ptr %99, ptr %101, ptr %103) #6
  br label %110

104:
  %105 = load i64, ptr %13, align 8
  %106 = call ptr @__weft_fortran_element(ptr %9, i64 %105) #6
  %107 = load i64, ptr %13, align 8
  %108 = call ptr @__weft_fortran_element(ptr %10, i64 %107) #6
  %109 = load ptr, ptr %11, align 8
  call void @define(ptr %106, ptr %108, ptr %109) #6
  br label %110

110:
  br label %111

111:
  %112 = load i64, ptr %13, align 8
  %113 = add nsw i64 %112, 1
  store i64 %113, ptr %13, align 8
  br label %84, !llvm.loop !12

114:
  %115 = load ptr, ptr %11, align 8
  %116 = icmp ne ptr %115, null
  br i1 %116, label %117, label %118

117:
  br label %133

118:
  %119 = load ptr, ptr %7, align 8
  %120 = getelementptr inbounds nuw %struct.component, ptr %119, i32 0, i32 1
  %121 = load i8, ptr %120, align 8
  %122 = zext i8 %121 to i32
  %123 = icmp eq i32 %122, 1
  br i1 %123, label %124, label %129

124:
  %125 = call i64 @count_of(ptr %9) #6
  %126 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 1
  %127 = load i64, ptr %126, align 8
  %128 = mul nsw i64 %125, %127
  br label %131

129:
  %130 = call i64 @descriptor_size(ptr %9) #6
  br label %131

131:
  %132 = phi i64 [ %128, %124 ], [ %130, %129 ]
  br label %133

133:
  %134 = phi i64 [ 0, %117 ], [ %132, %131 ]
  store i64 %134, ptr %15, align 8
  %135 = load ptr, ptr %4, align 8
  %136 = load ptr, ptr %7, align 8
  %137 = getelementptr inbounds nuw %struct.component, ptr %136, i32 0, i32 5
  %138 = load i64, ptr %137, align 8
  %139 = getelementptr inbounds i8, ptr %135, i64 %138
  store ptr %139, ptr %16, align 8
  %140 = load ptr, ptr %5, align 8
  %141 = load ptr, ptr %7, align 8
  %142 = getelementptr inbounds nuw %struct.component, ptr %141, i32 0, i32 5
  %143 = load i64, ptr %142, align 8
  %144 = getelementptr inbounds i8, ptr %140, i64 %143
  store ptr %144, ptr %17, align 8
  br label %145

145:
  %146 = load i64, ptr %15, align 8
  %147 = add nsw i64 %146, -1
  store i64 %147, ptr %15, align 8
  %148 = icmp ne i64 %146, 0
  br i1 %148, label %149, label %162

149:
  %150 = load ptr, ptr %16, align 8
  %151 = load i8, ptr %150, align 1
  store i8 %151, ptr %18, align 1
  %152 = load ptr, ptr %17, align 8
  %153 = load i8, ptr %152, align 1
  %154 = load ptr, ptr %16, align 8
  store i8 %153, ptr %154, align 1
  %155 = load i8, ptr %18, align 1
  %156 = load ptr, ptr %17, align 8
  store i8 %155, ptr %156, align 1
  br label %157

157:
  %158 = load ptr, ptr %16, align 8
  %159 = getelementptr inbounds nuw i8, ptr %158, i32 1
  store ptr %159, ptr %16, align 8
  %160 = load ptr, ptr %17, align 8
  %161 = getelementptr inbounds nuw i8, ptr %160, i32 1
  store ptr %161, ptr %17, align 8
  br label %145, !llvm.loop !13

162:
  br label %163

163:
  %164 = load ptr, ptr %7, align 8
  %165 = getelementptr inbounds nuw %struct.component, ptr %164, i32 1
  store ptr %165, ptr %7, align 8
  br label %33, !llvm.loop !14

166:
  %167 = load ptr, ptr %6, align 8
  %168 = getelementptr inbounds nuw %struct.derived_type, ptr %167, i32 0, i32 6
  %169 = getelementptr inbounds nuw %struct.anon.1, ptr %168, i32 0, i32 0
  %170 = load ptr, ptr %169, align 8
  store ptr %170, ptr %19, align 8
  %171 = load ptr, ptr %19, align 8
  %172 = load ptr, ptr %6, align 8
  %173 = getelementptr inbounds nuw %struct.derived_type, ptr %172, i32 0, i32 6
  %174 = getelementptr inbounds nuw %struct.anon.1, ptr %173, i32 0, i32 7
  %175 = getelementptr inbounds [1 x %struct.dimension], ptr %174, i64 0, i64 0
  %176 = getelementptr inbounds nuw %struct.dimension, ptr %175, i32 0, i32 1
  %177 = load i64, ptr %176, align 8
  %178 = getelementptr inbounds %struct.procedure_pointer, ptr %171, i64 %177
  store ptr %178, ptr %20, align 8
  br label %179

179:
  %180 = load ptr, ptr %19, align 8
  %181 = load ptr, ptr %20, align 8
  %182 = icmp ne ptr %180, %181
  br i1 %182, label %183, label %198

183:
  %184 = load ptr, ptr %5, align 8
  %185 = load ptr, ptr %19, align 8
  %186 = getelementptr inbounds nuw %struct.procedure_pointer, ptr %185, i32 0, i32 1
  %187 = load i64, ptr %186, align 8
  %188 = getelementptr inbounds i8, ptr %184, i64 %187
  %189 = load ptr, ptr %188, align 8
  %190 = load ptr, ptr %4, align 8
  %191 = load ptr, ptr %19, align 8
  %192 = getelementptr inbounds nuw %struct.procedure_pointer, ptr %191, i32 0, i32 1
  %193 = load i64, ptr %192, align 8
  %194 = getelementptr inbounds i8, ptr %190, i64 %193
  store ptr %189, ptr %194, align 8
  br label %195

195:
  %196 = load ptr, ptr %19, align 8
  %197 = getelementptr inbounds nuw %struct.procedure_pointer, ptr %196, i32 1
  store ptr %197, ptr %19, align 8
  br label %179, !llvm.loop !15

198:
  ret void
}

declare void @_FortranADestroyWithoutFinalization(ptr) #3

declare void @__weft_fortran_describe(ptr, ptr, ptr) #3

define internal ptr @type_of(ptr %0) #1 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.component, ptr %3, i32 0, i32 7
  %5 = getelementptr inbounds nuw %struct.anon.2, ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  ret ptr %6
}

declare ptr @__weft_fortran_special(ptr, i32) #3

declare void @__weft_fortran_call_special(ptr, ptr, ptr, ptr) #3

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { noinline nounwind }
attributes #3 = { }
attributes #4 = { noreturn }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { }
attributes #7 = { noreturn }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = !{i8 0, i8 2}
!5 = !{}
!6 = distinct !{!6, !2}
!7 = distinct !{!7, !2}
!8 = distinct !{!8, !2}
!9 = distinct !{!9, !2}
!10 = distinct !{!10, !2}
!11 = distinct !{!11, !2}
!12 = distinct !{!12, !2}
!13 = distinct !{!13, !2}
!14 = distinct !{!14, !2}
!15 = distinct !{!15, !2}
