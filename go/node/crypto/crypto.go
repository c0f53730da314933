// Package crypto is Node's crypto module: https://nodejs.org/api/crypto.html. It shares its
// algorithms and its keys with the web's.
package crypto

import (
	"bytes"
	"embed"

	"github.com/dop251/goja"
	"golang.org/x/crypto/scrypt"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/internal/cryptography"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node/buffer"
	webcrypto "github.com/plover-js/plover/go/web/crypto"
)

//go:embed *.js
var sources embed.FS

// Package provides node:crypto.
var Package = builtin.Register(builtin.Package{
	Path:    "node/crypto",
	Sources: sources,
	Needs:   []*builtin.Package{buffer.Package, webcrypto.Package},
	Native: []goja.Member{
		builtin.Func("ciphers", cryptography.Ciphers),
		builtin.Func("importKey", func(r *goja.Runtime, data []byte, c cryptography.Container, needsPrivate bool) (cryptography.Key, error) {
			return cryptography.Import(loop.Of(r).Context(), data, c, needsPrivate)
		}),
		builtin.Func("exportKey", func(k cryptography.Key, c cryptography.Container, random []byte) ([]byte, error) {
			return cryptography.Export(bytes.NewReader(random), k, c)
		}),
		builtin.Func("reserve", (*goja.Runtime).CheckAllocation),
		builtin.Sync("scryptSync", scryptOp), builtin.Async("scrypt", scryptOp),
		builtin.Sync("generatePrimeSync", generatePrimeOp), builtin.Async("generatePrime", generatePrimeOp),
		builtin.Sync("checkPrimeSync", checkPrimeOp), builtin.Async("checkPrime", checkPrimeOp),
		builtin.Func("parseCertificate", parseCertificate),
		builtin.Func("isSignedBy", isSignedBy),
		builtin.Func("parseSPKAC", parseSPKAC),
	},
	Modules: map[string]string{"crypto": "index.js"},
})

type scryptIn struct {
	Password        []byte `json:"password"`
	Salt            []byte `json:"salt"`
	Cost            int    `json:"cost"`
	BlockSize       int    `json:"blockSize"`
	Parallelization int    `json:"parallelization"`
	Length          int    `json:"length"`
}

var scryptOp = loop.Query("crypto.scrypt", func(_ *loop.Call, in scryptIn) ([]byte, error) {
	if in.Length == 0 {
		return nil, nil
	}
	return scrypt.Key(in.Password, in.Salt, in.Cost, in.BlockSize, in.Parallelization, in.Length)
})

var generatePrimeOp = loop.Query("crypto.generatePrime", func(c *loop.Call, in cryptography.PrimeSpec) ([]byte, error) {
	prime, err := cryptography.GeneratePrime(c, c.Random(), in)
	if err != nil {
		return nil, err
	}
	return prime.Bytes(), nil
})

type checkPrimeIn struct {
	Candidate []byte `json:"candidate"`
}

var checkPrimeOp = loop.Query("crypto.checkPrime", func(_ *loop.Call, in checkPrimeIn) (bool, error) {
	return cryptography.IsPrime(in.Candidate)
})
