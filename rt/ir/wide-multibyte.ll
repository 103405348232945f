; Code generated from rt/src/wide/multibyte.c by irgen. DO NOT EDIT.
source_filename = "src/wide/multibyte.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.mbstate_t = type { i32, i32 }

@shared_state = internal global %struct.mbstate_t zeroinitializer, align 4
@.str = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

@__mbrlen = alias i64 (ptr, i64, ptr), ptr @mbrlen

define i64 @__ctype_get_mb_cur_max() #0 {
  ret i64 4
}

define i32 @mbsinit(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %18

5:
  %6 = load ptr, ptr %2, align 8
  %7 = getelementptr inbounds nuw %struct.mbstate_t, ptr %6, i32 0, i32 0
  %8 = load i32, ptr %7, align 4
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %16, label %10

10:
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw %struct.mbstate_t, ptr %11, i32 0, i32 1
  %13 = load i32, ptr %12, align 4
  %14 = icmp ne i32 %13, 0
  %15 = xor i1 %14, true
  br label %16

16:
  %17 = phi i1 [ false, %5 ], [ %15, %10 ]
  br label %18

18:
  %19 = phi i1 [ true, %1 ], [ %17, %16 ]
  %20 = zext i1 %19 to i32
  ret i32 %20
}

define i32 @btowc(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 0
  %5 = icmp ule i32 %4, 127
  br i1 %5, label %6, label %8

6:
  %7 = load i32, ptr %2, align 4
  br label %9

8:
  br label %9

9:
  %10 = phi i32 [ %7, %6 ], [ -1, %8 ]
  ret i32 %10
}

define i32 @wctob(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp ule i32 %3, 127
  br i1 %4, label %5, label %7

5:
  %6 = load i32, ptr %2, align 4
  br label %8

7:
  br label %8

8:
  %9 = phi i32 [ %6, %5 ], [ -1, %7 ]
  ret i32 %9
}

define i64 @mbrtowc(ptr %0, ptr %1, i64 %2, ptr %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i8, align 1
  %12 = alloca i32, align 4
  %13 = alloca %struct.mbstate_t, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  %14 = load ptr, ptr %9, align 8
  %15 = icmp ne ptr %14, null
  br i1 %15, label %17, label %16

16:
  store ptr @shared_state, ptr %9, align 8
  br label %17

17:
  %18 = load ptr, ptr %7, align 8
  %19 = icmp ne ptr %18, null
  br i1 %19, label %21, label %20

20:
  store ptr null, ptr %6, align 8
  store ptr @.str, ptr %7, align 8
  store i64 1, ptr %8, align 8
  br label %21

21:
  store i64 0, ptr %10, align 8
  br label %22

22:
  %23 = load i64, ptr %10, align 8
  %24 = load i64, ptr %8, align 8
  %25 = icmp ult i64 %23, %24
  br i1 %25, label %26, label %72

26:
  %27 = load ptr, ptr %9, align 8
  %28 = load ptr, ptr %7, align 8
  %29 = load i64, ptr %10, align 8
  %30 = add i64 %29, 1
  store i64 %30, ptr %10, align 8
  %31 = getelementptr inbounds nuw i8, ptr %28, i64 %29
  %32 = load i8, ptr %31, align 1
  %33 = call zeroext i1 @add_byte(ptr %27, i8 zeroext %32) #5
  %34 = zext i1 %33 to i8
  store i8 %34, ptr %11, align 1
  %35 = load i8, ptr %11, align 1, !range !1, !noundef !2
  %36 = trunc i8 %35 to i1
  br i1 %36, label %37, label %43

37:
  %38 = load ptr, ptr %9, align 8
  %39 = getelementptr inbounds nuw %struct.mbstate_t, ptr %38, i32 0, i32 0
  %40 = load i32, ptr %39, align 4
  %41 = icmp ne i32 %40, 0
  br i1 %41, label %42, label %43

42:
  br label %22, !llvm.loop !3

43:
  %44 = load ptr, ptr %9, align 8
  %45 = getelementptr inbounds nuw %struct.mbstate_t, ptr %44, i32 0, i32 1
  %46 = load i32, ptr %45, align 4
  store i32 %46, ptr %12, align 4
  %47 = load ptr, ptr %9, align 8
  %48 = getelementptr inbounds nuw %struct.mbstate_t, ptr %13, i32 0, i32 0
  store i32 0, ptr %48, align 4
  %49 = getelementptr inbounds nuw %struct.mbstate_t, ptr %13, i32 0, i32 1
  store i32 0, ptr %49, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %47, ptr align 4 %13, i64 8, i1 false)
  %50 = load i8, ptr %11, align 1, !range !1, !noundef !2
  %51 = trunc i8 %50 to i1
  br i1 %51, label %52, label %55

