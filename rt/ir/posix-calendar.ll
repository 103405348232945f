; Code generated from rt/src/posix/calendar.c by irgen. DO NOT EDIT.
source_filename = "src/posix/calendar.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.tm = type { i32, i32, i32, i32, i32, i32, i32, i32, i32, i64, ptr }

@gmtime.shared = internal global %struct.tm zeroinitializer, align 8
@shared_date = internal global [26 x i8] zeroinitializer, align 16
@.str = private unnamed_addr constant [4 x i8] c"GMT\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"%c\0A\00", align 1

@timegm = alias i64 (ptr), ptr @mktime
@localtime = alias ptr (ptr), ptr @gmtime
@localtime_r = alias ptr (ptr, ptr), ptr @gmtime_r

define i64 @mktime(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 5
  %7 = load i32, ptr %6, align 4
  %8 = sext i32 %7 to i64
  %9 = add nsw i64 %8, 1900
  %10 = load ptr, ptr %2, align 8
  %11 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 4
  %12 = load i32, ptr %11, align 8
  %13 = sext i32 %12 to i64
  %14 = call i64 @first_day(i64 %9, i64 %13) #5
  %15 = load ptr, ptr %2, align 8
  %16 = getelementptr inbounds nuw %struct.tm, ptr %15, i32 0, i32 3
  %17 = load i32, ptr %16, align 4
  %18 = sext i32 %17 to i64
  %19 = add nsw i64 %14, %18
  %20 = sub nsw i64 %19, 1
  store i64 %20, ptr %3, align 8
  %21 = load i64, ptr %3, align 8
  %22 = mul nsw i64 %21, 86400
  %23 = load ptr, ptr %2, align 8
  %24 = getelementptr inbounds nuw %struct.tm, ptr %23, i32 0, i32 2
  %25 = load i32, ptr %24, align 8
  %26 = sext i32 %25 to i64
  %27 = mul nsw i64 %26, 3600
  %28 = add nsw i64 %22, %27
  %29 = load ptr, ptr %2, align 8
  %30 = getelementptr inbounds nuw %struct.tm, ptr %29, i32 0, i32 1
  %31 = load i32, ptr %30, align 4
  %32 = sext i32 %31 to i64
  %33 = mul nsw i64 %32, 60
  %34 = add nsw i64 %28, %33
  %35 = load ptr, ptr %2, align 8
  %36 = getelementptr inbounds nuw %struct.tm, ptr %35, i32 0, i32 0
  %37 = load i32, ptr %36, align 8
  %38 = sext i32 %37 to i64
  %39 = add nsw i64 %34, %38
  store i64 %39, ptr %4, align 8
  %40 = load i64, ptr %4, align 8
  %41 = load ptr, ptr %2, align 8
  %42 = call ptr @broken_down(i64 %40, ptr %41) #5
  %43 = icmp ne ptr %42, null
  br i1 %43, label %44, label %46

44:
  %45 = load i64, ptr %4, align 8
  br label %47

46:
  br label %47

47:
  %48 = phi i64 [ %45, %44 ], [ -1, %46 ]
  ret i64 %48
}

define internal i64 @first_day(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %6 = load i64, ptr %4, align 8
  %7 = sub nsw i64 %6, 2
  %8 = call i64 @floor_divide(i64 %7, i64 12) #5
  %9 = load i64, ptr %3, align 8
  %10 = add nsw i64 %9, %8
  store i64 %10, ptr %3, align 8
  %11 = load i64, ptr %3, align 8
  %12 = call i64 @floor_divide(i64 %11, i64 4) #5
  %13 = load i64, ptr %3, align 8
  %14 = call i64 @floor_divide(i64 %13, i64 100) #5
  %15 = sub nsw i64 %12, %14
  %16 = load i64, ptr %3, align 8
  %17 = call i64 @floor_divide(i64 %16, i64 400) #5
  %18 = add nsw i64 %15, %17
  store i64 %18, ptr %5, align 8
  %19 = load i64, ptr %3, align 8
  %20 = mul nsw i64 365, %19
  %21 = load i64, ptr %5, align 8
  %22 = add nsw i64 %20, %21
  %23 = load i64, ptr %4, align 8
  %24 = sub nsw i64 %23, 2
  %25 = call i64 @floor_modulo(i64 %24, i64 12) #5
  %26 = mul nsw i64 153, %25
  %27 = add nsw i64 %26, 2
  %28 = sdiv i64 %27, 5
  %29 = add nsw i64 %22, %28
  %30 = sub nsw i64 %29, 719468
  ret i64 %30
}

