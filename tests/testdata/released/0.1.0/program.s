.version 1
.machine "x1"
.table "table.toml" "# An X1 with a fused multiply-add.\nversion = 1\nextends = \"x1\"\nname = \"released\"\n\n[[instruction]]\nfor = \"float\"\nsyntax = \"fma.$t {d:s}, {a:s}, {b:s}, {c:s}\"\nencoding = \"R4 op=60 fn=$type\"\nmeaning = \"d = fma.$T(a, b, c)\"\nunit = \"float\"\nlatency = 10\n\n[[instruction]]\nfor = \"float\"\nsyntax = \"vfma.$t {d:v}, {a:v}, {b:v}, {c:v}, {m:m}\"\nencoding = \"V4 op=61 fn=$type\"\nmeaning = \"d = fma.$T(a, b, c) if m\"\nunit = \"vmultiply\"\nlatency = \"vector_multiply\"\n\n[vector]\nlength = 32\n"
.file 1 "program.c"

.function global kernel
.loc 1:15:0
	add.l a63, a63, -16
	st.l a60, [a63, 0]
.loc 1:17:3
	lui a17, %hi(weft.arguments)
	lui a18, %hi(kernel.region1)
	add.l a18, a18, %lo(kernel.region1)
	lui a19, %hi(__weft_task)
	st.l a1, [a17, %lo(weft.arguments)]
	st.l a18, [a19, %lo(__weft_task)]
	msync
	call kernel.region1
	msync
.loc 1:19:1
	ld.l a60, [a63, 0]
	add.l a63, a63, 16
	ret

.function global main
.loop 1 .L1 at=1:23:3
.loc 1:21:0
	add.l a63, a63, -512
	st.l a36, [a63, 0]
	st.l a37, [a63, 8]
	st.l a38, [a63, 16]
	st.l a39, [a63, 24]
	st.l a40, [a63, 32]
	st.l a41, [a63, 40]
	st.l a42, [a63, 48]
	st.l a43, [a63, 56]
	st.l a44, [a63, 64]
	st.l a45, [a63, 72]
	st.l a46, [a63, 80]
	st.l a47, [a63, 88]
	st.l a48, [a63, 96]
	st.l a49, [a63, 104]
	st.l a50, [a63, 112]
	st.l a51, [a63, 120]
	st.l a52, [a63, 128]
	st.l a53, [a63, 136]
	st.l a54, [a63, 144]
	st.l a55, [a63, 152]
	st.l a56, [a63, 160]
	st.l a57, [a63, 168]
	st.l a58, [a63, 176]
	st.l a59, [a63, 184]
	st.l a60, [a63, 192]
	st.l s39, [a63, 200]
	st.l s40, [a63, 208]
	st.l s41, [a63, 216]
	st.l s42, [a63, 224]
	st.l s43, [a63, 232]
	st.l s44, [a63, 240]
	st.l s45, [a63, 248]
	st.l s46, [a63, 256]
	st.l s47, [a63, 264]
	st.l s48, [a63, 272]
	st.l s49, [a63, 280]
	st.l s50, [a63, 288]
	st.l s51, [a63, 296]
	st.l s52, [a63, 304]
	st.l s53, [a63, 312]
	st.l s54, [a63, 320]
	st.l s55, [a63, 328]
	st.l s56, [a63, 336]
	st.l s57, [a63, 344]
	st.l s58, [a63, 352]
	st.l s59, [a63, 360]
	st.l s60, [a63, 368]
	st.l s61, [a63, 376]
	st.l s62, [a63, 384]
.loc 1:89:0
	st.w a0, [a63, 396]
.loc 1:22:15
	li a1, 4000
	li a2, 8
	call calloc
.loc 1:22:11
	st.l a1, [a63, 408]
.loc 1:23:21
	li a17, 4000
.loc 1:23:12
	st.w a0, [a63, 392]
.loc 1:24:14
	lui a18, 0x66668000
	add.l a18, a18, -6553
.loc 1:24:10
	lui a19, %hi(x)
	add.l a19, a19, %lo(x)
.loc 1:24:34
	lui a20, 0x10624000
	add.l a20, a20, 3539
.loc 1:24:26
	lui a21, %hi(at)
	add.l a21, a21, %lo(at)
	j .L1
.L2:
.within 1
.loc 1:24:14
	mulhigh.w a24, a22, a18
.loc 1:24:30
	mul.w a25, a22, 7
.loc 1:24:14
	shr.w a26, a22, 31
.loc 1:23:27
	add.w a27, a22, 1
	st.w a27, [a63, 392]
.loc 1:24:14
	shr.w a28, a24, 2
.loc 1:24:34
	mulhigh.w a29, a25, a20
.loc 1:24:14
	sub.w a30, a28, a26
.loc 1:24:34
	shr.w a31, a25, 31
.loc 1:24:14
	mul.w a32, a30, 10
.loc 1:24:34
	shr.w a33, a29, 8
	sub.w a34, a33, a31
