package fortran

import (
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/internal/lazy"
)

// TransferNamelist reads or writes the group that flang describes at address.
func (r *Runtime) TransferNamelist(handle int, address uint64) (bool, error) {
	return r.perform(handle, func(s *statement) error {
		group := r.words(address, 3)
		var members []component
		for w := r.words(uint64(group[2]), 2*int(min(max(group[1], 0), maxComponents))); len(w) > 0; w = w[2:] {
			members = append(members, component{r.host.CString(uint64(w[0])), r.describe(uint64(w[1]))})
		}
		name := r.host.CString(uint64(group[0]))
		switch {
		case s.verb > Write || s.style != Listed:
			return failure(genericError, "This statement takes no namelist")
		case s.verb == Read:
			return s.readNamelist(name, members)
		}
		return s.writeNamelist(name, members)
	})
}

func (s *statement) writeNamelist(name string, members []component) error {
	put := func(text string) error {
		if err := s.makeRoom(len(text)); err != nil {
			return err
		}
		return s.unit.put([]byte(either(s.unit.position == 0, " ", "") + strings.ToUpper(text)))
	}
	if err := put("&" + name); err != nil {
		return err
	}
	for i, member := range members {
		for _, text := range []string{either(i == 0, " ", string(s.modes.separator())), member.name, "="} {
			if err := put(text); err != nil {
				return err
			}
		}
		s.list.afterText = false
		if err := s.transfer(member.item); err != nil {
			return err
		}
	}
	return put("/")
}

var (
	assignment = lazy.Regexp(`^[A-Za-z]\w*(\s*\([^()]*\)|\s*%\s*\w+)*\s*=`)
	qualifier  = lazy.Regexp(`\([^()]*\)|%?\w+`)
)

// atName reports whether the input has come to the next assignment, or to an end like &END.
func (s *statement) atName() bool {
	rest := s.unit.record[s.unit.position:]
	return rest[0] == '&' || rest[0] == '$' || assignment().Match(rest)
}

func (s *statement) readNamelist(name string, members []component) error {
	u := s.unit
	for s.list.namelist = true; ; u.position = len(u.record) {
		b, err := s.peek()
		if err != nil {
			return err
		}
		if (b == '&' || b == '$') && strings.EqualFold(s.word(",/")[1:], name) {
			break
		}
	}
	for {
		b, err := s.peek()
		if err != nil || b == '/' || b == '&' || b == '$' {
			return err
		}
		if b == s.modes.separator() {
			u.position++
			continue
		}
		designator := assignment().Find(u.record[u.position:])
		u.position += len(designator)
		it, ok := s.designate(string(designator), members)
		if !ok {
			return failure(genericError, "Bad input for NAMELIST group '%s' at '%.40s'", name, u.record[u.position-len(designator):])
		}
		s.list = listState{namelist: true}
		if err := s.transfer(it); err != nil {
			return err
		}
	}
}

// designate finds the part of a group that text such as a(2:3)%b names.
func (s *statement) designate(text string, members []component) (it item, ok bool) {
	parts := qualifier().FindAllString(strings.ToLower(strings.Join(strings.Fields(text), "")), -1)
	for n, part := range parts {
		if part[0] == '(' {
			if it, ok = it.subscripted(strings.Split(part[1:len(part)-1], ","), n == len(parts)-1); !ok {
				return it, false
			}
			continue
		}
		if part[0] == '%' && it.category == derived {
			members, _ = s.components(it.info)
		}
		i := slices.IndexFunc(members, func(c component) bool { return c.name == strings.TrimPrefix(part, "%") })
		if ok = i >= 0; !ok {
			return it, false
		}
		outer := it
		it, members = members[i].item, nil
		it.address, it.dims = it.address+outer.address, slices.Concat(it.dims, outer.dims)
	}
	return it, ok
}

// subscripted returns a section or a substring. If spills is set, one element of
// an array stands also for those that follow it, as old decks assume.
func (it item) subscripted(subscripts []string, spills bool) (section item, ok bool) {
	dims, substring := it.dims, len(it.dims) == 0 && it.category == character
	if substring {
		dims = []dimension{{1, it.size, 1}}
	}
	if len(subscripts) != len(dims) {
		return it, false
	}
	whole := it
	it.dims = nil
	for i, d := range dims {
		fields := strings.Split(subscripts[i], ":")
		triplet := []int64{d.lower, d.lower + d.extent - 1, 1}
		for n, field := range fields {
			value, err := strconv.ParseInt(field, 10, 32)
			if n > 2 || err != nil && field != "" {
				return it, false
			} else if err == nil {
				triplet[n] = value
			}
		}
		first, last, step := triplet[0], triplet[1], triplet[2]
		if step == 0 || min(first, last) < d.lower || max(first, last) >= d.lower+d.extent {
			return it, false
		}
		it.address += uint64((first - d.lower) * d.stride)
		if extent := max((last-first+step)/step, 0); substring {
			it.size = extent
		} else if len(fields) > 1 {
			it.dims = append(it.dims, dimension{1, extent, step * d.stride})
		}
	}
	if spills && !substring && it.dims == nil {
		it.dims = whole.after(it.address)
	}
	return it, true
}

// after returns the shape of the elements from one on, in array order. It is that
// of a scalar if they are not evenly spaced.
func (it item) after(address uint64) []dimension {
	count, stride := int64(1), it.dims[0].stride
	for _, d := range it.dims {
		if stride == 0 || d.stride != count*stride {
			return nil
		}
		count *= d.extent
	}
	return []dimension{{1, count - int64(address-it.address)/stride, stride}}
}
