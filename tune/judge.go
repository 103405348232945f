package tune

import (
	"fmt"
	"strings"

	"github.com/weft/weft/internal/compare"
	"github.com/weft/weft/tune/job"
)

// judge sets the outcome of a candidate from its run.
func (s *searcher) judge(c *Candidate, r *job.Result) (err error) {
	switch {
	case r.TooSlow:
		c.Outcome, c.Cycles = Stopped, s.ceiling
		return nil
	case r.Failure != "":
		c.Outcome, c.Detail = Failed, r.Failure
		return nil
	}
	c.Outcome, c.Cycles = Differs, r.Cycles
	for _, reference := range s.reference {
		if c.Detail, err = s.difference(reference, r.Output); err != nil || c.Detail == "" {
			c.Outcome = Right
			break
		}
	}
	return err
}

// difference tells where two runs first disagree, or returns "" if they do not.
func (s *searcher) difference(want, got job.Output) (string, error) {
	streams := []struct {
		name      string
		want, got job.Digest
	}{{"stdout", want.Stdout, got.Stdout}, {"stderr", want.Stderr, got.Stderr}}
	for _, stream := range streams {
		if stream.want == stream.got {
			continue
		}
		left, err := s.significant(stream.want)
		if err != nil {
			return "", err
		}
		right, err := s.significant(stream.got)
		if err != nil {
			return "", err
		}
		if d := compare.Texts(left, right, s.Tolerance); d != nil {
			return fmt.Sprintf("%s line %d is %.80q, not %.80q", stream.name, d.Line, strings.TrimSpace(d.Right), strings.TrimSpace(d.Left)), nil
		}
	}
	if want.Status != got.Status {
		return fmt.Sprintf("the exit status is %d, not %d", got.Status, want.Status), nil
	}
	return "", nil
}

// significant returns an output with the lines that may differ made blank.
func (s *searcher) significant(output job.Digest) (string, error) {
	text, err := s.runner.Get(output)
	return compare.Without(string(text), s.Ignore), err
}