52:
  %53 = load i32, ptr %12, align 4
  %54 = call zeroext i1 @is_character(i32 %53) #5
  br i1 %54, label %58, label %55

55:
  %56 = call i32 @fail(i32 84) #5
  %57 = sext i32 %56 to i64
  store i64 %57, ptr %5, align 8
  br label %73

58:
  %59 = load ptr, ptr %6, align 8
  %60 = icmp ne ptr %59, null
  br i1 %60, label %61, label %64

61:
  %62 = load i32, ptr %12, align 4
  %63 = load ptr, ptr %6, align 8
  store i32 %62, ptr %63, align 4
  br label %64

64:
  %65 = load i32, ptr %12, align 4
  %66 = icmp ne i32 %65, 0
  br i1 %66, label %67, label %69

67:
  %68 = load i64, ptr %10, align 8
  br label %70

69:
  br label %70

70:
  %71 = phi i64 [ %68, %67 ], [ 0, %69 ]
  store i64 %71, ptr %5, align 8
  br label %73

72:
  store i64 -2, ptr %5, align 8
  br label %73

73:
  %74 = load i64, ptr %5, align 8
  ret i64 %74
}

define internal zeroext i1 @add_byte(ptr %0, i8 zeroext %1) #0 {
  %3 = alloca i1, align 1
  %4 = alloca ptr, align 8
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  store ptr %0, ptr %4, align 8
  store i8 %1, ptr %5, align 1
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %struct.mbstate_t, ptr %7, i32 0, i32 0
  %9 = load i32, ptr %8, align 4
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %45

11:
  %12 = load ptr, ptr %4, align 8
  %13 = getelementptr inbounds nuw %struct.mbstate_t, ptr %12, i32 0, i32 1
  %14 = load i32, ptr %13, align 4
  %15 = shl i32 %14, 6
  %16 = load i8, ptr %5, align 1
  %17 = zext i8 %16 to i32
  %18 = and i32 %17, 63
  %19 = or i32 %15, %18
  %20 = load ptr, ptr %4, align 8
  %21 = getelementptr inbounds nuw %struct.mbstate_t, ptr %20, i32 0, i32 1
  store i32 %19, ptr %21, align 4
  %22 = load ptr, ptr %4, align 8
  %23 = getelementptr inbounds nuw %struct.mbstate_t, ptr %22, i32 0, i32 1
  %24 = load i32, ptr %23, align 4
  %25 = load ptr, ptr %4, align 8
  %26 = getelementptr inbounds nuw %struct.mbstate_t, ptr %25, i32 0, i32 0
  %27 = load i32, ptr %26, align 4
  %28 = lshr i32 128, %27
  %29 = icmp ult i32 %24, %28
  %30 = zext i1 %29 to i8
  store i8 %30, ptr %6, align 1
  %31 = load ptr, ptr %4, align 8
  %32 = getelementptr inbounds nuw %struct.mbstate_t, ptr %31, i32 0, i32 0
  %33 = load i32, ptr %32, align 4
  %34 = add nsw i32 %33, -1
  store i32 %34, ptr %32, align 4
  %35 = load i8, ptr %5, align 1
  %36 = zext i8 %35 to i32
  %37 = ashr i32 %36, 6
  %38 = icmp eq i32 %37, 2
  br i1 %38, label %39, label %43

