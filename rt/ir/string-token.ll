; Code generated from rt/src/string/token.c by irgen. DO NOT EDIT.
source_filename = "src/string/token.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@strtok.rest = internal global ptr @.str, align 8
@.str = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

define i64 @strspn(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i64 @span(ptr %5, ptr %6, i1 zeroext true) #3
  ret i64 %7
}

define internal i64 @span(ptr %0, ptr %1, i1 zeroext %2) #1 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca [4 x i64], align 16
  %8 = alloca i8, align 1
  %9 = alloca i64, align 8
  %10 = alloca i8, align 1
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %11 = zext i1 %2 to i8
  store i8 %11, ptr %6, align 1
  call void @llvm.memset.p0.i64(ptr align 16 %7, i8 0, i64 32, i1 false)
  %12 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %13 = trunc i8 %12 to i1
  %14 = xor i1 %13, true
  %15 = zext i1 %14 to i32
  %16 = sext i32 %15 to i64
  store i64 %16, ptr %7, align 8
  br label %17

17:
  %18 = load ptr, ptr %5, align 8
  %19 = load i8, ptr %18, align 1
  store i8 %19, ptr %8, align 1
  %20 = icmp ne i8 %19, 0
  br i1 %20, label %21, label %37

21:
  %22 = load i8, ptr %8, align 1
  %23 = zext i8 %22 to i32
  %24 = srem i32 %23, 64
  %25 = zext i32 %24 to i64
  %26 = shl i64 1, %25
  %27 = load i8, ptr %8, align 1
  %28 = zext i8 %27 to i32
  %29 = sdiv i32 %28, 64
  %30 = sext i32 %29 to i64
  %31 = getelementptr inbounds [4 x i64], ptr %7, i64 0, i64 %30
  %32 = load i64, ptr %31, align 8
  %33 = or i64 %32, %26
  store i64 %33, ptr %31, align 8
  br label %34

34:
  %35 = load ptr, ptr %5, align 8
  %36 = getelementptr inbounds nuw i8, ptr %35, i32 1
  store ptr %36, ptr %5, align 8
  br label %17, !llvm.loop !3

37:
  store i64 0, ptr %9, align 8
  br label %38

38:
  %39 = load ptr, ptr %4, align 8
  %40 = load i64, ptr %9, align 8
  %41 = getelementptr inbounds nuw i8, ptr %39, i64 %40
  %42 = load i8, ptr %41, align 1
  store i8 %42, ptr %10, align 1
  %43 = load i8, ptr %10, align 1
  %44 = zext i8 %43 to i32
  %45 = sdiv i32 %44, 64
  %46 = sext i32 %45 to i64
  %47 = getelementptr inbounds [4 x i64], ptr %7, i64 0, i64 %46
  %48 = load i64, ptr %47, align 8
  %49 = load i8, ptr %10, align 1
  %50 = zext i8 %49 to i32
  %51 = srem i32 %50, 64
  %52 = zext i32 %51 to i64
  %53 = lshr i64 %48, %52
  %54 = and i64 %53, 1
  %55 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %56 = trunc i8 %55 to i1
  %57 = zext i1 %56 to i64
  %58 = icmp ne i64 %54, %57
  br i1 %58, label %59, label %61

59:
  %60 = load i64, ptr %9, align 8
  ret i64 %60

61:
  br label %62

62:
  %63 = load i64, ptr %9, align 8
  %64 = add i64 %63, 1
  store i64 %64, ptr %9, align 8
  br label %38
}

define i64 @strcspn(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i64 @span(ptr %5, ptr %6, i1 zeroext false) #3
  ret i64 %7
}

define ptr @strpbrk(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i64 @strcspn(ptr %5, ptr %6) #4
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 %7
  store ptr %9, ptr %3, align 8
  %10 = load ptr, ptr %3, align 8
  %11 = load i8, ptr %10, align 1
  %12 = sext i8 %11 to i32
  %13 = icmp ne i32 %12, 0
  br i1 %13, label %14, label %16

14:
  %15 = load ptr, ptr %3, align 8
  br label %17

16:
  br label %17

17:
  %18 = phi ptr [ %15, %14 ], [ null, %16 ]
  ret ptr %18
}

define ptr @strtok_r(ptr noalias %0, ptr noalias %1, ptr noalias %2) #1 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load ptr, ptr %6, align 8
  %10 = call ptr @next_token(ptr %7, ptr %8, ptr %9) #3
  ret ptr %10
}

define internal ptr @next_token(ptr %0, ptr %1, ptr %2) #1 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = icmp ne ptr %8, null
  br i1 %9, label %13, label %10

10:
  %11 = load ptr, ptr %7, align 8
  %12 = load ptr, ptr %11, align 8
  store ptr %12, ptr %5, align 8
  br label %13

13:
  %14 = load ptr, ptr %5, align 8
  %15 = load ptr, ptr %6, align 8
  %16 = call i64 @strspn(ptr %14, ptr %15) #4
  %17 = load ptr, ptr %5, align 8
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 %16
  store ptr %18, ptr %5, align 8
  %19 = load ptr, ptr %5, align 8
  %20 = load ptr, ptr %5, align 8
  %21 = load ptr, ptr %6, align 8
  %22 = call i64 @strcspn(ptr %20, ptr %21) #4
  %23 = getelementptr inbounds nuw i8, ptr %19, i64 %22
  %24 = load ptr, ptr %7, align 8
  store ptr %23, ptr %24, align 8
  %25 = load ptr, ptr %5, align 8
  %26 = load i8, ptr %25, align 1
  %27 = icmp ne i8 %26, 0
  br i1 %27, label %29, label %28

28:
  store ptr null, ptr %4, align 8
  br label %40

29:
  %30 = load ptr, ptr %7, align 8
  %31 = load ptr, ptr %30, align 8
  %32 = load i8, ptr %31, align 1
  %33 = icmp ne i8 %32, 0
  br i1 %33, label %34, label %38

34:
  %35 = load ptr, ptr %7, align 8
  %36 = load ptr, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %36, i32 1
  store ptr %37, ptr %35, align 8
  store i8 0, ptr %36, align 1
  br label %38

38:
  %39 = load ptr, ptr %5, align 8
  store ptr %39, ptr %4, align 8
  br label %40

40:
  %41 = load ptr, ptr %4, align 8
  ret ptr %41
}

define ptr @strtok(ptr noalias %0, ptr noalias %1) #1 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call ptr @next_token(ptr %5, ptr %6, ptr @strtok.rest) #3
  ret ptr %7
}

define ptr @strsep(ptr noalias %0, ptr noalias %1) #1 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %6, align 8
  store ptr %7, ptr %5, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = icmp ne ptr %8, null
  br i1 %9, label %10, label %20

10:
  %11 = load ptr, ptr %5, align 8
  %12 = load ptr, ptr %4, align 8
  %13 = call ptr @strpbrk(ptr %11, ptr %12) #4
  %14 = load ptr, ptr %3, align 8
  store ptr %13, ptr %14, align 8
  %15 = icmp ne ptr %13, null
  br i1 %15, label %16, label %20

16:
  %17 = load ptr, ptr %3, align 8
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %18, i32 1
  store ptr %19, ptr %17, align 8
  store i8 0, ptr %18, align 1
  br label %20

20:
  %21 = load ptr, ptr %5, align 8
  ret ptr %21
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

attributes #0 = { nounwind willreturn memory(read) }
attributes #1 = { nounwind }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(read) }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
