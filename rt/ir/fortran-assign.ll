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
  br i1 %41, label %42, label %76

42:
  %43 = load ptr, ptr %6, align 8
  %44 = getelementptr inbounds nuw %struct.descriptor, ptr %43, i32 0, i32 1
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 1
  %47 = load i64, ptr %46, align 8
  %48 = icmp eq i64 %45, %47
  br i1 %48, label %49, label %76

49:
  %50 = load ptr, ptr %6, align 8
  %51 = call zeroext i1 @_FortranAIsContiguous(ptr %50) #6
  br i1 %51, label %52, label %76

52:
  %53 = call zeroext i1 @_FortranAIsContiguous(ptr %11) #6
  br i1 %53, label %54, label %76

54:
  %55 = load ptr, ptr %6, align 8
  %56 = getelementptr inbounds nuw %struct.descriptor, ptr %55, i32 0, i32 0
  %57 = load ptr, ptr %56, align 8
  %58 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  %59 = load ptr, ptr %58, align 8
  %60 = icmp ne ptr %57, %59
  br i1 %60, label %61, label %74

61:
  %62 = load ptr, ptr %6, align 8
  %63 = getelementptr inbounds nuw %struct.descriptor, ptr %62, i32 0, i32 0
  %64 = load ptr, ptr %63, align 8
  %65 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  %66 = load ptr, ptr %65, align 8
  %67 = load ptr, ptr %6, align 8
  %68 = call i64 @count_of(ptr %67) #6
  %69 = load ptr, ptr %6, align 8
  %70 = getelementptr inbounds nuw %struct.descriptor, ptr %69, i32 0, i32 1
  %71 = load i64, ptr %70, align 8
  %72 = mul nsw i64 %68, %71
  %73 = call ptr @memmove(ptr %64, ptr %66, i64 %72) #6
  br label %74

74:
  %75 = load ptr, ptr %12, align 8
  call void @free(ptr %75) #6
  br label %115

76:
  %77 = load ptr, ptr %6, align 8
  %78 = call zeroext i1 @may_overlap(ptr %77, ptr %11) #6
  br i1 %78, label %79, label %84

79:
  %80 = call i64 @pack_strides(ptr %11) #6
  %81 = call noalias ptr @malloc(i64 %80) #6
  %82 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  store ptr %81, ptr %82, align 8
  store ptr %81, ptr %13, align 8
  %83 = load ptr, ptr %7, align 8
  call void @__weft_fortran_copy_elements(ptr %11, ptr %83) #6
  br label %84

84:
  %85 = load ptr, ptr %6, align 8
  call void @__weft_fortran_copy_elements(ptr %85, ptr %11) #6
  store i64 0, ptr %14, align 8
  %86 = load ptr, ptr %6, align 8
  %87 = getelementptr inbounds nuw %struct.descriptor, ptr %86, i32 0, i32 1
  %88 = load i64, ptr %87, align 8
  %89 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 1
  %90 = load i64, ptr %89, align 8
  %91 = icmp sgt i64 %88, %90
  br i1 %91, label %92, label %95

92:
  %93 = load ptr, ptr %6, align 8
  %94 = call i64 @count_of(ptr %93) #6
  br label %96

95:
  br label %96

96:
  %97 = phi i64 [ %94, %92 ], [ 0, %95 ]
  store i64 %97, ptr %15, align 8
  br label %98

98:
  %99 = load i64, ptr %14, align 8
  %100 = load i64, ptr %15, align 8
  %101 = icmp slt i64 %99, %100
  br i1 %101, label %102, label %112

102:
  %103 = load ptr, ptr %6, align 8
  %104 = load ptr, ptr %6, align 8
  %105 = load i64, ptr %14, align 8
  %106 = call ptr @__weft_fortran_element(ptr %104, i64 %105) #6
  %107 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 1
  %108 = load i64, ptr %107, align 8
  call void @__weft_fortran_pad_element(ptr %103, ptr %106, i64 %108) #6
  br label %109

109:
  %110 = load i64, ptr %14, align 8
  %111 = add nsw i64 %110, 1
  store i64 %111, ptr %14, align 8
  br label %98, !llvm.loop !1

112:
  %113 = load ptr, ptr %12, align 8
  call void @free(ptr %113) #6
  %114 = load ptr, ptr %13, align 8
  call void @free(ptr %114) #6
  br label %115

