; Code generated from rt/src/fortran/allocate.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/allocate.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }

@.str = private unnamed_addr constant [25 x i8] c"Base address is not null\00", align 1
@.str.1 = private unnamed_addr constant [25 x i8] c"Memory allocation failed\00", align 1
@.str.2 = private unnamed_addr constant [21 x i8] c"Base address is null\00", align 1
@.str.3 = private unnamed_addr constant [50 x i8] c"MOVE_ALLOC passed the same address as to and from\00", align 1
@.str.4 = private unnamed_addr constant [3 x i8] c"%s\00", align 1

@_FortranAPointerApplyMold = alias void (ptr, ptr, i32), ptr @_FortranAAllocatableApplyMold
@_FortranAPointerSetBounds = alias void (ptr, i32, i64, i64), ptr @_FortranAAllocatableSetBounds
@_FortranAPointerAllocateSource = alias i32 (ptr, ptr, i1, ptr, ptr, i32), ptr @_FortranAAllocatableAllocateSource
@_FortranAPointerDeallocate = alias i32 (ptr, i1, ptr, ptr, i32), ptr @_FortranAAllocatableDeallocate
@_FortranAPointerDeallocatePolymorphic = alias i32 (ptr, ptr, i1, ptr, ptr, i32), ptr @_FortranAAllocatableDeallocatePolymorphic

