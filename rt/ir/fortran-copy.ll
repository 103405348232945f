; Code generated from rt/src/fortran/copy.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/copy.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }

@_FortranAShallowCopy = alias void (ptr, ptr, ptr, i32), ptr @_FortranACopyInAssign

define void @__weft_fortran_copy_elements(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %10 = load ptr, ptr %3, align 8
  %11 = call i64 @count_of(ptr %10) #4
  store i64 %11, ptr %5, align 8
  %12 = load i64, ptr %5, align 8
  store i64 %12, ptr %6, align 8
  %13 = load ptr, ptr %3, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 1
  %15 = load i64, ptr %14, align 8
  store i64 %15, ptr %7, align 8
  %16 = load ptr, ptr %4, align 8
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %16, i32 0, i32 3
  %18 = load i8, ptr %17, align 4
  %19 = zext i8 %18 to i32
  %20 = icmp ne i32 %19, 0
  br i1 %20, label %21, label %25

21:
  %22 = load ptr, ptr %4, align 8
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %22, i32 0, i32 1
  %24 = load i64, ptr %23, align 8
  br label %26

25:
  br label %26

26:
  %27 = phi i64 [ %24, %21 ], [ 0, %25 ]
  store i64 %27, ptr %8, align 8
  %28 = load ptr, ptr %3, align 8
  %29 = call zeroext i1 @_FortranAIsContiguous(ptr %28) #4
  br i1 %29, label %30, label %33

30:
  %31 = load ptr, ptr %4, align 8
  %32 = call zeroext i1 @_FortranAIsContiguous(ptr %31) #4
  br i1 %32, label %58, label %33

33:
  %34 = load ptr, ptr %3, align 8
  %35 = getelementptr inbounds nuw %struct.descriptor, ptr %34, i32 0, i32 7
  %36 = getelementptr inbounds [16 x %struct.dimension], ptr %35, i64 0, i64 0
  %37 = getelementptr inbounds nuw %struct.dimension, ptr %36, i32 0, i32 1
  %38 = load i64, ptr %37, align 8
  store i64 %38, ptr %6, align 8
  %39 = load ptr, ptr %3, align 8
  %40 = getelementptr inbounds nuw %struct.descriptor, ptr %39, i32 0, i32 7
  %41 = getelementptr inbounds [16 x %struct.dimension], ptr %40, i64 0, i64 0
  %42 = getelementptr inbounds nuw %struct.dimension, ptr %41, i32 0, i32 2
  %43 = load i64, ptr %42, align 8
  store i64 %43, ptr %7, align 8
  %44 = load ptr, ptr %4, align 8
  %45 = getelementptr inbounds nuw %struct.descriptor, ptr %44, i32 0, i32 3
  %46 = load i8, ptr %45, align 4
  %47 = zext i8 %46 to i32
  %48 = icmp ne i32 %47, 0
  br i1 %48, label %49, label %55

49:
  %50 = load ptr, ptr %4, align 8
  %51 = getelementptr inbounds nuw %struct.descriptor, ptr %50, i32 0, i32 7
  %52 = getelementptr inbounds [16 x %struct.dimension], ptr %51, i64 0, i64 0
  %53 = getelementptr inbounds nuw %struct.dimension, ptr %52, i32 0, i32 2
  %54 = load i64, ptr %53, align 8
  br label %56

55:
  br label %56

56:
  %57 = phi i64 [ %54, %49 ], [ 0, %55 ]
  store i64 %57, ptr %8, align 8
  br label %58

58:
  store i64 0, ptr %9, align 8
  br label %59

59:
  %60 = load i64, ptr %9, align 8
  %61 = load i64, ptr %5, align 8
  %62 = icmp slt i64 %60, %61
  br i1 %62, label %63, label %94

63:
  %64 = load ptr, ptr %3, align 8
  %65 = load i64, ptr %9, align 8
  %66 = call ptr @__weft_fortran_element(ptr %64, i64 %65) #4
  %67 = load i64, ptr %7, align 8
  %68 = load ptr, ptr %4, align 8
  %69 = load i64, ptr %9, align 8
  %70 = call ptr @__weft_fortran_element(ptr %68, i64 %69) #4
  %71 = load i64, ptr %8, align 8
  %72 = load i64, ptr %6, align 8
  %73 = load ptr, ptr %3, align 8
  %74 = getelementptr inbounds nuw %struct.descriptor, ptr %73, i32 0, i32 1
  %75 = load i64, ptr %74, align 8
  %76 = load ptr, ptr %4, align 8
  %77 = getelementptr inbounds nuw %struct.descriptor, ptr %76, i32 0, i32 1
  %78 = load i64, ptr %77, align 8
  %79 = icmp slt i64 %75, %78
  br i1 %79, label %80, label %84

80:
  %81 = load ptr, ptr %3, align 8
  %82 = getelementptr inbounds nuw %struct.descriptor, ptr %81, i32 0, i32 1
  %83 = load i64, ptr %82, align 8
  br label %88

84:
  %85 = load ptr, ptr %4, align 8
  %86 = getelementptr inbounds nuw %struct.descriptor, ptr %85, i32 0, i32 1
  %87 = load i64, ptr %86, align 8
  br label %88

88:
  %89 = phi i64 [ %83, %80 ], [ %87, %84 ]
  call void @copy_row(ptr %66, i64 %67, ptr %70, i64 %71, i64 %72, i64 %89) #4
  br label %90

90:
  %91 = load i64, ptr %6, align 8
  %92 = load i64, ptr %9, align 8
  %93 = add nsw i64 %92, %91
  store i64 %93, ptr %9, align 8
  br label %59, !llvm.loop !1

94:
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

declare zeroext i1 @_FortranAIsContiguous(ptr) #2

define internal void @copy_row(ptr noalias %0, i64 %1, ptr noalias %2, i64 %3, i64 %4, i64 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  store ptr %0, ptr %7, align 8
  store i64 %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  store i64 %4, ptr %11, align 8
  store i64 %5, ptr %12, align 8
  %16 = load i64, ptr %8, align 8
  %17 = load i64, ptr %12, align 8
  %18 = icmp eq i64 %16, %17
  br i1 %18, label %19, label %30

19:
  %20 = load i64, ptr %10, align 8
  %21 = load i64, ptr %12, align 8
  %22 = icmp eq i64 %20, %21
  br i1 %22, label %23, label %30

23:
  %24 = load ptr, ptr %7, align 8
  %25 = load ptr, ptr %9, align 8
  %26 = load i64, ptr %11, align 8
  %27 = load i64, ptr %12, align 8
  %28 = mul nsw i64 %26, %27
  %29 = call ptr @memcpy(ptr %24, ptr %25, i64 %28) #4
  br label %117

30:
  %31 = load i64, ptr %12, align 8
  %32 = icmp eq i64 %31, 4
  br i1 %32, label %33, label %54

33:
  store i64 0, ptr %13, align 8
  br label %34

34:
  %35 = load i64, ptr %13, align 8, !llvm.access.group !4
  %36 = load i64, ptr %11, align 8, !llvm.access.group !4
  %37 = icmp slt i64 %35, %36
  br i1 %37, label %38, label %53

38:
  %39 = load ptr, ptr %9, align 8, !llvm.access.group !4
  %40 = load i64, ptr %13, align 8, !llvm.access.group !4
  %41 = load i64, ptr %10, align 8, !llvm.access.group !4
  %42 = mul nsw i64 %40, %41
  %43 = getelementptr inbounds i8, ptr %39, i64 %42
  %44 = load i32, ptr %43, align 4, !llvm.access.group !4
  %45 = load ptr, ptr %7, align 8, !llvm.access.group !4
  %46 = load i64, ptr %13, align 8, !llvm.access.group !4
  %47 = load i64, ptr %8, align 8, !llvm.access.group !4
  %48 = mul nsw i64 %46, %47
  %49 = getelementptr inbounds i8, ptr %45, i64 %48
  store i32 %44, ptr %49, align 4, !llvm.access.group !4
  br label %50

50:
  %51 = load i64, ptr %13, align 8, !llvm.access.group !4
  %52 = add nsw i64 %51, 1
  store i64 %52, ptr %13, align 8, !llvm.access.group !4
  br label %34, !llvm.loop !5

53:
  br label %116

54:
  %55 = load i64, ptr %12, align 8
  %56 = icmp eq i64 %55, 8
  br i1 %56, label %60, label %57

57:
  %58 = load i64, ptr %12, align 8
  %59 = icmp eq i64 %58, 16
  br i1 %59, label %60, label %93

60:
  br label %61

61:
  %62 = load i64, ptr %12, align 8
  %63 = icmp sgt i64 %62, 0
  br i1 %63, label %64, label %92

64:
  store i64 0, ptr %14, align 8
  br label %65

65:
  %66 = load i64, ptr %14, align 8, !llvm.access.group !8
  %67 = load i64, ptr %11, align 8, !llvm.access.group !8
  %68 = icmp slt i64 %66, %67
  br i1 %68, label %69, label %84

69:
  %70 = load ptr, ptr %9, align 8, !llvm.access.group !8
  %71 = load i64, ptr %14, align 8, !llvm.access.group !8
  %72 = load i64, ptr %10, align 8, !llvm.access.group !8
  %73 = mul nsw i64 %71, %72
  %74 = getelementptr inbounds i8, ptr %70, i64 %73
  %75 = load i64, ptr %74, align 8, !llvm.access.group !8
  %76 = load ptr, ptr %7, align 8, !llvm.access.group !8
  %77 = load i64, ptr %14, align 8, !llvm.access.group !8
  %78 = load i64, ptr %8, align 8, !llvm.access.group !8
  %79 = mul nsw i64 %77, %78
  %80 = getelementptr inbounds i8, ptr %76, i64 %79
  store i64 %75, ptr %80, align 8, !llvm.access.group !8
  br label %81

81:
  %82 = load i64, ptr %14, align 8, !llvm.access.group !8
  %83 = add nsw i64 %82, 1
  store i64 %83, ptr %14, align 8, !llvm.access.group !8
  br label %65, !llvm.loop !9

84:
  br label %85

85:
  %86 = load i64, ptr %12, align 8
  %87 = sub nsw i64 %86, 8
  store i64 %87, ptr %12, align 8
  %88 = load ptr, ptr %7, align 8
  %89 = getelementptr inbounds i8, ptr %88, i64 8
  store ptr %89, ptr %7, align 8
  %90 = load ptr, ptr %9, align 8
  %91 = getelementptr inbounds i8, ptr %90, i64 8
  store ptr %91, ptr %9, align 8
  br label %61, !llvm.loop !11

92:
  br label %115

93:
  store i64 0, ptr %15, align 8
  br label %94

94:
  %95 = load i64, ptr %15, align 8
  %96 = load i64, ptr %11, align 8
  %97 = icmp slt i64 %95, %96
  br i1 %97, label %98, label %114

98:
  %99 = load ptr, ptr %7, align 8
  %100 = load i64, ptr %15, align 8
  %101 = load i64, ptr %8, align 8
  %102 = mul nsw i64 %100, %101
  %103 = getelementptr inbounds i8, ptr %99, i64 %102
  %104 = load ptr, ptr %9, align 8
  %105 = load i64, ptr %15, align 8
  %106 = load i64, ptr %10, align 8
  %107 = mul nsw i64 %105, %106
  %108 = getelementptr inbounds i8, ptr %104, i64 %107
  %109 = load i64, ptr %12, align 8
  %110 = call ptr @memcpy(ptr %103, ptr %108, i64 %109) #4
  br label %111

111:
  %112 = load i64, ptr %15, align 8
  %113 = add nsw i64 %112, 1
  store i64 %113, ptr %15, align 8
  br label %94, !llvm.loop !12

114:
  br label %115

115:
  br label %116

116:
  br label %117

117:
  ret void
}

declare ptr @__weft_fortran_element(ptr, i64) #2

define void @_FortranAShallowCopyDirect(ptr %0, ptr %1, ptr %2, i32 %3) #3 {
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
  ret void
}

