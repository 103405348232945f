; Code generated from rt/src/stdlib/malloc.c by irgen. DO NOT EDIT.
source_filename = "src/stdlib/malloc.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.chunk = type { i64, ptr, ptr }

@quick = internal global [65 x ptr] zeroinitializer, align 16
@untouched = internal global ptr null, align 8
@__weft_threaded = external global i8, align 1
@lock = internal global i32 0, align 4
@top = internal global ptr null, align 8
@bins = internal global [64 x ptr] zeroinitializer, align 16
@occupied_bins = internal global i64 0, align 8
@end = internal global ptr null, align 8

define noalias ptr @malloc(i64 %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  call void @enter(ptr null) #8
  %3 = load i64, ptr %2, align 8
  %4 = call ptr @allocate_quickly(i64 %3) #8
  %5 = load i64, ptr %2, align 8
  %6 = call ptr @leave(ptr %4, i64 %5) #8
  ret ptr %6
}

define internal void @enter(ptr %0) #1 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load i8, ptr @__weft_threaded, align 1, !range !1, !noundef !2
  %4 = trunc i8 %3 to i1
  br i1 %4, label %5, label %6

5:
  call void @acquire(ptr @lock) #8
  br label %6

6:
  %7 = load ptr, ptr %2, align 8
  %8 = ptrtoint ptr %7 to i64
  %9 = call i64 @__weft_service(i64 3, i64 %8, i64 0, i64 0, i64 0, i64 0) #8
  ret void
}

define internal ptr @leave(ptr %0, i64 %1) #1 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = ptrtoint ptr %5 to i64
  %7 = load i64, ptr %4, align 8
  %8 = call i64 @__weft_service(i64 4, i64 %6, i64 %7, i64 0, i64 0, i64 0) #8
  %9 = load i8, ptr @__weft_threaded, align 1, !range !1, !noundef !2
  %10 = trunc i8 %9 to i1
  br i1 %10, label %11, label %12

11:
  call void @release(ptr @lock) #8
  br label %12

12:
  %13 = load ptr, ptr %3, align 8
  ret ptr %13
}

define internal ptr @allocate_quickly(i64 %0) #1 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8
  %6 = load i64, ptr %3, align 8
  %7 = icmp ule i64 %6, 1016
  br i1 %7, label %8, label %25

8:
  %9 = load i64, ptr %3, align 8
  %10 = call i64 @chunk_size_for(i64 %9) #8
  %11 = udiv i64 %10, 16
  %12 = getelementptr inbounds nuw [65 x ptr], ptr @quick, i64 0, i64 %11
  store ptr %12, ptr %4, align 8
  %13 = load ptr, ptr %4, align 8
  %14 = load ptr, ptr %13, align 8
  store ptr %14, ptr %5, align 8
  %15 = load ptr, ptr %5, align 8
  %16 = icmp ne ptr %15, null
  br i1 %16, label %17, label %24

17:
  %18 = load ptr, ptr %5, align 8
  %19 = getelementptr inbounds nuw %struct.chunk, ptr %18, i32 0, i32 1
  %20 = load ptr, ptr %19, align 8
  %21 = load ptr, ptr %4, align 8
  store ptr %20, ptr %21, align 8
  %22 = load ptr, ptr %5, align 8
  %23 = call ptr @offset(ptr %22, i64 8) #8
  store ptr %23, ptr %2, align 8
  br label %28

24:
  br label %25

25:
  %26 = load i64, ptr %3, align 8
  %27 = call ptr @allocate(i64 %26, i64 16) #8
  store ptr %27, ptr %2, align 8
  br label %28

28:
  %29 = load ptr, ptr %2, align 8
  ret ptr %29
}

define void @free(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = icmp ne ptr %5, null
  br i1 %6, label %8, label %7

7:
  br label %30

8:
  %9 = load ptr, ptr %2, align 8
  call void @enter(ptr %9) #8
  %10 = load ptr, ptr %2, align 8
  %11 = call ptr @chunk_of(ptr %10) #8
  store ptr %11, ptr %3, align 8
  %12 = load ptr, ptr %3, align 8
  %13 = call i64 @size_of(ptr %12) #8
  %14 = icmp ule i64 %13, 1024
  br i1 %14, label %15, label %26

15:
  %16 = load ptr, ptr %3, align 8
  %17 = call i64 @size_of(ptr %16) #8
  %18 = udiv i64 %17, 16
  %19 = getelementptr inbounds nuw [65 x ptr], ptr @quick, i64 0, i64 %18
  store ptr %19, ptr %4, align 8
  %20 = load ptr, ptr %4, align 8
  %21 = load ptr, ptr %20, align 8
  %22 = load ptr, ptr %3, align 8
  %23 = getelementptr inbounds nuw %struct.chunk, ptr %22, i32 0, i32 1
  store ptr %21, ptr %23, align 8
  %24 = load ptr, ptr %3, align 8
  %25 = load ptr, ptr %4, align 8
  store ptr %24, ptr %25, align 8
  br label %28

26:
  %27 = load ptr, ptr %3, align 8
  call void @merge(ptr %27) #8
  br label %28

28:
  %29 = call ptr @leave(ptr null, i64 0) #8
  br label %30

30:
  ret void
}

