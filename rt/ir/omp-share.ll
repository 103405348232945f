; Code generated from rt/src/omp/share.c by irgen. DO NOT EDIT.
source_filename = "src/omp/share.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.member = type { ptr, ptr, i32, i32, i32, i32, i32, i64, i64, %struct.loop }
%struct.loop = type { i64, i64, i64, i8, i8, i64, i64, i64 }
%struct.team = type { i64, i64 }
%struct.share = type { i64, i64, i64, i8 }

@runtime_kind = internal global i32 1, align 4
@runtime_chunk = internal global i32 0, align 4

define void @omp_set_schedule(i32 %0, i32 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %5 = call i32 @omp_in_parallel() #6
  %6 = icmp ne i32 %5, 0
  br i1 %6, label %16, label %7

7:
  %8 = load i32, ptr %3, align 4
  store i32 %8, ptr @runtime_kind, align 4
  %9 = load i32, ptr %4, align 4
  %10 = icmp sgt i32 %9, 0
  br i1 %10, label %11, label %13

11:
  %12 = load i32, ptr %4, align 4
  br label %14

13:
  br label %14

14:
  %15 = phi i32 [ %12, %11 ], [ 0, %13 ]
  store i32 %15, ptr @runtime_chunk, align 4
  br label %16

16:
  ret void
}

declare i32 @omp_in_parallel() #1

define void @omp_get_schedule(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load i32, ptr @runtime_kind, align 4
  %6 = load ptr, ptr %3, align 8
  store i32 %5, ptr %6, align 4
  %7 = load i32, ptr @runtime_chunk, align 4
  %8 = load ptr, ptr %4, align 8
  store i32 %7, ptr %8, align 4
  ret void
}

define void @__kmpc_ordered(ptr %0, i32 %1) #2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %6 = call ptr @__weft_member() #6
  store ptr %6, ptr %5, align 8
  br label %7

7:
  %8 = load ptr, ptr %5, align 8
  %9 = getelementptr inbounds nuw %struct.member, ptr %8, i32 0, i32 1
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw %struct.team, ptr %10, i32 0, i32 1
  %12 = call i64 @load_shared(ptr %11) #6
  %13 = load ptr, ptr %5, align 8
  %14 = getelementptr inbounds nuw %struct.member, ptr %13, i32 0, i32 8
  %15 = load i64, ptr %14, align 8
  %16 = load ptr, ptr %5, align 8
  %17 = getelementptr inbounds nuw %struct.member, ptr %16, i32 0, i32 9
  %18 = getelementptr inbounds nuw %struct.loop, ptr %17, i32 0, i32 5
  %19 = load i64, ptr %18, align 8
  %20 = add i64 %15, %19
  %21 = icmp ne i64 %12, %20
  br i1 %21, label %22, label %23

22:
  br label %7, !llvm.loop !1

23:
  ret void
}

declare ptr @__weft_member() #1

define internal i64 @load_shared(ptr %0) #3 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  store i64 0, ptr %3, align 8
  %6 = load i64, ptr %3, align 8
  %7 = atomicrmw add ptr %5, i64 %6 acquire, align 8
  store i64 %7, ptr %4, align 8
  %8 = load i64, ptr %4, align 8
  ret i64 %8
}

define void @__kmpc_end_ordered(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  ret void
}

define void @__kmpc_for_static_init_4(ptr %0, i32 %1, i32 %2, ptr %3, ptr %4, ptr %5, ptr %6, i32 %7, i32 %8) #0 {
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca %struct.share, align 8
  store ptr %0, ptr %10, align 8
  store i32 %1, ptr %11, align 4
  store i32 %2, ptr %12, align 4
  store ptr %3, ptr %13, align 8
  store ptr %4, ptr %14, align 8
  store ptr %5, ptr %15, align 8
  store ptr %6, ptr %16, align 8
  store i32 %7, ptr %17, align 4
  store i32 %8, ptr %18, align 4
  %20 = load i32, ptr %12, align 4
  %21 = load ptr, ptr %15, align 8
  %22 = load i32, ptr %21, align 4
  %23 = load ptr, ptr %14, align 8
  %24 = load i32, ptr %23, align 4
  %25 = icmp slt i32 %22, %24
  br i1 %25, label %26, label %27

26:
  br label %35

27:
  %28 = load ptr, ptr %15, align 8
  %29 = load i32, ptr %28, align 4
  %30 = load ptr, ptr %14, align 8
  %31 = load i32, ptr %30, align 4
  %32 = sub nsw i32 %29, %31
  %33 = sext i32 %32 to i64
  %34 = add i64 %33, 1
  br label %35

35:
  %36 = phi i64 [ 0, %26 ], [ %34, %27 ]
  %37 = load i32, ptr %18, align 4
  %38 = sext i32 %37 to i64
  call void @static_share(ptr dead_on_unwind writable sret(%struct.share) align 8 %19, i32 %20, i64 %36, i64 %38) #6
  %39 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 0
  %40 = load i64, ptr %39, align 8
  %41 = load ptr, ptr %14, align 8
  %42 = load i32, ptr %41, align 4
  %43 = sext i32 %42 to i64
  %44 = add i64 %43, %40
  %45 = trunc i64 %44 to i32
  store i32 %45, ptr %41, align 4
  %46 = load ptr, ptr %14, align 8
  %47 = load i32, ptr %46, align 4
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 1
  %50 = load i64, ptr %49, align 8
  %51 = add i64 %48, %50
  %52 = sub i64 %51, 1
  %53 = trunc i64 %52 to i32
  %54 = load ptr, ptr %15, align 8
  store i32 %53, ptr %54, align 4
  %55 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 2
  %56 = load i64, ptr %55, align 8
  %57 = trunc i64 %56 to i32
  %58 = load ptr, ptr %16, align 8
  store i32 %57, ptr %58, align 4
  %59 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 3
  %60 = load i8, ptr %59, align 8, !range !3, !noundef !4
  %61 = trunc i8 %60 to i1
  %62 = zext i1 %61 to i32
  %63 = load ptr, ptr %13, align 8
  store i32 %62, ptr %63, align 4
  ret void
}

