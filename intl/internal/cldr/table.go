// Package cldr reads the tables that tools/cldrgen makes from the Unicode CLDR.
//
// A table maps a locale and a key to a string. Each locale holds only what differs from its
// parent and is decompressed when first used. Everything here is safe for concurrent use.
// The data is under the Unicode licence in data/LICENSE.
package cldr

import (
	"embed"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/plover-js/plover/intl/cldrpack"
)

//go:embed data/*.bin
var files embed.FS

// Root is the locale that every other inherits from.
const Root = "und"

// Table is one section of the data, such as "dates".
type Table struct {
	name    string
	once    sync.Once
	keys    []string
	bundles map[string]func() *Bundle
}

// Open returns the table that the generator's section of that name wrote. It reads nothing yet,
// so it suits a package-level variable.
func Open(name string) *Table { return &Table{name: name} }

// Locale returns the data of the nearest available locale to tag, a canonical language tag.
func (t *Table) Locale(tag string) *Bundle { return t.bundle(Resolve(tag)) }

// Root returns the root locale's data, which is all that a locale-independent table has.
func (t *Table) Root() *Bundle { return t.bundle(Root) }

func (t *Table) bundle(locale string) *Bundle {
	t.once.Do(t.load)
	if load, ok := t.bundles[locale]; ok {
		return load()
	}
	return t.bundles[Root]()
}

func (t *Table) load() {
	file, err := files.Open("data/" + t.name + ".bin")
	t.check(err)
	reader, err := cldrpack.NewReader(file.(io.ReaderAt))
	t.check(err)
	t.keys = reader.Keys
	t.bundles = make(map[string]func() *Bundle, len(reader.Locales))
	for _, entry := range reader.Locales {
		t.bundles[entry.Name] = sync.OnceValue(func() *Bundle {
			bundle := &Bundle{keys: t.keys}
			if entry.Parent != "" {
				bundle.parent = t.bundles[entry.Parent]()
			}
			var err error
			bundle.ids, bundle.values, err = reader.Read(entry)
			t.check(err)
			return bundle
		})
	}
}

// check panics: the tables are compiled in, so only a broken build has an unreadable one.
func (t *Table) check(err error) {
	if err != nil {
		panic(fmt.Errorf("cldr: table %s: %w", t.name, err))
	}
}

// Bundle is one locale's part of a table, with what it inherits.
type Bundle struct {
	keys   []string // the whole table's, sorted
	ids    []int32  // indices into keys, sorted
	values []string
	parent *Bundle
}

// Lookup returns the value of key and whether there is one.
func (b *Bundle) Lookup(key string) (string, bool) {
	id, ok := slices.BinarySearch(b.keys, key)
	if !ok {
		return "", false
	}
	return b.byID(id)
}

// Get returns the value of the first of keys that has one, or "".
func (b *Bundle) Get(keys ...string) string {
	for _, key := range keys {
		if value, ok := b.Lookup(key); ok {
			return value
		}
	}
	return ""
}

// All yields, in key order, the entries whose key starts with prefix, with the prefix removed.
func (b *Bundle) All(prefix string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		id, _ := slices.BinarySearch(b.keys, prefix)
		for ; id < len(b.keys) && strings.HasPrefix(b.keys[id], prefix); id++ {
			if value, ok := b.byID(id); ok && !yield(b.keys[id][len(prefix):], value) {
				return
			}
		}
	}
}

func (b *Bundle) byID(id int) (string, bool) {
	for ; b != nil; b = b.parent {
		if i, ok := slices.BinarySearch(b.ids, int32(id)); ok {
			if b.values[i] == cldrpack.Absent {
				break
			}
			return b.values[i], true
		}
	}
	return "", false
}
