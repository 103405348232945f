; Code generated from rt/src/fortran/program.c by irgen. DO NOT EDIT.
source_filename = "src/fortran/program.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }
%struct.descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [16 x %struct.dimension] }
%struct.dimension = type { i64, i64, i64 }
%struct.tm = type { i32, i32, i32, i32, i32, i32, i32, i32, i32, i64, ptr }

@argument_count = internal global i32 0, align 4
@arguments = internal global ptr null, align 8
@.str = private unnamed_addr constant [38 x i8] c"\0Afatal Fortran runtime error(%s:%d): \00", align 1
@.str.1 = private unnamed_addr constant [31 x i8] c"\0Afatal Fortran runtime error: \00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@.str.3 = private unnamed_addr constant [3 x i8] c"%s\00", align 1
@.str.4 = private unnamed_addr constant [22 x i8] c"Fortran %s: code %d\0A\0A\00", align 1
@.str.5 = private unnamed_addr constant [12 x i8] c"Fortran %s\0A\00", align 1
@.str.6 = private unnamed_addr constant [11 x i8] c"ERROR STOP\00", align 1
@.str.7 = private unnamed_addr constant [5 x i8] c"STOP\00", align 1
@.str.8 = private unnamed_addr constant [18 x i8] c"Fortran %s: %.*s\0A\00", align 1
@.str.9 = private unnamed_addr constant [2 x i8] c" \00", align 1
@.str.10 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.11 = private unnamed_addr constant [13 x i8] c"%04d%02d%02d\00", align 1
@.str.12 = private unnamed_addr constant [18 x i8] c"%02d%02d%02d.%03d\00", align 1
@.str.13 = private unnamed_addr constant [6 x i8] c"+0000\00", align 1

@iargc_ = alias i32 (), ptr @_FortranAArgumentCount

define void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store i32 %0, ptr %5, align 4
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load i32, ptr %5, align 4
  store i32 %9, ptr @argument_count, align 4
  %10 = load ptr, ptr %6, align 8
  store ptr %10, ptr @arguments, align 8
  ret void
}

define void @_FortranAProgramEndStatement() #0 {
  ret void
}

define void @_FortranAExit(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  call void @exit(i32 %3) #9
  unreachable
}

declare void @exit(i32) #1

define void @_FortranAAbort() #0 {
  call void @abort() #9
  unreachable
}

declare void @abort() #1

define void @__weft_fortran_crash(ptr %0, i32 %1, ptr %2, ...) #2 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca [1 x %struct.__va_list_tag], align 16
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store ptr %2, ptr %6, align 8
  %8 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %8)
  %9 = load ptr, ptr %4, align 8
  %10 = icmp ne ptr %9, null
  %11 = zext i1 %10 to i64
  %12 = select i1 %10, ptr @.str, ptr @.str.1
  %13 = load ptr, ptr %4, align 8
  %14 = load i32, ptr %5, align 4
  call void (ptr, ...) @say(ptr %12, ptr %13, i32 %14) #10
  %15 = load ptr, ptr %6, align 8
  %16 = ptrtoint ptr %15 to i64
  %17 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %7, i64 0, i64 0
  %18 = ptrtoint ptr %17 to i64
  %19 = call i64 @__weft_service(i64 9, i64 2, i64 %16, i64 %18, i64 0, i64 0) #10
  call void (ptr, ...) @say(ptr @.str.2) #10
  call void @abort() #9
  unreachable
}

declare void @llvm.va_start.p0(ptr) #3

define internal void @say(ptr %0, ...) #4 {
  %2 = alloca ptr, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  store ptr %0, ptr %2, align 8
  %4 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %4)
  %5 = call i64 @__weft_service(i64 19, i64 -1, i64 0, i64 0, i64 0, i64 0) #10
  %6 = load ptr, ptr %2, align 8
  %7 = ptrtoint ptr %6 to i64
  %8 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  %9 = ptrtoint ptr %8 to i64
  %10 = call i64 @__weft_service(i64 9, i64 2, i64 %7, i64 %9, i64 0, i64 0) #10
  %11 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %11)
  ret void
}

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #5

