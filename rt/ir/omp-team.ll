; Code generated from rt/src/omp/team.c by irgen. DO NOT EDIT.
source_filename = "src/omp/team.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.anon = type { %struct.job, %struct.member, %struct.team, [256 x ptr], i64, [2 x i8] }
%struct.job = type { ptr, i32, ptr }
%struct.member = type { ptr, ptr, i32, i32, i32, i32, i32, i64, i64, %struct.loop }
%struct.loop = type { i64, i64, i64, i8, i8, i64 }
%struct.team = type { i64, i64 }
%struct.solo = type { %struct.member, %struct.team }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@stderr = external global ptr, align 8
@.str = private unnamed_addr constant [56 x i8] c"a parallel region shares %d variables; the limit is %d\0A\00", align 1
@region = internal global %struct.anon zeroinitializer, align 8
@default_size = internal global i32 0, align 4
@members = internal global <{ ptr, [255 x ptr] }> <{ ptr @initial_member, [255 x ptr] zeroinitializer }>, align 16
@initial_team = internal global %struct.team zeroinitializer, align 8
@initial_member = internal global { ptr, ptr, i32, i32, i32, i32, i32, [4 x i8], i64, i64, %struct.loop } { ptr null, ptr @initial_team, i32 0, i32 1, i32 0, i32 0, i32 0, [4 x i8] zeroinitializer, i64 0, i64 0, %struct.loop zeroinitializer }, align 8
@__weft_threaded = external global i8, align 1
@__weft_task = external global ptr, align 8

@__kmpc_reduce_nowait = alias i32 (ptr, i32, i32, i64, ptr, ptr, ptr), ptr @__kmpc_reduce
@__kmpc_end_reduce_nowait = alias void (ptr, i32, ptr), ptr @__kmpc_end_reduce

define ptr @__weft_member() #0 {
  %1 = call i64 @__weft_processor() #8
  %2 = getelementptr inbounds [256 x ptr], ptr @members, i64 0, i64 %1
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

declare i64 @__weft_processor() #1

define void @__weft_team_barrier() #2 {
  %1 = alloca ptr, align 8
  %2 = call ptr @__weft_member() #8
  store ptr %2, ptr %1, align 8
  %3 = load ptr, ptr %1, align 8
  %4 = getelementptr inbounds nuw %struct.member, ptr %3, i32 0, i32 3
  %5 = load i32, ptr %4, align 4
  %6 = icmp sgt i32 %5, 1
  br i1 %6, label %7, label %11

7:
  %8 = load ptr, ptr %1, align 8
  %9 = getelementptr inbounds nuw %struct.member, ptr %8, i32 0, i32 2
  %10 = load i32, ptr %9, align 8
  call void @barrier_of_region(i32 %10, i1 zeroext false) #8
  br label %11

11:
  ret void
}

define internal void @barrier_of_region(i32 %0, i1 zeroext %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  store i32 %0, ptr %3, align 4
  %5 = zext i1 %1 to i8
  store i8 %5, ptr %4, align 1
  %6 = load i32, ptr %3, align 4
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %16

8:
  %9 = load i8, ptr %4, align 1, !range !1, !noundef !2
  %10 = trunc i8 %9 to i1
  %11 = load i64, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 4), align 8
  %12 = add nsw i64 %11, 1
  store i64 %12, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 4), align 8
  %13 = and i64 %11, 1
  %14 = getelementptr inbounds [2 x i8], ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 5), i64 0, i64 %13
  %15 = zext i1 %10 to i8
  store i8 %15, ptr %14, align 1
  br label %16

16:
  call void @meet() #8
  ret void
}

define void @__kmpc_serialized_parallel(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = call noalias ptr @malloc(i64 112) #8
  call void @enter_solo(ptr %5) #8
  ret void
}

define internal void @enter_solo(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca %struct.solo, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.solo, ptr %3, i32 0, i32 0
  %6 = call ptr @__weft_member() #8
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw %struct.solo, ptr %7, i32 0, i32 1
  call void @member_within(ptr dead_on_unwind writable sret(%struct.member) align 8 %5, ptr %6, ptr %8, i32 1) #8
  %9 = getelementptr inbounds nuw %struct.solo, ptr %3, i32 0, i32 1
  %10 = getelementptr inbounds nuw %struct.team, ptr %9, i32 0, i32 0
  store i64 0, ptr %10, align 8
  %11 = getelementptr inbounds nuw %struct.team, ptr %9, i32 0, i32 1
  store i64 0, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %3, i64 112, i1 false)
  %12 = load ptr, ptr %2, align 8
  %13 = getelementptr inbounds nuw %struct.solo, ptr %12, i32 0, i32 0
  %14 = call i64 @__weft_processor() #8
  %15 = getelementptr inbounds [256 x ptr], ptr @members, i64 0, i64 %14
  store ptr %13, ptr %15, align 8
  ret void
}

declare noalias ptr @malloc(i64) #1

define void @__kmpc_end_serialized_parallel(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = call ptr @leave_solo() #8
  call void @free(ptr %5) #8
  ret void
}