39:
  %40 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %41 = trunc i8 %40 to i1
  %42 = xor i1 %41, true
  br label %43

43:
  %44 = phi i1 [ false, %11 ], [ %42, %39 ]
  store i1 %44, ptr %3, align 1
  br label %91

45:
  %46 = load i8, ptr %5, align 1
  %47 = zext i8 %46 to i32
  %48 = icmp sge i32 %47, 192
  %49 = zext i1 %48 to i32
  %50 = load i8, ptr %5, align 1
  %51 = zext i8 %50 to i32
  %52 = icmp sge i32 %51, 224
  %53 = zext i1 %52 to i32
  %54 = add nsw i32 %49, %53
  %55 = load i8, ptr %5, align 1
  %56 = zext i8 %55 to i32
  %57 = icmp sge i32 %56, 240
  %58 = zext i1 %57 to i32
  %59 = add nsw i32 %54, %58
  %60 = load ptr, ptr %4, align 8
  %61 = getelementptr inbounds nuw %struct.mbstate_t, ptr %60, i32 0, i32 0
  store i32 %59, ptr %61, align 4
  %62 = load ptr, ptr %4, align 8
  %63 = getelementptr inbounds nuw %struct.mbstate_t, ptr %62, i32 0, i32 0
  %64 = load i32, ptr %63, align 4
  %65 = icmp ne i32 %64, 0
  br i1 %65, label %66, label %74

66:
  %67 = load i8, ptr %5, align 1
  %68 = zext i8 %67 to i32
  %69 = load ptr, ptr %4, align 8
  %70 = getelementptr inbounds nuw %struct.mbstate_t, ptr %69, i32 0, i32 0
  %71 = load i32, ptr %70, align 4
  %72 = ashr i32 63, %71
  %73 = and i32 %68, %72
  br label %77

74:
  %75 = load i8, ptr %5, align 1
  %76 = zext i8 %75 to i32
  br label %77

77:
  %78 = phi i32 [ %73, %66 ], [ %76, %74 ]
  %79 = load ptr, ptr %4, align 8
  %80 = getelementptr inbounds nuw %struct.mbstate_t, ptr %79, i32 0, i32 1
  store i32 %78, ptr %80, align 4
  %81 = load i8, ptr %5, align 1
  %82 = zext i8 %81 to i32
  %83 = icmp slt i32 %82, 128
  br i1 %83, label %89, label %84

84:
  %85 = load i8, ptr %5, align 1
  %86 = zext i8 %85 to i32
  %87 = sub i32 %86, 194
  %88 = icmp ule i32 %87, 50
  br label %89

89:
  %90 = phi i1 [ true, %77 ], [ %88, %84 ]
  store i1 %90, ptr %3, align 1
  br label %91

91:
  %92 = load i1, ptr %3, align 1
  ret i1 %92
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

define internal zeroext i1 @is_character(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp ule i32 %3, 1114111
  br i1 %4, label %5, label %10

5:
  %6 = load i32, ptr %2, align 4
  %7 = sub i32 %6, 55296
  %8 = icmp ule i32 %7, 2047
  %9 = xor i1 %8, true
  br label %10

10:
  %11 = phi i1 [ false, %1 ], [ %9, %5 ]
  ret i1 %11
}

define internal i32 @fail(i32 %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__errno_location() #6
  store i32 %3, ptr %4, align 4
  ret i32 -1
}

