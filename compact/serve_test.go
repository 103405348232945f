package compact_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/compact"
	"github.com/weft/weft/tests/browser"
)

func (s *session) serve() *compact.Server {
	server, err := s.Listen(0)
	require.NoError(s.t, err)
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- server.Serve(ctx) }()
	s.t.Cleanup(func() {
		stop()
		assert.NoError(s.t, <-ended)
	})
	return server
}

// Every request goes to the test's own server; only its headers name others.
func TestServerGuards(t *testing.T) {
	s := open(t, "ideal", ll24)
	address := s.serve().URL()
	home, err := url.Parse(address)
	require.NoError(t, err)
	require.Equal(t, "127.0.0.1", home.Hostname())
	root := "http://" + home.Host
	for _, c := range []struct {
		method, address, host, origin, body string
		status                              int
	}{
		{"GET", address, "", "", "", http.StatusOK},
		{"GET", address + "graph.js", "localhost:" + home.Port(), "", "", http.StatusOK},
		{"POST", address + "command", "", root, "show", http.StatusOK},
		{"GET", root + "/", "", "", "", http.StatusForbidden},
		{"GET", root + "/view", "", "", "", http.StatusForbidden},
		{"POST", root + "/guess/command", "", root, "compact", http.StatusForbidden},
		{"POST", address + "command", "other.invalid:" + home.Port(), "", "compact", http.StatusForbidden},
		{"POST", address + "command", "", "http://other.invalid", "compact", http.StatusForbidden},
		{"POST", address + "command", "", "null", "compact", http.StatusForbidden},
		{"POST", address + "command", "", "", "compact" + strings.Repeat(" ", 5000), http.StatusRequestEntityTooLarge},
		{"GET", address + "command", "", "", "", http.StatusNotFound},
		{"GET", address + "source?file=serve_test.go", "", "", "", http.StatusBadRequest},
	} {
		request, err := http.NewRequestWithContext(t.Context(), c.method, c.address, strings.NewReader(c.body))
		require.NoError(t, err)
		if request.Host = c.host; c.origin != "" {
			request.Header.Set("Origin", c.origin)
		}
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Equal(t, c.status, response.StatusCode, "%+v: %s", c, body)
	}
	assert.Equal(t, "nothing has been changed\n", s.do("history").Text)
}

func TestPageShowsSlotsAndStages(t *testing.T) {
	s := open(t, "fps264", "testdata/scatter.c")
	s.do("compact-blocks")
	u := visit(t, s)
	assert.Equal(t, []string{"node", "runs", "adder", "address", "memory", "multiplier", "branch"}, u.Texts("#columns div"))
	u.Click("#stages")
	assert.Contains(t, u.Texts(".stage"), s.ops("^ld.l")[0]+" stage 3/3")
	u.choose(s.ops("^ld.l")[1])
	assert.Positive(t, browser.Eval[int](u.Page, `document.querySelectorAll("#dependences .memory").length`))
	u.Review("slots")

	const markup = "<img/src=x>"
	assert.Contains(t, u.enter("function "+markup), markup)
	assert.Empty(t, u.Texts("img"))
}

// processorTime returns the milliseconds for which the page's own thread has run.
func (u user) processorTime() (milliseconds float64) {
	u.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, enabling := chromedp.Call(ctx, performance.Enable, performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks})
		result, err := chromedp.Call(ctx, performance.GetMetrics, cdp.Empty{})
		for _, m := range result.Metrics {
			if m.Name == "ThreadTime" {
				milliseconds = 1000 * m.Value
			}
		}
		return errors.Join(enabling, err)
	}))
	return milliseconds
}

// The log has the time from a click to the frame that shows the move.
func TestPageOfALargeGraph(t *testing.T) {
	s := openText(t, "ideal", large())
	require.GreaterOrEqual(t, s.Graph().Size().Words, 1000)
	u, sums := visit(t, s), s.ops("^xor")
	for i := range 5 {
		op := sums[len(sums)/2+2*i]
		u.enter("deps " + op)
		before := u.processorTime()
		milliseconds := browser.Eval[float64](u.Page, `new Promise(resolve => {
			const start = performance.now(), status = document.getElementById("status");
			const shown = () => requestAnimationFrame(() => resolve(performance.now() - start));
			new MutationObserver(() => status.classList.contains("busy") || shown()).observe(status, { attributes: true });
			document.querySelector(".node:has(+ .node .op.chosen) .name").click();
		})`)
		t.Logf("%d nodes: %.0f ms, of which the page ran for %.0f", s.Graph().Size().Words, milliseconds, u.processorTime()-before)
		assert.Regexp(t, "^moved "+op, u.Texts("#status")[0])
	}
	assert.Less(t, len(u.Texts(".node")), 100, "only the rows in sight are made")
}
