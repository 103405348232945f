; Code generated from rt/src/posix/getopt.c by irgen. DO NOT EDIT.
source_filename = "src/posix/getopt.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.command = type { i32, ptr, ptr, ptr, ptr }
%struct.option = type { ptr, i32, ptr, i32 }

@optind = global i32 1, align 4
@opterr = global i32 1, align 4
@optarg = global ptr null, align 8
@optopt = global i32 0, align 4
@.str = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@cluster = internal global ptr @.str, align 8
@.str.1 = private unnamed_addr constant [3 x i8] c"--\00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"=\00", align 1
@.str.3 = private unnamed_addr constant [30 x i8] c"%s: unrecognized option '%s'\0A\00", align 1
@.str.4 = private unnamed_addr constant [45 x i8] c"%s: option '--%s' doesn't allow an argument\0A\00", align 1
@.str.5 = private unnamed_addr constant [40 x i8] c"%s: option '--%s' requires an argument\0A\00", align 1
@stderr = external global ptr, align 8
@.str.6 = private unnamed_addr constant [43 x i8] c"%s: option requires an argument -- '%.1s'\0A\00", align 1
@.str.7 = private unnamed_addr constant [30 x i8] c"%s: invalid option -- '%.1s'\0A\00", align 1

@__posix_getopt = alias i32 (i32, ptr, ptr), ptr @getopt

define i32 @getopt_long(i32 %0, ptr %1, ptr %2, ptr %3, ptr %4) #0 {
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca %struct.command, align 8
  store i32 %0, ptr %6, align 4
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store ptr %4, ptr %10, align 8
  %12 = getelementptr inbounds nuw %struct.command, ptr %11, i32 0, i32 0
  %13 = load i32, ptr %6, align 4
  store i32 %13, ptr %12, align 8
  %14 = getelementptr i8, ptr %11, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %14, i8 0, i64 4, i1 false)
  %15 = getelementptr inbounds nuw %struct.command, ptr %11, i32 0, i32 1
  %16 = load ptr, ptr %7, align 8
  store ptr %16, ptr %15, align 8
  %17 = getelementptr inbounds nuw %struct.command, ptr %11, i32 0, i32 2
  %18 = load ptr, ptr %8, align 8
  store ptr %18, ptr %17, align 8
  %19 = getelementptr inbounds nuw %struct.command, ptr %11, i32 0, i32 3
  %20 = load ptr, ptr %9, align 8
  store ptr %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw %struct.command, ptr %11, i32 0, i32 4
  %22 = load ptr, ptr %10, align 8
  store ptr %22, ptr %21, align 8
  %23 = call i32 @next_option(ptr %11) #4
  ret i32 %23
}