declare void @free(ptr) #1

define internal ptr @leave_solo() #0 {
  %1 = alloca ptr, align 8
  %2 = call ptr @__weft_member() #8
  store ptr %2, ptr %1, align 8
  %3 = load ptr, ptr %1, align 8
  %4 = getelementptr inbounds nuw %struct.member, ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  %6 = call i64 @__weft_processor() #8
  %7 = getelementptr inbounds [256 x ptr], ptr @members, i64 0, i64 %6
  store ptr %5, ptr %7, align 8
  %8 = load ptr, ptr %1, align 8
  ret ptr %8
}

define void @__kmpc_fork_call(ptr %0, i32 %1, ptr %2, ...) #2 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca [1 x %struct.__va_list_tag], align 16
  %8 = alloca %struct.job, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.solo, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %12 = load i32, ptr %5, align 4
  %13 = icmp sgt i32 %12, 128
  br i1 %13, label %14, label %18

14:
  %15 = load ptr, ptr @stderr, align 8
  %16 = load i32, ptr %5, align 4
  %17 = call i32 (ptr, ptr, ...) @fprintf(ptr %15, ptr @.str, i32 %16, i32 128) #8
  call void @abort() #9
  unreachable

18:
  %19 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %19)
  %20 = getelementptr inbounds nuw %struct.job, ptr %8, i32 0, i32 0
  %21 = load ptr, ptr %6, align 8
  store ptr %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.job, ptr %8, i32 0, i32 1
  %23 = load i32, ptr %5, align 4
  store i32 %23, ptr %22, align 8
  %24 = getelementptr i8, ptr %8, i64 12
  call void @llvm.memset.p0.i64(ptr align 4 %24, i8 0, i64 4, i1 false)
  %25 = getelementptr inbounds nuw %struct.job, ptr %8, i32 0, i32 2
  %26 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  %27 = call ptr @unnamed_arguments(ptr %26) #8
  store ptr %27, ptr %25, align 8
  %28 = call ptr @__weft_member() #8
  store ptr %28, ptr %9, align 8
  %29 = load ptr, ptr %9, align 8
  %30 = getelementptr inbounds nuw %struct.member, ptr %29, i32 0, i32 5
  %31 = load i32, ptr %30, align 4
  %32 = icmp ne i32 %31, 0
  br i1 %32, label %33, label %34

33:
  br label %57

34:
  %35 = load ptr, ptr %9, align 8
  %36 = getelementptr inbounds nuw %struct.member, ptr %35, i32 0, i32 6
  %37 = load i32, ptr %36, align 8
  %38 = icmp sgt i32 %37, 0
  br i1 %38, label %39, label %53

39:
  %40 = load ptr, ptr %9, align 8
  %41 = getelementptr inbounds nuw %struct.member, ptr %40, i32 0, i32 6
  %42 = load i32, ptr %41, align 8
  %43 = call i32 @omp_get_thread_limit() #8
  %44 = icmp slt i32 %42, %43
  br i1 %44, label %45, label %49

45:
  %46 = load ptr, ptr %9, align 8
  %47 = getelementptr inbounds nuw %struct.member, ptr %46, i32 0, i32 6
  %48 = load i32, ptr %47, align 8
  br label %51

49:
  %50 = call i32 @omp_get_thread_limit() #8
  br label %51

51:
  %52 = phi i32 [ %48, %45 ], [ %50, %49 ]
  br label %55

53:
  %54 = call i32 @omp_get_max_threads() #8
  br label %55

55:
  %56 = phi i32 [ %52, %51 ], [ %54, %53 ]
  br label %57

57:
  %58 = phi i32 [ 1, %33 ], [ %56, %55 ]
  store i32 %58, ptr %10, align 4
  %59 = load i32, ptr %10, align 4
  %60 = icmp sgt i32 %59, 1
  br i1 %60, label %61, label %64

61:
  %62 = load ptr, ptr %9, align 8
  %63 = load i32, ptr %10, align 4
  call void @run_in_parallel(ptr byval(%struct.job) align 8 %8, ptr %62, i32 %63) #8
  br label %68

64:
  call void @enter_solo(ptr %11) #8
  %65 = call i64 @__weft_processor() #8
  %66 = trunc i64 %65 to i32
  call void @run_job(ptr %8, i32 %66) #8
  %67 = call ptr @leave_solo() #8
  br label %68

68:
  %69 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %69)
  ret void
}

declare i32 @fprintf(ptr, ptr, ...) #1

declare void @abort() #3

declare void @llvm.va_start.p0(ptr) #4

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

define internal ptr @unnamed_arguments(ptr %0) #6 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %3, i32 0, i32 2
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

define i32 @omp_get_thread_limit() #0 {
  %1 = call i64 @__weft_processors() #8
  %2 = icmp slt i64 %1, 256
  br i1 %2, label %3, label %5

3:
  %4 = call i64 @__weft_processors() #8
  br label %6

5:
  br label %6

