; Code generated from rt/src/posix/mmap.c by irgen. DO NOT EDIT.
source_filename = "src/posix/mmap.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.mapping = type { ptr, ptr, i64 }

@mappings = internal global ptr null, align 8

@mmap64 = alias ptr (ptr, i64, i32, i32, i32, i64), ptr @mmap

define ptr @mmap(ptr %0, i64 %1, i32 %2, i32 %3, i32 %4, i64 %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i64, align 8
  %14 = alloca i8, align 1
  %15 = alloca i8, align 1
  %16 = alloca ptr, align 8
  %17 = alloca ptr, align 8
  %18 = alloca i64, align 8
  %19 = alloca %struct.mapping, align 8
  store ptr %0, ptr %8, align 8
  store i64 %1, ptr %9, align 8
  store i32 %2, ptr %10, align 4
  store i32 %3, ptr %11, align 4
  store i32 %4, ptr %12, align 4
  store i64 %5, ptr %13, align 8
  %20 = load i32, ptr %11, align 4
  %21 = and i32 %20, 32
  %22 = icmp ne i32 %21, 0
  %23 = xor i1 %22, true
  %24 = zext i1 %23 to i8
  store i8 %24, ptr %14, align 1
  %25 = load i8, ptr %14, align 1, !range !1, !noundef !2
  %26 = trunc i8 %25 to i1
  br i1 %26, label %27, label %35

27:
  %28 = load i32, ptr %11, align 4
  %29 = and i32 %28, 1
  %30 = icmp ne i32 %29, 0
  br i1 %30, label %31, label %35

31:
  %32 = load i32, ptr %10, align 4
  %33 = and i32 %32, 2
  %34 = icmp ne i32 %33, 0
  br label %35

35:
  %36 = phi i1 [ false, %27 ], [ false, %6 ], [ %34, %31 ]
  %37 = zext i1 %36 to i8
  store i8 %37, ptr %15, align 1
  %38 = load i64, ptr %9, align 8
  %39 = add i64 %38, 4096
  %40 = sub i64 %39, 1
  %41 = and i64 %40, -4096
  store i64 %41, ptr %9, align 8
  %42 = load i64, ptr %9, align 8
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %51, label %44

44:
  %45 = load i32, ptr %11, align 4
  %46 = and i32 %45, 16
  %47 = icmp ne i32 %46, 0
  br i1 %47, label %51, label %48

48:
  %49 = load i8, ptr %15, align 1, !range !1, !noundef !2
  %50 = trunc i8 %49 to i1
  br i1 %50, label %51, label %57

51:
  %52 = load i64, ptr %9, align 8
  %53 = icmp ne i64 %52, 0
  %54 = zext i1 %53 to i64
  %55 = select i1 %53, i32 95, i32 22
  %56 = call ptr @__errno_location() #4
  store i32 %55, ptr %56, align 4
  store ptr inttoptr (i64 -1 to ptr), ptr %7, align 8
  br label %106

57:
  %58 = call noalias ptr @malloc(i64 24) #5
  store ptr %58, ptr %16, align 8
  %59 = load ptr, ptr %16, align 8
  %60 = icmp ne ptr %59, null
  br i1 %60, label %61, label %64

61:
  %62 = load i64, ptr %9, align 8
  %63 = call noalias ptr @aligned_alloc(i64 4096, i64 %62) #5
  br label %65

64:
  br label %65

65:
  %66 = phi ptr [ %63, %61 ], [ null, %64 ]
  store ptr %66, ptr %17, align 8
  %67 = load ptr, ptr %17, align 8
  %68 = icmp ne ptr %67, null
  br i1 %68, label %70, label %69

69:
  br label %82

70:
  %71 = load i8, ptr %14, align 1, !range !1, !noundef !2
  %72 = trunc i8 %71 to i1
  br i1 %72, label %73, label %79

73:
  %74 = load i32, ptr %12, align 4
  %75 = load ptr, ptr %17, align 8
  %76 = load i64, ptr %9, align 8
  %77 = load i64, ptr %13, align 8
  %78 = call i64 @pread(i32 %74, ptr %75, i64 %76, i64 %77) #5
  br label %80

79:
  br label %80

80:
  %81 = phi i64 [ %78, %73 ], [ 0, %79 ]
  br label %82

82:
  %83 = phi i64 [ -1, %69 ], [ %81, %80 ]
  store i64 %83, ptr %18, align 8
  %84 = load i64, ptr %18, align 8
  %85 = icmp slt i64 %84, 0
  br i1 %85, label %86, label %89

86:
  %87 = load ptr, ptr %17, align 8
  call void @free(ptr %87) #5
  %88 = load ptr, ptr %16, align 8
  call void @free(ptr %88) #5
  store ptr inttoptr (i64 -1 to ptr), ptr %7, align 8
  br label %106

89:
  %90 = load ptr, ptr %17, align 8
  %91 = load i64, ptr %18, align 8
  %92 = getelementptr inbounds i8, ptr %90, i64 %91
  %93 = load i64, ptr %9, align 8
  %94 = load i64, ptr %18, align 8
  %95 = sub i64 %93, %94
  %96 = call ptr @memset(ptr %92, i32 0, i64 %95) #5
  %97 = load ptr, ptr %16, align 8
  %98 = getelementptr inbounds nuw %struct.mapping, ptr %19, i32 0, i32 0
  %99 = load ptr, ptr @mappings, align 8
  store ptr %99, ptr %98, align 8
  %100 = getelementptr inbounds nuw %struct.mapping, ptr %19, i32 0, i32 1
  %101 = load ptr, ptr %17, align 8
  store ptr %101, ptr %100, align 8
  %102 = getelementptr inbounds nuw %struct.mapping, ptr %19, i32 0, i32 2
  %103 = load i64, ptr %9, align 8
  store i64 %103, ptr %102, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %97, ptr align 8 %19, i64 24, i1 false)
  %104 = load ptr, ptr %16, align 8
  store ptr %104, ptr @mappings, align 8
  %105 = load ptr, ptr %17, align 8
  store ptr %105, ptr %7, align 8
  br label %106

