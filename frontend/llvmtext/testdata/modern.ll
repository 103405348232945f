; Syntax that came after LLVM 14, and what flang adds.
%pair = type { i32, %inner }
%inner = type <{ i8, [2 x ptr] }>
$shared = comdat any

@"odd name\22" = linkonce_odr dso_local global <4 x i32> splat (i32 7), comdat($shared), align 16, !dbg !8
@payload = constant double 0xFFF8000000000123
@brain = global bfloat 0xR3F80
@target = global ptr blockaddress(@modern, %exit)
@inside = global ptr getelementptr inbounds nuw inrange(-8, 8) (i8, ptr @payload, i64 4)

define range(i32 0, 9) i32 @modern(ptr noalias captures(none) initializes((0, 4)) %p, ptr byval(%pair) align 8 %0, i32 %n) #0 !dbg !2 {
  %wide = zext nneg i32 %n to i64, !dbg !3
  %odd = or disjoint i64 %wide, 1
  %small = icmp samesign ult i64 %odd, 9
    #dbg_value(i64 %later, !4, !DIExpression(DW_OP_plus_uconst, 1), !3)
    #dbg_label(!5, !3)
  %later = trunc nuw nsw i128 170141183460469231731687303715884105727 to i64
  %old = atomicrmw fmax ptr %p, double 1.0e+00 syncscope("singlethread") monotonic, align 8
  %root = tail call fast nofpclass(nan inf) double (double, ...) @old(double noundef %old, i32 1) memory(none)
  br label %exit, !llvm.loop !6

exit:
  ret i32 0
}

declare void @old() memory(argmem: read, inaccessiblemem: none)

attributes #0 = { noinline uwtable(sync) allockind("alloc") memory(read, argmem: readwrite) "no-nans-fp-math"="true" }

!named = !{!1}
!1 = !DIFile(filename: "m.c", directory: ".", future: !{!"field"})
!2 = distinct !DISubprogram(name: "modern", file: !1, line: 4, flags: DIFlagA | DIFlagB)
!3 = !DILocation(line: 5, column: 6, scope: !2, atomGroup: 1)
!4 = !DILocalVariable(name: "count", scope: !2, type: null)
!5 = !DIFutureNode(anything: goes)
!6 = distinct !{!6, !3, !7}
!7 = !{!"llvm.loop.unroll.count", i32 4}
!8 = !DIGlobalVariableExpression(var: !1000000, expr: !DIExpression())
!1000000 = distinct !DIGlobalVariable(name: "sevens", file: !1, line: 2)