define internal ptr @broken_down(i64 %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca %struct.tm, align 8
  store i64 %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %11 = load i64, ptr %4, align 8
  %12 = call i64 @floor_divide(i64 %11, i64 86400) #5
  store i64 %12, ptr %6, align 8
  %13 = load i64, ptr %4, align 8
  %14 = call i64 @floor_modulo(i64 %13, i64 86400) #5
  store i64 %14, ptr %7, align 8
  %15 = load i64, ptr %6, align 8
  %16 = mul nsw i64 400, %15
  %17 = call i64 @floor_divide(i64 %16, i64 146097) #5
  %18 = add nsw i64 1970, %17
  %19 = add nsw i64 %18, 1
  store i64 %19, ptr %8, align 8
  store i64 11, ptr %9, align 8
  br label %20

20:
  %21 = load i64, ptr %8, align 8
  %22 = call i64 @first_day(i64 %21, i64 0) #5
  %23 = load i64, ptr %6, align 8
  %24 = icmp sgt i64 %22, %23
  br i1 %24, label %25, label %28

25:
  %26 = load i64, ptr %8, align 8
  %27 = add nsw i64 %26, -1
  store i64 %27, ptr %8, align 8
  br label %20, !llvm.loop !1

28:
  br label %29

29:
  %30 = load i64, ptr %8, align 8
  %31 = load i64, ptr %9, align 8
  %32 = call i64 @first_day(i64 %30, i64 %31) #5
  %33 = load i64, ptr %6, align 8
  %34 = icmp sgt i64 %32, %33
  br i1 %34, label %35, label %38

35:
  %36 = load i64, ptr %9, align 8
  %37 = add nsw i64 %36, -1
  store i64 %37, ptr %9, align 8
  br label %29, !llvm.loop !3

38:
  %39 = load i64, ptr %8, align 8
  %40 = sub nsw i64 %39, 1900
  %41 = icmp sgt i64 %40, 2147483647
  br i1 %41, label %46, label %42

42:
  %43 = load i64, ptr %8, align 8
  %44 = sub nsw i64 %43, 1900
  %45 = icmp slt i64 %44, -2147483648
  br i1 %45, label %46, label %48

46:
  %47 = call ptr @__errno_location() #6
  store i32 75, ptr %47, align 4
  store ptr null, ptr %3, align 8
  br label %94

48:
  %49 = load ptr, ptr %5, align 8
  %50 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 0
  %51 = load i64, ptr %7, align 8
  %52 = srem i64 %51, 60
  %53 = trunc i64 %52 to i32
  store i32 %53, ptr %50, align 8
  %54 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 1
  %55 = load i64, ptr %7, align 8
  %56 = srem i64 %55, 3600
  %57 = sdiv i64 %56, 60
  %58 = trunc i64 %57 to i32
  store i32 %58, ptr %54, align 4
  %59 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 2
  %60 = load i64, ptr %7, align 8
  %61 = sdiv i64 %60, 3600
  %62 = trunc i64 %61 to i32
  store i32 %62, ptr %59, align 8
  %63 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 3
  %64 = load i64, ptr %6, align 8
  %65 = load i64, ptr %8, align 8
  %66 = load i64, ptr %9, align 8
  %67 = call i64 @first_day(i64 %65, i64 %66) #5
  %68 = sub nsw i64 %64, %67
  %69 = add nsw i64 %68, 1
  %70 = trunc i64 %69 to i32
  store i32 %70, ptr %63, align 4
  %71 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 4
  %72 = load i64, ptr %9, align 8
  %73 = trunc i64 %72 to i32
  store i32 %73, ptr %71, align 8
  %74 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 5
  %75 = load i64, ptr %8, align 8
  %76 = sub nsw i64 %75, 1900
  %77 = trunc i64 %76 to i32
  store i32 %77, ptr %74, align 4
  %78 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 6
  %79 = load i64, ptr %6, align 8
  %80 = add nsw i64 %79, 4
  %81 = call i64 @floor_modulo(i64 %80, i64 7) #5
  %82 = trunc i64 %81 to i32
  store i32 %82, ptr %78, align 8
  %83 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 7
  %84 = load i64, ptr %6, align 8
  %85 = load i64, ptr %8, align 8
  %86 = call i64 @first_day(i64 %85, i64 0) #5
  %87 = sub nsw i64 %84, %86
  %88 = trunc i64 %87 to i32
  store i32 %88, ptr %83, align 4
  %89 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 8
  store i32 0, ptr %89, align 8
  %90 = getelementptr i8, ptr %10, i64 36
  call void @llvm.memset.p0.i64(ptr align 4 %90, i8 0, i64 4, i1 false)
  %91 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 9
  store i64 0, ptr %91, align 8
  %92 = getelementptr inbounds nuw %struct.tm, ptr %10, i32 0, i32 10
  store ptr @.str, ptr %92, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %49, ptr align 8 %10, i64 56, i1 false)
  %93 = load ptr, ptr %5, align 8
  store ptr %93, ptr %3, align 8
  br label %94

