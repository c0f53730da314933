//nolint:staticcheck // scripts ask for DSA, which Go deprecates
package cryptography

import (
	"crypto/dsa"
	"crypto/ed25519"
	"encoding/hex"
	"io"
	"math/big"
	"slices"
	"strings"

	"github.com/cloudflare/circl/sign/ed448"
)

// A Scheme says how a key signs.
type Scheme struct {
	// Hash made the digest that is signed. EdDSA signs the message itself.
	Hash string `json:"hash"`

	PSS      bool   `json:"pss"`
	MGF1Hash string `json:"mgf1Hash"`
	// SaltLength may also be -1 for the digest's, or -2 for the longest when signing and any when verifying.
	SaltLength int `json:"saltLength"`

	// Concatenated has DSA's and ECDSA's two numbers side by side, as in IEEE P1363, and not in DER.
	Concatenated bool `json:"concatenated"`
	// Context is Ed448's.
	Context []byte `json:"context"`
}

type signaturePair struct{ R, S *big.Int }

// Sign signs a digest or, for EdDSA, a message.
func Sign(random io.Reader, k Key, s Scheme, data []byte) ([]byte, error) {
	var pair signaturePair
	var err error
	size := len(k.Q)
	switch k.Type {
	case "rsa", "rsa-pss":
		return signRSA(random, k, s, data)
	case "ed25519":
		return ed25519.Sign(slices.Concat(k.Private, k.Public), data), nil
	case "ed448":
		if len(s.Context) > ed448.ContextMaxSize {
			return nil, errMessageLength
		}
		return ed448.Sign(ed448.NewKeyFromSeed(k.Private), data, string(s.Context)), nil
	case "dsa":
		pair.R, pair.S, err = dsa.Sign(random, &dsa.PrivateKey{PublicKey: *publicDSA(k), X: number(k.Private)}, data[:min(len(data), size)])
	case "ec":
		size = len(k.Private)
		pair.R, pair.S, err = signECDSA(random, k, curves[k.Curve].get(), data)
	default:
		err = errWrongKeyType
	}
	switch {
	case err != nil:
		return nil, err
	case s.Concatenated:
		return append(fixed(pair.R, size), fixed(pair.S, size)...), nil
	}
	return encode(pair), nil
}

func publicDSA(k Key) *dsa.PublicKey {
	return &dsa.PublicKey{Parameters: dsa.Parameters{P: number(k.P), Q: number(k.Q), G: number(k.G)}, Y: number(k.Public)}
}

// Verify checks what Sign made. A wrong signature is no error.
func Verify(k Key, s Scheme, data, signature []byte) (bool, error) {
	switch k.Type {
	case "rsa", "rsa-pss":
		return verifyRSA(k, s, data, signature)
	case "ed25519":
		return ed25519.Verify(k.Public, data, signature) && !hasSmallOrder(k.Public) && !hasSmallOrder(signature[:32]), nil
	case "ed448":
		return ed448.Verify(k.Public, data, signature, string(s.Context)), nil
	case "dsa":
		pair, ok := readPair(signature, s.Concatenated, len(k.Q))
		return ok && dsa.Verify(publicDSA(k), data[:min(len(data), len(k.Q))], pair.R, pair.S), nil
	case "ec":
		pair, ok := readPair(signature, s.Concatenated, len(k.Public)/2)
		return ok && verifyECDSA(k, curves[k.Curve].get(), data, pair.R, pair.S), nil
	}
	return false, errWrongKeyType
}

func readPair(signature []byte, concatenated bool, size int) (pair signaturePair, ok bool) {
	if !concatenated {
		ok = decode(signature, &pair) && slices.Equal(encode(pair), signature)
		return pair, ok
	}
	if len(signature) != 2*size {
		return pair, false
	}
	return signaturePair{number(signature[:size]), number(signature[size:])}, true
}

// smallOrderPoints has each way to write the y of an Ed25519 point whose order divides 8.
var smallOrderPoints = []string{
	"00" + strings.Repeat("00", 31), "01" + strings.Repeat("00", 31),
	"ec" + strings.Repeat("ff", 30) + "7f", "ed" + strings.Repeat("ff", 30) + "7f", "ee" + strings.Repeat("ff", 30) + "7f",
	"26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
	"c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
}

// hasSmallOrder is a check that https://w3c.github.io/webcrypto/#ed25519-operations-verify adds to Go's.
func hasSmallOrder(point []byte) bool {
	y := [32]byte(point)
	y[31] &= 0x7F
	return slices.Contains(smallOrderPoints, hex.EncodeToString(y[:]))
}
