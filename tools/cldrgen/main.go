// Cldrgen makes the tables in intl/internal/cldr/data from the Unicode CLDR's npm packages.
//
// Run it from the repository's root, with npm on the path:
//
//	go run ./tools/cldrgen [-cache DIR] [-out DIR] [SECTION...]
//
// Each section is one file here and one table there. With no argument it makes them all.
package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"

	"github.com/plover-js/plover/intl/cldrpack"
)

// values is one locale's data, or a locale-independent table's.
type values = map[string]string

// section makes one table. Either function may be nil.
type section struct {
	// locale returns all of one locale's data; the encoder drops what the parent has too.
	locale func(src *source, locale string) values
	// shared returns data that is the same for all locales. The root locale holds it.
	shared func(src *source) values
}

// sections is filled by each section's file.
var sections = map[string]section{}

func main() {
	cache := flag.String("cache", filepath.Join(os.TempDir(), "plover-cldr"), "where downloaded packages are kept")
	out := flag.String("out", "intl/internal/cldr/data", "where the tables go")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(sections))
	}
	src := newSource(*cache)
	for _, name := range names {
		section, ok := sections[name]
		if !ok {
			fail("no section %q; there are %v", name, slices.Sorted(maps.Keys(sections)))
		}
		table := must(cldrpack.Encode(section.build(src)))
		check(renameio.WriteFile(filepath.Join(*out, name+".bin"), table, 0o644))
		fmt.Printf("%s: %d bytes\n", name, len(table))
	}
	check(renameio.WriteFile(filepath.Join(*out, "LICENSE"), src.file("cldr-core/LICENSE"), 0o644))
}

func (s section) build(src *source) map[string]cldrpack.Locale {
	shared := values{}
	if s.shared != nil {
		shared = s.shared(src)
	}
	if s.locale == nil {
		return map[string]cldrpack.Locale{root: {Values: shared}}
	}
	locales := map[string]cldrpack.Locale{}
	for _, locale := range src.locales() {
		own := s.locale(src, locale)
		maps.Copy(own, shared)
		locales[locale] = cldrpack.Locale{Parent: src.parent(locale), Values: own}
	}
	return locales
}

func fail(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "cldrgen: "+format+"\n", args...)
	os.Exit(1)
}

func check(err error) {
	if err != nil {
		fail("%v", err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
