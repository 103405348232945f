; Code generated from rt/src/stdlib/sort.c by irgen. DO NOT EDIT.
source_filename = "src/stdlib/sort.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.order = type { ptr, ptr }
%struct.contextual = type { ptr, ptr }

define void @qsort(ptr %0, i64 %1, i64 %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca %struct.order, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = load i64, ptr %6, align 8
  %12 = load i64, ptr %7, align 8
  %13 = getelementptr inbounds nuw %struct.order, ptr %9, i32 0, i32 0
  %14 = load ptr, ptr %8, align 8
  store ptr %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw %struct.order, ptr %9, i32 0, i32 1
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw { ptr, ptr }, ptr %9, i32 0, i32 0
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw { ptr, ptr }, ptr %9, i32 0, i32 1
  %19 = load ptr, ptr %18, align 8
  call void @sort(ptr %10, i64 %11, i64 %12, ptr %17, ptr %19) #3
  ret void
}

define internal void @sort(ptr %0, i64 %1, i64 %2, ptr %3, ptr %4) #0 {
  %6 = alloca %struct.order, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 0
  store ptr %3, ptr %11, align 8
  %12 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 1
  store ptr %4, ptr %12, align 8
  store ptr %0, ptr %7, align 8
  store i64 %1, ptr %8, align 8
  store i64 %2, ptr %9, align 8
  %13 = load i64, ptr %8, align 8
  %14 = icmp ult i64 %13, 2
  br i1 %14, label %15, label %16

15:
  br label %42

16:
  %17 = load i64, ptr %8, align 8
  %18 = load i64, ptr %9, align 8
  %19 = mul i64 %17, %18
  %20 = call noalias ptr @malloc(i64 %19) #3
  store ptr %20, ptr %10, align 8
  %21 = load ptr, ptr %10, align 8
  %22 = icmp ne ptr %21, null
  br i1 %22, label %23, label %32

23:
  %24 = load ptr, ptr %7, align 8
  %25 = load i64, ptr %8, align 8
  %26 = load i64, ptr %9, align 8
  %27 = load ptr, ptr %10, align 8
  %28 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 0
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 1
  %31 = load ptr, ptr %30, align 8
  call void @merge_sort(ptr %24, i64 %25, i64 %26, ptr %27, ptr %29, ptr %31) #3
  br label %40

32:
  %33 = load ptr, ptr %7, align 8
  %34 = load i64, ptr %8, align 8
  %35 = load i64, ptr %9, align 8
  %36 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 0
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 1
  %39 = load ptr, ptr %38, align 8
  call void @insertion_sort(ptr %33, i64 %34, i64 %35, ptr %37, ptr %39) #3
  br label %40

40:
  %41 = load ptr, ptr %10, align 8
  call void @free(ptr %41) #3
  br label %42

42:
  ret void
}

define void @qsort_r(ptr %0, i64 %1, i64 %2, ptr %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca %struct.order, align 8
  %12 = alloca %struct.contextual, align 8
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store ptr %4, ptr %10, align 8
  %13 = load ptr, ptr %6, align 8
  %14 = load i64, ptr %7, align 8
  %15 = load i64, ptr %8, align 8
  %16 = getelementptr inbounds nuw %struct.order, ptr %11, i32 0, i32 0
  store ptr null, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct.order, ptr %11, i32 0, i32 1
  %18 = getelementptr inbounds nuw %struct.contextual, ptr %12, i32 0, i32 0
  %19 = load ptr, ptr %9, align 8
  store ptr %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %struct.contextual, ptr %12, i32 0, i32 1
  %21 = load ptr, ptr %10, align 8
  store ptr %21, ptr %20, align 8
  store ptr %12, ptr %17, align 8
  %22 = getelementptr inbounds nuw { ptr, ptr }, ptr %11, i32 0, i32 0
  %23 = load ptr, ptr %22, align 8
  %24 = getelementptr inbounds nuw { ptr, ptr }, ptr %11, i32 0, i32 1
  %25 = load ptr, ptr %24, align 8
  call void @sort(ptr %13, i64 %14, i64 %15, ptr %23, ptr %25) #3
  ret void
}

