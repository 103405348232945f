; Code generated from rt/src/string/search.c by irgen. DO NOT EDIT.
source_filename = "src/string/search.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define ptr @memchr(ptr %0, i32 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store i64 %2, ptr %7, align 8
  %10 = load ptr, ptr %5, align 8
  store ptr %10, ptr %8, align 8
  store i64 0, ptr %9, align 8
  br label %11

11:
  %12 = load i64, ptr %9, align 8
  %13 = load i64, ptr %7, align 8
  %14 = icmp ult i64 %12, %13
  br i1 %14, label %15, label %33

15:
  %16 = load ptr, ptr %8, align 8
  %17 = load i64, ptr %9, align 8
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 %17
  %19 = load i8, ptr %18, align 1
  %20 = sext i8 %19 to i32
  %21 = load i32, ptr %6, align 4
  %22 = trunc i32 %21 to i8
  %23 = sext i8 %22 to i32
  %24 = icmp eq i32 %20, %23
  br i1 %24, label %25, label %29

25:
  %26 = load ptr, ptr %8, align 8
  %27 = load i64, ptr %9, align 8
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 %27
  store ptr %28, ptr %4, align 8
  br label %34

29:
  br label %30

30:
  %31 = load i64, ptr %9, align 8
  %32 = add i64 %31, 1
  store i64 %32, ptr %9, align 8
  br label %11, !llvm.loop !1

33:
  store ptr null, ptr %4, align 8
  br label %34

34:
  %35 = load ptr, ptr %4, align 8
  ret ptr %35
}

define ptr @memrchr(ptr %0, i32 %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store i64 %2, ptr %7, align 8
  %9 = load ptr, ptr %5, align 8
  store ptr %9, ptr %8, align 8
  br label %10

10:
  %11 = load i64, ptr %7, align 8
  %12 = add i64 %11, -1
  store i64 %12, ptr %7, align 8
  %13 = icmp ne i64 %11, 0
  br i1 %13, label %14, label %29

14:
  %15 = load ptr, ptr %8, align 8
  %16 = load i64, ptr %7, align 8
  %17 = getelementptr inbounds nuw i8, ptr %15, i64 %16
  %18 = load i8, ptr %17, align 1
  %19 = sext i8 %18 to i32
  %20 = load i32, ptr %6, align 4
  %21 = trunc i32 %20 to i8
  %22 = sext i8 %21 to i32
  %23 = icmp eq i32 %19, %22
  br i1 %23, label %24, label %28

24:
  %25 = load ptr, ptr %8, align 8
  %26 = load i64, ptr %7, align 8
  %27 = getelementptr inbounds nuw i8, ptr %25, i64 %26
  store ptr %27, ptr %4, align 8
  br label %30

28:
  br label %10, !llvm.loop !3

29:
  store ptr null, ptr %4, align 8
  br label %30

30:
  %31 = load ptr, ptr %4, align 8
  ret ptr %31
}

define ptr @strchrnul(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = trunc i32 %6 to i8
  %8 = call ptr @byte_or_end(ptr %5, i8 signext %7) #3
  ret ptr %8
}

define internal ptr @byte_or_end(ptr %0, i8 signext %1) #1 {
  %3 = alloca ptr, align 8
  %4 = alloca i8, align 1
  store ptr %0, ptr %3, align 8
  store i8 %1, ptr %4, align 1
  br label %5

5:
  %6 = load ptr, ptr %3, align 8
  %7 = load i8, ptr %6, align 1
  %8 = sext i8 %7 to i32
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %10, label %17

10:
  %11 = load ptr, ptr %3, align 8
  %12 = load i8, ptr %11, align 1
  %13 = sext i8 %12 to i32
  %14 = load i8, ptr %4, align 1
  %15 = sext i8 %14 to i32
  %16 = icmp ne i32 %13, %15
  br label %17

17:
  %18 = phi i1 [ false, %5 ], [ %16, %10 ]
  br i1 %18, label %19, label %22

19:
  %20 = load ptr, ptr %3, align 8
  %21 = getelementptr inbounds nuw i8, ptr %20, i32 1
  store ptr %21, ptr %3, align 8
  br label %5, !llvm.loop !4

22:
  %23 = load ptr, ptr %3, align 8
  ret ptr %23
}

define ptr @strchr(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %6 = load ptr, ptr %3, align 8
  %7 = load i32, ptr %4, align 4
  %8 = trunc i32 %7 to i8
  %9 = call ptr @byte_or_end(ptr %6, i8 signext %8) #3
  store ptr %9, ptr %5, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = load i8, ptr %10, align 1
  %12 = sext i8 %11 to i32
  %13 = load i32, ptr %4, align 4
  %14 = trunc i32 %13 to i8
  %15 = sext i8 %14 to i32
  %16 = icmp eq i32 %12, %15
  br i1 %16, label %17, label %19

17:
  %18 = load ptr, ptr %5, align 8
  br label %20

19:
  br label %20

20:
  %21 = phi ptr [ %18, %17 ], [ null, %19 ]
  ret ptr %21
}