define internal void @static_share(ptr dead_on_unwind noalias writable sret(%struct.share) align 8 %0, i32 %1, i64 %2, i64 %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  store i32 %1, ptr %5, align 4
  store i64 %2, ptr %6, align 8
  store i64 %3, ptr %7, align 8
  %15 = call ptr @__weft_member() #6
  store ptr %15, ptr %8, align 8
  %16 = load ptr, ptr %8, align 8
  %17 = getelementptr inbounds nuw %struct.member, ptr %16, i32 0, i32 2
  %18 = load i32, ptr %17, align 8
  %19 = sext i32 %18 to i64
  store i64 %19, ptr %9, align 8
  %20 = load ptr, ptr %8, align 8
  %21 = getelementptr inbounds nuw %struct.member, ptr %20, i32 0, i32 3
  %22 = load i32, ptr %21, align 4
  %23 = sext i32 %22 to i64
  store i64 %23, ptr %10, align 8
  %24 = load i32, ptr %5, align 4
  %25 = and i32 %24, -1610612737
  %26 = icmp eq i32 %25, 34
  br i1 %26, label %27, label %73

27:
  %28 = load i64, ptr %6, align 8
  %29 = load i64, ptr %10, align 8
  %30 = udiv i64 %28, %29
  store i64 %30, ptr %11, align 8
  %31 = load i64, ptr %6, align 8
  %32 = load i64, ptr %10, align 8
  %33 = urem i64 %31, %32
  store i64 %33, ptr %12, align 8
  %34 = load i64, ptr %9, align 8
  %35 = load i64, ptr %11, align 8
  %36 = mul i64 %34, %35
  %37 = load i64, ptr %9, align 8
  %38 = load i64, ptr %12, align 8
  %39 = icmp ult i64 %37, %38
  br i1 %39, label %40, label %42

40:
  %41 = load i64, ptr %9, align 8
  br label %44

42:
  %43 = load i64, ptr %12, align 8
  br label %44

44:
  %45 = phi i64 [ %41, %40 ], [ %43, %42 ]
  %46 = add i64 %36, %45
  store i64 %46, ptr %13, align 8
  %47 = load i64, ptr %11, align 8
  %48 = load i64, ptr %9, align 8
  %49 = load i64, ptr %12, align 8
  %50 = icmp ult i64 %48, %49
  %51 = zext i1 %50 to i32
  %52 = sext i32 %51 to i64
  %53 = add i64 %47, %52
  store i64 %53, ptr %14, align 8
  %54 = getelementptr inbounds nuw %struct.share, ptr %0, i32 0, i32 0
  %55 = load i64, ptr %13, align 8
  store i64 %55, ptr %54, align 8
  %56 = getelementptr inbounds nuw %struct.share, ptr %0, i32 0, i32 1
  %57 = load i64, ptr %14, align 8
  store i64 %57, ptr %56, align 8
  %58 = getelementptr inbounds nuw %struct.share, ptr %0, i32 0, i32 2
  %59 = load i64, ptr %6, align 8
  store i64 %59, ptr %58, align 8
  %60 = getelementptr inbounds nuw %struct.share, ptr %0, i32 0, i32 3
  %61 = load i64, ptr %14, align 8
  %62 = icmp ne i64 %61, 0
  br i1 %62, label %63, label %69

63:
  %64 = load i64, ptr %13, align 8
  %65 = load i64, ptr %14, align 8
  %66 = add i64 %64, %65
  %67 = load i64, ptr %6, align 8
  %68 = icmp eq i64 %66, %67
  br label %69

69:
  %70 = phi i1 [ false, %44 ], [ %68, %63 ]
  %71 = zext i1 %70 to i8
  store i8 %71, ptr %60, align 8
  %72 = getelementptr i8, ptr %0, i64 25
  call void @llvm.memset.p0.i64(ptr align 1 %72, i8 0, i64 7, i1 false)
  br label %118

73:
  %74 = load i64, ptr %7, align 8
  %75 = load i64, ptr %6, align 8
  %76 = icmp ult i64 %74, %75
  br i1 %76, label %77, label %79

77:
  %78 = load i64, ptr %7, align 8
  br label %81

79:
  %80 = load i64, ptr %6, align 8
  br label %81

81:
  %82 = phi i64 [ %78, %77 ], [ %80, %79 ]
  %83 = icmp ugt i64 %82, 1
  br i1 %83, label %84, label %94

84:
  %85 = load i64, ptr %7, align 8
  %86 = load i64, ptr %6, align 8
  %87 = icmp ult i64 %85, %86
  br i1 %87, label %88, label %90

88:
  %89 = load i64, ptr %7, align 8
  br label %92

90:
  %91 = load i64, ptr %6, align 8
  br label %92

92:
  %93 = phi i64 [ %89, %88 ], [ %91, %90 ]
  br label %95

94:
  br label %95

95:
  %96 = phi i64 [ %93, %92 ], [ 1, %94 ]
  store i64 %96, ptr %7, align 8
  %97 = getelementptr inbounds nuw %struct.share, ptr %0, i32 0, i32 0
  %98 = load i64, ptr %9, align 8
  %99 = load i64, ptr %7, align 8
  %100 = mul i64 %98, %99
  store i64 %100, ptr %97, align 8
  %101 = getelementptr inbounds nuw %struct.share, ptr %0, i32 0, i32 1
  %102 = load i64, ptr %7, align 8
  store i64 %102, ptr %101, align 8
  %103 = getelementptr inbounds nuw %struct.share, ptr %0, i32 0, i32 2
  %104 = load i64, ptr %10, align 8
  %105 = load i64, ptr %7, align 8
  %106 = mul i64 %104, %105
  store i64 %106, ptr %103, align 8
  %107 = getelementptr inbounds nuw %struct.share, ptr %0, i32 0, i32 3
  %108 = load i64, ptr %6, align 8
  %109 = sub i64 %108, 1
  %110 = load i64, ptr %7, align 8
  %111 = udiv i64 %109, %110
  %112 = load i64, ptr %10, align 8
  %113 = urem i64 %111, %112
  %114 = load i64, ptr %9, align 8
  %115 = icmp eq i64 %113, %114
  %116 = zext i1 %115 to i8
  store i8 %116, ptr %107, align 8
  %117 = getelementptr i8, ptr %0, i64 25
  call void @llvm.memset.p0.i64(ptr align 1 %117, i8 0, i64 7, i1 false)
  br label %118

118:
  ret void
}

define void @__kmpc_dispatch_init_4(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, i32 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  store ptr %0, ptr %8, align 8
  store i32 %1, ptr %9, align 4
  store i32 %2, ptr %10, align 4
  store i32 %3, ptr %11, align 4
  store i32 %4, ptr %12, align 4
  store i32 %5, ptr %13, align 4
  store i32 %6, ptr %14, align 4
  %15 = load i32, ptr %10, align 4
  %16 = load i32, ptr %11, align 4
  %17 = sext i32 %16 to i64
  %18 = load i32, ptr %12, align 4
  %19 = load i32, ptr %11, align 4
  %20 = icmp slt i32 %18, %19
  br i1 %20, label %21, label %22

21:
  br label %28

22:
  %23 = load i32, ptr %12, align 4
  %24 = load i32, ptr %11, align 4
  %25 = sub nsw i32 %23, %24
  %26 = sext i32 %25 to i64
  %27 = add i64 %26, 1
  br label %28

28:
  %29 = phi i64 [ 0, %21 ], [ %27, %22 ]
  %30 = load i32, ptr %14, align 4
  %31 = sext i32 %30 to i64
  call void @start_loop(i32 %15, i64 %17, i64 %29, i64 %31) #6
  ret void
}

