package resolve

import (
	"errors"
	"path"
	"strings"
)

// Require resolves a specifier for require(), which looks in the given folders and tries the given extensions.
// It returns a real path, or "" if nothing is there.
func (r *Resolver) Require(q Request, folders, extensions []string) (string, error) {
	isPath := path.IsAbs(q.Specifier) || IsRelative(q.Specifier)
	if path.IsAbs(q.Specifier) {
		folders = []string{"/"}
	}
	name, subpath, isPackage := SplitPackage(q.Specifier)
	for _, folder := range folders {
		if !isPath && r.FS.Kind(folder) != Directory {
			continue
		}
		if !isPath && isPackage {
			m, err := r.Manifest(path.Join(folder, name))
			if err != nil {
				return "", err
			}
			if m != nil && m.exports != nil {
				found, err := r.resolveExports(m, subpath, q)
				return r.requireMapped(found, err, q)
			}
		}
		candidate := path.Join(folder, q.Specifier)
		found, err := r.loadPath(candidate, namesDirectory(q.Specifier), extensions)
		if found == "" && err == nil && isPath {
			found = r.typeScriptSource(candidate, q)
		}
		if err != nil {
			return "", err
		}
		if found != "" {
			return r.FS.RealPath(found)
		}
	}
	return "", nil
}

// RequireInScope resolves what the importer's own package.json decides: an entry of "imports", or the
// package's own name. It returns a real path or a node: URL, or "" for any other specifier.
func (r *Resolver) RequireInScope(q Request) (string, error) {
	if strings.HasPrefix(q.Specifier, "#") {
		if m, err := r.Scope(q.directory()); m == nil || m.imports == nil {
			return "", err
		}
		found, err := r.resolveImports(q)
		return r.requireMapped(found, err, q)
	}
	name, subpath, ok := SplitPackage(q.Specifier)
	if !ok {
		return "", nil
	}
	found, err := r.resolveSelf(name, subpath, q)
	return r.requireMapped(found, err, q)
}

// requireMapped implements RESOLVE_ESM_MATCH.
func (r *Resolver) requireMapped(found Location, err error, q Request) (string, error) {
	if failure, ok := errors.AsType[*Error](err); ok && failure.Code == NotFound {
		return "", fail(RequireNotFound, "Cannot find module '%s'", q.Specifier)
	}
	if err != nil || found.Path == "" {
		return found.Other, err
	}
	if r.isFile(found.Path) {
		return r.FS.RealPath(found.Path)
	}
	if source := r.typeScriptSource(found.Path, q); source != "" {
		return r.FS.RealPath(source)
	}
	return "", fail(RequireNotFound, "Cannot find module '%s'", found.Path)
}

// loadPath is LOAD_AS_FILE and then LOAD_AS_DIRECTORY.
func (r *Resolver) loadPath(name string, onlyDirectory bool, extensions []string) (string, error) {
	kind := r.FS.Kind(name)
	if !onlyDirectory {
		if kind == File {
			return name, nil
		}
		if found := r.withExtension(name, extensions); found != "" {
			return found, nil
		}
	}
	if kind != Directory {
		return "", nil
	}
	return r.loadDirectory(name, extensions)
}

func (r *Resolver) withExtension(name string, extensions []string) string {
	for _, extension := range extensions {
		if r.isFile(name + extension) {
			return name + extension
		}
	}
	return ""
}

func (r *Resolver) loadDirectory(dir string, extensions []string) (string, error) {
	m, err := r.Manifest(dir)
	if err != nil {
		return "", err
	}
	if m == nil || m.Main == "" {
		return r.withExtension(path.Join(dir, "index"), extensions), nil
	}
	main := path.Join(dir, m.Main)
	if path.IsAbs(m.Main) {
		main = path.Clean(m.Main)
	}
	if r.isFile(main) {
		return main, nil
	}
	for _, stem := range []string{main, path.Join(main, "index")} {
		if found := r.withExtension(stem, extensions); found != "" {
			return found, nil
		}
	}
	index := r.withExtension(path.Join(dir, "index"), extensions)
	if index == "" {
		return "", fail(RequireNotFound, `Cannot find module '%s'. Please verify that the package.json has a valid "main" entry`, main)
	}
	r.deprecated("DEP0128", "Invalid 'main' field in '%s' of '%s'. Please either fix that or report it to the module author", m.Path(), m.Main)
	return index, nil
}