define internal ptr @chunk_of(ptr %0) #1 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call ptr @offset(ptr %3, i64 -8) #8
  ret ptr %4
}

define internal i64 @size_of(ptr %0) #1 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.chunk, ptr %3, i32 0, i32 0
  %5 = load i64, ptr %4, align 8
  %6 = and i64 %5, -16
  ret i64 %6
}

define internal void @merge(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = call i64 @size_of(ptr %5) #8
  store i64 %6, ptr %3, align 8
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw %struct.chunk, ptr %7, i32 0, i32 0
  %9 = load i64, ptr %8, align 8
  %10 = and i64 %9, 2
  %11 = icmp ne i64 %10, 0
  br i1 %11, label %12, label %25

12:
  %13 = load ptr, ptr %2, align 8
  %14 = load ptr, ptr %2, align 8
  %15 = call ptr @offset(ptr %14, i64 -8) #8
  %16 = getelementptr inbounds nuw %struct.chunk, ptr %15, i32 0, i32 0
  %17 = load i64, ptr %16, align 8
  %18 = sub i64 0, %17
  %19 = call ptr @offset(ptr %13, i64 %18) #8
  store ptr %19, ptr %2, align 8
  %20 = load ptr, ptr %2, align 8
  call void @remove_from_bin(ptr %20) #8
  %21 = load ptr, ptr %2, align 8
  %22 = call i64 @size_of(ptr %21) #8
  %23 = load i64, ptr %3, align 8
  %24 = add i64 %23, %22
  store i64 %24, ptr %3, align 8
  br label %25

25:
  %26 = load ptr, ptr %2, align 8
  %27 = load i64, ptr %3, align 8
  %28 = call ptr @offset(ptr %26, i64 %27) #8
  store ptr %28, ptr %4, align 8
  %29 = load ptr, ptr %4, align 8
  %30 = load ptr, ptr @top, align 8
  %31 = icmp eq ptr %29, %30
  br i1 %31, label %32, label %34

32:
  %33 = load ptr, ptr %2, align 8
  store ptr %33, ptr @top, align 8
  br label %49

34:
  %35 = load ptr, ptr %4, align 8
  %36 = getelementptr inbounds nuw %struct.chunk, ptr %35, i32 0, i32 0
  %37 = load i64, ptr %36, align 8
  %38 = and i64 %37, 1
  %39 = icmp ne i64 %38, 0
  br i1 %39, label %40, label %46

40:
  %41 = load ptr, ptr %4, align 8
  call void @remove_from_bin(ptr %41) #8
  %42 = load ptr, ptr %4, align 8
  %43 = call i64 @size_of(ptr %42) #8
  %44 = load i64, ptr %3, align 8
  %45 = add i64 %44, %43
  store i64 %45, ptr %3, align 8
  br label %46

46:
  %47 = load ptr, ptr %2, align 8
  %48 = load i64, ptr %3, align 8
  call void @add_to_bin(ptr %47, i64 %48) #8
  br label %49

49:
  ret void
}

define noalias ptr @calloc(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %8 = load i64, ptr %3, align 8
  %9 = load i64, ptr %4, align 8
  %10 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %8, i64 %9)
  %11 = extractvalue { i64, i1 } %10, 1
  %12 = extractvalue { i64, i1 } %10, 0
  store i64 %12, ptr %5, align 8
  br i1 %11, label %13, label %14

13:
  br label %16

14:
  %15 = load i64, ptr %5, align 8
  br label %16

16:
  %17 = phi i64 [ 70368744177664, %13 ], [ %15, %14 ]
  store i64 %17, ptr %5, align 8
  call void @enter(ptr null) #8
  %18 = load ptr, ptr @untouched, align 8
  store ptr %18, ptr %6, align 8
  %19 = load i64, ptr %5, align 8
  %20 = call ptr @allocate_quickly(i64 %19) #8
  %21 = load i64, ptr %5, align 8
  %22 = call ptr @leave(ptr %20, i64 %21) #8
  store ptr %22, ptr %7, align 8
  %23 = load ptr, ptr %7, align 8
  %24 = icmp ne ptr %23, null
  br i1 %24, label %25, label %49

25:
  %26 = load ptr, ptr %7, align 8
  %27 = load ptr, ptr %6, align 8
  %28 = icmp ult ptr %26, %27
  br i1 %28, label %29, label %49

29:
  %30 = load ptr, ptr %7, align 8
  %31 = load i64, ptr %5, align 8
  %32 = load ptr, ptr %6, align 8
  %33 = load ptr, ptr %7, align 8
  %34 = ptrtoint ptr %32 to i64
  %35 = ptrtoint ptr %33 to i64
  %36 = sub i64 %34, %35
  %37 = icmp ult i64 %31, %36
  br i1 %37, label %38, label %40