6:
  %7 = phi i64 [ %4, %3 ], [ 256, %5 ]
  %8 = trunc i64 %7 to i32
  ret i32 %8
}

define i32 @omp_get_max_threads() #0 {
  %1 = load i32, ptr @default_size, align 4
  %2 = icmp ne i32 %1, 0
  br i1 %2, label %3, label %5

3:
  %4 = load i32, ptr @default_size, align 4
  br label %7

5:
  %6 = call i32 @omp_get_thread_limit() #8
  br label %7

7:
  %8 = phi i32 [ %4, %3 ], [ %6, %5 ]
  ret i32 %8
}

define internal void @run_in_parallel(ptr byval(%struct.job) align 8 %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.team, align 8
  %7 = alloca %struct.member, align 8
  store ptr %1, ptr %4, align 8
  store i32 %2, ptr %5, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 @region, ptr align 8 %0, i64 24, i1 false)
  %8 = getelementptr inbounds nuw %struct.team, ptr %6, i32 0, i32 0
  store i64 0, ptr %8, align 8
  %9 = getelementptr inbounds nuw %struct.team, ptr %6, i32 0, i32 1
  store i64 0, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 2), ptr align 8 %6, i64 16, i1 false)
  %10 = load ptr, ptr %4, align 8
  %11 = load i32, ptr %5, align 4
  call void @member_within(ptr dead_on_unwind writable sret(%struct.member) align 8 %7, ptr %10, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 2), i32 %11) #8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 1), ptr align 8 %7, i64 96, i1 false)
  store i64 0, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 4), align 8
  store i8 1, ptr @__weft_threaded, align 1
  store ptr @take_part, ptr @__weft_task, align 8
  call void @__weft_barrier() #8
  call void @take_part() #8
  call void @__weft_barrier() #8
  store i8 0, ptr @__weft_threaded, align 1
  ret void
}