define i64 @wcrtomb(ptr %0, i32 %1, ptr %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = icmp ne ptr %10, null
  br i1 %11, label %13, label %12

12:
  store i64 1, ptr %4, align 8
  br label %73

13:
  %14 = load i32, ptr %6, align 4
  %15 = call zeroext i1 @is_character(i32 %14) #5
  br i1 %15, label %19, label %16

16:
  %17 = call i32 @fail(i32 84) #5
  %18 = sext i32 %17 to i64
  store i64 %18, ptr %4, align 8
  br label %73

19:
  %20 = load i32, ptr %6, align 4
  %21 = icmp sge i32 %20, 128
  %22 = zext i1 %21 to i32
  %23 = load i32, ptr %6, align 4
  %24 = icmp sge i32 %23, 2048
  %25 = zext i1 %24 to i32
  %26 = add nsw i32 %22, %25
  %27 = load i32, ptr %6, align 4
  %28 = icmp sge i32 %27, 65536
  %29 = zext i1 %28 to i32
  %30 = add nsw i32 %26, %29
  store i32 %30, ptr %8, align 4
  %31 = load i32, ptr %8, align 4
  %32 = icmp ne i32 %31, 0
  br i1 %32, label %33, label %41

33:
  %34 = load i32, ptr %8, align 4
  %35 = ashr i32 65408, %34
  %36 = load i32, ptr %6, align 4
  %37 = load i32, ptr %8, align 4
  %38 = mul nsw i32 6, %37
  %39 = ashr i32 %36, %38
  %40 = or i32 %35, %39
  br label %43

41:
  %42 = load i32, ptr %6, align 4
  br label %43

43:
  %44 = phi i32 [ %40, %33 ], [ %42, %41 ]
  %45 = trunc i32 %44 to i8
  %46 = load ptr, ptr %5, align 8
  %47 = getelementptr inbounds i8, ptr %46, i64 0
  store i8 %45, ptr %47, align 1
  store i32 1, ptr %9, align 4
  br label %48

48:
  %49 = load i32, ptr %9, align 4
  %50 = load i32, ptr %8, align 4
  %51 = icmp sle i32 %49, %50
  br i1 %51, label %52, label %69

52:
  %53 = load i32, ptr %6, align 4
  %54 = load i32, ptr %8, align 4
  %55 = load i32, ptr %9, align 4
  %56 = sub nsw i32 %54, %55
  %57 = mul nsw i32 6, %56
  %58 = ashr i32 %53, %57
  %59 = and i32 %58, 63
  %60 = or i32 128, %59
  %61 = trunc i32 %60 to i8
  %62 = load ptr, ptr %5, align 8
  %63 = load i32, ptr %9, align 4
  %64 = sext i32 %63 to i64
  %65 = getelementptr inbounds i8, ptr %62, i64 %64
  store i8 %61, ptr %65, align 1
  br label %66

66:
  %67 = load i32, ptr %9, align 4
  %68 = add nsw i32 %67, 1
  store i32 %68, ptr %9, align 4
  br label %48, !llvm.loop !5

69:
  %70 = load i32, ptr %8, align 4
  %71 = add nsw i32 %70, 1
  %72 = sext i32 %71 to i64
  store i64 %72, ptr %4, align 8
  br label %73

73:
  %74 = load i64, ptr %4, align 8
  ret i64 %74
}

