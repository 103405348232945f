; Code generated from rt/src/fortran/character.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/character.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }

@.str = private unnamed_addr constant [32 x i8] c"REPEAT has negative NCOPIES=%ld\00", align 1
@.str.1 = private unnamed_addr constant [68 x i8] c"this intrinsic is supported only for characters of the default kind\00", align 1

define void @__weft_fortran_set_text(ptr %0, i64 %1, ptr %2, i64 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %9 = load i64, ptr %8, align 8
  %10 = load i64, ptr %6, align 8
  %11 = icmp slt i64 %9, %10
  br i1 %11, label %12, label %14

12:
  %13 = load i64, ptr %8, align 8
  br label %16

14:
  %15 = load i64, ptr %6, align 8
  br label %16

16:
  %17 = phi i64 [ %13, %12 ], [ %15, %14 ]
  store i64 %17, ptr %8, align 8
  %18 = load ptr, ptr %5, align 8
  %19 = load ptr, ptr %7, align 8
  %20 = load i64, ptr %8, align 8
  %21 = call ptr @memmove(ptr %18, ptr %19, i64 %20) #7
  %22 = load ptr, ptr %5, align 8
  %23 = load i64, ptr %8, align 8
  %24 = getelementptr inbounds i8, ptr %22, i64 %23
  %25 = load i64, ptr %6, align 8
  %26 = load i64, ptr %8, align 8
  %27 = sub nsw i64 %25, %26
  %28 = call ptr @memset(ptr %24, i32 32, i64 %27) #7
  ret void
}

declare ptr @memmove(ptr, ptr, i64) #1

declare ptr @memset(ptr, i32, i64) #1

define void @__weft_fortran_pad_element(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = call i32 @character_kind(ptr %8) #7
  store i32 %9, ptr %7, align 4
  br label %10

10:
  %11 = load i64, ptr %6, align 8
  %12 = load ptr, ptr %4, align 8
  %13 = getelementptr inbounds nuw %struct.descriptor, ptr %12, i32 0, i32 1
  %14 = load i64, ptr %13, align 8
  %15 = icmp slt i64 %11, %14
  br i1 %15, label %16, label %36

16:
  %17 = load i32, ptr %7, align 4
  %18 = icmp ne i32 %17, 0
  br i1 %18, label %19, label %25

19:
  %20 = load i64, ptr %6, align 8
  %21 = load i32, ptr %7, align 4
  %22 = sext i32 %21 to i64
  %23 = srem i64 %20, %22
  %24 = icmp eq i64 %23, 0
  br label %25

25:
  %26 = phi i1 [ false, %16 ], [ %24, %19 ]
  %27 = zext i1 %26 to i64
  %28 = select i1 %26, i32 32, i32 0
  %29 = trunc i32 %28 to i8
  %30 = load ptr, ptr %5, align 8
  %31 = load i64, ptr %6, align 8
  %32 = getelementptr inbounds i8, ptr %30, i64 %31
  store i8 %29, ptr %32, align 1
  br label %33

33:
  %34 = load i64, ptr %6, align 8
  %35 = add nsw i64 %34, 1
  store i64 %35, ptr %6, align 8
  br label %10, !llvm.loop !1

36:
  ret void
}

define internal i32 @character_kind(ptr %0) #2 {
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

define i64 @_FortranALenTrim1(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  br label %5

5:
  %6 = load i64, ptr %4, align 8
  %7 = icmp ugt i64 %6, 0
  br i1 %7, label %8, label %16

8:
  %9 = load ptr, ptr %3, align 8
  %10 = load i64, ptr %4, align 8
  %11 = sub i64 %10, 1
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 %11
  %13 = load i8, ptr %12, align 1
  %14 = sext i8 %13 to i32
  %15 = icmp eq i32 %14, 32
  br label %16

16:
  %17 = phi i1 [ false, %5 ], [ %15, %8 ]
  br i1 %17, label %18, label %21

18:
  %19 = load i64, ptr %4, align 8
  %20 = add i64 %19, -1
  store i64 %20, ptr %4, align 8
  br label %5, !llvm.loop !3

21:
  %22 = load i64, ptr %4, align 8
  ret i64 %22
}