define internal void @run_job(ptr %0, i32 %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca [128 x i64], align 16
  %6 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  store i32 0, ptr %6, align 4
  br label %7

7:
  %8 = load i32, ptr %6, align 4
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds nuw %struct.job, ptr %9, i32 0, i32 1
  %11 = load i32, ptr %10, align 8
  %12 = icmp slt i32 %8, %11
  br i1 %12, label %13, label %27

13:
  %14 = load ptr, ptr %3, align 8
  %15 = getelementptr inbounds nuw %struct.job, ptr %14, i32 0, i32 2
  %16 = load ptr, ptr %15, align 8
  %17 = load i32, ptr %6, align 4
  %18 = sext i32 %17 to i64
  %19 = getelementptr inbounds i64, ptr %16, i64 %18
  %20 = load i64, ptr %19, align 8
  %21 = load i32, ptr %6, align 4
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 %22
  store i64 %20, ptr %23, align 8
  br label %24

24:
  %25 = load i32, ptr %6, align 4
  %26 = add nsw i32 %25, 1
  store i32 %26, ptr %6, align 4
  br label %7, !llvm.loop !3

27:
  %28 = load ptr, ptr %3, align 8
  %29 = getelementptr inbounds nuw %struct.job, ptr %28, i32 0, i32 1
  %30 = load i32, ptr %29, align 8
  %31 = icmp sle i32 %30, 8
  br i1 %31, label %32, label %52

32:
  %33 = load ptr, ptr %3, align 8
  %34 = getelementptr inbounds nuw %struct.job, ptr %33, i32 0, i32 0
  %35 = load ptr, ptr %34, align 8
  %36 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 0
  %37 = load i64, ptr %36, align 16
  %38 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 1
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 2
  %41 = load i64, ptr %40, align 16
  %42 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 3
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 4
  %45 = load i64, ptr %44, align 16
  %46 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 5
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 6
  %49 = load i64, ptr %48, align 16
  %50 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 7
  %51 = load i64, ptr %50, align 8
  call void %35(ptr %4, ptr %4, i64 %37, i64 %39, i64 %41, i64 %43, i64 %45, i64 %47, i64 %49, i64 %51) #8
  br label %370

52:
  %53 = load ptr, ptr %3, align 8
  %54 = getelementptr inbounds nuw %struct.job, ptr %53, i32 0, i32 1
  %55 = load i32, ptr %54, align 8
  %56 = icmp sle i32 %55, 24
  br i1 %56, label %57, label %109

57:
  %58 = load ptr, ptr %3, align 8
  %59 = getelementptr inbounds nuw %struct.job, ptr %58, i32 0, i32 0
  %60 = load ptr, ptr %59, align 8
  %61 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 0
  %62 = load i64, ptr %61, align 16
  %63 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 1
  %64 = load i64, ptr %63, align 8
  %65 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 2
  %66 = load i64, ptr %65, align 16
  %67 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 3
  %68 = load i64, ptr %67, align 8
  %69 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 4
  %70 = load i64, ptr %69, align 16
  %71 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 5
  %72 = load i64, ptr %71, align 8
  %73 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 6
  %74 = load i64, ptr %73, align 16
  %75 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 7
  %76 = load i64, ptr %75, align 8
  %77 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 8
  %78 = load i64, ptr %77, align 16
  %79 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 9
  %80 = load i64, ptr %79, align 8
  %81 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 10
  %82 = load i64, ptr %81, align 16
  %83 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 11
  %84 = load i64, ptr %83, align 8
  %85 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 12
  %86 = load i64, ptr %85, align 16
  %87 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 13
  %88 = load i64, ptr %87, align 8
  %89 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 14
  %90 = load i64, ptr %89, align 16
  %91 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 15
  %92 = load i64, ptr %91, align 8
  %93 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 16
  %94 = load i64, ptr %93, align 16
  %95 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 17
  %96 = load i64, ptr %95, align 8
  %97 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 18
  %98 = load i64, ptr %97, align 16
  %99 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 19
  %100 = load i64, ptr %99, align 8
  %101 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 20
  %102 = load i64, ptr %101, align 16
  %103 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 21
  %104 = load i64, ptr %103, align 8
  %105 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 22
  %106 = load i64, ptr %105, align 16
  %107 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 23
  %108 = load i64, ptr %107, align 8
  call void %60(ptr %4, ptr %4, i64 %62, i64 %64, i64 %66, i64 %68, i64 %70, i64 %72, i64 %74, i64 %76, i64 %78, i64 %80, i64 %82, i64 %84, i64 %86, i64 %88, i64 %90, i64 %92, i64 %94, i64 %96, i64 %98, i64 %100, i64 %102, i64 %104, i64 %106, i64 %108) #8
  br label %369

109:
  %110 = load ptr, ptr %3, align 8
  %111 = getelementptr inbounds nuw %struct.job, ptr %110, i32 0, i32 0
  %112 = load ptr, ptr %111, align 8
  %113 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 0
  %114 = load i64, ptr %113, align 16
  %115 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 1
  %116 = load i64, ptr %115, align 8
  %117 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 2
  %118 = load i64, ptr %117, align 16
  %119 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 3
  %120 = load i64, ptr %119, align 8
  %121 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 4
  %122 = load i64, ptr %121, align 16
  %123 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 5
  %124 = load i64, ptr %123, align 8
  %125 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 6
  %126 = load i64, ptr %125, align 16
  %127 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 7
  %128 = load i64, ptr %127, align 8
  %129 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 8
  %130 = load i64, ptr %129, align 16
  %131 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 9
  %132 = load i64, ptr %131, align 8
  %133 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 10
  %134 = load i64, ptr %133, align 16
  %135 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 11
  %136 = load i64, ptr %135, align 8
  %137 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 12
  %138 = load i64, ptr %137, align 16
  %139 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 13
  %140 = load i64, ptr %139, align 8
  %141 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 14
  %142 = load i64, ptr %141, align 16
  %143 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 15
  %144 = load i64, ptr %143, align 8
  %145 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 16
  %146 = load i64, ptr %145, align 16
  %147 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 17
  %148 = load i64, ptr %147, align 8
  %149 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 18
  %150 = load i64, ptr %149, align 16
  %151 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 19
  %152 = load i64, ptr %151, align 8
  %153 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 20
  %154 = load i64, ptr %153, align 16
  %155 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 21
  %156 = load i64, ptr %155, align 8
  %157 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 22
  %158 = load i64, ptr %157, align 16
  %159 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 23
  %160 = load i64, ptr %159, align 8
  %161 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 24
  %162 = load i64, ptr %161, align 16
  %163 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 25
  %164 = load i64, ptr %163, align 8
  %165 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 26
  %166 = load i64, ptr %165, align 16
  %167 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 27
  %168 = load i64, ptr %167, align 8
  %169 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 28
  %170 = load i64, ptr %169, align 16
  %171 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 29
  %172 = load i64, ptr %171, align 8
  %173 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 30
  %174 = load i64, ptr %173, align 16
  %175 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 31
  %176 = load i64, ptr %175, align 8
  %177 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 32
  %178 = load i64, ptr %177, align 16
  %179 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 33
  %180 = load i64, ptr %179, align 8
  %181 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 34
  %182 = load i64, ptr %181, align 16
  %183 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 35
  %184 = load i64, ptr %183, align 8
  %185 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 36
  %186 = load i64, ptr %185, align 16
  %187 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 37
  %188 = load i64, ptr %187, align 8
  %189 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 38
  %190 = load i64, ptr %189, align 16
  %191 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 39
  %192 = load i64, ptr %191, align 8
  %193 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 40
  %194 = load i64, ptr %193, align 16
  %195 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 41
  %196 = load i64, ptr %195, align 8
  %197 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 42
  %198 = load i64, ptr %197, align 16
  %199 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 43
  %200 = load i64, ptr %199, align 8
  %201 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 44
  %202 = load i64, ptr %201, align 16
  %203 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 45
  %204 = load i64, ptr %203, align 8
  %205 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 46
  %206 = load i64, ptr %205, align 16
  %207 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 47
  %208 = load i64, ptr %207, align 8
  %209 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 48
  %210 = load i64, ptr %209, align 16
  %211 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 49
  %212 = load i64, ptr %211, align 8
  %213 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 50
  %214 = load i64, ptr %213, align 16
  %215 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 51
  %216 = load i64, ptr %215, align 8
  %217 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 52
  %218 = load i64, ptr %217, align 16
  %219 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 53
  %220 = load i64, ptr %219, align 8
  %221 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 54
  %222 = load i64, ptr %221, align 16
  %223 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 55
  %224 = load i64, ptr %223, align 8
  %225 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 56
  %226 = load i64, ptr %225, align 16
  %227 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 57
  %228 = load i64, ptr %227, align 8
  %229 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 58
  %230 = load i64, ptr %229, align 16
  %231 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 59
  %232 = load i64, ptr %231, align 8
  %233 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 60
  %234 = load i64, ptr %233, align 16
  %235 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 61
  %236 = load i64, ptr %235, align 8
  %237 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 62
  %238 = load i64, ptr %237, align 16
  %239 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 63
  %240 = load i64, ptr %239, align 8
  %241 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 64
  %242 = load i64, ptr %241, align 16
  %243 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 65
  %244 = load i64, ptr %243, align 8
  %245 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 66
  %246 = load i64, ptr %245, align 16
  %247 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 67
  %248 = load i64, ptr %247, align 8
  %249 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 68
  %250 = load i64, ptr %249, align 16
  %251 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 69
  %252 = load i64, ptr %251, align 8
  %253 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 70
  %254 = load i64, ptr %253, align 16
  %255 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 71
  %256 = load i64, ptr %255, align 8
  %257 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 72
  %258 = load i64, ptr %257, align 16
  %259 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 73
  %260 = load i64, ptr %259, align 8
  %261 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 74
  %262 = load i64, ptr %261, align 16
  %263 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 75
  %264 = load i64, ptr %263, align 8
  %265 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 76
  %266 = load i64, ptr %265, align 16
  %267 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 77
  %268 = load i64, ptr %267, align 8
  %269 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 78
  %270 = load i64, ptr %269, align 16
  %271 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 79
  %272 = load i64, ptr %271, align 8
  %273 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 80
  %274 = load i64, ptr %273, align 16
  %275 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 81
  %276 = load i64, ptr %275, align 8
  %277 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 82
  %278 = load i64, ptr %277, align 16
  %279 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 83
  %280 = load i64, ptr %279, align 8
  %281 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 84
  %282 = load i64, ptr %281, align 16
  %283 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 85
  %284 = load i64, ptr %283, align 8
  %285 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 86
  %286 = load i64, ptr %285, align 16
  %287 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 87
  %288 = load i64, ptr %287, align 8
  %289 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 88
  %290 = load i64, ptr %289, align 16
  %291 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 89
  %292 = load i64, ptr %291, align 8
  %293 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 90
  %294 = load i64, ptr %293, align 16
  %295 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 91
  %296 = load i64, ptr %295, align 8
  %297 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 92
  %298 = load i64, ptr %297, align 16
  %299 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 93
  %300 = load i64, ptr %299, align 8
  %301 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 94
  %302 = load i64, ptr %301, align 16
  %303 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 95
  %304 = load i64, ptr %303, align 8
  %305 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 96
  %306 = load i64, ptr %305, align 16
  %307 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 97
  %308 = load i64, ptr %307, align 8
  %309 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 98
  %310 = load i64, ptr %309, align 16
  %311 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 99
  %312 = load i64, ptr %311, align 8
  %313 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 100
  %314 = load i64, ptr %313, align 16
  %315 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 101
  %316 = load i64, ptr %315, align 8
  %317 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 102
  %318 = load i64, ptr %317, align 16
  %319 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 103
  %320 = load i64, ptr %319, align 8
  %321 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 104
  %322 = load i64, ptr %321, align 16
  %323 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 105
  %324 = load i64, ptr %323, align 8
  %325 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 106
  %326 = load i64, ptr %325, align 16
  %327 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 107
  %328 = load i64, ptr %327, align 8
  %329 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 108
  %330 = load i64, ptr %329, align 16
  %331 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 109
  %332 = load i64, ptr %331, align 8
  %333 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 110
  %334 = load i64, ptr %333, align 16
  %335 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 111
  %336 = load i64, ptr %335, align 8
  %337 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 112
  %338 = load i64, ptr %337, align 16
  %339 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 113
  %340 = load i64, ptr %339, align 8
  %341 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 114
  %342 = load i64, ptr %341, align 16
  %343 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 115
  %344 = load i64, ptr %343, align 8
  %345 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 116
  %346 = load i64, ptr %345, align 16
  %347 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 117
  %348 = load i64, ptr %347, align 8
  %349 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 118
  %350 = load i64, ptr %349, align 16
  %351 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 119
  %352 = load i64, ptr %351, align 8
  %353 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 120
  %354 = load i64, ptr %353, align 16
  %355 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 121
  %356 = load i64, ptr %355, align 8
  %357 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 122
  %358 = load i64, ptr %357, align 16
  %359 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 123
  %360 = load i64, ptr %359, align 8
  %361 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 124
  %362 = load i64, ptr %361, align 16
  %363 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 125
  %364 = load i64, ptr %363, align 8
  %365 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 126
  %366 = load i64, ptr %365, align 16
  %367 = getelementptr inbounds [128 x i64], ptr %5, i64 0, i64 127
  %368 = load i64, ptr %367, align 8
  call void %112(ptr %4, ptr %4, i64 %114, i64 %116, i64 %118, i64 %120, i64 %122, i64 %124, i64 %126, i64 %128, i64 %130, i64 %132, i64 %134, i64 %136, i64 %138, i64 %140, i64 %142, i64 %144, i64 %146, i64 %148, i64 %150, i64 %152, i64 %154, i64 %156, i64 %158, i64 %160, i64 %162, i64 %164, i64 %166, i64 %168, i64 %170, i64 %172, i64 %174, i64 %176, i64 %178, i64 %180, i64 %182, i64 %184, i64 %186, i64 %188, i64 %190, i64 %192, i64 %194, i64 %196, i64 %198, i64 %200, i64 %202, i64 %204, i64 %206, i64 %208, i64 %210, i64 %212, i64 %214, i64 %216, i64 %218, i64 %220, i64 %222, i64 %224, i64 %226, i64 %228, i64 %230, i64 %232, i64 %234, i64 %236, i64 %238, i64 %240, i64 %242, i64 %244, i64 %246, i64 %248, i64 %250, i64 %252, i64 %254, i64 %256, i64 %258, i64 %260, i64 %262, i64 %264, i64 %266, i64 %268, i64 %270, i64 %272, i64 %274, i64 %276, i64 %278, i64 %280, i64 %282, i64 %284, i64 %286, i64 %288, i64 %290, i64 %292, i64 %294, i64 %296, i64 %298, i64 %300, i64 %302, i64 %304, i64 %306, i64 %308, i64 %310, i64 %312, i64 %314, i64 %316, i64 %318, i64 %320, i64 %322, i64 %324, i64 %326, i64 %328, i64 %330, i64 %332, i64 %334, i64 %336, i64 %338, i64 %340, i64 %342, i64 %344, i64 %346, i64 %348, i64 %350, i64 %352, i64 %354, i64 %356, i64 %358, i64 %360, i64 %362, i64 %364, i64 %366, i64 %368) #8
  br label %369

369:
  br label %370

370:
  ret void
}