define ptr @bsearch(ptr %0, ptr %1, i64 %2, i64 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store i64 %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i64 0, ptr %12, align 8
  %17 = load i64, ptr %9, align 8
  store i64 %17, ptr %13, align 8
  br label %18

18:
  %19 = load i64, ptr %12, align 8
  %20 = load i64, ptr %13, align 8
  %21 = icmp ult i64 %19, %20
  br i1 %21, label %22, label %49

22:
  %23 = load i64, ptr %12, align 8
  %24 = load i64, ptr %13, align 8
  %25 = add i64 %23, %24
  %26 = udiv i64 %25, 2
  store i64 %26, ptr %14, align 8
  %27 = load ptr, ptr %8, align 8
  %28 = load i64, ptr %14, align 8
  %29 = load i64, ptr %10, align 8
  %30 = mul i64 %28, %29
  %31 = getelementptr inbounds nuw i8, ptr %27, i64 %30
  store ptr %31, ptr %15, align 8
  %32 = load ptr, ptr %11, align 8
  %33 = load ptr, ptr %7, align 8
  %34 = load ptr, ptr %15, align 8
  %35 = call i32 %32(ptr %33, ptr %34) #3
  store i32 %35, ptr %16, align 4
  %36 = load i32, ptr %16, align 4
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %38, label %40

38:
  %39 = load ptr, ptr %15, align 8
  store ptr %39, ptr %6, align 8
  br label %50

40:
  %41 = load i32, ptr %16, align 4
  %42 = icmp slt i32 %41, 0
  br i1 %42, label %43, label %45

43:
  %44 = load i64, ptr %14, align 8
  store i64 %44, ptr %13, align 8
  br label %48

45:
  %46 = load i64, ptr %14, align 8
  %47 = add i64 %46, 1
  store i64 %47, ptr %12, align 8
  br label %48

48:
  br label %18, !llvm.loop !1

49:
  store ptr null, ptr %6, align 8
  br label %50

50:
  %51 = load ptr, ptr %6, align 8
  ret ptr %51
}

declare noalias ptr @malloc(i64) #1

define internal void @merge_sort(ptr %0, i64 %1, i64 %2, ptr %3, ptr %4, ptr %5) #0 {
  %7 = alloca %struct.order, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i64, align 8
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = getelementptr inbounds nuw { ptr, ptr }, ptr %7, i32 0, i32 0
  store ptr %4, ptr %15, align 8
  %16 = getelementptr inbounds nuw { ptr, ptr }, ptr %7, i32 0, i32 1
  store ptr %5, ptr %16, align 8
  store ptr %0, ptr %8, align 8
  store i64 %1, ptr %9, align 8
  store i64 %2, ptr %10, align 8
  store ptr %3, ptr %11, align 8
  %17 = load i64, ptr %9, align 8
  %18 = udiv i64 %17, 2
  store i64 %18, ptr %12, align 8
  %19 = load ptr, ptr %8, align 8
  %20 = load i64, ptr %12, align 8
  %21 = load i64, ptr %10, align 8
  %22 = mul i64 %20, %21
  %23 = getelementptr inbounds nuw i8, ptr %19, i64 %22
  store ptr %23, ptr %13, align 8
  %24 = load ptr, ptr %8, align 8
  %25 = load i64, ptr %9, align 8
  %26 = load i64, ptr %10, align 8
  %27 = mul i64 %25, %26
  %28 = getelementptr inbounds nuw i8, ptr %24, i64 %27
  store ptr %28, ptr %14, align 8
  %29 = load i64, ptr %12, align 8
  %30 = icmp ugt i64 %29, 1
  br i1 %30, label %31, label %40

31:
  %32 = load ptr, ptr %8, align 8
  %33 = load i64, ptr %12, align 8
  %34 = load i64, ptr %10, align 8
  %35 = load ptr, ptr %11, align 8
  %36 = getelementptr inbounds nuw { ptr, ptr }, ptr %7, i32 0, i32 0
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr inbounds nuw { ptr, ptr }, ptr %7, i32 0, i32 1
  %39 = load ptr, ptr %38, align 8
  call void @merge_sort(ptr %32, i64 %33, i64 %34, ptr %35, ptr %37, ptr %39) #3
  br label %40

