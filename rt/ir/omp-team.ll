; Code generated from rt/src/omp/team.c by irgen. DO NOT EDIT.
source_filename = "src/omp/team.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.anon = type { %struct.job, %struct.member, %struct.team, [256 x ptr], i64, [2 x i8] }
%struct.job = type { ptr, i32, ptr }
%struct.member = type { ptr, ptr, i32, i32, i32, i32, i32, i64, i64, %struct.loop }
%struct.loop = type { i64, i64, i64, i8, i8, i64, i64, i64 }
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
  %1 = call i64 @__weft_processor() #7
  %2 = getelementptr inbounds [256 x ptr], ptr @members, i64 0, i64 %1
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

declare i64 @__weft_processor() #1

define void @__weft_team_barrier() #2 {
  %1 = alloca ptr, align 8
  %2 = call ptr @__weft_member() #7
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
  call void @barrier_of_region(i32 %10, i1 zeroext false) #7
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
  call void @meet() #7
  ret void
}

define void @__kmpc_serialized_parallel(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = call noalias ptr @malloc(i64 128) #7
  call void @enter_solo(ptr %5) #7
  ret void
}

define internal void @enter_solo(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca %struct.solo, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.solo, ptr %3, i32 0, i32 0
  %6 = call ptr @__weft_member() #7
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw %struct.solo, ptr %7, i32 0, i32 1
  call void @member_within(ptr dead_on_unwind writable sret(%struct.member) align 8 %5, ptr %6, ptr %8, i32 1) #7
  %9 = getelementptr inbounds nuw %struct.solo, ptr %3, i32 0, i32 1
  %10 = getelementptr inbounds nuw %struct.team, ptr %9, i32 0, i32 0
  store i64 0, ptr %10, align 8
  %11 = getelementptr inbounds nuw %struct.team, ptr %9, i32 0, i32 1
  store i64 0, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %3, i64 128, i1 false)
  %12 = load ptr, ptr %2, align 8
  %13 = getelementptr inbounds nuw %struct.solo, ptr %12, i32 0, i32 0
  %14 = call i64 @__weft_processor() #7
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
  %5 = call ptr @leave_solo() #7
  call void @free(ptr %5) #7
  ret void
}

declare void @free(ptr) #1

define internal ptr @leave_solo() #0 {
  %1 = alloca ptr, align 8
  %2 = call ptr @__weft_member() #7
  store ptr %2, ptr %1, align 8
  %3 = load ptr, ptr %1, align 8
  %4 = getelementptr inbounds nuw %struct.member, ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  %6 = call i64 @__weft_processor() #7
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
  %8 = alloca [128 x i64], align 16
  %9 = alloca i32, align 4
  %10 = alloca %struct.job, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca %struct.solo, align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %14 = load i32, ptr %5, align 4
  %15 = icmp sgt i32 %14, 128
  br i1 %15, label %16, label %20

16:
  %17 = load ptr, ptr @stderr, align 8
  %18 = load i32, ptr %5, align 4
  %19 = call i32 (ptr, ptr, ...) @fprintf(ptr %17, ptr @.str, i32 %18, i32 128) #7
  call void @abort() #8
  unreachable

20:
  %21 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %21)
  store i32 0, ptr %9, align 4
  br label %22

22:
  %23 = load i32, ptr %9, align 4
  %24 = load i32, ptr %5, align 4
  %25 = icmp slt i32 %23, %24
  br i1 %25, label %26, label %49

26:
  %27 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  %28 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %27, i32 0, i32 0
  %29 = load i32, ptr %28, align 16
  %30 = icmp ule i32 %29, 40
  br i1 %30, label %31, label %36

31:
  %32 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %27, i32 0, i32 3
  %33 = load ptr, ptr %32, align 16
  %34 = getelementptr i8, ptr %33, i32 %29
  %35 = add i32 %29, 8
  store i32 %35, ptr %28, align 16
  br label %40

36:
  %37 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %27, i32 0, i32 2
  %38 = load ptr, ptr %37, align 8
  %39 = getelementptr i8, ptr %38, i32 8
  store ptr %39, ptr %37, align 8
  br label %40

40:
  %41 = phi ptr [ %34, %31 ], [ %38, %36 ]
  %42 = load i64, ptr %41, align 8
  %43 = load i32, ptr %9, align 4
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds [128 x i64], ptr %8, i64 0, i64 %44
  store i64 %42, ptr %45, align 8
  br label %46

46:
  %47 = load i32, ptr %9, align 4
  %48 = add nsw i32 %47, 1
  store i32 %48, ptr %9, align 4
  br label %22, !llvm.loop !3

49:
  %50 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %50)
  %51 = getelementptr inbounds nuw %struct.job, ptr %10, i32 0, i32 0
  %52 = load ptr, ptr %6, align 8
  store ptr %52, ptr %51, align 8
  %53 = getelementptr inbounds nuw %struct.job, ptr %10, i32 0, i32 1
  %54 = load i32, ptr %5, align 4
  store i32 %54, ptr %53, align 8
  %55 = getelementptr i8, ptr %10, i64 12
  call void @llvm.memset.p0.i64(ptr align 4 %55, i8 0, i64 4, i1 false)
  %56 = getelementptr inbounds nuw %struct.job, ptr %10, i32 0, i32 2
  %57 = getelementptr inbounds [128 x i64], ptr %8, i64 0, i64 0
  store ptr %57, ptr %56, align 8
  %58 = call ptr @__weft_member() #7
  store ptr %58, ptr %11, align 8
  %59 = load ptr, ptr %11, align 8
  %60 = getelementptr inbounds nuw %struct.member, ptr %59, i32 0, i32 5
  %61 = load i32, ptr %60, align 4
  %62 = icmp ne i32 %61, 0
  br i1 %62, label %63, label %64

63:
  br label %87

64:
  %65 = load ptr, ptr %11, align 8
  %66 = getelementptr inbounds nuw %struct.member, ptr %65, i32 0, i32 6
  %67 = load i32, ptr %66, align 8
  %68 = icmp sgt i32 %67, 0
  br i1 %68, label %69, label %83