define void @_FortranAPointerNullifyIntrinsic(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i8, align 1
  store ptr %0, ptr %6, align 8
  store i32 %1, ptr %7, align 4
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store i32 %4, ptr %10, align 4
  %12 = load ptr, ptr %6, align 8
  %13 = call zeroext i1 @has_addendum(ptr %12) #8
  %14 = zext i1 %13 to i8
  store i8 %14, ptr %11, align 1
  %15 = load ptr, ptr %6, align 8
  %16 = load i32, ptr %7, align 4
  %17 = load i32, ptr %8, align 4
  %18 = call i32 @type_code(i32 %16, i32 %17) #8
  %19 = load i32, ptr %7, align 4
  %20 = icmp eq i32 %19, 3
  br i1 %20, label %21, label %24

21:
  %22 = load i32, ptr %8, align 4
  %23 = mul nsw i32 2, %22
  br label %26

24:
  %25 = load i32, ptr %8, align 4
  br label %26

26:
  %27 = phi i32 [ %23, %21 ], [ %25, %24 ]
  %28 = sext i32 %27 to i64
  %29 = load i32, ptr %9, align 4
  call void @__weft_fortran_establish(ptr %15, i32 %18, i64 %28, ptr null, i32 %29, i32 1) #8
  %30 = load i8, ptr %11, align 1, !range !1, !noundef !2
  %31 = trunc i8 %30 to i1
  br i1 %31, label %32, label %37

32:
  %33 = load ptr, ptr %6, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 6
  store i8 1, ptr %34, align 1
  %35 = load ptr, ptr %6, align 8
  %36 = call ptr @addendum(ptr %35) #8
  store ptr null, ptr %36, align 8
  br label %37

37:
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

declare void @__weft_fortran_establish(ptr, i32, i64, ptr, i32, i32) #2

define internal i32 @type_code(i32 %0, i32 %1) #1 {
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

define void @_FortranAPointerNullifyCharacter(ptr %0, i64 %1, i32 %2, i32 %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store i32 %4, ptr %10, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = load i32, ptr %8, align 4
  %13 = load i32, ptr %9, align 4
  %14 = load i32, ptr %10, align 4
  call void @_FortranAPointerNullifyIntrinsic(ptr %11, i32 4, i32 %12, i32 %13, i32 %14) #8
  %15 = load i64, ptr %7, align 8
  %16 = icmp sgt i64 %15, 0
  br i1 %16, label %17, label %19

17:
  %18 = load i64, ptr %7, align 8
  br label %20

19:
  br label %20

20:
  %21 = phi i64 [ %18, %17 ], [ 0, %19 ]
  %22 = load i32, ptr %8, align 4
  %23 = sext i32 %22 to i64
  %24 = mul nsw i64 %21, %23
  %25 = load ptr, ptr %6, align 8
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %25, i32 0, i32 1
  store i64 %24, ptr %26, align 8
  ret void
}

define void @_FortranAPointerNullifyDerived(ptr %0, ptr %1, i32 %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = load i32, ptr %7, align 4
  call void @__weft_fortran_establish(ptr %9, i32 42, i64 0, ptr %10, i32 %11, i32 1) #8
  ret void
}

define void @_FortranAAllocatableInitIntrinsicForAllocate(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store i32 %1, ptr %7, align 4
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store i32 %4, ptr %10, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  %14 = icmp ne ptr %13, null
  br i1 %14, label %23, label %15

15:
  %16 = load ptr, ptr %6, align 8
  %17 = load i32, ptr %7, align 4
  %18 = load i32, ptr %8, align 4
  %19 = load i32, ptr %9, align 4
  %20 = load i32, ptr %10, align 4
  call void @_FortranAPointerNullifyIntrinsic(ptr %16, i32 %17, i32 %18, i32 %19, i32 %20) #8
  %21 = load ptr, ptr %6, align 8
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %21, i32 0, i32 5
  store i8 2, ptr %22, align 2
  br label %23

23:
  ret void
}

define void @_FortranAAllocatableInitCharacterForAllocate(ptr %0, i64 %1, i32 %2, i32 %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store i32 %4, ptr %10, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  %14 = icmp ne ptr %13, null
  br i1 %14, label %23, label %15

15:
  %16 = load ptr, ptr %6, align 8
  %17 = load i64, ptr %7, align 8
  %18 = load i32, ptr %8, align 4
  %19 = load i32, ptr %9, align 4
  %20 = load i32, ptr %10, align 4
  call void @_FortranAPointerNullifyCharacter(ptr %16, i64 %17, i32 %18, i32 %19, i32 %20) #8
  %21 = load ptr, ptr %6, align 8
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %21, i32 0, i32 5
  store i8 2, ptr %22, align 2
  br label %23

23:
  ret void
}

define void @_FortranAAllocatableInitDerivedForAllocate(ptr %0, ptr %1, i32 %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = icmp ne ptr %11, null
  br i1 %12, label %17, label %13

13:
  %14 = load ptr, ptr %5, align 8
  %15 = load ptr, ptr %6, align 8
  %16 = load i32, ptr %7, align 4
  call void @__weft_fortran_establish(ptr %14, i32 42, i64 0, ptr %15, i32 %16, i32 2) #8
  br label %17

17:
  ret void
}

define void @_FortranAAllocatableApplyMold(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %8 = load ptr, ptr %4, align 8
  %9 = call zeroext i1 @is_allocated(ptr %8) #8
  br i1 %9, label %10, label %11

10:
  br label %61

11:
  %12 = load ptr, ptr %4, align 8
  %13 = call zeroext i1 @has_addendum(ptr %12) #8
  br i1 %13, label %19, label %14

14:
  %15 = load ptr, ptr %4, align 8
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 1
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %19, label %22

19:
  %20 = load ptr, ptr %4, align 8
  %21 = load ptr, ptr %5, align 8
  call void @take_type(ptr %20, ptr %21) #8
  br label %22

22:
  store i32 0, ptr %7, align 4
  br label %23

23:
  %24 = load i32, ptr %7, align 4
  %25 = load ptr, ptr %4, align 8
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %25, i32 0, i32 3
  %27 = load i8, ptr %26, align 4
  %28 = zext i8 %27 to i32
  %29 = load ptr, ptr %5, align 8
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %29, i32 0, i32 3
  %31 = load i8, ptr %30, align 4
  %32 = zext i8 %31 to i32
  %33 = icmp slt i32 %28, %32
  br i1 %33, label %34, label %39

34:
  %35 = load ptr, ptr %4, align 8
  %36 = getelementptr inbounds nuw %struct.descriptor, ptr %35, i32 0, i32 3
  %37 = load i8, ptr %36, align 4
  %38 = zext i8 %37 to i32
  br label %44

39:
  %40 = load ptr, ptr %5, align 8
  %41 = getelementptr inbounds nuw %struct.descriptor, ptr %40, i32 0, i32 3
  %42 = load i8, ptr %41, align 4
  %43 = zext i8 %42 to i32
  br label %44

44:
  %45 = phi i32 [ %38, %34 ], [ %43, %39 ]
  %46 = icmp slt i32 %24, %45
  br i1 %46, label %47, label %61

47:
  %48 = load ptr, ptr %4, align 8
  %49 = getelementptr inbounds nuw %struct.descriptor, ptr %48, i32 0, i32 7
  %50 = load i32, ptr %7, align 4
  %51 = sext i32 %50 to i64
  %52 = getelementptr inbounds [16 x %struct.dimension], ptr %49, i64 0, i64 %51
  %53 = load ptr, ptr %5, align 8
  %54 = getelementptr inbounds nuw %struct.descriptor, ptr %53, i32 0, i32 7
  %55 = load i32, ptr %7, align 4
  %56 = sext i32 %55 to i64
  %57 = getelementptr inbounds [16 x %struct.dimension], ptr %54, i64 0, i64 %56
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %52, ptr align 8 %57, i64 24, i1 false)
  br label %58

58:
  %59 = load i32, ptr %7, align 4
  %60 = add nsw i32 %59, 1
  store i32 %60, ptr %7, align 4
  br label %23, !llvm.loop !3

61:
  ret void
}

define internal zeroext i1 @is_allocated(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.descriptor, ptr %3, i32 0, i32 5
  %5 = load i8, ptr %4, align 2
  %6 = zext i8 %5 to i32
  %7 = icmp eq i32 %6, 2
  br i1 %7, label %8, label %13

8:
  %9 = load ptr, ptr %2, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = icmp ne ptr %11, null
  br label %13

13:
  %14 = phi i1 [ false, %1 ], [ %12, %8 ]
  ret i1 %14
}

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
  %16 = call zeroext i1 @has_addendum(ptr %15) #8
  br i1 %16, label %17, label %22

17:
  %18 = load ptr, ptr %4, align 8
  %19 = call ptr @derived_of(ptr %18) #8
  %20 = load ptr, ptr %3, align 8
  %21 = call ptr @addendum(ptr %20) #8
  store ptr %19, ptr %21, align 8
  br label %22

22:
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