define void @_FortranAReportFatalUserError(ptr %0, ptr %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %5, align 8
  %8 = load i32, ptr %6, align 4
  %9 = load ptr, ptr %4, align 8
  call void (ptr, i32, ptr, ...) @__weft_fortran_crash(ptr %7, i32 %8, ptr @.str.3, ptr %9) #9
  unreachable
}

define void @_FortranAStopStatement(i32 %0, i1 zeroext %1, i1 zeroext %2) #2 {
  %4 = alloca i32, align 4
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  store i32 %0, ptr %4, align 4
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %5, align 1
  %8 = zext i1 %2 to i8
  store i8 %8, ptr %6, align 1
  %9 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %10 = trunc i8 %9 to i1
  br i1 %10, label %21, label %11

11:
  %12 = load i32, ptr %4, align 4
  %13 = icmp ne i32 %12, 0
  %14 = zext i1 %13 to i64
  %15 = select i1 %13, ptr @.str.4, ptr @.str.5
  %16 = load i8, ptr %5, align 1, !range !1, !noundef !2
  %17 = trunc i8 %16 to i1
  %18 = zext i1 %17 to i64
  %19 = select i1 %17, ptr @.str.6, ptr @.str.7
  %20 = load i32, ptr %4, align 4
  call void (ptr, ...) @say(ptr %15, ptr %19, i32 %20) #10
  br label %21

21:
  %22 = load i32, ptr %4, align 4
  call void @exit(i32 %22) #9
  unreachable
}

define void @_FortranAStopStatementText(ptr %0, i64 %1, i1 zeroext %2, i1 zeroext %3) #2 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i8, align 1
  %8 = alloca i8, align 1
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  %9 = zext i1 %2 to i8
  store i8 %9, ptr %7, align 1
  %10 = zext i1 %3 to i8
  store i8 %10, ptr %8, align 1
  %11 = load i8, ptr %8, align 1, !range !1, !noundef !2
  %12 = trunc i8 %11 to i1
  br i1 %12, label %21, label %13

13:
  %14 = load i8, ptr %7, align 1, !range !1, !noundef !2
  %15 = trunc i8 %14 to i1
  %16 = zext i1 %15 to i64
  %17 = select i1 %15, ptr @.str.6, ptr @.str.7
  %18 = load i64, ptr %6, align 8
  %19 = trunc i64 %18 to i32
  %20 = load ptr, ptr %5, align 8
  call void (ptr, ...) @say(ptr @.str.8, ptr %17, i32 %19, ptr %20) #10
  br label %21

21:
  %22 = load i8, ptr %7, align 1, !range !1, !noundef !2
  %23 = trunc i8 %22 to i1
  %24 = zext i1 %23 to i32
  call void @exit(i32 %24) #9
  unreachable
}

define void @_FortranAPauseStatement() #0 {
  ret void
}

define void @_FortranAPauseStatementInt(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret void
}

define void @_FortranAPauseStatementText(ptr %0, i64 %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  ret void
}

define i32 @_FortranAArgumentCount() #0 {
  %1 = load i32, ptr @argument_count, align 4
  %2 = sub nsw i32 %1, 1
  %3 = icmp sgt i32 %2, 0
  br i1 %3, label %4, label %7

4:
  %5 = load i32, ptr @argument_count, align 4
  %6 = sub nsw i32 %5, 1
  br label %8

7:
  br label %8

8:
  %9 = phi i32 [ %6, %4 ], [ 0, %7 ]
  ret i32 %9
}

define i32 @_FortranAGetCommandArgument(i32 %0, ptr %1, ptr %2, ptr %3, ptr %4, i32 %5) #0 {
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  store i32 %0, ptr %7, align 4
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i32 %5, ptr %12, align 4
  %13 = load i32, ptr %7, align 4
  %14 = icmp sle i32 0, %13
  br i1 %14, label %15, label %25

