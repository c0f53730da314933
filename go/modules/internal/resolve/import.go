package resolve

import (
	"path"
	"slices"
	"strings"
)

// Import implements ESM_RESOLVE. The result is a file that exists, by its real path, or a URL of another scheme.
func (r *Resolver) Import(q Request) (Location, error) {
	found, err := r.locate(q)
	if err != nil || found.Other != "" {
		return found, err
	}
	if !r.isFile(found.Path) {
		source := r.typeScriptSource(found.Path, q)
		if source == "" {
			return found, r.missingFile(found.Path, q)
		}
		found.Path = source
	}
	found.Path, err = r.FS.RealPath(found.Path)
	return found, err
}

func (r *Resolver) locate(q Request) (Location, error) {
	switch scheme := Scheme(q.Specifier); {
	case scheme == "file", path.IsAbs(q.Specifier), IsRelative(q.Specifier):
		return Locate(q.directory(), q.Specifier)
	case scheme != "":
		return Location{Other: scheme + q.Specifier[len(scheme):]}, nil
	case strings.HasPrefix(q.Specifier, "#"):
		return r.resolveImports(q)
	}
	return r.resolvePackage(q)
}

func (r *Resolver) missingFile(name string, q Request) error {
	err := fail(NotFound, "Cannot find module '%s'%s", name, q.from())
	if r.FS.Kind(name) == Directory {
		err = fail(DirectoryImport, "Directory import '%s' is not supported resolving ES modules%s", name, q.from())
	}
	if meant, _ := r.loadPath(name, false, plainExtensions); strings.HasPrefix(meant, name) {
		err.Message += "\nDid you mean to import \"" + q.Specifier + meant[len(name):] + "\"?"
	}
	err.Path = name
	return err
}

// resolvePackage implements PACKAGE_RESOLVE.
func (r *Resolver) resolvePackage(q Request) (Location, error) {
	if r.IsBuiltin != nil && r.IsBuiltin(q.Specifier) {
		return Location{Other: "node:" + q.Specifier}, nil
	}
	name, subpath, ok := SplitPackage(q.Specifier)
	if !ok {
		return Location{}, fail("ERR_INVALID_MODULE_SPECIFIER", `Invalid module "%s" is not a valid package name%s`, q.Specifier, q.from())
	}
	if found, err := r.resolveSelf(name, subpath, q); err != nil || found != (Location{}) {
		return found, err
	}
	folders := NodeModules(q.directory())
	for _, folder := range folders {
		dir := path.Join(folder, name)
		if r.FS.Kind(dir) != Directory {
			continue
		}
		m, err := r.Manifest(dir)
		switch {
		case err != nil:
			return Location{}, err
		case m != nil && m.exports != nil:
			return r.resolveExports(m, subpath, q)
		case subpath != ".":
			return Locate(dir, subpath)
		}
		main, err := r.loadDirectory(dir, plainExtensions)
		if main == "" {
			return Location{}, fail(NotFound, "Cannot find package '%s'%s: it has no \"main\" file and no index.js", dir, q.from())
		}
		return Location{Path: main}, err
	}
	err := fail(NotFound, "Cannot find package '%s'%s", name, q.from())
	err.Sought = folders
	return Location{}, err
}

// resolveSelf implements PACKAGE_SELF_RESOLVE. The location is zero if the name is another package's.
func (r *Resolver) resolveSelf(name, subpath string, q Request) (Location, error) {
	m, err := r.Scope(q.directory())
	if m == nil || m.exports == nil || m.Name != name {
		return Location{}, err
	}
	return r.resolveExports(m, subpath, q)
}

// Extension returns a file's extension in lower case. A name that only starts with a dot has none.
func Extension(name string) string {
	return strings.ToLower(path.Ext(strings.TrimPrefix(path.Base(name), ".")))
}

// IsTranspiled reports whether a file is TypeScript or JSX.
func IsTranspiled(name string) bool {
	return slices.Contains([]string{".ts", ".mts", ".cts", ".tsx", ".jsx"}, Extension(name))
}

var (
	plainExtensions      = []string{".js", ".json", ".node"}
	transpiledExtensions = []string{".ts", ".tsx", ".js", ".jsx"}
	sourceExtensions     = map[string][]string{".js": {".ts", ".tsx", ".jsx"}, ".jsx": {".tsx"}, ".mjs": {".mts"}, ".cjs": {".cts"}}
)

// typeScriptSource finds the file that TypeScript's compiler would take a missing one for: "x.js" may
// be "x.ts", and the extension or "/index" may be left out. Only TypeScript and JSX may import like that.
func (r *Resolver) typeScriptSource(name string, q Request) string {
	if !IsTranspiled(q.Importer) {
		return ""
	}
	extension := path.Ext(name)
	if found := r.withExtension(strings.TrimSuffix(name, extension), sourceExtensions[extension]); found != "" {
		return found
	}
	found, _ := r.loadPath(path.Clean(name), namesDirectory(name), transpiledExtensions)
	return found
}