69:
  %70 = load ptr, ptr %11, align 8
  %71 = getelementptr inbounds nuw %struct.member, ptr %70, i32 0, i32 6
  %72 = load i32, ptr %71, align 8
  %73 = call i32 @omp_get_thread_limit() #7
  %74 = icmp slt i32 %72, %73
  br i1 %74, label %75, label %79

75:
  %76 = load ptr, ptr %11, align 8
  %77 = getelementptr inbounds nuw %struct.member, ptr %76, i32 0, i32 6
  %78 = load i32, ptr %77, align 8
  br label %81

79:
  %80 = call i32 @omp_get_thread_limit() #7
  br label %81

81:
  %82 = phi i32 [ %78, %75 ], [ %80, %79 ]
  br label %85

83:
  %84 = call i32 @omp_get_max_threads() #7
  br label %85

85:
  %86 = phi i32 [ %82, %81 ], [ %84, %83 ]
  br label %87

87:
  %88 = phi i32 [ 1, %63 ], [ %86, %85 ]
  store i32 %88, ptr %12, align 4
  %89 = load i32, ptr %12, align 4
  %90 = icmp sgt i32 %89, 1
  br i1 %90, label %91, label %94

91:
  %92 = load ptr, ptr %11, align 8
  %93 = load i32, ptr %12, align 4
  call void @run_in_parallel(ptr byval(%struct.job) align 8 %10, ptr %92, i32 %93) #7
  br label %98

94:
  call void @enter_solo(ptr %13) #7
  %95 = call i64 @__weft_processor() #7
  %96 = trunc i64 %95 to i32
  call void @run_job(ptr %10, i32 %96) #7
  %97 = call ptr @leave_solo() #7
  br label %98

98:
  ret void
}

declare i32 @fprintf(ptr, ptr, ...) #1

declare void @abort() #3

declare void @llvm.va_start.p0(ptr) #4

declare void @llvm.va_end.p0(ptr) #4

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

define i32 @omp_get_thread_limit() #0 {
  %1 = call i64 @__weft_processors() #7
  %2 = icmp slt i64 %1, 256
  br i1 %2, label %3, label %5

3:
  %4 = call i64 @__weft_processors() #7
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
  %6 = call i32 @omp_get_thread_limit() #7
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
  call void @member_within(ptr dead_on_unwind writable sret(%struct.member) align 8 %7, ptr %10, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 2), i32 %11) #7
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 1), ptr align 8 %7, i64 112, i1 false)
  store i64 0, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 4), align 8
  store i8 1, ptr @__weft_threaded, align 1
  store ptr @take_part, ptr @__weft_task, align 8
  call void @__weft_barrier() #7
  call void @take_part() #7
  call void @__weft_barrier() #7
  store i8 0, ptr @__weft_threaded, align 1
  ret void
}