38:
  %39 = load i64, ptr %5, align 8
  br label %46

40:
  %41 = load ptr, ptr %6, align 8
  %42 = load ptr, ptr %7, align 8
  %43 = ptrtoint ptr %41 to i64
  %44 = ptrtoint ptr %42 to i64
  %45 = sub i64 %43, %44
  br label %46

46:
  %47 = phi i64 [ %39, %38 ], [ %45, %40 ]
  %48 = call ptr @memset(ptr %30, i32 0, i64 %47) #8
  br label %49

49:
  %50 = load ptr, ptr %7, align 8
  ret ptr %50
}

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #2

declare ptr @memset(ptr, i32, i64) #3

define ptr @realloc(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = icmp ne ptr %8, null
  br i1 %9, label %13, label %10

10:
  %11 = load i64, ptr %5, align 8
  %12 = call noalias ptr @malloc(i64 %11) #8
  store ptr %12, ptr %3, align 8
  br label %52

13:
  %14 = load i64, ptr %5, align 8
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %16, label %18

16:
  %17 = load ptr, ptr %4, align 8
  call void @free(ptr %17) #8
  store ptr null, ptr %3, align 8
  br label %52

18:
  %19 = load ptr, ptr %4, align 8
  call void @enter(ptr %19) #8
  %20 = load i64, ptr %5, align 8
  %21 = icmp ult i64 %20, 70368744177664
  br i1 %21, label %22, label %32

22:
  %23 = load ptr, ptr %4, align 8
  %24 = call ptr @chunk_of(ptr %23) #8
  %25 = load i64, ptr %5, align 8
  %26 = call i64 @chunk_size_for(i64 %25) #8
  %27 = call zeroext i1 @resize(ptr %24, i64 %26) #8
  br i1 %27, label %28, label %32

28:
  %29 = load ptr, ptr %4, align 8
  %30 = load i64, ptr %5, align 8
  %31 = call ptr @leave(ptr %29, i64 %30) #8
  store ptr %31, ptr %3, align 8
  br label %52

32:
  %33 = load ptr, ptr %4, align 8
  %34 = call ptr @chunk_of(ptr %33) #8
  %35 = call i64 @size_of(ptr %34) #8
  %36 = sub i64 %35, 8
  store i64 %36, ptr %6, align 8
  %37 = load ptr, ptr %4, align 8
  %38 = load i64, ptr %6, align 8
  %39 = call ptr @leave(ptr %37, i64 %38) #8
  %40 = load i64, ptr %5, align 8
  %41 = call noalias ptr @malloc(i64 %40) #8
  store ptr %41, ptr %7, align 8
  %42 = load ptr, ptr %7, align 8
  %43 = icmp ne ptr %42, null
  br i1 %43, label %44, label %50

44:
  %45 = load ptr, ptr %7, align 8
  %46 = load ptr, ptr %4, align 8
  %47 = load i64, ptr %6, align 8
  %48 = call ptr @memcpy(ptr %45, ptr %46, i64 %47) #8
  %49 = load ptr, ptr %4, align 8
  call void @free(ptr %49) #8
  br label %50

50:
  %51 = load ptr, ptr %7, align 8
  store ptr %51, ptr %3, align 8
  br label %52

52:
  %53 = load ptr, ptr %3, align 8
  ret ptr %53
}

define internal zeroext i1 @resize(ptr %0, i64 %1) #4 {
  %3 = alloca i1, align 1
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = call i64 @size_of(ptr %8) #8
  store i64 %9, ptr %6, align 8
  %10 = load ptr, ptr %4, align 8
  %11 = load i64, ptr %6, align 8
  %12 = call ptr @offset(ptr %10, i64 %11) #8
  store ptr %12, ptr %7, align 8
  %13 = load i64, ptr %5, align 8
  %14 = load i64, ptr %6, align 8
  %15 = icmp ugt i64 %13, %14
  br i1 %15, label %16, label %34

16:
  %17 = load ptr, ptr %7, align 8
  %18 = load ptr, ptr @top, align 8
  %19 = icmp eq ptr %17, %18
  br i1 %19, label %20, label %34

20:
  %21 = load i64, ptr %5, align 8
  %22 = load i64, ptr %6, align 8
  %23 = sub i64 %21, %22
  %24 = call zeroext i1 @raise_top(i64 %23) #8
  br i1 %24, label %26, label %25

25:
  store i1 false, ptr %3, align 1
  br label %64

26:
  %27 = load i64, ptr %5, align 8
  %28 = load i64, ptr %6, align 8
  %29 = sub i64 %27, %28
  %30 = load ptr, ptr %4, align 8
  %31 = getelementptr inbounds nuw %struct.chunk, ptr %30, i32 0, i32 0
  %32 = load i64, ptr %31, align 8
  %33 = add i64 %32, %29
  store i64 %33, ptr %31, align 8
  br label %61

34:
  %35 = load i64, ptr %5, align 8
  %36 = load i64, ptr %6, align 8
  %37 = icmp ugt i64 %35, %36
  br i1 %37, label %38, label %60