define i32 @_FortranACharacterCompareScalar1(ptr %0, ptr %1, i64 %2, i64 %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca i8, align 1
  %12 = alloca i8, align 1
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store i64 %3, ptr %9, align 8
  store i64 0, ptr %10, align 8
  br label %13

13:
  %14 = load i64, ptr %10, align 8
  %15 = load i64, ptr %8, align 8
  %16 = load i64, ptr %9, align 8
  %17 = icmp ugt i64 %15, %16
  br i1 %17, label %18, label %20

18:
  %19 = load i64, ptr %8, align 8
  br label %22

20:
  %21 = load i64, ptr %9, align 8
  br label %22

22:
  %23 = phi i64 [ %19, %18 ], [ %21, %20 ]
  %24 = icmp ult i64 %14, %23
  br i1 %24, label %25, label %69

25:
  %26 = load i64, ptr %10, align 8
  %27 = load i64, ptr %8, align 8
  %28 = icmp ult i64 %26, %27
  br i1 %28, label %29, label %35

29:
  %30 = load ptr, ptr %6, align 8
  %31 = load i64, ptr %10, align 8
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 %31
  %33 = load i8, ptr %32, align 1
  %34 = sext i8 %33 to i32
  br label %36

35:
  br label %36

36:
  %37 = phi i32 [ %34, %29 ], [ 32, %35 ]
  %38 = trunc i32 %37 to i8
  store i8 %38, ptr %11, align 1
  %39 = load i64, ptr %10, align 8
  %40 = load i64, ptr %9, align 8
  %41 = icmp ult i64 %39, %40
  br i1 %41, label %42, label %48

42:
  %43 = load ptr, ptr %7, align 8
  %44 = load i64, ptr %10, align 8
  %45 = getelementptr inbounds nuw i8, ptr %43, i64 %44
  %46 = load i8, ptr %45, align 1
  %47 = sext i8 %46 to i32
  br label %49

48:
  br label %49

49:
  %50 = phi i32 [ %47, %42 ], [ 32, %48 ]
  %51 = trunc i32 %50 to i8
  store i8 %51, ptr %12, align 1
  %52 = load i8, ptr %11, align 1
  %53 = zext i8 %52 to i32
  %54 = load i8, ptr %12, align 1
  %55 = zext i8 %54 to i32
  %56 = icmp ne i32 %53, %55
  br i1 %56, label %57, label %65

57:
  %58 = load i8, ptr %11, align 1
  %59 = zext i8 %58 to i32
  %60 = load i8, ptr %12, align 1
  %61 = zext i8 %60 to i32
  %62 = icmp slt i32 %59, %61
  %63 = zext i1 %62 to i64
  %64 = select i1 %62, i32 -1, i32 1
  store i32 %64, ptr %5, align 4
  br label %70

65:
  br label %66

66:
  %67 = load i64, ptr %10, align 8
  %68 = add i64 %67, 1
  store i64 %68, ptr %10, align 8
  br label %13, !llvm.loop !4

69:
  store i32 0, ptr %5, align 4
  br label %70

70:
  %71 = load i32, ptr %5, align 4
  ret i32 %71
}

define i64 @_FortranAIndex1(ptr %0, i64 %1, ptr %2, i64 %3, i1 zeroext %4) #0 {
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i8, align 1
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  store ptr %0, ptr %7, align 8
  store i64 %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  %14 = zext i1 %4 to i8
  store i8 %14, ptr %11, align 1
  store i64 0, ptr %12, align 8
  %15 = load i64, ptr %8, align 8
  %16 = load i64, ptr %10, align 8
  %17 = sub i64 %15, %16
  store i64 %17, ptr %13, align 8
  br label %18

18:
  %19 = load i64, ptr %12, align 8
  %20 = load i64, ptr %13, align 8
  %21 = icmp sle i64 %19, %20
  br i1 %21, label %22, label %55

22:
  %23 = load ptr, ptr %7, align 8
  %24 = load i8, ptr %11, align 1, !range !5, !noundef !6
  %25 = trunc i8 %24 to i1
  br i1 %25, label %26, label %30