15:
  %16 = load i32, ptr %7, align 4
  %17 = load i32, ptr @argument_count, align 4
  %18 = icmp slt i32 %16, %17
  br i1 %18, label %19, label %25

19:
  %20 = load ptr, ptr @arguments, align 8
  %21 = load i32, ptr %7, align 4
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds ptr, ptr %20, i64 %22
  %24 = load ptr, ptr %23, align 8
  br label %26

25:
  br label %26

26:
  %27 = phi ptr [ %24, %19 ], [ null, %25 ]
  %28 = load ptr, ptr %8, align 8
  %29 = load ptr, ptr %9, align 8
  %30 = call i32 @deliver(ptr %27, i32 107, ptr %28, ptr %29) #10
  ret i32 %30
}

define internal i32 @deliver(ptr %0, i32 %1, ptr %2, ptr %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = icmp ne ptr %10, null
  br i1 %11, label %12, label %15

12:
  %13 = load ptr, ptr %5, align 8
  %14 = call i64 @strlen(ptr %13) #11
  br label %16

15:
  br label %16

16:
  %17 = phi i64 [ %14, %12 ], [ 0, %15 ]
  store i64 %17, ptr %9, align 8
  %18 = load ptr, ptr %8, align 8
  %19 = icmp ne ptr %18, null
  br i1 %19, label %20, label %28

20:
  %21 = load ptr, ptr %8, align 8
  %22 = getelementptr inbounds nuw %struct.descriptor, ptr %21, i32 0, i32 0
  %23 = load ptr, ptr %22, align 8
  %24 = load ptr, ptr %8, align 8
  %25 = getelementptr inbounds nuw %struct.descriptor, ptr %24, i32 0, i32 1
  %26 = load i64, ptr %25, align 8
  %27 = load i64, ptr %9, align 8
  call void @store_integer(ptr %23, i64 %26, i64 %27) #10
  br label %28

28:
  %29 = load ptr, ptr %7, align 8
  %30 = icmp ne ptr %29, null
  br i1 %30, label %31, label %40

31:
  %32 = load ptr, ptr %7, align 8
  %33 = getelementptr inbounds nuw %struct.descriptor, ptr %32, i32 0, i32 0
  %34 = load ptr, ptr %33, align 8
  %35 = load ptr, ptr %7, align 8
  %36 = getelementptr inbounds nuw %struct.descriptor, ptr %35, i32 0, i32 1
  %37 = load i64, ptr %36, align 8
  %38 = load ptr, ptr %5, align 8
  %39 = load i64, ptr %9, align 8
  call void @__weft_fortran_set_text(ptr %34, i64 %37, ptr %38, i64 %39) #10
  br label %40

40:
  %41 = load ptr, ptr %5, align 8
  %42 = icmp ne ptr %41, null
  br i1 %42, label %45, label %43

43:
  %44 = load i32, ptr %6, align 4
  br label %58

45:
  %46 = load ptr, ptr %7, align 8
  %47 = icmp ne ptr %46, null
  br i1 %47, label %48, label %54

48:
  %49 = load ptr, ptr %7, align 8
  %50 = getelementptr inbounds nuw %struct.descriptor, ptr %49, i32 0, i32 1
  %51 = load i64, ptr %50, align 8
  %52 = load i64, ptr %9, align 8
  %53 = icmp slt i64 %51, %52
  br label %54

54:
  %55 = phi i1 [ false, %45 ], [ %53, %48 ]
  %56 = zext i1 %55 to i64
  %57 = select i1 %55, i32 -1, i32 0
  br label %58

58:
  %59 = phi i32 [ %44, %43 ], [ %57, %54 ]
  ret i32 %59
}

