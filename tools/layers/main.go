// Command layers checks that the engine's files depend on one another in one direction. See docs/architecture.md.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// layers holds the prefixes of files. Each may use those before it.
var layers = []string{"value", "object", "vm", "builtin", "host"}

// hooksFile lists the declarations that a lower layer may use too.
const hooksFile = "layers.txt"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: layers FOLDER")
	}
	if err := check(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func layerOf(file string) int {
	prefix, _, _ := strings.Cut(strings.TrimSuffix(filepath.Base(file), ".go"), "_")
	return slices.Index(layers, prefix)
}

func check(folder string) error {
	uses, err := upwardUses(folder)
	if err != nil {
		return err
	}
	text, err := os.ReadFile(filepath.Join(folder, hooksFile))
	if err != nil {
		return err
	}
	var faults []error
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, "#")
		user, hooks, _ := strings.Cut(line, ":")
		for hook := range strings.FieldsSeq(hooks) {
			if _, used := uses[user+": "+hook]; !used {
				faults = append(faults, fmt.Errorf("%s lists %s, which %s no longer needs", hooksFile, hook, user))
			}
			delete(uses, user+": "+hook)
		}
	}
	for _, hook := range slices.Sorted(maps.Keys(uses)) {
		faults = append(faults, fmt.Errorf("%s is in a higher layer: %s", hook, uses[hook]))
	}
	return errors.Join(faults...)
}

// upwardUses gives a place for each "layer: declaration" where the declaration is in a higher layer.
func upwardUses(folder string) (map[string]string, error) {
	names, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		return nil, err
	}
	positions := token.NewFileSet()
	var files []*ast.File
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		if layerOf(name) < 0 && !strings.HasPrefix(filepath.Base(name), "upstream_") {
			return nil, fmt.Errorf("the name of %s must begin with a layer: %s", name, strings.Join(layers, ", "))
		}
		file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	// Only the package's own names matter, so imports are left unresolved and the errors that follow ignored.
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	_, _ = (&types.Config{Error: func(error) {}}).Check("engine", positions, files, info)
	uses := map[string]string{}
	for use, declared := range info.Uses {
		from, to := positions.Position(use.Pos()), positions.Position(declared.Pos())
		if layer := layerOf(from.Filename); layer >= 0 && layerOf(to.Filename) > layer {
			if name := hookName(declared); name != "" {
				key, place := layers[layer]+": "+name, fmt.Sprintf("%s uses it from %s", from, filepath.Base(to.Filename))
				uses[key] = min(cmp.Or(uses[key], place), place)
			}
		}
	}
	return uses, nil
}

// hookName is empty for a field, which goes with its type.
func hookName(declared types.Object) string {
	if v, ok := declared.(*types.Var); ok && v.IsField() {
		return ""
	}
	return declared.Name()
}
