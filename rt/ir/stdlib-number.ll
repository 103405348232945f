; Code generated from rt/src/stdlib/number.c by irgen. DO NOT EDIT.
source_filename = "src/stdlib/number.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@__isoc23_strtol = alias i64 (ptr, ptr, i32), ptr @strtol
@__isoc23_strtoll = alias i64 (ptr, ptr, i32), ptr @strtoll
@__isoc23_strtoimax = alias i64 (ptr, ptr, i32), ptr @strtoimax
@__isoc23_strtoul = alias i64 (ptr, ptr, i32), ptr @strtoul
@__isoc23_strtoull = alias i64 (ptr, ptr, i32), ptr @strtoull
@__isoc23_strtoumax = alias i64 (ptr, ptr, i32), ptr @strtoumax

define i64 @strtol(ptr noalias %0, ptr noalias %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i32, ptr %6, align 4
  %10 = call i64 @parse_integer(ptr %7, ptr %8, i32 %9, i1 zeroext true) #4
  ret i64 %10
}

define internal i64 @parse_integer(ptr %0, ptr %1, i32 %2, i1 zeroext %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i8, align 1
  %10 = alloca ptr, align 8
  %11 = alloca i8, align 1
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i8, align 1
  %16 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store i32 %2, ptr %8, align 4
  %17 = zext i1 %3 to i8
  store i8 %17, ptr %9, align 1
  %18 = load i32, ptr %8, align 4
  %19 = icmp slt i32 %18, 0
  br i1 %19, label %26, label %20

20:
  %21 = load i32, ptr %8, align 4
  %22 = icmp eq i32 %21, 1
  br i1 %22, label %26, label %23

23:
  %24 = load i32, ptr %8, align 4
  %25 = icmp sgt i32 %24, 36
  br i1 %25, label %26, label %28

26:
  %27 = call ptr @__errno_location() #5
  store i32 22, ptr %27, align 4
  store i64 0, ptr %5, align 8
  br label %198

28:
  %29 = load ptr, ptr %6, align 8
  store ptr %29, ptr %10, align 8
  br label %30

30:
  %31 = load ptr, ptr %10, align 8
  %32 = load i8, ptr %31, align 1
  %33 = sext i8 %32 to i32
  %34 = icmp eq i32 %33, 32
  %35 = zext i1 %34 to i32
  %36 = load ptr, ptr %10, align 8
  %37 = load i8, ptr %36, align 1
  %38 = sext i8 %37 to i32
  %39 = sub i32 %38, 9
  %40 = icmp ule i32 %39, 4
  %41 = zext i1 %40 to i32
  %42 = or i32 %35, %41
  %43 = icmp ne i32 %42, 0
  br i1 %43, label %44, label %47

44:
  %45 = load ptr, ptr %10, align 8
  %46 = getelementptr inbounds nuw i8, ptr %45, i32 1
  store ptr %46, ptr %10, align 8
  br label %30, !llvm.loop !1

47:
  %48 = load ptr, ptr %10, align 8
  %49 = load i8, ptr %48, align 1
  %50 = sext i8 %49 to i32
  %51 = icmp eq i32 %50, 45
  %52 = zext i1 %51 to i8
  store i8 %52, ptr %11, align 1
  %53 = load i8, ptr %11, align 1, !range !3, !noundef !4
  %54 = trunc i8 %53 to i1
  br i1 %54, label %60, label %55

55:
  %56 = load ptr, ptr %10, align 8
  %57 = load i8, ptr %56, align 1
  %58 = sext i8 %57 to i32
  %59 = icmp eq i32 %58, 43
  br label %60

60:
  %61 = phi i1 [ true, %47 ], [ %59, %55 ]
  %62 = zext i1 %61 to i32
  %63 = load ptr, ptr %10, align 8
  %64 = sext i32 %62 to i64
  %65 = getelementptr inbounds i8, ptr %63, i64 %64
  store ptr %65, ptr %10, align 8
  %66 = load i32, ptr %8, align 4
  %67 = icmp eq i32 %66, 0
  br i1 %67, label %71, label %68

68:
  %69 = load i32, ptr %8, align 4
  %70 = icmp eq i32 %69, 16
  br i1 %70, label %71, label %105

71:
  %72 = load ptr, ptr %10, align 8
  %73 = getelementptr inbounds i8, ptr %72, i64 0
  %74 = load i8, ptr %73, align 1
  %75 = sext i8 %74 to i32
  %76 = icmp eq i32 %75, 48
  br i1 %76, label %77, label %105

77:
  %78 = load ptr, ptr %10, align 8
  %79 = getelementptr inbounds i8, ptr %78, i64 1
  %80 = load i8, ptr %79, align 1
  %81 = sext i8 %80 to i32
  %82 = or i32 %81, 32
  %83 = icmp eq i32 %82, 120
  br i1 %83, label %84, label %105

84:
  %85 = load ptr, ptr %10, align 8
  %86 = getelementptr inbounds i8, ptr %85, i64 2
  %87 = load i8, ptr %86, align 1
  %88 = sext i8 %87 to i32
  %89 = sub i32 %88, 48
  %90 = icmp ule i32 %89, 9
  %91 = zext i1 %90 to i32
  %92 = load ptr, ptr %10, align 8
  %93 = getelementptr inbounds i8, ptr %92, i64 2
  %94 = load i8, ptr %93, align 1
  %95 = sext i8 %94 to i32
  %96 = or i32 %95, 32
  %97 = sub i32 %96, 97
  %98 = icmp ule i32 %97, 5
  %99 = zext i1 %98 to i32
  %100 = or i32 %91, %99
  %101 = icmp ne i32 %100, 0
  br i1 %101, label %102, label %105

102:
  %103 = load ptr, ptr %10, align 8
  %104 = getelementptr inbounds i8, ptr %103, i64 2
  store ptr %104, ptr %10, align 8
  store i32 16, ptr %8, align 4
  br label %116

105:
  %106 = load i32, ptr %8, align 4
  %107 = icmp eq i32 %106, 0
  br i1 %107, label %108, label %115

108:
  %109 = load ptr, ptr %10, align 8
  %110 = load i8, ptr %109, align 1
  %111 = sext i8 %110 to i32
  %112 = icmp eq i32 %111, 48
  %113 = zext i1 %112 to i64
  %114 = select i1 %112, i32 8, i32 10
  store i32 %114, ptr %8, align 4
  br label %115

115:
  br label %116

116:
  %117 = load ptr, ptr %10, align 8
  store ptr %117, ptr %12, align 8
  store i64 0, ptr %13, align 8
  %118 = load i8, ptr %9, align 1, !range !3, !noundef !4
  %119 = trunc i8 %118 to i1
  br i1 %119, label %120, label %125

120:
  %121 = load i8, ptr %11, align 1, !range !3, !noundef !4
  %122 = trunc i8 %121 to i1
  %123 = zext i1 %122 to i64
  %124 = add i64 9223372036854775807, %123
  br label %126

125:
  br label %126

126:
  %127 = phi i64 [ %124, %120 ], [ -1, %125 ]
  store i64 %127, ptr %14, align 8
  store i8 0, ptr %15, align 1
  br label %128

128:
  %129 = load ptr, ptr %10, align 8
  %130 = load i8, ptr %129, align 1
  %131 = call i32 @digit_value(i8 signext %130) #4
  store i32 %131, ptr %16, align 4
  %132 = load i32, ptr %8, align 4
  %133 = icmp slt i32 %131, %132
  br i1 %133, label %134, label %164

134:
  %135 = load i64, ptr %13, align 8
  %136 = load i32, ptr %8, align 4
  %137 = sext i32 %136 to i64
  %138 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %135, i64 %137)
  %139 = extractvalue { i64, i1 } %138, 1
  %140 = extractvalue { i64, i1 } %138, 0
  store i64 %140, ptr %13, align 8
  %141 = zext i1 %139 to i32
  %142 = load i8, ptr %15, align 1, !range !3, !noundef !4
  %143 = trunc i8 %142 to i1
  %144 = zext i1 %143 to i32
  %145 = or i32 %144, %141
  %146 = icmp ne i32 %145, 0
  %147 = zext i1 %146 to i8
  store i8 %147, ptr %15, align 1
  %148 = load i64, ptr %13, align 8
  %149 = load i32, ptr %16, align 4
  %150 = sext i32 %149 to i64
  %151 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %148, i64 %150)
  %152 = extractvalue { i64, i1 } %151, 1
  %153 = extractvalue { i64, i1 } %151, 0
  store i64 %153, ptr %13, align 8
  %154 = zext i1 %152 to i32
  %155 = load i8, ptr %15, align 1, !range !3, !noundef !4
  %156 = trunc i8 %155 to i1
  %157 = zext i1 %156 to i32
  %158 = or i32 %157, %154
  %159 = icmp ne i32 %158, 0
  %160 = zext i1 %159 to i8
  store i8 %160, ptr %15, align 1
  br label %161

