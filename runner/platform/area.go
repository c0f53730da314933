package platform

import (
	"path"
	"strings"
)

// modulesByPrefix has the first words of test names that are not the name of their module.
var modulesByPrefix = map[string]string{
	"async": "async_hooks", "child": "child_process", "diagnostics": "diagnostics_channel", "event": "events",
	"https": "http", "mime": "util", "next": "process", "perf": "perf_hooks", "performance": "perf_hooks",
	"querystring": "url", "require": "module", "stream2": "stream", "stream3": "stream", "streams": "stream",
	"string": "string_decoder", "webstreams": "stream", "worker": "worker_threads",
}

// Area returns the module that one of Node's tests is about, or the top folder of a web test.
// It is empty for any other name.
func Area(name string) string {
	switch KindOf(name) {
	case Web:
		folder, _, _ := strings.Cut(name, "/")
		return folder
	case Node:
		rest := strings.TrimPrefix(path.Base(name), "test-")
		word := rest[:strings.IndexAny(rest, "-.")]
		if path.Dir(name) == "test/es-module" && word != "vm" {
			return "module"
		}
		if module, ok := modulesByPrefix[word]; ok {
			return module
		}
		return word
	}
	return ""
}