define internal void @start_loop(i32 %0, i64 %1, i64 %2, i64 %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i8, align 1
  %11 = alloca i32, align 4
  %12 = alloca %struct.share, align 8
  %13 = alloca %struct.share, align 8
  %14 = alloca %struct.loop, align 8
  store i32 %0, ptr %5, align 4
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %15 = call ptr @__weft_member() #6
  store ptr %15, ptr %9, align 8
  %16 = load i32, ptr %5, align 4
  %17 = and i32 %16, -1610612737
  store i32 %17, ptr %5, align 4
  %18 = load i32, ptr %5, align 4
  %19 = icmp sge i32 %18, 65
  %20 = zext i1 %19 to i8
  store i8 %20, ptr %10, align 1
  %21 = load i8, ptr %10, align 1, !range !3, !noundef !4
  %22 = trunc i8 %21 to i1
  %23 = zext i1 %22 to i64
  %24 = select i1 %22, i32 32, i32 0
  %25 = load i32, ptr %5, align 4
  %26 = sub nsw i32 %25, %24
  store i32 %26, ptr %5, align 4
  %27 = load i32, ptr %5, align 4
  %28 = icmp eq i32 %27, 37
  br i1 %28, label %29, label %50

29:
  %30 = load i32, ptr @runtime_chunk, align 4
  %31 = sext i32 %30 to i64
  store i64 %31, ptr %8, align 8
  %32 = load i32, ptr @runtime_kind, align 4
  %33 = and i32 %32, 2147483647
  store i32 %33, ptr %11, align 4
  %34 = load i32, ptr %11, align 4
  %35 = icmp eq i32 %34, 3
  br i1 %35, label %36, label %37

36:
  br label %48

37:
  %38 = load i32, ptr %11, align 4
  %39 = icmp ne i32 %38, 1
  br i1 %39, label %40, label %41

40:
  br label %46

41:
  %42 = load i64, ptr %8, align 8
  %43 = icmp ne i64 %42, 0
  %44 = zext i1 %43 to i64
  %45 = select i1 %43, i32 33, i32 34
  br label %46

46:
  %47 = phi i32 [ 35, %40 ], [ %45, %41 ]
  br label %48

48:
  %49 = phi i32 [ 36, %36 ], [ %47, %46 ]
  store i32 %49, ptr %5, align 4
  br label %50

50:
  call void @llvm.memset.p0.i64(ptr align 8 %12, i8 0, i64 32, i1 false)
  %51 = getelementptr inbounds nuw %struct.share, ptr %12, i32 0, i32 0
  %52 = getelementptr inbounds nuw %struct.share, ptr %12, i32 0, i32 1
  %53 = load i64, ptr %8, align 8
  %54 = icmp sgt i64 %53, 1
  br i1 %54, label %55, label %57

55:
  %56 = load i64, ptr %8, align 8
  br label %58

57:
  br label %58

58:
  %59 = phi i64 [ %56, %55 ], [ 1, %57 ]
  store i64 %59, ptr %52, align 8
  %60 = getelementptr inbounds nuw %struct.share, ptr %12, i32 0, i32 2
  %61 = getelementptr inbounds nuw %struct.share, ptr %12, i32 0, i32 3
  %62 = load i32, ptr %5, align 4
  %63 = icmp eq i32 %62, 34
  br i1 %63, label %67, label %64

64:
  %65 = load i32, ptr %5, align 4
  %66 = icmp eq i32 %65, 33
  br i1 %66, label %67, label %72

67:
  %68 = load i32, ptr %5, align 4
  %69 = load i64, ptr %7, align 8
  %70 = getelementptr inbounds nuw %struct.share, ptr %12, i32 0, i32 1
  %71 = load i64, ptr %70, align 8
  call void @static_share(ptr dead_on_unwind writable sret(%struct.share) align 8 %13, i32 %68, i64 %69, i64 %71) #6
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 8 %13, i64 32, i1 false)
  br label %72

72:
  %73 = load ptr, ptr %9, align 8
  %74 = getelementptr inbounds nuw %struct.member, ptr %73, i32 0, i32 9
  %75 = getelementptr inbounds nuw %struct.loop, ptr %14, i32 0, i32 0
  %76 = load i64, ptr %6, align 8
  store i64 %76, ptr %75, align 8
  %77 = getelementptr inbounds nuw %struct.loop, ptr %14, i32 0, i32 1
  %78 = load i64, ptr %7, align 8
  store i64 %78, ptr %77, align 8
  %79 = getelementptr inbounds nuw %struct.loop, ptr %14, i32 0, i32 2
  %80 = getelementptr inbounds nuw %struct.share, ptr %12, i32 0, i32 1
  %81 = load i64, ptr %80, align 8
  store i64 %81, ptr %79, align 8
  %82 = getelementptr inbounds nuw %struct.loop, ptr %14, i32 0, i32 3
  %83 = load i32, ptr %5, align 4
  %84 = icmp eq i32 %83, 36
  br i1 %84, label %88, label %85

85:
  %86 = load i32, ptr %5, align 4
  %87 = icmp eq i32 %86, 38
  br label %88

88:
  %89 = phi i1 [ true, %72 ], [ %87, %85 ]
  %90 = zext i1 %89 to i8
  store i8 %90, ptr %82, align 8
  %91 = getelementptr inbounds nuw %struct.loop, ptr %14, i32 0, i32 4
  %92 = load i8, ptr %10, align 1, !range !3, !noundef !4
  %93 = trunc i8 %92 to i1
  %94 = zext i1 %93 to i8
  store i8 %94, ptr %91, align 1
  %95 = getelementptr i8, ptr %14, i64 26
  call void @llvm.memset.p0.i64(ptr align 2 %95, i8 0, i64 6, i1 false)
  %96 = getelementptr inbounds nuw %struct.loop, ptr %14, i32 0, i32 5
  store i64 0, ptr %96, align 8
  %97 = getelementptr inbounds nuw %struct.loop, ptr %14, i32 0, i32 6
  %98 = getelementptr inbounds nuw %struct.share, ptr %12, i32 0, i32 0
  %99 = load i64, ptr %98, align 8
  store i64 %99, ptr %97, align 8
  %100 = getelementptr inbounds nuw %struct.loop, ptr %14, i32 0, i32 7
  %101 = getelementptr inbounds nuw %struct.share, ptr %12, i32 0, i32 2
  %102 = load i64, ptr %101, align 8
  store i64 %102, ptr %100, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %74, ptr align 8 %14, i64 56, i1 false)
  ret void
}

define i32 @__kmpc_dispatch_next_4(ptr %0, i32 %1, ptr %2, ptr %3, ptr %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i64, align 8
  store ptr %0, ptr %7, align 8
  store i32 %1, ptr %8, align 4
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store ptr %5, ptr %12, align 8
  %15 = call ptr @__weft_member() #6
  store ptr %15, ptr %13, align 8
  %16 = load ptr, ptr %13, align 8
  %17 = call i64 @claim(ptr %16) #6
  store i64 %17, ptr %14, align 8
  %18 = load i64, ptr %14, align 8
  %19 = icmp ne i64 %18, 0
  br i1 %19, label %20, label %54

20:
  %21 = load ptr, ptr %13, align 8
  %22 = getelementptr inbounds nuw %struct.member, ptr %21, i32 0, i32 9
  %23 = getelementptr inbounds nuw %struct.loop, ptr %22, i32 0, i32 0
  %24 = load i64, ptr %23, align 8
  %25 = load ptr, ptr %13, align 8
  %26 = getelementptr inbounds nuw %struct.member, ptr %25, i32 0, i32 9
  %27 = getelementptr inbounds nuw %struct.loop, ptr %26, i32 0, i32 5
  %28 = load i64, ptr %27, align 8
  %29 = add i64 %24, %28
  %30 = trunc i64 %29 to i32
  %31 = load ptr, ptr %10, align 8
  store i32 %30, ptr %31, align 4
  %32 = load ptr, ptr %10, align 8
  %33 = load i32, ptr %32, align 4
  %34 = sext i32 %33 to i64
  %35 = load i64, ptr %14, align 8
  %36 = add i64 %34, %35
  %37 = sub i64 %36, 1
  %38 = trunc i64 %37 to i32
  %39 = load ptr, ptr %11, align 8
  store i32 %38, ptr %39, align 4
  %40 = load ptr, ptr %12, align 8
  store i32 1, ptr %40, align 4
  %41 = load ptr, ptr %13, align 8
  %42 = getelementptr inbounds nuw %struct.member, ptr %41, i32 0, i32 9
  %43 = getelementptr inbounds nuw %struct.loop, ptr %42, i32 0, i32 5
  %44 = load i64, ptr %43, align 8
  %45 = load i64, ptr %14, align 8
  %46 = add i64 %44, %45
  %47 = load ptr, ptr %13, align 8
  %48 = getelementptr inbounds nuw %struct.member, ptr %47, i32 0, i32 9
  %49 = getelementptr inbounds nuw %struct.loop, ptr %48, i32 0, i32 1
  %50 = load i64, ptr %49, align 8
  %51 = icmp eq i64 %46, %50
  %52 = zext i1 %51 to i32
  %53 = load ptr, ptr %9, align 8
  store i32 %52, ptr %53, align 4
  br label %54

54:
  %55 = load i64, ptr %14, align 8
  %56 = icmp ne i64 %55, 0
  %57 = zext i1 %56 to i32
  ret i32 %57
}