40:
  %41 = load i64, ptr %9, align 8
  %42 = load i64, ptr %12, align 8
  %43 = sub i64 %41, %42
  %44 = icmp ugt i64 %43, 1
  br i1 %44, label %45, label %56

45:
  %46 = load ptr, ptr %13, align 8
  %47 = load i64, ptr %9, align 8
  %48 = load i64, ptr %12, align 8
  %49 = sub i64 %47, %48
  %50 = load i64, ptr %10, align 8
  %51 = load ptr, ptr %11, align 8
  %52 = getelementptr inbounds nuw { ptr, ptr }, ptr %7, i32 0, i32 0
  %53 = load ptr, ptr %52, align 8
  %54 = getelementptr inbounds nuw { ptr, ptr }, ptr %7, i32 0, i32 1
  %55 = load ptr, ptr %54, align 8
  call void @merge_sort(ptr %46, i64 %49, i64 %50, ptr %51, ptr %53, ptr %55) #3
  br label %56

56:
  %57 = load i64, ptr %10, align 8
  %58 = icmp eq i64 %57, 4
  br i1 %58, label %59, label %64

59:
  %60 = load ptr, ptr %8, align 8
  %61 = load ptr, ptr %13, align 8
  %62 = load ptr, ptr %14, align 8
  %63 = load ptr, ptr %11, align 8
  call void @merge(ptr %60, ptr %61, ptr %62, i64 4, ptr %63, ptr byval(%struct.order) align 8 %7) #3
  br label %79

64:
  %65 = load i64, ptr %10, align 8
  %66 = icmp eq i64 %65, 8
  br i1 %66, label %67, label %72

67:
  %68 = load ptr, ptr %8, align 8
  %69 = load ptr, ptr %13, align 8
  %70 = load ptr, ptr %14, align 8
  %71 = load ptr, ptr %11, align 8
  call void @merge(ptr %68, ptr %69, ptr %70, i64 8, ptr %71, ptr byval(%struct.order) align 8 %7) #3
  br label %78

72:
  %73 = load ptr, ptr %8, align 8
  %74 = load ptr, ptr %13, align 8
  %75 = load ptr, ptr %14, align 8
  %76 = load i64, ptr %10, align 8
  %77 = load ptr, ptr %11, align 8
  call void @merge(ptr %73, ptr %74, ptr %75, i64 %76, ptr %77, ptr byval(%struct.order) align 8 %7) #3
  br label %78

78:
  br label %79

79:
  ret void
}

define internal void @insertion_sort(ptr %0, i64 %1, i64 %2, ptr %3, ptr %4) #0 {
  %6 = alloca %struct.order, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i8, align 1
  %14 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 0
  store ptr %3, ptr %14, align 8
  %15 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 1
  store ptr %4, ptr %15, align 8
  store ptr %0, ptr %7, align 8
  store i64 %1, ptr %8, align 8
  store i64 %2, ptr %9, align 8
  store i64 1, ptr %10, align 8
  br label %16

16:
  %17 = load i64, ptr %10, align 8
  %18 = load i64, ptr %8, align 8
  %19 = icmp ult i64 %17, %18
  br i1 %19, label %20, label %79

20:
  %21 = load ptr, ptr %7, align 8
  %22 = load i64, ptr %10, align 8
  %23 = load i64, ptr %9, align 8
  %24 = mul i64 %22, %23
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 %24
  store ptr %25, ptr %11, align 8
  br label %26

26:
  %27 = load ptr, ptr %11, align 8
  %28 = load ptr, ptr %7, align 8
  %29 = icmp ugt ptr %27, %28
  br i1 %29, label %30, label %42

