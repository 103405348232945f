; Code generated from rt/src/fortran/random.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/random.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }

@__weft_threaded = external global i8, align 1
@lock = internal global i32 0, align 4
@state = internal global i64 1, align 8
@upcoming = internal global i64 0, align 8
@has_upcoming = internal global i8 0, align 1

define void @_FortranARandomNumber(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %9 = load i8, ptr @__weft_threaded, align 1, !range !1, !noundef !2
  %10 = trunc i8 %9 to i1
  br i1 %10, label %11, label %12

11:
  call void @acquire(ptr @lock) #3
  br label %12

12:
  store i64 0, ptr %7, align 8
  %13 = load ptr, ptr %4, align 8
  %14 = call i64 @count_of(ptr %13) #3
  store i64 %14, ptr %8, align 8
  br label %15

15:
  %16 = load i64, ptr %7, align 8
  %17 = load i64, ptr %8, align 8
  %18 = icmp slt i64 %16, %17
  br i1 %18, label %19, label %30

19:
  %20 = load ptr, ptr %4, align 8
  %21 = load i64, ptr %7, align 8
  %22 = call ptr @__weft_fortran_element(ptr %20, i64 %21) #3
  %23 = load ptr, ptr %4, align 8
  %24 = getelementptr inbounds nuw %struct.descriptor, ptr %23, i32 0, i32 1
  %25 = load i64, ptr %24, align 8
  %26 = call zeroext i1 @draw(ptr %22, i64 %25) #3
  %27 = zext i1 %26 to i64
  %28 = load i64, ptr %7, align 8
  %29 = add nsw i64 %28, %27
  store i64 %29, ptr %7, align 8
  br label %15, !llvm.loop !3

30:
  %31 = load i8, ptr @__weft_threaded, align 1, !range !1, !noundef !2
  %32 = trunc i8 %31 to i1
  br i1 %32, label %33, label %34

33:
  call void @release(ptr @lock) #3
  br label %34

34:
  ret void
}

define internal void @acquire(ptr %0) #1 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  br label %3

3:
  %4 = load ptr, ptr %2, align 8
  %5 = call zeroext i1 @try_acquire(ptr %4) #3
  %6 = xor i1 %5, true
  br i1 %6, label %7, label %8

7:
  br label %3, !llvm.loop !5

8:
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
  br label %5, !llvm.loop !6

25:
  %26 = load i64, ptr %3, align 8
  ret i64 %26
}

define internal zeroext i1 @draw(ptr %0, i64 %1) #0 {
  %3 = alloca i1, align 1
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %7 = call i64 @next() #3
  store i64 %7, ptr %6, align 8
  %8 = load i64, ptr %5, align 8
  %9 = icmp eq i64 %8, 4
  br i1 %9, label %10, label %17

10:
  %11 = load i64, ptr %6, align 8
  %12 = lshr i64 %11, 6
  %13 = uitofp i64 %12 to float
  %14 = fmul float %13, 0x3E60000000000000
  %15 = load ptr, ptr %4, align 8
  store float %14, ptr %15, align 4
  %16 = fcmp olt float %14, 1.000000e+00
  store i1 %16, ptr %3, align 1
  br label %30

17:
  %18 = load i64, ptr %6, align 8
  %19 = shl i64 %18, 30
  %20 = call i64 @next() #3
  %21 = sub i64 %20, 1
  %22 = and i64 %21, 1073741823
  %23 = or i64 %19, %22
  store i64 %23, ptr %6, align 8
  %24 = load i64, ptr %6, align 8
  %25 = lshr i64 %24, 7
  %26 = uitofp i64 %25 to double
  %27 = fmul double %26, 0x3C90000000000000
  %28 = load ptr, ptr %4, align 8
  store double %27, ptr %28, align 8
  %29 = fcmp olt double %27, 1.000000e+00
  store i1 %29, ptr %3, align 1
  br label %30

30:
  %31 = load i1, ptr %3, align 1
  ret i1 %31
}

declare ptr @__weft_fortran_element(ptr, i64) #2

define internal void @release(ptr %0) #1 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  store i32 1, ptr %3, align 4
  %6 = load i32, ptr %3, align 4
  %7 = atomicrmw sub ptr %5, i32 %6 release, align 4
  store i32 %7, ptr %4, align 4
  %8 = load i32, ptr %4, align 4
  ret void
}

define void @_FortranARandomSeedDefaultPut() #0 {
  store i64 1, ptr @state, align 8
  ret void
}

define void @_FortranARandomInit(i1 zeroext %0, i1 zeroext %1) #0 {
  %3 = alloca i8, align 1
  %4 = alloca i8, align 1
  %5 = zext i1 %0 to i8
  store i8 %5, ptr %3, align 1
  %6 = zext i1 %1 to i8
  store i8 %6, ptr %4, align 1
  store i64 1, ptr @state, align 8
  ret void
}

define void @_FortranARandomSeedSize(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %4, align 8
  %11 = getelementptr inbounds nuw %struct.descriptor, ptr %10, i32 0, i32 1
  %12 = load i64, ptr %11, align 8
  call void @store_integer(ptr %9, i64 %12, i64 1) #3
  ret void
}

define internal void @store_integer(ptr %0, i64 %1, i64 %2) #1 {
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

