; Code generated from rt/src/string/memcpy.c by irgen. DO NOT EDIT.
source_filename = "src/string/memcpy.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define ptr @memcpy(ptr noalias %0, ptr noalias %1, i64 %2) #0 {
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
  call void @move_short(ptr %10, ptr %11, i64 %12) #2
  br label %25

13:
  %14 = load i64, ptr %6, align 8
  %15 = icmp ule i64 %14, 256
  br i1 %15, label %16, label %20

16:
  %17 = load ptr, ptr %4, align 8
  %18 = load ptr, ptr %5, align 8
  %19 = load i64, ptr %6, align 8
  call void @copy_medium(ptr %17, ptr %18, i64 %19) #2
  br label %24

20:
  %21 = load ptr, ptr %4, align 8
  %22 = load ptr, ptr %5, align 8
  %23 = load i64, ptr %6, align 8
  call void @copy_long(ptr %21, ptr %22, i64 %23) #2
  br label %24

24:
  br label %25

25:
  %26 = load ptr, ptr %4, align 8
  ret ptr %26
}

define internal void @move_short(ptr %0, ptr %1, i64 %2) #1 {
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

define internal void @copy_medium(ptr noalias %0, ptr noalias %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %9 = load i64, ptr %6, align 8
  %10 = sub i64 %9, 32
  store i64 %10, ptr %7, align 8
  store i64 0, ptr %8, align 8
  br label %11

11:
  %12 = load i64, ptr %8, align 8
  %13 = load i64, ptr %7, align 8
  %14 = icmp ult i64 %12, %13
  br i1 %14, label %15, label %25

15:
  %16 = load ptr, ptr %4, align 8
  %17 = load i64, ptr %8, align 8
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 %17
  %19 = load ptr, ptr %5, align 8
  %20 = load i64, ptr %8, align 8
  %21 = getelementptr inbounds nuw i8, ptr %19, i64 %20
  call void @move_short(ptr %18, ptr %21, i64 32) #2
  br label %22

22:
  %23 = load i64, ptr %8, align 8
  %24 = add i64 %23, 32
  store i64 %24, ptr %8, align 8
  br label %11, !llvm.loop !1

25:
  %26 = load ptr, ptr %4, align 8
  %27 = load i64, ptr %7, align 8
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 %27
  %29 = load ptr, ptr %5, align 8
  %30 = load i64, ptr %7, align 8
  %31 = getelementptr inbounds nuw i8, ptr %29, i64 %30
  call void @move_short(ptr %28, ptr %31, i64 32) #2
  ret void
}

define internal void @copy_long(ptr noalias %0, ptr noalias %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %9 = load i64, ptr %6, align 8
  %10 = udiv i64 %9, 8
  store i64 %10, ptr %7, align 8
  %11 = load ptr, ptr %4, align 8
  %12 = load i64, ptr %7, align 8
  %13 = getelementptr inbounds nuw i64, ptr %11, i64 %12
  %14 = load ptr, ptr %5, align 8
  %15 = load i64, ptr %7, align 8
  %16 = getelementptr inbounds nuw i64, ptr %14, i64 %15
  %17 = load i64, ptr %6, align 8
  %18 = urem i64 %17, 8
  call void @move_short(ptr %13, ptr %16, i64 %18) #2
  store i64 0, ptr %8, align 8
  br label %19

19:
  %20 = load i64, ptr %8, align 8
  %21 = load i64, ptr %7, align 8
  %22 = icmp ult i64 %20, %21
  br i1 %22, label %23, label %34

23:
  %24 = load ptr, ptr %5, align 8
  %25 = load i64, ptr %8, align 8
  %26 = getelementptr inbounds nuw i64, ptr %24, i64 %25
  %27 = load i64, ptr %26, align 1
  %28 = load ptr, ptr %4, align 8
  %29 = load i64, ptr %8, align 8
  %30 = getelementptr inbounds nuw i64, ptr %28, i64 %29
  store i64 %27, ptr %30, align 1
  br label %31

31:
  %32 = load i64, ptr %8, align 8
  %33 = add i64 %32, 1
  store i64 %33, ptr %8, align 8
  br label %19, !llvm.loop !5

34:
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { }


!1 = distinct !{!1, !2, !3, !4}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = !{!"llvm.loop.vectorize.width", i32 1}
!5 = distinct !{!5, !2}
