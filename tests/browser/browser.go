// Package browser drives Weft's pages in headless Chromium, for tests. A test
// fails if its page logs an error or asks for anything from another origin.
package browser

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patience ends a test that waits for something that never comes.
const patience = 3 * time.Minute

// A Page is a browser with one tab.
type Page struct {
	t   testing.TB
	ctx context.Context

	mu     sync.Mutex
	home   *url.URL
	faults []string
}

// Start starts the chromium on PATH, and stops it when the test ends.
func Start(t testing.TB) *Page {
	t.Helper()
	ctx, expire := context.WithTimeout(context.Background(), patience)
	ctx, release := chromedp.NewExecAllocator(ctx, slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath("chromium"), chromedp.DisableGPU, chromedp.StartTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-sync", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it does not start as root otherwise
	})...)
	ctx, closeTab := chromedp.NewContext(ctx)
	p := &Page{t: t, ctx: ctx}
	t.Cleanup(func() {
		closeTab()
		release()
		expire()
		p.mu.Lock()
		defer p.mu.Unlock()
		assert.Empty(t, p.faults, "faults of the page")
	})
	require.NoError(t, chromedp.Listen(ctx, p.observe), "make test-tools installs chromium")
	p.Resize(Laptop)
	return p
}

func (p *Page) observe(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		p.faults = append(p.faults, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" {
			p.faults = append(p.faults, fmt.Sprintf("console.error: %s", e.Args[0].Value))
		}
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			p.faults = append(p.faults, e.Entry.Text+" "+e.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		if !p.mayRequest(e.Request.URL) {
			p.faults = append(p.faults, "a request for "+e.Request.URL)
		}
	}
}

// mayRequest lets a served page use its own server, and a file nothing but itself.
func (p *Page) mayRequest(address string) bool {
	u, err := url.Parse(address)
	if err != nil || p.home == nil {
		return false
	}
	return u.Scheme == "data" || u.Scheme == "blob" ||
		u.Scheme == p.home.Scheme && u.Host == p.home.Host && (u.Scheme != "file" || u.Path == p.home.Path)
}

// Open loads a page from a server of the test's own.
func (p *Page) Open(address string) {
	p.t.Helper()
	home, err := url.Parse(address)
	require.NoError(p.t, err)
	p.mu.Lock()
	p.home = home
	p.mu.Unlock()
	p.Do(chromedp.Navigate(address))
}

// OpenFile loads a page from a file.
func (p *Page) OpenFile(path string) {
	p.t.Helper()
	path, err := filepath.Abs(path)
	require.NoError(p.t, err)
	p.Open((&url.URL{Scheme: "file", Path: path}).String())
}

// Do runs actions, which must succeed.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	require.NoError(p.t, chromedp.Do(p.ctx, actions...))
}

// Eval returns the value of a JavaScript expression.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	require.NoError(p.t, err, expression)
	return value
}

// Wait waits until a JavaScript expression is true.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	_, err := chromedp.Run(p.ctx, chromedp.Poll[bool]("Boolean("+expression+")", chromedp.WithPollingInterval(20*time.Millisecond)))
	require.NoError(p.t, err, expression)
}

// Click clicks the first element that a CSS selector matches.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Press types keys; package chromedp/kb names those that are not characters.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(keys))
}

// Texts returns the text of each element that a CSS selector matches.
func (p *Page) Texts(selector string) []string {
	p.t.Helper()
	return Eval[[]string](p, fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.textContent)", selector))
}

// A Size is that of a screen, in CSS pixels.
type Size struct{ Width, Height int64 }

// The screens on which pages must be readable.
var (
	Laptop = Size{1366, 768}
	Phone  = Size{390, 844}
)

// Resize sets the size of the screen.
func (p *Page) Resize(s Size) {
	p.t.Helper()
	p.Do(chromedp.EmulateViewport(s.Width, s.Height))
}

// Prefer sets the user's colour scheme to "light" or "dark".
func (p *Page) Prefer(scheme string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	require.NoError(p.t, err)
}

// Review shows the page on each screen in each scheme, and requires that it fit
// the width. If WEFT_SCREENSHOTS names a folder, it leaves pictures there.
func (p *Page) Review(name string) {
	p.t.Helper()
	for _, size := range []Size{Phone, Laptop} {
		p.Resize(size)
		for _, scheme := range []string{"dark", "light"} {
			p.Prefer(scheme)
			width := Eval[int64](p, "new Promise(requestAnimationFrame).then(() => document.documentElement.scrollWidth)")
			assert.LessOrEqual(p.t, width, size.Width, "%s is wider than the screen", name)
			if folder := os.Getenv("WEFT_SCREENSHOTS"); folder != "" {
				picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
				require.NoError(p.t, err)
				require.NoError(p.t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("%s-%d-%s.png", name, size.Width, scheme)), picture, 0o666))
			}
		}
	}
}