38:
  %39 = load ptr, ptr %7, align 8
  %40 = getelementptr inbounds nuw %struct.chunk, ptr %39, i32 0, i32 0
  %41 = load i64, ptr %40, align 8
  %42 = and i64 %41, 1
  %43 = icmp ne i64 %42, 0
  br i1 %43, label %44, label %51

44:
  %45 = load i64, ptr %6, align 8
  %46 = load ptr, ptr %7, align 8
  %47 = call i64 @size_of(ptr %46) #8
  %48 = add i64 %45, %47
  %49 = load i64, ptr %5, align 8
  %50 = icmp ult i64 %48, %49
  br i1 %50, label %51, label %52

51:
  store i1 false, ptr %3, align 1
  br label %64

52:
  %53 = load ptr, ptr %7, align 8
  call void @remove_from_bin(ptr %53) #8
  %54 = load ptr, ptr %7, align 8
  %55 = call i64 @size_of(ptr %54) #8
  %56 = load ptr, ptr %4, align 8
  %57 = getelementptr inbounds nuw %struct.chunk, ptr %56, i32 0, i32 0
  %58 = load i64, ptr %57, align 8
  %59 = add i64 %58, %55
  store i64 %59, ptr %57, align 8
  br label %60

60:
  br label %61

61:
  %62 = load ptr, ptr %4, align 8
  %63 = load i64, ptr %5, align 8
  call void @trim(ptr %62, i64 %63) #8
  store i1 true, ptr %3, align 1
  br label %64

64:
  %65 = load i1, ptr %3, align 1
  ret i1 %65
}

define internal i64 @chunk_size_for(i64 %0) #1 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = add i64 %3, 8
  %5 = call i64 @round_up(i64 %4, i64 16) #8
  %6 = icmp ugt i64 %5, 32
  br i1 %6, label %7, label %11

7:
  %8 = load i64, ptr %2, align 8
  %9 = add i64 %8, 8
  %10 = call i64 @round_up(i64 %9, i64 16) #8
  br label %12

11:
  br label %12

12:
  %13 = phi i64 [ %10, %7 ], [ 32, %11 ]
  ret i64 %13
}

declare ptr @memcpy(ptr, ptr, i64) #3

define noalias ptr @aligned_alloc(i64 %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %6 = load i64, ptr %4, align 8
  %7 = load i64, ptr %4, align 8
  %8 = sub i64 %7, 1
  %9 = and i64 %6, %8
  %10 = icmp ne i64 %9, 0
  br i1 %10, label %11, label %13

11:
  %12 = call ptr @__errno_location() #9
  store i32 22, ptr %12, align 4
  store ptr null, ptr %3, align 8
  br label %19

13:
  call void @enter(ptr null) #8
  %14 = load i64, ptr %5, align 8
  %15 = load i64, ptr %4, align 8
  %16 = call ptr @allocate(i64 %14, i64 %15) #8
  %17 = load i64, ptr %5, align 8
  %18 = call ptr @leave(ptr %16, i64 %17) #8
  store ptr %18, ptr %3, align 8
  br label %19

19:
  %20 = load ptr, ptr %3, align 8
  ret ptr %20
}

declare ptr @__errno_location() #5

define internal ptr @allocate(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %8 = load i64, ptr %3, align 8
  %9 = icmp uge i64 %8, 4096
  br i1 %9, label %10, label %18

10:
  %11 = load i64, ptr %4, align 8
  %12 = icmp ugt i64 %11, 64
  br i1 %12, label %13, label %15

13:
  %14 = load i64, ptr %4, align 8
  br label %16

15:
  br label %16

16:
  %17 = phi i64 [ %14, %13 ], [ 64, %15 ]
  store i64 %17, ptr %4, align 8
  br label %18

18:
  %19 = load i64, ptr %3, align 8
  %20 = call i64 @chunk_size_for(i64 %19) #8
  store i64 %20, ptr %5, align 8
  %21 = load i64, ptr %4, align 8
  %22 = icmp ugt i64 %21, 16
  br i1 %22, label %23, label %26

23:
  %24 = load i64, ptr %4, align 8
  %25 = add i64 %24, 32
  br label %27

26:
  br label %27

27:
  %28 = phi i64 [ %25, %23 ], [ 0, %26 ]
  store i64 %28, ptr %6, align 8
  %29 = load i64, ptr %3, align 8
  %30 = load i64, ptr %4, align 8
  %31 = or i64 %29, %30
  %32 = icmp ult i64 %31, 70368744177664
  br i1 %32, label %33, label %38

33:
  %34 = load i64, ptr %5, align 8
  %35 = load i64, ptr %6, align 8
  %36 = add i64 %34, %35
  %37 = call ptr @take(i64 %36) #8
  br label %39

38:
  br label %39

39:
  %40 = phi ptr [ %37, %33 ], [ null, %38 ]
  store ptr %40, ptr %7, align 8
  %41 = load ptr, ptr %7, align 8
  %42 = icmp ne ptr %41, null
  br i1 %42, label %45, label %43

43:
  %44 = call ptr @__errno_location() #9
  store i32 12, ptr %44, align 4
  br label %55

45:
  %46 = load i64, ptr %6, align 8
  %47 = icmp ne i64 %46, 0
  br i1 %47, label %48, label %54

48:
  %49 = load ptr, ptr %7, align 8
  %50 = load i64, ptr %4, align 8
  %51 = call ptr @align(ptr %49, i64 %50) #8
  store ptr %51, ptr %7, align 8
  %52 = load ptr, ptr %7, align 8
  %53 = load i64, ptr %5, align 8
  call void @trim(ptr %52, i64 %53) #8
  br label %54

54:
  br label %55

55:
  %56 = load ptr, ptr %7, align 8
  %57 = call ptr @block_of(ptr %56) #8
  ret ptr %57
}

