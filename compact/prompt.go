package compact

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"
)

const prompt = "compact> "

// Prompt takes commands from a terminal, with history and completion, until quit or
// the end of input. Each runs under the context that begin returns, which lets the
// caller have an interrupt end the command and not the session.
func (s *Session) Prompt(in *os.File, out io.Writer, begin func() (context.Context, context.CancelFunc)) error {
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keyboard{in}, out}, prompt)
	terminal.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		completed, choices := s.Complete(line[:at])
		if completed == line[:at] && len(choices) > 1 {
			fmt.Fprintln(terminal, strings.Join(choices[:min(len(choices), maxChoices)], "  "))
		}
		return completed + line[at:], len(completed), true
	}
	fmt.Fprintf(out, "%s\nType help for the commands; Tab completes.\n", s.Headline())
	for {
		line, err := readLine(terminal, int(in.Fd()))
		if errors.Is(err, io.EOF) {
			fmt.Fprintln(out)
			return nil
		} else if err != nil {
			return err
		}
		ctx, end := begin()
		reply, err := s.Do(ctx, line)
		end()
		if answer(out, reply, err); reply.Quit {
			return nil
		}
	}
}

// A keyboard has Ctrl-C clear the line, where package term would end the session.
type keyboard struct{ io.Reader }

func (k keyboard) Read(keys []byte) (int, error) {
	const ctrlC, ctrlU = 3, 21
	n, err := k.Reader.Read(keys)
	copy(keys, bytes.ReplaceAll(keys[:n], []byte{ctrlC}, []byte{ctrlU}))
	return n, err
}

// maxChoices bounds the completions that Tab lists.
const maxChoices = 60

// readLine keeps the terminal raw only while the user types.
func readLine(terminal *term.Terminal, fd int) (string, error) {
	old, err := term.MakeRaw(fd)
	if err != nil {
		return "", err
	}
	if width, height, err := term.GetSize(fd); err == nil && width > 0 {
		_ = terminal.SetSize(width, height) // it fails only if redrawing does, as reading then will
	}
	line, err := terminal.ReadLine()
	return line, errors.Join(err, term.Restore(fd, old))
}

func answer(out io.Writer, reply Reply, err error) {
	if fmt.Fprint(out, reply.Text); err != nil {
		fmt.Fprintln(out, "error:", err)
	}
}

// Converse takes commands from a pipe, and echoes each before its reply. Unlike a
// script, it goes on after a refusal or an error; it then returns the first error.
func (s *Session) Converse(ctx context.Context, in io.Reader, out io.Writer) (first error) {
	lines := bufio.NewScanner(in)
	for number := 1; lines.Scan() && ctx.Err() == nil; number++ {
		line := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if line != "" {
			fmt.Fprintln(out, prompt+line)
		}
		reply, err := s.Do(ctx, line)
		if answer(out, reply, err); err != nil && first == nil {
			first = fmt.Errorf("line %d of the input: %w", number, err)
		}
		if reply.Quit {
			break
		}
	}
	return errors.Join(first, lines.Err(), ctx.Err())
}

// Headline describes the present function in one line.
func (s *Session) Headline() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.headline(s.present())
}

// Complete extends the last word of a line as far as its choices agree, and returns those.
func (s *Session) Complete(line string) (completed string, choices []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.complete(line)
}

func (s *Session) complete(line string) (completed string, choices []string) {
	start := strings.LastIndexAny(line, " \t") + 1
	choices = slices.DeleteFunc(s.wordsAfter(strings.Fields(line[:start])), func(w string) bool { return !strings.HasPrefix(w, line[start:]) })
	switch len(choices) {
	case 0:
		return line, nil
	case 1:
		return line[:start] + choices[0] + " ", choices
	}
	common := choices[0]
	for _, choice := range choices {
		for !strings.HasPrefix(choice, common) {
			common = common[:len(common)-1]
		}
	}
	return line[:start] + common, choices
}

// wordsAfter returns all that may follow some words of a command.
func (s *Session) wordsAfter(words []string) (choices []string) {
	if len(words) == 0 {
		return commandNames()
	}
	command := commandNamed(words[0])
	if command == nil || command.usage == "" {
		return nil
	}
	operands := strings.Fields(command.usage)
	if len(words) > len(operands) && !strings.Contains(command.usage, "...") {
		return nil
	}
	kind := strings.Trim(operands[min(len(words), len(operands))-1], "[].")
	switch {
	case kind == "COMMAND":
		return commandNames()
	case kind == "NAME":
		return s.functionNames()
	case kind == strings.ToLower(kind):
		return strings.Split(kind, "|")
	}
	seen := map[int]bool{}
	for _, n := range s.graphOf(s.present()).Nodes() {
		if kind == "NODE" {
			choices = append(choices, n.String())
		}
		for op := range n.All {
			if kind == "OP" && !seen[op.ID] {
				seen[op.ID], choices = true, append(choices, fmt.Sprint("o", op.ID))
			}
		}
	}
	return choices
}
