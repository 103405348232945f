package unparse

import "github.com/weft/weft/pdg"

// How tightly an expression binds.
type precedence int

const (
	choosing precedence = iota
	either
	both
	bitwise
	comparing
	shifting
	adding
	multiplying
	prefix
	primary
)

type operator struct {
	text  string
	binds precedence
}

// A dialect spells statements and operators. An operation that it lacks is written
// as a call. The fields with verbs are formats.
type dialect struct {
	header, endFunction   string
	ifThen, orElse, endIf string
	endLoop, forever      string
	leave, call, end      string
	comment               string
	not, and, or          string
	truth                 [2]string
	operators             map[pdg.Op]operator
	functions             map[pdg.Op]string
	casts                 map[pdg.Type]string
}

var cDialect = dialect{
	header: "%s(%s) {", endFunction: "}",
	ifThen: "if (%s) {", orElse: "} else {", endIf: "}",
	endLoop: "}", forever: "for (;;) {", leave: "if (%s) break", end: ";",
	comment: "// ", not: "!", and: " && ", or: " || ", truth: [2]string{"false", "true"},
	operators: map[pdg.Op]operator{
		pdg.Add: {" + ", adding}, pdg.Offset: {" + ", adding}, pdg.Sub: {" - ", adding},
		pdg.Mul: {" * ", multiplying}, pdg.Div: {" / ", multiplying}, pdg.Rem: {" % ", multiplying},
		pdg.DivU: {" / ", multiplying}, pdg.RemU: {" % ", multiplying},
		pdg.And: {" & ", bitwise}, pdg.Or: {" | ", bitwise}, pdg.Xor: {" ^ ", bitwise},
		pdg.Shl: {" << ", shifting}, pdg.Shr: {" >> ", shifting}, pdg.ShrU: {" >>> ", shifting},
		pdg.Eq: {" == ", comparing}, pdg.Ne: {" != ", comparing},
	},
	casts: map[pdg.Type]string{pdg.I32: "(int)%s", pdg.I64: "(long)%s", pdg.F32: "(float)%s", pdg.F64: "(double)%s"},
}

var fortranDialect = dialect{
	header: "SUBROUTINE %s(%s)", endFunction: "END",
	ifThen: "IF (%s) THEN", orElse: "ELSE", endIf: "END IF",
	endLoop: "END DO", forever: "DO", leave: "IF (%s) EXIT", call: "CALL ",
	comment: "! ", not: ".NOT. ", and: " .AND. ", or: " .OR. ", truth: [2]string{".FALSE.", ".TRUE."},
	operators: map[pdg.Op]operator{
		pdg.Add: {" + ", adding}, pdg.Offset: {" + ", adding}, pdg.Sub: {" - ", adding},
		pdg.Mul: {" * ", multiplying}, pdg.Div: {" / ", multiplying}, pdg.DivU: {" / ", multiplying},
		pdg.Eq: {" == ", comparing}, pdg.Ne: {" /= ", comparing},
	},
	functions: map[pdg.Op]string{
		pdg.Rem: "mod", pdg.RemU: "mod", pdg.And: "iand", pdg.Or: "ior", pdg.Xor: "ieor",
		pdg.Shl: "shiftl", pdg.Shr: "shifta", pdg.ShrU: "shiftr", pdg.CopySign: "sign",
	},
	casts: map[pdg.Type]string{pdg.I32: "int(%s)", pdg.I64: "int(%s)", pdg.F32: "real(%s)", pdg.F64: "dble(%s)"},
}