106:
  %107 = load ptr, ptr %7, align 8
  ret ptr %107
}

declare ptr @__errno_location() #1

declare noalias ptr @malloc(i64) #2

declare noalias ptr @aligned_alloc(i64, i64) #2

declare i64 @pread(i32, ptr, i64, i64) #2

declare void @free(ptr) #2

declare ptr @memset(ptr, i32, i64) #2

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

define i32 @munmap(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  store ptr @mappings, ptr %5, align 8
  br label %7

7:
  %8 = load ptr, ptr %5, align 8
  %9 = load ptr, ptr %8, align 8
  store ptr %9, ptr %6, align 8
  %10 = icmp ne ptr %9, null
  br i1 %10, label %11, label %35

11:
  %12 = load ptr, ptr %6, align 8
  %13 = getelementptr inbounds nuw %struct.mapping, ptr %12, i32 0, i32 1
  %14 = load ptr, ptr %13, align 8
  %15 = load ptr, ptr %3, align 8
  %16 = icmp eq ptr %14, %15
  br i1 %16, label %17, label %31

17:
  %18 = load ptr, ptr %6, align 8
  %19 = getelementptr inbounds nuw %struct.mapping, ptr %18, i32 0, i32 2
  %20 = load i64, ptr %19, align 8
  %21 = load i64, ptr %4, align 8
  %22 = add i64 %21, 4096
  %23 = icmp ult i64 %20, %22
  br i1 %23, label %24, label %31

24:
  %25 = load ptr, ptr %6, align 8
  %26 = getelementptr inbounds nuw %struct.mapping, ptr %25, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8
  %28 = load ptr, ptr %5, align 8
  store ptr %27, ptr %28, align 8
  %29 = load ptr, ptr %3, align 8
  call void @free(ptr %29) #5
  %30 = load ptr, ptr %6, align 8
  call void @free(ptr %30) #5
  br label %35

31:
  br label %32

32:
  %33 = load ptr, ptr %6, align 8
  %34 = getelementptr inbounds nuw %struct.mapping, ptr %33, i32 0, i32 0
  store ptr %34, ptr %5, align 8
  br label %7, !llvm.loop !3

35:
  ret i32 0
}

attributes #0 = { nounwind }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
