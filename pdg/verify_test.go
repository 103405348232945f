package pdg_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/pdg"
)

func parseBody(t *testing.T, body string) *pdg.Func {
	m, err := pdg.Parse("x", "func @f(%c bool, %d bool, %n i64, %v vf64) {\n"+body+"\n}")
	require.NoError(t, err)
	return m.Symbols[0].Func
}

func TestVerifyRejects(t *testing.T) {
	for body, want := range map[string]string{
		"trap":                                   "the last item is not a return",
		"return if %c":                           "a return must be last and unconditional",
		"return %n":                              "the operands should be ()",
		"%x = copy i64 %n":                       "a copy was not removed",
		"%x = add i32 %n, 1:i32":                 "operand %n.2 should be i32: %x.4 = add i32 %n.2, 1:i32",
		"%x = lt i64 %n, 1":                      "the type should be bool",
		"%x = sqrt i64 %n":                       "not defined on this type",
		"%x = add vf64 %v, %v":                   "the type should be f64",
		"%x = add vf64 %v, %v on true, 1:i32":    "must end in a mask and an i64 length",
		"%x = gather f64 %n, %n":                 "not defined on this type",
		"%x = extract f64 %v, 0 on true, 1":      "not defined on this type",
		"%x = switch i32 %n [arms=2 case=1:2]":   "malformed",
		"trap if %n":                             "neither a bool nor a switch",
		"%x = neg i64 %n if %c\n%y = neg i64 %x": "%x.4 is used where it may not have been computed",
		"%x = lt bool %n, 1 if %c\ntrap if %x":   "%x.4 is used where it may not have been computed",
		"%x = phi i64 %c: 1, %d: 2":              "the gate of 2 overlaps an earlier one",
		"%x = phi i64 %c: 1, %c&%d: 2, !%c: 3":   "the gate of 3 does not imply the default",
		"%x = regionbegin i64 true\nregionend %x\n%y = add i64 %x, 1":         "used after its region",
		"%x = regionbegin i64 true":                                           "does not end in its list",
		"%x = regionbegin i64 true\nregionend %x if %c":                       "no region began",
		"loop {\n%x = neg i64 %n\n} while %c\n%y = neg i64 %x":                "%x.4 is used outside its loop",
		"loop {\n%i = carried i64 0, %x\n%x = neg i64 %i if %d\n} while %c":   "%x.5 is used where it may not",
		"%x = neg i64 %n if %c\nloop if %d {\n%y = neg i64 %x\n} while false": "%x.4 is used where it may not",
	} {
		assert.ErrorContains(t, parseBody(t, body).Verify(), want, body)
	}
}

func TestVerifyAcceptsWhatImpliesCannotProve(t *testing.T) {
	for _, body := range []string{
		"%x = neg i64 %n if %c\n%y = neg i64 %x if %d&%c",
		"%e = and bool %c, %d\n%x = neg i64 %n if %c\n%y = neg i64 %x if %e",
		"%x = neg i64 %n if %c\nloop {\n%y = neg i64 %x if %c\n} while false",
		"%x = phi i64 %c&%d: 1, !%d&%c: 2",
	} {
		assert.NoError(t, parseBody(t, body+"\nreturn").Verify(), body)
	}
}

func TestVerifyRejectsBrokenLinks(t *testing.T) {
	other := parseBody(t, "return")
	for want, damage := range map[string]func(f *pdg.Func, items []*pdg.Value){
		"is not defined before its use":  func(_ *pdg.Func, items []*pdg.Value) { items[0], items[1] = items[1], items[0] },
		"appears twice":                  func(_ *pdg.Func, items []*pdg.Value) { items[1] = items[0] },
		"In is not the loop":             func(_ *pdg.Func, items []*pdg.Value) { items[0].In = nil },
		"an operand is nil":              func(_ *pdg.Func, items []*pdg.Value) { items[0].Args[0] = nil },
		"is not a leaf of this function": func(_ *pdg.Func, items []*pdg.Value) { items[0].Args[0] = other.Int(pdg.I64, 1) },
		"belongs to another function":    func(_ *pdg.Func, items []*pdg.Value) { items[0].Pred = other.True },
	} {
		f := parseBody(t, "%x = neg i64 %n\n%y = neg i64 %x\nreturn")
		damage(f, f.Body.Items)
		assert.ErrorContains(t, f.Verify(), want)
	}
}
