package crypto

import (
	"github.com/plover-js/plover/go/internal/cryptography"
	"github.com/plover-js/plover/go/loop"
)

// These pass through the door because they take randomness, or are slow enough to belong off the loop.

type pbkdf2In struct {
	Hash       string `json:"hash"`
	Password   []byte `json:"password"`
	Salt       []byte `json:"salt"`
	Iterations int    `json:"iterations"`
	Length     int    `json:"length"`
}

// maxDerivedLength bounds what an operation allocates where no quota sees it.
const maxDerivedLength = 1 << 24

var pbkdf2Op = loop.Query("crypto.pbkdf2", func(c *loop.Call, in pbkdf2In) ([]byte, error) {
	if in.Length > maxDerivedLength {
		return nil, &loop.Error{Code: "ERR_CRYPTO_INVALID_KEYLEN", Message: "A derived key has at most 16 MiB"}
	}
	return cryptography.PBKDF2(c, in.Hash, in.Password, in.Salt, in.Iterations, in.Length)
})

var generateOp = loop.Query("crypto.generateKey", func(c *loop.Call, in cryptography.KeySpec) (cryptography.Key, error) {
	return cryptography.Generate(c, c.Random(), in)
})

type signIn struct {
	Key    cryptography.Key    `json:"key"`
	Scheme cryptography.Scheme `json:"scheme"`
	Data   []byte              `json:"data"`
}

var signOp = loop.Query("crypto.sign", func(c *loop.Call, in signIn) ([]byte, error) {
	return cryptography.Sign(c.Random(), in.Key, in.Scheme, in.Data)
})

type verifyIn struct {
	Key       cryptography.Key    `json:"key"`
	Scheme    cryptography.Scheme `json:"scheme"`
	Data      []byte              `json:"data"`
	Signature []byte              `json:"signature"`
}

var verifyOp = loop.Query("crypto.verify", func(_ *loop.Call, in verifyIn) (bool, error) {
	return cryptography.Verify(in.Key, in.Scheme, in.Data, in.Signature)
})

type cryptIn struct {
	Key     cryptography.Key     `json:"key"`
	Private bool                 `json:"private"`
	Decrypt bool                 `json:"decrypt"`
	Padding cryptography.Padding `json:"padding"`
	Data    []byte               `json:"data"`
}

var cryptOp = loop.Query("crypto.rsa", func(c *loop.Call, in cryptIn) ([]byte, error) {
	return cryptography.Crypt(c.Random(), in.Key, in.Private, in.Decrypt, in.Padding, in.Data)
})

type agreeIn struct {
	Own  cryptography.Key `json:"own"`
	Peer cryptography.Key `json:"peer"`
}

var agreeOp = loop.Query("crypto.agree", func(_ *loop.Call, in agreeIn) ([]byte, error) {
	return cryptography.Agree(in.Own, in.Peer)
})
