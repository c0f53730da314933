// Package cldrpack is the file format of the CLDR tables, for both their generator and their reader.
//
// A file is the length of its index, the index, and one block for each locale. The index lists
// the table's keys and its locales. A block lists the keys, by number, and the values in which a
// locale differs from its parent. The index and each block are DEFLATE streams of fields that
// end in NUL.
package cldrpack

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Absent is the value of a key that a locale's parent has and the locale has not.
const Absent = "\x01"

const headerSize = 4

// Locale is the whole data of one locale, inherited values included.
type Locale struct {
	Parent string // empty for the root
	Values map[string]string
}

// Encode returns the file for locales, which must include each one's parent.
func Encode(locales map[string]Locale) ([]byte, error) {
	ids := map[string]int{}
	for name, locale := range locales {
		if _, ok := locales[locale.Parent]; !ok && locale.Parent != "" {
			return nil, fmt.Errorf("%s: no parent %s", name, locale.Parent)
		}
		for key, value := range locale.Values {
			if strings.Contains(key, "\x00") || strings.Contains(value, "\x00") || value == Absent {
				return nil, fmt.Errorf("%s: %q holds a reserved character", name, key)
			}
			ids[key] = 0
		}
	}
	keys := slices.Sorted(maps.Keys(ids))
	index := append([]string{strconv.Itoa(len(keys))}, keys...)
	var blocks []byte
	for _, name := range slices.Sorted(maps.Keys(locales)) {
		locale := locales[name]
		block := deflate(difference(keys, locale.Values, locales[locale.Parent].Values))
		index = append(index, name, locale.Parent, strconv.Itoa(len(block)))
		blocks = append(blocks, block...)
	}
	head := deflate(index)
	return slices.Concat(binary.LittleEndian.AppendUint32(nil, uint32(len(head))), head, blocks), nil
}

// difference returns a block's fields: the gaps between key numbers, then as many values.
func difference(keys []string, own, inherited map[string]string) []string {
	var gaps, values []string
	last := 0
	for id, key := range keys {
		value, has := own[key]
		if parent, had := inherited[key]; has == had && value == parent {
			continue
		}
		if !has {
			value = Absent
		}
		gaps, values = append(gaps, strconv.Itoa(id-last)), append(values, value)
		last = id
	}
	return append(gaps, values...)
}

func deflate(fields []string) []byte {
	if len(fields) == 0 {
		return nil
	}
	// The level is valid and the writer is a buffer, so nothing here can fail.
	var out bytes.Buffer
	writer, _ := flate.NewWriter(&out, flate.BestCompression)
	_, _ = io.WriteString(writer, strings.Join(fields, "\x00")+"\x00")
	_ = writer.Close()
	return out.Bytes()
}

// Entry locates a locale's block.
type Entry struct {
	Name, Parent string
	offset, size int64
}

// Reader reads a file's blocks on demand. It is safe for concurrent use.
type Reader struct {
	Keys    []string // sorted
	Locales []Entry
	file    io.ReaderAt
}

var errCorrupt = errors.New("corrupt table")

// NewReader reads the index of file.
func NewReader(file io.ReaderAt) (*Reader, error) {
	var header [headerSize]byte
	if _, err := file.ReadAt(header[:], 0); err != nil {
		return nil, err
	}
	size := int64(binary.LittleEndian.Uint32(header[:]))
	fields, err := inflate(file, headerSize, size)
	if err != nil || len(fields) == 0 {
		return nil, errors.Join(errCorrupt, err)
	}
	count, err := strconv.Atoi(fields[0])
	if err != nil || count < 0 || count >= len(fields) {
		return nil, errCorrupt
	}
	reader := &Reader{Keys: fields[1 : 1+count], file: file}
	offset := headerSize + size
	for rest := fields[1+count:]; len(rest) >= 3; rest = rest[3:] {
		if size, err = strconv.ParseInt(rest[2], 10, 64); err != nil {
			return nil, errCorrupt
		}
		reader.Locales = append(reader.Locales, Entry{rest[0], rest[1], offset, size})
		offset += size
	}
	return reader, nil
}

// Read returns a locale's own values and their keys, as ascending indices into Keys.
func (r *Reader) Read(entry Entry) (ids []int32, values []string, err error) {
	fields, err := inflate(r.file, entry.offset, entry.size)
	if err != nil {
		return nil, nil, err
	}
	ids = make([]int32, len(fields)/2)
	id := 0
	for i := range ids {
		gap, err := strconv.Atoi(fields[i])
		if err != nil {
			return nil, nil, errCorrupt
		}
		id += gap
		ids[i] = int32(id)
	}
	return ids, slices.Clone(fields[len(ids):]), nil
}

func inflate(file io.ReaderAt, offset, size int64) ([]string, error) {
	if size == 0 {
		return nil, nil
	}
	text, err := io.ReadAll(flate.NewReader(io.NewSectionReader(file, offset, size)))
	if err != nil {
		return nil, err
	}
	fields := strings.Split(string(text), "\x00")
	return fields[:len(fields)-1], nil
}