define internal i64 @claim(ptr %0) #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct.member, ptr %4, i32 0, i32 9
  %6 = getelementptr inbounds nuw %struct.loop, ptr %5, i32 0, i32 7
  %7 = load i64, ptr %6, align 8
  %8 = icmp ne i64 %7, 0
  br i1 %8, label %9, label %13

9:
  %10 = load ptr, ptr %2, align 8
  %11 = getelementptr inbounds nuw %struct.member, ptr %10, i32 0, i32 9
  %12 = call i64 @deal(ptr %11) #6
  br label %16

13:
  %14 = load ptr, ptr %2, align 8
  %15 = call i64 @compete(ptr %14) #6
  br label %16

16:
  %17 = phi i64 [ %12, %9 ], [ %15, %13 ]
  store i64 %17, ptr %3, align 8
  %18 = load i64, ptr %3, align 8
  %19 = icmp ne i64 %18, 0
  br i1 %19, label %35, label %20

20:
  %21 = load ptr, ptr %2, align 8
  %22 = getelementptr inbounds nuw %struct.member, ptr %21, i32 0, i32 9
  %23 = getelementptr inbounds nuw %struct.loop, ptr %22, i32 0, i32 4
  %24 = load i8, ptr %23, align 1, !range !3, !noundef !4
  %25 = trunc i8 %24 to i1
  br i1 %25, label %26, label %35

26:
  %27 = load ptr, ptr %2, align 8
  %28 = getelementptr inbounds nuw %struct.member, ptr %27, i32 0, i32 9
  %29 = getelementptr inbounds nuw %struct.loop, ptr %28, i32 0, i32 1
  %30 = load i64, ptr %29, align 8
  %31 = load ptr, ptr %2, align 8
  %32 = getelementptr inbounds nuw %struct.member, ptr %31, i32 0, i32 8
  %33 = load i64, ptr %32, align 8
  %34 = add i64 %33, %30
  store i64 %34, ptr %32, align 8
  br label %35

35:
  %36 = load i64, ptr %3, align 8
  ret i64 %36
}

define void @__kmpc_dispatch_fini_4(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  call void @end_iteration(ptr %5, i32 %6) #6
  ret void
}

define internal void @end_iteration(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %8 = call ptr @__weft_member() #6
  store ptr %8, ptr %5, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = load i32, ptr %4, align 4
  call void @__kmpc_ordered(ptr %9, i32 %10) #6
  %11 = load ptr, ptr %5, align 8
  %12 = getelementptr inbounds nuw %struct.member, ptr %11, i32 0, i32 1
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw %struct.team, ptr %13, i32 0, i32 1
  store i64 1, ptr %6, align 8
  %15 = load i64, ptr %6, align 8
  %16 = atomicrmw add ptr %14, i64 %15 release, align 8
  store i64 %16, ptr %7, align 8
  %17 = load i64, ptr %7, align 8
  %18 = load ptr, ptr %5, align 8
  %19 = getelementptr inbounds nuw %struct.member, ptr %18, i32 0, i32 9
  %20 = getelementptr inbounds nuw %struct.loop, ptr %19, i32 0, i32 5
  %21 = load i64, ptr %20, align 8
  %22 = add i64 %21, 1
  store i64 %22, ptr %20, align 8
  ret void
}

define void @__kmpc_for_static_init_4u(ptr %0, i32 %1, i32 %2, ptr %3, ptr %4, ptr %5, ptr %6, i32 %7, i32 %8) #0 {
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca %struct.share, align 8
  store ptr %0, ptr %10, align 8
  store i32 %1, ptr %11, align 4
  store i32 %2, ptr %12, align 4
  store ptr %3, ptr %13, align 8
  store ptr %4, ptr %14, align 8
  store ptr %5, ptr %15, align 8
  store ptr %6, ptr %16, align 8
  store i32 %7, ptr %17, align 4
  store i32 %8, ptr %18, align 4
  %20 = load i32, ptr %12, align 4
  %21 = load ptr, ptr %15, align 8
  %22 = load i32, ptr %21, align 4
  %23 = load ptr, ptr %14, align 8
  %24 = load i32, ptr %23, align 4
  %25 = icmp ult i32 %22, %24
  br i1 %25, label %26, label %27

26:
  br label %35

27:
  %28 = load ptr, ptr %15, align 8
  %29 = load i32, ptr %28, align 4
  %30 = load ptr, ptr %14, align 8
  %31 = load i32, ptr %30, align 4
  %32 = sub i32 %29, %31
  %33 = zext i32 %32 to i64
  %34 = add i64 %33, 1
  br label %35

35:
  %36 = phi i64 [ 0, %26 ], [ %34, %27 ]
  %37 = load i32, ptr %18, align 4
  %38 = sext i32 %37 to i64
  call void @static_share(ptr dead_on_unwind writable sret(%struct.share) align 8 %19, i32 %20, i64 %36, i64 %38) #6
  %39 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 0
  %40 = load i64, ptr %39, align 8
  %41 = load ptr, ptr %14, align 8
  %42 = load i32, ptr %41, align 4
  %43 = zext i32 %42 to i64
  %44 = add i64 %43, %40
  %45 = trunc i64 %44 to i32
  store i32 %45, ptr %41, align 4
  %46 = load ptr, ptr %14, align 8
  %47 = load i32, ptr %46, align 4
  %48 = zext i32 %47 to i64
  %49 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 1
  %50 = load i64, ptr %49, align 8
  %51 = add i64 %48, %50
  %52 = sub i64 %51, 1
  %53 = trunc i64 %52 to i32
  %54 = load ptr, ptr %15, align 8
  store i32 %53, ptr %54, align 4
  %55 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 2
  %56 = load i64, ptr %55, align 8
  %57 = trunc i64 %56 to i32
  %58 = load ptr, ptr %16, align 8
  store i32 %57, ptr %58, align 4
  %59 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 3
  %60 = load i8, ptr %59, align 8, !range !3, !noundef !4
  %61 = trunc i8 %60 to i1
  %62 = zext i1 %61 to i32
  %63 = load ptr, ptr %13, align 8
  store i32 %62, ptr %63, align 4
  ret void
}

