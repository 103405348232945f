; Code generated from rt/src/stdio/open.c by irgen. DO NOT EDIT.
source_filename = "src/stdio/open.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct._IO_FILE = type { i32, i32, [6 x ptr] }
%struct.fpos_t = type { i64, i64 }
%struct.stat = type { i64, i64, i64, i32, i32, i32, i64, i64, i64, i64, %struct.timespec, %struct.timespec, %struct.timespec, [3 x i64] }
%struct.timespec = type { i64, i64 }

@tmpnam.shared = internal global [20 x i8] zeroinitializer, align 16
@tmpnam.serial = internal global i32 0, align 4
@.str = private unnamed_addr constant [7 x i8] c"tmp.%u\00", align 1

@fseeko = alias i32 (ptr, i64, i32), ptr @fseek
@ftello = alias i64 (ptr), ptr @ftell
@fopen64 = alias ptr (ptr, ptr), ptr @fopen
@freopen64 = alias ptr (ptr, ptr, ptr), ptr @freopen
@tmpfile64 = alias ptr (), ptr @tmpfile
@fseeko64 = alias i32 (ptr, i64, i32), ptr @fseek
@ftello64 = alias i64 (ptr), ptr @ftell
@fgetpos64 = alias i32 (ptr, ptr), ptr @fgetpos
@fsetpos64 = alias i32 (ptr, ptr), ptr @fsetpos

define ptr @fopen(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call i32 @open_with_mode(ptr %5, ptr %6) #7
  %8 = call ptr @stream_for(i32 %7) #7
  ret ptr %8
}

define internal ptr @stream_for(i32 %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca %struct._IO_FILE, align 8
  store i32 %0, ptr %2, align 4
  %5 = load i32, ptr %2, align 4
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %8

7:
  br label %10

8:
  %9 = call noalias ptr @malloc(i64 56) #7
  br label %10

10:
  %11 = phi ptr [ null, %7 ], [ %9, %8 ]
  store ptr %11, ptr %3, align 8
  %12 = load ptr, ptr %3, align 8
  %13 = icmp ne ptr %12, null
  br i1 %13, label %14, label %20

14:
  %15 = load ptr, ptr %3, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %4, i8 0, i64 56, i1 false)
  %16 = getelementptr inbounds nuw %struct._IO_FILE, ptr %4, i32 0, i32 0
  store i32 64, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct._IO_FILE, ptr %4, i32 0, i32 1
  %18 = load i32, ptr %2, align 4
  store i32 %18, ptr %17, align 4
  %19 = getelementptr inbounds nuw %struct._IO_FILE, ptr %4, i32 0, i32 2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %15, ptr align 8 %4, i64 56, i1 false)
  br label %20

20:
  %21 = load ptr, ptr %3, align 8
  ret ptr %21
}

