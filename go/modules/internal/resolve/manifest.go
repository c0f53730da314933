package resolve

import (
	"bytes"
	"encoding/json"
	"errors"
	"path"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Manifest is what resolution needs of a package.json.
type Manifest struct {
	Dir, Name, Main string
	// Type is "module", "commonjs" or empty.
	Type string

	exports, imports *target // nil if absent or null
}

// Path returns the name of the file.
func (m *Manifest) Path() string { return path.Join(m.Dir, "package.json") }

type manifestResult struct {
	manifest *Manifest
	err      error
}

// Manifest reads the package.json in a folder. It returns nil if there is none.
func (r *Resolver) Manifest(dir string) (*Manifest, error) {
	if known, ok := r.manifests[dir]; ok {
		return known.manifest, known.err
	}
	name := path.Join(dir, "package.json")
	if r.FS.Kind(name) != File {
		return nil, nil // not remembered, as a program may yet install the package
	}
	var result manifestResult
	data, err := r.FS.ReadFile(name)
	if err == nil {
		result.manifest, result.err = parseManifest(dir, data)
	} else {
		result.err = fail("ERR_INVALID_PACKAGE_CONFIG", "Cannot read package config %s: %v", name, err)
	}
	if r.manifests == nil {
		r.manifests = map[string]manifestResult{}
	}
	r.manifests[dir] = result
	return result.manifest, result.err
}

// Scope implements LOOKUP_PACKAGE_SCOPE for the files of a folder. It returns nil if they are in no package.
func (r *Resolver) Scope(dir string) (*Manifest, error) {
	for dir := range Ancestors(dir) {
		if path.Base(dir) == "node_modules" {
			break
		}
		if manifest, err := r.Manifest(dir); manifest != nil || err != nil {
			return manifest, err
		}
	}
	return nil, nil
}

// DecodeText returns a file's text as valid UTF-8. A byte order mark is dropped, and may announce UTF-16.
func DecodeText(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // these decoders replace rather than fail
	return bytes.ToValidUTF8(text, []byte("\uFFFD"))
}

func parseManifest(dir string, data []byte) (*Manifest, error) {
	m := &Manifest{Dir: dir}
	data = DecodeText(data)
	var fields map[string]json.RawMessage // a struct would ignore the case of keys
	if err := json.Unmarshal(data, &fields); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line := 1 + bytes.Count(data[:max(syntax.Offset-1, 0)], []byte("\n"))
			return nil, fail("ERR_INVALID_PACKAGE_CONFIG", "Invalid package config %s, line %d: %v", m.Path(), line, err)
		}
		return nil, fail("ERR_INVALID_PACKAGE_CONFIG", "Invalid package config %s, line 1: it must hold an object", m.Path())
	}
	for key, field := range map[string]*string{"name": &m.Name, "main": &m.Main, "type": &m.Type} {
		_ = json.Unmarshal(fields[key], field) // a field of another type counts as absent
	}
	if m.Type != "module" && m.Type != "commonjs" {
		m.Type = ""
	}
	m.exports, m.imports = parseTarget(fields["exports"]), parseTarget(fields["imports"])
	return m, nil
}

// A target is a JSON value in "exports" or "imports". An object keeps the order of its keys.
type target struct {
	token    json.Token // a string, number, bool or nil, or the delimiter that opens the value
	keys     []string
	children []*target
}

func (t *target) isObject() bool { return t != nil && t.token == json.Delim('{') }

// parseTarget reads JSON that is known to be valid, and so not too deep. Null and no text give nil.
func parseTarget(data []byte) *target {
	if t := readTarget(json.NewDecoder(bytes.NewReader(data))); t.token != nil {
		return t
	}
	return nil
}

func readTarget(decoder *json.Decoder) *target {
	decoder.UseNumber()
	t := &target{}
	t.token, _ = decoder.Token()
	if _, opens := t.token.(json.Delim); !opens {
		return t
	}
	places := map[json.Token]int{}
	for decoder.More() {
		if t.isObject() {
			key, _ := decoder.Token()
			if i, repeated := places[key]; repeated { // as in JSON.parse, the last value takes the first place
				t.children[i] = readTarget(decoder)
				continue
			}
			places[key], t.keys = len(t.keys), append(t.keys, key.(string))
		}
		t.children = append(t.children, readTarget(decoder))
	}
	_, _ = decoder.Token()
	return t
}