define i64 @malloc_usable_size(ptr %0) #0 {
  %2 = alloca i64, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = icmp ne ptr %5, null
  br i1 %6, label %8, label %7

7:
  store i64 0, ptr %2, align 8
  br label %18

8:
  %9 = load ptr, ptr %3, align 8
  call void @enter(ptr %9) #8
  %10 = load ptr, ptr %3, align 8
  %11 = call ptr @chunk_of(ptr %10) #8
  %12 = call i64 @size_of(ptr %11) #8
  %13 = sub i64 %12, 8
  store i64 %13, ptr %4, align 8
  %14 = load ptr, ptr %3, align 8
  %15 = load i64, ptr %4, align 8
  %16 = call ptr @leave(ptr %14, i64 %15) #8
  %17 = load i64, ptr %4, align 8
  store i64 %17, ptr %2, align 8
  br label %18

18:
  %19 = load i64, ptr %2, align 8
  ret i64 %19
}

define internal void @acquire(ptr %0) #1 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  br label %3

3:
  %4 = load ptr, ptr %2, align 8
  %5 = call zeroext i1 @try_acquire(ptr %4) #8
  %6 = xor i1 %5, true
  br i1 %6, label %7, label %8

7:
  br label %3, !llvm.loop !3

8:
  ret void
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #3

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

define internal ptr @offset(ptr %0, i64 %1) #1 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = getelementptr inbounds i8, ptr %5, i64 %6
  ret ptr %7
}

define internal void @remove_from_bin(ptr %0) #4 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call i64 @size_of(ptr %4) #8
  %6 = call i32 @bin_for(i64 %5) #8
  store i32 %6, ptr %3, align 4
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw %struct.chunk, ptr %7, i32 0, i32 1
  %9 = load ptr, ptr %8, align 8
  %10 = icmp ne ptr %9, null
  br i1 %10, label %11, label %19

11:
  %12 = load ptr, ptr %2, align 8
  %13 = getelementptr inbounds nuw %struct.chunk, ptr %12, i32 0, i32 2
  %14 = load ptr, ptr %13, align 8
  %15 = load ptr, ptr %2, align 8
  %16 = getelementptr inbounds nuw %struct.chunk, ptr %15, i32 0, i32 1
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw %struct.chunk, ptr %17, i32 0, i32 2
  store ptr %14, ptr %18, align 8
  br label %19

19:
  %20 = load ptr, ptr %2, align 8
  %21 = getelementptr inbounds nuw %struct.chunk, ptr %20, i32 0, i32 2
  %22 = load ptr, ptr %21, align 8
  %23 = icmp ne ptr %22, null
  br i1 %23, label %24, label %32

24:
  %25 = load ptr, ptr %2, align 8
  %26 = getelementptr inbounds nuw %struct.chunk, ptr %25, i32 0, i32 1
  %27 = load ptr, ptr %26, align 8
  %28 = load ptr, ptr %2, align 8
  %29 = getelementptr inbounds nuw %struct.chunk, ptr %28, i32 0, i32 2
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr inbounds nuw %struct.chunk, ptr %30, i32 0, i32 1
  store ptr %27, ptr %31, align 8
  br label %48

32:
  %33 = load ptr, ptr %2, align 8
  %34 = getelementptr inbounds nuw %struct.chunk, ptr %33, i32 0, i32 1
  %35 = load ptr, ptr %34, align 8
  %36 = load i32, ptr %3, align 4
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds [64 x ptr], ptr @bins, i64 0, i64 %37
  store ptr %35, ptr %38, align 8
  %39 = icmp ne ptr %35, null
  br i1 %39, label %47, label %40

40:
  %41 = load i32, ptr %3, align 4
  %42 = zext i32 %41 to i64
  %43 = shl i64 1, %42
  %44 = xor i64 %43, -1
  %45 = load i64, ptr @occupied_bins, align 8
  %46 = and i64 %45, %44
  store i64 %46, ptr @occupied_bins, align 8
  br label %47

47:
  br label %48

