; Code generated from rt/src/string/compare.c by irgen. DO NOT EDIT.
source_filename = "src/string/compare.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i32 @memcmp(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 1
  %15 = alloca i64, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  %16 = load i64, ptr %7, align 8
  %17 = icmp ult i64 %16, 8
  br i1 %17, label %18, label %54

18:
  %19 = load ptr, ptr %5, align 8
  store ptr %19, ptr %8, align 8
  %20 = load ptr, ptr %6, align 8
  store ptr %20, ptr %9, align 8
  store i64 0, ptr %10, align 8
  br label %21

21:
  %22 = load i64, ptr %10, align 8
  %23 = load i64, ptr %7, align 8
  %24 = icmp ult i64 %22, %23
  br i1 %24, label %25, label %53

25:
  %26 = load ptr, ptr %8, align 8
  %27 = load i64, ptr %10, align 8
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 %27
  %29 = load i8, ptr %28, align 1
  %30 = zext i8 %29 to i32
  %31 = load ptr, ptr %9, align 8
  %32 = load i64, ptr %10, align 8
  %33 = getelementptr inbounds nuw i8, ptr %31, i64 %32
  %34 = load i8, ptr %33, align 1
  %35 = zext i8 %34 to i32
  %36 = icmp ne i32 %30, %35
  br i1 %36, label %37, label %49

37:
  %38 = load ptr, ptr %8, align 8
  %39 = load i64, ptr %10, align 8
  %40 = getelementptr inbounds nuw i8, ptr %38, i64 %39
  %41 = load i8, ptr %40, align 1
  %42 = zext i8 %41 to i32
  %43 = load ptr, ptr %9, align 8
  %44 = load i64, ptr %10, align 8
  %45 = getelementptr inbounds nuw i8, ptr %43, i64 %44
  %46 = load i8, ptr %45, align 1
  %47 = zext i8 %46 to i32
  %48 = sub nsw i32 %42, %47
  store i32 %48, ptr %4, align 4
  br label %108

49:
  br label %50

50:
  %51 = load i64, ptr %10, align 8
  %52 = add i64 %51, 1
  store i64 %52, ptr %10, align 8
  br label %21, !llvm.loop !1

53:
  store i32 0, ptr %4, align 4
  br label %108

54:
  %55 = load ptr, ptr %5, align 8
  store ptr %55, ptr %11, align 8
  %56 = load ptr, ptr %6, align 8
  store ptr %56, ptr %12, align 8
  store i64 0, ptr %13, align 8
  br label %57

57:
  %58 = load i64, ptr %13, align 8
  %59 = load i64, ptr %7, align 8
  %60 = sub i64 %59, 1
  %61 = udiv i64 %60, 8
  %62 = icmp ult i64 %58, %61
  br i1 %62, label %63, label %87

63:
  %64 = load ptr, ptr %11, align 8
  %65 = load i64, ptr %13, align 8
  %66 = getelementptr inbounds nuw i64, ptr %64, i64 %65
  %67 = load i64, ptr %66, align 1
  %68 = load ptr, ptr %12, align 8
  %69 = load i64, ptr %13, align 8
  %70 = getelementptr inbounds nuw i64, ptr %68, i64 %69
  %71 = load i64, ptr %70, align 1
  %72 = icmp ne i64 %67, %71
  br i1 %72, label %73, label %83

73:
  %74 = load ptr, ptr %11, align 8
  %75 = load i64, ptr %13, align 8
  %76 = getelementptr inbounds nuw i64, ptr %74, i64 %75
  %77 = load i64, ptr %76, align 1
  %78 = load ptr, ptr %12, align 8
  %79 = load i64, ptr %13, align 8
  %80 = getelementptr inbounds nuw i64, ptr %78, i64 %79
  %81 = load i64, ptr %80, align 1
  %82 = call i32 @difference(i64 %77, i64 %81) #3
  store i32 %82, ptr %4, align 4
  br label %108

83:
  br label %84

84:
  %85 = load i64, ptr %13, align 8
  %86 = add i64 %85, 1
  store i64 %86, ptr %13, align 8
  br label %57, !llvm.loop !5

87:
  %88 = load ptr, ptr %11, align 8
  %89 = load i64, ptr %7, align 8
  %90 = sub i64 %89, 8
  %91 = getelementptr inbounds nuw i8, ptr %88, i64 %90
  %92 = load i64, ptr %91, align 1
  store i64 %92, ptr %14, align 1
  %93 = load ptr, ptr %12, align 8
  %94 = load i64, ptr %7, align 8
  %95 = sub i64 %94, 8
  %96 = getelementptr inbounds nuw i8, ptr %93, i64 %95
  %97 = load i64, ptr %96, align 1
  store i64 %97, ptr %15, align 1
  %98 = load i64, ptr %14, align 1
  %99 = load i64, ptr %15, align 1
  %100 = icmp eq i64 %98, %99
  br i1 %100, label %101, label %102

101:
  br label %106

102:
  %103 = load i64, ptr %14, align 1
  %104 = load i64, ptr %15, align 1
  %105 = call i32 @difference(i64 %103, i64 %104) #3
  br label %106

106:
  %107 = phi i32 [ 0, %101 ], [ %105, %102 ]
  store i32 %107, ptr %4, align 4
  br label %108

108:
  %109 = load i32, ptr %4, align 4
  ret i32 %109
}

