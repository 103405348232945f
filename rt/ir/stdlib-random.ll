; Code generated from rt/src/stdlib/random.c by irgen. DO NOT EDIT.
source_filename = "src/stdlib/random.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@ring = internal global [32 x i32] zeroinitializer, align 16
@steps = internal global i64 0, align 8
@state48 = internal global i64 0, align 8
@seed48.previous = internal global [3 x i16] zeroinitializer, align 2

define void @srand(i32 %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %6 = load i32, ptr %2, align 4
  %7 = icmp ne i32 %6, 0
  br i1 %7, label %8, label %10

8:
  %9 = load i32, ptr %2, align 4
  br label %11

10:
  br label %11

11:
  %12 = phi i32 [ %9, %8 ], [ 1, %10 ]
  store i32 %12, ptr %3, align 4
  store i32 0, ptr %4, align 4
  br label %13

13:
  %14 = load i32, ptr %4, align 4
  %15 = icmp slt i32 %14, 31
  br i1 %15, label %16, label %35

16:
  %17 = load i32, ptr %3, align 4
  %18 = load i32, ptr %4, align 4
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds [32 x i32], ptr @ring, i64 0, i64 %19
  store i32 %17, ptr %20, align 4
  %21 = load i32, ptr %3, align 4
  %22 = sext i32 %21 to i64
  %23 = mul nsw i64 16807, %22
  %24 = srem i64 %23, 2147483647
  %25 = trunc i64 %24 to i32
  store i32 %25, ptr %3, align 4
  %26 = load i32, ptr %3, align 4
  %27 = icmp slt i32 %26, 0
  %28 = zext i1 %27 to i64
  %29 = select i1 %27, i32 2147483647, i32 0
  %30 = load i32, ptr %3, align 4
  %31 = add nsw i32 %30, %29
  store i32 %31, ptr %3, align 4
  br label %32

32:
  %33 = load i32, ptr %4, align 4
  %34 = add nsw i32 %33, 1
  store i32 %34, ptr %4, align 4
  br label %13, !llvm.loop !1

35:
  store i64 31, ptr @steps, align 8
  br label %36

36:
  %37 = load i64, ptr @steps, align 8
  %38 = icmp ult i64 %37, 34
  br i1 %38, label %39, label %50

39:
  %40 = load i64, ptr @steps, align 8
  %41 = sub i64 %40, 31
  %42 = getelementptr inbounds nuw [32 x i32], ptr @ring, i64 0, i64 %41
  %43 = load i32, ptr %42, align 4
  %44 = load i64, ptr @steps, align 8
  %45 = urem i64 %44, 32
  %46 = getelementptr inbounds nuw [32 x i32], ptr @ring, i64 0, i64 %45
  store i32 %43, ptr %46, align 4
  br label %47

47:
  %48 = load i64, ptr @steps, align 8
  %49 = add i64 %48, 1
  store i64 %49, ptr @steps, align 8
  br label %36, !llvm.loop !3

50:
  store i32 0, ptr %5, align 4
  br label %51

51:
  %52 = load i32, ptr %5, align 4
  %53 = icmp slt i32 %52, 310
  br i1 %53, label %54, label %59

54:
  %55 = call i32 @next_value() #3
  br label %56

56:
  %57 = load i32, ptr %5, align 4
  %58 = add nsw i32 %57, 1
  store i32 %58, ptr %5, align 4
  br label %51, !llvm.loop !4

59:
  ret void
}

define internal i32 @next_value() #1 {
  %1 = alloca i64, align 8
  %2 = load i64, ptr @steps, align 8
  %3 = add i64 %2, 1
  store i64 %3, ptr @steps, align 8
  store i64 %2, ptr %1, align 8
  %4 = load i64, ptr %1, align 8
  %5 = sub i64 %4, 31
  %6 = urem i64 %5, 32
  %7 = getelementptr inbounds nuw [32 x i32], ptr @ring, i64 0, i64 %6
  %8 = load i32, ptr %7, align 4
  %9 = load i64, ptr %1, align 8
  %10 = sub i64 %9, 3
  %11 = urem i64 %10, 32
  %12 = getelementptr inbounds nuw [32 x i32], ptr @ring, i64 0, i64 %11
  %13 = load i32, ptr %12, align 4
  %14 = add i32 %8, %13
  %15 = load i64, ptr %1, align 8
  %16 = urem i64 %15, 32
  %17 = getelementptr inbounds nuw [32 x i32], ptr @ring, i64 0, i64 %16
  store i32 %14, ptr %17, align 4
  %18 = lshr i32 %14, 1
  ret i32 %18
}

define i32 @rand() #2 {
  %1 = call i32 @seeded_value() #3
  ret i32 %1
}

define internal i32 @seeded_value() #1 {
  %1 = load i64, ptr @steps, align 8
  %2 = icmp ne i64 %1, 0
  br i1 %2, label %4, label %3

3:
  call void @srand(i32 1) #3
  br label %4

4:
  %5 = call i32 @next_value() #3
  ret i32 %5
}

define i64 @random() #2 {
  %1 = call i32 @seeded_value() #3
  %2 = sext i32 %1 to i64
  ret i64 %2
}

define void @srandom(i32 %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  call void @srand(i32 %3) #3
  ret void
}