define internal void @run_job(ptr %0, i32 %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %6 = load ptr, ptr %3, align 8
  %7 = getelementptr inbounds nuw %struct.job, ptr %6, i32 0, i32 2
  %8 = load ptr, ptr %7, align 8
  store ptr %8, ptr %5, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds nuw %struct.job, ptr %9, i32 0, i32 1
  %11 = load i32, ptr %10, align 8
  %12 = icmp sle i32 %11, 8
  br i1 %12, label %13, label %41

13:
  %14 = load ptr, ptr %3, align 8
  %15 = getelementptr inbounds nuw %struct.job, ptr %14, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8
  %17 = load ptr, ptr %5, align 8
  %18 = getelementptr inbounds i64, ptr %17, i64 0
  %19 = load i64, ptr %18, align 8
  %20 = load ptr, ptr %5, align 8
  %21 = getelementptr inbounds i64, ptr %20, i64 1
  %22 = load i64, ptr %21, align 8
  %23 = load ptr, ptr %5, align 8
  %24 = getelementptr inbounds i64, ptr %23, i64 2
  %25 = load i64, ptr %24, align 8
  %26 = load ptr, ptr %5, align 8
  %27 = getelementptr inbounds i64, ptr %26, i64 3
  %28 = load i64, ptr %27, align 8
  %29 = load ptr, ptr %5, align 8
  %30 = getelementptr inbounds i64, ptr %29, i64 4
  %31 = load i64, ptr %30, align 8
  %32 = load ptr, ptr %5, align 8
  %33 = getelementptr inbounds i64, ptr %32, i64 5
  %34 = load i64, ptr %33, align 8
  %35 = load ptr, ptr %5, align 8
  %36 = getelementptr inbounds i64, ptr %35, i64 6
  %37 = load i64, ptr %36, align 8
  %38 = load ptr, ptr %5, align 8
  %39 = getelementptr inbounds i64, ptr %38, i64 7
  %40 = load i64, ptr %39, align 8
  call void %16(ptr %4, ptr %4, i64 %19, i64 %22, i64 %25, i64 %28, i64 %31, i64 %34, i64 %37, i64 %40) #7
  br label %511

41:
  %42 = load ptr, ptr %3, align 8
  %43 = getelementptr inbounds nuw %struct.job, ptr %42, i32 0, i32 1
  %44 = load i32, ptr %43, align 8
  %45 = icmp sle i32 %44, 24
  br i1 %45, label %46, label %122

46:
  %47 = load ptr, ptr %3, align 8
  %48 = getelementptr inbounds nuw %struct.job, ptr %47, i32 0, i32 0
  %49 = load ptr, ptr %48, align 8
  %50 = load ptr, ptr %5, align 8
  %51 = getelementptr inbounds i64, ptr %50, i64 0
  %52 = load i64, ptr %51, align 8
  %53 = load ptr, ptr %5, align 8
  %54 = getelementptr inbounds i64, ptr %53, i64 1
  %55 = load i64, ptr %54, align 8
  %56 = load ptr, ptr %5, align 8
  %57 = getelementptr inbounds i64, ptr %56, i64 2
  %58 = load i64, ptr %57, align 8
  %59 = load ptr, ptr %5, align 8
  %60 = getelementptr inbounds i64, ptr %59, i64 3
  %61 = load i64, ptr %60, align 8
  %62 = load ptr, ptr %5, align 8
  %63 = getelementptr inbounds i64, ptr %62, i64 4
  %64 = load i64, ptr %63, align 8
  %65 = load ptr, ptr %5, align 8
  %66 = getelementptr inbounds i64, ptr %65, i64 5
  %67 = load i64, ptr %66, align 8
  %68 = load ptr, ptr %5, align 8
  %69 = getelementptr inbounds i64, ptr %68, i64 6
  %70 = load i64, ptr %69, align 8
  %71 = load ptr, ptr %5, align 8
  %72 = getelementptr inbounds i64, ptr %71, i64 7
  %73 = load i64, ptr %72, align 8
  %74 = load ptr, ptr %5, align 8
  %75 = getelementptr inbounds i64, ptr %74, i64 8
  %76 = load i64, ptr %75, align 8
  %77 = load ptr, ptr %5, align 8
  %78 = getelementptr inbounds i64, ptr %77, i64 9
  %79 = load i64, ptr %78, align 8
  %80 = load ptr, ptr %5, align 8
  %81 = getelementptr inbounds i64, ptr %80, i64 10
  %82 = load i64, ptr %81, align 8
  %83 = load ptr, ptr %5, align 8
  %84 = getelementptr inbounds i64, ptr %83, i64 11
  %85 = load i64, ptr %84, align 8
  %86 = load ptr, ptr %5, align 8
  %87 = getelementptr inbounds i64, ptr %86, i64 12
  %88 = load i64, ptr %87, align 8
  %89 = load ptr, ptr %5, align 8
  %90 = getelementptr inbounds i64, ptr %89, i64 13
  %91 = load i64, ptr %90, align 8
  %92 = load ptr, ptr %5, align 8
  %93 = getelementptr inbounds i64, ptr %92, i64 14
  %94 = load i64, ptr %93, align 8
  %95 = load ptr, ptr %5, align 8
  %96 = getelementptr inbounds i64, ptr %95, i64 15
  %97 = load i64, ptr %96, align 8
  %98 = load ptr, ptr %5, align 8
  %99 = getelementptr inbounds i64, ptr %98, i64 16
  %100 = load i64, ptr %99, align 8
  %101 = load ptr, ptr %5, align 8
  %102 = getelementptr inbounds i64, ptr %101, i64 17
  %103 = load i64, ptr %102, align 8
  %104 = load ptr, ptr %5, align 8
  %105 = getelementptr inbounds i64, ptr %104, i64 18
  %106 = load i64, ptr %105, align 8
  %107 = load ptr, ptr %5, align 8
  %108 = getelementptr inbounds i64, ptr %107, i64 19
  %109 = load i64, ptr %108, align 8
  %110 = load ptr, ptr %5, align 8
  %111 = getelementptr inbounds i64, ptr %110, i64 20
  %112 = load i64, ptr %111, align 8
  %113 = load ptr, ptr %5, align 8
  %114 = getelementptr inbounds i64, ptr %113, i64 21
  %115 = load i64, ptr %114, align 8
  %116 = load ptr, ptr %5, align 8
  %117 = getelementptr inbounds i64, ptr %116, i64 22
  %118 = load i64, ptr %117, align 8
  %119 = load ptr, ptr %5, align 8
  %120 = getelementptr inbounds i64, ptr %119, i64 23
  %121 = load i64, ptr %120, align 8
  call void %49(ptr %4, ptr %4, i64 %52, i64 %55, i64 %58, i64 %61, i64 %64, i64 %67, i64 %70, i64 %73, i64 %76, i64 %79, i64 %82, i64 %85, i64 %88, i64 %91, i64 %94, i64 %97, i64 %100, i64 %103, i64 %106, i64 %109, i64 %112, i64 %115, i64 %118, i64 %121) #7
  br label %510

122:
  %123 = load ptr, ptr %3, align 8
  %124 = getelementptr inbounds nuw %struct.job, ptr %123, i32 0, i32 0
  %125 = load ptr, ptr %124, align 8
  %126 = load ptr, ptr %5, align 8
  %127 = getelementptr inbounds i64, ptr %126, i64 0
  %128 = load i64, ptr %127, align 8
  %129 = load ptr, ptr %5, align 8
  %130 = getelementptr inbounds i64, ptr %129, i64 1
  %131 = load i64, ptr %130, align 8
  %132 = load ptr, ptr %5, align 8
  %133 = getelementptr inbounds i64, ptr %132, i64 2
  %134 = load i64, ptr %133, align 8
  %135 = load ptr, ptr %5, align 8
  %136 = getelementptr inbounds i64, ptr %135, i64 3
  %137 = load i64, ptr %136, align 8
  %138 = load ptr, ptr %5, align 8
  %139 = getelementptr inbounds i64, ptr %138, i64 4
  %140 = load i64, ptr %139, align 8
  %141 = load ptr, ptr %5, align 8
  %142 = getelementptr inbounds i64, ptr %141, i64 5
  %143 = load i64, ptr %142, align 8
  %144 = load ptr, ptr %5, align 8
  %145 = getelementptr inbounds i64, ptr %144, i64 6
  %146 = load i64, ptr %145, align 8
  %147 = load ptr, ptr %5, align 8
  %148 = getelementptr inbounds i64, ptr %147, i64 7
  %149 = load i64, ptr %148, align 8
  %150 = load ptr, ptr %5, align 8
  %151 = getelementptr inbounds i64, ptr %150, i64 8
  %152 = load i64, ptr %151, align 8
  %153 = load ptr, ptr %5, align 8
  %154 = getelementptr inbounds i64, ptr %153, i64 9
  %155 = load i64, ptr %154, align 8
  %156 = load ptr, ptr %5, align 8
  %157 = getelementptr inbounds i64, ptr %156, i64 10
  %158 = load i64, ptr %157, align 8
  %159 = load ptr, ptr %5, align 8
  %160 = getelementptr inbounds i64, ptr %159, i64 11
  %161 = load i64, ptr %160, align 8
  %162 = load ptr, ptr %5, align 8
  %163 = getelementptr inbounds i64, ptr %162, i64 12
  %164 = load i64, ptr %163, align 8
  %165 = load ptr, ptr %5, align 8
  %166 = getelementptr inbounds i64, ptr %165, i64 13
  %167 = load i64, ptr %166, align 8
  %168 = load ptr, ptr %5, align 8
  %169 = getelementptr inbounds i64, ptr %168, i64 14
  %170 = load i64, ptr %169, align 8
  %171 = load ptr, ptr %5, align 8
  %172 = getelementptr inbounds i64, ptr %171, i64 15
  %173 = load i64, ptr %172, align 8
  %174 = load ptr, ptr %5, align 8
  %175 = getelementptr inbounds i64, ptr %174, i64 16
  %176 = load i64, ptr %175, align 8
  %177 = load ptr, ptr %5, align 8
  %178 = getelementptr inbounds i64, ptr %177, i64 17
  %179 = load i64, ptr %178, align 8
  %180 = load ptr, ptr %5, align 8
  %181 = getelementptr inbounds i64, ptr %180, i64 18
  %182 = load i64, ptr %181, align 8
  %183 = load ptr, ptr %5, align 8
  %184 = getelementptr inbounds i64, ptr %183, i64 19
  %185 = load i64, ptr %184, align 8
  %186 = load ptr, ptr %5, align 8
  %187 = getelementptr inbounds i64, ptr %186, i64 20
  %188 = load i64, ptr %187, align 8
  %189 = load ptr, ptr %5, align 8
  %190 = getelementptr inbounds i64, ptr %189, i64 21
  %191 = load i64, ptr %190, align 8
  %192 = load ptr, ptr %5, align 8
  %193 = getelementptr inbounds i64, ptr %192, i64 22
  %194 = load i64, ptr %193, align 8
  %195 = load ptr, ptr %5, align 8
  %196 = getelementptr inbounds i64, ptr %195, i64 23
  %197 = load i64, ptr %196, align 8
  %198 = load ptr, ptr %5, align 8
  %199 = getelementptr inbounds i64, ptr %198, i64 24
  %200 = load i64, ptr %199, align 8
  %201 = load ptr, ptr %5, align 8
  %202 = getelementptr inbounds i64, ptr %201, i64 25
  %203 = load i64, ptr %202, align 8
  %204 = load ptr, ptr %5, align 8
  %205 = getelementptr inbounds i64, ptr %204, i64 26
  %206 = load i64, ptr %205, align 8
  %207 = load ptr, ptr %5, align 8
  %208 = getelementptr inbounds i64, ptr %207, i64 27
  %209 = load i64, ptr %208, align 8
  %210 = load ptr, ptr %5, align 8
  %211 = getelementptr inbounds i64, ptr %210, i64 28
  %212 = load i64, ptr %211, align 8
  %213 = load ptr, ptr %5, align 8
  %214 = getelementptr inbounds i64, ptr %213, i64 29
  %215 = load i64, ptr %214, align 8
  %216 = load ptr, ptr %5, align 8
  %217 = getelementptr inbounds i64, ptr %216, i64 30
  %218 = load i64, ptr %217, align 8
  %219 = load ptr, ptr %5, align 8
  %220 = getelementptr inbounds i64, ptr %219, i64 31
  %221 = load i64, ptr %220, align 8
  %222 = load ptr, ptr %5, align 8
  %223 = getelementptr inbounds i64, ptr %222, i64 32
  %224 = load i64, ptr %223, align 8
  %225 = load ptr, ptr %5, align 8
  %226 = getelementptr inbounds i64, ptr %225, i64 33
  %227 = load i64, ptr %226, align 8
  %228 = load ptr, ptr %5, align 8
  %229 = getelementptr inbounds i64, ptr %228, i64 34
  %230 = load i64, ptr %229, align 8
  %231 = load ptr, ptr %5, align 8
  %232 = getelementptr inbounds i64, ptr %231, i64 35
  %233 = load i64, ptr %232, align 8
  %234 = load ptr, ptr %5, align 8
  %235 = getelementptr inbounds i64, ptr %234, i64 36
  %236 = load i64, ptr %235, align 8
  %237 = load ptr, ptr %5, align 8
  %238 = getelementptr inbounds i64, ptr %237, i64 37
  %239 = load i64, ptr %238, align 8
  %240 = load ptr, ptr %5, align 8
  %241 = getelementptr inbounds i64, ptr %240, i64 38
  %242 = load i64, ptr %241, align 8
  %243 = load ptr, ptr %5, align 8
  %244 = getelementptr inbounds i64, ptr %243, i64 39
  %245 = load i64, ptr %244, align 8
  %246 = load ptr, ptr %5, align 8
  %247 = getelementptr inbounds i64, ptr %246, i64 40
  %248 = load i64, ptr %247, align 8
  %249 = load ptr, ptr %5, align 8
  %250 = getelementptr inbounds i64, ptr %249, i64 41
  %251 = load i64, ptr %250, align 8
  %252 = load ptr, ptr %5, align 8
  %253 = getelementptr inbounds i64, ptr %252, i64 42
  %254 = load i64, ptr %253, align 8
  %255 = load ptr, ptr %5, align 8
  %256 = getelementptr inbounds i64, ptr %255, i64 43
  %257 = load i64, ptr %256, align 8
  %258 = load ptr, ptr %5, align 8
  %259 = getelementptr inbounds i64, ptr %258, i64 44
  %260 = load i64, ptr %259, align 8
  %261 = load ptr, ptr %5, align 8
  %262 = getelementptr inbounds i64, ptr %261, i64 45
  %263 = load i64, ptr %262, align 8
  %264 = load ptr, ptr %5, align 8
  %265 = getelementptr inbounds i64, ptr %264, i64 46
  %266 = load i64, ptr %265, align 8
  %267 = load ptr, ptr %5, align 8
  %268 = getelementptr inbounds i64, ptr %267, i64 47
  %269 = load i64, ptr %268, align 8
  %270 = load ptr, ptr %5, align 8
  %271 = getelementptr inbounds i64, ptr %270, i64 48
  %272 = load i64, ptr %271, align 8
  %273 = load ptr, ptr %5, align 8
  %274 = getelementptr inbounds i64, ptr %273, i64 49
  %275 = load i64, ptr %274, align 8
  %276 = load ptr, ptr %5, align 8
  %277 = getelementptr inbounds i64, ptr %276, i64 50
  %278 = load i64, ptr %277, align 8
  %279 = load ptr, ptr %5, align 8
  %280 = getelementptr inbounds i64, ptr %279, i64 51
  %281 = load i64, ptr %280, align 8
  %282 = load ptr, ptr %5, align 8
  %283 = getelementptr inbounds i64, ptr %282, i64 52
  %284 = load i64, ptr %283, align 8
  %285 = load ptr, ptr %5, align 8
  %286 = getelementptr inbounds i64, ptr %285, i64 53
  %287 = load i64, ptr %286, align 8
  %288 = load ptr, ptr %5, align 8
  %289 = getelementptr inbounds i64, ptr %288, i64 54
  %290 = load i64, ptr %289, align 8
  %291 = load ptr, ptr %5, align 8
  %292 = getelementptr inbounds i64, ptr %291, i64 55
  %293 = load i64, ptr %292, align 8
  %294 = load ptr, ptr %5, align 8
  %295 = getelementptr inbounds i64, ptr %294, i64 56
  %296 = load i64, ptr %295, align 8
  %297 = load ptr, ptr %5, align 8
  %298 = getelementptr inbounds i64, ptr %297, i64 57
  %299 = load i64, ptr %298, align 8
  %300 = load ptr, ptr %5, align 8
  %301 = getelementptr inbounds i64, ptr %300, i64 58
  %302 = load i64, ptr %301, align 8
  %303 = load ptr, ptr %5, align 8
  %304 = getelementptr inbounds i64, ptr %303, i64 59
  %305 = load i64, ptr %304, align 8
  %306 = load ptr, ptr %5, align 8
  %307 = getelementptr inbounds i64, ptr %306, i64 60
  %308 = load i64, ptr %307, align 8
  %309 = load ptr, ptr %5, align 8
  %310 = getelementptr inbounds i64, ptr %309, i64 61
  %311 = load i64, ptr %310, align 8
  %312 = load ptr, ptr %5, align 8
  %313 = getelementptr inbounds i64, ptr %312, i64 62
  %314 = load i64, ptr %313, align 8
  %315 = load ptr, ptr %5, align 8
  %316 = getelementptr inbounds i64, ptr %315, i64 63
  %317 = load i64, ptr %316, align 8
  %318 = load ptr, ptr %5, align 8
  %319 = getelementptr inbounds i64, ptr %318, i64 64
  %320 = load i64, ptr %319, align 8
  %321 = load ptr, ptr %5, align 8
  %322 = getelementptr inbounds i64, ptr %321, i64 65
  %323 = load i64, ptr %322, align 8
  %324 = load ptr, ptr %5, align 8
  %325 = getelementptr inbounds i64, ptr %324, i64 66
  %326 = load i64, ptr %325, align 8
  %327 = load ptr, ptr %5, align 8
  %328 = getelementptr inbounds i64, ptr %327, i64 67
  %329 = load i64, ptr %328, align 8
  %330 = load ptr, ptr %5, align 8
  %331 = getelementptr inbounds i64, ptr %330, i64 68
  %332 = load i64, ptr %331, align 8
  %333 = load ptr, ptr %5, align 8
  %334 = getelementptr inbounds i64, ptr %333, i64 69
  %335 = load i64, ptr %334, align 8
  %336 = load ptr, ptr %5, align 8
  %337 = getelementptr inbounds i64, ptr %336, i64 70
  %338 = load i64, ptr %337, align 8
  %339 = load ptr, ptr %5, align 8
  %340 = getelementptr inbounds i64, ptr %339, i64 71
  %341 = load i64, ptr %340, align 8
  %342 = load ptr, ptr %5, align 8
  %343 = getelementptr inbounds i64, ptr %342, i64 72
  %344 = load i64, ptr %343, align 8
  %345 = load ptr, ptr %5, align 8
  %346 = getelementptr inbounds i64, ptr %345, i64 73
  %347 = load i64, ptr %346, align 8
  %348 = load ptr, ptr %5, align 8
  %349 = getelementptr inbounds i64, ptr %348, i64 74
  %350 = load i64, ptr %349, align 8
  %351 = load ptr, ptr %5, align 8
  %352 = getelementptr inbounds i64, ptr %351, i64 75
  %353 = load i64, ptr %352, align 8
  %354 = load ptr, ptr %5, align 8
  %355 = getelementptr inbounds i64, ptr %354, i64 76
  %356 = load i64, ptr %355, align 8
  %357 = load ptr, ptr %5, align 8
  %358 = getelementptr inbounds i64, ptr %357, i64 77
  %359 = load i64, ptr %358, align 8
  %360 = load ptr, ptr %5, align 8
  %361 = getelementptr inbounds i64, ptr %360, i64 78
  %362 = load i64, ptr %361, align 8
  %363 = load ptr, ptr %5, align 8
  %364 = getelementptr inbounds i64, ptr %363, i64 79
  %365 = load i64, ptr %364, align 8
  %366 = load ptr, ptr %5, align 8
  %367 = getelementptr inbounds i64, ptr %366, i64 80
  %368 = load i64, ptr %367, align 8
  %369 = load ptr, ptr %5, align 8
  %370 = getelementptr inbounds i64, ptr %369, i64 81
  %371 = load i64, ptr %370, align 8
  %372 = load ptr, ptr %5, align 8
  %373 = getelementptr inbounds i64, ptr %372, i64 82
  %374 = load i64, ptr %373, align 8
  %375 = load ptr, ptr %5, align 8
  %376 = getelementptr inbounds i64, ptr %375, i64 83
  %377 = load i64, ptr %376, align 8
  %378 = load ptr, ptr %5, align 8
  %379 = getelementptr inbounds i64, ptr %378, i64 84
  %380 = load i64, ptr %379, align 8
  %381 = load ptr, ptr %5, align 8
  %382 = getelementptr inbounds i64, ptr %381, i64 85
  %383 = load i64, ptr %382, align 8
  %384 = load ptr, ptr %5, align 8
  %385 = getelementptr inbounds i64, ptr %384, i64 86
  %386 = load i64, ptr %385, align 8
  %387 = load ptr, ptr %5, align 8
  %388 = getelementptr inbounds i64, ptr %387, i64 87
  %389 = load i64, ptr %388, align 8
  %390 = load ptr, ptr %5, align 8
  %391 = getelementptr inbounds i64, ptr %390, i64 88
  %392 = load i64, ptr %391, align 8
  %393 = load ptr, ptr %5, align 8
  %394 = getelementptr inbounds i64, ptr %393, i64 89
  %395 = load i64, ptr %394, align 8
  %396 = load ptr, ptr %5, align 8
  %397 = getelementptr inbounds i64, ptr %396, i64 90
  %398 = load i64, ptr %397, align 8
  %399 = load ptr, ptr %5, align 8
  %400 = getelementptr inbounds i64, ptr %399, i64 91
  %401 = load i64, ptr %400, align 8
  %402 = load ptr, ptr %5, align 8
  %403 = getelementptr inbounds i64, ptr %402, i64 92
  %404 = load i64, ptr %403, align 8
  %405 = load ptr, ptr %5, align 8
  %406 = getelementptr inbounds i64, ptr %405, i64 93
  %407 = load i64, ptr %406, align 8
  %408 = load ptr, ptr %5, align 8
  %409 = getelementptr inbounds i64, ptr %408, i64 94
  %410 = load i64, ptr %409, align 8
  %411 = load ptr, ptr %5, align 8
  %412 = getelementptr inbounds i64, ptr %411, i64 95
  %413 = load i64, ptr %412, align 8
  %414 = load ptr, ptr %5, align 8
  %415 = getelementptr inbounds i64, ptr %414, i64 96
  %416 = load i64, ptr %415, align 8
  %417 = load ptr, ptr %5, align 8
  %418 = getelementptr inbounds i64, ptr %417, i64 97
  %419 = load i64, ptr %418, align 8
  %420 = load ptr, ptr %5, align 8
  %421 = getelementptr inbounds i64, ptr %420, i64 98
  %422 = load i64, ptr %421, align 8
  %423 = load ptr, ptr %5, align 8
  %424 = getelementptr inbounds i64, ptr %423, i64 99
  %425 = load i64, ptr %424, align 8
  %426 = load ptr, ptr %5, align 8
  %427 = getelementptr inbounds i64, ptr %426, i64 100
  %428 = load i64, ptr %427, align 8
  %429 = load ptr, ptr %5, align 8
  %430 = getelementptr inbounds i64, ptr %429, i64 101
  %431 = load i64, ptr %430, align 8
  %432 = load ptr, ptr %5, align 8
  %433 = getelementptr inbounds i64, ptr %432, i64 102
  %434 = load i64, ptr %433, align 8
  %435 = load ptr, ptr %5, align 8
  %436 = getelementptr inbounds i64, ptr %435, i64 103
  %437 = load i64, ptr %436, align 8
  %438 = load ptr, ptr %5, align 8
  %439 = getelementptr inbounds i64, ptr %438, i64 104
  %440 = load i64, ptr %439, align 8
  %441 = load ptr, ptr %5, align 8
  %442 = getelementptr inbounds i64, ptr %441, i64 105
  %443 = load i64, ptr %442, align 8
  %444 = load ptr, ptr %5, align 8
  %445 = getelementptr inbounds i64, ptr %444, i64 106
  %446 = load i64, ptr %445, align 8
  %447 = load ptr, ptr %5, align 8
  %448 = getelementptr inbounds i64, ptr %447, i64 107
  %449 = load i64, ptr %448, align 8
  %450 = load ptr, ptr %5, align 8
  %451 = getelementptr inbounds i64, ptr %450, i64 108
  %452 = load i64, ptr %451, align 8
  %453 = load ptr, ptr %5, align 8
  %454 = getelementptr inbounds i64, ptr %453, i64 109
  %455 = load i64, ptr %454, align 8
  %456 = load ptr, ptr %5, align 8
  %457 = getelementptr inbounds i64, ptr %456, i64 110
  %458 = load i64, ptr %457, align 8
  %459 = load ptr, ptr %5, align 8
  %460 = getelementptr inbounds i64, ptr %459, i64 111
  %461 = load i64, ptr %460, align 8
  %462 = load ptr, ptr %5, align 8
  %463 = getelementptr inbounds i64, ptr %462, i64 112
  %464 = load i64, ptr %463, align 8
  %465 = load ptr, ptr %5, align 8
  %466 = getelementptr inbounds i64, ptr %465, i64 113
  %467 = load i64, ptr %466, align 8
  %468 = load ptr, ptr %5, align 8
  %469 = getelementptr inbounds i64, ptr %468, i64 114
  %470 = load i64, ptr %469, align 8
  %471 = load ptr, ptr %5, align 8
  %472 = getelementptr inbounds i64, ptr %471, i64 115
  %473 = load i64, ptr %472, align 8
  %474 = load ptr, ptr %5, align 8
  %475 = getelementptr inbounds i64, ptr %474, i64 116
  %476 = load i64, ptr %475, align 8
  %477 = load ptr, ptr %5, align 8
  %478 = getelementptr inbounds i64, ptr %477, i64 117
  %479 = load i64, ptr %478, align 8
  %480 = load ptr, ptr %5, align 8
  %481 = getelementptr inbounds i64, ptr %480, i64 118
  %482 = load i64, ptr %481, align 8
  %483 = load ptr, ptr %5, align 8
  %484 = getelementptr inbounds i64, ptr %483, i64 119
  %485 = load i64, ptr %484, align 8
  %486 = load ptr, ptr %5, align 8
  %487 = getelementptr inbounds i64, ptr %486, i64 120
  %488 = load i64, ptr %487, align 8
  %489 = load ptr, ptr %5, align 8
  %490 = getelementptr inbounds i64, ptr %489, i64 121
  %491 = load i64, ptr %490, align 8
  %492 = load ptr, ptr %5, align 8
  %493 = getelementptr inbounds i64, ptr %492, i64 122
  %494 = load i64, ptr %493, align 8
  %495 = load ptr, ptr %5, align 8
  %496 = getelementptr inbounds i64, ptr %495, i64 123
  %497 = load i64, ptr %496, align 8
  %498 = load ptr, ptr %5, align 8
  %499 = getelementptr inbounds i64, ptr %498, i64 124
  %500 = load i64, ptr %499, align 8
  %501 = load ptr, ptr %5, align 8
  %502 = getelementptr inbounds i64, ptr %501, i64 125
  %503 = load i64, ptr %502, align 8
  %504 = load ptr, ptr %5, align 8
  %505 = getelementptr inbounds i64, ptr %504, i64 126
  %506 = load i64, ptr %505, align 8
  %507 = load ptr, ptr %5, align 8
  %508 = getelementptr inbounds i64, ptr %507, i64 127
  %509 = load i64, ptr %508, align 8
  call void %125(ptr %4, ptr %4, i64 %128, i64 %131, i64 %134, i64 %137, i64 %140, i64 %143, i64 %146, i64 %149, i64 %152, i64 %155, i64 %158, i64 %161, i64 %164, i64 %167, i64 %170, i64 %173, i64 %176, i64 %179, i64 %182, i64 %185, i64 %188, i64 %191, i64 %194, i64 %197, i64 %200, i64 %203, i64 %206, i64 %209, i64 %212, i64 %215, i64 %218, i64 %221, i64 %224, i64 %227, i64 %230, i64 %233, i64 %236, i64 %239, i64 %242, i64 %245, i64 %248, i64 %251, i64 %254, i64 %257, i64 %260, i64 %263, i64 %266, i64 %269, i64 %272, i64 %275, i64 %278, i64 %281, i64 %284, i64 %287, i64 %290, i64 %293, i64 %296, i64 %299, i64 %302, i64 %305, i64 %308, i64 %311, i64 %314, i64 %317, i64 %320, i64 %323, i64 %326, i64 %329, i64 %332, i64 %335, i64 %338, i64 %341, i64 %344, i64 %347, i64 %350, i64 %353, i64 %356, i64 %359, i64 %362, i64 %365, i64 %368, i64 %371, i64 %374, i64 %377, i64 %380, i64 %383, i64 %386, i64 %389, i64 %392, i64 %395, i64 %398, i64 %401, i64 %404, i64 %407, i64 %410, i64 %413, i64 %416, i64 %419, i64 %422, i64 %425, i64 %428, i64 %431, i64 %434, i64 %437, i64 %440, i64 %443, i64 %446, i64 %449, i64 %452, i64 %455, i64 %458, i64 %461, i64 %464, i64 %467, i64 %470, i64 %473, i64 %476, i64 %479, i64 %482, i64 %485, i64 %488, i64 %491, i64 %494, i64 %497, i64 %500, i64 %503, i64 %506, i64 %509) #7
  br label %510

510:
  br label %511

511:
  ret void
}

