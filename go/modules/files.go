package modules

import (
	"io/fs"
	"path"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/modules/internal/resolve"
)

// sources is the part of the loop's Sources that loading needs.
type sources interface {
	Stat(name string) (fs.FileInfo, error)
	ReadFile(name string) ([]byte, error)
	RealPath(name string) (string, error)
	Permits(name string) bool
	IsWritable(name string) bool
}

func sourcesOf(r *goja.Runtime) sources { return loop.Of(r).Sources() }

// openFiles is every file of the sources.
type openFiles struct{ sources }

func (f openFiles) Kind(name string) resolve.Kind {
	switch info, err := f.Stat(name); {
	case err != nil:
		return resolve.Missing
	case info.IsDir():
		return resolve.Directory
	case info.Mode().IsRegular():
		return resolve.File
	}
	return resolve.Missing
}

// confinedFiles is the files that a program may load. The others seem not to exist, so that a
// script cannot learn which do.
type confinedFiles struct {
	all openFiles
	// open has the real paths of the program's package, of the packages that it has reached, and of
	// the node_modules above each.
	open map[string]bool
	// refused is the first path that the current search was kept from.
	refused string
}

// admit opens a package's folder, and those in which its code looks for other packages.
func (f *confinedFiles) admit(dir string) {
	if f.open == nil {
		f.open = map[string]bool{}
	}
	f.open[dir] = true
	for _, folder := range resolve.NodeModules(dir) {
		f.open[folder] = true
	}
}

// admitProgram opens the package that a file is in, or else its folder.
func (f *confinedFiles) admitProgram(name string) {
	if real, err := f.all.RealPath(name); err == nil {
		name = real
	} else if real, err := f.all.RealPath(path.Dir(name)); err == nil {
		name = path.Join(real, path.Base(name))
	}
	home := name
	if f.all.Kind(name) != resolve.Directory {
		home = path.Dir(name)
	}
	for dir := range resolve.Ancestors(home) {
		if f.isPackage(dir) {
			home = dir
			break
		}
	}
	f.admit(home)
}

func (f *confinedFiles) isPackage(dir string) bool {
	return f.all.Kind(path.Join(dir, "package.json")) == resolve.File
}

func (f *confinedFiles) isOpen(name string) bool {
	for dir := range resolve.Ancestors(name) {
		if f.open[dir] {
			return true
		}
	}
	return f.all.Permits(name)
}

// followPackageLink opens the package that a path in an open node_modules is in, if that is a link,
// as with pnpm and workspaces. A link to a folder without a package.json opens nothing, and nor
// does one that a script could have made.
func (f *confinedFiles) followPackageLink(name string) {
	const folder = "/node_modules/"
	start := strings.LastIndex(name, folder)
	if start < 0 {
		return
	}
	start += len(folder)
	packageName, _, ok := resolve.SplitPackage(name[start:])
	if !ok {
		return
	}
	// The link itself has to lie in what is open, and not only its path.
	parent, err := f.all.RealPath(name[:start-len(folder)] + "/")
	if err != nil || !f.isOpen(path.Join(parent, folder)) || f.all.IsWritable(path.Join(parent, folder, packageName)) {
		return
	}
	if real, err := f.all.RealPath(name[:start] + packageName); err == nil && f.isPackage(real) {
		f.admit(real)
	}
}

func (f *confinedFiles) refuse(name string) error {
	if f.refused == "" {
		f.refused = name
	}
	return &resolve.Error{Code: "ERR_ACCESS_DENIED", Message: "Cannot load '" + name + "'." + refusal}
}

const refusal = " It is outside the program's package and its node_modules. Use --allow-read to load it."

// Kind does not ask where links lead, which would cost a call for each folder. RealPath and ReadFile do.
func (f *confinedFiles) Kind(name string) resolve.Kind {
	if name = path.Clean(name); !f.isOpen(name) {
		if _, err := f.RealPath(name); err != nil {
			_ = f.refuse(name)
			return resolve.Missing
		}
	}
	return f.all.Kind(name)
}

func (f *confinedFiles) RealPath(name string) (string, error) {
	real, err := f.all.RealPath(name)
	if err == nil && !f.isOpen(real) {
		f.followPackageLink(name)
	}
	if err == nil && !f.isOpen(real) || err != nil && !f.isOpen(name) {
		return "", f.refuse(name)
	}
	return real, err
}

func (f *confinedFiles) ReadFile(name string) ([]byte, error) {
	real, err := f.RealPath(name)
	if err != nil {
		return nil, err
	}
	return f.all.ReadFile(real)
}