define i32 @rand_r(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call i32 @congruential_bits(ptr %4, i32 11) #3
  %6 = shl i32 %5, 20
  store i32 %6, ptr %3, align 4
  %7 = load ptr, ptr %2, align 8
  %8 = call i32 @congruential_bits(ptr %7, i32 10) #3
  %9 = shl i32 %8, 10
  %10 = load i32, ptr %3, align 4
  %11 = or i32 %10, %9
  store i32 %11, ptr %3, align 4
  %12 = load i32, ptr %3, align 4
  %13 = load ptr, ptr %2, align 8
  %14 = call i32 @congruential_bits(ptr %13, i32 10) #3
  %15 = or i32 %12, %14
  ret i32 %15
}

define internal i32 @congruential_bits(ptr %0, i32 %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %5, align 4
  %7 = mul i32 %6, 1103515245
  %8 = add i32 %7, 12345
  %9 = load ptr, ptr %3, align 8
  store i32 %8, ptr %9, align 4
  %10 = load ptr, ptr %3, align 8
  %11 = load i32, ptr %10, align 4
  %12 = lshr i32 %11, 16
  %13 = load i32, ptr %4, align 4
  %14 = shl i32 1, %13
  %15 = sub nsw i32 %14, 1
  %16 = and i32 %12, %15
  ret i32 %16
}

define double @drand48() #2 {
  %1 = call i64 @next_shared() #3
  %2 = sitofp i64 %1 to double
  %3 = fmul double %2, 0x3CF0000000000000
  ret double %3
}

define internal i64 @next_shared() #1 {
  %1 = load i64, ptr @state48, align 8
  %2 = call i64 @step48(i64 %1) #3
  store i64 %2, ptr @state48, align 8
  ret i64 %2
}

define i64 @lrand48() #2 {
  %1 = call i64 @next_shared() #3
  %2 = ashr i64 %1, 17
  ret i64 %2
}

define i64 @mrand48() #2 {
  %1 = call i64 @next_shared() #3
  %2 = ashr i64 %1, 16
  %3 = trunc i64 %2 to i32
  %4 = sext i32 %3 to i64
  ret i64 %4
}

define double @erand48(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 @next_own(ptr %3) #3
  %5 = sitofp i64 %4 to double
  %6 = fmul double %5, 0x3CF0000000000000
  ret double %6
}

define internal i64 @next_own(ptr %0) #1 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 @packed(ptr %3) #3
  %5 = call i64 @step48(i64 %4) #3
  %6 = load ptr, ptr %2, align 8
  %7 = call i64 @unpack(i64 %5, ptr %6) #3
  ret i64 %7
}

define i64 @nrand48(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 @next_own(ptr %3) #3
  %5 = ashr i64 %4, 17
  ret i64 %5
}

define i64 @jrand48(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 @next_own(ptr %3) #3
  %5 = ashr i64 %4, 16
  %6 = trunc i64 %5 to i32
  %7 = sext i32 %6 to i64
  ret i64 %7
}

define void @srand48(i64 %0) #2 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = trunc i64 %3 to i32
  %5 = zext i32 %4 to i64
  %6 = shl i64 %5, 16
  %7 = or i64 %6, 13070
  store i64 %7, ptr @state48, align 8
  ret void
}

define ptr @seed48(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call i64 @packed(ptr %4) #3
  store i64 %5, ptr %3, align 8
  %6 = load i64, ptr @state48, align 8
  %7 = call i64 @unpack(i64 %6, ptr @seed48.previous) #3
  %8 = load i64, ptr %3, align 8
  store i64 %8, ptr @state48, align 8
  ret ptr @seed48.previous
}

define internal i64 @packed(ptr %0) #1 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds i16, ptr %3, i64 0
  %5 = load i16, ptr %4, align 2
  %6 = zext i16 %5 to i64
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds i16, ptr %7, i64 1
  %9 = load i16, ptr %8, align 2
  %10 = zext i16 %9 to i64
  %11 = shl i64 %10, 16
  %12 = or i64 %6, %11
  %13 = load ptr, ptr %2, align 8
  %14 = getelementptr inbounds i16, ptr %13, i64 2
  %15 = load i16, ptr %14, align 2
  %16 = zext i16 %15 to i64
  %17 = shl i64 %16, 32
  %18 = or i64 %12, %17
  ret i64 %18
}

define internal i64 @unpack(i64 %0, ptr %1) #2 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = trunc i64 %5 to i16
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds i16, ptr %7, i64 0
  store i16 %6, ptr %8, align 2
  %9 = load i64, ptr %3, align 8
  %10 = lshr i64 %9, 16
  %11 = trunc i64 %10 to i16
  %12 = load ptr, ptr %4, align 8
  %13 = getelementptr inbounds i16, ptr %12, i64 1
  store i16 %11, ptr %13, align 2
  %14 = load i64, ptr %3, align 8
  %15 = lshr i64 %14, 32
  %16 = trunc i64 %15 to i16
  %17 = load ptr, ptr %4, align 8
  %18 = getelementptr inbounds i16, ptr %17, i64 2
  store i16 %16, ptr %18, align 2
  %19 = load i64, ptr %3, align 8
  ret i64 %19
}

define internal i64 @step48(i64 %0) #1 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = mul i64 %3, 25214903917
  %5 = add i64 %4, 11
  %6 = and i64 %5, 281474976710655
  ret i64 %6
}

attributes #0 = { noinline nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nounwind }
attributes #3 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