define void @getarg_(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca %struct.descriptor, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = load i32, ptr %8, align 4
  call void @llvm.memset.p0.i64(ptr align 8 %7, i8 0, i64 408, i1 false)
  %10 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 0
  %11 = load ptr, ptr %5, align 8
  store ptr %11, ptr %10, align 8
  %12 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 1
  %13 = load i64, ptr %6, align 8
  store i64 %13, ptr %12, align 8
  %14 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 2
  %15 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 3
  %16 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 4
  %17 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 5
  %18 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 6
  %19 = getelementptr inbounds nuw %struct.descriptor, ptr %7, i32 0, i32 7
  %20 = call i32 @_FortranAGetCommandArgument(i32 %9, ptr %7, ptr null, ptr null, ptr null, i32 0) #10
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

define i32 @_FortranAGetCommand(ptr %0, ptr %1, ptr %2, ptr %3, i32 %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i64, align 8
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store i32 %4, ptr %10, align 4
  store i64 1, ptr %11, align 8
  store i32 0, ptr %12, align 4
  br label %16

16:
  %17 = load i32, ptr %12, align 4
  %18 = load i32, ptr @argument_count, align 4
  %19 = icmp slt i32 %17, %18
  br i1 %19, label %20, label %33

20:
  %21 = load ptr, ptr @arguments, align 8
  %22 = load i32, ptr %12, align 4
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds ptr, ptr %21, i64 %23
  %25 = load ptr, ptr %24, align 8
  %26 = call i64 @strlen(ptr %25) #11
  %27 = add i64 %26, 1
  %28 = load i64, ptr %11, align 8
  %29 = add i64 %28, %27
  store i64 %29, ptr %11, align 8
  br label %30

30:
  %31 = load i32, ptr %12, align 4
  %32 = add nsw i32 %31, 1
  store i32 %32, ptr %12, align 4
  br label %16, !llvm.loop !3

33:
  %34 = load i64, ptr %11, align 8
  %35 = call noalias ptr @calloc(i64 %34, i64 1) #10
  store ptr %35, ptr %13, align 8
  store i32 0, ptr %14, align 4
  br label %36

36:
  %37 = load i32, ptr %14, align 4
  %38 = load i32, ptr @argument_count, align 4
  %39 = icmp slt i32 %37, %38
  br i1 %39, label %40, label %56

40:
  %41 = load ptr, ptr %13, align 8
  %42 = load i32, ptr %14, align 4
  %43 = icmp ne i32 %42, 0
  %44 = zext i1 %43 to i64
  %45 = select i1 %43, ptr @.str.9, ptr @.str.10
  %46 = call ptr @strcat(ptr %41, ptr %45) #10
  %47 = load ptr, ptr @arguments, align 8
  %48 = load i32, ptr %14, align 4
  %49 = sext i32 %48 to i64
  %50 = getelementptr inbounds ptr, ptr %47, i64 %49
  %51 = load ptr, ptr %50, align 8
  %52 = call ptr @strcat(ptr %46, ptr %51) #10
  br label %53

53:
  %54 = load i32, ptr %14, align 4
  %55 = add nsw i32 %54, 1
  store i32 %55, ptr %14, align 4
  br label %36, !llvm.loop !5

56:
  %57 = load ptr, ptr %13, align 8
  %58 = load ptr, ptr %6, align 8
  %59 = load ptr, ptr %7, align 8
  %60 = call i32 @deliver(ptr %57, i32 0, ptr %58, ptr %59) #10
  store i32 %60, ptr %15, align 4
  %61 = load ptr, ptr %13, align 8
  call void @free(ptr %61) #10
  %62 = load i32, ptr %15, align 4
  ret i32 %62
}

declare i64 @strlen(ptr) #7

declare noalias ptr @calloc(i64, i64) #5

declare ptr @strcat(ptr, ptr) #5

declare void @free(ptr) #5

define i32 @_FortranAGetEnvVariable(ptr %0, ptr %1, ptr %2, i1 zeroext %3, ptr %4, ptr %5, i32 %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i8, align 1
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca i64, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i32, align 4
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  store ptr %2, ptr %10, align 8
  %18 = zext i1 %3 to i8
  store i8 %18, ptr %11, align 1
  store ptr %4, ptr %12, align 8
  store ptr %5, ptr %13, align 8
  store i32 %6, ptr %14, align 4
  %19 = load i8, ptr %11, align 1, !range !1, !noundef !2
  %20 = trunc i8 %19 to i1
  br i1 %20, label %21, label %29

21:
  %22 = load ptr, ptr %8, align 8
  %23 = getelementptr inbounds nuw %struct.descriptor, ptr %22, i32 0, i32 0
  %24 = load ptr, ptr %23, align 8
  %25 = load ptr, ptr %8, align 8
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %25, i32 0, i32 1
  %27 = load i64, ptr %26, align 8
  %28 = call i64 @_FortranALenTrim1(ptr %24, i64 %27) #10
  br label %33

29:
  %30 = load ptr, ptr %8, align 8
  %31 = getelementptr inbounds nuw %struct.descriptor, ptr %30, i32 0, i32 1
  %32 = load i64, ptr %31, align 8
  br label %33

33:
  %34 = phi i64 [ %28, %21 ], [ %32, %29 ]
  store i64 %34, ptr %15, align 8
  %35 = load i64, ptr %15, align 8
  %36 = add nsw i64 %35, 1
  %37 = call noalias ptr @calloc(i64 %36, i64 1) #10
  %38 = load ptr, ptr %8, align 8
  %39 = getelementptr inbounds nuw %struct.descriptor, ptr %38, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  %41 = load i64, ptr %15, align 8
  %42 = call ptr @memcpy(ptr %37, ptr %40, i64 %41) #10
  store ptr %42, ptr %16, align 8
  %43 = load ptr, ptr %16, align 8
  %44 = call ptr @getenv(ptr %43) #10
  %45 = load ptr, ptr %9, align 8
  %46 = load ptr, ptr %10, align 8
  %47 = call i32 @deliver(ptr %44, i32 1, ptr %45, ptr %46) #10
  store i32 %47, ptr %17, align 4
  %48 = load ptr, ptr %16, align 8
  call void @free(ptr %48) #10
  %49 = load i32, ptr %17, align 4
  ret i32 %49
}

declare i64 @_FortranALenTrim1(ptr, i64) #5

declare ptr @memcpy(ptr, ptr, i64) #5

declare ptr @getenv(ptr) #5

define double @_FortranACpuTime() #0 {
  %1 = call i64 @__weft_service(i64 5, i64 2, i64 0, i64 0, i64 0, i64 0) #10
  %2 = sitofp i64 %1 to double
  %3 = fmul double %2, 1.000000e-09
  ret double %3
}