define i32 @__kmpc_global_thread_num(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = call i64 @__weft_processor() #7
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
  %8 = call ptr @__weft_member() #7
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
  call void @__weft_team_barrier() #7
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
  %18 = call ptr @__weft_member() #7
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
  call void @__weft_team_barrier() #7
  %31 = load ptr, ptr %16, align 8
  %32 = getelementptr inbounds nuw %struct.member, ptr %31, i32 0, i32 2
  %33 = load i32, ptr %32, align 8
  %34 = icmp ne i32 %33, 0
  br i1 %34, label %35, label %36

35:
  call void @__weft_team_barrier() #7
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
  call void %44(ptr %45, ptr %49) #7
  br label %50

50:
  %51 = load i32, ptr %17, align 4
  %52 = add nsw i32 %51, 1
  store i32 %52, ptr %17, align 4
  br label %37, !llvm.loop !5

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
  call void @__weft_team_barrier() #7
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
  %13 = call ptr @__weft_member() #7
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
  call void @__weft_team_barrier() #7
  %24 = load i32, ptr %12, align 4
  %25 = icmp ne i32 %24, 0
  br i1 %25, label %30, label %26

26:
  %27 = load ptr, ptr %11, align 8
  %28 = load ptr, ptr %10, align 8
  %29 = load ptr, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 3), align 8
  call void %27(ptr %28, ptr %29) #7
  br label %30

