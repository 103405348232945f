; Code generated from rt/src/posix/clock.c by irgen. DO NOT EDIT.
source_filename = "src/posix/clock.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.timespec = type { i64, i64 }
%struct.timeval = type { i64, i64 }
%struct.timezone = type { i32, i32 }
%struct.tms = type { i64, i64, i64, i64 }
%struct.rusage = type { %struct.timeval, %struct.timeval, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64 }

define i64 @clock() #0 {
  %1 = call i64 @__weft_service(i64 5, i64 2, i64 0, i64 0, i64 0, i64 0) #6
  %2 = sdiv i64 %1, 1000
  ret i64 %2
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #1

define double @difftime(i64 %0, i64 %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = sub nsw i64 %5, %6
  %8 = sitofp i64 %7 to double
  ret double %8
}

define i64 @time(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %4 = call i64 @__weft_service(i64 5, i64 0, i64 0, i64 0, i64 0, i64 0) #6
  %5 = sdiv i64 %4, 1000000000
  store i64 %5, ptr %3, align 8
  %6 = load ptr, ptr %2, align 8
  %7 = icmp ne ptr %6, null
  br i1 %7, label %8, label %11

8:
  %9 = load i64, ptr %3, align 8
  %10 = load ptr, ptr %2, align 8
  store i64 %9, ptr %10, align 8
  br label %11

11:
  %12 = load i64, ptr %3, align 8
  ret i64 %12
}

define i32 @timespec_get(ptr %0, i32 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.timespec, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  %7 = load i32, ptr %5, align 4
  %8 = icmp ne i32 %7, 1
  br i1 %8, label %9, label %10

9:
  store i32 0, ptr %3, align 4
  br label %19

10:
  %11 = load ptr, ptr %4, align 8
  %12 = call i64 @__weft_service(i64 5, i64 0, i64 0, i64 0, i64 0, i64 0) #6
  %13 = call { i64, i64 } @timespec_of(i64 %12) #6
  %14 = getelementptr inbounds nuw { i64, i64 }, ptr %6, i32 0, i32 0
  %15 = extractvalue { i64, i64 } %13, 0
  store i64 %15, ptr %14, align 8
  %16 = getelementptr inbounds nuw { i64, i64 }, ptr %6, i32 0, i32 1
  %17 = extractvalue { i64, i64 } %13, 1
  store i64 %17, ptr %16, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 8 %6, i64 16, i1 false)
  %18 = load i32, ptr %5, align 4
  store i32 %18, ptr %3, align 4
  br label %19

19:
  %20 = load i32, ptr %3, align 4
  ret i32 %20
}

define internal { i64, i64 } @timespec_of(i64 %0) #0 {
  %2 = alloca %struct.timespec, align 8
  %3 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  %4 = getelementptr inbounds nuw %struct.timespec, ptr %2, i32 0, i32 0
  %5 = load i64, ptr %3, align 8
  %6 = sdiv i64 %5, 1000000000
  store i64 %6, ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.timespec, ptr %2, i32 0, i32 1
  %8 = load i64, ptr %3, align 8
  %9 = srem i64 %8, 1000000000
  store i64 %9, ptr %7, align 8
  %10 = load { i64, i64 }, ptr %2, align 8
  ret { i64, i64 } %10
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

define i32 @clock_gettime(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca %struct.timespec, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = load i32, ptr %3, align 4
  %8 = sext i32 %7 to i64
  %9 = call i64 @__weft_service(i64 5, i64 %8, i64 0, i64 0, i64 0, i64 0) #6
  %10 = call { i64, i64 } @timespec_of(i64 %9) #6
  %11 = getelementptr inbounds nuw { i64, i64 }, ptr %5, i32 0, i32 0
  %12 = extractvalue { i64, i64 } %10, 0
  store i64 %12, ptr %11, align 8
  %13 = getelementptr inbounds nuw { i64, i64 }, ptr %5, i32 0, i32 1
  %14 = extractvalue { i64, i64 } %10, 1
  store i64 %14, ptr %13, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 8 %5, i64 16, i1 false)
  ret i32 0
}

define i32 @clock_getres(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca %struct.timespec, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = icmp ne ptr %6, null
  br i1 %7, label %8, label %15

8:
  %9 = load ptr, ptr %4, align 8
  %10 = call { i64, i64 } @timespec_of(i64 1) #6
  %11 = getelementptr inbounds nuw { i64, i64 }, ptr %5, i32 0, i32 0
  %12 = extractvalue { i64, i64 } %10, 0
  store i64 %12, ptr %11, align 8
  %13 = getelementptr inbounds nuw { i64, i64 }, ptr %5, i32 0, i32 1
  %14 = extractvalue { i64, i64 } %10, 1
  store i64 %14, ptr %13, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %5, i64 16, i1 false)
  br label %15

15:
  ret i32 0
}