define void @_FortranAAllocatableSetBounds(ptr %0, i32 %1, i64 %2, i64 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = call zeroext i1 @is_allocated(ptr %9) #8
  br i1 %10, label %19, label %11

11:
  %12 = load ptr, ptr %5, align 8
  %13 = getelementptr inbounds nuw %struct.descriptor, ptr %12, i32 0, i32 7
  %14 = load i32, ptr %6, align 4
  %15 = sext i32 %14 to i64
  %16 = getelementptr inbounds [16 x %struct.dimension], ptr %13, i64 0, i64 %15
  %17 = load i64, ptr %7, align 8
  %18 = load i64, ptr %8, align 8
  call void @set_bounds(ptr %16, i64 %17, i64 %18) #8
  br label %19

19:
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

define i32 @_FortranAPointerAllocate(ptr %0, i1 zeroext %1, ptr %2, ptr %3, i32 %4) #0 {
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i8, align 1
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  %12 = zext i1 %1 to i8
  store i8 %12, ptr %8, align 1
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  %13 = load ptr, ptr %7, align 8
  %14 = call zeroext i1 @is_allocated(ptr %13) #8
  br i1 %14, label %15, label %22

15:
  %16 = load i8, ptr %8, align 1, !range !1, !noundef !2
  %17 = trunc i8 %16 to i1
  %18 = load ptr, ptr %9, align 8
  %19 = load ptr, ptr %10, align 8
  %20 = load i32, ptr %11, align 4
  %21 = call i32 @fail_statement(i32 12, ptr @.str, i1 zeroext %17, ptr %18, ptr %19, i32 %20) #8
  store i32 %21, ptr %6, align 4
  br label %44

22:
  %23 = load ptr, ptr %7, align 8
  %24 = call i64 @pack_strides(ptr %23) #8
  %25 = call noalias ptr @malloc(i64 %24) #8
  %26 = load ptr, ptr %7, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 0
  store ptr %25, ptr %27, align 8
  %28 = icmp ne ptr %25, null
  br i1 %28, label %36, label %29

29:
  %30 = load i8, ptr %8, align 1, !range !1, !noundef !2
  %31 = trunc i8 %30 to i1
  %32 = load ptr, ptr %9, align 8
  %33 = load ptr, ptr %10, align 8
  %34 = load i32, ptr %11, align 4
  %35 = call i32 @fail_statement(i32 19, ptr @.str.1, i1 zeroext %31, ptr %32, ptr %33, i32 %34) #8
  store i32 %35, ptr %6, align 4
  br label %44

36:
  %37 = load ptr, ptr %7, align 8
  %38 = call zeroext i1 @has_addendum(ptr %37) #8
  br i1 %38, label %39, label %43

39:
  %40 = load ptr, ptr %7, align 8
  %41 = load ptr, ptr %10, align 8
  %42 = load i32, ptr %11, align 4
  call void @_FortranAInitialize(ptr %40, ptr %41, i32 %42) #8
  br label %43

43:
  store i32 0, ptr %6, align 4
  br label %44

44:
  %45 = load i32, ptr %6, align 4
  ret i32 %45
}

define internal i32 @fail_statement(i32 %0, ptr %1, i1 zeroext %2, ptr %3, ptr %4, i32 %5) #4 {
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  %9 = alloca i8, align 1
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  store i32 %0, ptr %7, align 4
  store ptr %1, ptr %8, align 8
  %13 = zext i1 %2 to i8
  store i8 %13, ptr %9, align 1
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %14 = load i8, ptr %9, align 1, !range !1, !noundef !2
  %15 = trunc i8 %14 to i1
  br i1 %15, label %20, label %16

16:
  %17 = load ptr, ptr %11, align 8
  %18 = load i32, ptr %12, align 4
  %19 = load ptr, ptr %8, align 8
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %17, i32 %18, ptr @.str.4, ptr %19) #9
  unreachable

20:
  %21 = load ptr, ptr %10, align 8
  %22 = icmp ne ptr %21, null
  br i1 %22, label %23, label %38

23:
  %24 = load ptr, ptr %10, align 8
  %25 = getelementptr inbounds nuw %struct.descriptor, ptr %24, i32 0, i32 0
  %26 = load ptr, ptr %25, align 8
  %27 = icmp ne ptr %26, null
  br i1 %27, label %28, label %38

28:
  %29 = load ptr, ptr %10, align 8
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %29, i32 0, i32 0
  %31 = load ptr, ptr %30, align 8
  %32 = load ptr, ptr %10, align 8
  %33 = getelementptr inbounds nuw %struct.descriptor, ptr %32, i32 0, i32 1
  %34 = load i64, ptr %33, align 8
  %35 = load ptr, ptr %8, align 8
  %36 = load ptr, ptr %8, align 8
  %37 = call i64 @strlen(ptr %36) #10
  call void @__weft_fortran_set_text(ptr %31, i64 %34, ptr %35, i64 %37) #8
  br label %38

38:
  %39 = load i32, ptr %7, align 4
  ret i32 %39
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
  br label %8, !llvm.loop !5

35:
  %36 = load i64, ptr %3, align 8
  ret i64 %36
}

declare void @_FortranAInitialize(ptr, ptr, i32) #2