26:
  %27 = load i64, ptr %13, align 8
  %28 = load i64, ptr %12, align 8
  %29 = sub nsw i64 %27, %28
  br label %32

30:
  %31 = load i64, ptr %12, align 8
  br label %32

32:
  %33 = phi i64 [ %29, %26 ], [ %31, %30 ]
  %34 = getelementptr inbounds i8, ptr %23, i64 %33
  %35 = load ptr, ptr %9, align 8
  %36 = load i64, ptr %10, align 8
  %37 = call i32 @memcmp(ptr %34, ptr %35, i64 %36) #8
  %38 = icmp ne i32 %37, 0
  br i1 %38, label %51, label %39

39:
  %40 = load i8, ptr %11, align 1, !range !5, !noundef !6
  %41 = trunc i8 %40 to i1
  br i1 %41, label %42, label %46

42:
  %43 = load i64, ptr %13, align 8
  %44 = load i64, ptr %12, align 8
  %45 = sub nsw i64 %43, %44
  br label %48

46:
  %47 = load i64, ptr %12, align 8
  br label %48

48:
  %49 = phi i64 [ %45, %42 ], [ %47, %46 ]
  %50 = add nsw i64 %49, 1
  store i64 %50, ptr %6, align 8
  br label %56

51:
  br label %52

52:
  %53 = load i64, ptr %12, align 8
  %54 = add nsw i64 %53, 1
  store i64 %54, ptr %12, align 8
  br label %18, !llvm.loop !7

55:
  store i64 0, ptr %6, align 8
  br label %56

56:
  %57 = load i64, ptr %6, align 8
  ret i64 %57
}

declare i32 @memcmp(ptr, ptr, i64) #3

define i64 @_FortranAScan1(ptr %0, i64 %1, ptr %2, i64 %3, i1 zeroext %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca i8, align 1
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store i64 %3, ptr %9, align 8
  %11 = zext i1 %4 to i8
  store i8 %11, ptr %10, align 1
  %12 = load ptr, ptr %6, align 8
  %13 = load i64, ptr %7, align 8
  %14 = load ptr, ptr %8, align 8
  %15 = load i64, ptr %9, align 8
  %16 = load i8, ptr %10, align 1, !range !5, !noundef !6
  %17 = trunc i8 %16 to i1
  %18 = call i64 @find(i1 zeroext true, ptr %12, i64 %13, ptr %14, i64 %15, i1 zeroext %17) #7
  ret i64 %18
}

define internal i64 @find(i1 zeroext %0, ptr %1, i64 %2, ptr %3, i64 %4, i1 zeroext %5) #0 {
  %7 = alloca i64, align 8
  %8 = alloca i8, align 1
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i64, align 8
  %13 = alloca i8, align 1
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = zext i1 %0 to i8
  store i8 %16, ptr %8, align 1
  store ptr %1, ptr %9, align 8
  store i64 %2, ptr %10, align 8
  store ptr %3, ptr %11, align 8
  store i64 %4, ptr %12, align 8
  %17 = zext i1 %5 to i8
  store i8 %17, ptr %13, align 1
  store i64 0, ptr %14, align 8
  br label %18

18:
  %19 = load i64, ptr %14, align 8
  %20 = load i64, ptr %10, align 8
  %21 = icmp ult i64 %19, %20
  br i1 %21, label %22, label %55

22:
  %23 = load i8, ptr %13, align 1, !range !5, !noundef !6
  %24 = trunc i8 %23 to i1
  br i1 %24, label %25, label %30

25:
  %26 = load i64, ptr %10, align 8
  %27 = sub i64 %26, 1
  %28 = load i64, ptr %14, align 8
  %29 = sub i64 %27, %28
  br label %32

30:
  %31 = load i64, ptr %14, align 8
  br label %32

