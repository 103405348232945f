; Code generated from rt/src/omp/task.c by irgen. DO NOT EDIT.
source_filename = "src/omp/task.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.task = type { ptr, ptr, i32 }

define ptr @__kmpc_omp_task_alloc(ptr %0, i32 %1, i32 %2, i64 %3, i64 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca %struct.task, align 8
  store ptr %0, ptr %7, align 8
  store i32 %1, ptr %8, align 4
  store i32 %2, ptr %9, align 4
  store i64 %3, ptr %10, align 8
  store i64 %4, ptr %11, align 8
  store ptr %5, ptr %12, align 8
  %15 = load i64, ptr %10, align 8
  %16 = add i64 %15, 15
  %17 = and i64 %16, -16
  store i64 %17, ptr %10, align 8
  %18 = load i64, ptr %10, align 8
  %19 = load i64, ptr %11, align 8
  %20 = add i64 %18, %19
  %21 = call noalias ptr @malloc(i64 %20) #5
  store ptr %21, ptr %13, align 8
  %22 = load ptr, ptr %13, align 8
  %23 = icmp ne ptr %22, null
  br i1 %23, label %25, label %24

24:
  call void @abort() #6
  unreachable

25:
  %26 = load ptr, ptr %13, align 8
  %27 = getelementptr inbounds nuw %struct.task, ptr %14, i32 0, i32 0
  %28 = load ptr, ptr %13, align 8
  %29 = load i64, ptr %10, align 8
  %30 = getelementptr inbounds nuw i8, ptr %28, i64 %29
  store ptr %30, ptr %27, align 8
  %31 = getelementptr inbounds nuw %struct.task, ptr %14, i32 0, i32 1
  %32 = load ptr, ptr %12, align 8
  store ptr %32, ptr %31, align 8
  %33 = getelementptr inbounds nuw %struct.task, ptr %14, i32 0, i32 2
  store i32 0, ptr %33, align 8
  %34 = getelementptr i8, ptr %14, i64 20
  call void @llvm.memset.p0.i64(ptr align 4 %34, i8 0, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %26, ptr align 8 %14, i64 24, i1 false)
  %35 = load ptr, ptr %13, align 8
  ret ptr %35
}

declare noalias ptr @malloc(i64) #1

declare void @abort() #2

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

define i32 @__kmpc_omp_task(ptr %0, i32 %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i8, align 1
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %8 = load ptr, ptr %6, align 8
  %9 = getelementptr inbounds nuw %struct.task, ptr %8, i32 0, i32 2
  %10 = load i32, ptr %9, align 8
  %11 = icmp ne i32 %10, 0
  %12 = zext i1 %11 to i8
  store i8 %12, ptr %7, align 1
  %13 = load ptr, ptr %6, align 8
  %14 = getelementptr inbounds nuw %struct.task, ptr %13, i32 0, i32 1
  %15 = load ptr, ptr %14, align 8
  %16 = load i32, ptr %5, align 4
  %17 = load ptr, ptr %6, align 8
  %18 = call i32 %15(i32 %16, ptr %17) #5
  %19 = load i8, ptr %7, align 1, !range !1, !noundef !2
  %20 = trunc i8 %19 to i1
  br i1 %20, label %23, label %21

21:
  %22 = load ptr, ptr %6, align 8
  call void @free(ptr %22) #5
  br label %23

23:
  ret i32 0
}

declare void @free(ptr) #1

define i32 @__kmpc_omp_task_with_deps(ptr %0, i32 %1, ptr %2, i32 %3, ptr %4, i32 %5, ptr %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 8
  store ptr %0, ptr %8, align 8
  store i32 %1, ptr %9, align 4
  store ptr %2, ptr %10, align 8
  store i32 %3, ptr %11, align 4
  store ptr %4, ptr %12, align 8
  store i32 %5, ptr %13, align 4
  store ptr %6, ptr %14, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = load i32, ptr %9, align 4
  %17 = load ptr, ptr %10, align 8
  %18 = call i32 @__kmpc_omp_task(ptr %15, i32 %16, ptr %17) #5
  ret i32 %18
}

define void @__kmpc_taskloop(ptr %0, i32 %1, ptr %2, i32 %3, ptr %4, ptr %5, i64 %6, i32 %7, i32 %8, i64 %9, ptr %10) #0 {
  %12 = alloca ptr, align 8
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 8
  %15 = alloca i32, align 4
  %16 = alloca ptr, align 8
  %17 = alloca ptr, align 8
  %18 = alloca i64, align 8
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i64, align 8
  %22 = alloca ptr, align 8
  store ptr %0, ptr %12, align 8
  store i32 %1, ptr %13, align 4
  store ptr %2, ptr %14, align 8
  store i32 %3, ptr %15, align 4
  store ptr %4, ptr %16, align 8
  store ptr %5, ptr %17, align 8
  store i64 %6, ptr %18, align 8
  store i32 %7, ptr %19, align 4
  store i32 %8, ptr %20, align 4
  store i64 %9, ptr %21, align 8
  store ptr %10, ptr %22, align 8
  %23 = load ptr, ptr %22, align 8
  %24 = icmp ne ptr %23, null
  br i1 %24, label %25, label %29

25:
  %26 = load ptr, ptr %22, align 8
  %27 = load ptr, ptr %14, align 8
  %28 = load ptr, ptr %14, align 8
  call void %26(ptr %27, ptr %28, i32 1) #5
  br label %29

29:
  %30 = load ptr, ptr %12, align 8
  %31 = load i32, ptr %13, align 4
  %32 = load ptr, ptr %14, align 8
  %33 = call i32 @__kmpc_omp_task(ptr %30, i32 %31, ptr %32) #5
  ret void
}

define ptr @__kmpc_taskred_init(i32 %0, i32 %1, ptr %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  ret ptr null
}

define ptr @__kmpc_task_reduction_get_th_data(i32 %0, ptr %1, ptr %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %6, align 8
  ret ptr %7
}

define void @__kmpc_omp_task_begin_if0(ptr %0, i32 %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  ret void
}

define void @__kmpc_omp_task_complete_if0(ptr %0, i32 %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %6, align 8
  call void @free(ptr %7) #5
  ret void
}

define i32 @__kmpc_omp_taskwait(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  ret i32 0
}

define i32 @__kmpc_omp_taskyield(ptr %0, i32 %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i32 %2, ptr %6, align 4
  ret i32 0
}

define void @__kmpc_taskgroup(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  ret void
}

define void @__kmpc_end_taskgroup(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  ret void
}

define void @__kmpc_omp_wait_deps(ptr %0, i32 %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  store ptr %0, ptr %7, align 8
  store i32 %1, ptr %8, align 4
  store i32 %2, ptr %9, align 4
  store ptr %3, ptr %10, align 8
  store i32 %4, ptr %11, align 4
  store ptr %5, ptr %12, align 8
  ret void
}

define void @__kmpc_omp_taskwait_deps_51(ptr %0, i32 %1, i32 %2, ptr %3, i32 %4, ptr %5, i32 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  store ptr %0, ptr %8, align 8
  store i32 %1, ptr %9, align 4
  store i32 %2, ptr %10, align 4
  store ptr %3, ptr %11, align 8
  store i32 %4, ptr %12, align 4
  store ptr %5, ptr %13, align 8
  store i32 %6, ptr %14, align 4
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { noreturn }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { }
attributes #6 = { noreturn }


!1 = !{i8 0, i8 2}
!2 = !{}
