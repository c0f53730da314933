package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// prefix marks every upstream file, so that one pattern keeps them all out of git.
const prefix = "upstream_"

// header makes editors and linters treat the file as not ours.
const header = "// Code generated from goja by tools/engine. DO NOT EDIT.\n\n"

// tree maps slash-separated paths to file contents.
type tree map[string][]byte

func assemble(upstream, engine, out string) error {
	files, err := patched(upstream, filepath.Join(engine, "patches"))
	if err != nil {
		return err
	}
	drops, err := readDrops(engine)
	if err != nil {
		return err
	}
	if err := drops.apply(files); err != nil {
		return err
	}
	if err := checkHashes(upstream, engine, drops); err != nil {
		return err
	}
	result := tree{}
	for name, data := range files {
		dir, base := path.Split(name)
		switch {
		case name == "go.mod" || name == "go.sum":
			result[name] = data
		case dir == "goja/": // goja's own shell, which `plover` supersedes
		case strings.HasSuffix(base, ".go"):
			result[dir+prefix+base] = append([]byte(header), data...)
		case strings.HasPrefix(base, "LICENSE"):
			result[dir+prefix+base] = data
		}
	}
	return result.replace(out)
}

// patched returns upstream's files with the patches of the series applied.
func patched(upstream, patches string) (tree, error) {
	work, err := os.MkdirTemp("", "assemble")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(work) }()
	pristine, err := readTree(upstream, func(string) bool { return true })
	if err != nil {
		return nil, err
	}
	if err := pristine.write(work); err != nil {
		return nil, err
	}
	series, err := os.ReadFile(filepath.Join(patches, "series"))
	if err != nil {
		return nil, err
	}
	for name := range strings.FieldsSeq(string(series)) {
		patch, err := os.ReadFile(filepath.Join(patches, name))
		if err != nil {
			return nil, err
		}
		git := exec.Command("git", "apply")
		git.Dir, git.Stdin = work, bytes.NewReader(patch)
		// Inside another repository, git would silently skip every path.
		git.Env = append(os.Environ(), "GIT_DIR="+filepath.Join(work, "no-repository"))
		if output, err := git.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("%s does not apply: %w\n%s", name, err, output)
		}
	}
	return readTree(work, func(string) bool { return true })
}

func readTree(root string, wanted func(base string) bool) (tree, error) {
	files := tree{}
	dir := os.DirFS(root)
	err := fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && wanted(entry.Name()) {
			files[name], err = fs.ReadFile(dir, name)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", root, err)
	}
	return files, nil
}

// write leaves unchanged files alone, so that editors and builds see no change.
func (t tree) write(root string) error {
	for name, data := range t {
		file := filepath.Join(root, name)
		if old, err := os.ReadFile(file); err == nil && bytes.Equal(old, data) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file+".tmp", data, 0o644); err != nil {
			return err
		}
		if err := os.Rename(file+".tmp", file); err != nil {
			return err
		}
	}
	return nil
}

// replace writes t and removes the upstream files of earlier runs that it lacks.
func (t tree) replace(root string) error {
	if err := t.write(root); err != nil {
		return err
	}
	present, err := readTree(root, func(base string) bool { return strings.HasPrefix(base, prefix) })
	if err != nil {
		return err
	}
	for name := range present {
		if _, kept := t[name]; !kept {
			if err := os.Remove(filepath.Join(root, name)); err != nil {
				return err
			}
		}
	}
	return nil
}