48:
  %49 = load ptr, ptr %2, align 8
  %50 = getelementptr inbounds nuw %struct.chunk, ptr %49, i32 0, i32 0
  %51 = load i64, ptr %50, align 8
  %52 = and i64 %51, -2
  store i64 %52, ptr %50, align 8
  %53 = load ptr, ptr %2, align 8
  %54 = load ptr, ptr %2, align 8
  %55 = call i64 @size_of(ptr %54) #8
  %56 = call ptr @offset(ptr %53, i64 %55) #8
  %57 = getelementptr inbounds nuw %struct.chunk, ptr %56, i32 0, i32 0
  %58 = load i64, ptr %57, align 8
  %59 = and i64 %58, -3
  store i64 %59, ptr %57, align 8
  ret void
}

define internal void @add_to_bin(ptr %0, i64 %1) #4 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.chunk, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %7 = load i64, ptr %4, align 8
  %8 = call i32 @bin_for(i64 %7) #8
  store i32 %8, ptr %5, align 4
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds nuw %struct.chunk, ptr %6, i32 0, i32 0
  %11 = load i64, ptr %4, align 8
  %12 = or i64 %11, 1
  store i64 %12, ptr %10, align 8
  %13 = getelementptr inbounds nuw %struct.chunk, ptr %6, i32 0, i32 1
  %14 = load i32, ptr %5, align 4
  %15 = sext i32 %14 to i64
  %16 = getelementptr inbounds [64 x ptr], ptr @bins, i64 0, i64 %15
  %17 = load ptr, ptr %16, align 8
  store ptr %17, ptr %13, align 8
  %18 = getelementptr inbounds nuw %struct.chunk, ptr %6, i32 0, i32 2
  store ptr null, ptr %18, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %6, i64 24, i1 false)
  %19 = load ptr, ptr %3, align 8
  %20 = getelementptr inbounds nuw %struct.chunk, ptr %19, i32 0, i32 1
  %21 = load ptr, ptr %20, align 8
  %22 = icmp ne ptr %21, null
  br i1 %22, label %23, label %29

23:
  %24 = load ptr, ptr %3, align 8
  %25 = load ptr, ptr %3, align 8
  %26 = getelementptr inbounds nuw %struct.chunk, ptr %25, i32 0, i32 1
  %27 = load ptr, ptr %26, align 8
  %28 = getelementptr inbounds nuw %struct.chunk, ptr %27, i32 0, i32 2
  store ptr %24, ptr %28, align 8
  br label %29

29:
  %30 = load ptr, ptr %3, align 8
  %31 = load i32, ptr %5, align 4
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds [64 x ptr], ptr @bins, i64 0, i64 %32
  store ptr %30, ptr %33, align 8
  %34 = load i32, ptr %5, align 4
  %35 = zext i32 %34 to i64
  %36 = shl i64 1, %35
  %37 = load i64, ptr @occupied_bins, align 8
  %38 = or i64 %37, %36
  store i64 %38, ptr @occupied_bins, align 8
  %39 = load i64, ptr %4, align 8
  %40 = load ptr, ptr %3, align 8
  %41 = load i64, ptr %4, align 8
  %42 = sub i64 %41, 8
  %43 = call ptr @offset(ptr %40, i64 %42) #8
  %44 = getelementptr inbounds nuw %struct.chunk, ptr %43, i32 0, i32 0
  store i64 %39, ptr %44, align 8
  %45 = load ptr, ptr %3, align 8
  %46 = load i64, ptr %4, align 8
  %47 = call ptr @offset(ptr %45, i64 %46) #8
  %48 = getelementptr inbounds nuw %struct.chunk, ptr %47, i32 0, i32 0
  %49 = load i64, ptr %48, align 8
  %50 = or i64 %49, 2
  store i64 %50, ptr %48, align 8
  ret void
}

define internal i32 @bin_for(i64 %0) #1 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = call i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %5 = trunc i64 %4 to i32
  %6 = sub nsw i32 63, %5
  ret i32 %6
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #6

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #7

define internal zeroext i1 @raise_top(i64 %0) #4 {
  %2 = alloca i1, align 1
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8
  %6 = load i64, ptr %3, align 8
  %7 = load ptr, ptr @end, align 8
  %8 = load ptr, ptr @top, align 8
  %9 = ptrtoint ptr %7 to i64
  %10 = ptrtoint ptr %8 to i64
  %11 = sub i64 %9, %10
  %12 = icmp ugt i64 %6, %11
  br i1 %12, label %13, label %42

13:
  %14 = load i64, ptr %3, align 8
  %15 = load ptr, ptr @end, align 8
  %16 = load ptr, ptr @top, align 8
  %17 = ptrtoint ptr %15 to i64
  %18 = ptrtoint ptr %16 to i64
  %19 = sub i64 %17, %18
  %20 = sub i64 %14, %19
  %21 = add i64 %20, 4096
  %22 = add i64 %21, 8
  %23 = call i64 @round_up(i64 %22, i64 262144) #8
  store i64 %23, ptr %4, align 8
  %24 = load i64, ptr %4, align 8
  %25 = call i64 @__weft_service(i64 2, i64 %24, i64 0, i64 0, i64 0, i64 0) #8
  %26 = inttoptr i64 %25 to ptr
  store ptr %26, ptr %5, align 8
  %27 = load ptr, ptr %5, align 8
  %28 = icmp ne ptr %27, null
  br i1 %28, label %30, label %29

