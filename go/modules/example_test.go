package modules_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"testing/fstest"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/modules"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
)

// files could as well be an embed.FS, or the FS of an os.Root.
func files(texts map[string]string) fstest.MapFS {
	all := fstest.MapFS{}
	for name, text := range texts {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return all
}

// A plug-in in TypeScript uses a CommonJS package and one of Node's modules.
func Example() {
	vm, err := plover.New(context.Background(), plover.Options{APIs: node.All(), Modules: files(map[string]string{
		"plugin.ts": `
			import { basename } from "node:path";
			import { shout } from "loud";
			export const title: string = shout(basename("/docs/read me"));`,
		"node_modules/loud/index.js": `exports.shout = text => text.toUpperCase();`,
	})})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = plover.Close(vm) }()

	plugin, err := vm.ImportModule("./plugin.ts")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plugin.Get("title"))
	// Output: READ ME
}

func ExampleRunMain() {
	ctx := context.Background()
	vm, err := plover.New(ctx, plover.Options{
		APIs:    node.All(),
		Modules: files(map[string]string{"main.js": `setTimeout(() => { console.log("hello,", process.argv[2]); process.exitCode = 3 })`}),
		Host:    &loop.Config{Args: []string{"host", "/main.js", "world"}, Stdout: os.Stdout},
	})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = plover.Close(vm) }()

	if err := modules.RunMain(vm, "main.js"); err != nil {
		log.Fatal(err)
	}
	if err := plover.Loop(vm).Run(ctx); err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Loop(vm).Finish(false))
	// Output:
	// hello, world
	// 3 <nil>
}

// Without Node's APIs, the package still gives ES modules the names of packages.
func Example_webOnly() {
	vm, err := plover.New(context.Background(), plover.Options{APIs: web.All().With(modules.Package), Modules: files(map[string]string{
		"node_modules/answer/package.json": `{"exports": {"node": "./node.cjs", "default": "./any.js"}}`,
		"node_modules/answer/any.js":       `export default 42`,
	})})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = plover.Close(vm) }()

	answer, err := vm.ImportModule("answer")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Get("default"))
	// Output: 42
}
