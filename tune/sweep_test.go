package tune

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/tune/job"
)

func keepFlags(*Variant, []string) error { return nil }

func TestAxisValues(t *testing.T) {
	for text, want := range map[string][]string{
		"N=1,2, 3":           {"1", "2", "3"},
		"N=-1..1,7":          {"-1", "0", "1", "7"},
		"N=0..60+25":         {"0", "25", "50"},
		"N=16..64*2":         {"16", "32", "64"},
		`-Df="g(1,2)",h`:     {"g(1,2)", "h"},
		"flags=,-O1 -DN=1":   {"", "-O1 -DN=1"},
		"machine=../a.toml ": {"../a.toml"},
	} {
		axis, err := ParseAxis(text, keepFlags)
		require.NoError(t, err, text)
		assert.Equal(t, want, axis.Values, text)
	}
	for _, text := range []string{"", "N", "N=", "=1", "-D=1", "N=2..1", "N=0..8*2", "N=1..8*1", "N=1..8+0", "N=-4..8*0", "N=1..999999999"} {
		_, err := ParseAxis(text, keepFlags)
		assert.Error(t, err, text)
	}
}

func FuzzParseAxis(f *testing.F) {
	f.Add(`N=1..64*2,"a,b"`)
	f.Fuzz(func(t *testing.T, text string) {
		if axis, err := ParseAxis(text, keepFlags); err == nil {
			require.NotEmpty(t, axis.Values)
			assert.NoError(t, axis.Apply(new(Variant), axis.Values[0]))
		}
	})
}

func TestTextStaysText(t *testing.T) {
	values := []string{"=cmd|'/c calc'!A1", "+1+1", "-O2", "@SUM(A1)", " =1", "-5", "</text><script>&\x1b"}
	survey := &Survey{Axes: []Axis{{Name: "=<b>", Values: values}}}
	for _, value := range values {
		survey.Points = append(survey.Points, Point{[]string{value}, &job.Result{Counters: weft.Counters{Cycles: 1}, ClockMHz: 1}})
	}
	rows, err := csv.NewReader(bytes.NewReader(survey.Table().CSV())).ReadAll()
	require.NoError(t, err)
	var cells []string
	for _, row := range rows {
		cells = append(cells, row[0])
	}
	assert.Equal(t, []string{"'=<b>", "'=cmd|'/c calc'!A1", "'+1+1", "'-O2", "'@SUM(A1)", "' =1", "-5", values[6]}, cells)

	var printed strings.Builder
	require.NoError(t, survey.Summary().Print(&printed))
	assert.NotContains(t, printed.String(), "\x1b")

	var texts []string
	for decoder := xml.NewDecoder(bytes.NewReader(survey.Plot("<i>a & b"))); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			break
		}
		require.NoError(t, err)
		switch token := token.(type) {
		case xml.StartElement:
			assert.NotContains(t, []string{"script", "b", "i"}, token.Name.Local)
		case xml.CharData:
			texts = append(texts, string(token))
		}
	}
	assert.Subset(t, texts, []string{"<i>a & b", "=<b>"})
}
