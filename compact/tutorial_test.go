package compact_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/tests/browser"
)

var update = flag.Bool("update", false, "rewrite the replies in the tutorial")

const (
	manual = "../docs/compact.md"
	ll24   = "../tests/corpus/microcode/ll24.c"
	prompt = "compact> "
)

var transcripts = regexp.MustCompile("(?s)(```console\n)(.*?)(```)")

type exchange struct{ command, reply string }

func exchanges(transcript string) (list []exchange) {
	for _, text := range strings.Split("\n"+transcript, "\n"+prompt)[1:] {
		command, reply, _ := strings.Cut(text, "\n")
		list = append(list, exchange{command, strings.TrimSpace(reply)})
	}
	return list
}

func tutorial(t *testing.T) (list []exchange) {
	text, err := os.ReadFile(manual)
	require.NoError(t, err)
	if *update {
		s := open(t, "ideal", ll24)
		text = transcripts.ReplaceAllFunc(text, func(block []byte) []byte {
			written := []byte("```console\n")
			for _, e := range exchanges(string(transcripts.FindSubmatch(block)[2])) {
				written = fmt.Appendf(written, "%s%s\n%s", prompt, e.command, s.do("%s", e.command).Text)
			}
			return append(written, "```"...)
		})
		require.NoError(t, os.WriteFile(manual, text, 0o666))
	}
	for _, block := range transcripts.FindAllSubmatch(text, -1) {
		list = append(list, exchanges(string(block[2]))...)
	}
	require.Greater(t, len(list), 10)
	return list
}

// A terminal is the user's side of a session's prompt.
type terminal struct {
	*testing.T
	keyboard *os.File
}

// press types keys, and returns what appears up to the next prompt but the line that they leave.
func (t terminal) press(keys string) string {
	_, err := t.keyboard.WriteString(keys)
	require.NoError(t, err)
	var screen []byte
	for !bytes.HasSuffix(screen, []byte("\n"+prompt)) {
		buffer := make([]byte, 4096)
		n, err := t.keyboard.Read(buffer)
		require.NoError(t, err)
		screen = append(screen, buffer[:n]...)
	}
	_, reply, _ := strings.Cut(strings.ReplaceAll(string(screen), "\r", ""), "\n")
	return strings.TrimSpace(strings.TrimSuffix(reply, prompt))
}

func TestTutorialInTerminal(t *testing.T) {
	steps, s := tutorial(t), open(t, "ideal", ll24)
	keyboard, tty, err := pty.Open()
	require.NoError(t, err)
	defer keyboard.Close()
	ended := make(chan error, 1)
	go func() {
		defer tty.Close()
		ended <- s.Prompt(tty, tty, func() (context.Context, context.CancelFunc) { return context.WithCancel(t.Context()) })
	}()
	user := terminal{t, keyboard}
	assert.Contains(t, user.press(""), "Type help")
	for _, step := range steps {
		require.Equal(t, step.reply, user.press(step.command+"\r"), "%s; if the change is right, run: go test ./compact -run Terminal -update", step.command)
	}

	const tab, up, interrupt, endOfInput = "\t", "\x1b[A", "\x03", "\x04"
	assert.Contains(t, user.press("quit"+interrupt+"und"+tab+"\r"), "undid compact-path\n")
	assert.Contains(t, user.press(up+"\r"), "undid compact-path o13\n")
	_, err = keyboard.WriteString(endOfInput)
	require.NoError(t, err)
	require.NoError(t, <-ended)

	again := open(t, "ideal", ll24)
	require.NoError(t, again.Replay(t.Context(), "ll24.compact", s.files["ll24.compact"], new(strings.Builder)))
	assert.Equal(t, steps[len(steps)-2].reply, strings.TrimSpace(again.do("run").Text))
}

// A user works the page of a session.
type user struct{ *browser.Page }

func visit(t *testing.T, s *session) user {
	u := user{browser.Start(t)}
	u.Open(s.serve().URL())
	u.Wait(`document.querySelector(".node") && !document.querySelector(".busy")`)
	return u
}

// after does something that sends a command, and returns the reply.
func (u user) after(act func()) string {
	const commands = `document.querySelectorAll("#log b").length`
	before := browser.Eval[int](u.Page, commands)
	act()
	u.Wait(fmt.Sprintf(`%s > %d && !document.querySelector(".busy")`, commands, before))
	return strings.TrimSpace(browser.Eval[string](u.Page, `document.getElementById("status").textContent`))
}

func (u user) enter(command string) string {
	return u.after(func() {
		u.Click("#command")
		u.Press(command + kb.Enter)
	})
}

func chip(op string) string    { return fmt.Sprintf(`#nodes [data-op="%s"]`, op) }
func label(node string) string { return fmt.Sprintf(`[data-node="%s"] .name`, node) }

func (u user) choose(op string) {
	u.Click(chip(op))
	u.Wait(`document.querySelector(".op.chosen") && !document.querySelector(".busy")`)
}

func (u user) drag(op, node string) string {
	middle := func(selector string) []float64 {
		return browser.Eval[[]float64](u.Page, fmt.Sprintf(
			"(box => [box.left + box.width / 2, box.top + box.height / 2])(document.querySelector(`%s`).getBoundingClientRect())", selector))
	}
	from, to := middle(chip(op)), middle(label(node))
	return u.after(func() {
		u.Do(
			chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, from[0], from[1], chromedp.ButtonLeft, chromedp.ClickCount(1)),
			chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, to[0], to[1], chromedp.ButtonLeft),
			chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, to[0], to[1], chromedp.ButtonLeft, chromedp.ClickCount(1)),
		)
	})
}

func TestTutorialInBrowser(t *testing.T) {
	s := open(t, "ideal", ll24)
	u := visit(t, s)
	for _, step := range tutorial(t) {
		var reply string
		switch words := strings.Fields(step.command); {
		case words[0] == "move" && strings.HasPrefix(step.reply, "refused"):
			u.choose(words[1])
			assert.Positive(t, browser.Eval[int](u.Page, `document.querySelectorAll("#dependences .true").length`))
			assert.Equal(t, []string{"        if (x[k] < x[m])"}, u.Texts("#source .chosen"))
			reply = u.after(func() { u.Click(label(words[2])) })
			assert.Len(t, u.Texts(".obstacle"), 1)
			u.Review("refusal")
		case words[0] == "move":
			reply = u.drag(words[1], words[2])
			assert.Contains(t, u.Texts("#change")[0], "−1,000")
		case step.command == "run" || step.command == "profile run":
			reply = u.after(func() { u.Click(fmt.Sprintf(`[data-command="%s"]`, step.command)) })
		default:
			reply = u.enter(step.command)
		}
		require.Equal(t, step.reply, reply, step.command)
		assert.Contains(t, u.Texts("#size")[0], fmt.Sprint(s.Graph().Size().Words, " words"))
		if step.command == "show o14 o14" {
			u.Review("tutorial")
		}
	}
	assert.Contains(t, u.after(func() { u.Click("#undo") }), "undid compact-path")
}