define i32 @_FortranAAllocatableAllocate(ptr %0, ptr %1, i1 zeroext %2, ptr %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i8, align 1
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  %13 = zext i1 %2 to i8
  store i8 %13, ptr %9, align 1
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %14 = load ptr, ptr %7, align 8
  %15 = load i8, ptr %9, align 1, !range !1, !noundef !2
  %16 = trunc i8 %15 to i1
  %17 = load ptr, ptr %10, align 8
  %18 = load ptr, ptr %11, align 8
  %19 = load i32, ptr %12, align 4
  %20 = call i32 @_FortranAPointerAllocate(ptr %14, i1 zeroext %16, ptr %17, ptr %18, i32 %19) #8
  ret i32 %20
}

define i32 @_FortranAAllocatableAllocateSource(ptr %0, ptr %1, i1 zeroext %2, ptr %3, ptr %4, i32 %5) #0 {
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i8, align 1
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i64, align 8
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  %16 = zext i1 %2 to i8
  store i8 %16, ptr %10, align 1
  store ptr %3, ptr %11, align 8
  store ptr %4, ptr %12, align 8
  store i32 %5, ptr %13, align 4
  %17 = load ptr, ptr %8, align 8
  %18 = load i8, ptr %10, align 1, !range !1, !noundef !2
  %19 = trunc i8 %18 to i1
  %20 = load ptr, ptr %11, align 8
  %21 = load ptr, ptr %12, align 8
  %22 = load i32, ptr %13, align 4
  %23 = call i32 @_FortranAPointerAllocate(ptr %17, i1 zeroext %19, ptr %20, ptr %21, i32 %22) #8
  store i32 %23, ptr %14, align 4
  %24 = load i32, ptr %14, align 4
  %25 = icmp ne i32 %24, 0
  br i1 %25, label %26, label %28

26:
  %27 = load i32, ptr %14, align 4
  store i32 %27, ptr %7, align 4
  br label %63

28:
  store i64 0, ptr %15, align 8
  br label %29

29:
  %30 = load ptr, ptr %8, align 8
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %30, i32 0, i32 1
  %32 = load i64, ptr %31, align 8
  %33 = load ptr, ptr %9, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 1
  %35 = load i64, ptr %34, align 8
  %36 = icmp sgt i64 %32, %35
  br i1 %36, label %37, label %42

37:
  %38 = load i64, ptr %15, align 8
  %39 = load ptr, ptr %8, align 8
  %40 = call i64 @count_of(ptr %39) #8
  %41 = icmp slt i64 %38, %40
  br label %42

42:
  %43 = phi i1 [ false, %29 ], [ %41, %37 ]
  br i1 %43, label %44, label %55

44:
  %45 = load ptr, ptr %8, align 8
  %46 = load ptr, ptr %8, align 8
  %47 = load i64, ptr %15, align 8
  %48 = call ptr @__weft_fortran_element(ptr %46, i64 %47) #8
  %49 = load ptr, ptr %9, align 8
  %50 = getelementptr inbounds nuw %struct.descriptor, ptr %49, i32 0, i32 1
  %51 = load i64, ptr %50, align 8
  call void @__weft_fortran_pad_element(ptr %45, ptr %48, i64 %51) #8
  br label %52

52:
  %53 = load i64, ptr %15, align 8
  %54 = add nsw i64 %53, 1
  store i64 %54, ptr %15, align 8
  br label %29, !llvm.loop !6

55:
  %56 = load ptr, ptr %8, align 8
  %57 = load ptr, ptr %9, align 8
  call void @__weft_fortran_copy_elements(ptr %56, ptr %57) #8
  %58 = load ptr, ptr %8, align 8
  %59 = call zeroext i1 @has_addendum(ptr %58) #8
  br i1 %59, label %60, label %62

60:
  %61 = load ptr, ptr %8, align 8
  call void @__weft_fortran_own_components(ptr %61) #8
  br label %62

62:
  store i32 0, ptr %7, align 4
  br label %63

63:
  %64 = load i32, ptr %7, align 4
  ret i32 %64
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
  br label %5, !llvm.loop !7

25:
  %26 = load i64, ptr %3, align 8
  ret i64 %26
}

declare void @__weft_fortran_pad_element(ptr, ptr, i64) #2

declare ptr @__weft_fortran_element(ptr, i64) #2

declare void @__weft_fortran_copy_elements(ptr, ptr) #2

declare void @__weft_fortran_own_components(ptr) #2

define i32 @_FortranAAllocatableDeallocate(ptr %0, i1 zeroext %1, ptr %2, ptr %3, i32 %4) #0 {
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i8, align 1
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  %12 = zext i1 %1 to i8
  store i8 %12, ptr %8, align 1
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  %13 = load ptr, ptr %7, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 0
  %15 = load ptr, ptr %14, align 8
  %16 = icmp ne ptr %15, null
  br i1 %16, label %24, label %17

17:
  %18 = load i8, ptr %8, align 1, !range !1, !noundef !2
  %19 = trunc i8 %18 to i1
  %20 = load ptr, ptr %9, align 8
  %21 = load ptr, ptr %10, align 8
  %22 = load i32, ptr %11, align 4
  %23 = call i32 @fail_statement(i32 11, ptr @.str.2, i1 zeroext %19, ptr %20, ptr %21, i32 %22) #8
  store i32 %23, ptr %6, align 4
  br label %35

24:
  %25 = load ptr, ptr %7, align 8
  %26 = call zeroext i1 @has_addendum(ptr %25) #8
  br i1 %26, label %27, label %29

