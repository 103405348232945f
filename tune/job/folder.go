package job

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/weft/weft/internal/atomicfile"
)

// A Digest names data by its SHA-256 sum.
type Digest [sha256.Size]byte

func (d Digest) String() string { return hex.EncodeToString(d[:]) }

// MarshalText writes the digest in hexadecimal.
func (d Digest) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is the inverse of [Digest.MarshalText].
func (d *Digest) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(d)) {
		return fmt.Errorf("%.70q is not a digest", text)
	}
	_, err := hex.Decode(d[:], text)
	return err
}

func digestOfFile(path string) (Digest, error) {
	file, err := os.Open(path)
	if err != nil {
		return Digest{}, err
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return Digest(sum.Sum(nil)), err
}

// encode returns a job or a result as it is stored.
func encode[T Job | Result](record *T) []byte {
	text, _ := json.MarshalIndent(record, "", "  ") // plain data, so it cannot fail
	return append(text, '\n')
}

// Digest identifies the job, and so its result.
func (j *Job) Digest() Digest { return sha256.Sum256(encode(j)) }

// A Folder holds jobs, their data and their results. Any number of goroutines and
// processes may use one at once. It is made when something is first stored.
type Folder struct{ Path string }

// The parts of a folder.
const (
	dataPart    = "data"
	resultsPart = "results"
	jobsPart    = "jobs"
)

func (f *Folder) dataPath(d Digest) string { return filepath.Join(f.Path, dataPart, d.String()) }

func (f *Folder) resultPath(j Job) string {
	return filepath.Join(f.Path, resultsPart, j.Digest().String()+".json")
}

func store(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o666)
}

// Put stores data.
func (f *Folder) Put(data []byte) (Digest, error) {
	d := Digest(sha256.Sum256(data))
	if _, err := f.Get(d); err == nil {
		return d, nil
	}
	return d, store(f.dataPath(d), data)
}

// Get returns what [Folder.Put] has stored.
func (f *Folder) Get(d Digest) ([]byte, error) {
	data, err := os.ReadFile(f.dataPath(d))
	if err == nil && sha256.Sum256(data) != d {
		return nil, errors.New(f.dataPath(d) + " is damaged")
	}
	return data, err
}

// result returns the stored result of a job. One that is missing or damaged is
// nil, so the job runs again.
func (f *Folder) result(j Job) *Result {
	var r Result
	text, err := os.ReadFile(f.resultPath(j))
	if err != nil || json.Unmarshal(text, &r) != nil || r.Version != Version {
		return nil
	}
	return &r
}