define void @__kmpc_dispatch_init_4u(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, i32 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  store ptr %0, ptr %8, align 8
  store i32 %1, ptr %9, align 4
  store i32 %2, ptr %10, align 4
  store i32 %3, ptr %11, align 4
  store i32 %4, ptr %12, align 4
  store i32 %5, ptr %13, align 4
  store i32 %6, ptr %14, align 4
  %15 = load i32, ptr %10, align 4
  %16 = load i32, ptr %11, align 4
  %17 = zext i32 %16 to i64
  %18 = load i32, ptr %12, align 4
  %19 = load i32, ptr %11, align 4
  %20 = icmp ult i32 %18, %19
  br i1 %20, label %21, label %22

21:
  br label %28

22:
  %23 = load i32, ptr %12, align 4
  %24 = load i32, ptr %11, align 4
  %25 = sub i32 %23, %24
  %26 = zext i32 %25 to i64
  %27 = add i64 %26, 1
  br label %28

28:
  %29 = phi i64 [ 0, %21 ], [ %27, %22 ]
  %30 = load i32, ptr %14, align 4
  %31 = sext i32 %30 to i64
  call void @start_loop(i32 %15, i64 %17, i64 %29, i64 %31) #6
  ret void
}

define i32 @__kmpc_dispatch_next_4u(ptr %0, i32 %1, ptr %2, ptr %3, ptr %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i64, align 8
  store ptr %0, ptr %7, align 8
  store i32 %1, ptr %8, align 4
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store ptr %5, ptr %12, align 8
  %15 = call ptr @__weft_member() #6
  store ptr %15, ptr %13, align 8
  %16 = load ptr, ptr %13, align 8
  %17 = call i64 @claim(ptr %16) #6
  store i64 %17, ptr %14, align 8
  %18 = load i64, ptr %14, align 8
  %19 = icmp ne i64 %18, 0
  br i1 %19, label %20, label %54

20:
  %21 = load ptr, ptr %13, align 8
  %22 = getelementptr inbounds nuw %struct.member, ptr %21, i32 0, i32 9
  %23 = getelementptr inbounds nuw %struct.loop, ptr %22, i32 0, i32 0
  %24 = load i64, ptr %23, align 8
  %25 = load ptr, ptr %13, align 8
  %26 = getelementptr inbounds nuw %struct.member, ptr %25, i32 0, i32 9
  %27 = getelementptr inbounds nuw %struct.loop, ptr %26, i32 0, i32 5
  %28 = load i64, ptr %27, align 8
  %29 = add i64 %24, %28
  %30 = trunc i64 %29 to i32
  %31 = load ptr, ptr %10, align 8
  store i32 %30, ptr %31, align 4
  %32 = load ptr, ptr %10, align 8
  %33 = load i32, ptr %32, align 4
  %34 = zext i32 %33 to i64
  %35 = load i64, ptr %14, align 8
  %36 = add i64 %34, %35
  %37 = sub i64 %36, 1
  %38 = trunc i64 %37 to i32
  %39 = load ptr, ptr %11, align 8
  store i32 %38, ptr %39, align 4
  %40 = load ptr, ptr %12, align 8
  store i32 1, ptr %40, align 4
  %41 = load ptr, ptr %13, align 8
  %42 = getelementptr inbounds nuw %struct.member, ptr %41, i32 0, i32 9
  %43 = getelementptr inbounds nuw %struct.loop, ptr %42, i32 0, i32 5
  %44 = load i64, ptr %43, align 8
  %45 = load i64, ptr %14, align 8
  %46 = add i64 %44, %45
  %47 = load ptr, ptr %13, align 8
  %48 = getelementptr inbounds nuw %struct.member, ptr %47, i32 0, i32 9
  %49 = getelementptr inbounds nuw %struct.loop, ptr %48, i32 0, i32 1
  %50 = load i64, ptr %49, align 8
  %51 = icmp eq i64 %46, %50
  %52 = zext i1 %51 to i32
  %53 = load ptr, ptr %9, align 8
  store i32 %52, ptr %53, align 4
  br label %54

54:
  %55 = load i64, ptr %14, align 8
  %56 = icmp ne i64 %55, 0
  %57 = zext i1 %56 to i32
  ret i32 %57
}

define void @__kmpc_dispatch_fini_4u(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  call void @end_iteration(ptr %5, i32 %6) #6
  ret void
}

define void @__kmpc_for_static_init_8(ptr %0, i32 %1, i32 %2, ptr %3, ptr %4, ptr %5, ptr %6, i64 %7, i64 %8) #0 {
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i64, align 8
  %18 = alloca i64, align 8
  %19 = alloca %struct.share, align 8
  store ptr %0, ptr %10, align 8
  store i32 %1, ptr %11, align 4
  store i32 %2, ptr %12, align 4
  store ptr %3, ptr %13, align 8
  store ptr %4, ptr %14, align 8
  store ptr %5, ptr %15, align 8
  store ptr %6, ptr %16, align 8
  store i64 %7, ptr %17, align 8
  store i64 %8, ptr %18, align 8
  %20 = load i32, ptr %12, align 4
  %21 = load ptr, ptr %15, align 8
  %22 = load i64, ptr %21, align 8
  %23 = load ptr, ptr %14, align 8
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %22, %24
  br i1 %25, label %26, label %27

26:
  br label %34

27:
  %28 = load ptr, ptr %15, align 8
  %29 = load i64, ptr %28, align 8
  %30 = load ptr, ptr %14, align 8
  %31 = load i64, ptr %30, align 8
  %32 = sub nsw i64 %29, %31
  %33 = add i64 %32, 1
  br label %34

34:
  %35 = phi i64 [ 0, %26 ], [ %33, %27 ]
  %36 = load i64, ptr %18, align 8
  call void @static_share(ptr dead_on_unwind writable sret(%struct.share) align 8 %19, i32 %20, i64 %35, i64 %36) #6
  %37 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 0
  %38 = load i64, ptr %37, align 8
  %39 = load ptr, ptr %14, align 8
  %40 = load i64, ptr %39, align 8
  %41 = add i64 %40, %38
  store i64 %41, ptr %39, align 8
  %42 = load ptr, ptr %14, align 8
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 1
  %45 = load i64, ptr %44, align 8
  %46 = add i64 %43, %45
  %47 = sub i64 %46, 1
  %48 = load ptr, ptr %15, align 8
  store i64 %47, ptr %48, align 8
  %49 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 2
  %50 = load i64, ptr %49, align 8
  %51 = load ptr, ptr %16, align 8
  store i64 %50, ptr %51, align 8
  %52 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 3
  %53 = load i8, ptr %52, align 8, !range !3, !noundef !4
  %54 = trunc i8 %53 to i1
  %55 = zext i1 %54 to i32
  %56 = load ptr, ptr %13, align 8
  store i32 %55, ptr %56, align 4
  ret void
}

define void @__kmpc_dispatch_init_8(ptr %0, i32 %1, i32 %2, i64 %3, i64 %4, i64 %5, i64 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  store ptr %0, ptr %8, align 8
  store i32 %1, ptr %9, align 4
  store i32 %2, ptr %10, align 4
  store i64 %3, ptr %11, align 8
  store i64 %4, ptr %12, align 8
  store i64 %5, ptr %13, align 8
  store i64 %6, ptr %14, align 8
  %15 = load i32, ptr %10, align 4
  %16 = load i64, ptr %11, align 8
  %17 = load i64, ptr %12, align 8
  %18 = load i64, ptr %11, align 8
  %19 = icmp slt i64 %17, %18
  br i1 %19, label %20, label %21

20:
  br label %26

21:
  %22 = load i64, ptr %12, align 8
  %23 = load i64, ptr %11, align 8
  %24 = sub nsw i64 %22, %23
  %25 = add i64 %24, 1
  br label %26

26:
  %27 = phi i64 [ 0, %20 ], [ %25, %21 ]
  %28 = load i64, ptr %14, align 8
  call void @start_loop(i32 %15, i64 %16, i64 %27, i64 %28) #6
  ret void
}