define internal i32 @next_option(ptr %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr null, ptr @optarg, align 8
  %9 = load i32, ptr @optind, align 4
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %12

11:
  store i32 1, ptr @optind, align 4
  store ptr @.str, ptr @cluster, align 8
  br label %12

12:
  %13 = load ptr, ptr %3, align 8
  %14 = getelementptr inbounds nuw %struct.command, ptr %13, i32 0, i32 2
  %15 = load ptr, ptr %14, align 8
  %16 = load i8, ptr %15, align 1
  %17 = sext i8 %16 to i32
  %18 = icmp eq i32 %17, 43
  %19 = zext i1 %18 to i8
  store i8 %19, ptr %4, align 1
  %20 = load i8, ptr %4, align 1, !range !1, !noundef !2
  %21 = trunc i8 %20 to i1
  %22 = zext i1 %21 to i32
  %23 = load ptr, ptr %3, align 8
  %24 = getelementptr inbounds nuw %struct.command, ptr %23, i32 0, i32 2
  %25 = load ptr, ptr %24, align 8
  %26 = sext i32 %22 to i64
  %27 = getelementptr inbounds i8, ptr %25, i64 %26
  store ptr %27, ptr %24, align 8
  %28 = load i32, ptr @optind, align 4
  store i32 %28, ptr %5, align 4
  %29 = load i32, ptr @optind, align 4
  store i32 %29, ptr %6, align 4
  br label %30

30:
  %31 = load i8, ptr %4, align 1, !range !1, !noundef !2
  %32 = trunc i8 %31 to i1
  br i1 %32, label %48, label %33

33:
  %34 = load i32, ptr %6, align 4
  %35 = load ptr, ptr %3, align 8
  %36 = getelementptr inbounds nuw %struct.command, ptr %35, i32 0, i32 0
  %37 = load i32, ptr %36, align 8
  %38 = icmp slt i32 %34, %37
  br i1 %38, label %39, label %48

39:
  %40 = load ptr, ptr %3, align 8
  %41 = getelementptr inbounds nuw %struct.command, ptr %40, i32 0, i32 1
  %42 = load ptr, ptr %41, align 8
  %43 = load i32, ptr %6, align 4
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds ptr, ptr %42, i64 %44
  %46 = load ptr, ptr %45, align 8
  %47 = call zeroext i1 @is_operand(ptr %46) #4
  br label %48

48:
  %49 = phi i1 [ false, %33 ], [ false, %30 ], [ %47, %39 ]
  br i1 %49, label %50, label %53

50:
  %51 = load i32, ptr %6, align 4
  %52 = add nsw i32 %51, 1
  store i32 %52, ptr %6, align 4
  br label %30, !llvm.loop !3

53:
  %54 = load i32, ptr %6, align 4
  %55 = load ptr, ptr %3, align 8
  %56 = getelementptr inbounds nuw %struct.command, ptr %55, i32 0, i32 0
  %57 = load i32, ptr %56, align 8
  %58 = icmp sge i32 %54, %57
  br i1 %58, label %68, label %59

59:
  %60 = load ptr, ptr %3, align 8
  %61 = getelementptr inbounds nuw %struct.command, ptr %60, i32 0, i32 1
  %62 = load ptr, ptr %61, align 8
  %63 = load i32, ptr %6, align 4
  %64 = sext i32 %63 to i64
  %65 = getelementptr inbounds ptr, ptr %62, i64 %64
  %66 = load ptr, ptr %65, align 8
  %67 = call zeroext i1 @is_operand(ptr %66) #4
  br i1 %67, label %68, label %69

68:
  store i32 -1, ptr %2, align 4
  br label %119

69:
  %70 = load i32, ptr %6, align 4
  store i32 %70, ptr @optind, align 4
  %71 = load ptr, ptr %3, align 8
  %72 = call i32 @option_at_optind(ptr %71) #4
  store i32 %72, ptr %7, align 4
  br label %73

73:
  %74 = load i32, ptr %6, align 4
  %75 = load i32, ptr @optind, align 4
  %76 = icmp slt i32 %74, %75
  br i1 %76, label %77, label %116

77:
  %78 = load ptr, ptr %3, align 8
  %79 = getelementptr inbounds nuw %struct.command, ptr %78, i32 0, i32 1
  %80 = load ptr, ptr %79, align 8
  %81 = load i32, ptr %6, align 4
  %82 = sext i32 %81 to i64
  %83 = getelementptr inbounds ptr, ptr %80, i64 %82
  %84 = load ptr, ptr %83, align 8
  store ptr %84, ptr %8, align 8
  %85 = load ptr, ptr %3, align 8
  %86 = getelementptr inbounds nuw %struct.command, ptr %85, i32 0, i32 1
  %87 = load ptr, ptr %86, align 8
  %88 = load i32, ptr %5, align 4
  %89 = sext i32 %88 to i64
  %90 = getelementptr inbounds ptr, ptr %87, i64 %89
  %91 = getelementptr inbounds ptr, ptr %90, i64 1
  %92 = load ptr, ptr %3, align 8
  %93 = getelementptr inbounds nuw %struct.command, ptr %92, i32 0, i32 1
  %94 = load ptr, ptr %93, align 8
  %95 = load i32, ptr %5, align 4
  %96 = sext i32 %95 to i64
  %97 = getelementptr inbounds ptr, ptr %94, i64 %96
  %98 = load i32, ptr %6, align 4
  %99 = load i32, ptr %5, align 4
  %100 = sub nsw i32 %98, %99
  %101 = sext i32 %100 to i64
  %102 = mul i64 %101, 8
  %103 = call ptr @memmove(ptr %91, ptr %97, i64 %102) #4
  %104 = load ptr, ptr %8, align 8
  %105 = load ptr, ptr %3, align 8
  %106 = getelementptr inbounds nuw %struct.command, ptr %105, i32 0, i32 1
  %107 = load ptr, ptr %106, align 8
  %108 = load i32, ptr %5, align 4
  %109 = sext i32 %108 to i64
  %110 = getelementptr inbounds ptr, ptr %107, i64 %109
  store ptr %104, ptr %110, align 8
  br label %111

111:
  %112 = load i32, ptr %6, align 4
  %113 = add nsw i32 %112, 1
  store i32 %113, ptr %6, align 4
  %114 = load i32, ptr %5, align 4
  %115 = add nsw i32 %114, 1
  store i32 %115, ptr %5, align 4
  br label %73, !llvm.loop !5

116:
  %117 = load i32, ptr %5, align 4
  store i32 %117, ptr @optind, align 4
  %118 = load i32, ptr %7, align 4
  store i32 %118, ptr %2, align 4
  br label %119

119:
  %120 = load i32, ptr %2, align 4
  ret i32 %120
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

define i32 @getopt(i32 %0, ptr %1, ptr %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca %struct.command, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %8 = getelementptr inbounds nuw %struct.command, ptr %7, i32 0, i32 0
  %9 = load i32, ptr %4, align 4
  store i32 %9, ptr %8, align 8
  %10 = getelementptr i8, ptr %7, i64 4
  call void @llvm.memset.p0.i64(ptr align 4 %10, i8 0, i64 4, i1 false)
  %11 = getelementptr inbounds nuw %struct.command, ptr %7, i32 0, i32 1
  %12 = load ptr, ptr %5, align 8
  store ptr %12, ptr %11, align 8
  %13 = getelementptr inbounds nuw %struct.command, ptr %7, i32 0, i32 2
  %14 = load ptr, ptr %6, align 8
  store ptr %14, ptr %13, align 8
  %15 = getelementptr inbounds nuw %struct.command, ptr %7, i32 0, i32 3
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw %struct.command, ptr %7, i32 0, i32 4
  store ptr null, ptr %16, align 8
  %17 = call i32 @next_option(ptr %7) #4
  ret i32 %17
}

define internal zeroext i1 @is_operand(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %3, i64 0
  %5 = load i8, ptr %4, align 1
  %6 = sext i8 %5 to i32
  %7 = icmp ne i32 %6, 45
  br i1 %7, label %14, label %8

8:
  %9 = load ptr, ptr %2, align 8
  %10 = getelementptr inbounds i8, ptr %9, i64 1
  %11 = load i8, ptr %10, align 1
  %12 = icmp ne i8 %11, 0
  %13 = xor i1 %12, true
  br label %14

14:
  %15 = phi i1 [ true, %1 ], [ %13, %8 ]
  ret i1 %15
}

define internal i32 @option_at_optind(ptr %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.command, ptr %5, i32 0, i32 1
  %7 = load ptr, ptr %6, align 8
  %8 = load i32, ptr @optind, align 4
  %9 = sext i32 %8 to i64
  %10 = getelementptr inbounds ptr, ptr %7, i64 %9
  %11 = load ptr, ptr %10, align 8
  store ptr %11, ptr %4, align 8
  %12 = load ptr, ptr @cluster, align 8
  %13 = load i8, ptr %12, align 1
  %14 = icmp ne i8 %13, 0
  br i1 %14, label %22, label %15

15:
  %16 = load ptr, ptr %4, align 8
  %17 = call i32 @strcmp(ptr %16, ptr @.str.1) #5
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %22

19:
  %20 = load i32, ptr @optind, align 4
  %21 = add nsw i32 %20, 1
  store i32 %21, ptr @optind, align 4
  store i32 -1, ptr %2, align 4
  br label %45

22:
  %23 = load ptr, ptr @cluster, align 8
  %24 = load i8, ptr %23, align 1
  %25 = icmp ne i8 %24, 0
  br i1 %25, label %40, label %26

26:
  %27 = load ptr, ptr %3, align 8
  %28 = getelementptr inbounds nuw %struct.command, ptr %27, i32 0, i32 3
  %29 = load ptr, ptr %28, align 8
  %30 = icmp ne ptr %29, null
  br i1 %30, label %31, label %40

31:
  %32 = load ptr, ptr %4, align 8
  %33 = getelementptr inbounds i8, ptr %32, i64 1
  %34 = load i8, ptr %33, align 1
  %35 = sext i8 %34 to i32
  %36 = icmp eq i32 %35, 45
  br i1 %36, label %37, label %40

37:
  %38 = load ptr, ptr %3, align 8
  %39 = call i32 @long_option(ptr %38) #4
  br label %43

40:
  %41 = load ptr, ptr %3, align 8
  %42 = call i32 @short_option(ptr %41) #4
  br label %43

43:
  %44 = phi i32 [ %39, %37 ], [ %42, %40 ]
  store i32 %44, ptr %2, align 4
  br label %45

45:
  %46 = load i32, ptr %2, align 4
  ret i32 %46
}

declare ptr @memmove(ptr, ptr, i64) #2

declare i32 @strcmp(ptr, ptr) #3

define internal i32 @long_option(ptr %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = getelementptr inbounds nuw %struct.command, ptr %7, i32 0, i32 1
  %9 = load ptr, ptr %8, align 8
  %10 = load i32, ptr @optind, align 4
  %11 = add nsw i32 %10, 1
  store i32 %11, ptr @optind, align 4
  %12 = sext i32 %10 to i64
  %13 = getelementptr inbounds ptr, ptr %9, i64 %12
  %14 = load ptr, ptr %13, align 8
  store ptr %14, ptr %4, align 8
  %15 = load ptr, ptr %4, align 8
  %16 = load ptr, ptr %4, align 8
  %17 = call i64 @strcspn(ptr %16, ptr @.str.2) #5
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 %17
  store ptr %18, ptr %5, align 8
  %19 = load ptr, ptr %3, align 8
  %20 = getelementptr inbounds nuw %struct.command, ptr %19, i32 0, i32 3
  %21 = load ptr, ptr %20, align 8
  %22 = load ptr, ptr %4, align 8
  %23 = getelementptr inbounds i8, ptr %22, i64 2
  %24 = load ptr, ptr %5, align 8
  %25 = load ptr, ptr %4, align 8
  %26 = ptrtoint ptr %24 to i64
  %27 = ptrtoint ptr %25 to i64
  %28 = sub i64 %26, %27
  %29 = sub nsw i64 %28, 2
  %30 = call ptr @find_name(ptr %21, ptr %23, i64 %29) #4
  store ptr %30, ptr %6, align 8
  %31 = load ptr, ptr %6, align 8
  %32 = icmp ne ptr %31, null
  br i1 %32, label %33, label %37

33:
  %34 = load ptr, ptr %6, align 8
  %35 = getelementptr inbounds nuw %struct.option, ptr %34, i32 0, i32 3
  %36 = load i32, ptr %35, align 8
  br label %38

37:
  br label %38

38:
  %39 = phi i32 [ %36, %33 ], [ 0, %37 ]
  store i32 %39, ptr @optopt, align 4
  %40 = load ptr, ptr %6, align 8
  %41 = icmp ne ptr %40, null
  br i1 %41, label %46, label %42

42:
  %43 = load ptr, ptr %3, align 8
  %44 = load ptr, ptr %4, align 8
  %45 = call i32 @complain(ptr %43, ptr @.str.3, ptr %44, i1 zeroext false) #4
  store i32 %45, ptr %2, align 4
  br label %143

46:
  %47 = load ptr, ptr %5, align 8
  %48 = load i8, ptr %47, align 1
  %49 = sext i8 %48 to i32
  %50 = icmp ne i32 %49, 0
  br i1 %50, label %51, label %62

51:
  %52 = load ptr, ptr %6, align 8
  %53 = getelementptr inbounds nuw %struct.option, ptr %52, i32 0, i32 1
  %54 = load i32, ptr %53, align 8
  %55 = icmp eq i32 %54, 0
  br i1 %55, label %56, label %62

56:
  %57 = load ptr, ptr %3, align 8
  %58 = load ptr, ptr %6, align 8
  %59 = getelementptr inbounds nuw %struct.option, ptr %58, i32 0, i32 0
  %60 = load ptr, ptr %59, align 8
  %61 = call i32 @complain(ptr %57, ptr @.str.4, ptr %60, i1 zeroext false) #4
  store i32 %61, ptr %2, align 4
  br label %143

62:
  %63 = load ptr, ptr %5, align 8
  %64 = load i8, ptr %63, align 1
  %65 = icmp ne i8 %64, 0
  br i1 %65, label %83, label %66

66:
  %67 = load ptr, ptr %6, align 8
  %68 = getelementptr inbounds nuw %struct.option, ptr %67, i32 0, i32 1
  %69 = load i32, ptr %68, align 8
  %70 = icmp eq i32 %69, 1
  br i1 %70, label %71, label %83

71:
  %72 = load i32, ptr @optind, align 4
  %73 = load ptr, ptr %3, align 8
  %74 = getelementptr inbounds nuw %struct.command, ptr %73, i32 0, i32 0
  %75 = load i32, ptr %74, align 8
  %76 = icmp eq i32 %72, %75
  br i1 %76, label %77, label %83

77:
  %78 = load ptr, ptr %3, align 8
  %79 = load ptr, ptr %6, align 8
  %80 = getelementptr inbounds nuw %struct.option, ptr %79, i32 0, i32 0
  %81 = load ptr, ptr %80, align 8
  %82 = call i32 @complain(ptr %78, ptr @.str.5, ptr %81, i1 zeroext true) #4
  store i32 %82, ptr %2, align 4
  br label %143

83:
  %84 = load ptr, ptr %5, align 8
  %85 = load i8, ptr %84, align 1
  %86 = sext i8 %85 to i32
  %87 = icmp ne i32 %86, 0
  br i1 %87, label %88, label %91

88:
  %89 = load ptr, ptr %5, align 8
  %90 = getelementptr inbounds i8, ptr %89, i64 1
  br label %108

91:
  %92 = load ptr, ptr %6, align 8
  %93 = getelementptr inbounds nuw %struct.option, ptr %92, i32 0, i32 1
  %94 = load i32, ptr %93, align 8
  %95 = icmp eq i32 %94, 1
  br i1 %95, label %96, label %105

96:
  %97 = load ptr, ptr %3, align 8
  %98 = getelementptr inbounds nuw %struct.command, ptr %97, i32 0, i32 1
  %99 = load ptr, ptr %98, align 8
  %100 = load i32, ptr @optind, align 4
  %101 = add nsw i32 %100, 1
  store i32 %101, ptr @optind, align 4
  %102 = sext i32 %100 to i64
  %103 = getelementptr inbounds ptr, ptr %99, i64 %102
  %104 = load ptr, ptr %103, align 8
  br label %106

105:
  br label %106

106:
  %107 = phi ptr [ %104, %96 ], [ null, %105 ]
  br label %108

108:
  %109 = phi ptr [ %90, %88 ], [ %107, %106 ]
  store ptr %109, ptr @optarg, align 8
  %110 = load ptr, ptr %3, align 8
  %111 = getelementptr inbounds nuw %struct.command, ptr %110, i32 0, i32 4
  %112 = load ptr, ptr %111, align 8
  %113 = icmp ne ptr %112, null
  br i1 %113, label %114, label %127

114:
  %115 = load ptr, ptr %6, align 8
  %116 = load ptr, ptr %3, align 8
  %117 = getelementptr inbounds nuw %struct.command, ptr %116, i32 0, i32 3
  %118 = load ptr, ptr %117, align 8
  %119 = ptrtoint ptr %115 to i64
  %120 = ptrtoint ptr %118 to i64
  %121 = sub i64 %119, %120
  %122 = sdiv exact i64 %121, 32
  %123 = trunc i64 %122 to i32
  %124 = load ptr, ptr %3, align 8
  %125 = getelementptr inbounds nuw %struct.command, ptr %124, i32 0, i32 4
  %126 = load ptr, ptr %125, align 8
  store i32 %123, ptr %126, align 4
  br label %127

127:
  %128 = load ptr, ptr %6, align 8
  %129 = getelementptr inbounds nuw %struct.option, ptr %128, i32 0, i32 2
  %130 = load ptr, ptr %129, align 8
  %131 = icmp ne ptr %130, null
  br i1 %131, label %136, label %132

132:
  %133 = load ptr, ptr %6, align 8
  %134 = getelementptr inbounds nuw %struct.option, ptr %133, i32 0, i32 3
  %135 = load i32, ptr %134, align 8
  store i32 %135, ptr %2, align 4
  br label %143

136:
  %137 = load ptr, ptr %6, align 8
  %138 = getelementptr inbounds nuw %struct.option, ptr %137, i32 0, i32 3
  %139 = load i32, ptr %138, align 8
  %140 = load ptr, ptr %6, align 8
  %141 = getelementptr inbounds nuw %struct.option, ptr %140, i32 0, i32 2
  %142 = load ptr, ptr %141, align 8
  store i32 %139, ptr %142, align 4
  store i32 0, ptr %2, align 4
  br label %143

143:
  %144 = load i32, ptr %2, align 4
  ret i32 %144
}

define internal i32 @short_option(ptr %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  store ptr %0, ptr %3, align 8
  %7 = load ptr, ptr @cluster, align 8
  %8 = load i8, ptr %7, align 1
  %9 = icmp ne i8 %8, 0
  br i1 %9, label %19, label %10

10:
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds nuw %struct.command, ptr %11, i32 0, i32 1
  %13 = load ptr, ptr %12, align 8
  %14 = load i32, ptr @optind, align 4
  %15 = sext i32 %14 to i64
  %16 = getelementptr inbounds ptr, ptr %13, i64 %15
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds i8, ptr %17, i64 1
  store ptr %18, ptr @cluster, align 8
  br label %19

19:
  %20 = load ptr, ptr @cluster, align 8
  %21 = getelementptr inbounds nuw i8, ptr %20, i32 1
  store ptr %21, ptr @cluster, align 8
  store ptr %20, ptr %4, align 8
  %22 = load ptr, ptr %4, align 8
  %23 = load i8, ptr %22, align 1
  %24 = sext i8 %23 to i32
  %25 = icmp eq i32 %24, 58
  br i1 %25, label %26, label %27

26:
  br label %35

27:
  %28 = load ptr, ptr %3, align 8
  %29 = getelementptr inbounds nuw %struct.command, ptr %28, i32 0, i32 2
  %30 = load ptr, ptr %29, align 8
  %31 = load ptr, ptr %4, align 8
  %32 = load i8, ptr %31, align 1
  %33 = sext i8 %32 to i32
  %34 = call ptr @strchr(ptr %30, i32 %33) #5
  br label %35

35:
  %36 = phi ptr [ null, %26 ], [ %34, %27 ]
  store ptr %36, ptr %5, align 8
  %37 = load ptr, ptr %5, align 8
  %38 = icmp ne ptr %37, null
  br i1 %38, label %39, label %45

39:
  %40 = load ptr, ptr %5, align 8
  %41 = getelementptr inbounds i8, ptr %40, i64 1
  %42 = load i8, ptr %41, align 1
  %43 = sext i8 %42 to i32
  %44 = icmp eq i32 %43, 58
  br label %45

45:
  %46 = phi i1 [ false, %35 ], [ %44, %39 ]
  %47 = zext i1 %46 to i8
  store i8 %47, ptr %6, align 1
  %48 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %49 = trunc i8 %48 to i1
  br i1 %49, label %50, label %57

50:
  %51 = load ptr, ptr @cluster, align 8
  %52 = load i8, ptr %51, align 1
  %53 = sext i8 %52 to i32
  %54 = icmp ne i32 %53, 0
  br i1 %54, label %55, label %57

55:
  %56 = load ptr, ptr @cluster, align 8
  store ptr %56, ptr @optarg, align 8
  store ptr @.str, ptr @cluster, align 8
  br label %57

57:
  %58 = load ptr, ptr @cluster, align 8
  %59 = load i8, ptr %58, align 1
  %60 = icmp ne i8 %59, 0
  %61 = xor i1 %60, true
  %62 = zext i1 %61 to i32
  %63 = load i32, ptr @optind, align 4
  %64 = add nsw i32 %63, %62
  store i32 %64, ptr @optind, align 4
  %65 = load ptr, ptr %5, align 8
  %66 = icmp ne ptr %65, null
  br i1 %66, label %67, label %83

67:
  %68 = load i8, ptr %6, align 1, !range !1, !noundef !2
  %69 = trunc i8 %68 to i1
  br i1 %69, label %70, label %79

70:
  %71 = load ptr, ptr @optarg, align 8
  %72 = icmp ne ptr %71, null
  br i1 %72, label %79, label %73

73:
  %74 = load ptr, ptr %5, align 8
  %75 = getelementptr inbounds i8, ptr %74, i64 2
  %76 = load i8, ptr %75, align 1
  %77 = sext i8 %76 to i32
  %78 = icmp eq i32 %77, 58
  br i1 %78, label %79, label %83

79:
  %80 = load ptr, ptr %4, align 8
  %81 = load i8, ptr %80, align 1
  %82 = sext i8 %81 to i32
  store i32 %82, ptr %2, align 4
  br label %120

83:
  %84 = load ptr, ptr %5, align 8
  %85 = icmp ne ptr %84, null
  br i1 %85, label %86, label %104

86:
  %87 = load i32, ptr @optind, align 4
  %88 = load ptr, ptr %3, align 8
  %89 = getelementptr inbounds nuw %struct.command, ptr %88, i32 0, i32 0
  %90 = load i32, ptr %89, align 8
  %91 = icmp slt i32 %87, %90
  br i1 %91, label %92, label %104

92:
  %93 = load ptr, ptr %3, align 8
  %94 = getelementptr inbounds nuw %struct.command, ptr %93, i32 0, i32 1
  %95 = load ptr, ptr %94, align 8
  %96 = load i32, ptr @optind, align 4
  %97 = add nsw i32 %96, 1
  store i32 %97, ptr @optind, align 4
  %98 = sext i32 %96 to i64
  %99 = getelementptr inbounds ptr, ptr %95, i64 %98
  %100 = load ptr, ptr %99, align 8
  store ptr %100, ptr @optarg, align 8
  %101 = load ptr, ptr %4, align 8
  %102 = load i8, ptr %101, align 1
  %103 = sext i8 %102 to i32
  store i32 %103, ptr %2, align 4
  br label %120

104:
  %105 = load ptr, ptr %4, align 8
  %106 = load i8, ptr %105, align 1
  %107 = sext i8 %106 to i32
  store i32 %107, ptr @optopt, align 4
  %108 = load ptr, ptr %5, align 8
  %109 = icmp ne ptr %108, null
  br i1 %109, label %110, label %114

110:
  %111 = load ptr, ptr %3, align 8
  %112 = load ptr, ptr %4, align 8
  %113 = call i32 @complain(ptr %111, ptr @.str.6, ptr %112, i1 zeroext true) #4
  br label %118

114:
  %115 = load ptr, ptr %3, align 8
  %116 = load ptr, ptr %4, align 8
  %117 = call i32 @complain(ptr %115, ptr @.str.7, ptr %116, i1 zeroext false) #4
  br label %118

118:
  %119 = phi i32 [ %113, %110 ], [ %117, %114 ]
  store i32 %119, ptr %2, align 4
  br label %120

120:
  %121 = load i32, ptr %2, align 4
  ret i32 %121
}

declare i64 @strcspn(ptr, ptr) #3

define internal ptr @find_name(ptr %0, ptr %1, i64 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr null, ptr %8, align 8
  store i32 0, ptr %9, align 4
  %11 = load ptr, ptr %5, align 8
  store ptr %11, ptr %10, align 8
  br label %12

12:
  %13 = load ptr, ptr %10, align 8
  %14 = getelementptr inbounds nuw %struct.option, ptr %13, i32 0, i32 0
  %15 = load ptr, ptr %14, align 8
  %16 = icmp ne ptr %15, null
  br i1 %16, label %17, label %43

17:
  %18 = load ptr, ptr %10, align 8
  %19 = getelementptr inbounds nuw %struct.option, ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = load ptr, ptr %6, align 8
  %22 = load i64, ptr %7, align 8
  %23 = call i32 @strncmp(ptr %20, ptr %21, i64 %22) #5
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %25, label %39

25:
  %26 = load ptr, ptr %10, align 8
  %27 = getelementptr inbounds nuw %struct.option, ptr %26, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8
  %29 = load i64, ptr %7, align 8
  %30 = getelementptr inbounds nuw i8, ptr %28, i64 %29
  %31 = load i8, ptr %30, align 1
  %32 = icmp ne i8 %31, 0
  br i1 %32, label %35, label %33

33:
  %34 = load ptr, ptr %10, align 8
  store ptr %34, ptr %4, align 8
  br label %51

35:
  %36 = load ptr, ptr %10, align 8
  store ptr %36, ptr %8, align 8
  %37 = load i32, ptr %9, align 4
  %38 = add nsw i32 %37, 1
  store i32 %38, ptr %9, align 4
  br label %39

39:
  br label %40

40:
  %41 = load ptr, ptr %10, align 8
  %42 = getelementptr inbounds nuw %struct.option, ptr %41, i32 1
  store ptr %42, ptr %10, align 8
  br label %12, !llvm.loop !6

43:
  %44 = load i32, ptr %9, align 4
  %45 = icmp eq i32 %44, 1
  br i1 %45, label %46, label %48

46:
  %47 = load ptr, ptr %8, align 8
  br label %49

48:
  br label %49

49:
  %50 = phi ptr [ %47, %46 ], [ null, %48 ]
  store ptr %50, ptr %4, align 8
  br label %51

51:
  %52 = load ptr, ptr %4, align 8
  ret ptr %52
}

define internal i32 @complain(ptr %0, ptr %1, ptr %2, i1 zeroext %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i8, align 1
  %9 = alloca i8, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %10 = zext i1 %3 to i8
  store i8 %10, ptr %8, align 1
  %11 = load ptr, ptr %5, align 8
  %12 = getelementptr inbounds nuw %struct.command, ptr %11, i32 0, i32 2
  %13 = load ptr, ptr %12, align 8
  %14 = load i8, ptr %13, align 1
  %15 = sext i8 %14 to i32
  %16 = icmp eq i32 %15, 58
  %17 = zext i1 %16 to i8
  store i8 %17, ptr %9, align 1
  %18 = load i32, ptr @opterr, align 4
  %19 = icmp ne i32 %18, 0
  br i1 %19, label %20, label %33

20:
  %21 = load i8, ptr %9, align 1, !range !1, !noundef !2
  %22 = trunc i8 %21 to i1
  br i1 %22, label %33, label %23

23:
  %24 = load ptr, ptr @stderr, align 8
  %25 = load ptr, ptr %6, align 8
  %26 = load ptr, ptr %5, align 8
  %27 = getelementptr inbounds nuw %struct.command, ptr %26, i32 0, i32 1
  %28 = load ptr, ptr %27, align 8
  %29 = getelementptr inbounds ptr, ptr %28, i64 0
  %30 = load ptr, ptr %29, align 8
  %31 = load ptr, ptr %7, align 8
  %32 = call i32 (ptr, ptr, ...) @fprintf(ptr %24, ptr %25, ptr %30, ptr %31) #4
  br label %33

33:
  %34 = load i8, ptr %9, align 1, !range !1, !noundef !2
  %35 = trunc i8 %34 to i1
  br i1 %35, label %36, label %39

36:
  %37 = load i8, ptr %8, align 1, !range !1, !noundef !2
  %38 = trunc i8 %37 to i1
  br label %39

39:
  %40 = phi i1 [ false, %33 ], [ %38, %36 ]
  %41 = zext i1 %40 to i64
  %42 = select i1 %40, i32 58, i32 63
  ret i32 %42
}

declare i32 @strncmp(ptr, ptr, i64) #3

declare i32 @fprintf(ptr, ptr, ...) #2

declare ptr @strchr(ptr, i32) #3

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { }
attributes #3 = { nounwind willreturn memory(read) }
attributes #4 = { }
attributes #5 = { nounwind willreturn memory(read) }


!1 = !{i8 0, i8 2}
!2 = !{}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