32:
  %33 = phi i64 [ %29, %25 ], [ %31, %30 ]
  store i64 %33, ptr %15, align 8
  %34 = load ptr, ptr %11, align 8
  %35 = load ptr, ptr %9, align 8
  %36 = load i64, ptr %15, align 8
  %37 = getelementptr inbounds nuw i8, ptr %35, i64 %36
  %38 = load i8, ptr %37, align 1
  %39 = sext i8 %38 to i32
  %40 = load i64, ptr %12, align 8
  %41 = call ptr @memchr(ptr %34, i32 %39, i64 %40) #8
  %42 = icmp ne ptr %41, null
  %43 = zext i1 %42 to i32
  %44 = load i8, ptr %8, align 1, !range !5, !noundef !6
  %45 = trunc i8 %44 to i1
  %46 = zext i1 %45 to i32
  %47 = icmp eq i32 %43, %46
  br i1 %47, label %48, label %51

48:
  %49 = load i64, ptr %15, align 8
  %50 = add i64 %49, 1
  store i64 %50, ptr %7, align 8
  br label %56

51:
  br label %52

52:
  %53 = load i64, ptr %14, align 8
  %54 = add i64 %53, 1
  store i64 %54, ptr %14, align 8
  br label %18, !llvm.loop !8

55:
  store i64 0, ptr %7, align 8
  br label %56

56:
  %57 = load i64, ptr %7, align 8
  ret i64 %57
}

define i64 @_FortranAVerify1(ptr %0, i64 %1, ptr %2, i64 %3, i1 zeroext %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca i8, align 1
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store i64 %3, ptr %9, align 8
  %11 = zext i1 %4 to i8
  store i8 %11, ptr %10, align 1
  %12 = load ptr, ptr %6, align 8
  %13 = load i64, ptr %7, align 8
  %14 = load ptr, ptr %8, align 8
  %15 = load i64, ptr %9, align 8
  %16 = load i8, ptr %10, align 1, !range !5, !noundef !6
  %17 = trunc i8 %16 to i1
  %18 = call i64 @find(i1 zeroext false, ptr %12, i64 %13, ptr %14, i64 %15, i1 zeroext %17) #7
  ret i64 %18
}

define void @_FortranAIndex(ptr %0, ptr %1, ptr %2, ptr %3, i32 %4, ptr %5, i32 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca %struct.descriptor, align 8
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  store ptr %2, ptr %10, align 8
  store ptr %3, ptr %11, align 8
  store i32 %4, ptr %12, align 4
  store ptr %5, ptr %13, align 8
  store i32 %6, ptr %14, align 4
  %16 = load ptr, ptr %9, align 8
  %17 = load ptr, ptr %13, align 8
  %18 = load i32, ptr %14, align 4
  call void @require_narrow(ptr %16, ptr %17, i32 %18) #7
  %19 = load ptr, ptr %8, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %15, i8 0, i64 408, i1 false)
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 0
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 1
  %22 = load i32, ptr %12, align 4
  %23 = sext i32 %22 to i64
  store i64 %23, ptr %21, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 2
  %25 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 3
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 4
  %27 = load i32, ptr %12, align 4
  %28 = call i32 @type_code(i32 0, i32 %27) #7
  %29 = trunc i32 %28 to i8
  store i8 %29, ptr %26, align 1
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 5
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 6
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 7
  call void @__weft_fortran_new_result(ptr %19, ptr %15, i32 0, ptr null) #7
  %33 = load ptr, ptr %8, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 0
  %35 = load ptr, ptr %34, align 8
  %36 = load i32, ptr %12, align 4
  %37 = sext i32 %36 to i64
  %38 = load ptr, ptr %9, align 8
  %39 = getelementptr inbounds nuw %struct.descriptor, ptr %38, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  %41 = load ptr, ptr %9, align 8
  %42 = getelementptr inbounds nuw %struct.descriptor, ptr %41, i32 0, i32 1
  %43 = load i64, ptr %42, align 8
  %44 = load ptr, ptr %10, align 8
  %45 = getelementptr inbounds nuw %struct.descriptor, ptr %44, i32 0, i32 0
  %46 = load ptr, ptr %45, align 8
  %47 = load ptr, ptr %10, align 8
  %48 = getelementptr inbounds nuw %struct.descriptor, ptr %47, i32 0, i32 1
  %49 = load i64, ptr %48, align 8
  %50 = load ptr, ptr %11, align 8
  %51 = icmp ne ptr %50, null
  br i1 %51, label %52, label %56