define i32 @__kmpc_dispatch_next_8(ptr %0, i32 %1, ptr %2, ptr %3, ptr %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i64, align 8
  store ptr %0, ptr %7, align 8
  store i32 %1, ptr %8, align 4
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store ptr %5, ptr %12, align 8
  %15 = call ptr @__weft_member() #6
  store ptr %15, ptr %13, align 8
  %16 = load ptr, ptr %13, align 8
  %17 = call i64 @claim(ptr %16) #6
  store i64 %17, ptr %14, align 8
  %18 = load i64, ptr %14, align 8
  %19 = icmp ne i64 %18, 0
  br i1 %19, label %20, label %51

20:
  %21 = load ptr, ptr %13, align 8
  %22 = getelementptr inbounds nuw %struct.member, ptr %21, i32 0, i32 9
  %23 = getelementptr inbounds nuw %struct.loop, ptr %22, i32 0, i32 0
  %24 = load i64, ptr %23, align 8
  %25 = load ptr, ptr %13, align 8
  %26 = getelementptr inbounds nuw %struct.member, ptr %25, i32 0, i32 9
  %27 = getelementptr inbounds nuw %struct.loop, ptr %26, i32 0, i32 5
  %28 = load i64, ptr %27, align 8
  %29 = add i64 %24, %28
  %30 = load ptr, ptr %10, align 8
  store i64 %29, ptr %30, align 8
  %31 = load ptr, ptr %10, align 8
  %32 = load i64, ptr %31, align 8
  %33 = load i64, ptr %14, align 8
  %34 = add i64 %32, %33
  %35 = sub i64 %34, 1
  %36 = load ptr, ptr %11, align 8
  store i64 %35, ptr %36, align 8
  %37 = load ptr, ptr %12, align 8
  store i64 1, ptr %37, align 8
  %38 = load ptr, ptr %13, align 8
  %39 = getelementptr inbounds nuw %struct.member, ptr %38, i32 0, i32 9
  %40 = getelementptr inbounds nuw %struct.loop, ptr %39, i32 0, i32 5
  %41 = load i64, ptr %40, align 8
  %42 = load i64, ptr %14, align 8
  %43 = add i64 %41, %42
  %44 = load ptr, ptr %13, align 8
  %45 = getelementptr inbounds nuw %struct.member, ptr %44, i32 0, i32 9
  %46 = getelementptr inbounds nuw %struct.loop, ptr %45, i32 0, i32 1
  %47 = load i64, ptr %46, align 8
  %48 = icmp eq i64 %43, %47
  %49 = zext i1 %48 to i32
  %50 = load ptr, ptr %9, align 8
  store i32 %49, ptr %50, align 4
  br label %51

51:
  %52 = load i64, ptr %14, align 8
  %53 = icmp ne i64 %52, 0
  %54 = zext i1 %53 to i32
  ret i32 %54
}

define void @__kmpc_dispatch_fini_8(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  call void @end_iteration(ptr %5, i32 %6) #6
  ret void
}

define void @__kmpc_for_static_init_8u(ptr %0, i32 %1, i32 %2, ptr %3, ptr %4, ptr %5, ptr %6, i64 %7, i64 %8) #0 {
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i64, align 8
  %18 = alloca i64, align 8
  %19 = alloca %struct.share, align 8
  store ptr %0, ptr %10, align 8
  store i32 %1, ptr %11, align 4
  store i32 %2, ptr %12, align 4
  store ptr %3, ptr %13, align 8
  store ptr %4, ptr %14, align 8
  store ptr %5, ptr %15, align 8
  store ptr %6, ptr %16, align 8
  store i64 %7, ptr %17, align 8
  store i64 %8, ptr %18, align 8
  %20 = load i32, ptr %12, align 4
  %21 = load ptr, ptr %15, align 8
  %22 = load i64, ptr %21, align 8
  %23 = load ptr, ptr %14, align 8
  %24 = load i64, ptr %23, align 8
  %25 = icmp ult i64 %22, %24
  br i1 %25, label %26, label %27

26:
  br label %34

27:
  %28 = load ptr, ptr %15, align 8
  %29 = load i64, ptr %28, align 8
  %30 = load ptr, ptr %14, align 8
  %31 = load i64, ptr %30, align 8
  %32 = sub i64 %29, %31
  %33 = add i64 %32, 1
  br label %34

34:
  %35 = phi i64 [ 0, %26 ], [ %33, %27 ]
  %36 = load i64, ptr %18, align 8
  call void @static_share(ptr dead_on_unwind writable sret(%struct.share) align 8 %19, i32 %20, i64 %35, i64 %36) #6
  %37 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 0
  %38 = load i64, ptr %37, align 8
  %39 = load ptr, ptr %14, align 8
  %40 = load i64, ptr %39, align 8
  %41 = add i64 %40, %38
  store i64 %41, ptr %39, align 8
  %42 = load ptr, ptr %14, align 8
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 1
  %45 = load i64, ptr %44, align 8
  %46 = add i64 %43, %45
  %47 = sub i64 %46, 1
  %48 = load ptr, ptr %15, align 8
  store i64 %47, ptr %48, align 8
  %49 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 2
  %50 = load i64, ptr %49, align 8
  %51 = load ptr, ptr %16, align 8
  store i64 %50, ptr %51, align 8
  %52 = getelementptr inbounds nuw %struct.share, ptr %19, i32 0, i32 3
  %53 = load i8, ptr %52, align 8, !range !3, !noundef !4
  %54 = trunc i8 %53 to i1
  %55 = zext i1 %54 to i32
  %56 = load ptr, ptr %13, align 8
  store i32 %55, ptr %56, align 4
  ret void
}

define void @__kmpc_dispatch_init_8u(ptr %0, i32 %1, i32 %2, i64 %3, i64 %4, i64 %5, i64 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  store ptr %0, ptr %8, align 8
  store i32 %1, ptr %9, align 4
  store i32 %2, ptr %10, align 4
  store i64 %3, ptr %11, align 8
  store i64 %4, ptr %12, align 8
  store i64 %5, ptr %13, align 8
  store i64 %6, ptr %14, align 8
  %15 = load i32, ptr %10, align 4
  %16 = load i64, ptr %11, align 8
  %17 = load i64, ptr %12, align 8
  %18 = load i64, ptr %11, align 8
  %19 = icmp ult i64 %17, %18
  br i1 %19, label %20, label %21

20:
  br label %26

21:
  %22 = load i64, ptr %12, align 8
  %23 = load i64, ptr %11, align 8
  %24 = sub i64 %22, %23
  %25 = add i64 %24, 1
  br label %26

26:
  %27 = phi i64 [ 0, %20 ], [ %25, %21 ]
  %28 = load i64, ptr %14, align 8
  call void @start_loop(i32 %15, i64 %16, i64 %27, i64 %28) #6
  ret void
}

