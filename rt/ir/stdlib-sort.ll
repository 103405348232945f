; Code generated from rt/src/stdlib/sort.c by irgen. DO NOT EDIT.
source_filename = "src/stdlib/sort.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.order = type { ptr, ptr, ptr }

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
  %16 = getelementptr inbounds nuw %struct.order, ptr %9, i32 0, i32 2
  store ptr null, ptr %16, align 8
  call void @sort(ptr %10, i64 %11, i64 %12, ptr %9) #3
  ret void
}

define internal void @sort(ptr %0, i64 %1, i64 %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %10 = load i64, ptr %6, align 8
  %11 = icmp ult i64 %10, 2
  br i1 %11, label %12, label %13

12:
  br label %33

13:
  %14 = load i64, ptr %6, align 8
  %15 = load i64, ptr %7, align 8
  %16 = mul i64 %14, %15
  %17 = call noalias ptr @malloc(i64 %16) #3
  store ptr %17, ptr %9, align 8
  %18 = load ptr, ptr %9, align 8
  %19 = icmp ne ptr %18, null
  br i1 %19, label %20, label %26

20:
  %21 = load ptr, ptr %5, align 8
  %22 = load i64, ptr %6, align 8
  %23 = load i64, ptr %7, align 8
  %24 = load ptr, ptr %9, align 8
  %25 = load ptr, ptr %8, align 8
  call void @merge_sort(ptr %21, i64 %22, i64 %23, ptr %24, ptr %25) #3
  br label %31

26:
  %27 = load ptr, ptr %5, align 8
  %28 = load i64, ptr %6, align 8
  %29 = load i64, ptr %7, align 8
  %30 = load ptr, ptr %8, align 8
  call void @insertion_sort(ptr %27, i64 %28, i64 %29, ptr %30) #3
  br label %31

31:
  %32 = load ptr, ptr %9, align 8
  call void @free(ptr %32) #3
  br label %33

33:
  ret void
}

