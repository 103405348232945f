.version 1
.machine "x1-ssp"
.set "registers.v.count=8"
.file 1 "my dir/daxpy.c"
.file 2 "/usr/include/helper.h"
.weakref optional

.function global start
.loop 1 .L1 at=1:3:2 streamed
.loop 2 .L2 at=1:4:3 parent=1 vector claim="safevl=8"
.loc 1:2:1
	lui a1, %hi("a1"+16)
	add.l a1, a1, %lo("a1"+16)
	lui a3, %hi(optional)
.L1:
.within 1
	call helper
.L2:
.within 2
.loc 2:900:17
	setvl vl, a2
	vld.d.na v1, [a1, -8], m0
	vgather.d v2, [a1, v3.w*8], m1
	vsub.d v1, s1, v1, m0
.loc 0:0:0
	lsync v,s
.loc 1:5:0
	bgtz a2, .L2
.within 1
	bnz s3, .L1
.within 0
	bz a0, .-4
	ret
.L3:

.function local helper
	ret

.data local "a1" align=16
.bytes "one\x00\xff"
.zero 27

.const weak "jump table" align=8
.i32 start:.L2
.bytes "\x01\x02\x03\x04"
.i64 helper-4

.data global zeros align=1
.zero 1048576
.alias global second zeros+8