define i32 @gettimeofday(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %struct.timeval, align 8
  %6 = alloca %struct.timezone, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = icmp ne ptr %7, null
  br i1 %8, label %9, label %17

9:
  %10 = load ptr, ptr %3, align 8
  %11 = call i64 @__weft_service(i64 5, i64 0, i64 0, i64 0, i64 0, i64 0) #6
  %12 = call { i64, i64 } @timeval_of(i64 %11) #6
  %13 = getelementptr inbounds nuw { i64, i64 }, ptr %5, i32 0, i32 0
  %14 = extractvalue { i64, i64 } %12, 0
  store i64 %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw { i64, i64 }, ptr %5, i32 0, i32 1
  %16 = extractvalue { i64, i64 } %12, 1
  store i64 %16, ptr %15, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 8 %5, i64 16, i1 false)
  br label %17

17:
  %18 = load ptr, ptr %4, align 8
  %19 = icmp ne ptr %18, null
  br i1 %19, label %20, label %24

20:
  %21 = load ptr, ptr %4, align 8
  %22 = getelementptr inbounds nuw %struct.timezone, ptr %6, i32 0, i32 0
  store i32 0, ptr %22, align 4
  %23 = getelementptr inbounds nuw %struct.timezone, ptr %6, i32 0, i32 1
  store i32 0, ptr %23, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %21, ptr align 4 %6, i64 8, i1 false)
  br label %24

24:
  ret i32 0
}

define internal { i64, i64 } @timeval_of(i64 %0) #0 {
  %2 = alloca %struct.timeval, align 8
  %3 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  %4 = getelementptr inbounds nuw %struct.timeval, ptr %2, i32 0, i32 0
  %5 = load i64, ptr %3, align 8
  %6 = sdiv i64 %5, 1000000000
  store i64 %6, ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.timeval, ptr %2, i32 0, i32 1
  %8 = load i64, ptr %3, align 8
  %9 = srem i64 %8, 1000000000
  %10 = sdiv i64 %9, 1000
  store i64 %10, ptr %7, align 8
  %11 = load { i64, i64 }, ptr %2, align 8
  ret { i64, i64 } %11
}

define void @__timeval_combine(ptr %0, ptr %1, i32 %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca %struct.timeval, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store ptr %3, ptr %8, align 8
  %12 = load ptr, ptr %5, align 8
  %13 = getelementptr inbounds nuw %struct.timeval, ptr %12, i32 0, i32 1
  %14 = load i64, ptr %13, align 8
  %15 = load i32, ptr %7, align 4
  %16 = sext i32 %15 to i64
  %17 = load ptr, ptr %6, align 8
  %18 = getelementptr inbounds nuw %struct.timeval, ptr %17, i32 0, i32 1
  %19 = load i64, ptr %18, align 8
  %20 = mul nsw i64 %16, %19
  %21 = add nsw i64 %14, %20
  store i64 %21, ptr %9, align 8
  %22 = load i64, ptr %9, align 8
  %23 = icmp sge i64 %22, 1000000
  %24 = zext i1 %23 to i32
  %25 = load i64, ptr %9, align 8
  %26 = icmp slt i64 %25, 0
  %27 = zext i1 %26 to i32
  %28 = sub nsw i32 %24, %27
  %29 = sext i32 %28 to i64
  store i64 %29, ptr %10, align 8
  %30 = load ptr, ptr %8, align 8
  %31 = getelementptr inbounds nuw %struct.timeval, ptr %11, i32 0, i32 0
  %32 = load ptr, ptr %5, align 8
  %33 = getelementptr inbounds nuw %struct.timeval, ptr %32, i32 0, i32 0
  %34 = load i64, ptr %33, align 8
  %35 = load i32, ptr %7, align 4
  %36 = sext i32 %35 to i64
  %37 = load ptr, ptr %6, align 8
  %38 = getelementptr inbounds nuw %struct.timeval, ptr %37, i32 0, i32 0
  %39 = load i64, ptr %38, align 8
  %40 = mul nsw i64 %36, %39
  %41 = add nsw i64 %34, %40
  %42 = load i64, ptr %10, align 8
  %43 = add nsw i64 %41, %42
  store i64 %43, ptr %31, align 8
  %44 = getelementptr inbounds nuw %struct.timeval, ptr %11, i32 0, i32 1
  %45 = load i64, ptr %9, align 8
  %46 = load i64, ptr %10, align 8
  %47 = mul nsw i64 %46, 1000000
  %48 = sub nsw i64 %45, %47
  store i64 %48, ptr %44, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %30, ptr align 8 %11, i64 16, i1 false)
  ret void
}