30:
  %31 = load ptr, ptr %11, align 8
  %32 = load i64, ptr %9, align 8
  %33 = sub i64 0, %32
  %34 = getelementptr inbounds i8, ptr %31, i64 %33
  %35 = load ptr, ptr %11, align 8
  %36 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 0
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr inbounds nuw { ptr, ptr }, ptr %6, i32 0, i32 1
  %39 = load ptr, ptr %38, align 8
  %40 = call zeroext i1 @in_order(ptr %37, ptr %39, ptr %34, ptr %35) #3
  %41 = xor i1 %40, true
  br label %42

42:
  %43 = phi i1 [ false, %26 ], [ %41, %30 ]
  br i1 %43, label %44, label %75

44:
  %45 = load ptr, ptr %11, align 8
  store ptr %45, ptr %12, align 8
  br label %46

46:
  %47 = load ptr, ptr %12, align 8
  %48 = load ptr, ptr %11, align 8
  %49 = load i64, ptr %9, align 8
  %50 = getelementptr inbounds nuw i8, ptr %48, i64 %49
  %51 = icmp ult ptr %47, %50
  br i1 %51, label %52, label %69

52:
  %53 = load ptr, ptr %12, align 8
  %54 = load i8, ptr %53, align 1
  store i8 %54, ptr %13, align 1
  %55 = load ptr, ptr %12, align 8
  %56 = load i64, ptr %9, align 8
  %57 = sub i64 0, %56
  %58 = getelementptr inbounds i8, ptr %55, i64 %57
  %59 = load i8, ptr %58, align 1
  %60 = load ptr, ptr %12, align 8
  store i8 %59, ptr %60, align 1
  %61 = load i8, ptr %13, align 1
  %62 = load ptr, ptr %12, align 8
  %63 = load i64, ptr %9, align 8
  %64 = sub i64 0, %63
  %65 = getelementptr inbounds i8, ptr %62, i64 %64
  store i8 %61, ptr %65, align 1
  br label %66

66:
  %67 = load ptr, ptr %12, align 8
  %68 = getelementptr inbounds nuw i8, ptr %67, i32 1
  store ptr %68, ptr %12, align 8
  br label %46, !llvm.loop !3

69:
  br label %70

70:
  %71 = load i64, ptr %9, align 8
  %72 = load ptr, ptr %11, align 8
  %73 = sub i64 0, %71
  %74 = getelementptr inbounds i8, ptr %72, i64 %73
  store ptr %74, ptr %11, align 8
  br label %26, !llvm.loop !4

75:
  br label %76

76:
  %77 = load i64, ptr %10, align 8
  %78 = add i64 %77, 1
  store i64 %78, ptr %10, align 8
  br label %16, !llvm.loop !5

79:
  ret void
}

declare void @free(ptr) #1

define internal void @merge(ptr %0, ptr %1, ptr %2, i64 %3, ptr %4, ptr byval(%struct.order) align 8 %5) #2 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  %15 = load ptr, ptr %7, align 8
  store ptr %15, ptr %12, align 8
  %16 = load ptr, ptr %8, align 8
  store ptr %16, ptr %13, align 8
  %17 = load ptr, ptr %11, align 8
  store ptr %17, ptr %14, align 8
  br label %18

18:
  %19 = load ptr, ptr %12, align 8
  %20 = load ptr, ptr %8, align 8
  %21 = icmp ult ptr %19, %20
  br i1 %21, label %22, label %26

22:
  %23 = load ptr, ptr %13, align 8
  %24 = load ptr, ptr %9, align 8
  %25 = icmp ult ptr %23, %24
  br label %26

26:
  %27 = phi i1 [ false, %18 ], [ %25, %22 ]
  br i1 %27, label %28, label %55

28:
  %29 = load ptr, ptr %12, align 8
  %30 = load ptr, ptr %13, align 8
  %31 = getelementptr inbounds nuw { ptr, ptr }, ptr %5, i32 0, i32 0
  %32 = load ptr, ptr %31, align 8
  %33 = getelementptr inbounds nuw { ptr, ptr }, ptr %5, i32 0, i32 1
  %34 = load ptr, ptr %33, align 8
  %35 = call zeroext i1 @in_order(ptr %32, ptr %34, ptr %29, ptr %30) #3
  br i1 %35, label %36, label %43