30:
  call void @__weft_team_barrier() #7
  br label %31

31:
  ret void
}

define i32 @omp_get_thread_num() #0 {
  %1 = call ptr @__weft_member() #7
  %2 = getelementptr inbounds nuw %struct.member, ptr %1, i32 0, i32 2
  %3 = load i32, ptr %2, align 8
  ret i32 %3
}

define i32 @omp_get_num_threads() #0 {
  %1 = call ptr @__weft_member() #7
  %2 = getelementptr inbounds nuw %struct.member, ptr %1, i32 0, i32 3
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

define i32 @omp_get_level() #0 {
  %1 = call ptr @__weft_member() #7
  %2 = getelementptr inbounds nuw %struct.member, ptr %1, i32 0, i32 4
  %3 = load i32, ptr %2, align 8
  ret i32 %3
}

define i32 @omp_get_active_level() #0 {
  %1 = call ptr @__weft_member() #7
  %2 = getelementptr inbounds nuw %struct.member, ptr %1, i32 0, i32 5
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

define i32 @omp_in_parallel() #0 {
  %1 = call i32 @omp_get_active_level() #7
  %2 = icmp sgt i32 %1, 0
  %3 = zext i1 %2 to i32
  ret i32 %3
}

define i32 @omp_get_num_procs() #0 {
  %1 = call i64 @__weft_processors() #7
  %2 = trunc i64 %1 to i32
  ret i32 %2
}

