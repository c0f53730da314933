// Package crypto is the Web Cryptography API, https://w3c.github.io/webcrypto, over Go's libraries.
package crypto

import (
	"crypto/subtle"
	"embed"
	"io"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/internal/cryptography"
	"github.com/plover-js/plover/go/web/encoding"
)

//go:embed *.js
var sources embed.FS

// Package defines crypto, Crypto, SubtleCrypto and CryptoKey.
var Package = builtin.Register(builtin.Package{
	Path:    "web/crypto",
	Sources: sources,
	Needs:   []*builtin.Package{encoding.Package},
	Native: []goja.Member{
		goja.Method("createDigest", 3, createDigest),
		goja.Method("createHMAC", 2, createHMAC),
		goja.Method("absorb", 2, absorb),
		goja.Method("sum", 2, sum),
		builtin.Func("cloneDigest", func(r *goja.Runtime, d goja.Value) *goja.Object {
			return goja.NewSlotObject(r, nil, goja.RequireSlot[cryptography.Digest](r, d, "copy").Clone())
		}),
		builtin.Func("areEqual", func(a, b []byte) bool { return subtle.ConstantTimeCompare(a, b) == 1 }),
		builtin.Func("hkdf", cryptography.HKDF),

		builtin.Func("createCipher", createCipher),
		builtin.Func("updateCipher", updateCipher),
		builtin.Func("finishCipher", finishCipher),

		builtin.Func("completeKey", cryptography.Complete),
		builtin.Func("parseKey", cryptography.Parse),
		builtin.Func("marshalKey", cryptography.Marshal),

		builtin.Sync("pbkdf2Sync", pbkdf2Op), builtin.Async("pbkdf2", pbkdf2Op),
		builtin.Sync("generateKeySync", generateOp), builtin.Async("generateKey", generateOp),
		builtin.Sync("signSync", signOp), builtin.Async("sign", signOp),
		builtin.Sync("verifySync", verifyOp), builtin.Async("verify", verifyOp),
		builtin.Sync("cryptSync", cryptOp), builtin.Async("crypt", cryptOp),
		builtin.Sync("agreeSync", agreeOp), builtin.Async("agree", agreeOp),
	},
	Interfaces: map[string]string{"Crypto": "index.js", "SubtleCrypto": "subtle.js", "CryptoKey": "key.js"},
	Attributes: map[string]string{"crypto": "index.js"},
})

// bytesOf takes a string as UTF-8.
func bytesOf(v goja.Value) []byte {
	if goja.IsString(v) {
		return []byte(v.String())
	}
	data, _ := goja.BytesOf(v)
	return data
}

func digestObject(r *goja.Runtime, d cryptography.Digest, err error) goja.Value {
	if err != nil {
		panic(builtin.Failure(r, err))
	}
	return goja.NewSlotObject(r, nil, d)
}

func createDigest(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	d, err := cryptography.NewDigest(call.Argument(0).String(), bytesOf(call.Argument(1)), bytesOf(call.Argument(2)))
	return digestObject(r, d, err)
}

func createHMAC(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	d, err := cryptography.NewHMAC(call.Argument(0).String(), bytesOf(call.Argument(1)))
	return digestObject(r, d, err)
}

func absorb(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	const piece = 1 << 24
	var d io.Writer = goja.RequireSlot[cryptography.Digest](r, call.Argument(0), "update")
	for data := bytesOf(call.Argument(1)); len(data) > 0; data = data[min(piece, len(data)):] {
		r.CheckInterrupt()
		_, _ = d.Write(data[:min(piece, len(data))]) // a hash cannot fail
	}
	return call.Argument(0)
}

func sum(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	length := call.Argument(1).ToInteger()
	r.CheckAllocation(length)
	return r.AdoptBytes(goja.RequireSlot[cryptography.Digest](r, call.Argument(0), "digest").Sum(int(length)))
}

func createCipher(r *goja.Runtime, options cryptography.CipherOptions) (*goja.Object, error) {
	c, err := cryptography.NewCipher(options)
	if err != nil {
		return nil, err
	}
	return goja.NewSlotObject(r, nil, *c), nil
}

func updateCipher(r *goja.Runtime, cipher goja.Value, input []byte, unpadded bool) ([]byte, error) {
	c := goja.RequireSlot[cryptography.Cipher](r, cipher, "update")
	r.CheckAllocation(int64(c.Held() + len(input)))
	c.Unpadded = unpadded
	return c.Update(input)
}

type cipherEnd struct {
	Output []byte `json:"output"`
	Tag    []byte `json:"tag"`
}

func finishCipher(r *goja.Runtime, cipher goja.Value, unpadded bool, aad, tag []byte) (cipherEnd, error) {
	c := goja.RequireSlot[cryptography.Cipher](r, cipher, "final")
	c.Unpadded, c.AAD, c.Tag = unpadded, aad, tag
	output, err := c.Final()
	return cipherEnd{output, c.Tag}, err
}