define internal i32 @difference(i64 %0, i64 %1) #1 {
  %3 = alloca i64, align 1
  %4 = alloca i64, align 1
  %5 = alloca i32, align 4
  store i64 %0, ptr %3, align 1
  store i64 %1, ptr %4, align 1
  %6 = load i64, ptr %3, align 1
  %7 = load i64, ptr %4, align 1
  %8 = xor i64 %6, %7
  %9 = call i64 @llvm.cttz.i64(i64 %8, i1 true)
  %10 = trunc i64 %9 to i32
  %11 = and i32 %10, -8
  store i32 %11, ptr %5, align 4
  %12 = load i64, ptr %3, align 1
  %13 = load i32, ptr %5, align 4
  %14 = zext i32 %13 to i64
  %15 = lshr i64 %12, %14
  %16 = trunc i64 %15 to i8
  %17 = zext i8 %16 to i32
  %18 = load i64, ptr %4, align 1
  %19 = load i32, ptr %5, align 4
  %20 = zext i32 %19 to i64
  %21 = lshr i64 %18, %20
  %22 = trunc i64 %21 to i8
  %23 = zext i8 %22 to i32
  %24 = sub nsw i32 %17, %23
  ret i32 %24
}

define i32 @bcmp(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = call i32 @memcmp(ptr %7, ptr %8, i64 %9) #4
  ret i32 %10
}

define i32 @strcmp(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %8 = load ptr, ptr %3, align 8
  store ptr %8, ptr %5, align 8
  %9 = load ptr, ptr %4, align 8
  store ptr %9, ptr %6, align 8
  store i64 0, ptr %7, align 8
  br label %10

10:
  %11 = load ptr, ptr %5, align 8
  %12 = load i64, ptr %7, align 8
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 %12
  %14 = load i8, ptr %13, align 1
  %15 = zext i8 %14 to i32
  %16 = load ptr, ptr %6, align 8
  %17 = load i64, ptr %7, align 8
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 %17
  %19 = load i8, ptr %18, align 1
  %20 = zext i8 %19 to i32
  %21 = icmp ne i32 %15, %20
  br i1 %21, label %28, label %22

22:
  %23 = load ptr, ptr %5, align 8
  %24 = load i64, ptr %7, align 8
  %25 = getelementptr inbounds nuw i8, ptr %23, i64 %24
  %26 = load i8, ptr %25, align 1
  %27 = icmp ne i8 %26, 0
  br i1 %27, label %40, label %28

28:
  %29 = load ptr, ptr %5, align 8
  %30 = load i64, ptr %7, align 8
  %31 = getelementptr inbounds nuw i8, ptr %29, i64 %30
  %32 = load i8, ptr %31, align 1
  %33 = zext i8 %32 to i32
  %34 = load ptr, ptr %6, align 8
  %35 = load i64, ptr %7, align 8
  %36 = getelementptr inbounds nuw i8, ptr %34, i64 %35
  %37 = load i8, ptr %36, align 1
  %38 = zext i8 %37 to i32
  %39 = sub nsw i32 %33, %38
  ret i32 %39

40:
  br label %41

41:
  %42 = load i64, ptr %7, align 8
  %43 = add i64 %42, 1
  store i64 %43, ptr %7, align 8
  br label %10
}

define i32 @strncmp(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  %11 = load ptr, ptr %5, align 8
  store ptr %11, ptr %8, align 8
  %12 = load ptr, ptr %6, align 8
  store ptr %12, ptr %9, align 8
  store i64 0, ptr %10, align 8
  br label %13

13:
  %14 = load i64, ptr %10, align 8
  %15 = load i64, ptr %7, align 8
  %16 = icmp ult i64 %14, %15
  br i1 %16, label %17, label %51

17:
  %18 = load ptr, ptr %8, align 8
  %19 = load i64, ptr %10, align 8
  %20 = getelementptr inbounds nuw i8, ptr %18, i64 %19
  %21 = load i8, ptr %20, align 1
  %22 = zext i8 %21 to i32
  %23 = load ptr, ptr %9, align 8
  %24 = load i64, ptr %10, align 8
  %25 = getelementptr inbounds nuw i8, ptr %23, i64 %24
  %26 = load i8, ptr %25, align 1
  %27 = zext i8 %26 to i32
  %28 = icmp ne i32 %22, %27
  br i1 %28, label %35, label %29

29:
  %30 = load ptr, ptr %8, align 8
  %31 = load i64, ptr %10, align 8
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 %31
  %33 = load i8, ptr %32, align 1
  %34 = icmp ne i8 %33, 0
  br i1 %34, label %47, label %35

35:
  %36 = load ptr, ptr %8, align 8
  %37 = load i64, ptr %10, align 8
  %38 = getelementptr inbounds nuw i8, ptr %36, i64 %37
  %39 = load i8, ptr %38, align 1
  %40 = zext i8 %39 to i32
  %41 = load ptr, ptr %9, align 8
  %42 = load i64, ptr %10, align 8
  %43 = getelementptr inbounds nuw i8, ptr %41, i64 %42
  %44 = load i8, ptr %43, align 1
  %45 = zext i8 %44 to i32
  %46 = sub nsw i32 %40, %45
  store i32 %46, ptr %4, align 4
  br label %52

47:
  br label %48

48:
  %49 = load i64, ptr %10, align 8
  %50 = add i64 %49, 1
  store i64 %50, ptr %10, align 8
  br label %13, !llvm.loop !6

51:
  store i32 0, ptr %4, align 4
  br label %52

52:
  %53 = load i32, ptr %4, align 4
  ret i32 %53
}

define i32 @strcoll(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i32 @strcmp(ptr %5, ptr %6) #4
  ret i32 %7
}

declare i64 @llvm.cttz.i64(i64, i1 immarg) #2

attributes #0 = { nounwind willreturn memory(read) }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(read) }


!1 = distinct !{!1, !2, !3, !4}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = !{!"llvm.loop.vectorize.width", i32 1}
!5 = distinct !{!5, !2}
!6 = distinct !{!6, !2}
