; Code generated from rt/src/core/atomic.c by irgen. DO NOT EDIT.
source_filename = "src/core/atomic.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@lock = internal global i32 0, align 4

define void @__atomic_load(i64 %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store i64 %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %7, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = load i64, ptr %5, align 8
  call void @copy_under_lock(ptr %9, ptr %10, i64 %11) #5
  ret void
}

define internal void @copy_under_lock(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  call void @acquire(ptr @lock) #5
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = call ptr @memcpy(ptr %7, ptr %8, i64 %9) #5
  call void @release(ptr @lock) #5
  ret void
}

define void @__atomic_store(i64 %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store i64 %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %6, align 8
  %10 = load ptr, ptr %7, align 8
  %11 = load i64, ptr %5, align 8
  call void @copy_under_lock(ptr %9, ptr %10, i64 %11) #5
  ret void
}

define void @__atomic_exchange(i64 %0, ptr %1, ptr %2, ptr %3, i32 %4) #0 {
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i64, align 8
  store i64 %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  %13 = load i64, ptr %6, align 8
  %14 = call ptr @llvm.stacksave.p0()
  store ptr %14, ptr %11, align 8
  %15 = alloca i8, i64 %13, align 16
  store i64 %13, ptr %12, align 8
  call void @acquire(ptr @lock) #5
  %16 = load ptr, ptr %7, align 8
  %17 = load i64, ptr %6, align 8
  %18 = call ptr @memcpy(ptr %15, ptr %16, i64 %17) #5
  %19 = load ptr, ptr %7, align 8
  %20 = load ptr, ptr %8, align 8
  %21 = load i64, ptr %6, align 8
  %22 = call ptr @memcpy(ptr %19, ptr %20, i64 %21) #5
  call void @release(ptr @lock) #5
  %23 = load ptr, ptr %9, align 8
  %24 = load i64, ptr %6, align 8
  %25 = call ptr @memcpy(ptr %23, ptr %15, i64 %24) #5
  %26 = load ptr, ptr %11, align 8
  call void @llvm.stackrestore.p0(ptr %26)
  ret void
}

declare ptr @llvm.stacksave.p0() #1

define internal void @acquire(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  br label %3

3:
  %4 = load ptr, ptr %2, align 8
  %5 = call zeroext i1 @try_acquire(ptr %4) #5
  %6 = xor i1 %5, true
  br i1 %6, label %7, label %8

7:
  br label %3, !llvm.loop !1

8:
  ret void
}

declare ptr @memcpy(ptr, ptr, i64) #3

define internal void @release(ptr %0) #2 {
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

declare void @llvm.stackrestore.p0(ptr) #1

define zeroext i1 @__atomic_compare_exchange(i64 %0, ptr %1, ptr %2, ptr %3, i32 %4, i32 %5) #0 {
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i8, align 1
  store i64 %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store i32 %5, ptr %12, align 4
  call void @acquire(ptr @lock) #5
  %14 = load ptr, ptr %8, align 8
  %15 = load ptr, ptr %9, align 8
  %16 = load i64, ptr %7, align 8
  %17 = call i32 @memcmp(ptr %14, ptr %15, i64 %16) #6
  %18 = icmp eq i32 %17, 0
  %19 = zext i1 %18 to i8
  store i8 %19, ptr %13, align 1
  %20 = load i8, ptr %13, align 1, !range !3, !noundef !4
  %21 = trunc i8 %20 to i1
  br i1 %21, label %22, label %24

22:
  %23 = load ptr, ptr %8, align 8
  br label %26

24:
  %25 = load ptr, ptr %9, align 8
  br label %26

26:
  %27 = phi ptr [ %23, %22 ], [ %25, %24 ]
  %28 = load i8, ptr %13, align 1, !range !3, !noundef !4
  %29 = trunc i8 %28 to i1
  br i1 %29, label %30, label %32

30:
  %31 = load ptr, ptr %10, align 8
  br label %34

32:
  %33 = load ptr, ptr %8, align 8
  br label %34

34:
  %35 = phi ptr [ %31, %30 ], [ %33, %32 ]
  %36 = load i64, ptr %7, align 8
  %37 = call ptr @memcpy(ptr %27, ptr %35, i64 %36) #5
  call void @release(ptr @lock) #5
  %38 = load i8, ptr %13, align 1, !range !3, !noundef !4
  %39 = trunc i8 %38 to i1
  ret i1 %39
}

declare i32 @memcmp(ptr, ptr, i64) #4

define zeroext i1 @__atomic_is_lock_free(i64 %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  store i64 %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load i64, ptr %3, align 8
  %6 = icmp ule i64 %5, 8
  br i1 %6, label %7, label %16

7:
  %8 = load ptr, ptr %4, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = load i64, ptr %3, align 8
  %11 = or i64 %9, %10
  %12 = load i64, ptr %3, align 8
  %13 = sub i64 %12, 1
  %14 = and i64 %11, %13
  %15 = icmp eq i64 %14, 0
  br label %16

16:
  %17 = phi i1 [ false, %2 ], [ %15, %7 ]
  ret i1 %17
}

define internal zeroext i1 @try_acquire(ptr %0) #2 {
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
  %15 = load i8, ptr %5, align 1, !range !3, !noundef !4
  %16 = trunc i8 %15 to i1
  ret i1 %16
}

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
attributes #2 = { alwaysinline nounwind }
attributes #3 = { }
attributes #4 = { nounwind willreturn memory(read) }
attributes #5 = { }
attributes #6 = { nounwind willreturn memory(read) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{i8 0, i8 2}
!4 = !{}
