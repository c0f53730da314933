package resolve

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// resolveExports implements PACKAGE_EXPORTS_RESOLVE.
func (r *Resolver) resolveExports(m *Manifest, subpath string, q Request) (Location, error) {
	table := m.exports
	dotted := 0
	for _, key := range table.keys {
		if strings.HasPrefix(key, ".") {
			dotted++
		}
	}
	if dotted == 0 {
		switch table.token.(type) {
		case string, json.Delim:
			table = &target{keys: []string{"."}, children: []*target{table}}
		}
	} else if dotted < len(table.keys) {
		return Location{}, invalidConfig(m, q, `"exports" cannot contain some keys starting with '.' and some not. `+
			`The exports object must either be an object of package subpath keys or an object of main entry condition name keys only.`)
	}
	found, err := (&search{Resolver: r, manifest: m, field: "exports", request: q}).lookUp(table, subpath)
	switch {
	case err != nil || found != Location{}:
		return found, err
	case subpath == ".":
		return found, fail("ERR_PACKAGE_PATH_NOT_EXPORTED", `No "exports" main defined in %s%s`, m.Path(), q.from())
	}
	return found, fail("ERR_PACKAGE_PATH_NOT_EXPORTED", `Package subpath '%s' is not defined by "exports" in %s%s`, subpath, m.Path(), q.from())
}

// resolveImports implements PACKAGE_IMPORTS_RESOLVE.
func (r *Resolver) resolveImports(q Request) (Location, error) {
	if q.Specifier == "#" || strings.HasSuffix(q.Specifier, "/") {
		return Location{}, fail("ERR_INVALID_MODULE_SPECIFIER", `Invalid module "%s" is not a valid internal imports specifier name%s`, q.Specifier, q.from())
	}
	m, err := r.Scope(q.directory())
	if err != nil {
		return Location{}, err
	}
	where := ""
	if m != nil {
		where = " in package " + m.Path()
	}
	if m != nil && m.imports.isObject() {
		found, err := (&search{Resolver: r, manifest: m, field: "imports", request: q}).lookUp(m.imports, q.Specifier)
		if err != nil || found != (Location{}) {
			return found, err
		}
	}
	return Location{}, fail("ERR_PACKAGE_IMPORT_NOT_DEFINED", `Package import specifier "%s" is not defined%s%s`, q.Specifier, where, q.from())
}

func (q Request) from() string {
	if q.Importer == "" {
		return ""
	}
	return " imported from " + q.Importer
}

func invalidConfig(m *Manifest, q Request, problem string) error {
	return fail("ERR_INVALID_PACKAGE_CONFIG", "Invalid package config %s while importing '%s'%s. %s", m.Path(), q.Specifier, q.from(), problem)
}

// search is one look-up in "exports" or "imports".
type search struct {
	*Resolver
	manifest *Manifest
	field    string
	request  Request

	key   string // the entry that matched
	match string // what its star stands for, if it has one
}

// lookUp implements PACKAGE_IMPORTS_EXPORTS_RESOLVE. The location is zero if the name has none.
func (s *search) lookUp(table *target, name string) (Location, error) {
	var best *target
	for i, key := range table.keys {
		prefix, suffix, isPattern := strings.Cut(key, "*")
		if !isPattern && key == name && !strings.HasSuffix(name, "/") {
			best, s.key, s.match = table.children[i], key, ""
			break
		}
		if isPattern && !strings.Contains(suffix, "*") && len(name) >= len(key) &&
			strings.HasPrefix(name, prefix) && strings.HasSuffix(name, suffix) && (best == nil || moreSpecific(key, s.key)) {
			best, s.key, s.match = table.children[i], key, name[len(prefix):len(name)-len(suffix)]
		}
	}
	if best == nil {
		return Location{}, nil
	}
	found, _, err := s.follow(best)
	return found, err
}