define void @_FortranACopyInAssign(ptr %0, ptr %1, ptr %2, i32 %3) #3 {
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
  call void @copy_descriptor(ptr %9, ptr %10) #4
  %11 = load ptr, ptr %5, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 5
  store i8 2, ptr %12, align 2
  %13 = load ptr, ptr %5, align 8
  %14 = call i64 @pack_strides(ptr %13) #4
  %15 = call noalias ptr @malloc(i64 %14) #4
  %16 = load ptr, ptr %5, align 8
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %16, i32 0, i32 0
  store ptr %15, ptr %17, align 8
  %18 = load ptr, ptr %5, align 8
  %19 = load ptr, ptr %6, align 8
  call void @__weft_fortran_copy_elements(ptr %18, ptr %19) #4
  ret void
}

define internal void @copy_descriptor(ptr %0, ptr %1) #1 {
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

declare noalias ptr @malloc(i64) #2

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
  br label %8, !llvm.loop !13

35:
  %36 = load i64, ptr %3, align 8
  ret i64 %36
}

define void @_FortranACopyOutAssign(ptr %0, ptr %1, ptr %2, i32 %3) #3 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = icmp ne ptr %9, null
  br i1 %10, label %11, label %14

11:
  %12 = load ptr, ptr %5, align 8
  %13 = load ptr, ptr %6, align 8
  call void @__weft_fortran_copy_elements(ptr %12, ptr %13) #4
  br label %14

14:
  %15 = load ptr, ptr %6, align 8
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 0
  %17 = load ptr, ptr %16, align 8
  call void @free(ptr %17) #4
  %18 = load ptr, ptr %6, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %18, i32 0, i32 0
  store ptr null, ptr %19, align 8
  ret void
}

declare void @free(ptr) #2

declare ptr @memcpy(ptr, ptr, i64) #2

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
  %10 = call zeroext i1 @has_addendum(ptr %9) #4
  %11 = zext i1 %10 to i64
  %12 = select i1 %10, i64 8, i64 0
  %13 = add i64 %8, %12
  ret i64 %13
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

attributes #0 = { noinline nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { }
attributes #3 = { nounwind }
attributes #4 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{}
!5 = distinct !{!5, !2, !6, !7}
!6 = !{!"llvm.loop.parallel_accesses", !4}
!7 = !{!"llvm.loop.vectorize.enable", i1 true}
!8 = distinct !{}
!9 = distinct !{!9, !2, !10, !7}
!10 = !{!"llvm.loop.parallel_accesses", !8}
!11 = distinct !{!11, !2}
!12 = distinct !{!12, !2}
!13 = distinct !{!13, !2}