27:
  %28 = load ptr, ptr %7, align 8
  call void @_FortranADestroy(ptr %28) #8
  br label %29

29:
  %30 = load ptr, ptr %7, align 8
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %30, i32 0, i32 0
  %32 = load ptr, ptr %31, align 8
  call void @free(ptr %32) #8
  %33 = load ptr, ptr %7, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 0
  store ptr null, ptr %34, align 8
  store i32 0, ptr %6, align 4
  br label %35

35:
  %36 = load i32, ptr %6, align 4
  ret i32 %36
}

declare void @_FortranADestroy(ptr) #2

declare void @free(ptr) #2

define i32 @_FortranAAllocatableDeallocatePolymorphic(ptr %0, ptr %1, i1 zeroext %2, ptr %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i8, align 1
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  %14 = zext i1 %2 to i8
  store i8 %14, ptr %9, align 1
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %15 = load ptr, ptr %7, align 8
  %16 = load i8, ptr %9, align 1, !range !1, !noundef !2
  %17 = trunc i8 %16 to i1
  %18 = load ptr, ptr %10, align 8
  %19 = load ptr, ptr %11, align 8
  %20 = load i32, ptr %12, align 4
  %21 = call i32 @_FortranAAllocatableDeallocate(ptr %15, i1 zeroext %17, ptr %18, ptr %19, i32 %20) #8
  store i32 %21, ptr %13, align 4
  %22 = load i32, ptr %13, align 4
  %23 = icmp ne i32 %22, 0
  br i1 %23, label %27, label %24

24:
  %25 = load ptr, ptr %7, align 8
  %26 = load ptr, ptr %8, align 8
  call void @reset_type(ptr %25, ptr %26) #8
  br label %27

27:
  %28 = load i32, ptr %13, align 4
  ret i32 %28
}

define internal void @reset_type(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call zeroext i1 @has_addendum(ptr %5) #8
  br i1 %6, label %7, label %18

7:
  %8 = load ptr, ptr %4, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = call ptr @addendum(ptr %9) #8
  store ptr %8, ptr %10, align 8
  %11 = load ptr, ptr %4, align 8
  %12 = icmp ne ptr %11, null
  %13 = zext i1 %12 to i64
  %14 = select i1 %12, i32 42, i32 -1
  %15 = trunc i32 %14 to i8
  %16 = load ptr, ptr %3, align 8
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %16, i32 0, i32 4
  store i8 %15, ptr %17, align 1
  br label %18

18:
  ret void
}

define void @_FortranAPointerAssociate(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.descriptor, ptr %6, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %9, i32 0, i32 0
  store ptr %8, ptr %10, align 8
  %11 = load ptr, ptr %3, align 8
  %12 = load ptr, ptr %4, align 8
  call void @take_type(ptr %11, ptr %12) #8
  store i32 0, ptr %5, align 4
  br label %13

13:
  %14 = load i32, ptr %5, align 4
  %15 = load ptr, ptr %4, align 8
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 3
  %17 = load i8, ptr %16, align 4
  %18 = zext i8 %17 to i32
  %19 = icmp slt i32 %14, %18
  br i1 %19, label %20, label %34

20:
  %21 = load ptr, ptr %3, align 8
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %21, i32 0, i32 7
  %23 = load i32, ptr %5, align 4
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds [16 x %struct.dimension], ptr %22, i64 0, i64 %24
  %26 = load ptr, ptr %4, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 7
  %28 = load i32, ptr %5, align 4
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds [16 x %struct.dimension], ptr %27, i64 0, i64 %29
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %25, ptr align 8 %30, i64 24, i1 false)
  br label %31

31:
  %32 = load i32, ptr %5, align 4
  %33 = add nsw i32 %32, 1
  store i32 %33, ptr %5, align 4
  br label %13, !llvm.loop !8

34:
  ret void
}

define i32 @_FortranAMoveAlloc(ptr %0, ptr %1, ptr %2, i1 zeroext %3, ptr %4, ptr %5, i32 %6) #4 {
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i8, align 1
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca i32, align 4
  store ptr %0, ptr %9, align 8
  store ptr %1, ptr %10, align 8
  store ptr %2, ptr %11, align 8
  %16 = zext i1 %3 to i8
  store i8 %16, ptr %12, align 1
  store ptr %4, ptr %13, align 8
  store ptr %5, ptr %14, align 8
  store i32 %6, ptr %15, align 4
  %17 = call i64 @__weft_service(i64 4, i64 0, i64 0, i64 0, i64 0, i64 0) #8
  %18 = load ptr, ptr %9, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = icmp ne ptr %20, null
  br i1 %21, label %22, label %37

22:
  %23 = load ptr, ptr %9, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %23, i32 0, i32 0
  %25 = load ptr, ptr %24, align 8
  %26 = load ptr, ptr %10, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8
  %29 = icmp eq ptr %25, %28
  br i1 %29, label %30, label %37

30:
  %31 = load i8, ptr %12, align 1, !range !1, !noundef !2
  %32 = trunc i8 %31 to i1
  %33 = load ptr, ptr %13, align 8
  %34 = load ptr, ptr %14, align 8
  %35 = load i32, ptr %15, align 4
  %36 = call i32 @fail_statement(i32 109, ptr @.str.3, i1 zeroext %32, ptr %33, ptr %34, i32 %35) #8
  store i32 %36, ptr %8, align 4
  br label %61