115:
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
  br i1 %17, label %29, label %18

18:
  %19 = load ptr, ptr %7, align 8
  %20 = call i32 @character_kind(ptr %19) #6
  %21 = icmp ne i32 %20, 0
  br i1 %21, label %22, label %27

22:
  %23 = load i32, ptr %9, align 4
  %24 = and i32 %23, 4
  %25 = icmp ne i32 %24, 0
  %26 = xor i1 %25, true
  br label %27

27:
  %28 = phi i1 [ false, %18 ], [ %26, %22 ]
  br label %29

29:
  %30 = phi i1 [ true, %5 ], [ %28, %27 ]
  %31 = zext i1 %30 to i8
  store i8 %31, ptr %12, align 1
  %32 = load ptr, ptr %7, align 8
  %33 = getelementptr inbounds nuw %struct.descriptor, ptr %32, i32 0, i32 0
  %34 = load ptr, ptr %33, align 8
  store ptr %34, ptr %13, align 8
  %35 = load ptr, ptr %13, align 8
  %36 = icmp ne ptr %35, null
  br i1 %36, label %37, label %76

37:
  %38 = load ptr, ptr %7, align 8
  %39 = load ptr, ptr %8, align 8
  %40 = call zeroext i1 @same_shape(ptr %38, ptr %39) #6
  br i1 %40, label %41, label %76

41:
  %42 = load i8, ptr %12, align 1, !range !4, !noundef !5
  %43 = trunc i8 %42 to i1
  br i1 %43, label %44, label %58

44:
  %45 = load ptr, ptr %7, align 8
  %46 = getelementptr inbounds nuw %struct.descriptor, ptr %45, i32 0, i32 1
  %47 = load i64, ptr %46, align 8
  %48 = load ptr, ptr %8, align 8
  %49 = getelementptr inbounds nuw %struct.descriptor, ptr %48, i32 0, i32 1
  %50 = load i64, ptr %49, align 8
  %51 = icmp ne i64 %47, %50
  br i1 %51, label %76, label %52

52:
  %53 = load ptr, ptr %7, align 8
  %54 = call ptr @derived_of(ptr %53) #6
  %55 = load ptr, ptr %8, align 8
  %56 = call ptr @derived_of(ptr %55) #6
  %57 = icmp ne ptr %54, %56
  br i1 %57, label %76, label %58

58:
  %59 = load i8, ptr %12, align 1, !range !4, !noundef !5
  %60 = trunc i8 %59 to i1
  br i1 %60, label %61, label %66

61:
  %62 = load ptr, ptr %8, align 8
  %63 = getelementptr inbounds nuw %struct.descriptor, ptr %62, i32 0, i32 4
  %64 = load i8, ptr %63, align 1
  %65 = sext i8 %64 to i32
  br label %71

66:
  %67 = load ptr, ptr %7, align 8
  %68 = getelementptr inbounds nuw %struct.descriptor, ptr %67, i32 0, i32 4
  %69 = load i8, ptr %68, align 1
  %70 = sext i8 %69 to i32
  br label %71

71:
  %72 = phi i32 [ %65, %61 ], [ %70, %66 ]
  %73 = trunc i32 %72 to i8
  %74 = load ptr, ptr %7, align 8
  %75 = getelementptr inbounds nuw %struct.descriptor, ptr %74, i32 0, i32 4
  store i8 %73, ptr %75, align 1
  store ptr null, ptr %6, align 8
  br label %153

76:
  %77 = load ptr, ptr %13, align 8
  %78 = icmp ne ptr %77, null
  br i1 %78, label %100, label %79

79:
  %80 = load ptr, ptr %7, align 8
  %81 = getelementptr inbounds nuw %struct.descriptor, ptr %80, i32 0, i32 3
  %82 = load i8, ptr %81, align 4
  %83 = zext i8 %82 to i32
  %84 = load ptr, ptr %8, align 8
  %85 = getelementptr inbounds nuw %struct.descriptor, ptr %84, i32 0, i32 3
  %86 = load i8, ptr %85, align 4
  %87 = zext i8 %86 to i32
  %88 = icmp sgt i32 %83, %87
  br i1 %88, label %89, label %100