define void @_FortranARandomSeedPut(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = call i64 @integer_at(ptr %7, i64 0) #3
  %9 = and i64 %8, 2147483647
  store i64 %9, ptr @upcoming, align 8
  store i8 1, ptr @has_upcoming, align 1
  %10 = load ptr, ptr %4, align 8
  %11 = call i64 @integer_at(ptr %10, i64 0) #3
  %12 = urem i64 %11, 2147483647
  %13 = icmp ne i64 %12, 0
  br i1 %13, label %14, label %15

14:
  br label %16

15:
  br label %16

16:
  %17 = phi i64 [ %12, %14 ], [ 1, %15 ]
  store i64 %17, ptr @state, align 8
  ret void
}

define internal i64 @integer_at(ptr %0, i64 %1) #1 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call ptr @__weft_fortran_element(ptr %5, i64 %6) #3
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.descriptor, ptr %8, i32 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = call i64 @load_integer(ptr %7, i64 %10) #3
  ret i64 %11
}

define void @_FortranARandomSeedGet(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = call i64 @next() #3
  store i64 %7, ptr @upcoming, align 8
  store i8 1, ptr @has_upcoming, align 1
  %8 = load ptr, ptr %4, align 8
  %9 = getelementptr inbounds nuw %struct.descriptor, ptr %8, i32 0, i32 0
  %10 = load ptr, ptr %9, align 8
  %11 = load ptr, ptr %4, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %11, i32 0, i32 1
  %13 = load i64, ptr %12, align 8
  %14 = load i64, ptr @upcoming, align 8
  call void @store_integer(ptr %10, i64 %13, i64 %14) #3
  ret void
}

define internal i64 @next() #0 {
  %1 = alloca i64, align 8
  %2 = load i8, ptr @has_upcoming, align 1, !range !1, !noundef !2
  %3 = trunc i8 %2 to i1
  br i1 %3, label %4, label %6

4:
  store i8 0, ptr @has_upcoming, align 1
  %5 = load i64, ptr @upcoming, align 8
  store i64 %5, ptr %1, align 8
  br label %10

6:
  %7 = load i64, ptr @state, align 8
  %8 = mul i64 %7, 48271
  %9 = urem i64 %8, 2147483647
  store i64 %9, ptr @state, align 8
  store i64 %9, ptr %1, align 8
  br label %10

10:
  %11 = load i64, ptr %1, align 8
  ret i64 %11
}

define void @_FortranARandomSeed(ptr %0, ptr %1, ptr %2, ptr %3, i32 %4) #0 {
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
  %12 = icmp ne ptr %11, null
  br i1 %12, label %13, label %22

13:
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %14, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8
  %17 = icmp ne ptr %16, null
  br i1 %17, label %18, label %22

18:
  %19 = load ptr, ptr %6, align 8
  %20 = load ptr, ptr %9, align 8
  %21 = load i32, ptr %10, align 4
  call void @_FortranARandomSeedSize(ptr %19, ptr %20, i32 %21) #3
  br label %49

22:
  %23 = load ptr, ptr %7, align 8
  %24 = icmp ne ptr %23, null
  br i1 %24, label %25, label %34

25:
  %26 = load ptr, ptr %7, align 8
  %27 = getelementptr inbounds nuw %struct.descriptor, ptr %26, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8
  %29 = icmp ne ptr %28, null
  br i1 %29, label %30, label %34

30:
  %31 = load ptr, ptr %7, align 8
  %32 = load ptr, ptr %9, align 8
  %33 = load i32, ptr %10, align 4
  call void @_FortranARandomSeedPut(ptr %31, ptr %32, i32 %33) #3
  br label %48

34:
  %35 = load ptr, ptr %8, align 8
  %36 = icmp ne ptr %35, null
  br i1 %36, label %37, label %46

37:
  %38 = load ptr, ptr %8, align 8
  %39 = getelementptr inbounds nuw %struct.descriptor, ptr %38, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  %41 = icmp ne ptr %40, null
  br i1 %41, label %42, label %46

42:
  %43 = load ptr, ptr %8, align 8
  %44 = load ptr, ptr %9, align 8
  %45 = load i32, ptr %10, align 4
  call void @_FortranARandomSeedGet(ptr %43, ptr %44, i32 %45) #3
  br label %47

46:
  call void @_FortranARandomSeedDefaultPut() #3
  br label %47

47:
  br label %48

48:
  br label %49

49:
  ret void
}

define internal zeroext i1 @try_acquire(ptr %0) #1 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i8, align 1
  store ptr %0, ptr %2, align 8
  store i32 0, ptr %3, align 4
  %6 = load ptr, ptr %2, align 8
  store i32 1, ptr %4, align 4
  %7 = load i32, ptr %3, align 4
  %8 = load i32, ptr %4, align 4
  %9 = cmpxchg ptr %6, i32 %7, i32 %8 acquire monotonic, align 4
  %10 = extractvalue { i32, i1 } %9, 0
  %11 = extractvalue { i32, i1 } %9, 1
  br i1 %11, label %13, label %12

12:
  store i32 %10, ptr %3, align 4
  br label %13

13:
  %14 = zext i1 %11 to i8
  store i8 %14, ptr %5, align 1
  %15 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %16 = trunc i8 %15 to i1
  ret i1 %16
}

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
attributes #3 = { }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