define void @qsort_r(ptr %0, i64 %1, i64 %2, ptr %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca %struct.order, align 8
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store ptr %4, ptr %10, align 8
  %12 = load ptr, ptr %6, align 8
  %13 = load i64, ptr %7, align 8
  %14 = load i64, ptr %8, align 8
  %15 = getelementptr inbounds nuw %struct.order, ptr %11, i32 0, i32 0
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw %struct.order, ptr %11, i32 0, i32 1
  %17 = load ptr, ptr %9, align 8
  store ptr %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %struct.order, ptr %11, i32 0, i32 2
  %19 = load ptr, ptr %10, align 8
  store ptr %19, ptr %18, align 8
  call void @sort(ptr %12, i64 %13, i64 %14, ptr %11) #3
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

define internal void @merge_sort(ptr %0, i64 %1, i64 %2, ptr %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store ptr %4, ptr %10, align 8
  %14 = load i64, ptr %7, align 8
  %15 = udiv i64 %14, 2
  store i64 %15, ptr %11, align 8
  %16 = load ptr, ptr %6, align 8
  %17 = load i64, ptr %11, align 8
  %18 = load i64, ptr %8, align 8
  %19 = mul i64 %17, %18
  %20 = getelementptr inbounds nuw i8, ptr %16, i64 %19
  store ptr %20, ptr %12, align 8
  %21 = load ptr, ptr %6, align 8
  %22 = load i64, ptr %7, align 8
  %23 = load i64, ptr %8, align 8
  %24 = mul i64 %22, %23
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 %24
  store ptr %25, ptr %13, align 8
  %26 = load i64, ptr %11, align 8
  %27 = icmp ugt i64 %26, 1
  br i1 %27, label %28, label %34

28:
  %29 = load ptr, ptr %6, align 8
  %30 = load i64, ptr %11, align 8
  %31 = load i64, ptr %8, align 8
  %32 = load ptr, ptr %9, align 8
  %33 = load ptr, ptr %10, align 8
  call void @merge_sort(ptr %29, i64 %30, i64 %31, ptr %32, ptr %33) #3
  br label %34

34:
  %35 = load i64, ptr %7, align 8
  %36 = load i64, ptr %11, align 8
  %37 = sub i64 %35, %36
  %38 = icmp ugt i64 %37, 1
  br i1 %38, label %39, label %47

39:
  %40 = load ptr, ptr %12, align 8
  %41 = load i64, ptr %7, align 8
  %42 = load i64, ptr %11, align 8
  %43 = sub i64 %41, %42
  %44 = load i64, ptr %8, align 8
  %45 = load ptr, ptr %9, align 8
  %46 = load ptr, ptr %10, align 8
  call void @merge_sort(ptr %40, i64 %43, i64 %44, ptr %45, ptr %46) #3
  br label %47

47:
  %48 = load i64, ptr %8, align 8
  %49 = icmp eq i64 %48, 4
  br i1 %49, label %50, label %56

50:
  %51 = load ptr, ptr %6, align 8
  %52 = load ptr, ptr %12, align 8
  %53 = load ptr, ptr %13, align 8
  %54 = load ptr, ptr %9, align 8
  %55 = load ptr, ptr %10, align 8
  call void @merge(ptr %51, ptr %52, ptr %53, i64 4, ptr %54, ptr %55) #3
  br label %73

56:
  %57 = load i64, ptr %8, align 8
  %58 = icmp eq i64 %57, 8
  br i1 %58, label %59, label %65

59:
  %60 = load ptr, ptr %6, align 8
  %61 = load ptr, ptr %12, align 8
  %62 = load ptr, ptr %13, align 8
  %63 = load ptr, ptr %9, align 8
  %64 = load ptr, ptr %10, align 8
  call void @merge(ptr %60, ptr %61, ptr %62, i64 8, ptr %63, ptr %64) #3
  br label %72

65:
  %66 = load ptr, ptr %6, align 8
  %67 = load ptr, ptr %12, align 8
  %68 = load ptr, ptr %13, align 8
  %69 = load i64, ptr %8, align 8
  %70 = load ptr, ptr %9, align 8
  %71 = load ptr, ptr %10, align 8
  call void @merge(ptr %66, ptr %67, ptr %68, i64 %69, ptr %70, ptr %71) #3
  br label %72

72:
  br label %73

73:
  ret void
}

define internal void @insertion_sort(ptr %0, i64 %1, i64 %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i8, align 1
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  store i64 1, ptr %9, align 8
  br label %13

13:
  %14 = load i64, ptr %9, align 8
  %15 = load i64, ptr %6, align 8
  %16 = icmp ult i64 %14, %15
  br i1 %16, label %17, label %73

17:
  %18 = load ptr, ptr %5, align 8
  %19 = load i64, ptr %9, align 8
  %20 = load i64, ptr %7, align 8
  %21 = mul i64 %19, %20
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 %21
  store ptr %22, ptr %10, align 8
  br label %23

23:
  %24 = load ptr, ptr %10, align 8
  %25 = load ptr, ptr %5, align 8
  %26 = icmp ugt ptr %24, %25
  br i1 %26, label %27, label %36

27:
  %28 = load ptr, ptr %8, align 8
  %29 = load ptr, ptr %10, align 8
  %30 = load i64, ptr %7, align 8
  %31 = sub i64 0, %30
  %32 = getelementptr inbounds i8, ptr %29, i64 %31
  %33 = load ptr, ptr %10, align 8
  %34 = call zeroext i1 @in_order(ptr %28, ptr %32, ptr %33) #3
  %35 = xor i1 %34, true
  br label %36

36:
  %37 = phi i1 [ false, %23 ], [ %35, %27 ]
  br i1 %37, label %38, label %69

38:
  %39 = load ptr, ptr %10, align 8
  store ptr %39, ptr %11, align 8
  br label %40

40:
  %41 = load ptr, ptr %11, align 8
  %42 = load ptr, ptr %10, align 8
  %43 = load i64, ptr %7, align 8
  %44 = getelementptr inbounds nuw i8, ptr %42, i64 %43
  %45 = icmp ult ptr %41, %44
  br i1 %45, label %46, label %63

46:
  %47 = load ptr, ptr %11, align 8
  %48 = load i8, ptr %47, align 1
  store i8 %48, ptr %12, align 1
  %49 = load ptr, ptr %11, align 8
  %50 = load i64, ptr %7, align 8
  %51 = sub i64 0, %50
  %52 = getelementptr inbounds i8, ptr %49, i64 %51
  %53 = load i8, ptr %52, align 1
  %54 = load ptr, ptr %11, align 8
  store i8 %53, ptr %54, align 1
  %55 = load i8, ptr %12, align 1
  %56 = load ptr, ptr %11, align 8
  %57 = load i64, ptr %7, align 8
  %58 = sub i64 0, %57
  %59 = getelementptr inbounds i8, ptr %56, i64 %58
  store i8 %55, ptr %59, align 1
  br label %60

60:
  %61 = load ptr, ptr %11, align 8
  %62 = getelementptr inbounds nuw i8, ptr %61, i32 1
  store ptr %62, ptr %11, align 8
  br label %40, !llvm.loop !3

63:
  br label %64

64:
  %65 = load i64, ptr %7, align 8
  %66 = load ptr, ptr %10, align 8
  %67 = sub i64 0, %65
  %68 = getelementptr inbounds i8, ptr %66, i64 %67
  store ptr %68, ptr %10, align 8
  br label %23, !llvm.loop !4

69:
  br label %70

70:
  %71 = load i64, ptr %9, align 8
  %72 = add i64 %71, 1
  store i64 %72, ptr %9, align 8
  br label %13, !llvm.loop !5

73:
  ret void
}

declare void @free(ptr) #1

define internal void @merge(ptr %0, ptr %1, ptr %2, i64 %3, ptr %4, ptr %5) #2 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store ptr %5, ptr %12, align 8
  %16 = load ptr, ptr %7, align 8
  store ptr %16, ptr %13, align 8
  %17 = load ptr, ptr %8, align 8
  store ptr %17, ptr %14, align 8
  %18 = load ptr, ptr %11, align 8
  store ptr %18, ptr %15, align 8
  br label %19

19:
  %20 = load ptr, ptr %13, align 8
  %21 = load ptr, ptr %8, align 8
  %22 = icmp ult ptr %20, %21
  br i1 %22, label %23, label %27

23:
  %24 = load ptr, ptr %14, align 8
  %25 = load ptr, ptr %9, align 8
  %26 = icmp ult ptr %24, %25
  br label %27

27:
  %28 = phi i1 [ false, %19 ], [ %26, %23 ]
  br i1 %28, label %29, label %53

29:
  %30 = load ptr, ptr %12, align 8
  %31 = load ptr, ptr %13, align 8
  %32 = load ptr, ptr %14, align 8
  %33 = call zeroext i1 @in_order(ptr %30, ptr %31, ptr %32) #3
  br i1 %33, label %34, label %41

34:
  %35 = load ptr, ptr %15, align 8
  %36 = load ptr, ptr %13, align 8
  %37 = load i64, ptr %10, align 8
  call void @move(ptr %35, ptr %36, i64 %37) #3
  %38 = load i64, ptr %10, align 8
  %39 = load ptr, ptr %13, align 8
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 %38
  store ptr %40, ptr %13, align 8
  br label %48

41:
  %42 = load ptr, ptr %15, align 8
  %43 = load ptr, ptr %14, align 8
  %44 = load i64, ptr %10, align 8
  call void @move(ptr %42, ptr %43, i64 %44) #3
  %45 = load i64, ptr %10, align 8
  %46 = load ptr, ptr %14, align 8
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 %45
  store ptr %47, ptr %14, align 8
  br label %48

48:
  br label %49

49:
  %50 = load i64, ptr %10, align 8
  %51 = load ptr, ptr %15, align 8
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 %50
  store ptr %52, ptr %15, align 8
  br label %19, !llvm.loop !6

53:
  %54 = load ptr, ptr %9, align 8
  %55 = load ptr, ptr %8, align 8
  %56 = load ptr, ptr %13, align 8
  %57 = ptrtoint ptr %55 to i64
  %58 = ptrtoint ptr %56 to i64
  %59 = sub i64 %57, %58
  %60 = sub i64 0, %59
  %61 = getelementptr inbounds i8, ptr %54, i64 %60
  %62 = load ptr, ptr %13, align 8
  %63 = load ptr, ptr %8, align 8
  %64 = load ptr, ptr %13, align 8
  %65 = ptrtoint ptr %63 to i64
  %66 = ptrtoint ptr %64 to i64
  %67 = sub i64 %65, %66
  %68 = call ptr @memcpy(ptr %61, ptr %62, i64 %67) #3
  %69 = load ptr, ptr %7, align 8
  %70 = load ptr, ptr %11, align 8
  %71 = load ptr, ptr %15, align 8
  %72 = load ptr, ptr %11, align 8
  %73 = ptrtoint ptr %71 to i64
  %74 = ptrtoint ptr %72 to i64
  %75 = sub i64 %73, %74
  %76 = call ptr @memcpy(ptr %69, ptr %70, i64 %75) #3
  ret void
}

