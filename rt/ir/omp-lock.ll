; Code generated from rt/src/omp/lock.c by irgen. DO NOT EDIT.
source_filename = "src/omp/lock.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.omp_nest_lock_t = type { i32, i32 }

@__kmpc_flush.shared = internal global i32 0, align 4

define void @__kmpc_critical(ptr %0, i32 %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %6, align 8
  call void @acquire(ptr %7) #5
  ret void
}

define internal void @acquire(ptr %0) #1 {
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

define void @__kmpc_critical_with_hint(ptr %0, i32 %1, ptr %2, i32 %3) #2 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load ptr, ptr %5, align 8
  %10 = load i32, ptr %6, align 4
  %11 = load ptr, ptr %7, align 8
  call void @__kmpc_critical(ptr %9, i32 %10, ptr %11) #5
  ret void
}

define void @__kmpc_end_critical(ptr %0, i32 %1, ptr %2) #2 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %6, align 8
  call void @release(ptr %7) #5
  ret void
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

define void @__kmpc_flush(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  store i32 0, ptr %3, align 4
  %5 = load i32, ptr %3, align 4
  %6 = atomicrmw add ptr @__kmpc_flush.shared, i32 %5 seq_cst, align 4
  store i32 %6, ptr %4, align 4
  %7 = load i32, ptr %4, align 4
  ret void
}

define void @omp_init_lock(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  store i32 0, ptr %3, align 4
  ret void
}

define void @omp_init_lock_with_hint(ptr %0, i32 %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  call void @omp_init_lock(ptr %5) #5
  ret void
}

define void @omp_destroy_lock(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret void
}

define void @omp_set_lock(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @acquire(ptr %3) #5
  ret void
}

define void @omp_unset_lock(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @release(ptr %3) #5
  ret void
}

define i32 @omp_test_lock(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call zeroext i1 @try_acquire(ptr %3) #5
  %5 = zext i1 %4 to i32
  ret i32 %5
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
  %15 = load i8, ptr %5, align 1, !range !3, !noundef !4
  %16 = trunc i8 %15 to i1
  ret i1 %16
}

