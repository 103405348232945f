package compact

// A script is a line with its version, and then commands. One that save wrote also
// identifies the code that it was made for, since its names mean nothing in other code:
//
//	weft-compact 1 3f9a0c27d1b4
//	unwind n9 3

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/weft/weft"
)

const (
	scriptMagic   = "weft-compact"
	scriptVersion = 1
	maxScript     = 16 << 20
)

// Script returns the commands in effect, as a script.
func (s *Session) Script() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.script()
}

func (s *Session) script() []byte {
	text := fmt.Appendf(nil, "%s %d %s\nfunction %s\n", scriptMagic, scriptVersion, s.fingerprint(), s.past[0].function)
	for _, st := range s.past[1:] {
		text = fmt.Appendf(text, "%s\n", st.command)
	}
	return text
}

// fingerprint identifies the machine and the code, but not the names of the files.
func (s *Session) fingerprint() string {
	hash := sha256.New()
	fmt.Fprint(hash, s.Machine().Hash())
	for _, f := range s.program.Functions {
		for _, in := range f.Code {
			fmt.Fprint(hash, f.Name, in.Row.Index, in.Args, in.Ref)
		}
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

func (s *Session) checkHeader(line string) error {
	fields := strings.Fields(line)
	if len(fields) < 2 || len(fields) > 3 || fields[0] != scriptMagic {
		return fmt.Errorf("a script starts with the line \"%s %d\"", scriptMagic, scriptVersion)
	}
	if fields[1] != strconv.Itoa(scriptVersion) {
		return fmt.Errorf("the script has version %.20s, and this Weft reads version %d", fields[1], scriptVersion)
	}
	if len(fields) == 3 && fields[2] != s.fingerprint() {
		return errors.New("the script was saved for other code: the sources, the flags, the machine or the compiler differ; to try it anyway, delete the last word of this line")
	}
	return nil
}

// Replay carries out a script, and writes each command and its reply to out. If one
// fails or is refused outright, the error has its line and the session is as before.
func (s *Session) Replay(ctx context.Context, name string, script []byte, out io.Writer) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.replay(ctx, name, script, out)
}

func (s *Session) replay(ctx context.Context, name string, script []byte, out io.Writer) (err error) {
	if s.replaying {
		return errors.New("a script cannot replay another")
	}
	if len(script) > maxScript {
		return fmt.Errorf("%s: a script has at most %d MB", name, maxScript>>20)
	}
	lines := strings.Split(strings.TrimPrefix(string(script), "\ufeff"), "\n")
	if err := s.checkHeader(lines[0]); err != nil {
		return fmt.Errorf("%s:1: %w", name, err)
	}
	past, future := s.past, s.future
	s.past, s.future, s.replaying = append([]*state(nil), past...), append([]*state(nil), future...), true
	defer func() {
		if s.replaying = false; err != nil {
			s.past, s.future = past, future
		}
	}()
	for i, line := range lines[1:] {
		reply, err := s.do(ctx, line)
		if err == nil && reply.Refused && !reply.Changed {
			err = errors.New(strings.TrimSpace(reply.Text))
		}
		if err = errors.Join(err, ctx.Err()); err != nil {
			return fmt.Errorf("%s:%d: %w", name, i+2, err)
		}
		if reply.Quit {
			break
		}
		if reply.Text != "" {
			fmt.Fprintf(out, "%s%s\n%s", prompt, strings.TrimSpace(line), reply.Text)
		}
	}
	return nil
}

func save(c *call) error { return c.store(c.args[0], c.script(), false) }

func replay(c *call) error {
	script, err := weft.ReadFile(c.args[0])
	if err != nil {
		return err
	}
	c.Changed = true
	return c.Session.replay(c.ctx, c.args[0], script, &c.text)
}