define i64 @mbsrtowcs(ptr %0, ptr %1, i64 %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %12 = load ptr, ptr %6, align 8
  %13 = load ptr, ptr %12, align 8
  store ptr %13, ptr %9, align 8
  store i64 0, ptr %10, align 8
  store i64 1, ptr %11, align 8
  br label %14

14:
  %15 = load ptr, ptr %5, align 8
  %16 = icmp ne ptr %15, null
  br i1 %16, label %17, label %21

17:
  %18 = load i64, ptr %10, align 8
  %19 = load i64, ptr %7, align 8
  %20 = icmp ult i64 %18, %19
  br label %21

21:
  %22 = phi i1 [ true, %14 ], [ %20, %17 ]
  br i1 %22, label %23, label %48

23:
  %24 = load ptr, ptr %5, align 8
  %25 = icmp ne ptr %24, null
  br i1 %25, label %26, label %30

26:
  %27 = load ptr, ptr %5, align 8
  %28 = load i64, ptr %10, align 8
  %29 = getelementptr inbounds nuw i32, ptr %27, i64 %28
  br label %31

30:
  br label %31

31:
  %32 = phi ptr [ %29, %26 ], [ null, %30 ]
  %33 = load ptr, ptr %9, align 8
  %34 = load ptr, ptr %8, align 8
  %35 = call i64 @mbrtowc(ptr %32, ptr %33, i64 16, ptr %34) #5
  store i64 %35, ptr %11, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %40, label %37

37:
  %38 = load i64, ptr %11, align 8
  %39 = icmp eq i64 %38, -1
  br i1 %39, label %40, label %41

40:
  br label %48

41:
  br label %42

42:
  %43 = load i64, ptr %10, align 8
  %44 = add i64 %43, 1
  store i64 %44, ptr %10, align 8
  %45 = load i64, ptr %11, align 8
  %46 = load ptr, ptr %9, align 8
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 %45
  store ptr %47, ptr %9, align 8
  br label %14, !llvm.loop !6

48:
  %49 = load ptr, ptr %5, align 8
  %50 = icmp ne ptr %49, null
  br i1 %50, label %51, label %60

51:
  %52 = load i64, ptr %11, align 8
  %53 = icmp ne i64 %52, 0
  br i1 %53, label %54, label %56

54:
  %55 = load ptr, ptr %9, align 8
  br label %57

56:
  br label %57

57:
  %58 = phi ptr [ %55, %54 ], [ null, %56 ]
  %59 = load ptr, ptr %6, align 8
  store ptr %58, ptr %59, align 8
  br label %60

60:
  %61 = load i64, ptr %11, align 8
  %62 = icmp eq i64 %61, -1
  br i1 %62, label %63, label %64

63:
  br label %66

64:
  %65 = load i64, ptr %10, align 8
  br label %66

66:
  %67 = phi i64 [ -1, %63 ], [ %65, %64 ]
  ret i64 %67
}

define i64 @wcsrtombs(ptr %0, ptr %1, i64 %2, ptr %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca [16 x i8], align 16
  %13 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store i64 0, ptr %10, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = load ptr, ptr %14, align 8
  store ptr %15, ptr %11, align 8
  br label %16

16:
  %17 = getelementptr inbounds [16 x i8], ptr %12, i64 0, i64 0
  %18 = load ptr, ptr %11, align 8
  %19 = load i32, ptr %18, align 4
  %20 = load ptr, ptr %9, align 8
  %21 = call i64 @wcrtomb(ptr %17, i32 %19, ptr %20) #5
  store i64 %21, ptr %13, align 8
  %22 = load i64, ptr %13, align 8
  %23 = icmp eq i64 %22, -1
  br i1 %23, label %33, label %24

24:
  %25 = load ptr, ptr %6, align 8
  %26 = icmp ne ptr %25, null
  br i1 %26, label %27, label %41

27:
  %28 = load i64, ptr %10, align 8
  %29 = load i64, ptr %13, align 8
  %30 = add i64 %28, %29
  %31 = load i64, ptr %8, align 8
  %32 = icmp ugt i64 %30, %31
  br i1 %32, label %33, label %41

33:
  %34 = load i64, ptr %13, align 8
  %35 = icmp eq i64 %34, -1
  br i1 %35, label %36, label %37

36:
  br label %39

37:
  %38 = load i64, ptr %10, align 8
  br label %39

39:
  %40 = phi i64 [ -1, %36 ], [ %38, %37 ]
  store i64 %40, ptr %5, align 8
  br label %74

41:
  %42 = load ptr, ptr %6, align 8
  %43 = icmp ne ptr %42, null
  br i1 %43, label %44, label %61

44:
  %45 = load ptr, ptr %6, align 8
  %46 = load i64, ptr %10, align 8
  %47 = getelementptr inbounds nuw i8, ptr %45, i64 %46
  %48 = getelementptr inbounds [16 x i8], ptr %12, i64 0, i64 0
  %49 = load i64, ptr %13, align 8
  %50 = call ptr @memcpy(ptr %47, ptr %48, i64 %49) #5
  %51 = load ptr, ptr %11, align 8
  %52 = load i32, ptr %51, align 4
  %53 = icmp ne i32 %52, 0
  br i1 %53, label %54, label %57

54:
  %55 = load ptr, ptr %11, align 8
  %56 = getelementptr inbounds i32, ptr %55, i64 1
  br label %58

57:
  br label %58

58:
  %59 = phi ptr [ %56, %54 ], [ null, %57 ]
  %60 = load ptr, ptr %7, align 8
  store ptr %59, ptr %60, align 8
  br label %61

61:
  %62 = load ptr, ptr %11, align 8
  %63 = load i32, ptr %62, align 4
  %64 = icmp ne i32 %63, 0
  br i1 %64, label %67, label %65

65:
  %66 = load i64, ptr %10, align 8
  store i64 %66, ptr %5, align 8
  br label %74

67:
  %68 = load i64, ptr %13, align 8
  %69 = load i64, ptr %10, align 8
  %70 = add i64 %69, %68
  store i64 %70, ptr %10, align 8
  br label %71

71:
  %72 = load ptr, ptr %11, align 8
  %73 = getelementptr inbounds nuw i32, ptr %72, i32 1
  store ptr %73, ptr %11, align 8
  br label %16

74:
  %75 = load i64, ptr %5, align 8
  ret i64 %75
}

