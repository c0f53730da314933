package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"golang.org/x/mod/module"
	"golang.org/x/mod/sumdb/dirhash"
	"golang.org/x/mod/zip"
)

// tidy gives a module its path, and just the requirements that its published packages have.
func (r *release) tidy(path string) error {
	folder := r.folder(path)
	edit := []string{"mod", "edit", "-module", path, "-droprequire", gojaPath, "-droptool", "github.com/bazelbuild/bazel-gazelle/cmd/gazelle"}
	if path != enginePath {
		// A download would leave a version in the module cache that may never be published.
		engine, err := filepath.Abs(r.folder(enginePath))
		if err != nil {
			return err
		}
		edit = append(edit, "-require", enginePath+"@"+r.version, "-replace", enginePath+"="+engine)
	}
	for _, args := range [][]string{edit, {"mod", "tidy"}, {"mod", "edit", "-dropreplace", enginePath}} {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = folder, append(os.Environ(), "GOWORK=off")
		if output, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("go mod %s in %s: %w\n%s", args[1], path, err, output)
		}
	}
	sums, err := os.ReadFile(filepath.Join(folder, "go.sum"))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "go.sum"), append(sums, r.engineSums...), 0o644)
}

// pack writes a module's files as https://go.dev/ref/mod#goproxy-protocol lays them out.
func (r *release) pack(path string) error {
	base := filepath.Join(r.proxy, filepath.FromSlash(path), "@v", r.version)
	if err := os.MkdirAll(filepath.Dir(base), 0o755); err != nil {
		return err
	}
	goMod, err := os.ReadFile(filepath.Join(r.folder(path), "go.mod"))
	if err != nil {
		return err
	}
	archive, err := os.Create(base + ".zip")
	if err != nil {
		return err
	}
	err = errors.Join(
		zip.CreateFromDir(archive, module.Version{Path: path, Version: r.version}, r.folder(path)), archive.Close(),
		os.WriteFile(base+".mod", goMod, 0o644),
		os.WriteFile(base+".info", fmt.Appendf(nil, "{\"Version\": %q}\n", r.version), 0o644))
	if err != nil || path != enginePath {
		return err
	}
	whole, wholeErr := dirhash.HashZip(base+".zip", dirhash.Hash1)
	mod, modErr := dirhash.Hash1([]string{"go.mod"}, func(string) (io.ReadCloser, error) { return os.Open(base + ".mod") })
	r.engineSums = fmt.Sprintf("%s %s %s\n%[1]s %[2]s/go.mod %[4]s\n", path, r.version, whole, mod)
	return errors.Join(wholeErr, modErr)
}
