// Package util is node:util.
package util

import (
	"embed"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/buffer"
)

//go:embed *.js
var sources embed.FS

// Package provides node:util.
var Package = builtin.Register(builtin.Package{
	Path:    "node/util",
	Sources: sources,
	Needs:   []*builtin.Package{buffer.Package},
	Modules: map[string]string{"util": "index.js", "sys": "index.js", "util/types": "types.js"},
	Native:  []goja.Member{builtin.Func("callSites", callSites)},
})

type callSite struct {
	FunctionName string `json:"functionName"`
	ScriptID     string `json:"scriptId"`
	ScriptName   string `json:"scriptName"`
	LineNumber   int    `json:"lineNumber"`
	ColumnNumber int    `json:"columnNumber"`
	Column       int    `json:"column"`
}

func callSites(r *goja.Runtime, count int) []callSite {
	sites := []callSite{}
	for _, frame := range r.CaptureCallStack(0, nil) {
		at := frame.Position()
		if at.Line == 0 || len(sites) == 0 && strings.HasPrefix(at.Filename, builtin.SourcePrefix) {
			continue
		}
		name := strings.TrimPrefix(frame.FuncName(), "<anonymous>")
		id := strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(at.Filename))), 10)
		if sites = append(sites, callSite{name, id, at.Filename, at.Line, at.Column, at.Column}); len(sites) == count {
			break
		}
	}
	return sites
}