define internal zeroext i1 @in_order(ptr %0, ptr %1, ptr %2) #2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %struct.order, ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  %10 = icmp ne ptr %9, null
  br i1 %10, label %11, label %18

11:
  %12 = load ptr, ptr %4, align 8
  %13 = getelementptr inbounds nuw %struct.order, ptr %12, i32 0, i32 0
  %14 = load ptr, ptr %13, align 8
  %15 = load ptr, ptr %5, align 8
  %16 = load ptr, ptr %6, align 8
  %17 = call i32 %14(ptr %15, ptr %16) #3
  br label %28

18:
  %19 = load ptr, ptr %4, align 8
  %20 = getelementptr inbounds nuw %struct.order, ptr %19, i32 0, i32 1
  %21 = load ptr, ptr %20, align 8
  %22 = load ptr, ptr %5, align 8
  %23 = load ptr, ptr %6, align 8
  %24 = load ptr, ptr %4, align 8
  %25 = getelementptr inbounds nuw %struct.order, ptr %24, i32 0, i32 2
  %26 = load ptr, ptr %25, align 8
  %27 = call i32 %21(ptr %22, ptr %23, ptr %26) #3
  br label %28

28:
  %29 = phi i32 [ %17, %11 ], [ %27, %18 ]
  %30 = icmp sle i32 %29, 0
  ret i1 %30
}

define internal void @move(ptr %0, ptr %1, i64 %2) #2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, 4
  br i1 %8, label %9, label %15

9:
  %10 = load ptr, ptr %5, align 8
  %11 = getelementptr inbounds i8, ptr %10, i64 0
  %12 = load i32, ptr %11, align 1
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds i8, ptr %13, i64 0
  store i32 %12, ptr %14, align 1
  br label %30

15:
  %16 = load i64, ptr %6, align 8
  %17 = icmp eq i64 %16, 8
  br i1 %17, label %18, label %24

18:
  %19 = load ptr, ptr %5, align 8
  %20 = getelementptr inbounds i8, ptr %19, i64 0
  %21 = load i64, ptr %20, align 1
  %22 = load ptr, ptr %4, align 8
  %23 = getelementptr inbounds i8, ptr %22, i64 0
  store i64 %21, ptr %23, align 1
  br label %29

24:
  %25 = load ptr, ptr %4, align 8
  %26 = load ptr, ptr %5, align 8
  %27 = load i64, ptr %6, align 8
  %28 = call ptr @memcpy(ptr %25, ptr %26, i64 %27) #3
  br label %29

29:
  br label %30

30:
  ret void
}

declare ptr @memcpy(ptr, ptr, i64) #1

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
