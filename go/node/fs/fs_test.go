package fs_test

import (
	"testing"
	"testing/fstest"

	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/plover"
)

func TestScripts(t *testing.T) { builtintest.Run(t, node.All(), "testdata/*.js") }

func TestHostFiles(t *testing.T) {
	files := fstest.MapFS{"data/a.txt": {Data: []byte("hello")}}
	builtintest.Script(t, builtintest.New(t, plover.Options{APIs: node.All(), Modules: files, Host: &loop.Config{}}), "host.js", `
		const fs = require("fs");
		assert.equal(fs.readFileSync("/data/a.txt", "utf8"), "hello");
		assert.deepEqual(await fs.promises.readdir("/", {recursive: true}), ["data", "data/a.txt"]);
		assert.equal(fs.statSync("data/a.txt").size, 5);
		assert.equal(String(await fs.createReadStream("/data/a.txt", {start: 1, end: 2}).toArray()), "el");
		assert.throws(() => fs.writeFileSync("/data/a.txt", ""), {code: "ERR_ACCESS_DENIED", message: /--allow-write=\/data\/a.txt/});
		assert.throws(() => fs.fchmodSync(fs.openSync("/data/a.txt"), 0), {code: "EPERM"});
		assert.equal(fs.existsSync(scratch), false);`)
}
