package goja_test

import (
	"fmt"
	"io/fs"
	"log"
	"path"
	"testing/fstest"

	"github.com/dop251/goja"
)

// folderLoader resolves specifiers as paths from the importing file.
type folderLoader struct{ files fs.FS }

func (folderLoader) Resolve(specifier, referrer string) (string, error) {
	return path.Join(path.Dir(referrer), specifier), nil
}

func (l folderLoader) Load(name string) (*goja.Module, error) {
	source, err := fs.ReadFile(l.files, name)
	if err != nil {
		return nil, err
	}
	return goja.CompileModule(name, string(source))
}

func ExampleRuntime_ImportModule() {
	vm := goja.New()
	vm.SetModuleLoader(folderLoader{fstest.MapFS{
		"app/main.js": {Data: []byte(`import {twice} from "./math.js"; export const answer = await twice(21)`)},
		"app/math.js": {Data: []byte(`export const twice = async n => 2 * n`)},
	}})
	namespace, err := vm.ImportModule("app/main.js")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(namespace.Get("answer"))
	// Output: 42
}