define internal i32 @open_with_mode(ptr %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i8, ptr %8, align 1
  %10 = sext i8 %9 to i32
  %11 = icmp ne i32 %10, 114
  br i1 %11, label %12, label %24

12:
  %13 = load ptr, ptr %5, align 8
  %14 = load i8, ptr %13, align 1
  %15 = sext i8 %14 to i32
  %16 = icmp ne i32 %15, 119
  br i1 %16, label %17, label %24

17:
  %18 = load ptr, ptr %5, align 8
  %19 = load i8, ptr %18, align 1
  %20 = sext i8 %19 to i32
  %21 = icmp ne i32 %20, 97
  br i1 %21, label %22, label %24

22:
  %23 = call i32 @fail(i32 22) #7
  store i32 %23, ptr %3, align 4
  br label %78

24:
  %25 = load ptr, ptr %5, align 8
  %26 = load i8, ptr %25, align 1
  %27 = sext i8 %26 to i32
  %28 = icmp eq i32 %27, 114
  br i1 %28, label %29, label %30

29:
  br label %38

30:
  %31 = load ptr, ptr %5, align 8
  %32 = load i8, ptr %31, align 1
  %33 = sext i8 %32 to i32
  %34 = icmp eq i32 %33, 119
  %35 = zext i1 %34 to i64
  %36 = select i1 %34, i32 512, i32 1024
  %37 = or i32 65, %36
  br label %38

38:
  %39 = phi i32 [ 0, %29 ], [ %37, %30 ]
  store i32 %39, ptr %6, align 4
  %40 = load ptr, ptr %5, align 8
  %41 = call ptr @strchr(ptr %40, i32 43) #8
  %42 = icmp ne ptr %41, null
  br i1 %42, label %43, label %47

43:
  %44 = load i32, ptr %6, align 4
  %45 = and i32 %44, -4
  %46 = or i32 %45, 2
  store i32 %46, ptr %6, align 4
  br label %47

47:
  %48 = load ptr, ptr %5, align 8
  %49 = call ptr @strchr(ptr %48, i32 120) #8
  %50 = icmp ne ptr %49, null
  br i1 %50, label %51, label %54

51:
  %52 = load i32, ptr %6, align 4
  %53 = or i32 %52, 128
  store i32 %53, ptr %6, align 4
  br label %54

54:
  %55 = load ptr, ptr %4, align 8
  %56 = ptrtoint ptr %55 to i64
  %57 = load i32, ptr %6, align 4
  %58 = sext i32 %57 to i64
  %59 = call i64 @__weft_service(i64 22, i64 %56, i64 %58, i64 438, i64 0, i64 0) #7
  %60 = call i64 @__weft_checked(i64 %59) #7
  %61 = trunc i64 %60 to i32
  store i32 %61, ptr %7, align 4
  %62 = load i32, ptr %7, align 4
  %63 = icmp sge i32 %62, 0
  br i1 %63, label %64, label %76

64:
  %65 = load i32, ptr %6, align 4
  %66 = and i32 %65, 1024
  %67 = icmp ne i32 %66, 0
  br i1 %67, label %68, label %76

68:
  %69 = load i32, ptr %6, align 4
  %70 = and i32 %69, 2
  %71 = icmp ne i32 %70, 0
  br i1 %71, label %76, label %72

72:
  %73 = load i32, ptr %7, align 4
  %74 = sext i32 %73 to i64
  %75 = call i64 @__weft_service(i64 28, i64 %74, i64 0, i64 2, i64 0, i64 0) #7
  br label %76

76:
  %77 = load i32, ptr %7, align 4
  store i32 %77, ptr %3, align 4
  br label %78

78:
  %79 = load i32, ptr %3, align 4
  ret i32 %79
}

define ptr @tmpfile() #0 {
  %1 = call i64 @__weft_service(i64 23, i64 0, i64 0, i64 0, i64 0, i64 0) #7
  %2 = call i64 @__weft_checked(i64 %1) #7
  %3 = trunc i64 %2 to i32
  %4 = call ptr @stream_for(i32 %3) #7
  ret ptr %4
}

declare i64 @__weft_checked(i64) #1

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #1

define ptr @fdopen(i32 %0, ptr %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load i32, ptr %3, align 4
  %6 = sext i32 %5 to i64
  %7 = call i64 @__weft_service(i64 30, i64 %6, i64 0, i64 0, i64 0, i64 0) #7
  %8 = call i64 @__weft_checked(i64 %7) #7
  %9 = icmp slt i64 %8, 0
  br i1 %9, label %10, label %11

10:
  br label %14

11:
  %12 = load i32, ptr %3, align 4
  %13 = call ptr @stream_for(i32 %12) #7
  br label %14

14:
  %15 = phi ptr [ null, %10 ], [ %13, %11 ]
  ret ptr %15
}

