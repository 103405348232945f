; Code generated from rt/src/fortran/openmp.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/openmp.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@__kmpc_threadprivate_cached.lock = internal global i32 0, align 4
@__weft_threaded = external global i8, align 1

define ptr @__kmpc_threadprivate_cached(ptr %0, i32 %1, ptr %2, i64 %3, ptr %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i64, align 8
  %13 = alloca ptr, align 8
  store ptr %0, ptr %7, align 8
  store i32 %1, ptr %8, align 4
  store ptr %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  %14 = load i8, ptr @__weft_threaded, align 1, !range !1, !noundef !2
  %15 = trunc i8 %14 to i1
  br i1 %15, label %22, label %16

16:
  %17 = load ptr, ptr %11, align 8
  %18 = load ptr, ptr %17, align 8
  %19 = icmp ne ptr %18, null
  br i1 %19, label %20, label %22

20:
  %21 = load ptr, ptr %9, align 8
  store ptr %21, ptr %6, align 8
  br label %61

22:
  call void @acquire(ptr @__kmpc_threadprivate_cached.lock) #3
  %23 = load ptr, ptr %11, align 8
  %24 = load ptr, ptr %23, align 8
  %25 = icmp ne ptr %24, null
  br i1 %25, label %53, label %26

26:
  %27 = call i64 @__weft_processors() #3
  %28 = mul i64 %27, 8
  %29 = call noalias ptr @malloc(i64 %28) #3
  %30 = load ptr, ptr %11, align 8
  store ptr %29, ptr %30, align 8
  %31 = load ptr, ptr %9, align 8
  %32 = load ptr, ptr %11, align 8
  %33 = load ptr, ptr %32, align 8
  %34 = getelementptr inbounds ptr, ptr %33, i64 0
  store ptr %31, ptr %34, align 8
  store i64 1, ptr %12, align 8
  br label %35

35:
  %36 = load i64, ptr %12, align 8
  %37 = call i64 @__weft_processors() #3
  %38 = icmp slt i64 %36, %37
  br i1 %38, label %39, label %52

39:
  %40 = load i64, ptr %10, align 8
  %41 = call noalias ptr @malloc(i64 %40) #3
  %42 = load ptr, ptr %9, align 8
  %43 = load i64, ptr %10, align 8
  %44 = call ptr @memcpy(ptr %41, ptr %42, i64 %43) #3
  %45 = load ptr, ptr %11, align 8
  %46 = load ptr, ptr %45, align 8
  %47 = load i64, ptr %12, align 8
  %48 = getelementptr inbounds ptr, ptr %46, i64 %47
  store ptr %44, ptr %48, align 8
  br label %49

49:
  %50 = load i64, ptr %12, align 8
  %51 = add nsw i64 %50, 1
  store i64 %51, ptr %12, align 8
  br label %35, !llvm.loop !3

52:
  br label %53

53:
  %54 = load ptr, ptr %11, align 8
  %55 = load ptr, ptr %54, align 8
  %56 = load i32, ptr %8, align 4
  %57 = sext i32 %56 to i64
  %58 = getelementptr inbounds ptr, ptr %55, i64 %57
  %59 = load ptr, ptr %58, align 8
  store ptr %59, ptr %13, align 8
  call void @release(ptr @__kmpc_threadprivate_cached.lock) #3
  %60 = load ptr, ptr %13, align 8
  store ptr %60, ptr %6, align 8
  br label %61

61:
  %62 = load ptr, ptr %6, align 8
  ret ptr %62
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

declare noalias ptr @malloc(i64) #2

declare i64 @__weft_processors() #2

declare ptr @memcpy(ptr, ptr, i64) #2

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

define i32 @omp_get_thread_num_() #0 {
  %1 = call i32 @omp_get_thread_num() #3
  ret i32 %1
}

declare i32 @omp_get_thread_num() #2

define i32 @omp_get_num_threads_() #0 {
  %1 = call i32 @omp_get_num_threads() #3
  ret i32 %1
}

declare i32 @omp_get_num_threads() #2

define i32 @omp_get_max_threads_() #0 {
  %1 = call i32 @omp_get_max_threads() #3
  ret i32 %1
}

declare i32 @omp_get_max_threads() #2

define i32 @omp_get_num_procs_() #0 {
  %1 = call i32 @omp_get_num_procs() #3
  ret i32 %1
}

declare i32 @omp_get_num_procs() #2

define i32 @omp_in_parallel_() #0 {
  %1 = call i32 @omp_in_parallel() #3
  ret i32 %1
}

declare i32 @omp_in_parallel() #2

define double @omp_get_wtime_() #0 {
  %1 = call double @omp_get_wtime() #3
  ret double %1
}

declare double @omp_get_wtime() #2

define double @omp_get_wtick_() #0 {
  %1 = call double @omp_get_wtick() #3
  ret double %1
}

declare double @omp_get_wtick() #2

define void @omp_set_num_threads_(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  call void @omp_set_num_threads(i32 %4) #3
  ret void
}

declare void @omp_set_num_threads(i32) #2

define void @omp_set_dynamic_(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  call void @omp_set_dynamic(i32 %4) #3
  ret void
}

declare void @omp_set_dynamic(i32) #2

define void @omp_set_nested_(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  call void @omp_set_nested(i32 %4) #3
  ret void
}

declare void @omp_set_nested(i32) #2

define void @omp_init_lock_(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @omp_init_lock(ptr %3) #3
  ret void
}

declare void @omp_init_lock(ptr) #2

define void @omp_destroy_lock_(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @omp_destroy_lock(ptr %3) #3
  ret void
}

declare void @omp_destroy_lock(ptr) #2

define void @omp_set_lock_(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @omp_set_lock(ptr %3) #3
  ret void
}

declare void @omp_set_lock(ptr) #2

define void @omp_unset_lock_(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @omp_unset_lock(ptr %3) #3
  ret void
}

declare void @omp_unset_lock(ptr) #2

define i32 @omp_test_lock_(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @omp_test_lock(ptr %3) #3
  ret i32 %4
}

declare i32 @omp_test_lock(ptr) #2

define void @weft_await_turn_() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  br label %2

2:
  %3 = load i32, ptr %1, align 4
  %4 = call i32 @omp_get_thread_num() #3
  %5 = icmp slt i32 %3, %4
  br i1 %5, label %6, label %10

6:
  call void @__weft_team_barrier() #3
  br label %7

7:
  %8 = load i32, ptr %1, align 4
  %9 = add nsw i32 %8, 1
  store i32 %9, ptr %1, align 4
  br label %2, !llvm.loop !6

10:
  ret void
}

declare void @__weft_team_barrier() #2

define void @weft_pass_turn_() #0 {
  %1 = alloca i32, align 4
  %2 = call i32 @omp_get_thread_num() #3
  store i32 %2, ptr %1, align 4
  br label %3

3:
  %4 = load i32, ptr %1, align 4
  %5 = call i32 @omp_get_num_threads() #3
  %6 = icmp slt i32 %4, %5
  br i1 %6, label %7, label %11

7:
  call void @__weft_team_barrier() #3
  br label %8

8:
  %9 = load i32, ptr %1, align 4
  %10 = add nsw i32 %9, 1
  store i32 %10, ptr %1, align 4
  br label %3, !llvm.loop !7

11:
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
!7 = distinct !{!7, !4}