36:
  %37 = load ptr, ptr %14, align 8
  %38 = load ptr, ptr %12, align 8
  %39 = load i64, ptr %10, align 8
  call void @move(ptr %37, ptr %38, i64 %39) #3
  %40 = load i64, ptr %10, align 8
  %41 = load ptr, ptr %12, align 8
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 %40
  store ptr %42, ptr %12, align 8
  br label %50

43:
  %44 = load ptr, ptr %14, align 8
  %45 = load ptr, ptr %13, align 8
  %46 = load i64, ptr %10, align 8
  call void @move(ptr %44, ptr %45, i64 %46) #3
  %47 = load i64, ptr %10, align 8
  %48 = load ptr, ptr %13, align 8
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 %47
  store ptr %49, ptr %13, align 8
  br label %50

50:
  br label %51

51:
  %52 = load i64, ptr %10, align 8
  %53 = load ptr, ptr %14, align 8
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 %52
  store ptr %54, ptr %14, align 8
  br label %18, !llvm.loop !6

55:
  %56 = load ptr, ptr %9, align 8
  %57 = load ptr, ptr %8, align 8
  %58 = load ptr, ptr %12, align 8
  %59 = ptrtoint ptr %57 to i64
  %60 = ptrtoint ptr %58 to i64
  %61 = sub i64 %59, %60
  %62 = sub i64 0, %61
  %63 = getelementptr inbounds i8, ptr %56, i64 %62
  %64 = load ptr, ptr %12, align 8
  %65 = load ptr, ptr %8, align 8
  %66 = load ptr, ptr %12, align 8
  %67 = ptrtoint ptr %65 to i64
  %68 = ptrtoint ptr %66 to i64
  %69 = sub i64 %67, %68
  %70 = call ptr @memcpy(ptr %63, ptr %64, i64 %69) #3
  %71 = load ptr, ptr %7, align 8
  %72 = load ptr, ptr %11, align 8
  %73 = load ptr, ptr %14, align 8
  %74 = load ptr, ptr %11, align 8
  %75 = ptrtoint ptr %73 to i64
  %76 = ptrtoint ptr %74 to i64
  %77 = sub i64 %75, %76
  %78 = call ptr @memcpy(ptr %71, ptr %72, i64 %77) #3
  ret void
}

define internal zeroext i1 @in_order(ptr %0, ptr %1, ptr %2, ptr %3) #2 {
  %5 = alloca %struct.order, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = getelementptr inbounds nuw { ptr, ptr }, ptr %5, i32 0, i32 0
  store ptr %0, ptr %8, align 8
  %9 = getelementptr inbounds nuw { ptr, ptr }, ptr %5, i32 0, i32 1
  store ptr %1, ptr %9, align 8
  store ptr %2, ptr %6, align 8
  store ptr %3, ptr %7, align 8
  %10 = getelementptr inbounds nuw %struct.order, ptr %5, i32 0, i32 1
  %11 = load ptr, ptr %10, align 8
  %12 = icmp ne ptr %11, null
  br i1 %12, label %13, label %25

13:
  %14 = getelementptr inbounds nuw %struct.order, ptr %5, i32 0, i32 1
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr inbounds nuw %struct.contextual, ptr %15, i32 0, i32 0
  %17 = load ptr, ptr %16, align 8
  %18 = load ptr, ptr %6, align 8
  %19 = load ptr, ptr %7, align 8
  %20 = getelementptr inbounds nuw %struct.order, ptr %5, i32 0, i32 1
  %21 = load ptr, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.contextual, ptr %21, i32 0, i32 1
  %23 = load ptr, ptr %22, align 8
  %24 = call i32 %17(ptr %18, ptr %19, ptr %23) #3
  br label %31

25:
  %26 = getelementptr inbounds nuw %struct.order, ptr %5, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8
  %28 = load ptr, ptr %6, align 8
  %29 = load ptr, ptr %7, align 8
  %30 = call i32 %27(ptr %28, ptr %29) #3
  br label %31