161:
  %162 = load ptr, ptr %10, align 8
  %163 = getelementptr inbounds nuw i8, ptr %162, i32 1
  store ptr %163, ptr %10, align 8
  br label %128, !llvm.loop !5

164:
  %165 = load ptr, ptr %7, align 8
  %166 = icmp ne ptr %165, null
  br i1 %166, label %167, label %178

167:
  %168 = load ptr, ptr %10, align 8
  %169 = load ptr, ptr %12, align 8
  %170 = icmp eq ptr %168, %169
  br i1 %170, label %171, label %173

171:
  %172 = load ptr, ptr %6, align 8
  br label %175

173:
  %174 = load ptr, ptr %10, align 8
  br label %175

175:
  %176 = phi ptr [ %172, %171 ], [ %174, %173 ]
  %177 = load ptr, ptr %7, align 8
  store ptr %176, ptr %177, align 8
  br label %178

178:
  %179 = load i8, ptr %15, align 1, !range !3, !noundef !4
  %180 = trunc i8 %179 to i1
  br i1 %180, label %185, label %181

181:
  %182 = load i64, ptr %13, align 8
  %183 = load i64, ptr %14, align 8
  %184 = icmp ugt i64 %182, %183
  br i1 %184, label %185, label %188

185:
  %186 = call ptr @__errno_location() #5
  store i32 34, ptr %186, align 4
  %187 = load i64, ptr %14, align 8
  store i64 %187, ptr %5, align 8
  br label %198