52:
  %53 = load ptr, ptr %11, align 8
  %54 = call i64 @integer_at(ptr %53, i64 0) #7
  %55 = icmp ne i64 %54, 0
  br label %56

56:
  %57 = phi i1 [ false, %7 ], [ %55, %52 ]
  %58 = call i64 @_FortranAIndex1(ptr %40, i64 %43, ptr %46, i64 %49, i1 zeroext %57) #7
  call void @store_integer(ptr %35, i64 %37, i64 %58) #7
  ret void
}

define internal void @require_narrow(ptr %0, ptr %1, i32 %2) #2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = call i32 @character_kind(ptr %7) #7
  %9 = icmp sgt i32 %8, 1
  br i1 %9, label %10, label %13

10:
  %11 = load ptr, ptr %5, align 8
  %12 = load i32, ptr %6, align 4
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %11, i32 %12, ptr @.str.1) #9
  unreachable

13:
  ret void
}

declare void @__weft_fortran_new_result(ptr, ptr, i32, ptr) #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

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

define internal i64 @integer_at(ptr %0, i64 %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call ptr @__weft_fortran_element(ptr %5, i64 %6) #7
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.descriptor, ptr %8, i32 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = call i64 @load_integer(ptr %7, i64 %10) #7
  ret i64 %11
}

define void @_FortranAScan(ptr %0, ptr %1, ptr %2, ptr %3, i32 %4, ptr %5, i32 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca %struct.descriptor, align 8
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  store ptr %2, ptr %10, align 8
  store ptr %3, ptr %11, align 8
  store i32 %4, ptr %12, align 4
  store ptr %5, ptr %13, align 8
  store i32 %6, ptr %14, align 4
  %16 = load ptr, ptr %9, align 8
  %17 = load ptr, ptr %13, align 8
  %18 = load i32, ptr %14, align 4
  call void @require_narrow(ptr %16, ptr %17, i32 %18) #7
  %19 = load ptr, ptr %8, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %15, i8 0, i64 408, i1 false)
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 0
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 1
  %22 = load i32, ptr %12, align 4
  %23 = sext i32 %22 to i64
  store i64 %23, ptr %21, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 2
  %25 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 3
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 4
  %27 = load i32, ptr %12, align 4
  %28 = call i32 @type_code(i32 0, i32 %27) #7
  %29 = trunc i32 %28 to i8
  store i8 %29, ptr %26, align 1
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 5
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 6
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 7
  call void @__weft_fortran_new_result(ptr %19, ptr %15, i32 0, ptr null) #7
  %33 = load ptr, ptr %8, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 0
  %35 = load ptr, ptr %34, align 8
  %36 = load i32, ptr %12, align 4
  %37 = sext i32 %36 to i64
  %38 = load ptr, ptr %9, align 8
  %39 = getelementptr inbounds nuw %struct.descriptor, ptr %38, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  %41 = load ptr, ptr %9, align 8
  %42 = getelementptr inbounds nuw %struct.descriptor, ptr %41, i32 0, i32 1
  %43 = load i64, ptr %42, align 8
  %44 = load ptr, ptr %10, align 8
  %45 = getelementptr inbounds nuw %struct.descriptor, ptr %44, i32 0, i32 0
  %46 = load ptr, ptr %45, align 8
  %47 = load ptr, ptr %10, align 8
  %48 = getelementptr inbounds nuw %struct.descriptor, ptr %47, i32 0, i32 1
  %49 = load i64, ptr %48, align 8
  %50 = load ptr, ptr %11, align 8
  %51 = icmp ne ptr %50, null
  br i1 %51, label %52, label %56

52:
  %53 = load ptr, ptr %11, align 8
  %54 = call i64 @integer_at(ptr %53, i64 0) #7
  %55 = icmp ne i64 %54, 0
  br label %56

56:
  %57 = phi i1 [ false, %7 ], [ %55, %52 ]
  %58 = call i64 @_FortranAScan1(ptr %40, i64 %43, ptr %46, i64 %49, i1 zeroext %57) #7
  call void @store_integer(ptr %35, i64 %37, i64 %58) #7
  ret void
}

