package main

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
)

const root = "und"

// source gives the sections CLDR's files. Paths start with the package's name.
type source struct {
	cache    string
	packages map[string]map[string][]byte
	parsed   map[string]node
}

func newSource(cache string) *source {
	return &source{cache, map[string]map[string][]byte{}, map[string]node{}}
}

// files returns a package's files by their path within it.
func (s *source) files(name string) map[string][]byte {
	if s.packages[name] == nil {
		s.packages[name] = must(fetch(s.cache, name))
	}
	return s.packages[name]
}

// file returns nil if there is no such file.
func (s *source) file(path string) []byte {
	name, rest, _ := strings.Cut(path, "/")
	return s.files(name)[rest]
}

// json returns a file that must exist, such as "cldr-bcp47/bcp47/calendar.json".
func (s *source) json(path string) node {
	if _, ok := s.parsed[path]; !ok {
		content := s.file(path)
		if content == nil {
			fail("no file %s", path)
		}
		s.parsed[path] = parse(content)
	}
	return s.parsed[path]
}

// supplemental returns what is under "supplemental" in cldr-core/supplemental/NAME.json.
func (s *source) supplemental(name string) node {
	return s.json("cldr-core/supplemental/" + name + ".json").at("supplemental")
}

// main returns what is under main.LOCALE in PKG/main/LOCALE/NAME.json, or the parent's if the
// locale lacks the file.
func (s *source) main(pkg, locale, name string) node {
	for ; locale != ""; locale = s.parent(locale) {
		if content := s.file(pkg + "/main/" + locale + "/" + name + ".json"); content != nil {
			return parse(content).at("main", locale)
		}
	}
	return node{}
}

// locales returns the locales that have files, the root among them.
func (s *source) locales() []string {
	return s.json("cldr-core/availableLocales.json").at("availableLocales", "full").strings()
}

// parent returns the nearest ancestor that has files, or "" for the root.
func (s *source) parent(locale string) string {
	if locale == root {
		return ""
	}
	parent := s.supplemental("parentLocales").at("parentLocales", "parentLocale", locale).text()
	if parent == "" {
		parent = root
		if cut := strings.LastIndexByte(locale, '-'); cut >= 0 {
			parent = locale[:cut]
		}
	}
	if !slices.Contains(s.locales(), parent) {
		return s.parent(parent)
	}
	return parent
}

// node is a JSON value. The zero node stands for a missing one and is empty in every way.
type node struct{ value any }

func parse(content []byte) node {
	var n node
	check(json.Unmarshal(content, &n.value))
	return n
}

func (n node) exists() bool { return n.value != nil }

// at follows object keys.
func (n node) at(keys ...string) node {
	for _, key := range keys {
		object, _ := n.value.(map[string]any)
		n = node{object[key]}
	}
	return n
}

// text returns a string, number or boolean as text, and "" for anything else.
func (n node) text() string {
	switch value := n.value.(type) {
	case string, float64, bool:
		return fmt.Sprint(value)
	}
	return ""
}

// fields yields an object's members in key order.
func (n node) fields() iter.Seq2[string, node] {
	object, _ := n.value.(map[string]any)
	return func(yield func(string, node) bool) {
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if !yield(key, node{object[key]}) {
				return
			}
		}
	}
}

// items returns an array's elements.
func (n node) items() []node {
	array, _ := n.value.([]any)
	items := make([]node, len(array))
	for i, item := range array {
		items[i] = node{item}
	}
	return items
}

// strings returns an array's elements as text.
func (n node) strings() []string {
	var texts []string
	for _, item := range n.items() {
		texts = append(texts, item.text())
	}
	return texts
}

// flatten stores every scalar under n in out, at key followed by its path, joined with "/".
func (n node) flatten(out values, key string) {
	switch n.value.(type) {
	case nil:
	case map[string]any:
		for name, child := range n.fields() {
			child.flatten(out, key+"/"+name)
		}
	case []any:
		for i, item := range n.items() {
			item.flatten(out, fmt.Sprint(key, "/", i))
		}
	default:
		out[key] = n.text()
	}
}