define void @omp_init_nest_lock(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca %struct.omp_nest_lock_t, align 4
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.omp_nest_lock_t, ptr %3, i32 0, i32 0
  store i32 0, ptr %5, align 4
  %6 = getelementptr inbounds nuw %struct.omp_nest_lock_t, ptr %3, i32 0, i32 1
  store i32 0, ptr %6, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %3, i64 8, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

define void @omp_init_nest_lock_with_hint(ptr %0, i32 %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  call void @omp_init_nest_lock(ptr %5) #5
  ret void
}

define void @omp_destroy_nest_lock(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret void
}

define i32 @omp_test_nest_lock(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i8, align 1
  %6 = alloca i32, align 4
  %7 = alloca i8, align 1
  store ptr %0, ptr %2, align 8
  store i32 0, ptr %3, align 4
  %8 = call i64 @__weft_processor() #5
  %9 = add nsw i64 %8, 1
  %10 = trunc i64 %9 to i32
  store i32 %10, ptr %4, align 4
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw %struct.omp_nest_lock_t, ptr %11, i32 0, i32 0
  %13 = load i32, ptr %4, align 4
  store i32 %13, ptr %6, align 4
  %14 = load i32, ptr %3, align 4
  %15 = load i32, ptr %6, align 4
  %16 = cmpxchg ptr %12, i32 %14, i32 %15 acquire monotonic, align 4
  %17 = extractvalue { i32, i1 } %16, 0
  %18 = extractvalue { i32, i1 } %16, 1
  br i1 %18, label %20, label %19

19:
  store i32 %17, ptr %3, align 4
  br label %20

20:
  %21 = zext i1 %18 to i8
  store i8 %21, ptr %7, align 1
  %22 = load i8, ptr %7, align 1, !range !3, !noundef !4
  %23 = trunc i8 %22 to i1
  %24 = zext i1 %23 to i8
  store i8 %24, ptr %5, align 1
  %25 = load i8, ptr %5, align 1, !range !3, !noundef !4
  %26 = trunc i8 %25 to i1
  br i1 %26, label %31, label %27

27:
  %28 = load i32, ptr %3, align 4
  %29 = load i32, ptr %4, align 4
  %30 = icmp eq i32 %28, %29
  br i1 %30, label %31, label %36

31:
  %32 = load ptr, ptr %2, align 8
  %33 = getelementptr inbounds nuw %struct.omp_nest_lock_t, ptr %32, i32 0, i32 1
  %34 = load i32, ptr %33, align 4
  %35 = add nsw i32 %34, 1
  store i32 %35, ptr %33, align 4
  br label %37

36:
  br label %37

37:
  %38 = phi i32 [ %35, %31 ], [ 0, %36 ]
  ret i32 %38
}

declare i64 @__weft_processor() #4

define void @omp_set_nest_lock(ptr %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  br label %3

3:
  %4 = load ptr, ptr %2, align 8
  %5 = call i32 @omp_test_nest_lock(ptr %4) #5
  %6 = icmp ne i32 %5, 0
  %7 = xor i1 %6, true
  br i1 %7, label %8, label %9

8:
  br label %3, !llvm.loop !5

9:
  ret void
}

define void @omp_unset_nest_lock(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw %struct.omp_nest_lock_t, ptr %5, i32 0, i32 1
  %7 = load i32, ptr %6, align 4
  %8 = add nsw i32 %7, -1
  store i32 %8, ptr %6, align 4
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %19

10:
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw %struct.omp_nest_lock_t, ptr %11, i32 0, i32 0
  %13 = call i64 @__weft_processor() #5
  %14 = add nsw i64 %13, 1
  %15 = trunc i64 %14 to i32
  store i32 %15, ptr %3, align 4
  %16 = load i32, ptr %3, align 4
  %17 = atomicrmw sub ptr %12, i32 %16 release, align 4
  store i32 %17, ptr %4, align 4
  %18 = load i32, ptr %4, align 4
  br label %19

19:
  ret void
}

define double @omp_get_wtick() #2 {
  ret double 1.000000e-09
}

define double @omp_get_wtime() #2 {
  %1 = call i64 @__weft_service(i64 5, i64 1, i64 0, i64 0, i64 0, i64 0) #5
  %2 = sitofp i64 %1 to double
  %3 = call double @omp_get_wtick() #5
  %4 = fmul double %2, %3
  ret double %4
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #4

define i32 @omp_get_dynamic() #2 {
  ret i32 0
}

define i32 @omp_get_nested() #2 {
  ret i32 0
}

define i32 @omp_get_max_active_levels() #2 {
  ret i32 1
}

define i32 @omp_get_cancellation() #2 {
  ret i32 0
}

define i32 @omp_get_max_task_priority() #2 {
  ret i32 0
}

define i32 @omp_get_num_places() #2 {
  ret i32 0
}

define i32 @omp_get_proc_bind() #2 {
  ret i32 1
}

define i32 @omp_get_num_devices() #2 {
  ret i32 0
}

define i32 @omp_is_initial_device() #2 {
  ret i32 1
}

define i32 @omp_get_num_teams() #2 {
  ret i32 1
}

define i32 @omp_get_team_num() #2 {
  ret i32 0
}

define void @omp_set_dynamic(i32 %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret void
}

define void @omp_set_nested(i32 %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret void
}

define void @omp_set_max_active_levels(i32 %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret void
}

attributes #0 = { noinline nounwind }
attributes #1 = { alwaysinline nounwind }
attributes #2 = { nounwind }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { }
attributes #5 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{i8 0, i8 2}
!4 = !{}
!5 = distinct !{!5, !2}