89:
  %90 = load ptr, ptr %10, align 8
  %91 = load i32, ptr %11, align 4
  %92 = load ptr, ptr %7, align 8
  %93 = getelementptr inbounds nuw %struct.descriptor, ptr %92, i32 0, i32 3
  %94 = load i8, ptr %93, align 4
  %95 = zext i8 %94 to i32
  %96 = load ptr, ptr %8, align 8
  %97 = getelementptr inbounds nuw %struct.descriptor, ptr %96, i32 0, i32 3
  %98 = load i8, ptr %97, align 4
  %99 = zext i8 %98 to i32
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %90, i32 %91, ptr @.str, i32 %95, i32 %99) #7
  unreachable

100:
  %101 = load i8, ptr %12, align 1, !range !4, !noundef !5
  %102 = trunc i8 %101 to i1
  br i1 %102, label %103, label %106

103:
  %104 = load ptr, ptr %7, align 8
  %105 = load ptr, ptr %8, align 8
  call void @take_type(ptr %104, ptr %105) #6
  br label %106

106:
  store i32 0, ptr %14, align 4
  br label %107

107:
  %108 = load i32, ptr %14, align 4
  %109 = load ptr, ptr %8, align 8
  %110 = getelementptr inbounds nuw %struct.descriptor, ptr %109, i32 0, i32 3
  %111 = load i8, ptr %110, align 4
  %112 = zext i8 %111 to i32
  %113 = icmp slt i32 %108, %112
  br i1 %113, label %114, label %146

114:
  %115 = load ptr, ptr %7, align 8
  %116 = getelementptr inbounds nuw %struct.descriptor, ptr %115, i32 0, i32 7
  %117 = load i32, ptr %14, align 4
  %118 = sext i32 %117 to i64
  %119 = getelementptr inbounds [16 x %struct.dimension], ptr %116, i64 0, i64 %118
  %120 = load ptr, ptr %8, align 8
  %121 = getelementptr inbounds nuw %struct.descriptor, ptr %120, i32 0, i32 7
  %122 = load i32, ptr %14, align 4
  %123 = sext i32 %122 to i64
  %124 = getelementptr inbounds [16 x %struct.dimension], ptr %121, i64 0, i64 %123
  %125 = getelementptr inbounds nuw %struct.dimension, ptr %124, i32 0, i32 0
  %126 = load i64, ptr %125, align 8
  %127 = load ptr, ptr %8, align 8
  %128 = getelementptr inbounds nuw %struct.descriptor, ptr %127, i32 0, i32 7
  %129 = load i32, ptr %14, align 4
  %130 = sext i32 %129 to i64
  %131 = getelementptr inbounds [16 x %struct.dimension], ptr %128, i64 0, i64 %130
  %132 = getelementptr inbounds nuw %struct.dimension, ptr %131, i32 0, i32 0
  %133 = load i64, ptr %132, align 8
  %134 = load ptr, ptr %8, align 8
  %135 = getelementptr inbounds nuw %struct.descriptor, ptr %134, i32 0, i32 7
  %136 = load i32, ptr %14, align 4
  %137 = sext i32 %136 to i64
  %138 = getelementptr inbounds [16 x %struct.dimension], ptr %135, i64 0, i64 %137
  %139 = getelementptr inbounds nuw %struct.dimension, ptr %138, i32 0, i32 1
  %140 = load i64, ptr %139, align 8
  %141 = add nsw i64 %133, %140
  %142 = sub nsw i64 %141, 1
  call void @set_bounds(ptr %119, i64 %126, i64 %142) #6
  br label %143

143:
  %144 = load i32, ptr %14, align 4
  %145 = add nsw i32 %144, 1
  store i32 %145, ptr %14, align 4
  br label %107, !llvm.loop !7

146:
  %147 = load ptr, ptr %7, align 8
  %148 = call i64 @pack_strides(ptr %147) #6
  %149 = call noalias ptr @malloc(i64 %148) #6
  %150 = load ptr, ptr %7, align 8
  %151 = getelementptr inbounds nuw %struct.descriptor, ptr %150, i32 0, i32 0
  store ptr %149, ptr %151, align 8
  %152 = load ptr, ptr %13, align 8
  store ptr %152, ptr %6, align 8
  br label %153

153:
  %154 = load ptr, ptr %6, align 8
  ret ptr %154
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

declare void @__weft_fortran_pad_element(ptr, ptr, i64) #3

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

define internal i32 @character_kind(ptr %0) #1 {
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