define void @_FortranAVerify(ptr %0, ptr %1, ptr %2, ptr %3, i32 %4, ptr %5, i32 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca %struct.descriptor, align 8
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  store ptr %2, ptr %10, align 8
  store ptr %3, ptr %11, align 8
  store i32 %4, ptr %12, align 4
  store ptr %5, ptr %13, align 8
  store i32 %6, ptr %14, align 4
  %16 = load ptr, ptr %9, align 8
  %17 = load ptr, ptr %13, align 8
  %18 = load i32, ptr %14, align 4
  call void @require_narrow(ptr %16, ptr %17, i32 %18) #7
  %19 = load ptr, ptr %8, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %15, i8 0, i64 408, i1 false)
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 0
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 1
  %22 = load i32, ptr %12, align 4
  %23 = sext i32 %22 to i64
  store i64 %23, ptr %21, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 2
  %25 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 3
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 4
  %27 = load i32, ptr %12, align 4
  %28 = call i32 @type_code(i32 0, i32 %27) #7
  %29 = trunc i32 %28 to i8
  store i8 %29, ptr %26, align 1
  %30 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 5
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 6
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %15, i32 0, i32 7
  call void @__weft_fortran_new_result(ptr %19, ptr %15, i32 0, ptr null) #7
  %33 = load ptr, ptr %8, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 0
  %35 = load ptr, ptr %34, align 8
  %36 = load i32, ptr %12, align 4
  %37 = sext i32 %36 to i64
  %38 = load ptr, ptr %9, align 8
  %39 = getelementptr inbounds nuw %struct.descriptor, ptr %38, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  %41 = load ptr, ptr %9, align 8
  %42 = getelementptr inbounds nuw %struct.descriptor, ptr %41, i32 0, i32 1
  %43 = load i64, ptr %42, align 8
  %44 = load ptr, ptr %10, align 8
  %45 = getelementptr inbounds nuw %struct.descriptor, ptr %44, i32 0, i32 0
  %46 = load ptr, ptr %45, align 8
  %47 = load ptr, ptr %10, align 8
  %48 = getelementptr inbounds nuw %struct.descriptor, ptr %47, i32 0, i32 1
  %49 = load i64, ptr %48, align 8
  %50 = load ptr, ptr %11, align 8
  %51 = icmp ne ptr %50, null
  br i1 %51, label %52, label %56

52:
  %53 = load ptr, ptr %11, align 8
  %54 = call i64 @integer_at(ptr %53, i64 0) #7
  %55 = icmp ne i64 %54, 0
  br label %56

56:
  %57 = phi i1 [ false, %7 ], [ %55, %52 ]
  %58 = call i64 @_FortranAVerify1(ptr %40, i64 %43, ptr %46, i64 %49, i1 zeroext %57) #7
  call void @store_integer(ptr %35, i64 %37, i64 %58) #7
  ret void
}

define void @_FortranATrim(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %struct.descriptor, ptr %10, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = load ptr, ptr %6, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %13, i32 0, i32 1
  %15 = load i64, ptr %14, align 8
  %16 = call i64 @_FortranALenTrim1(ptr %12, i64 %15) #7
  store i64 %16, ptr %9, align 8
  %17 = load ptr, ptr %5, align 8
  %18 = load ptr, ptr %6, align 8
  %19 = load i64, ptr %9, align 8
  %20 = load ptr, ptr %7, align 8
  %21 = load i32, ptr %8, align 4
  %22 = call ptr @new_text(ptr %17, ptr %18, i64 %19, ptr %20, i32 %21) #7
  %23 = load ptr, ptr %6, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %23, i32 0, i32 0
  %25 = load ptr, ptr %24, align 8
  %26 = load i64, ptr %9, align 8
  %27 = call ptr @memcpy(ptr %22, ptr %25, i64 %26) #7
  ret void
}

declare ptr @memcpy(ptr, ptr, i64) #1