37:
  %38 = load ptr, ptr %9, align 8
  %39 = getelementptr inbounds nuw %struct.descriptor, ptr %38, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  %41 = icmp ne ptr %40, null
  br i1 %41, label %42, label %50

42:
  %43 = load ptr, ptr %9, align 8
  %44 = load i8, ptr %12, align 1, !range !1, !noundef !2
  %45 = trunc i8 %44 to i1
  %46 = load ptr, ptr %13, align 8
  %47 = load ptr, ptr %14, align 8
  %48 = load i32, ptr %15, align 4
  %49 = call i32 @_FortranAAllocatableDeallocate(ptr %43, i1 zeroext %45, ptr %46, ptr %47, i32 %48) #8
  br label %50

50:
  %51 = load ptr, ptr %9, align 8
  %52 = load ptr, ptr %10, align 8
  call void @_FortranAPointerAssociate(ptr %51, ptr %52) #8
  %53 = load ptr, ptr %10, align 8
  %54 = getelementptr inbounds nuw %struct.descriptor, ptr %53, i32 0, i32 0
  store ptr null, ptr %54, align 8
  %55 = load ptr, ptr %11, align 8
  %56 = icmp ne ptr %55, null
  br i1 %56, label %57, label %60

57:
  %58 = load ptr, ptr %10, align 8
  %59 = load ptr, ptr %11, align 8
  call void @reset_type(ptr %58, ptr %59) #8
  br label %60

60:
  store i32 0, ptr %8, align 4
  br label %61

61:
  %62 = load i32, ptr %8, align 4
  ret i32 %62
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #2

define void @_FortranAPointerAssociateScalar(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = getelementptr inbounds nuw %struct.descriptor, ptr %6, i32 0, i32 0
  store ptr %5, ptr %7, align 8
  ret void
}

define void @_FortranAPointerAssociateLowerBounds(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = load ptr, ptr %5, align 8
  call void @_FortranAPointerAssociate(ptr %8, ptr %9) #8
  store i32 0, ptr %7, align 4
  br label %10

10:
  %11 = load i32, ptr %7, align 4
  %12 = load ptr, ptr %4, align 8
  %13 = getelementptr inbounds nuw %struct.descriptor, ptr %12, i32 0, i32 3
  %14 = load i8, ptr %13, align 4
  %15 = zext i8 %14 to i32
  %16 = icmp slt i32 %11, %15
  br i1 %16, label %17, label %43

17:
  %18 = load ptr, ptr %4, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %18, i32 0, i32 7
  %20 = load i32, ptr %7, align 4
  %21 = sext i32 %20 to i64
  %22 = getelementptr inbounds [16 x %struct.dimension], ptr %19, i64 0, i64 %21
  %23 = getelementptr inbounds nuw %struct.dimension, ptr %22, i32 0, i32 1
  %24 = load i64, ptr %23, align 8
  %25 = icmp ne i64 %24, 0
  br i1 %25, label %26, label %31

26:
  %27 = load ptr, ptr %6, align 8
  %28 = load i32, ptr %7, align 4
  %29 = sext i32 %28 to i64
  %30 = call i64 @integer_at(ptr %27, i64 %29) #8
  br label %32

31:
  br label %32

32:
  %33 = phi i64 [ %30, %26 ], [ 1, %31 ]
  %34 = load ptr, ptr %4, align 8
  %35 = getelementptr inbounds nuw %struct.descriptor, ptr %34, i32 0, i32 7
  %36 = load i32, ptr %7, align 4
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds [16 x %struct.dimension], ptr %35, i64 0, i64 %37
  %39 = getelementptr inbounds nuw %struct.dimension, ptr %38, i32 0, i32 0
  store i64 %33, ptr %39, align 8
  br label %40

40:
  %41 = load i32, ptr %7, align 4
  %42 = add nsw i32 %41, 1
  store i32 %42, ptr %7, align 4
  br label %10, !llvm.loop !9

43:
  ret void
}

define internal i64 @integer_at(ptr %0, i64 %1) #1 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call ptr @__weft_fortran_element(ptr %5, i64 %6) #8
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.descriptor, ptr %8, i32 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = call i64 @load_integer(ptr %7, i64 %10) #8
  ret i64 %11
}