declare void @llvm.va_end.p0(ptr) #4

define i32 @__kmpc_global_thread_num(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = call i64 @__weft_processor() #8
  %4 = trunc i64 %3 to i32
  ret i32 %4
}

define void @__kmpc_push_num_threads(ptr %0, i32 %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i32 %2, ptr %6, align 4
  %7 = load i32, ptr %6, align 4
  %8 = call ptr @__weft_member() #8
  %9 = getelementptr inbounds nuw %struct.member, ptr %8, i32 0, i32 6
  store i32 %7, ptr %9, align 8
  ret void
}

define void @__kmpc_push_proc_bind(ptr %0, i32 %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i32 %2, ptr %6, align 4
  ret void
}

define void @__kmpc_barrier(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  call void @__weft_team_barrier() #8
  ret void
}

define i32 @__kmpc_reduce(ptr %0, i32 %1, i32 %2, i64 %3, ptr %4, ptr %5, ptr %6) #2 {
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i64, align 8
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i32, align 4
  store ptr %0, ptr %9, align 8
  store i32 %1, ptr %10, align 4
  store i32 %2, ptr %11, align 4
  store i64 %3, ptr %12, align 8
  store ptr %4, ptr %13, align 8
  store ptr %5, ptr %14, align 8
  store ptr %6, ptr %15, align 8
  %18 = call ptr @__weft_member() #8
  store ptr %18, ptr %16, align 8
  %19 = load ptr, ptr %16, align 8
  %20 = getelementptr inbounds nuw %struct.member, ptr %19, i32 0, i32 3
  %21 = load i32, ptr %20, align 4
  %22 = icmp eq i32 %21, 1
  br i1 %22, label %23, label %24