declare i64 @__weft_processors() #1

define i32 @omp_get_ancestor_thread_num(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @ancestor(i32 %3) #7
  %5 = icmp ne ptr %4, null
  br i1 %5, label %6, label %11

6:
  %7 = load i32, ptr %2, align 4
  %8 = call ptr @ancestor(i32 %7) #7
  %9 = getelementptr inbounds nuw %struct.member, ptr %8, i32 0, i32 2
  %10 = load i32, ptr %9, align 8
  br label %12

11:
  br label %12

12:
  %13 = phi i32 [ %10, %6 ], [ -1, %11 ]
  ret i32 %13
}

define internal ptr @ancestor(i32 %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  store i32 %0, ptr %2, align 4
  %4 = call ptr @__weft_member() #7
  store ptr %4, ptr %3, align 8
  br label %5

5:
  %6 = load ptr, ptr %3, align 8
  %7 = icmp ne ptr %6, null
  br i1 %7, label %8, label %14

8:
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds nuw %struct.member, ptr %9, i32 0, i32 4
  %11 = load i32, ptr %10, align 8
  %12 = load i32, ptr %2, align 4
  %13 = icmp ne i32 %11, %12
  br label %14

14:
  %15 = phi i1 [ false, %5 ], [ %13, %8 ]
  br i1 %15, label %16, label %20

16:
  %17 = load ptr, ptr %3, align 8
  %18 = getelementptr inbounds nuw %struct.member, ptr %17, i32 0, i32 0
  %19 = load ptr, ptr %18, align 8
  store ptr %19, ptr %3, align 8
  br label %5, !llvm.loop !6

20:
  %21 = load ptr, ptr %3, align 8
  ret ptr %21
}