define void @_FortranAPointerAssociateRemappingMonomorphic(ptr %0, ptr %1, ptr %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i64, align 8
  %12 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %13 = load ptr, ptr %7, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 3
  %15 = load i8, ptr %14, align 4
  %16 = zext i8 %15 to i32
  %17 = icmp ne i32 %16, 0
  br i1 %17, label %18, label %24

18:
  %19 = load ptr, ptr %7, align 8
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %19, i32 0, i32 7
  %21 = getelementptr inbounds [16 x %struct.dimension], ptr %20, i64 0, i64 0
  %22 = getelementptr inbounds nuw %struct.dimension, ptr %21, i32 0, i32 2
  %23 = load i64, ptr %22, align 8
  br label %28

24:
  %25 = load ptr, ptr %7, align 8
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %25, i32 0, i32 1
  %27 = load i64, ptr %26, align 8
  br label %28

28:
  %29 = phi i64 [ %23, %18 ], [ %27, %24 ]
  store i64 %29, ptr %11, align 8
  %30 = load ptr, ptr %7, align 8
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %30, i32 0, i32 0
  %32 = load ptr, ptr %31, align 8
  %33 = load ptr, ptr %6, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 0
  store ptr %32, ptr %34, align 8
  store i32 0, ptr %12, align 4
  br label %35

35:
  %36 = load i32, ptr %12, align 4
  %37 = load ptr, ptr %6, align 8
  %38 = getelementptr inbounds nuw %struct.descriptor, ptr %37, i32 0, i32 3
  %39 = load i8, ptr %38, align 4
  %40 = zext i8 %39 to i32
  %41 = icmp slt i32 %36, %40
  br i1 %41, label %42, label %78

42:
  %43 = load ptr, ptr %6, align 8
  %44 = getelementptr inbounds nuw %struct.descriptor, ptr %43, i32 0, i32 7
  %45 = load i32, ptr %12, align 4
  %46 = sext i32 %45 to i64
  %47 = getelementptr inbounds [16 x %struct.dimension], ptr %44, i64 0, i64 %46
  %48 = load ptr, ptr %8, align 8
  %49 = load i32, ptr %12, align 4
  %50 = mul nsw i32 2, %49
  %51 = sext i32 %50 to i64
  %52 = call i64 @integer_at(ptr %48, i64 %51) #8
  %53 = load ptr, ptr %8, align 8
  %54 = load i32, ptr %12, align 4
  %55 = mul nsw i32 2, %54
  %56 = add nsw i32 %55, 1
  %57 = sext i32 %56 to i64
  %58 = call i64 @integer_at(ptr %53, i64 %57) #8
  call void @set_bounds(ptr %47, i64 %52, i64 %58) #8
  %59 = load i64, ptr %11, align 8
  %60 = load ptr, ptr %6, align 8
  %61 = getelementptr inbounds nuw %struct.descriptor, ptr %60, i32 0, i32 7
  %62 = load i32, ptr %12, align 4
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds [16 x %struct.dimension], ptr %61, i64 0, i64 %63
  %65 = getelementptr inbounds nuw %struct.dimension, ptr %64, i32 0, i32 2
  store i64 %59, ptr %65, align 8
  %66 = load ptr, ptr %6, align 8
  %67 = getelementptr inbounds nuw %struct.descriptor, ptr %66, i32 0, i32 7
  %68 = load i32, ptr %12, align 4
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds [16 x %struct.dimension], ptr %67, i64 0, i64 %69
  %71 = getelementptr inbounds nuw %struct.dimension, ptr %70, i32 0, i32 1
  %72 = load i64, ptr %71, align 8
  %73 = load i64, ptr %11, align 8
  %74 = mul nsw i64 %73, %72
  store i64 %74, ptr %11, align 8
  br label %75

75:
  %76 = load i32, ptr %12, align 4
  %77 = add nsw i32 %76, 1
  store i32 %77, ptr %12, align 4
  br label %35, !llvm.loop !10

78:
  ret void
}

define void @_FortranAPointerAssociateRemapping(ptr %0, ptr %1, ptr %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = load ptr, ptr %7, align 8
  call void @take_type(ptr %11, ptr %12) #8
  %13 = load ptr, ptr %6, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = load ptr, ptr %9, align 8
  %17 = load i32, ptr %10, align 4
  call void @_FortranAPointerAssociateRemappingMonomorphic(ptr %13, ptr %14, ptr %15, ptr %16, i32 %17) #8
  ret void
}

define zeroext i1 @_FortranAPointerIsAssociated(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.descriptor, ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  %6 = icmp ne ptr %5, null
  ret i1 %6
}

define zeroext i1 @_FortranAPointerIsAssociatedWith(ptr %0, ptr %1) #0 {
  %3 = alloca i1, align 1
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = icmp ne ptr %10, null
  br i1 %11, label %17, label %12

12:
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 0
  %15 = load ptr, ptr %14, align 8
  %16 = icmp ne ptr %15, null
  store i1 %16, ptr %3, align 1
  br label %113

17:
  %18 = load ptr, ptr %4, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = icmp ne ptr %20, null
  br i1 %21, label %22, label %51

22:
  %23 = load ptr, ptr %4, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %23, i32 0, i32 0
  %25 = load ptr, ptr %24, align 8
  %26 = load ptr, ptr %5, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8
  %29 = icmp eq ptr %25, %28
  br i1 %29, label %30, label %51

30:
  %31 = load ptr, ptr %4, align 8
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %31, i32 0, i32 3
  %33 = load i8, ptr %32, align 4
  %34 = zext i8 %33 to i32
  %35 = load ptr, ptr %5, align 8
  %36 = getelementptr inbounds nuw %struct.descriptor, ptr %35, i32 0, i32 3
  %37 = load i8, ptr %36, align 4
  %38 = zext i8 %37 to i32
  %39 = icmp eq i32 %34, %38
  br i1 %39, label %40, label %51

40:
  %41 = load ptr, ptr %5, align 8
  %42 = getelementptr inbounds nuw %struct.descriptor, ptr %41, i32 0, i32 1
  %43 = load i64, ptr %42, align 8
  %44 = icmp ne i64 %43, 0
  br i1 %44, label %49, label %45