define i64 @_FortranAtime() #0 {
  %1 = call i64 @time(ptr null) #10
  ret i64 %1
}

declare i64 @time(ptr) #5

define i64 @_FortranASystemClockCountRate(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp sge i32 %3, 8
  br i1 %4, label %5, label %6

5:
  br label %11

6:
  %7 = load i32, ptr %2, align 4
  %8 = icmp sge i32 %7, 2
  %9 = zext i1 %8 to i64
  %10 = select i1 %8, i32 1000, i32 10
  br label %11

11:
  %12 = phi i32 [ 1000000000, %5 ], [ %10, %6 ]
  %13 = sext i32 %12 to i64
  ret i64 %13
}

define i64 @_FortranASystemClockCountMax(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp sge i32 %3, 8
  br i1 %4, label %5, label %6

5:
  br label %13

6:
  %7 = load i32, ptr %2, align 4
  %8 = mul nsw i32 8, %7
  %9 = sub nsw i32 %8, 1
  %10 = zext i32 %9 to i64
  %11 = shl i64 1, %10
  %12 = sub nsw i64 %11, 1
  br label %13

13:
  %14 = phi i64 [ 9223372036854775807, %5 ], [ %12, %6 ]
  ret i64 %14
}

define i64 @_FortranASystemClockCount(i32 %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = call i64 @__weft_service(i64 5, i64 1, i64 0, i64 0, i64 0, i64 0) #10
  %4 = load i32, ptr %2, align 4
  %5 = call i64 @_FortranASystemClockCountRate(i32 %4) #10
  %6 = sdiv i64 1000000000, %5
  %7 = sdiv i64 %3, %6
  %8 = load i32, ptr %2, align 4
  %9 = call i64 @_FortranASystemClockCountMax(i32 %8) #10
  %10 = and i64 %7, %9
  ret i64 %10
}