23:
  store i32 1, ptr %8, align 4
  br label %54

24:
  %25 = load ptr, ptr %13, align 8
  %26 = load ptr, ptr %16, align 8
  %27 = getelementptr inbounds nuw %struct.member, ptr %26, i32 0, i32 2
  %28 = load i32, ptr %27, align 8
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds [256 x ptr], ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 3), i64 0, i64 %29
  store ptr %25, ptr %30, align 8
  call void @__weft_team_barrier() #8
  %31 = load ptr, ptr %16, align 8
  %32 = getelementptr inbounds nuw %struct.member, ptr %31, i32 0, i32 2
  %33 = load i32, ptr %32, align 8
  %34 = icmp ne i32 %33, 0
  br i1 %34, label %35, label %36

35:
  call void @__weft_team_barrier() #8
  store i32 0, ptr %8, align 4
  br label %54

36:
  store i32 1, ptr %17, align 4
  br label %37

37:
  %38 = load i32, ptr %17, align 4
  %39 = load ptr, ptr %16, align 8
  %40 = getelementptr inbounds nuw %struct.member, ptr %39, i32 0, i32 3
  %41 = load i32, ptr %40, align 4
  %42 = icmp slt i32 %38, %41
  br i1 %42, label %43, label %53

43:
  %44 = load ptr, ptr %14, align 8
  %45 = load ptr, ptr %13, align 8
  %46 = load i32, ptr %17, align 4
  %47 = sext i32 %46 to i64
  %48 = getelementptr inbounds [256 x ptr], ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 3), i64 0, i64 %47
  %49 = load ptr, ptr %48, align 8
  call void %44(ptr %45, ptr %49) #8
  br label %50