define internal ptr @new_text(ptr %0, ptr %1, i64 %2, ptr %3, i32 %4) #0 {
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
  %12 = load ptr, ptr %7, align 8
  %13 = load ptr, ptr %9, align 8
  %14 = load i32, ptr %10, align 4
  call void @require_narrow(ptr %12, ptr %13, i32 %14) #7
  %15 = load ptr, ptr %6, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %11, i8 0, i64 408, i1 false)
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 1
  %18 = load i64, ptr %8, align 8
  store i64 %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 2
  %20 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 3
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 4
  store i8 40, ptr %21, align 1
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 5
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 6
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 7
  call void @__weft_fortran_new_result(ptr %15, ptr %11, i32 0, ptr null) #7
  %25 = load ptr, ptr %6, align 8
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %25, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8
  ret ptr %27
}

define void @_FortranARepeat(ptr %0, ptr %1, i64 %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %13 = load i64, ptr %8, align 8
  %14 = icmp slt i64 %13, 0
  br i1 %14, label %15, label %19

15:
  %16 = load ptr, ptr %9, align 8
  %17 = load i32, ptr %10, align 4
  %18 = load i64, ptr %8, align 8
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %16, i32 %17, ptr @.str, i64 %18) #9
  unreachable

19:
  %20 = load ptr, ptr %6, align 8
  %21 = load ptr, ptr %7, align 8
  %22 = load i64, ptr %8, align 8
  %23 = load ptr, ptr %7, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %23, i32 0, i32 1
  %25 = load i64, ptr %24, align 8
  %26 = mul nsw i64 %22, %25
  %27 = load ptr, ptr %9, align 8
  %28 = load i32, ptr %10, align 4
  %29 = call ptr @new_text(ptr %20, ptr %21, i64 %26, ptr %27, i32 %28) #7
  store ptr %29, ptr %11, align 8
  store i64 0, ptr %12, align 8
  br label %30

30:
  %31 = load i64, ptr %12, align 8
  %32 = load i64, ptr %8, align 8
  %33 = icmp slt i64 %31, %32
  br i1 %33, label %34, label %52

34:
  %35 = load ptr, ptr %11, align 8
  %36 = load i64, ptr %12, align 8
  %37 = load ptr, ptr %7, align 8
  %38 = getelementptr inbounds nuw %struct.descriptor, ptr %37, i32 0, i32 1
  %39 = load i64, ptr %38, align 8
  %40 = mul nsw i64 %36, %39
  %41 = getelementptr inbounds i8, ptr %35, i64 %40
  %42 = load ptr, ptr %7, align 8
  %43 = getelementptr inbounds nuw %struct.descriptor, ptr %42, i32 0, i32 0
  %44 = load ptr, ptr %43, align 8
  %45 = load ptr, ptr %7, align 8
  %46 = getelementptr inbounds nuw %struct.descriptor, ptr %45, i32 0, i32 1
  %47 = load i64, ptr %46, align 8
  %48 = call ptr @memcpy(ptr %41, ptr %44, i64 %47) #7
  br label %49

49:
  %50 = load i64, ptr %12, align 8
  %51 = add nsw i64 %50, 1
  store i64 %51, ptr %12, align 8
  br label %30, !llvm.loop !9

52:
  ret void
}

declare void @__weft_fortran_crash(ptr, i32, ptr, ...) #5