188:
  %189 = load i8, ptr %11, align 1, !range !3, !noundef !4
  %190 = trunc i8 %189 to i1
  br i1 %190, label %191, label %194

191:
  %192 = load i64, ptr %13, align 8
  %193 = sub i64 0, %192
  br label %196

194:
  %195 = load i64, ptr %13, align 8
  br label %196

196:
  %197 = phi i64 [ %193, %191 ], [ %195, %194 ]
  store i64 %197, ptr %5, align 8
  br label %198

198:
  %199 = load i64, ptr %5, align 8
  ret i64 %199
}

define i64 @strtoll(ptr noalias %0, ptr noalias %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i32, ptr %6, align 4
  %10 = call i64 @parse_integer(ptr %7, ptr %8, i32 %9, i1 zeroext true) #4
  ret i64 %10
}

define i64 @strtoimax(ptr noalias %0, ptr noalias %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i32, ptr %6, align 4
  %10 = call i64 @parse_integer(ptr %7, ptr %8, i32 %9, i1 zeroext true) #4
  ret i64 %10
}

define i64 @strtoul(ptr noalias %0, ptr noalias %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i32, ptr %6, align 4
  %10 = call i64 @parse_integer(ptr %7, ptr %8, i32 %9, i1 zeroext false) #4
  ret i64 %10
}

define i64 @strtoull(ptr noalias %0, ptr noalias %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i32, ptr %6, align 4
  %10 = call i64 @parse_integer(ptr %7, ptr %8, i32 %9, i1 zeroext false) #4
  ret i64 %10
}

