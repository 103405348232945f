package object

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/isa"
)

var units = []Unit{
	{Name: "a\n.c", Text: "first\n", Directives: []frontend.Directive{{File: "a.h", Line: 3, Text: "ivdep"}}},
	{Name: "b.s", Text: "\xff\x00", Assembly: true, Settings: Settings{Level: 1, Machine: []isa.Layer{{Name: "m", Text: "x = 1"}}}},
}

func TestRoundTrip(t *testing.T) {
	data, err := Encode(units...)
	require.NoError(t, err)
	decoded, err := Decode(data)
	require.NoError(t, err)
	assert.Equal(t, units, decoded)

	for end := range data {
		_, err := Decode(data[:end])
		assert.Error(t, err, "cut at byte %d", end)
	}
	data[len(data)-1]++
	_, err = Decode(data)
	assert.ErrorIs(t, err, errDamaged)
}

// archive takes names and contents in turn.
func archive(parts ...string) []byte {
	data := []byte(archiveMagic)
	for i := 0; i < len(parts); i += 2 {
		data = fmt.Appendf(data, "%-48s%-10d`\n%s", parts[i], len(parts[i+1]), parts[i+1])
		data = append(data, "\n"[:len(data)%2]...)
	}
	return data
}

var (
	gnu = archive("/", "symbols", "//", "a_rather_long_name.o/\n", "short.o/", "odd", "/0", "even")
	bsd = archive("__.SYMDEF", "symbols", "short.o", "odd", "#1/22", "a_rather_long_name.o\x00\x00even")
)

func TestMembers(t *testing.T) {
	for _, data := range [][]byte{gnu, bsd} {
		members, err := Members(data)
		require.NoError(t, err)
		assert.Equal(t, []Member{{"short.o", []byte("odd")}, {"a_rather_long_name.o", []byte("even")}}, members)
		_, err = Members(data[:len(data)-1])
		assert.ErrorIs(t, err, errDamagedArchive)
	}
}

func FuzzDecode(f *testing.F) {
	data, _ := Encode(units...)
	f.Add(data)
	f.Add(gnu)
	f.Add(bsd)
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := Members(data); err == nil {
			assert.True(t, IsArchive(data))
		}
		if _, err := Decode(data); err == nil {
			assert.True(t, Is(data))
		}
	})
}