45:
  %46 = load ptr, ptr %5, align 8
  %47 = call ptr @derived_of(ptr %46) #8
  %48 = icmp ne ptr %47, null
  br label %49

49:
  %50 = phi i1 [ true, %40 ], [ %48, %45 ]
  br label %51

51:
  %52 = phi i1 [ false, %30 ], [ false, %22 ], [ false, %17 ], [ %50, %49 ]
  %53 = zext i1 %52 to i8
  store i8 %53, ptr %6, align 1
  store i32 0, ptr %7, align 4
  br label %54

54:
  %55 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %56 = trunc i8 %55 to i1
  br i1 %56, label %57, label %64

57:
  %58 = load i32, ptr %7, align 4
  %59 = load ptr, ptr %4, align 8
  %60 = getelementptr inbounds nuw %struct.descriptor, ptr %59, i32 0, i32 3
  %61 = load i8, ptr %60, align 4
  %62 = zext i8 %61 to i32
  %63 = icmp slt i32 %58, %62
  br label %64

64:
  %65 = phi i1 [ false, %54 ], [ %63, %57 ]
  br i1 %65, label %66, label %110

66:
  %67 = load ptr, ptr %4, align 8
  %68 = getelementptr inbounds nuw %struct.descriptor, ptr %67, i32 0, i32 7
  %69 = load i32, ptr %7, align 4
  %70 = sext i32 %69 to i64
  %71 = getelementptr inbounds [16 x %struct.dimension], ptr %68, i64 0, i64 %70
  store ptr %71, ptr %8, align 8
  %72 = load ptr, ptr %5, align 8
  %73 = getelementptr inbounds nuw %struct.descriptor, ptr %72, i32 0, i32 7
  %74 = load i32, ptr %7, align 4
  %75 = sext i32 %74 to i64
  %76 = getelementptr inbounds [16 x %struct.dimension], ptr %73, i64 0, i64 %75
  store ptr %76, ptr %9, align 8
  %77 = load ptr, ptr %8, align 8
  %78 = getelementptr inbounds nuw %struct.dimension, ptr %77, i32 0, i32 1
  %79 = load i64, ptr %78, align 8
  %80 = load ptr, ptr %9, align 8
  %81 = getelementptr inbounds nuw %struct.dimension, ptr %80, i32 0, i32 1
  %82 = load i64, ptr %81, align 8
  %83 = icmp eq i64 %79, %82
  br i1 %83, label %84, label %104

84:
  %85 = load ptr, ptr %8, align 8
  %86 = getelementptr inbounds nuw %struct.dimension, ptr %85, i32 0, i32 1
  %87 = load i64, ptr %86, align 8
  %88 = icmp sgt i64 %87, 0
  br i1 %88, label %89, label %104

89:
  %90 = load ptr, ptr %8, align 8
  %91 = getelementptr inbounds nuw %struct.dimension, ptr %90, i32 0, i32 1
  %92 = load i64, ptr %91, align 8
  %93 = icmp eq i64 %92, 1
  br i1 %93, label %102, label %94

94:
  %95 = load ptr, ptr %8, align 8
  %96 = getelementptr inbounds nuw %struct.dimension, ptr %95, i32 0, i32 2
  %97 = load i64, ptr %96, align 8
  %98 = load ptr, ptr %9, align 8
  %99 = getelementptr inbounds nuw %struct.dimension, ptr %98, i32 0, i32 2
  %100 = load i64, ptr %99, align 8
  %101 = icmp eq i64 %97, %100
  br label %102

102:
  %103 = phi i1 [ true, %89 ], [ %101, %94 ]
  br label %104

104:
  %105 = phi i1 [ false, %84 ], [ false, %66 ], [ %103, %102 ]
  %106 = zext i1 %105 to i8
  store i8 %106, ptr %6, align 1
  br label %107

107:
  %108 = load i32, ptr %7, align 4
  %109 = add nsw i32 %108, 1
  store i32 %109, ptr %7, align 4
  br label %54, !llvm.loop !11

110:
  %111 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %112 = trunc i8 %111 to i1
  store i1 %112, ptr %3, align 1
  br label %113

113:
  %114 = load i1, ptr %3, align 1
  ret i1 %114
}

define internal ptr @derived_of(ptr %0) #1 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call zeroext i1 @has_addendum(ptr %3) #8
  br i1 %4, label %5, label %9

5:
  %6 = load ptr, ptr %2, align 8
  %7 = call ptr @addendum(ptr %6) #8
  %8 = load ptr, ptr %7, align 8
  br label %10

9:
  br label %10

10:
  %11 = phi ptr [ %8, %5 ], [ null, %9 ]
  ret ptr %11
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #5

declare void @__weft_fortran_crash(ptr, i32, ptr, ...) #6

declare void @__weft_fortran_set_text(ptr, i64, ptr, i64) #2

declare i64 @strlen(ptr) #7

define internal i64 @load_integer(ptr %0, i64 %1) #1 {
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

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { noinline nounwind }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noreturn }
attributes #7 = { nounwind willreturn memory(read) }
attributes #8 = { }
attributes #9 = { noreturn }
attributes #10 = { nounwind willreturn memory(read) }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
!7 = distinct !{!7, !4}
!8 = distinct !{!8, !4}
!9 = distinct !{!9, !4}
!10 = distinct !{!10, !4}
!11 = distinct !{!11, !4}