define void @_FortranAEtime(ptr %0, ptr %1, ptr %2, i32 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca float, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %10 = call double @_FortranACpuTime() #10
  %11 = fptrunc double %10 to float
  store float %11, ptr %9, align 4
  %12 = load ptr, ptr %5, align 8
  %13 = icmp ne ptr %12, null
  br i1 %13, label %14, label %20

14:
  %15 = load float, ptr %9, align 4
  %16 = load ptr, ptr %5, align 8
  %17 = call ptr @__weft_fortran_element(ptr %16, i64 0) #10
  store float %15, ptr %17, align 4
  %18 = load ptr, ptr %5, align 8
  %19 = call ptr @__weft_fortran_element(ptr %18, i64 1) #10
  store float 0.000000e+00, ptr %19, align 4
  br label %20

20:
  %21 = load ptr, ptr %6, align 8
  %22 = icmp ne ptr %21, null
  br i1 %22, label %23, label %28

23:
  %24 = load float, ptr %9, align 4
  %25 = load ptr, ptr %6, align 8
  %26 = getelementptr inbounds nuw %struct.descriptor, ptr %25, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8
  store float %24, ptr %27, align 4
  br label %28

28:
  ret void
}

declare ptr @__weft_fortran_element(ptr, i64) #5

define void @_FortranADateAndTime(ptr %0, i64 %1, ptr %2, i64 %3, ptr %4, i64 %5, ptr %6, i32 %7, ptr %8) #0 {
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca ptr, align 8
  %15 = alloca i64, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 8
  %19 = alloca i64, align 8
  %20 = alloca ptr, align 8
  %21 = alloca i64, align 8
  %22 = alloca [8 x i32], align 16
  %23 = alloca [32 x i8], align 16
  %24 = alloca i64, align 8
  store ptr %0, ptr %10, align 8
  store i64 %1, ptr %11, align 8
  store ptr %2, ptr %12, align 8
  store i64 %3, ptr %13, align 8
  store ptr %4, ptr %14, align 8
  store i64 %5, ptr %15, align 8
  store ptr %6, ptr %16, align 8
  store i32 %7, ptr %17, align 4
  store ptr %8, ptr %18, align 8
  %25 = call i64 @__weft_service(i64 5, i64 0, i64 0, i64 0, i64 0, i64 0) #10
  %26 = sdiv i64 %25, 1000000
  store i64 %26, ptr %19, align 8
  %27 = load i64, ptr %19, align 8
  %28 = sdiv i64 %27, 1000
  store i64 %28, ptr %21, align 8
  %29 = call ptr @gmtime(ptr %21) #10
  store ptr %29, ptr %20, align 8
  %30 = load ptr, ptr %20, align 8
  %31 = getelementptr inbounds nuw %struct.tm, ptr %30, i32 0, i32 5
  %32 = load i32, ptr %31, align 4
  %33 = add nsw i32 %32, 1900
  store i32 %33, ptr %22, align 4
  %34 = getelementptr inbounds i32, ptr %22, i64 1
  %35 = load ptr, ptr %20, align 8
  %36 = getelementptr inbounds nuw %struct.tm, ptr %35, i32 0, i32 4
  %37 = load i32, ptr %36, align 8
  %38 = add nsw i32 %37, 1
  store i32 %38, ptr %34, align 4
  %39 = getelementptr inbounds i32, ptr %22, i64 2
  %40 = load ptr, ptr %20, align 8
  %41 = getelementptr inbounds nuw %struct.tm, ptr %40, i32 0, i32 3
  %42 = load i32, ptr %41, align 4
  store i32 %42, ptr %39, align 4
  %43 = getelementptr inbounds i32, ptr %22, i64 3
  store i32 0, ptr %43, align 4
  %44 = getelementptr inbounds i32, ptr %22, i64 4
  %45 = load ptr, ptr %20, align 8
  %46 = getelementptr inbounds nuw %struct.tm, ptr %45, i32 0, i32 2
  %47 = load i32, ptr %46, align 8
  store i32 %47, ptr %44, align 4
  %48 = getelementptr inbounds i32, ptr %22, i64 5
  %49 = load ptr, ptr %20, align 8
  %50 = getelementptr inbounds nuw %struct.tm, ptr %49, i32 0, i32 1
  %51 = load i32, ptr %50, align 4
  store i32 %51, ptr %48, align 4
  %52 = getelementptr inbounds i32, ptr %22, i64 6
  %53 = load ptr, ptr %20, align 8
  %54 = getelementptr inbounds nuw %struct.tm, ptr %53, i32 0, i32 0
  %55 = load i32, ptr %54, align 8
  store i32 %55, ptr %52, align 4
  %56 = getelementptr inbounds i32, ptr %22, i64 7
  %57 = load i64, ptr %19, align 8
  %58 = srem i64 %57, 1000
  %59 = trunc i64 %58 to i32
  store i32 %59, ptr %56, align 4
  %60 = load ptr, ptr %10, align 8
  %61 = icmp ne ptr %60, null
  br i1 %61, label %62, label %75