define i32 @omp_get_team_size(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @ancestor(i32 %3) #7
  %5 = icmp ne ptr %4, null
  br i1 %5, label %6, label %11

6:
  %7 = load i32, ptr %2, align 4
  %8 = call ptr @ancestor(i32 %7) #7
  %9 = getelementptr inbounds nuw %struct.member, ptr %8, i32 0, i32 3
  %10 = load i32, ptr %9, align 4
  br label %12

11:
  br label %12

12:
  %13 = phi i32 [ %10, %6 ], [ -1, %11 ]
  ret i32 %13
}

define void @omp_set_num_threads(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = call i32 @omp_in_parallel() #7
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
  %13 = call i32 @omp_get_thread_limit() #7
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
  %24 = call i32 @omp_get_thread_limit() #7
  br label %25

25:
  %26 = phi i32 [ %22, %21 ], [ %24, %23 ]
  store i32 %26, ptr @default_size, align 4
  br label %27

27:
  ret void
}

define internal void @meet() #2 {
  call void @__weft_barrier() #7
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
  call void @llvm.memset.p0.i64(ptr align 8 %0, i8 0, i64 112, i1 false)
  %10 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 0
  %11 = load ptr, ptr %5, align 8
  store ptr %11, ptr %10, align 8
  %12 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 1
  %13 = load ptr, ptr %6, align 8
  store ptr %13, ptr %12, align 8
  %14 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 2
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
  %31 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 7
  %32 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 8
  %33 = getelementptr inbounds nuw %struct.member, ptr %0, i32 0, i32 9
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