29:
  store i1 false, ptr %2, align 1
  br label %55

30:
  %31 = load ptr, ptr @top, align 8
  %32 = icmp ne ptr %31, null
  br i1 %32, label %37, label %33

33:
  %34 = load ptr, ptr %5, align 8
  %35 = getelementptr inbounds i8, ptr %34, i64 16
  %36 = getelementptr inbounds i8, ptr %35, i64 -8
  store ptr %36, ptr @top, align 8
  br label %37

37:
  %38 = load ptr, ptr %5, align 8
  %39 = load i64, ptr %4, align 8
  %40 = getelementptr inbounds nuw i8, ptr %38, i64 %39
  %41 = getelementptr inbounds i8, ptr %40, i64 -4096
  store ptr %41, ptr @end, align 8
  br label %42

42:
  %43 = load i64, ptr %3, align 8
  %44 = load ptr, ptr @top, align 8
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 %43
  store ptr %45, ptr @top, align 8
  %46 = load ptr, ptr @untouched, align 8
  %47 = load ptr, ptr @top, align 8
  %48 = icmp ugt ptr %46, %47
  br i1 %48, label %49, label %51

49:
  %50 = load ptr, ptr @untouched, align 8
  br label %53

51:
  %52 = load ptr, ptr @top, align 8
  br label %53

53:
  %54 = phi ptr [ %50, %49 ], [ %52, %51 ]
  store ptr %54, ptr @untouched, align 8
  store i1 true, ptr %2, align 1
  br label %55

55:
  %56 = load i1, ptr %2, align 1
  ret i1 %56
}

define internal void @trim(ptr %0, i64 %1) #4 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call i64 @size_of(ptr %5) #8
  %7 = load i64, ptr %4, align 8
  %8 = sub i64 %6, %7
  %9 = icmp uge i64 %8, 32
  br i1 %9, label %10, label %14

10:
  %11 = load ptr, ptr %3, align 8
  %12 = load i64, ptr %4, align 8
  %13 = call ptr @split(ptr %11, i64 %12) #8
  call void @merge(ptr %13) #8
  br label %14

14:
  ret void
}

define internal i64 @round_up(i64 %0, i64 %1) #1 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = add i64 %5, %6
  %8 = sub i64 %7, 1
  %9 = load i64, ptr %4, align 8
  %10 = sub i64 0, %9
  %11 = and i64 %8, %10
  ret i64 %11
}

define internal ptr @split(ptr %0, i64 %1) #4 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load i64, ptr %4, align 8
  %8 = call ptr @offset(ptr %6, i64 %7) #8
  store ptr %8, ptr %5, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = call i64 @size_of(ptr %9) #8
  %11 = load i64, ptr %4, align 8
  %12 = sub i64 %10, %11
  %13 = load ptr, ptr %5, align 8
  %14 = getelementptr inbounds nuw %struct.chunk, ptr %13, i32 0, i32 0
  store i64 %12, ptr %14, align 8
  %15 = load ptr, ptr %5, align 8
  %16 = getelementptr inbounds nuw %struct.chunk, ptr %15, i32 0, i32 0
  %17 = load i64, ptr %16, align 8
  %18 = load ptr, ptr %3, align 8
  %19 = getelementptr inbounds nuw %struct.chunk, ptr %18, i32 0, i32 0
  %20 = load i64, ptr %19, align 8
  %21 = sub i64 %20, %17
  store i64 %21, ptr %19, align 8
  %22 = load ptr, ptr %5, align 8
  ret ptr %22
}

define internal ptr @take(i64 %0) #4 {
  %2 = alloca i64, align 8
  %3 = alloca ptr, align 8
  store i64 %0, ptr %2, align 8
  %4 = load i64, ptr @occupied_bins, align 8
  %5 = icmp ne i64 %4, 0
  br i1 %5, label %6, label %9

6:
  %7 = load i64, ptr %2, align 8
  %8 = call ptr @find_in_bins(i64 %7) #8
  br label %10

9:
  br label %10

10:
  %11 = phi ptr [ %8, %6 ], [ null, %9 ]
  store ptr %11, ptr %3, align 8
  %12 = load ptr, ptr %3, align 8
  %13 = icmp ne ptr %12, null
  br i1 %13, label %14, label %18

14:
  %15 = load ptr, ptr %3, align 8
  call void @remove_from_bin(ptr %15) #8
  %16 = load ptr, ptr %3, align 8
  %17 = load i64, ptr %2, align 8
  call void @trim(ptr %16, i64 %17) #8
  br label %30

18:
  %19 = load i64, ptr %2, align 8
  %20 = call zeroext i1 @raise_top(i64 %19) #8
  br i1 %20, label %21, label %29