62:
  %63 = load ptr, ptr %10, align 8
  %64 = load i64, ptr %11, align 8
  %65 = getelementptr inbounds [32 x i8], ptr %23, i64 0, i64 0
  %66 = getelementptr inbounds [32 x i8], ptr %23, i64 0, i64 0
  %67 = getelementptr inbounds [8 x i32], ptr %22, i64 0, i64 0
  %68 = load i32, ptr %67, align 16
  %69 = getelementptr inbounds [8 x i32], ptr %22, i64 0, i64 1
  %70 = load i32, ptr %69, align 4
  %71 = getelementptr inbounds [8 x i32], ptr %22, i64 0, i64 2
  %72 = load i32, ptr %71, align 8
  %73 = call i32 (ptr, ptr, ...) @sprintf(ptr %66, ptr @.str.11, i32 %68, i32 %70, i32 %72) #10
  %74 = sext i32 %73 to i64
  call void @__weft_fortran_set_text(ptr %63, i64 %64, ptr %65, i64 %74) #10
  br label %75

75:
  %76 = load ptr, ptr %12, align 8
  %77 = icmp ne ptr %76, null
  br i1 %77, label %78, label %93

78:
  %79 = load ptr, ptr %12, align 8
  %80 = load i64, ptr %13, align 8
  %81 = getelementptr inbounds [32 x i8], ptr %23, i64 0, i64 0
  %82 = getelementptr inbounds [32 x i8], ptr %23, i64 0, i64 0
  %83 = getelementptr inbounds [8 x i32], ptr %22, i64 0, i64 4
  %84 = load i32, ptr %83, align 16
  %85 = getelementptr inbounds [8 x i32], ptr %22, i64 0, i64 5
  %86 = load i32, ptr %85, align 4
  %87 = getelementptr inbounds [8 x i32], ptr %22, i64 0, i64 6
  %88 = load i32, ptr %87, align 8
  %89 = getelementptr inbounds [8 x i32], ptr %22, i64 0, i64 7
  %90 = load i32, ptr %89, align 4
  %91 = call i32 (ptr, ptr, ...) @sprintf(ptr %82, ptr @.str.12, i32 %84, i32 %86, i32 %88, i32 %90) #10
  %92 = sext i32 %91 to i64
  call void @__weft_fortran_set_text(ptr %79, i64 %80, ptr %81, i64 %92) #10
  br label %93