define i32 @__kmpc_dispatch_next_8u(ptr %0, i32 %1, ptr %2, ptr %3, ptr %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i64, align 8
  store ptr %0, ptr %7, align 8
  store i32 %1, ptr %8, align 4
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store ptr %5, ptr %12, align 8
  %15 = call ptr @__weft_member() #6
  store ptr %15, ptr %13, align 8
  %16 = load ptr, ptr %13, align 8
  %17 = call i64 @claim(ptr %16) #6
  store i64 %17, ptr %14, align 8
  %18 = load i64, ptr %14, align 8
  %19 = icmp ne i64 %18, 0
  br i1 %19, label %20, label %51

20:
  %21 = load ptr, ptr %13, align 8
  %22 = getelementptr inbounds nuw %struct.member, ptr %21, i32 0, i32 9
  %23 = getelementptr inbounds nuw %struct.loop, ptr %22, i32 0, i32 0
  %24 = load i64, ptr %23, align 8
  %25 = load ptr, ptr %13, align 8
  %26 = getelementptr inbounds nuw %struct.member, ptr %25, i32 0, i32 9
  %27 = getelementptr inbounds nuw %struct.loop, ptr %26, i32 0, i32 5
  %28 = load i64, ptr %27, align 8
  %29 = add i64 %24, %28
  %30 = load ptr, ptr %10, align 8
  store i64 %29, ptr %30, align 8
  %31 = load ptr, ptr %10, align 8
  %32 = load i64, ptr %31, align 8
  %33 = load i64, ptr %14, align 8
  %34 = add i64 %32, %33
  %35 = sub i64 %34, 1
  %36 = load ptr, ptr %11, align 8
  store i64 %35, ptr %36, align 8
  %37 = load ptr, ptr %12, align 8
  store i64 1, ptr %37, align 8
  %38 = load ptr, ptr %13, align 8
  %39 = getelementptr inbounds nuw %struct.member, ptr %38, i32 0, i32 9
  %40 = getelementptr inbounds nuw %struct.loop, ptr %39, i32 0, i32 5
  %41 = load i64, ptr %40, align 8
  %42 = load i64, ptr %14, align 8
  %43 = add i64 %41, %42
  %44 = load ptr, ptr %13, align 8
  %45 = getelementptr inbounds nuw %struct.member, ptr %44, i32 0, i32 9
  %46 = getelementptr inbounds nuw %struct.loop, ptr %45, i32 0, i32 1
  %47 = load i64, ptr %46, align 8
  %48 = icmp eq i64 %43, %47
  %49 = zext i1 %48 to i32
  %50 = load ptr, ptr %9, align 8
  store i32 %49, ptr %50, align 4
  br label %51

51:
  %52 = load i64, ptr %14, align 8
  %53 = icmp ne i64 %52, 0
  %54 = zext i1 %53 to i32
  ret i32 %54
}

define void @__kmpc_dispatch_fini_8u(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  call void @end_iteration(ptr %5, i32 %6) #6
  ret void
}

define void @__kmpc_for_static_fini(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  ret void
}

define void @__kmpc_dispatch_deinit(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  ret void
}

define i32 @__kmpc_single(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %7 = call ptr @__weft_member() #6
  store ptr %7, ptr %5, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = getelementptr inbounds nuw %struct.member, ptr %8, i32 0, i32 7
  %10 = load i64, ptr %9, align 8
  %11 = add i64 %10, 1
  store i64 %11, ptr %9, align 8
  store i64 %10, ptr %6, align 8
  %12 = load ptr, ptr %5, align 8
  %13 = getelementptr inbounds nuw %struct.member, ptr %12, i32 0, i32 1
  %14 = load ptr, ptr %13, align 8
  %15 = call zeroext i1 @advance(ptr %14, ptr %6, i64 1) #6
  %16 = zext i1 %15 to i32
  ret i32 %16
}

define internal zeroext i1 @advance(ptr %0, ptr %1, i64 %2) #3 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i8, align 1
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %struct.team, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %5, align 8
  %12 = load ptr, ptr %5, align 8
  %13 = load i64, ptr %12, align 8
  %14 = load i64, ptr %6, align 8
  %15 = add i64 %13, %14
  store i64 %15, ptr %7, align 8
  %16 = load i64, ptr %11, align 8
  %17 = load i64, ptr %7, align 8
  %18 = cmpxchg ptr %10, i64 %16, i64 %17 monotonic monotonic, align 8
  %19 = extractvalue { i64, i1 } %18, 0
  %20 = extractvalue { i64, i1 } %18, 1
  br i1 %20, label %22, label %21

21:
  store i64 %19, ptr %11, align 8
  br label %22

22:
  %23 = zext i1 %20 to i8
  store i8 %23, ptr %8, align 1
  %24 = load i8, ptr %8, align 1, !range !3, !noundef !4
  %25 = trunc i8 %24 to i1
  ret i1 %25
}

define i32 @__kmpc_master(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = call i32 @omp_get_thread_num() #6
  %6 = icmp eq i32 %5, 0
  %7 = zext i1 %6 to i32
  ret i32 %7
}

declare i32 @omp_get_thread_num() #1

define i32 @__kmpc_masked(ptr %0, i32 %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i32 %2, ptr %6, align 4
  %7 = call i32 @omp_get_thread_num() #6
  %8 = load i32, ptr %6, align 4
  %9 = icmp eq i32 %7, %8
  %10 = zext i1 %9 to i32
  ret i32 %10
}

define void @__kmpc_end_single(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  ret void
}

define void @__kmpc_end_master(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  ret void
}

define void @__kmpc_end_masked(ptr %0, i32 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

define internal i64 @deal(ptr %0) #3 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.loop, ptr %3, i32 0, i32 6
  %5 = load i64, ptr %4, align 8
  %6 = load ptr, ptr %2, align 8
  %7 = getelementptr inbounds nuw %struct.loop, ptr %6, i32 0, i32 5
  store i64 %5, ptr %7, align 8
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds nuw %struct.loop, ptr %8, i32 0, i32 7
  %10 = load i64, ptr %9, align 8
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw %struct.loop, ptr %11, i32 0, i32 6
  %13 = load i64, ptr %12, align 8
  %14 = add i64 %13, %10
  store i64 %14, ptr %12, align 8
  %15 = load ptr, ptr %2, align 8
  %16 = getelementptr inbounds nuw %struct.loop, ptr %15, i32 0, i32 5
  %17 = load i64, ptr %16, align 8
  %18 = load ptr, ptr %2, align 8
  %19 = getelementptr inbounds nuw %struct.loop, ptr %18, i32 0, i32 1
  %20 = load i64, ptr %19, align 8
  %21 = icmp ult i64 %17, %20
  br i1 %21, label %22, label %48

22:
  %23 = load ptr, ptr %2, align 8
  %24 = getelementptr inbounds nuw %struct.loop, ptr %23, i32 0, i32 2
  %25 = load i64, ptr %24, align 8
  %26 = load ptr, ptr %2, align 8
  %27 = getelementptr inbounds nuw %struct.loop, ptr %26, i32 0, i32 1
  %28 = load i64, ptr %27, align 8
  %29 = load ptr, ptr %2, align 8
  %30 = getelementptr inbounds nuw %struct.loop, ptr %29, i32 0, i32 5
  %31 = load i64, ptr %30, align 8
  %32 = sub i64 %28, %31
  %33 = icmp ult i64 %25, %32
  br i1 %33, label %34, label %38

34:
  %35 = load ptr, ptr %2, align 8
  %36 = getelementptr inbounds nuw %struct.loop, ptr %35, i32 0, i32 2
  %37 = load i64, ptr %36, align 8
  br label %46

38:
  %39 = load ptr, ptr %2, align 8
  %40 = getelementptr inbounds nuw %struct.loop, ptr %39, i32 0, i32 1
  %41 = load i64, ptr %40, align 8
  %42 = load ptr, ptr %2, align 8
  %43 = getelementptr inbounds nuw %struct.loop, ptr %42, i32 0, i32 5
  %44 = load i64, ptr %43, align 8
  %45 = sub i64 %41, %44
  br label %46

46:
  %47 = phi i64 [ %37, %34 ], [ %45, %38 ]
  br label %49

48:
  br label %49

49:
  %50 = phi i64 [ %47, %46 ], [ 0, %48 ]
  ret i64 %50
}