define internal void @take_part() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.member, align 8
  %3 = call i64 @__weft_processor() #7
  %4 = trunc i64 %3 to i32
  store i32 %4, ptr %1, align 4
  %5 = load i32, ptr %1, align 4
  %6 = load i32, ptr getelementptr inbounds nuw (%struct.member, ptr getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 1), i32 0, i32 3), align 4
  %7 = icmp sge i32 %5, %6
  br i1 %7, label %8, label %9

8:
  call void @stand_by() #7
  br label %28

9:
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 getelementptr inbounds nuw (%struct.anon, ptr @region, i32 0, i32 1), i64 112, i1 false)
  %10 = load i32, ptr %1, align 4
  %11 = getelementptr inbounds nuw %struct.member, ptr %2, i32 0, i32 2
  store i32 %10, ptr %11, align 8
  %12 = load i32, ptr %1, align 4
  %13 = sext i32 %12 to i64
  %14 = getelementptr inbounds [256 x ptr], ptr @members, i64 0, i64 %13
  store ptr %2, ptr %14, align 8
  %15 = load i32, ptr %1, align 4
  call void @run_job(ptr @region, i32 %15) #7
  %16 = getelementptr inbounds nuw %struct.member, ptr %2, i32 0, i32 0
  %17 = load ptr, ptr %16, align 8
  %18 = load i32, ptr %1, align 4
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds [256 x ptr], ptr @members, i64 0, i64 %19
  store ptr %17, ptr %20, align 8
  %21 = getelementptr inbounds nuw %struct.member, ptr %2, i32 0, i32 3
  %22 = load i32, ptr %21, align 4
  %23 = sext i32 %22 to i64
  %24 = call i64 @__weft_processors() #7
  %25 = icmp slt i64 %23, %24
  br i1 %25, label %26, label %28

26:
  %27 = load i32, ptr %1, align 4
  call void @barrier_of_region(i32 %27, i1 zeroext true) #7
  br label %28

28:
  ret void
}

define internal void @stand_by() #0 {
  %1 = alloca i64, align 8
  store i64 0, ptr %1, align 8
  br label %2

2:
  call void @meet() #7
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
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { }
attributes #8 = { noreturn }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
!7 = distinct !{!7, !4}