94:
  %95 = load ptr, ptr %3, align 8
  ret ptr %95
}

define ptr @gmtime_r(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %5, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call ptr @broken_down(i64 %6, ptr %7) #5
  ret ptr %8
}

define ptr @gmtime(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load i64, ptr %3, align 8
  %5 = call ptr @broken_down(i64 %4, ptr @gmtime.shared) #5
  ret ptr %5
}

define void @tzset() #0 {
  ret void
}

define i64 @strftime(ptr noalias %0, i64 %1, ptr noalias %2, ptr noalias %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = ptrtoint ptr %9 to i64
  %11 = load i64, ptr %6, align 8
  %12 = load ptr, ptr %7, align 8
  %13 = ptrtoint ptr %12 to i64
  %14 = load ptr, ptr %8, align 8
  %15 = ptrtoint ptr %14 to i64
  %16 = call i64 @__weft_service(i64 7, i64 %10, i64 %11, i64 %13, i64 %15, i64 0) #5
  ret i64 %16
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #1

define ptr @asctime_r(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call ptr @date_of(ptr %5, ptr %6) #5
  ret ptr %7
}

define internal ptr @date_of(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = icmp ne ptr %5, null
  br i1 %6, label %7, label %14

7:
  %8 = load ptr, ptr %4, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = call i64 @strftime(ptr %8, i64 26, ptr @.str.1, ptr %9) #5
  %11 = icmp ne i64 %10, 0
  br i1 %11, label %12, label %14

12:
  %13 = load ptr, ptr %4, align 8
  br label %15

14:
  br label %15

15:
  %16 = phi ptr [ %13, %12 ], [ null, %14 ]
  ret ptr %16
}

define ptr @asctime(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call ptr @date_of(ptr %3, ptr @shared_date) #5
  ret ptr %4
}

define ptr @ctime_r(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %struct.tm, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load i64, ptr %6, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %5, i8 0, i64 56, i1 false)
  %8 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 0
  %9 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 1
  %10 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 2
  %11 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 3
  %12 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 4
  %13 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 5
  %14 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 6
  %15 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 7
  %16 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 8
  %17 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 9
  %18 = getelementptr inbounds nuw %struct.tm, ptr %5, i32 0, i32 10
  %19 = call ptr @broken_down(i64 %7, ptr %5) #5
  %20 = load ptr, ptr %4, align 8
  %21 = call ptr @date_of(ptr %19, ptr %20) #5
  ret ptr %21
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

define ptr @ctime(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call ptr @gmtime(ptr %3) #5
  %5 = call ptr @date_of(ptr %4, ptr @shared_date) #5
  ret ptr %5
}

define internal i64 @floor_divide(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = sdiv i64 %5, %6
  %8 = load i64, ptr %3, align 8
  %9 = load i64, ptr %4, align 8
  %10 = srem i64 %8, %9
  %11 = icmp slt i64 %10, 0
  %12 = zext i1 %11 to i32
  %13 = sext i32 %12 to i64
  %14 = sub nsw i64 %7, %13
  ret i64 %14
}

define internal i64 @floor_modulo(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load i64, ptr %3, align 8
  %7 = load i64, ptr %4, align 8
  %8 = call i64 @floor_divide(i64 %6, i64 %7) #5
  %9 = load i64, ptr %4, align 8
  %10 = mul nsw i64 %8, %9
  %11 = sub nsw i64 %5, %10
  ret i64 %11
}

declare ptr @__errno_location() #3

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { }
attributes #6 = { nounwind willreturn memory(none) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !2}
