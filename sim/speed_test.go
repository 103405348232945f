package sim

import (
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func cpuSeconds(b *testing.B) float64 {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

// BenchmarkSpeed times the simulator itself, on loops in assembly.
func BenchmarkSpeed(b *testing.B) {
	const own = "shl.l a9, a9, 16\nadd.l a10, a10, a9\n"
	loops := []struct{ name, text string }{
		{"scalar", own + `loop:
			and.l a1, a20, 255
			ld.d s1, [a10, a1*8]
			ld.d s2, [a10, 4096]
			mul.d s1, s1, s2
			add.d s3, s3, s1
			st.d s3, [a10, a1*8]
			xor.l a2, a2, a1
			shl.l a3, a2, 3`},
		{"calls", `j loop
			leaf: add.l a1, a1, 1
			add.l a2, a2, 1
			add.l a3, a3, 1
			add.l a4, a4, 1
			ret
			loop: call leaf`},
		{"vector", own + `add.l a11, a10, 512
			loop: vld.d v1, [a10, 0], m0
			vld.d v2, [a11, 0], m0
			vmul.d v3, v1, s1, m0
			vadd.d v4, v3, v2, m0
			vst.d v4, [a11, 0], m0
			lsync v,v`},
	}
	for _, loop := range loops {
		for _, mode := range []struct {
			name, machine string
			options       Options
		}{{"one", "x1-ssp", Options{}}, {"four", "x1", Options{}}, {"validate", "x1-ssp", Options{Validate: true}}} {
			b.Run(loop.name+"/"+mode.name, func(b *testing.B) {
				m, instructions, elements := open(b, mode.machine), 0.0, 0.0
				start := cpuSeconds(b)
				for b.Loop() {
					s := run(b, m, loopOf(loop.text, 131071), mode.options)
					instructions, elements = instructions+float64(s.Instructions), elements+float64(s.VectorElements)
				}
				b.ReportMetric(instructions/(cpuSeconds(b)-start)/1e6, "Minstructions/s")
				b.ReportMetric(elements/(cpuSeconds(b)-start)/1e6, "Melements/s")
			})
		}
	}
}
