// Package tls is Node's tls and https modules, over crypto/tls.
//
// A session does no input or output: the script's side carries its records over any stream.
package tls

import (
	"embed"
	"encoding/pem"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node/http"
)

//go:embed *.js
var sources embed.FS

// Package is node:tls and node:https.
var Package = builtin.Register(builtin.Package{
	Path:    "node/tls",
	Sources: sources,
	Needs:   []*builtin.Package{http.Package},
	Native: []goja.Member{
		builtin.Func("createCredentials", func(r *goja.Runtime, in credentialsIn) (*goja.Object, error) {
			made, err := newCredentials(in)
			return goja.NewSlotObject(r, nil, made), err
		}),
		builtin.Func("ownChain", func(r *goja.Runtime, held goja.Value) [][]byte {
			return goja.RequireSlot[credentials](r, held, "ownChain").chain()
		}),
		builtin.Sync("open", openOp),
		builtin.Func("configure", func(r *goja.Runtime, session loop.Handle, held goja.Value, settings settings) error {
			_, err := configureOp.Do(r, configureIn{session, settings, goja.RequireSlot[credentials](r, held, "configure")})
			return err
		}),
		builtin.Sync("receive", receiveOp),
		builtin.Sync("seal", sealOp),
		builtin.Sync("exportKeyingMaterial", exportOp),
		builtin.Sync("rootCertificates", rootsOp),
		builtin.Func("describeCertificate", describeCertificate),
		builtin.Func("cipherNames", cipherNames),
	},
	Modules: map[string]string{"tls": "index.js", "https": "https.js"},
})

var rootsOp = loop.Query("tls.roots", func(c *loop.Call, _ struct{}) (roots []string, _ error) {
	for _, block := range pemBlocks(c.RootCertificates(), "CERTIFICATE") {
		roots = append(roots, strings.TrimSpace(string(pem.EncodeToMemory(block))))
	}
	return roots, nil
})