.loc 1:24:14
	sub.w a35, a22, a32
.loc 1:24:34
	mul.w a36, a34, a17
.loc 1:24:14
	mov s17, a35
.loc 1:24:12
	cvt.d.w s18, s17
.loc 1:24:34
	sub.w a37, a25, a36
.loc 1:24:26
	st.w a37, [a21, a22*4]
.loc 1:24:10
	st.d s18, [a19, a22*8]
.L1:
.loc 1:23:19
	ld.w a22, [a63, 392]
.loc 1:23:21
	lt.w a23, a22, a17
	bnz a23, .L2
.within 0
.loc 1:25:15
	lui a1, %hi(back)
	add.l a1, a1, %lo(back)
	call _setjmp
.loc 1:25:7
	st.w a1, [a63, 400]
.loc 1:26:10
	ld.l a1, [a63, 408]
.loc 1:26:3
	call kernel
.loc 1:27:34
	ld.w a38, [a63, 400]
.loc 1:27:28
	lui a39, %hi(words)
	add.l a39, a39, %lo(words)
.loc 1:27:42
	ld.l a40, [a63, 408]
.loc 1:27:28
	ld.l s19, [a39, a38*8]
.loc 1:27:42
	ld.d s20, [a40, 112]
.loc 1:27:53
	ld.d s1, [a40, 280]
.loc 1:27:42
	st.l s19, [a63, 416]
.loc 1:27:53
	st.l s20, [a63, 424]
.loc 1:27:49
	call exp
.loc 1:27:3
	ld.l s21, [a63, 416]
	lui a1, %hi(.str)
	add.l a1, a1, %lo(.str)
	ld.l s22, [a63, 424]
	add.l a2, a63, 432
	st.d s1, [a63, 496]
	st.l s21, [a63, 440]
	st.d s22, [a63, 480]
	call printf
.loc 1:28:8
	ld.w s23, [a63, 400]
	bz s23, .L3
.L4:
.loc 1:30:1
	ld.w a1, [a63, 396]
	ld.l a36, [a63, 0]
	ld.l a37, [a63, 8]
	ld.l a38, [a63, 16]
	ld.l a39, [a63, 24]
	ld.l a40, [a63, 32]
	ld.l a41, [a63, 40]
	ld.l a42, [a63, 48]
	ld.l a43, [a63, 56]
	ld.l a44, [a63, 64]
	ld.l a45, [a63, 72]
	ld.l a46, [a63, 80]
	ld.l a47, [a63, 88]
	ld.l a48, [a63, 96]
	ld.l a49, [a63, 104]
	ld.l a50, [a63, 112]
	ld.l a51, [a63, 120]
	ld.l a52, [a63, 128]
	ld.l a53, [a63, 136]
	ld.l a54, [a63, 144]
	ld.l a55, [a63, 152]
	ld.l a56, [a63, 160]
	ld.l a57, [a63, 168]
	ld.l a58, [a63, 176]
	ld.l a59, [a63, 184]
	ld.l a60, [a63, 192]
	ld.l s39, [a63, 200]
	ld.l s40, [a63, 208]
	ld.l s41, [a63, 216]
	ld.l s42, [a63, 224]
	ld.l s43, [a63, 232]
	ld.l s44, [a63, 240]
	ld.l s45, [a63, 248]
	ld.l s46, [a63, 256]
	ld.l s47, [a63, 264]
	ld.l s48, [a63, 272]
	ld.l s49, [a63, 280]
	ld.l s50, [a63, 288]
	ld.l s51, [a63, 296]
	ld.l s52, [a63, 304]
	ld.l s53, [a63, 312]
	ld.l s54, [a63, 320]
	ld.l s55, [a63, 328]
	ld.l s56, [a63, 336]
	ld.l s57, [a63, 344]
	ld.l s58, [a63, 352]
	ld.l s59, [a63, 360]
	ld.l s60, [a63, 368]
	ld.l s61, [a63, 376]
	ld.l s62, [a63, 384]
	add.l a63, a63, 512
	ret
.L3:
.loc 1:29:5
	lui a1, %hi(back)
	add.l a1, a1, %lo(back)
	li a2, 1
	call longjmp
	j .L4

.function local kernel.region1
.loop 1 .L1 at=1:17:3 vector streamed claim="concurrent"
.loc 1:17:3
	ssp a17
.loc 1:18:7
	li a18, 4000
	mul.l a19, a17, a18
	lui a20, %hi(at)
	add.l a20, a20, %lo(at)
	li a21, 1000
.loc 1:17:3
	li a22, 8000
.loc 1:18:7
	cvl a23, a21
.loc 1:17:3
	mul.l a24, a17, a22
	lui a25, %hi(x)
	add.l a25, a25, %lo(x)
	cvl a26, a21
.loc 1:18:7
	add.l a27, a20, a19
.loc 1:17:3
	lui a28, %hi(weft.arguments)