// moreSpecific implements PATTERN_KEY_COMPARE.
func moreSpecific(a, b string) bool {
	return cmp.Or(strings.IndexByte(a, '*')-strings.IndexByte(b, '*'), len(a)-len(b)) > 0
}

// follow implements PACKAGE_TARGET_RESOLVE. A null target is decided, but has no location.
func (s *search) follow(t *target) (found Location, decided bool, err error) {
	if text, ok := t.token.(string); ok {
		found, err = s.followText(text)
		return found, true, err
	}
	switch t.token {
	case nil:
		return found, true, nil
	case json.Delim('{'):
		return s.followConditions(t)
	case json.Delim('['):
		return s.followFallbacks(t.children)
	}
	return found, true, s.invalidTarget(fmt.Sprint(t.token))
}

func (s *search) followConditions(t *target) (found Location, decided bool, err error) {
	for _, key := range t.keys {
		if index, err := strconv.ParseUint(key, 10, 32); err == nil && strconv.FormatUint(index, 10) == key {
			return found, true, invalidConfig(s.manifest, s.request, `"`+s.field+`" cannot contain numeric property keys.`)
		}
	}
	for i, key := range t.keys {
		if key == "default" || slices.Contains(s.request.Conditions, key) {
			if found, decided, err = s.follow(t.children[i]); decided {
				break
			}
		}
	}
	return found, decided, err
}

func (s *search) followFallbacks(targets []*target) (Location, bool, error) {
	anyDecided := len(targets) == 0
	var last error
	for _, t := range targets {
		found, decided, err := s.follow(t)
		if failure, ok := errors.AsType[*Error](err); found != (Location{}) || err != nil && (!ok || failure.Code != invalidTarget) {
			return found, true, err
		}
		if decided {
			anyDecided, last = true, err
		}
	}
	return Location{}, anyDecided, last
}

func (s *search) followText(text string) (Location, error) {
	filled := text
	if s.match != "" {
		filled = strings.ReplaceAll(text, "*", s.match)
	}
	rest, isPath := strings.CutPrefix(text, "./")
	if !isPath && s.field == "imports" && !strings.HasPrefix(text, "../") && !strings.HasPrefix(text, "/") && Scheme(text) == "" {
		return s.resolvePackage(Request{Specifier: filled, Importer: s.manifest.Path(), Conditions: s.request.Conditions})
	}
	if !isPath || leavesPackage(rest) {
		return Location{}, s.invalidTarget(text)
	}
	if leavesPackage(s.match) || leavesPackage(filled[len("./"):]) {
		return Location{}, fail("ERR_INVALID_MODULE_SPECIFIER", `Invalid module "%s" request is not a valid match in pattern "%s" for the "%s" resolution of %s%s`,
			strings.Replace(s.key, "*", s.match, 1), s.key, s.field, s.manifest.Path(), s.request.from())
	}
	return Locate(s.manifest.Dir, filled)
}

// leavesPackage reports whether a relative URL has one of the segments that a target must not.
func leavesPackage(reference string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(reference, func(c rune) bool { return c == '/' || c == '\\' }), func(segment string) bool {
		if end := strings.IndexAny(segment, "?#"); end >= 0 {
			segment = segment[:end]
		}
		decoded, _ := url.PathUnescape(segment)
		return decoded == "." || decoded == ".." || strings.EqualFold(decoded, "node_modules")
	})
}

func (s *search) invalidTarget(text string) error {
	hint := ""
	if s.field == "exports" && text != "" && !strings.HasPrefix(text, "./") {
		hint = `; targets must start with "./"`
	}
	subject := fmt.Sprintf("target %q defined for '%s'", text, s.key)
	if s.key == "." {
		subject = fmt.Sprintf("main target %q defined", text)
	}
	return fail(invalidTarget, `Invalid "%s" %s in the package config %s%s%s`, s.field, subject, s.manifest.Path(), s.request.from(), hint)
}