define internal i64 @compete(ptr %0) #3 {
  %2 = alloca i64, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds nuw %struct.member, ptr %9, i32 0, i32 9
  store ptr %10, ptr %4, align 8
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds nuw %struct.member, ptr %11, i32 0, i32 1
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw %struct.team, ptr %13, i32 0, i32 0
  %15 = call i64 @load_shared(ptr %14) #6
  store i64 %15, ptr %5, align 8
  %16 = load ptr, ptr %3, align 8
  %17 = getelementptr inbounds nuw %struct.member, ptr %16, i32 0, i32 7
  %18 = load i64, ptr %17, align 8
  %19 = load ptr, ptr %4, align 8
  %20 = getelementptr inbounds nuw %struct.loop, ptr %19, i32 0, i32 1
  %21 = load i64, ptr %20, align 8
  %22 = add i64 %18, %21
  store i64 %22, ptr %6, align 8
  br label %23

23:
  %24 = load i64, ptr %5, align 8
  %25 = load i64, ptr %6, align 8
  %26 = icmp ult i64 %24, %25
  br i1 %26, label %27, label %125

27:
  %28 = load i64, ptr %6, align 8
  %29 = load i64, ptr %5, align 8
  %30 = sub i64 %28, %29
  store i64 %30, ptr %7, align 8
  %31 = load i64, ptr %7, align 8
  %32 = load ptr, ptr %4, align 8
  %33 = getelementptr inbounds nuw %struct.loop, ptr %32, i32 0, i32 3
  %34 = load i8, ptr %33, align 8, !range !3, !noundef !4
  %35 = trunc i8 %34 to i1
  br i1 %35, label %36, label %62

36:
  %37 = load ptr, ptr %4, align 8
  %38 = getelementptr inbounds nuw %struct.loop, ptr %37, i32 0, i32 2
  %39 = load i64, ptr %38, align 8
  %40 = load i64, ptr %7, align 8
  %41 = load ptr, ptr %3, align 8
  %42 = getelementptr inbounds nuw %struct.member, ptr %41, i32 0, i32 3
  %43 = load i32, ptr %42, align 4
  %44 = mul nsw i32 2, %43
  %45 = sext i32 %44 to i64
  %46 = udiv i64 %40, %45
  %47 = icmp ugt i64 %39, %46
  br i1 %47, label %48, label %52

48:
  %49 = load ptr, ptr %4, align 8
  %50 = getelementptr inbounds nuw %struct.loop, ptr %49, i32 0, i32 2
  %51 = load i64, ptr %50, align 8
  br label %60

52:
  %53 = load i64, ptr %7, align 8
  %54 = load ptr, ptr %3, align 8
  %55 = getelementptr inbounds nuw %struct.member, ptr %54, i32 0, i32 3
  %56 = load i32, ptr %55, align 4
  %57 = mul nsw i32 2, %56
  %58 = sext i32 %57 to i64
  %59 = udiv i64 %53, %58
  br label %60

60:
  %61 = phi i64 [ %51, %48 ], [ %59, %52 ]
  br label %66

62:
  %63 = load ptr, ptr %4, align 8
  %64 = getelementptr inbounds nuw %struct.loop, ptr %63, i32 0, i32 2
  %65 = load i64, ptr %64, align 8
  br label %66

66:
  %67 = phi i64 [ %61, %60 ], [ %65, %62 ]
  %68 = icmp ult i64 %31, %67
  br i1 %68, label %69, label %71

69:
  %70 = load i64, ptr %7, align 8
  br label %108

71:
  %72 = load ptr, ptr %4, align 8
  %73 = getelementptr inbounds nuw %struct.loop, ptr %72, i32 0, i32 3
  %74 = load i8, ptr %73, align 8, !range !3, !noundef !4
  %75 = trunc i8 %74 to i1
  br i1 %75, label %76, label %102

76:
  %77 = load ptr, ptr %4, align 8
  %78 = getelementptr inbounds nuw %struct.loop, ptr %77, i32 0, i32 2
  %79 = load i64, ptr %78, align 8
  %80 = load i64, ptr %7, align 8
  %81 = load ptr, ptr %3, align 8
  %82 = getelementptr inbounds nuw %struct.member, ptr %81, i32 0, i32 3
  %83 = load i32, ptr %82, align 4
  %84 = mul nsw i32 2, %83
  %85 = sext i32 %84 to i64
  %86 = udiv i64 %80, %85
  %87 = icmp ugt i64 %79, %86
  br i1 %87, label %88, label %92

88:
  %89 = load ptr, ptr %4, align 8
  %90 = getelementptr inbounds nuw %struct.loop, ptr %89, i32 0, i32 2
  %91 = load i64, ptr %90, align 8
  br label %100

92:
  %93 = load i64, ptr %7, align 8
  %94 = load ptr, ptr %3, align 8
  %95 = getelementptr inbounds nuw %struct.member, ptr %94, i32 0, i32 3
  %96 = load i32, ptr %95, align 4
  %97 = mul nsw i32 2, %96
  %98 = sext i32 %97 to i64
  %99 = udiv i64 %93, %98
  br label %100

100:
  %101 = phi i64 [ %91, %88 ], [ %99, %92 ]
  br label %106

102:
  %103 = load ptr, ptr %4, align 8
  %104 = getelementptr inbounds nuw %struct.loop, ptr %103, i32 0, i32 2
  %105 = load i64, ptr %104, align 8
  br label %106

106:
  %107 = phi i64 [ %101, %100 ], [ %105, %102 ]
  br label %108

108:
  %109 = phi i64 [ %70, %69 ], [ %107, %106 ]
  store i64 %109, ptr %8, align 8
  %110 = load ptr, ptr %3, align 8
  %111 = getelementptr inbounds nuw %struct.member, ptr %110, i32 0, i32 1
  %112 = load ptr, ptr %111, align 8
  %113 = load i64, ptr %8, align 8
  %114 = call zeroext i1 @advance(ptr %112, ptr %5, i64 %113) #6
  br i1 %114, label %115, label %124

115:
  %116 = load i64, ptr %5, align 8
  %117 = load ptr, ptr %3, align 8
  %118 = getelementptr inbounds nuw %struct.member, ptr %117, i32 0, i32 7
  %119 = load i64, ptr %118, align 8
  %120 = sub i64 %116, %119
  %121 = load ptr, ptr %4, align 8
  %122 = getelementptr inbounds nuw %struct.loop, ptr %121, i32 0, i32 5
  store i64 %120, ptr %122, align 8
  %123 = load i64, ptr %8, align 8
  store i64 %123, ptr %2, align 8
  br label %129

124:
  br label %23, !llvm.loop !5

125:
  %126 = load i64, ptr %6, align 8
  %127 = load ptr, ptr %3, align 8
  %128 = getelementptr inbounds nuw %struct.member, ptr %127, i32 0, i32 7
  store i64 %126, ptr %128, align 8
  store i64 0, ptr %2, align 8
  br label %129

129:
  %130 = load i64, ptr %2, align 8
  ret i64 %130
}

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { noinline nounwind }
attributes #3 = { alwaysinline nounwind }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{i8 0, i8 2}
!4 = !{}
!5 = distinct !{!5, !2}