50:
  %51 = load i32, ptr %17, align 4
  %52 = add nsw i32 %51, 1
  store i32 %52, ptr %17, align 4
  br label %37, !llvm.loop !6

53:
  store i32 1, ptr %8, align 4
  br label %54

54:
  %55 = load i32, ptr %8, align 4
  ret i32 %55
}

define void @__kmpc_end_reduce(ptr %0, i32 %1, ptr %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  call void @__weft_team_barrier() #8
  ret void
}

define void @__kmpc_copyprivate(ptr %0, i32 %1, i64 %2, ptr %3, ptr %4, i32 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store i32 %1, ptr %8, align 4
  store i64 %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %13 = call ptr @__weft_member() #8
  %14 = getelementptr inbounds nuw %struct.member, ptr %13, i32 0, i32 3
  %15 = load i32, ptr %14, align 4
  %16 = icmp eq i32 %15, 1
  br i1 %16, label %17, label %18

17:
  br label %31

18:
  %19 = load i32, ptr %12, align 4
  %20 = icmp ne i32 %19, 0
  br i1 %20, label %21, label %23

21:
  %22 = load ptr, ptr %10, align 8
  store ptr %22, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 3), align 8
  br label %23

23:
  call void @__weft_team_barrier() #8
  %24 = load i32, ptr %12, align 4
  %25 = icmp ne i32 %24, 0
  br i1 %25, label %30, label %26

26:
  %27 = load ptr, ptr %11, align 8
  %28 = load ptr, ptr %10, align 8
  %29 = load ptr, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 3), align 8
  call void %27(ptr %28, ptr %29) #8
  br label %30

30:
  call void @__weft_team_barrier() #8
  br label %31

31:
  ret void
}

define i32 @omp_get_thread_num() #0 {
  %1 = call ptr @__weft_member() #8
  %2 = getelementptr inbounds nuw %struct.member, ptr %1, i32 0, i32 2
  %3 = load i32, ptr %2, align 8
  ret i32 %3
}

define i32 @omp_get_num_threads() #0 {
  %1 = call ptr @__weft_member() #8
  %2 = getelementptr inbounds nuw %struct.member, ptr %1, i32 0, i32 3
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

define i32 @omp_get_level() #0 {
  %1 = call ptr @__weft_member() #8
  %2 = getelementptr inbounds nuw %struct.member, ptr %1, i32 0, i32 4
  %3 = load i32, ptr %2, align 8
  ret i32 %3
}

define i32 @omp_get_active_level() #0 {
  %1 = call ptr @__weft_member() #8
  %2 = getelementptr inbounds nuw %struct.member, ptr %1, i32 0, i32 5
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

define i32 @omp_in_parallel() #0 {
  %1 = call i32 @omp_get_active_level() #8
  %2 = icmp sgt i32 %1, 0
  %3 = zext i1 %2 to i32
  ret i32 %3
}

define i32 @omp_get_num_procs() #0 {
  %1 = call i64 @__weft_processors() #8
  %2 = trunc i64 %1 to i32
  ret i32 %2
}

declare i64 @__weft_processors() #1

define void @omp_set_num_threads(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = call i32 @omp_in_parallel() #8
  %4 = icmp ne i32 %3, 0
  br i1 %4, label %27, label %5

5:
  %6 = load i32, ptr %2, align 4
  %7 = icmp sgt i32 %6, 0
  br i1 %7, label %8, label %10

8:
  %9 = load i32, ptr %2, align 4
  br label %11

10:
  br label %11

11:
  %12 = phi i32 [ %9, %8 ], [ 0, %10 ]
  %13 = call i32 @omp_get_thread_limit() #8
  %14 = icmp slt i32 %12, %13
  br i1 %14, label %15, label %23

15:
  %16 = load i32, ptr %2, align 4
  %17 = icmp sgt i32 %16, 0
  br i1 %17, label %18, label %20

18:
  %19 = load i32, ptr %2, align 4
  br label %21

20:
  br label %21

21:
  %22 = phi i32 [ %19, %18 ], [ 0, %20 ]
  br label %25

23:
  %24 = call i32 @omp_get_thread_limit() #8
  br label %25

25:
  %26 = phi i32 [ %22, %21 ], [ %24, %23 ]
  store i32 %26, ptr @default_size, align 4
  br label %27

27:
  ret void
}