define ptr @strrchr(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  store ptr null, ptr %5, align 8
  br label %6

6:
  %7 = load ptr, ptr %3, align 8
  %8 = load i8, ptr %7, align 1
  %9 = sext i8 %8 to i32
  %10 = load i32, ptr %4, align 4
  %11 = trunc i32 %10 to i8
  %12 = sext i8 %11 to i32
  %13 = icmp eq i32 %9, %12
  br i1 %13, label %14, label %16

14:
  %15 = load ptr, ptr %3, align 8
  store ptr %15, ptr %5, align 8
  br label %16

16:
  br label %17

17:
  %18 = load ptr, ptr %3, align 8
  %19 = getelementptr inbounds nuw i8, ptr %18, i32 1
  store ptr %19, ptr %3, align 8
  %20 = load i8, ptr %18, align 1
  %21 = icmp ne i8 %20, 0
  br i1 %21, label %6, label %22, !llvm.loop !5

22:
  %23 = load ptr, ptr %5, align 8
  ret ptr %23
}

define ptr @strstr(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %7 = load ptr, ptr %5, align 8
  %8 = load i8, ptr %7, align 1
  %9 = icmp ne i8 %8, 0
  br i1 %9, label %12, label %10

10:
  %11 = load ptr, ptr %4, align 8
  store ptr %11, ptr %3, align 8
  br label %35

12:
  %13 = load ptr, ptr %5, align 8
  %14 = call i64 @strlen(ptr %13) #4
  store i64 %14, ptr %6, align 8
  br label %15

15:
  %16 = load ptr, ptr %4, align 8
  %17 = load ptr, ptr %5, align 8
  %18 = load i8, ptr %17, align 1
  %19 = sext i8 %18 to i32
  %20 = call ptr @strchr(ptr %16, i32 %19) #4
  store ptr %20, ptr %4, align 8
  %21 = icmp ne ptr %20, null
  br i1 %21, label %22, label %34

22:
  %23 = load ptr, ptr %4, align 8
  %24 = load ptr, ptr %5, align 8
  %25 = load i64, ptr %6, align 8
  %26 = call i32 @strncmp(ptr %23, ptr %24, i64 %25) #4
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %28, label %30

28:
  %29 = load ptr, ptr %4, align 8
  store ptr %29, ptr %3, align 8
  br label %35

30:
  br label %31

31:
  %32 = load ptr, ptr %4, align 8
  %33 = getelementptr inbounds nuw i8, ptr %32, i32 1
  store ptr %33, ptr %4, align 8
  br label %15, !llvm.loop !6

34:
  store ptr null, ptr %3, align 8
  br label %35

35:
  %36 = load ptr, ptr %3, align 8
  ret ptr %36
}

declare i64 @strlen(ptr) #2

declare i32 @strncmp(ptr, ptr, i64) #2

define ptr @memmem(ptr %0, i64 %1, ptr %2, i64 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  store ptr %0, ptr %6, align 8
  store i64 %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store i64 %3, ptr %9, align 8
  %12 = load ptr, ptr %6, align 8
  store ptr %12, ptr %10, align 8
  store i64 0, ptr %11, align 8
  br label %13

13:
  %14 = load i64, ptr %11, align 8
  %15 = load i64, ptr %9, align 8
  %16 = add i64 %14, %15
  %17 = load i64, ptr %7, align 8
  %18 = icmp ule i64 %16, %17
  br i1 %18, label %19, label %48

19:
  %20 = load i64, ptr %9, align 8
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %40, label %22

22:
  %23 = load ptr, ptr %10, align 8
  %24 = load i64, ptr %11, align 8
  %25 = getelementptr inbounds nuw i8, ptr %23, i64 %24
  %26 = load i8, ptr %25, align 1
  %27 = sext i8 %26 to i32
  %28 = load ptr, ptr %8, align 8
  %29 = load i8, ptr %28, align 1
  %30 = sext i8 %29 to i32
  %31 = icmp eq i32 %27, %30
  br i1 %31, label %32, label %44

32:
  %33 = load ptr, ptr %10, align 8
  %34 = load i64, ptr %11, align 8
  %35 = getelementptr inbounds nuw i8, ptr %33, i64 %34
  %36 = load ptr, ptr %8, align 8
  %37 = load i64, ptr %9, align 8
  %38 = call i32 @memcmp(ptr %35, ptr %36, i64 %37) #4
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %40, label %44

40:
  %41 = load ptr, ptr %10, align 8
  %42 = load i64, ptr %11, align 8
  %43 = getelementptr inbounds nuw i8, ptr %41, i64 %42
  store ptr %43, ptr %5, align 8
  br label %49

44:
  br label %45

45:
  %46 = load i64, ptr %11, align 8
  %47 = add i64 %46, 1
  store i64 %47, ptr %11, align 8
  br label %13, !llvm.loop !7

48:
  store ptr null, ptr %5, align 8
  br label %49

49:
  %50 = load ptr, ptr %5, align 8
  ret ptr %50
}

declare i32 @memcmp(ptr, ptr, i64) #2

attributes #0 = { nounwind willreturn memory(read) }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nounwind willreturn memory(read) }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(read) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
!5 = distinct !{!5, !2}
!6 = distinct !{!6, !2}
!7 = distinct !{!7, !2}