define i64 @strtoumax(ptr noalias %0, ptr noalias %1, i32 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i32, ptr %6, align 4
  %10 = call i64 @parse_integer(ptr %7, ptr %8, i32 %9, i1 zeroext false) #4
  ret i64 %10
}

define i32 @atoi(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 @strtol(ptr %3, ptr null, i32 10) #4
  %5 = trunc i64 %4 to i32
  ret i32 %5
}

define i64 @atol(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 @strtol(ptr %3, ptr null, i32 10) #4
  ret i64 %4
}

define i64 @atoll(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 @strtol(ptr %3, ptr null, i32 10) #4
  ret i64 %4
}

define double @strtod(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca double, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  store double 0.000000e+00, ptr %5, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8
  call void @parse_float(ptr %6, ptr %7, ptr %5, i64 8) #4
  %8 = load double, ptr %5, align 8
  ret double %8
}

define internal void @parse_float(ptr %0, ptr %1, ptr %2, i64 %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = ptrtoint ptr %10 to i64
  %12 = load ptr, ptr %7, align 8
  %13 = ptrtoint ptr %12 to i64
  %14 = load i64, ptr %8, align 8
  %15 = call i64 @__weft_service(i64 8, i64 %11, i64 %13, i64 %14, i64 0, i64 0) #4
  store i64 %15, ptr %9, align 8
  %16 = load i64, ptr %9, align 8
  %17 = and i64 %16, 1
  %18 = icmp ne i64 %17, 0
  br i1 %18, label %19, label %21

19:
  %20 = call ptr @__errno_location() #5
  store i32 34, ptr %20, align 4
  br label %21

21:
  %22 = load ptr, ptr %6, align 8
  %23 = icmp ne ptr %22, null
  br i1 %23, label %24, label %30

24:
  %25 = load ptr, ptr %5, align 8
  %26 = load i64, ptr %9, align 8
  %27 = ashr i64 %26, 1
  %28 = getelementptr inbounds i8, ptr %25, i64 %27
  %29 = load ptr, ptr %6, align 8
  store ptr %28, ptr %29, align 8
  br label %30

30:
  ret void
}

define float @strtof(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca float, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  store float 0.000000e+00, ptr %5, align 4
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8
  call void @parse_float(ptr %6, ptr %7, ptr %5, i64 4) #4
  %8 = load float, ptr %5, align 4
  ret float %8
}

define double @strtold(ptr noalias %0, ptr noalias %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call double @strtod(ptr %5, ptr %6) #4
  ret double %7
}

define double @atof(ptr %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call double @strtod(ptr %3, ptr null) #4
  ret double %4
}

declare ptr @__errno_location() #1

define internal i32 @digit_value(i8 signext %0) #0 {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
  %3 = load i8, ptr %2, align 1
  %4 = sext i8 %3 to i32
  %5 = sub i32 %4, 48
  %6 = icmp ule i32 %5, 9
  br i1 %6, label %7, label %11

7:
  %8 = load i8, ptr %2, align 1
  %9 = sext i8 %8 to i32
  %10 = sub nsw i32 %9, 48
  br label %26

11:
  %12 = load i8, ptr %2, align 1
  %13 = sext i8 %12 to i32
  %14 = or i32 %13, 32
  %15 = sub i32 %14, 97
  %16 = icmp ule i32 %15, 25
  br i1 %16, label %17, label %23

17:
  %18 = load i8, ptr %2, align 1
  %19 = sext i8 %18 to i32
  %20 = or i32 %19, 32
  %21 = sub nsw i32 %20, 97
  %22 = add nsw i32 %21, 10
  br label %24

23:
  br label %24

24:
  %25 = phi i32 [ %22, %17 ], [ 2147483647, %23 ]
  br label %26

26:
  %27 = phi i32 [ %10, %7 ], [ %25, %24 ]
  ret i32 %27
}

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #2

declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64) #2

declare i64 @__weft_service(i64, i64, i64, i64, i64, i64) #3

attributes #0 = { nounwind }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { }
attributes #4 = { }
attributes #5 = { nounwind willreturn memory(none) }


!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{i8 0, i8 2}
!4 = !{}
!5 = distinct !{!5, !2}
