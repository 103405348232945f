; Code generated from rt/src/posix/strings.c by irgen. DO NOT EDIT.
source_filename = "src/posix/strings.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@.str = private unnamed_addr constant [2 x i8] c".\00", align 1

define i32 @strncasecmp(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = call i32 @compare_folded(ptr %7, ptr %8, i64 %9) #6
  ret i32 %10
}

define internal i32 @compare_folded(ptr %0, ptr %1, i64 %2) #1 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 0, ptr %8, align 8
  br label %11

11:
  %12 = load i64, ptr %8, align 8
  %13 = load i64, ptr %7, align 8
  %14 = icmp ult i64 %12, %13
  br i1 %14, label %15, label %74

15:
  %16 = load ptr, ptr %5, align 8
  %17 = load i64, ptr %8, align 8
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 %17
  %19 = load i8, ptr %18, align 1
  %20 = zext i8 %19 to i32
  %21 = sub i32 %20, 65
  %22 = icmp ule i32 %21, 25
  br i1 %22, label %23, label %30

23:
  %24 = load ptr, ptr %5, align 8
  %25 = load i64, ptr %8, align 8
  %26 = getelementptr inbounds nuw i8, ptr %24, i64 %25
  %27 = load i8, ptr %26, align 1
  %28 = zext i8 %27 to i32
  %29 = add nsw i32 %28, 32
  br label %36

30:
  %31 = load ptr, ptr %5, align 8
  %32 = load i64, ptr %8, align 8
  %33 = getelementptr inbounds nuw i8, ptr %31, i64 %32
  %34 = load i8, ptr %33, align 1
  %35 = zext i8 %34 to i32
  br label %36

36:
  %37 = phi i32 [ %29, %23 ], [ %35, %30 ]
  store i32 %37, ptr %9, align 4
  %38 = load ptr, ptr %6, align 8
  %39 = load i64, ptr %8, align 8
  %40 = getelementptr inbounds nuw i8, ptr %38, i64 %39
  %41 = load i8, ptr %40, align 1
  %42 = zext i8 %41 to i32
  %43 = sub i32 %42, 65
  %44 = icmp ule i32 %43, 25
  br i1 %44, label %45, label %52

45:
  %46 = load ptr, ptr %6, align 8
  %47 = load i64, ptr %8, align 8
  %48 = getelementptr inbounds nuw i8, ptr %46, i64 %47
  %49 = load i8, ptr %48, align 1
  %50 = zext i8 %49 to i32
  %51 = add nsw i32 %50, 32
  br label %58

52:
  %53 = load ptr, ptr %6, align 8
  %54 = load i64, ptr %8, align 8
  %55 = getelementptr inbounds nuw i8, ptr %53, i64 %54
  %56 = load i8, ptr %55, align 1
  %57 = zext i8 %56 to i32
  br label %58

58:
  %59 = phi i32 [ %51, %45 ], [ %57, %52 ]
  store i32 %59, ptr %10, align 4
  %60 = load i32, ptr %9, align 4
  %61 = load i32, ptr %10, align 4
  %62 = icmp ne i32 %60, %61
  br i1 %62, label %66, label %63

63:
  %64 = load i32, ptr %9, align 4
  %65 = icmp ne i32 %64, 0
  br i1 %65, label %70, label %66

66:
  %67 = load i32, ptr %9, align 4
  %68 = load i32, ptr %10, align 4
  %69 = sub nsw i32 %67, %68
  store i32 %69, ptr %4, align 4
  br label %75

70:
  br label %71

71:
  %72 = load i64, ptr %8, align 8
  %73 = add i64 %72, 1
  store i64 %73, ptr %8, align 8
  br label %11, !llvm.loop !1

74:
  store i32 0, ptr %4, align 4
  br label %75

75:
  %76 = load i32, ptr %4, align 4
  ret i32 %76
}

define i32 @strcasecmp(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i32 @compare_folded(ptr %5, ptr %6, i64 -1) #6
  ret i32 %7
}

define ptr @strcasestr(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %7 = load ptr, ptr %5, align 8
  %8 = call i64 @strlen(ptr %7) #7
  store i64 %8, ptr %6, align 8
  br label %9

9:
  %10 = load ptr, ptr %4, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = load i64, ptr %6, align 8
  %13 = call i32 @compare_folded(ptr %10, ptr %11, i64 %12) #6
  %14 = icmp ne i32 %13, 0
  br i1 %14, label %15, label %24

15:
  %16 = load ptr, ptr %4, align 8
  %17 = load i8, ptr %16, align 1
  %18 = icmp ne i8 %17, 0
  br i1 %18, label %20, label %19

19:
  store ptr null, ptr %3, align 8
  br label %26

20:
  br label %21

21:
  %22 = load ptr, ptr %4, align 8
  %23 = getelementptr inbounds nuw i8, ptr %22, i32 1
  store ptr %23, ptr %4, align 8
  br label %9, !llvm.loop !3

24:
  %25 = load ptr, ptr %4, align 8
  store ptr %25, ptr %3, align 8
  br label %26

26:
  %27 = load ptr, ptr %3, align 8
  ret ptr %27
}

declare i64 @strlen(ptr) #2

define ptr @index(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = call ptr @strchr(ptr %5, i32 %6) #7
  ret ptr %7
}

declare ptr @strchr(ptr, i32) #2

define ptr @rindex(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = call ptr @strrchr(ptr %5, i32 %6) #7
  ret ptr %7
}

declare ptr @strrchr(ptr, i32) #2