define void @_FortranAAdjustl(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  store i64 0, ptr %9, align 8
  br label %10

10:
  %11 = load i64, ptr %9, align 8
  %12 = load ptr, ptr %6, align 8
  %13 = getelementptr inbounds nuw %struct.descriptor, ptr %12, i32 0, i32 1
  %14 = load i64, ptr %13, align 8
  %15 = icmp slt i64 %11, %14
  br i1 %15, label %16, label %25

16:
  %17 = load ptr, ptr %6, align 8
  %18 = getelementptr inbounds nuw %struct.descriptor, ptr %17, i32 0, i32 0
  %19 = load ptr, ptr %18, align 8
  %20 = load i64, ptr %9, align 8
  %21 = getelementptr inbounds i8, ptr %19, i64 %20
  %22 = load i8, ptr %21, align 1
  %23 = sext i8 %22 to i32
  %24 = icmp eq i32 %23, 32
  br label %25

25:
  %26 = phi i1 [ false, %10 ], [ %24, %16 ]
  br i1 %26, label %27, label %30

27:
  %28 = load i64, ptr %9, align 8
  %29 = add nsw i64 %28, 1
  store i64 %29, ptr %9, align 8
  br label %10, !llvm.loop !10

30:
  %31 = load ptr, ptr %5, align 8
  %32 = load ptr, ptr %6, align 8
  %33 = load ptr, ptr %6, align 8
  %34 = getelementptr inbounds nuw %struct.descriptor, ptr %33, i32 0, i32 1
  %35 = load i64, ptr %34, align 8
  %36 = load ptr, ptr %7, align 8
  %37 = load i32, ptr %8, align 4
  %38 = call ptr @new_text(ptr %31, ptr %32, i64 %35, ptr %36, i32 %37) #7
  %39 = load ptr, ptr %6, align 8
  %40 = getelementptr inbounds nuw %struct.descriptor, ptr %39, i32 0, i32 1
  %41 = load i64, ptr %40, align 8
  %42 = load ptr, ptr %6, align 8
  %43 = getelementptr inbounds nuw %struct.descriptor, ptr %42, i32 0, i32 0
  %44 = load ptr, ptr %43, align 8
  %45 = load i64, ptr %9, align 8
  %46 = getelementptr inbounds i8, ptr %44, i64 %45
  %47 = load ptr, ptr %6, align 8
  %48 = getelementptr inbounds nuw %struct.descriptor, ptr %47, i32 0, i32 1
  %49 = load i64, ptr %48, align 8
  %50 = load i64, ptr %9, align 8
  %51 = sub nsw i64 %49, %50
  call void @__weft_fortran_set_text(ptr %38, i64 %41, ptr %46, i64 %51) #7
  ret void
}

define void @_FortranAAdjustr(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %14, i32 0, i32 1
  %16 = load i64, ptr %15, align 8
  %17 = call i64 @_FortranALenTrim1(ptr %13, i64 %16) #7
  store i64 %17, ptr %9, align 8
  %18 = load ptr, ptr %5, align 8
  %19 = load ptr, ptr %6, align 8
  %20 = load ptr, ptr %6, align 8
  %21 = getelementptr inbounds nuw %struct.descriptor, ptr %20, i32 0, i32 1
  %22 = load i64, ptr %21, align 8
  %23 = load ptr, ptr %7, align 8
  %24 = load i32, ptr %8, align 4
  %25 = call ptr @new_text(ptr %18, ptr %19, i64 %22, ptr %23, i32 %24) #7
  %26 = load ptr, ptr %6, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 1
  %28 = load i64, ptr %27, align 8
  %29 = call ptr @memset(ptr %25, i32 32, i64 %28) #7
  store ptr %29, ptr %10, align 8
  %30 = load ptr, ptr %10, align 8
  %31 = load ptr, ptr %6, align 8
  %32 = getelementptr inbounds nuw %struct.descriptor, ptr %31, i32 0, i32 1
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr inbounds i8, ptr %30, i64 %33
  %35 = load i64, ptr %9, align 8
  %36 = sub i64 0, %35
  %37 = getelementptr inbounds i8, ptr %34, i64 %36
  %38 = load ptr, ptr %6, align 8
  %39 = getelementptr inbounds nuw %struct.descriptor, ptr %38, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  %41 = load i64, ptr %9, align 8
  %42 = call ptr @memcpy(ptr %37, ptr %40, i64 %41) #7
  ret void
}

declare ptr @memchr(ptr, i32, i64) #3

declare i32 @llvm.cttz.i32(i32, i1 immarg) #6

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

declare ptr @__weft_fortran_element(ptr, i64) #1

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { nounwind willreturn memory(read) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { noreturn }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { }
attributes #8 = { nounwind willreturn memory(read) }
attributes #9 = { noreturn }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
!5 = !{i8 0, i8 2}
!6 = !{}
!7 = distinct !{!7, !2}
!8 = distinct !{!8, !2}
!9 = distinct !{!9, !2}
!10 = distinct !{!10, !2}