93:
  %94 = load ptr, ptr %14, align 8
  %95 = icmp ne ptr %94, null
  br i1 %95, label %96, label %99

96:
  %97 = load ptr, ptr %14, align 8
  %98 = load i64, ptr %15, align 8
  call void @__weft_fortran_set_text(ptr %97, i64 %98, ptr @.str.13, i64 5) #10
  br label %99

99:
  store i64 0, ptr %24, align 8
  br label %100

100:
  %101 = load ptr, ptr %18, align 8
  %102 = icmp ne ptr %101, null
  br i1 %102, label %103, label %106

103:
  %104 = load i64, ptr %24, align 8
  %105 = icmp ult i64 %104, 8
  br label %106

106:
  %107 = phi i1 [ false, %100 ], [ %105, %103 ]
  br i1 %107, label %108, label %122

108:
  %109 = load ptr, ptr %18, align 8
  %110 = load i64, ptr %24, align 8
  %111 = call ptr @__weft_fortran_element(ptr %109, i64 %110) #10
  %112 = load ptr, ptr %18, align 8
  %113 = getelementptr inbounds nuw %struct.descriptor, ptr %112, i32 0, i32 1
  %114 = load i64, ptr %113, align 8
  %115 = load i64, ptr %24, align 8
  %116 = getelementptr inbounds nuw [8 x i32], ptr %22, i64 0, i64 %115
  %117 = load i32, ptr %116, align 4
  %118 = sext i32 %117 to i64
  call void @store_integer(ptr %111, i64 %114, i64 %118) #10
  br label %119

119:
  %120 = load i64, ptr %24, align 8
  %121 = add i64 %120, 1
  store i64 %121, ptr %24, align 8
  br label %100, !llvm.loop !6

122:
  ret void
}

declare ptr @gmtime(ptr) #5

declare void @__weft_fortran_set_text(ptr, i64, ptr, i64) #5

declare i32 @sprintf(ptr, ptr, ...) #5

define internal void @store_integer(ptr %0, i64 %1, i64 %2) #8 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load i64, ptr %5, align 8
  %8 = icmp eq i64 %7, 1
  br i1 %8, label %9, label %13

9:
  %10 = load i64, ptr %6, align 8
  %11 = trunc i64 %10 to i8
  %12 = load ptr, ptr %4, align 8
  store i8 %11, ptr %12, align 1
  br label %32

13:
  %14 = load i64, ptr %5, align 8
  %15 = icmp eq i64 %14, 2
  br i1 %15, label %16, label %20

16:
  %17 = load i64, ptr %6, align 8
  %18 = trunc i64 %17 to i16
  %19 = load ptr, ptr %4, align 8
  store i16 %18, ptr %19, align 2
  br label %31

20:
  %21 = load i64, ptr %5, align 8
  %22 = icmp eq i64 %21, 4
  br i1 %22, label %23, label %27

23:
  %24 = load i64, ptr %6, align 8
  %25 = trunc i64 %24 to i32
  %26 = load ptr, ptr %4, align 8
  store i32 %25, ptr %26, align 4
  br label %30

27:
  %28 = load i64, ptr %6, align 8
  %29 = load ptr, ptr %4, align 8
  store i64 %28, ptr %29, align 8
  br label %30

30:
  br label %31

31:
  br label %32

32:
  ret void
}

declare void @llvm.va_end.p0(ptr) #3

attributes #0 = { nounwind }
attributes #1 = { noreturn }
attributes #2 = { noinline noreturn nounwind }
attributes #3 = { nocallback nofree nosync nounwind willreturn }
attributes #4 = { noinline nounwind }
attributes #5 = { }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { nounwind willreturn memory(read) }
attributes #8 = { alwaysinline nounwind }
attributes #9 = { noreturn }
attributes #10 = { }
attributes #11 = { nounwind willreturn memory(read) }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