define ptr @freopen(ptr noalias %0, ptr noalias %1, ptr noalias %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %8 = load ptr, ptr %7, align 8
  call void @clearerr(ptr %8) #7
  %9 = load ptr, ptr %5, align 8
  %10 = icmp ne ptr %9, null
  br i1 %10, label %13, label %11

11:
  %12 = load ptr, ptr %7, align 8
  store ptr %12, ptr %4, align 8
  br label %33

13:
  %14 = load ptr, ptr %7, align 8
  %15 = getelementptr inbounds nuw %struct._IO_FILE, ptr %14, i32 0, i32 1
  %16 = load i32, ptr %15, align 4
  %17 = sext i32 %16 to i64
  %18 = call i64 @__weft_service(i64 24, i64 %17, i64 0, i64 0, i64 0, i64 0) #7
  %19 = load ptr, ptr %5, align 8
  %20 = load ptr, ptr %6, align 8
  %21 = call i32 @open_with_mode(ptr %19, ptr %20) #7
  %22 = load ptr, ptr %7, align 8
  %23 = getelementptr inbounds nuw %struct._IO_FILE, ptr %22, i32 0, i32 1
  store i32 %21, ptr %23, align 4
  %24 = load ptr, ptr %7, align 8
  %25 = getelementptr inbounds nuw %struct._IO_FILE, ptr %24, i32 0, i32 1
  %26 = load i32, ptr %25, align 4
  %27 = icmp slt i32 %26, 0
  br i1 %27, label %28, label %29

28:
  br label %31

29:
  %30 = load ptr, ptr %7, align 8
  br label %31

31:
  %32 = phi ptr [ null, %28 ], [ %30, %29 ]
  store ptr %32, ptr %4, align 8
  br label %33

33:
  %34 = load ptr, ptr %4, align 8
  ret ptr %34
}

declare void @clearerr(ptr) #1

define i32 @fclose(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %struct._IO_FILE, ptr %4, i32 0, i32 1
  %6 = load i32, ptr %5, align 4
  %7 = sext i32 %6 to i64
  %8 = call i64 @__weft_service(i64 24, i64 %7, i64 0, i64 0, i64 0, i64 0) #7
  %9 = call i64 @__weft_checked(i64 %8) #7
  %10 = trunc i64 %9 to i32
  store i32 %10, ptr %3, align 4
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw %struct._IO_FILE, ptr %11, i32 0, i32 1
  store i32 -1, ptr %12, align 4
  %13 = load ptr, ptr %2, align 8
  %14 = getelementptr inbounds nuw %struct._IO_FILE, ptr %13, i32 0, i32 0
  %15 = load i32, ptr %14, align 8
  %16 = and i32 %15, 64
  %17 = icmp ne i32 %16, 0
  br i1 %17, label %18, label %20

18:
  %19 = load ptr, ptr %2, align 8
  call void @free(ptr %19) #7
  br label %20

20:
  %21 = load i32, ptr %3, align 4
  ret i32 %21
}

declare void @free(ptr) #1

define i32 @setvbuf(ptr noalias %0, ptr noalias %1, i32 %2, i64 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store i64 %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = getelementptr inbounds nuw %struct._IO_FILE, ptr %9, i32 0, i32 1
  %11 = load i32, ptr %10, align 4
  %12 = sext i32 %11 to i64
  %13 = load i32, ptr %7, align 4
  %14 = sext i32 %13 to i64
  %15 = call i64 @__weft_service(i64 20, i64 %12, i64 %14, i64 0, i64 0, i64 0) #7
  %16 = call i64 @__weft_checked(i64 %15) #7
  %17 = trunc i64 %16 to i32
  ret i32 %17
}

define void @setbuf(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = icmp ne ptr %7, null
  %9 = zext i1 %8 to i64
  %10 = select i1 %8, i32 0, i32 2
  %11 = call i32 @setvbuf(ptr %5, ptr %6, i32 %10, i64 8192) #7
  ret void
}

define void @setlinebuf(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @setvbuf(ptr %3, ptr null, i32 1, i64 0) #7
  ret void
}

define i32 @fseek(ptr %0, i64 %1, i32 %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  %8 = load ptr, ptr %5, align 8
  %9 = getelementptr inbounds nuw %struct._IO_FILE, ptr %8, i32 0, i32 1
  %10 = load i32, ptr %9, align 4
  %11 = sext i32 %10 to i64
  %12 = load i64, ptr %6, align 8
  %13 = load i32, ptr %7, align 4
  %14 = sext i32 %13 to i64
  %15 = call i64 @__weft_service(i64 28, i64 %11, i64 %12, i64 %14, i64 0, i64 0) #7
  %16 = call i64 @__weft_checked(i64 %15) #7
  %17 = icmp slt i64 %16, 0
  br i1 %17, label %18, label %19

18:
  store i32 -1, ptr %4, align 4
  br label %24

19:
  %20 = load ptr, ptr %5, align 8
  %21 = getelementptr inbounds nuw %struct._IO_FILE, ptr %20, i32 0, i32 0
  %22 = load i32, ptr %21, align 8
  %23 = and i32 %22, -17
  store i32 %23, ptr %21, align 8
  store i32 0, ptr %4, align 4
  br label %24

24:
  %25 = load i32, ptr %4, align 4
  ret i32 %25
}

