// Package resolve finds the file that a specifier means, by the algorithms in Node's documentation:
// https://nodejs.org/api/esm.html#resolution-algorithm-specification for import, and
// https://nodejs.org/api/modules.html#all-together for require. It knows nothing of the engine.
//
// Paths are absolute and have slashes.
package resolve

import (
	"fmt"
	"net/url"
	"path"
	"strings"
)

// Kind is what a path leads to.
type Kind uint8

// The kinds. Whatever is neither a regular file nor a directory counts as missing.
const (
	Missing Kind = iota
	File
	Directory
)

// FS is the files that a Resolver searches.
type FS interface {
	// Kind follows links.
	Kind(name string) Kind
	ReadFile(name string) ([]byte, error)
	RealPath(name string) (string, error)
}

// A Resolver remembers each package.json that it has read. It is for one goroutine.
type Resolver struct {
	FS FS
	// IsBuiltin reports whether a bare name is one of Node's modules. It may be nil.
	IsBuiltin func(name string) bool
	// Deprecated is told of a package that relies on a deprecated rule. It may be nil.
	Deprecated func(code, message string)

	manifests map[string]manifestResult
}

// An Error is a failure to resolve, with Node's code for it.
type Error struct {
	Code, Message string
	// Path is the file that is missing, if the specifier led to one.
	Path string
	// Sought is the folders that a missing package was not in.
	Sought []string
}

func (e *Error) Error() string { return e.Message }

// The codes that callers tell apart.
const (
	NotFound        = "ERR_MODULE_NOT_FOUND"
	RequireNotFound = "MODULE_NOT_FOUND"
	DirectoryImport = "ERR_UNSUPPORTED_DIR_IMPORT"
	invalidTarget   = "ERR_INVALID_PACKAGE_TARGET"
)

func fail(code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// A Request is a specifier with what its meaning depends on.
type Request struct {
	Specifier string
	// Importer is the file that asks. For code without a file, it is a folder with a slash at its end.
	Importer string
	// Conditions are those of "exports" and "imports" that hold, besides "default".
	Conditions []string
}

func (q Request) directory() string { return path.Dir(q.Importer) }

// IsRelative reports whether a specifier is a path from the importing file.
func IsRelative(specifier string) bool {
	return specifier == "." || specifier == ".." || strings.HasPrefix(specifier, "./") || strings.HasPrefix(specifier, "../")
}

// NodeModules returns the folders in which code in dir looks for packages, nearest first.
func NodeModules(dir string) (folders []string) {
	for dir := range Ancestors(dir) {
		if path.Base(dir) != "node_modules" {
			folders = append(folders, path.Join(dir, "node_modules"))
		}
	}
	return folders
}

// Ancestors yields a path and then each folder above it.
func Ancestors(name string) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		for name = path.Clean(name); yield(name) && name != "/" && name != "."; {
			name = path.Dir(name)
		}
	}
}

// SplitPackage splits a bare specifier into a package's name and a subpath, which is "." or starts with "./".
func SplitPackage(specifier string) (name, subpath string, ok bool) {
	name, _, _ = strings.Cut(specifier, "/")
	if strings.HasPrefix(name, "@") {
		if name == specifier {
			return "", "", false
		}
		second, _, _ := strings.Cut(specifier[len(name)+1:], "/")
		if second == "." || second == ".." {
			return "", "", false
		}
		name += "/" + second
	}
	return name, "." + specifier[len(name):], name != "" && name[0] != '.' && !strings.ContainsAny(name, `\%`)
}

// FileURL returns the URL of a path, as Node's pathToFileURL writes it.
func FileURL(name string) string {
	return "file://" + escapePath(name)
}

func escapePath(name string) string {
	var b strings.Builder
	for _, c := range []byte(name) {
		if c <= ' ' || c >= 0x7f || strings.IndexByte("\"#%<>?[\\]^`{|}~", c) >= 0 {
			fmt.Fprintf(&b, "%%%02X", c)
		} else {
			b.WriteByte(c)
		}
	}
	return b.String()
}

// A Location is where a specifier leads: a file, with any query and fragment, or else another URL.
type Location struct {
	Path, Suffix string
	Other        string
}

// URL returns the name by which the module is known.
func (l Location) URL() string {
	if l.Other != "" {
		return l.Other
	}
	return FileURL(l.Path) + l.Suffix
}

// Scheme returns a URL's scheme in lower case, or "" for text that is no absolute URL.
func Scheme(text string) string {
	for i, c := range []byte(text) {
		switch {
		case 'a' <= c|0x20 && c|0x20 <= 'z', i > 0 && strings.IndexByte("0123456789+-.", c) >= 0:
		case c == ':':
			return strings.ToLower(text[:i])
		default:
			return ""
		}
	}
	return ""
}

// Locate follows a relative URL, or a file: URL, from a folder. It does not look at any file.
func Locate(dir, reference string) (Location, error) {
	name, suffix := reference, ""
	if i := strings.IndexAny(name, "?#"); i >= 0 {
		name, suffix = name[:i], name[i:]
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if Scheme(name) == "file" {
		name = name[len("file:"):]
	}
	if rest, ok := strings.CutPrefix(name, "//"); ok {
		host, tail, _ := strings.Cut(rest, "/")
		if host != "" && !strings.EqualFold(host, "localhost") {
			return Location{}, fail("ERR_INVALID_FILE_URL_HOST", `File URL host must be "localhost" or empty, in %s`, reference)
		}
		name = "/" + tail
	}
	if lower := strings.ToLower(name); strings.Contains(lower, "%2f") || strings.Contains(lower, "%5c") {
		return Location{}, fail("ERR_INVALID_MODULE_SPECIFIER", `Invalid module "%s" must not include encoded "/" or "\" characters`, reference)
	}
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	if path.IsAbs(name) {
		dir = "/"
	}
	joined := path.Join(dir, name)
	if namesDirectory(name) && joined != "/" {
		joined += "/"
	}
	if suffix == "?" || suffix == "#" {
		suffix = ""
	}
	return Location{Path: joined, Suffix: suffix}, nil
}

// namesDirectory reports whether a path can only mean a folder.
func namesDirectory(name string) bool {
	last := name[strings.LastIndexByte(name, '/')+1:]
	return last == "" || last == "." || last == ".."
}

func (r *Resolver) isFile(name string) bool {
	return !strings.HasSuffix(name, "/") && r.FS.Kind(name) == File
}

func (r *Resolver) deprecated(code, format string, args ...any) {
	if r.Deprecated != nil {
		r.Deprecated(code, fmt.Sprintf(format, args...))
	}
}
