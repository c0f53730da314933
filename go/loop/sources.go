package loop

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Sources are the files that modules are loaded from: the host's fs.FS, or the machine's. Paths are
// absolute. A program is no part of its journal, so reading these is no operation.
type Sources struct{ loop *Loop }

// Sources returns the runtime's.
func (l *Loop) Sources() Sources { return Sources{l} }

// OnMachine reports whether the files are the machine's.
func (s Sources) OnMachine() bool { return s.loop.config.MachineModules }

// Permits reports whether the host lets scripts read a path that has no links. Which others are
// part of the program is for the loader to say.
func (s Sources) Permits(path string) bool {
	return !s.OnMachine() || s.loop.grants.read.holds(filepath.FromSlash(path)) || s.loop.mode.Journal.IsReplay()
}

// IsWritable reports whether a script could have put a path there.
func (s Sources) IsWritable(path string) bool {
	return s.OnMachine() && s.loop.grants.write.names(filepath.FromSlash(path))
}

// Stat follows links.
func (s Sources) Stat(path string) (fs.FileInfo, error) {
	if s.OnMachine() {
		return os.Stat(filepath.FromSlash(path))
	}
	return s.loop.hostFiles().stat(path, true)
}

// ReadFile refuses what is not a regular file, which could block or never end.
func (s Sources) ReadFile(path string) ([]byte, error) {
	if info, err := s.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, &Error{Code: "EISDIR", Message: path + " is not a regular file"}
	}
	if s.OnMachine() {
		return os.ReadFile(filepath.FromSlash(path))
	}
	return s.loop.hostFiles().readFile(path)
}

// RealPath returns the path to the same file that has no links in it.
func (s Sources) RealPath(path string) (string, error) {
	if s.OnMachine() {
		real, err := filepath.EvalSymlinks(filepath.FromSlash(path))
		return filepath.ToSlash(real), err
	}
	return s.loop.hostFiles().realPath(path)
}

// Cwd returns the runtime's working directory.
func (l *Loop) Cwd() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return filepath.ToSlash(l.cwd)
}

var findFolder = Query("chdir", func(c *Call, in struct{ Path string }) (string, error) { return c.Files().folder(in.Path) })

// Chdir changes the runtime's working directory to a folder that it may read or write.
func (l *Loop) Chdir(path string) error {
	folder, err := findFolder.Do(l.vm, struct{ Path string }{path})
	if err == nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.cwd = folder
	}
	return err
}