declare ptr @memcpy(ptr, ptr, i64) #3

define i32 @mbtowc(ptr noalias %0, ptr noalias %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca %struct.mbstate_t, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %9 = load ptr, ptr %4, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = load i64, ptr %6, align 8
  %12 = getelementptr inbounds nuw %struct.mbstate_t, ptr %8, i32 0, i32 0
  store i32 0, ptr %12, align 4
  %13 = getelementptr inbounds nuw %struct.mbstate_t, ptr %8, i32 0, i32 1
  store i32 0, ptr %13, align 4
  %14 = call i64 @mbrtowc(ptr %9, ptr %10, i64 %11, ptr %8) #5
  store i64 %14, ptr %7, align 8
  %15 = load i64, ptr %7, align 8
  %16 = icmp eq i64 %15, -2
  br i1 %16, label %17, label %19

17:
  %18 = call i32 @fail(i32 84) #5
  br label %22

19:
  %20 = load i64, ptr %7, align 8
  %21 = trunc i64 %20 to i32
  br label %22

22:
  %23 = phi i32 [ %18, %17 ], [ %21, %19 ]
  ret i32 %23
}

define i64 @mbrlen(ptr %0, i64 %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load i64, ptr %5, align 8
  %9 = load ptr, ptr %6, align 8
  %10 = call i64 @mbrtowc(ptr null, ptr %7, i64 %8, ptr %9) #5
  ret i64 %10
}

define i32 @mblen(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call i32 @mbtowc(ptr null, ptr %5, i64 %6) #5
  ret i32 %7
}

define i32 @wctomb(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = icmp ne ptr %5, null
  br i1 %6, label %7, label %12

7:
  %8 = load ptr, ptr %3, align 8
  %9 = load i32, ptr %4, align 4
  %10 = call i64 @wcrtomb(ptr %8, i32 %9, ptr null) #5
  %11 = trunc i64 %10 to i32
  br label %13

12:
  br label %13

13:
  %14 = phi i32 [ %11, %7 ], [ 0, %12 ]
  ret i32 %14
}

define i64 @mbstowcs(ptr noalias %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca %struct.mbstate_t, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = load i64, ptr %6, align 8
  %10 = getelementptr inbounds nuw %struct.mbstate_t, ptr %7, i32 0, i32 0
  store i32 0, ptr %10, align 4
  %11 = getelementptr inbounds nuw %struct.mbstate_t, ptr %7, i32 0, i32 1
  store i32 0, ptr %11, align 4
  %12 = call i64 @mbsrtowcs(ptr %8, ptr %5, i64 %9, ptr %7) #5
  ret i64 %12
}