31:
  %32 = phi i32 [ %24, %13 ], [ %30, %25 ]
  %33 = icmp sle i32 %32, 0
  ret i1 %33
}

define internal void @move(ptr %0, ptr %1, i64 %2) #2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %6, align 8
  %8 = icmp ule i64 %7, 32
  br i1 %8, label %9, label %13

9:
  %10 = load ptr, ptr %4, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = load i64, ptr %6, align 8
  call void @move_short(ptr %10, ptr %11, i64 %12) #3
  br label %18

13:
  %14 = load ptr, ptr %4, align 8
  %15 = load ptr, ptr %5, align 8
  %16 = load i64, ptr %6, align 8
  %17 = call ptr @memcpy(ptr %14, ptr %15, i64 %16) #3
  br label %18

18:
  ret void
}

declare ptr @memcpy(ptr, ptr, i64) #1

define internal void @move_short(ptr %0, ptr %1, i64 %2) #2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 1
  %8 = alloca i64, align 1
  %9 = alloca i64, align 1
  %10 = alloca i64, align 1
  %11 = alloca i64, align 1
  %12 = alloca i64, align 1
  %13 = alloca i32, align 1
  %14 = alloca i32, align 1
  %15 = alloca i8, align 1
  %16 = alloca i8, align 1
  %17 = alloca i8, align 1
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %18 = load i64, ptr %6, align 8
  %19 = icmp ugt i64 %18, 16
  br i1 %19, label %20, label %53

20:
  %21 = load ptr, ptr %5, align 8
  %22 = getelementptr inbounds i8, ptr %21, i64 0
  %23 = load i64, ptr %22, align 1
  store i64 %23, ptr %7, align 1
  %24 = load ptr, ptr %5, align 8
  %25 = getelementptr inbounds i8, ptr %24, i64 8
  %26 = load i64, ptr %25, align 1
  store i64 %26, ptr %8, align 1
  %27 = load ptr, ptr %5, align 8
  %28 = load i64, ptr %6, align 8
  %29 = sub i64 %28, 16
  %30 = getelementptr inbounds nuw i8, ptr %27, i64 %29
  %31 = load i64, ptr %30, align 1
  store i64 %31, ptr %9, align 1
  %32 = load ptr, ptr %5, align 8
  %33 = load i64, ptr %6, align 8
  %34 = sub i64 %33, 8
  %35 = getelementptr inbounds nuw i8, ptr %32, i64 %34
  %36 = load i64, ptr %35, align 1
  store i64 %36, ptr %10, align 1
  %37 = load i64, ptr %7, align 1
  %38 = load ptr, ptr %4, align 8
  %39 = getelementptr inbounds i8, ptr %38, i64 0
  store i64 %37, ptr %39, align 1
  %40 = load i64, ptr %8, align 1
  %41 = load ptr, ptr %4, align 8
  %42 = getelementptr inbounds i8, ptr %41, i64 8
  store i64 %40, ptr %42, align 1
  %43 = load i64, ptr %9, align 1
  %44 = load ptr, ptr %4, align 8
  %45 = load i64, ptr %6, align 8
  %46 = sub i64 %45, 16
  %47 = getelementptr inbounds nuw i8, ptr %44, i64 %46
  store i64 %43, ptr %47, align 1
  %48 = load i64, ptr %10, align 1
  %49 = load ptr, ptr %4, align 8
  %50 = load i64, ptr %6, align 8
  %51 = sub i64 %50, 8
  %52 = getelementptr inbounds nuw i8, ptr %49, i64 %51
  store i64 %48, ptr %52, align 1
  br label %126

53:
  %54 = load i64, ptr %6, align 8
  %55 = icmp uge i64 %54, 8
  br i1 %55, label %56, label %73