define i64 @ftell(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct._IO_FILE, ptr %3, i32 0, i32 1
  %5 = load i32, ptr %4, align 4
  %6 = sext i32 %5 to i64
  %7 = call i64 @__weft_service(i64 21, i64 %6, i64 0, i64 0, i64 0, i64 0) #7
  %8 = call i64 @__weft_checked(i64 %7) #7
  ret i64 %8
}

define i32 @fgetpos(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call i64 @ftell(ptr %5) #7
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %struct.fpos_t, ptr %7, i32 0, i32 0
  store i64 %6, ptr %8, align 8
  %9 = icmp slt i64 %6, 0
  %10 = zext i1 %9 to i64
  %11 = select i1 %9, i32 -1, i32 0
  ret i32 %11
}

define i32 @fsetpos(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.fpos_t, ptr %6, i32 0, i32 0
  %8 = load i64, ptr %7, align 8
  %9 = call i32 @fseek(ptr %5, i64 %8, i32 0) #7
  ret i32 %9
}

define void @rewind(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @fseek(ptr %3, i64 0, i32 0) #7
  %5 = load ptr, ptr %2, align 8
  call void @clearerr(ptr %5) #7
  ret void
}

define i32 @remove(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = ptrtoint ptr %3 to i64
  %5 = call i64 @__weft_service(i64 35, i64 %4, i64 0, i64 0, i64 0, i64 0) #7
  %6 = call i64 @__weft_checked(i64 %5) #7
  %7 = trunc i64 %6 to i32
  ret i32 %7
}

define i32 @rename(ptr %0, ptr %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = ptrtoint ptr %5 to i64
  %7 = load ptr, ptr %4, align 8
  %8 = ptrtoint ptr %7 to i64
  %9 = call i64 @__weft_service(i64 36, i64 %6, i64 %8, i64 0, i64 0, i64 0) #7
  %10 = call i64 @__weft_checked(i64 %9) #7
  %11 = trunc i64 %10 to i32
  ret i32 %11
}

define ptr @tmpnam(ptr %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca %struct.stat, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = icmp ne ptr %4, null
  br i1 %5, label %7, label %6

6:
  store ptr @tmpnam.shared, ptr %2, align 8
  br label %7

7:
  br label %8

8:
  %9 = load ptr, ptr %2, align 8
  %10 = load i32, ptr @tmpnam.serial, align 4
  %11 = add i32 %10, 1
  store i32 %11, ptr @tmpnam.serial, align 4
  %12 = call i32 (ptr, ptr, ...) @sprintf(ptr %9, ptr @.str, i32 %10) #7
  br label %13

13:
  %14 = load ptr, ptr %2, align 8
  %15 = ptrtoint ptr %14 to i64
  %16 = ptrtoint ptr %3 to i64
  %17 = call i64 @__weft_service(i64 33, i64 %15, i64 %16, i64 0, i64 0, i64 0) #7
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %8, label %19, !llvm.loop !1

19:
  %20 = load ptr, ptr %2, align 8
  ret ptr %20
}

declare i32 @sprintf(ptr, ptr, ...) #1

declare noalias ptr @malloc(i64) #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

define internal i32 @fail(i32 %0) #4 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__errno_location() #9
  store i32 %3, ptr %4, align 4
  ret i32 -1
}

declare ptr @strchr(ptr, i32) #5

declare ptr @__errno_location() #6

attributes #0 = { nounwind }
attributes #1 = { }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { alwaysinline nounwind }
attributes #5 = { nounwind willreturn memory(read) }
attributes #6 = { nounwind willreturn memory(none) }
attributes #7 = { }
attributes #8 = { nounwind willreturn memory(read) }
attributes #9 = { nounwind willreturn memory(none) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