define i64 @wcstombs(ptr noalias %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load i64, ptr %6, align 8
  %9 = call i64 @wcsrtombs(ptr %7, ptr %5, i64 %8, ptr null) #5
  ret i64 %9
}

define i64 @mbrtoc32(ptr %0, ptr %1, i64 %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = load i64, ptr %7, align 8
  %12 = load ptr, ptr %8, align 8
  %13 = call i64 @mbrtowc(ptr %9, ptr %10, i64 %11, ptr %12) #5
  ret i64 %13
}

define i64 @c32rtomb(ptr %0, i32 %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load i32, ptr %5, align 4
  %9 = load ptr, ptr %6, align 8
  %10 = call i64 @wcrtomb(ptr %7, i32 %8, ptr %9) #5
  ret i64 %10
}

define i64 @mbrtoc16(ptr %0, ptr %1, i64 %2, ptr %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  %12 = load ptr, ptr %9, align 8
  %13 = icmp ne ptr %12, null
  br i1 %13, label %15, label %14

14:
  store ptr @shared_state, ptr %9, align 8
  br label %15

15:
  %16 = load ptr, ptr %9, align 8
  %17 = getelementptr inbounds nuw %struct.mbstate_t, ptr %16, i32 0, i32 1
  %18 = load i32, ptr %17, align 4
  store i32 %18, ptr %10, align 4
  store i64 -3, ptr %11, align 8
  %19 = load i32, ptr %10, align 4
  %20 = icmp ne i32 %19, 0
  br i1 %20, label %21, label %29

21:
  %22 = load ptr, ptr %9, align 8
  %23 = getelementptr inbounds nuw %struct.mbstate_t, ptr %22, i32 0, i32 0
  %24 = load i32, ptr %23, align 4
  %25 = icmp ne i32 %24, 0
  br i1 %25, label %29, label %26

26:
  %27 = load ptr, ptr %9, align 8
  %28 = getelementptr inbounds nuw %struct.mbstate_t, ptr %27, i32 0, i32 1
  store i32 0, ptr %28, align 4
  br label %38

29:
  %30 = load ptr, ptr %7, align 8
  %31 = load i64, ptr %8, align 8
  %32 = load ptr, ptr %9, align 8
  %33 = call i64 @mbrtowc(ptr %10, ptr %30, i64 %31, ptr %32) #5
  store i64 %33, ptr %11, align 8
  %34 = icmp uge i64 %33, -2
  br i1 %34, label %35, label %37

35:
  %36 = load i64, ptr %11, align 8
  store i64 %36, ptr %5, align 8
  br label %63

37:
  br label %38

38:
  %39 = load i32, ptr %10, align 4
  %40 = icmp sge i32 %39, 65536
  br i1 %40, label %41, label %51

41:
  %42 = load i32, ptr %10, align 4
  %43 = and i32 %42, 1023
  %44 = or i32 56320, %43
  %45 = load ptr, ptr %9, align 8
  %46 = getelementptr inbounds nuw %struct.mbstate_t, ptr %45, i32 0, i32 1
  store i32 %44, ptr %46, align 4
  %47 = load i32, ptr %10, align 4
  %48 = sub nsw i32 %47, 65536
  %49 = ashr i32 %48, 10
  %50 = or i32 55296, %49
  store i32 %50, ptr %10, align 4
  br label %51

51:
  %52 = load ptr, ptr %6, align 8
  %53 = icmp ne ptr %52, null
  br i1 %53, label %54, label %61

54:
  %55 = load ptr, ptr %7, align 8
  %56 = icmp ne ptr %55, null
  br i1 %56, label %57, label %61

57:
  %58 = load i32, ptr %10, align 4
  %59 = trunc i32 %58 to i16
  %60 = load ptr, ptr %6, align 8
  store i16 %59, ptr %60, align 2
  br label %61

61:
  %62 = load i64, ptr %11, align 8
  store i64 %62, ptr %5, align 8
  br label %63

63:
  %64 = load i64, ptr %5, align 8
  ret i64 %64
}