define i64 @times(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca %struct.tms, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = icmp ne ptr %4, null
  br i1 %5, label %6, label %14

6:
  %7 = load ptr, ptr %2, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %3, i8 0, i64 32, i1 false)
  %8 = getelementptr inbounds nuw %struct.tms, ptr %3, i32 0, i32 0
  %9 = call i64 @__weft_service(i64 5, i64 2, i64 0, i64 0, i64 0, i64 0) #6
  %10 = sdiv i64 %9, 10000000
  store i64 %10, ptr %8, align 8
  %11 = getelementptr inbounds nuw %struct.tms, ptr %3, i32 0, i32 1
  %12 = getelementptr inbounds nuw %struct.tms, ptr %3, i32 0, i32 2
  %13 = getelementptr inbounds nuw %struct.tms, ptr %3, i32 0, i32 3
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %3, i64 32, i1 false)
  br label %14

14:
  %15 = call i64 @__weft_service(i64 5, i64 1, i64 0, i64 0, i64 0, i64 0) #6
  %16 = sdiv i64 %15, 10000000
  ret i64 %16
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

define i32 @getrusage(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca %struct.rusage, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %7 = load i32, ptr %3, align 4
  %8 = icmp eq i32 %7, -1
  br i1 %8, label %9, label %10

9:
  br label %12

10:
  %11 = call i64 @__weft_service(i64 5, i64 2, i64 0, i64 0, i64 0, i64 0) #6
  br label %12

12:
  %13 = phi i64 [ 0, %9 ], [ %11, %10 ]
  store i64 %13, ptr %5, align 8
  %14 = load ptr, ptr %4, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %6, i8 0, i64 144, i1 false)
  %15 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 0
  %16 = load i64, ptr %5, align 8
  %17 = call { i64, i64 } @timeval_of(i64 %16) #6
  %18 = getelementptr inbounds nuw { i64, i64 }, ptr %15, i32 0, i32 0
  %19 = extractvalue { i64, i64 } %17, 0
  store i64 %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw { i64, i64 }, ptr %15, i32 0, i32 1
  %21 = extractvalue { i64, i64 } %17, 1
  store i64 %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 1
  %23 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 2
  %24 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 3
  %25 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 4
  %26 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 5
  %27 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 6
  %28 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 7
  %29 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 8
  %30 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 9
  %31 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 10
  %32 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 11
  %33 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 12
  %34 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 13
  %35 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 14
  %36 = getelementptr inbounds nuw %struct.rusage, ptr %6, i32 0, i32 15
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %14, ptr align 8 %6, i64 144, i1 false)
  ret i32 0
}

define i32 @nanosleep(ptr %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.timespec, ptr %6, i32 0, i32 0
  %8 = load i64, ptr %7, align 8
  %9 = icmp slt i64 %8, 0
  br i1 %9, label %20, label %10

10:
  %11 = load ptr, ptr %4, align 8
  %12 = getelementptr inbounds nuw %struct.timespec, ptr %11, i32 0, i32 1
  %13 = load i64, ptr %12, align 8
  %14 = icmp slt i64 %13, 0
  br i1 %14, label %20, label %15

15:
  %16 = load ptr, ptr %4, align 8
  %17 = getelementptr inbounds nuw %struct.timespec, ptr %16, i32 0, i32 1
  %18 = load i64, ptr %17, align 8
  %19 = icmp sge i64 %18, 1000000000
  br i1 %19, label %20, label %22

20:
  %21 = call i32 @fail(i32 22) #6
  store i32 %21, ptr %3, align 4
  br label %33

22:
  %23 = load ptr, ptr %4, align 8
  %24 = getelementptr inbounds nuw %struct.timespec, ptr %23, i32 0, i32 0
  %25 = load i64, ptr %24, align 8
  %26 = mul nsw i64 %25, 1000000000
  %27 = load ptr, ptr %4, align 8
  %28 = getelementptr inbounds nuw %struct.timespec, ptr %27, i32 0, i32 1
  %29 = load i64, ptr %28, align 8
  %30 = add nsw i64 %26, %29
  %31 = call i64 @__weft_service(i64 6, i64 %30, i64 0, i64 0, i64 0, i64 0) #6
  %32 = trunc i64 %31 to i32
  store i32 %32, ptr %3, align 4
  br label %33

33:
  %34 = load i32, ptr %3, align 4
  ret i32 %34
}

define internal i32 @fail(i32 %0) #4 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__errno_location() #7
  store i32 %3, ptr %4, align 4
  ret i32 -1
}

define i32 @usleep(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = zext i32 %3 to i64
  %5 = mul nsw i64 %4, 1000
  %6 = call i64 @__weft_service(i64 6, i64 %5, i64 0, i64 0, i64 0, i64 0) #6
  %7 = trunc i64 %6 to i32
  ret i32 %7
}

define i32 @sleep(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = zext i32 %3 to i64
  %5 = mul nsw i64 %4, 1000000000
  %6 = call i64 @__weft_service(i64 6, i64 %5, i64 0, i64 0, i64 0, i64 0) #6
  %7 = trunc i64 %6 to i32
  ret i32 %7
}

declare ptr @__errno_location() #5

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { alwaysinline nounwind }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { }
attributes #7 = { nounwind willreturn memory(none) }