define internal void @meet() #2 {
  call void @__weft_barrier() #8
  ret void
}

declare void @__weft_barrier() #1

define internal void @member_within(ptr dead_on_unwind noalias writable sret(%struct.member) align 8 %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  store i32 %3, ptr %7, align 4
  %8 = load ptr, ptr %5, align 8
  %9 = getelementptr inbounds nuw %struct.member, ptr %8, i32 0, i32 6
  store i32 0, ptr %9, align 8
  %10 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 0
  %11 = load ptr, ptr %5, align 8
  store ptr %11, ptr %10, align 8
  %12 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 1
  %13 = load ptr, ptr %6, align 8
  store ptr %13, ptr %12, align 8
  %14 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 2
  store i32 0, ptr %14, align 8
  %15 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 3
  %16 = load i32, ptr %7, align 4
  store i32 %16, ptr %15, align 4
  %17 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 4
  %18 = load ptr, ptr %5, align 8
  %19 = getelementptr inbounds nuw %struct.member, ptr %18, i32 0, i32 4
  %20 = load i32, ptr %19, align 8
  %21 = add nsw i32 %20, 1
  store i32 %21, ptr %17, align 8
  %22 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 5
  %23 = load ptr, ptr %5, align 8
  %24 = getelementptr inbounds nuw %struct.member, ptr %23, i32 0, i32 5
  %25 = load i32, ptr %24, align 4
  %26 = load i32, ptr %7, align 4
  %27 = icmp sgt i32 %26, 1
  %28 = zext i1 %27 to i32
  %29 = add nsw i32 %25, %28
  store i32 %29, ptr %22, align 4
  %30 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 6
  store i32 0, ptr %30, align 8
  %31 = getelementptr i8, ptr %0, i64 36
  call void @llvm.memset.p0.i64(ptr align 4 %31, i8 0, i64 4, i1 false)
  %32 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 7
  store i64 0, ptr %32, align 8
  %33 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 8
  store i64 0, ptr %33, align 8
  %34 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 9
  call void @llvm.memset.p0.i64(ptr align 8 %34, i8 0, i64 40, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #7

define internal void @take_part() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.member, align 8
  %3 = call i64 @__weft_processor() #8
  %4 = trunc i64 %3 to i32
  store i32 %4, ptr %1, align 4
  %5 = load i32, ptr %1, align 4
  %6 = load i32, ptr getelementptr inbounds nuw (%struct.member, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 1), i32 0, i32 3), align 4
  %7 = icmp sge i32 %5, %6
  br i1 %7, label %8, label %9

8:
  call void @stand_by() #8
  br label %28

9:
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 1), i64 96, i1 false)
  %10 = load i32, ptr %1, align 4
  %11 = getelementptr inbounds nuw %struct.member, ptr %2, i32 0, i32 2
  store i32 %10, ptr %11, align 8
  %12 = load i32, ptr %1, align 4
  %13 = sext i32 %12 to i64
  %14 = getelementptr inbounds [256 x ptr], ptr @members, i64 0, i64 %13
  store ptr %2, ptr %14, align 8
  %15 = load i32, ptr %1, align 4
  call void @run_job(ptr @region, i32 %15) #8
  %16 = getelementptr inbounds nuw %struct.member, ptr %2, i32 0, i32 0
  %17 = load ptr, ptr %16, align 8
  %18 = load i32, ptr %1, align 4
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds [256 x ptr], ptr @members, i64 0, i64 %19
  store ptr %17, ptr %20, align 8
  %21 = getelementptr inbounds nuw %struct.member, ptr %2, i32 0, i32 3
  %22 = load i32, ptr %21, align 4
  %23 = sext i32 %22 to i64
  %24 = call i64 @__weft_processors() #8
  %25 = icmp slt i64 %23, %24
  br i1 %25, label %26, label %28

26:
  %27 = load i32, ptr %1, align 4
  call void @barrier_of_region(i32 %27, i1 zeroext true) #8
  br label %28

28:
  ret void
}

define internal void @stand_by() #0 {
  %1 = alloca i64, align 8
  store i64 0, ptr %1, align 8
  br label %2

2:
  call void @meet() #8
  br label %3

3:
  %4 = load i64, ptr %1, align 8
  %5 = add nsw i64 %4, 1
  store i64 %5, ptr %1, align 8
  %6 = and i64 %4, 1
  %7 = getelementptr inbounds [2 x i8], ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 5), i64 0, i64 %6
  %8 = load i8, ptr %7, align 1, !range !1, !noundef !2
  %9 = trunc i8 %8 to i1
  %10 = xor i1 %9, true
  br i1 %10, label %2, label %11, !llvm.loop !7

11:
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { noinline nounwind }
attributes #3 = { noreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { alwaysinline nounwind }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { }
attributes #9 = { noreturn }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4, !5}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{!"llvm.loop.vectorize.width", i32 1}
!6 = distinct !{!6, !4}
!7 = distinct !{!7, !4}
