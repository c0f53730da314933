package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func folderOf(t *testing.T, files map[string]string) string {
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	return folder
}

func expectLines(t *testing.T, path string, want ...string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(string(data)), " ")
	for _, line := range want {
		if !strings.Contains(text, line) {
			t.Errorf("%q is missing from:\n%s", line, data)
		}
	}
	return text
}

func TestOnlyImportsOfTheModuleAreRewritten(t *testing.T) {
	folder := folderOf(t, map[string]string{"a/a.go": `package a
import ("old/goja"; p "old/goja/parser"; "old/goja_nodejs")
const text = "old/goja"`})
	if err := rewriteImports(folder, "old/goja", "new/goja"); err != nil {
		t.Fatal(err)
	}
	expectLines(t, filepath.Join(folder, "a/a.go"), `"new/goja"`, `p "new/goja/parser"`, `"old/goja_nodejs"`, `text = "old/goja"`)
}

func TestTheDropInHasEveryKindOfName(t *testing.T) {
	engine := folderOf(t, map[string]string{
		"a.go": `package goja
import ("io"; "os")
const ( One = iota; two )
var Err, other = os.ErrExist, 1
type Value struct{}
type Slot[T any] struct{}
type options struct{}
func (Value) Method() {}
func Write(w io.Writer, _ int, rest ...Value) (n int, err error) { return }
func Get[T any](*Slot[T]) T { panic(0) }
func Disable(*options) {}`,
		"parser/b.go": "package parser\nfunc Parse() {}", "internal/x/c.go": "package x", "patches/series": "",
	})
	out := t.TempDir()
	if err := writeDropIn(engine, out); err != nil {
		t.Fatal(err)
	}
	text := expectLines(t, filepath.Join(out, "aliases.go"), `import io "io"`, "const One = engine.One", "var Err = engine.Err",
		"type Value = engine.Value", "type Slot[T any] = engine.Slot[T]", "var Disable = engine.Disable",
		"func Write(p0_0 io.Writer, p1_0 int, p2_0 ...Value) (n int, err error) { return engine.Write(p0_0, p1_0, p2_0...) }",
		"func Get[T any](p0_0 *Slot[T]) T { return engine.Get[T](p0_0) }")
	for _, private := range []string{"two", "other", "options", "Method", `"os"`} {
		if strings.Contains(text, private) {
			t.Errorf("%s is in:\n%s", private, text)
		}
	}
	expectLines(t, filepath.Join(out, "parser/aliases.go"), enginePath+`/parser"`, "func Parse() { engine.Parse() }")
	if entries, _ := os.ReadDir(out); len(entries) != 2 {
		t.Errorf("got %v", entries)
	}
}
