package exe

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/weft/weft/isa"
)

// Version is the version of the notes that an executable carries.
const Version = 1

const (
	noteSection = ".note.weft"
	noteOwner   = "Weft\x00\x00\x00\x00" // with its terminator, padded
	noteHeader  = 12 + len(noteOwner)
)

// The notes, in their order in the file. Each is JSON.
const (
	versionNote uint32 = 0x57460000 + iota
	machineNote        // every layer of the table, so that a program outlives changes to a built-in one
	loopsNote
	spansNote
	placesNote // only if there are any
)

func appendNote[T any](b []byte, kind uint32, value T) []byte {
	contents, _ := json.Marshal(value) // plain data, so it cannot fail
	b = order.AppendUint32(b, uint32(len("Weft\x00")))
	b = order.AppendUint32(order.AppendUint32(b, uint32(len(contents))), kind)
	return pad(append(append(b, noteOwner...), contents...), 4)
}

func (e *Executable) notes() []byte {
	b := appendNote(nil, versionNote, Version)
	b = appendNote(b, machineNote, e.Machine.Layers)
	b = appendNote(b, loopsNote, e.Loops)
	b = appendNote(b, spansNote, e.Spans)
	if len(e.Places) > 0 {
		b = appendNote(b, placesNote, e.Places)
	}
	return b
}

// readNote decodes the note at the start of *notes and moves past it.
func readNote[T any](notes *[]byte, kind uint32, value *T) error {
	b := *notes
	if len(b) < noteHeader || order.Uint32(b[8:]) != kind || string(b[12:noteHeader]) != noteOwner {
		return errors.New("a note is missing")
	}
	size := int(order.Uint32(b[4:]))
	if b = b[noteHeader:]; (size+3)&^3 > len(b) {
		return errors.New("a note is cut short")
	}
	*notes = b[(size+3)&^3:]
	return json.Unmarshal(b[:size], value)
}

func (e *Executable) readNotes(notes []byte) error {
	var version int
	if err := readNote(&notes, versionNote, &version); err != nil {
		return err
	}
	if version != Version {
		return fmt.Errorf("it is of version %d, and this program reads version %d", version, Version)
	}
	var layers []isa.Layer
	err := errors.Join(readNote(&notes, machineNote, &layers), readNote(&notes, loopsNote, &e.Loops), readNote(&notes, spansNote, &e.Spans))
	if err == nil && len(notes) > 0 {
		err = readNote(&notes, placesNote, &e.Places)
	}
	if err != nil {
		return errors.New("its notes cannot be read")
	}
	e.Machine, err = isa.Build(layers)
	return err
}