.loc 1:18:7
	setvl vl, a23
	vld.w v0, [a27, 0], m0
.loc 1:17:3
	ld.l a29, [a28, %lo(weft.arguments)]
	add.l a30, a25, a24
.loc 1:18:5
	li s17, 3
.loc 1:18:7
	li a31, 968
.loc 1:18:22
	lti s18, 0x4008000000000000
.loc 1:18:7
	cvl a32, a31
.loc 1:18:17
	lti s19, 0x3fe0000000000000
	setvl vl, a26
	vld.d v1, [a30, 0], m0
	lti s20, 0x3ff0000000000000
.loc 1:17:3
	add.l a33, a27, 128
.loc 1:18:17
	li a61, 32
	setvl vl, a61
	vsplat.d v2, s19, m0
	vsplat.d v3, s20, m0
.loc 1:17:3
	add.l a34, a30, 256
	add.l a35, a33, 128
	li a17, 32
	li s21, -31
	li s22, 1
.loc 1:18:7
	setvl vl, a32
	vld.w v4, [a27, 128], m0
.loc 1:18:5
	setvl vl, a26
	vcvt.l.w v5, v0, m0
	vshl.l v6, v5, s17, m0
.loc 1:18:14
	vgather.d v7, [a29, v6.l], m0
.loc 1:18:22
	vlt.d m1, s18, v1, m0
	j .L1
.L3:
.within 1
.loc 1:17:3
	mov v4, v14
.L1:
	add.l a18, a17, 32
	sub.l a19, a21, a17
	cvl a20, a19
.loc 1:18:7
	sub.l a22, a31, a17
	cvl a23, a22
.loc 1:17:3
	add.l a24, a34, 256
	add.l a25, a35, 128
	add.l s23, s21, 1
	ne.l s24, s23, s0
	sel a27, s22, a20, a0
	sel a28, s22, a23, a0
.loc 1:18:17
	setvl vl, a27
	vld.d v8, [a34, 0], m0
.loc 1:18:28
	setvl vl, a26
	vsqrt.d v9, v1, m1
.loc 1:18:46
	mnot m2, m1
.loc 1:18:7
	setvl vl, a28
	vld.w v10, [a35, 0], m0
.loc 1:18:22
	setvl vl, a27
	vlt.d m3, s18, v8, m0
.loc 1:18:14
	vgather.d v11, [a29, v4.w*8], m0
.loc 1:18:52
	setvl vl, a26
	vfma.d v9, v1, v2, v3, m2
.loc 1:18:14
	vadd.d v12, v7, v9, m0
	vscatter.d v12, [a29, v6.l], m0
.loc 1:17:3
	bz s22, .L2
	add.l a17, a18, 32
	sub.l a30, a21, a18
	cvl a32, a30
.loc 1:18:7
	sub.l a33, a31, a18
	cvl a18, a33
.loc 1:17:3
	add.l s21, s23, 1
	ne.l s22, s21, s0
	sel a26, s24, a32, a0
	sel a19, s24, a18, a0
.loc 1:18:17
	setvl vl, a26
	vld.d v1, [a34, 256], m0
.loc 1:18:28
	setvl vl, a27
	vsqrt.d v13, v8, m3
.loc 1:18:46
	mnot m4, m3
.loc 1:18:7
	setvl vl, a19
	vld.w v14, [a35, 128], m0
.loc 1:17:3
	add.l a34, a24, 256
	add.l a35, a25, 128
.loc 1:18:22
	setvl vl, a26
	vlt.d m1, s18, v1, m0
.loc 1:18:5
	vcvt.l.w v15, v10, m0
	vshl.l v6, v15, s17, m0
.loc 1:18:14
	vgather.d v7, [a29, v6.l], m0
.loc 1:18:52
	setvl vl, a27
	vfma.d v13, v8, v2, v3, m4
.loc 1:18:14
	vadd.d v16, v11, v13, m0
	vscatter.d v16, [a29, v4.w*8], m0
.loc 1:17:3
	bnz s23, .L3
.L2:
.within 0
	ret

.function local _setjmp
	mov a2, a1
	li a1, 0
	st.l a63, [a2, 0]
	st.l a62, [a2, 8]
	st.l a60, [a2, 16]
	ret

.function local longjmp
	mov a17, a1
	eq.w a18, a2, a0
	or.w a1, a2, a18
	mov a2, a17
	ld.l a63, [a2, 0]
	ld.l a62, [a2, 8]
	ld.l a60, [a2, 16]
	ret

.data local x align=16
.zero 32000

.data local at align=16
.zero 16000

.data local back align=16
.zero 200

.const local words align=16
.i64 .str.1
.i64 .str.2

.const local .str align=1
.bytes "%s %.6f %.6f\n"
.zero 1

.const local .str.1 align=1
.bytes "first"
.zero 1

.const local .str.2 align=1
.bytes "again"
.zero 1

.data local weft.arguments align=8
.zero 8