56:
  %57 = load ptr, ptr %5, align 8
  %58 = getelementptr inbounds i8, ptr %57, i64 0
  %59 = load i64, ptr %58, align 1
  store i64 %59, ptr %11, align 1
  %60 = load ptr, ptr %5, align 8
  %61 = load i64, ptr %6, align 8
  %62 = sub i64 %61, 8
  %63 = getelementptr inbounds nuw i8, ptr %60, i64 %62
  %64 = load i64, ptr %63, align 1
  store i64 %64, ptr %12, align 1
  %65 = load i64, ptr %11, align 1
  %66 = load ptr, ptr %4, align 8
  %67 = getelementptr inbounds i8, ptr %66, i64 0
  store i64 %65, ptr %67, align 1
  %68 = load i64, ptr %12, align 1
  %69 = load ptr, ptr %4, align 8
  %70 = load i64, ptr %6, align 8
  %71 = sub i64 %70, 8
  %72 = getelementptr inbounds nuw i8, ptr %69, i64 %71
  store i64 %68, ptr %72, align 1
  br label %125

73:
  %74 = load i64, ptr %6, align 8
  %75 = icmp uge i64 %74, 4
  br i1 %75, label %76, label %93

76:
  %77 = load ptr, ptr %5, align 8
  %78 = getelementptr inbounds i8, ptr %77, i64 0
  %79 = load i32, ptr %78, align 1
  store i32 %79, ptr %13, align 1
  %80 = load ptr, ptr %5, align 8
  %81 = load i64, ptr %6, align 8
  %82 = sub i64 %81, 4
  %83 = getelementptr inbounds nuw i8, ptr %80, i64 %82
  %84 = load i32, ptr %83, align 1
  store i32 %84, ptr %14, align 1
  %85 = load i32, ptr %13, align 1
  %86 = load ptr, ptr %4, align 8
  %87 = getelementptr inbounds i8, ptr %86, i64 0
  store i32 %85, ptr %87, align 1
  %88 = load i32, ptr %14, align 1
  %89 = load ptr, ptr %4, align 8
  %90 = load i64, ptr %6, align 8
  %91 = sub i64 %90, 4
  %92 = getelementptr inbounds nuw i8, ptr %89, i64 %91
  store i32 %88, ptr %92, align 1
  br label %124

93:
  %94 = load i64, ptr %6, align 8
  %95 = icmp ne i64 %94, 0
  br i1 %95, label %96, label %123

96:
  %97 = load ptr, ptr %5, align 8
  %98 = getelementptr inbounds i8, ptr %97, i64 0
  %99 = load i8, ptr %98, align 1
  store i8 %99, ptr %15, align 1
  %100 = load ptr, ptr %5, align 8
  %101 = load i64, ptr %6, align 8
  %102 = udiv i64 %101, 2
  %103 = getelementptr inbounds nuw i8, ptr %100, i64 %102
  %104 = load i8, ptr %103, align 1
  store i8 %104, ptr %16, align 1
  %105 = load ptr, ptr %5, align 8
  %106 = load i64, ptr %6, align 8
  %107 = sub i64 %106, 1
  %108 = getelementptr inbounds nuw i8, ptr %105, i64 %107
  %109 = load i8, ptr %108, align 1
  store i8 %109, ptr %17, align 1
  %110 = load i8, ptr %15, align 1
  %111 = load ptr, ptr %4, align 8
  %112 = getelementptr inbounds i8, ptr %111, i64 0
  store i8 %110, ptr %112, align 1
  %113 = load i8, ptr %16, align 1
  %114 = load ptr, ptr %4, align 8
  %115 = load i64, ptr %6, align 8
  %116 = udiv i64 %115, 2
  %117 = getelementptr inbounds nuw i8, ptr %114, i64 %116
  store i8 %113, ptr %117, align 1
  %118 = load i8, ptr %17, align 1
  %119 = load ptr, ptr %4, align 8
  %120 = load i64, ptr %6, align 8
  %121 = sub i64 %120, 1
  %122 = getelementptr inbounds nuw i8, ptr %119, i64 %121
  store i8 %118, ptr %122, align 1
  br label %123

123:
  br label %124

124:
  br label %125

125:
  br label %126

126:
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
!5 = distinct !{!5, !2}
!6 = distinct !{!6, !2}
