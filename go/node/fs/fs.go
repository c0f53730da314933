// Package fs is Node's fs and fs/promises, over the files that the host has granted.
package fs

import (
	"embed"
	"slices"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
)

//go:embed *.js
var sources embed.FS

// Package has the modules fs, fs/promises and constants.
var Package = builtin.Register(builtin.Package{
	Path:    "node/fs",
	Sources: sources,
	Native: slices.Concat(
		action("open", open), action("close", closeFile), action("read", read), action("write", write),
		query("readFile", readFile), action("writeFile", writeFile), action("copyFile", copyFile),
		action("truncate", truncate), action("sync", sync),
		query("stat", stat), query("statfs", statfs), query("access", access), query("exists", exists),
		query("readdir", readdir), query("readlink", readlink), query("realpath", realpath),
		action("chmod", chmod), action("chown", chown), action("utimes", utimes),
		action("mkdir", mkdir), action("mkdtemp", mkdtemp), action("rmdir", rmdir), action("unlink", unlink), action("rm", removeAll),
		action("rename", rename), action("link", link), action("symlink", symlink),
		[]goja.Member{
			builtin.Sync("watchSync", loop.Query("fs.watch", watch)),
			builtin.Async("changes", loop.Query("fs.changes", changes)),
			builtin.Func("openFlags", func() map[string]int { return openFlags }),
		},
	),
	Modules: map[string]string{"fs": "index.js", "fs/promises": "promises.js", "constants": "legacy_constants.js"},
})

func query[In, Out any](name string, perform func(*loop.Call, In) (Out, error)) []goja.Member {
	return bothWays(name, loop.Query("fs."+name, inTurn(perform)))
}

func action[In, Out any](name string, perform func(*loop.Call, In) (Out, error)) []goja.Member {
	return bothWays(name, loop.Action("fs."+name, inTurn(perform)))
}

func bothWays[In, Out any](name string, op *loop.Op[In, Out]) []goja.Member {
	return []goja.Member{builtin.Async(name, op), builtin.Sync(name+"Sync", op)}
}

func inTurn[In, Out any](perform func(*loop.Call, In) (Out, error)) func(*loop.Call, In) (Out, error) {
	return func(c *loop.Call, in In) (out Out, err error) {
		done, err := c.Files().TakeTurn()
		if err != nil {
			return out, err
		}
		defer done()
		return perform(c, in)
	}
}

type none = struct{}