21:
  %22 = load ptr, ptr @top, align 8
  %23 = load i64, ptr %2, align 8
  %24 = sub i64 0, %23
  %25 = call ptr @offset(ptr %22, i64 %24) #8
  store ptr %25, ptr %3, align 8
  %26 = load i64, ptr %2, align 8
  %27 = load ptr, ptr %3, align 8
  %28 = getelementptr inbounds nuw %struct.chunk, ptr %27, i32 0, i32 0
  store i64 %26, ptr %28, align 8
  br label %29

29:
  br label %30

30:
  %31 = load ptr, ptr %3, align 8
  ret ptr %31
}

define internal ptr @align(ptr %0, i64 %1) #4 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = add i64 %9, 8
  store i64 %10, ptr %6, align 8
  %11 = load i64, ptr %6, align 8
  %12 = load i64, ptr %5, align 8
  %13 = sub i64 %12, 1
  %14 = and i64 %11, %13
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %16, label %18

16:
  %17 = load ptr, ptr %4, align 8
  store ptr %17, ptr %3, align 8
  br label %29

18:
  %19 = load ptr, ptr %4, align 8
  %20 = load i64, ptr %6, align 8
  %21 = add i64 %20, 32
  %22 = load i64, ptr %5, align 8
  %23 = call i64 @round_up(i64 %21, i64 %22) #8
  %24 = load i64, ptr %6, align 8
  %25 = sub i64 %23, %24
  %26 = call ptr @split(ptr %19, i64 %25) #8
  store ptr %26, ptr %7, align 8
  %27 = load ptr, ptr %4, align 8
  call void @merge(ptr %27) #8
  %28 = load ptr, ptr %7, align 8
  store ptr %28, ptr %3, align 8
  br label %29

29:
  %30 = load ptr, ptr %3, align 8
  ret ptr %30
}

define internal ptr @block_of(ptr %0) #1 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %8

5:
  %6 = load ptr, ptr %2, align 8
  %7 = call ptr @offset(ptr %6, i64 8) #8
  br label %9

8:
  br label %9

9:
  %10 = phi ptr [ %7, %5 ], [ null, %8 ]
  ret ptr %10
}

define internal ptr @find_in_bins(i64 %0) #4 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  %8 = load i64, ptr %3, align 8
  %9 = call i32 @bin_for(i64 %8) #8
  store i32 %9, ptr %4, align 4
  %10 = load i32, ptr %4, align 4
  %11 = sext i32 %10 to i64
  %12 = getelementptr inbounds [64 x ptr], ptr @bins, i64 0, i64 %11
  %13 = load ptr, ptr %12, align 8
  store ptr %13, ptr %5, align 8
  store i32 8, ptr %6, align 4
  br label %14

14:
  %15 = load ptr, ptr %5, align 8
  %16 = icmp ne ptr %15, null
  br i1 %16, label %17, label %20

17:
  %18 = load i32, ptr %6, align 4
  %19 = icmp ne i32 %18, 0
  br label %20

20:
  %21 = phi i1 [ false, %14 ], [ %19, %17 ]
  br i1 %21, label %22, label %36

22:
  %23 = load ptr, ptr %5, align 8
  %24 = call i64 @size_of(ptr %23) #8
  %25 = load i64, ptr %3, align 8
  %26 = icmp uge i64 %24, %25
  br i1 %26, label %27, label %29

27:
  %28 = load ptr, ptr %5, align 8
  store ptr %28, ptr %2, align 8
  br label %54

29:
  br label %30

30:
  %31 = load ptr, ptr %5, align 8
  %32 = getelementptr inbounds nuw %struct.chunk, ptr %31, i32 0, i32 1
  %33 = load ptr, ptr %32, align 8
  store ptr %33, ptr %5, align 8
  %34 = load i32, ptr %6, align 4
  %35 = add nsw i32 %34, -1
  store i32 %35, ptr %6, align 4
  br label %14, !llvm.loop !5

36:
  %37 = load i64, ptr @occupied_bins, align 8
  %38 = load i32, ptr %4, align 4
  %39 = zext i32 %38 to i64
  %40 = shl i64 -2, %39
  %41 = and i64 %37, %40
  store i64 %41, ptr %7, align 8
  %42 = load i64, ptr %7, align 8
  %43 = icmp ne i64 %42, 0
  br i1 %43, label %44, label %51

44:
  %45 = load i64, ptr %7, align 8
  %46 = call i64 @llvm.cttz.i64(i64 %45, i1 true)
  %47 = trunc i64 %46 to i32
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds [64 x ptr], ptr @bins, i64 0, i64 %48
  %50 = load ptr, ptr %49, align 8
  br label %52

51:
  br label %52

52:
  %53 = phi ptr [ %50, %44 ], [ null, %51 ]
  store ptr %53, ptr %2, align 8
  br label %54

54:
  %55 = load ptr, ptr %2, align 8
  ret ptr %55
}

declare i64 @llvm.cttz.i64(i64, i1 immarg) #6

attributes #0 = { noinline nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { }
attributes #4 = { nounwind }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { }
attributes #9 = { nounwind willreturn memory(none) }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