define void @bcopy(ptr %0, ptr %1, i64 %2) #1 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %5, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = load i64, ptr %6, align 8
  %10 = call ptr @memmove(ptr %7, ptr %8, i64 %9) #6
  ret void
}

declare ptr @memmove(ptr, ptr, i64) #3

define void @bzero(ptr %0, i64 %1) #1 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call ptr @memset(ptr %5, i32 0, i64 %6) #6
  ret void
}

declare ptr @memset(ptr, i32, i64) #3

define i32 @ffs(i32 %0) #4 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call i32 @llvm.cttz.i32(i32 %3, i1 true)
  %5 = add i32 %4, 1
  %6 = icmp eq i32 %3, 0
  %7 = select i1 %6, i32 0, i32 %5
  ret i32 %7
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #5

define i32 @ffsl(i64 %0) #4 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = call i64 @llvm.cttz.i64(i64 %3, i1 true)
  %5 = add i64 %4, 1
  %6 = icmp eq i64 %3, 0
  %7 = select i1 %6, i64 0, i64 %5
  %8 = trunc i64 %7 to i32
  ret i32 %8
}

declare i64 @llvm.cttz.i64(i64, i1 immarg) #5

define i32 @ffsll(i64 %0) #4 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = call i64 @llvm.cttz.i64(i64 %3, i1 true)
  %5 = add i64 %4, 1
  %6 = icmp eq i64 %3, 0
  %7 = select i1 %6, i64 0, i64 %5
  %8 = trunc i64 %7 to i32
  ret i32 %8
}

define ptr @__xpg_basename(ptr %0) #1 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = icmp ne ptr %5, null
  br i1 %6, label %7, label %11

7:
  %8 = load ptr, ptr %3, align 8
  %9 = load i8, ptr %8, align 1
  %10 = icmp ne i8 %9, 0
  br i1 %10, label %12, label %11

11:
  store ptr @.str, ptr %2, align 8
  br label %30

12:
  %13 = load ptr, ptr %3, align 8
  %14 = call ptr @last_slash(ptr %13) #6
  store ptr %14, ptr %4, align 8
  %15 = load ptr, ptr %4, align 8
  %16 = icmp ne ptr %15, null
  br i1 %16, label %17, label %26

17:
  %18 = load ptr, ptr %4, align 8
  %19 = getelementptr inbounds i8, ptr %18, i64 1
  %20 = load i8, ptr %19, align 1
  %21 = sext i8 %20 to i32
  %22 = icmp ne i32 %21, 0
  br i1 %22, label %23, label %26

23:
  %24 = load ptr, ptr %4, align 8
  %25 = getelementptr inbounds i8, ptr %24, i64 1
  br label %28

26:
  %27 = load ptr, ptr %3, align 8
  br label %28

28:
  %29 = phi ptr [ %25, %23 ], [ %27, %26 ]
  store ptr %29, ptr %2, align 8
  br label %30

30:
  %31 = load ptr, ptr %2, align 8
  ret ptr %31
}

define internal ptr @last_slash(ptr %0) #1 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call i64 @strlen(ptr %4) #7
  store i64 %5, ptr %3, align 8
  br label %6

6:
  %7 = load i64, ptr %3, align 8
  %8 = icmp ugt i64 %7, 1
  br i1 %8, label %9, label %17

9:
  %10 = load ptr, ptr %2, align 8
  %11 = load i64, ptr %3, align 8
  %12 = sub i64 %11, 1
  %13 = getelementptr inbounds nuw i8, ptr %10, i64 %12
  %14 = load i8, ptr %13, align 1
  %15 = sext i8 %14 to i32
  %16 = icmp eq i32 %15, 47
  br label %17

17:
  %18 = phi i1 [ false, %6 ], [ %16, %9 ]
  br i1 %18, label %19, label %24

19:
  %20 = load ptr, ptr %2, align 8
  %21 = load i64, ptr %3, align 8
  %22 = add i64 %21, -1
  store i64 %22, ptr %3, align 8
  %23 = getelementptr inbounds nuw i8, ptr %20, i64 %22
  store i8 0, ptr %23, align 1
  br label %6, !llvm.loop !4

24:
  %25 = load ptr, ptr %2, align 8
  %26 = call ptr @strrchr(ptr %25, i32 47) #7
  ret ptr %26
}

define ptr @dirname(ptr %0) #1 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = icmp ne ptr %5, null
  br i1 %6, label %7, label %10

7:
  %8 = load ptr, ptr %3, align 8
  %9 = call ptr @last_slash(ptr %8) #6
  br label %11

10:
  br label %11

11:
  %12 = phi ptr [ %9, %7 ], [ null, %10 ]
  store ptr %12, ptr %4, align 8
  %13 = load ptr, ptr %4, align 8
  %14 = icmp ne ptr %13, null
  br i1 %14, label %16, label %15

15:
  store ptr @.str, ptr %2, align 8
  br label %22

16:
  %17 = load ptr, ptr %4, align 8
  %18 = getelementptr inbounds i8, ptr %17, i64 1
  store i8 0, ptr %18, align 1
  %19 = load ptr, ptr %3, align 8
  %20 = call ptr @last_slash(ptr %19) #6
  %21 = load ptr, ptr %3, align 8
  store ptr %21, ptr %2, align 8
  br label %22

22:
  %23 = load ptr, ptr %2, align 8
  ret ptr %23
}

attributes #0 = { nounwind willreturn memory(read) }
attributes #1 = { nounwind }
attributes #2 = { nounwind willreturn memory(read) }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { }
attributes #7 = { nounwind willreturn memory(read) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
!4 = distinct !{!4, !2}