define i64 @c16rtomb(ptr %0, i16 zeroext %1, ptr %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i16, align 2
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i16 %1, ptr %6, align 2
  store ptr %2, ptr %7, align 8
  %9 = load ptr, ptr %7, align 8
  %10 = icmp ne ptr %9, null
  br i1 %10, label %12, label %11

11:
  store ptr @shared_state, ptr %7, align 8
  br label %12

12:
  %13 = load ptr, ptr %7, align 8
  %14 = getelementptr inbounds nuw %struct.mbstate_t, ptr %13, i32 0, i32 1
  %15 = load i32, ptr %14, align 4
  store i32 %15, ptr %8, align 4
  %16 = load i32, ptr %8, align 4
  %17 = icmp ne i32 %16, 0
  br i1 %17, label %26, label %18

18:
  %19 = load i16, ptr %6, align 2
  %20 = zext i16 %19 to i32
  %21 = ashr i32 %20, 10
  %22 = icmp eq i32 %21, 54
  br i1 %22, label %23, label %26

23:
  %24 = load i16, ptr %6, align 2
  %25 = zext i16 %24 to i32
  br label %27

26:
  br label %27

27:
  %28 = phi i32 [ %25, %23 ], [ 0, %26 ]
  %29 = load ptr, ptr %7, align 8
  %30 = getelementptr inbounds nuw %struct.mbstate_t, ptr %29, i32 0, i32 1
  store i32 %28, ptr %30, align 4
  %31 = load i32, ptr %8, align 4
  %32 = icmp ne i32 %31, 0
  br i1 %32, label %47, label %33

33:
  %34 = load ptr, ptr %7, align 8
  %35 = getelementptr inbounds nuw %struct.mbstate_t, ptr %34, i32 0, i32 1
  %36 = load i32, ptr %35, align 4
  %37 = icmp ne i32 %36, 0
  br i1 %37, label %38, label %39

38:
  br label %45

39:
  %40 = load ptr, ptr %5, align 8
  %41 = load i16, ptr %6, align 2
  %42 = zext i16 %41 to i32
  %43 = load ptr, ptr %7, align 8
  %44 = call i64 @wcrtomb(ptr %40, i32 %42, ptr %43) #5
  br label %45

45:
  %46 = phi i64 [ 0, %38 ], [ %44, %39 ]
  store i64 %46, ptr %4, align 8
  br label %67

47:
  %48 = load i16, ptr %6, align 2
  %49 = zext i16 %48 to i32
  %50 = ashr i32 %49, 10
  %51 = icmp ne i32 %50, 55
  br i1 %51, label %52, label %55

52:
  %53 = call i32 @fail(i32 84) #5
  %54 = sext i32 %53 to i64
  store i64 %54, ptr %4, align 8
  br label %67

55:
  %56 = load ptr, ptr %5, align 8
  %57 = load i32, ptr %8, align 4
  %58 = and i32 %57, 1023
  %59 = shl i32 %58, 10
  %60 = load i16, ptr %6, align 2
  %61 = zext i16 %60 to i32
  %62 = and i32 %61, 1023
  %63 = or i32 %59, %62
  %64 = add i32 65536, %63
  %65 = load ptr, ptr %7, align 8
  %66 = call i64 @wcrtomb(ptr %56, i32 %64, ptr %65) #5
  store i64 %66, ptr %4, align 8
  br label %67

67:
  %68 = load i64, ptr %4, align 8
  ret i64 %68
}

declare ptr @__errno_location() #4

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { }
attributes #6 = { nounwind willreturn memory(none) }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
