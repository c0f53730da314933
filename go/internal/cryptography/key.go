package cryptography

import (
	"bytes"
	"crypto/ecdh"
	"crypto/ed25519"
	"encoding/asn1"
	"math/big"

	"filippo.io/bigmod"
	"github.com/cloudflare/circl/dh/x448"
	"github.com/cloudflare/circl/sign/ed448"
)

// MaxModulusBits bounds the numbers of RSA, DSA and Diffie-Hellman, and so the time of one operation.
const MaxModulusBits = 16384

// A Key is an asymmetric key as plain data. Its numbers are big-endian.
type Key struct {
	// Type is rsa, rsa-pss, dsa, dh, ec, ed25519, ed448, x25519 or x448.
	Type string `json:"type"`
	// Public is RSA's modulus, a curve's point (uncompressed) or a group's element.
	Public []byte `json:"public"`
	// Private is an exponent, a scalar or a seed. A public key has none.
	Private []byte `json:"private"`

	// Curve is OpenSSL's name for it. Explicit says that the key's encoding spells it out.
	Curve    string `json:"curve"`
	Explicit bool   `json:"explicit"`

	// P and Q are RSA's primes, or with G the group of DSA or Diffie-Hellman.
	P  []byte `json:"p"`
	Q  []byte `json:"q"`
	G  []byte `json:"g"`
	E  []byte `json:"e"`
	DP []byte `json:"dp"`
	DQ []byte `json:"dq"`
	QI []byte `json:"qi"`

	// PSS is what an rsa-pss key is restricted to, if anything.
	PSS *PSSParameters `json:"pss"`
}

// PSSParameters are those of RFC 8017, A.2.3.
type PSSParameters struct {
	Hash       string `json:"hash"`
	MGF1Hash   string `json:"mgf1Hash"`
	SaltLength int    `json:"saltLength"`
}

var one = big.NewInt(1)

func number(b []byte) *big.Int          { return new(big.Int).SetBytes(b) }
func fixed(n *big.Int, size int) []byte { return n.FillBytes(make([]byte, size)) }

// power takes the same time for any exponent of a length. The modulus must be odd, and above the base.
func power(base, exponent, modulus []byte) ([]byte, error) {
	m, err := bigmod.NewModulus(modulus)
	if err != nil || modulus[len(modulus)-1]&1 == 0 || m.BitLen() > MaxModulusBits || 8*len(exponent) > MaxModulusBits {
		return nil, errInvalidKey
	}
	x, err := bigmod.NewNat().SetBytes(number(base).Bytes(), m)
	if err != nil {
		return nil, errDataTooLarge
	}
	return bigmod.NewNat().Exp(x, exponent, m).Bytes(m), nil
}

// An octetKind is a type of key that is only a string of bytes: RFC 8410.
type octetKind struct {
	oid    asn1.ObjectIdentifier
	size   int
	public func(private []byte) []byte
}

var octetKinds = map[string]octetKind{
	"x25519": {asn1.ObjectIdentifier{1, 3, 101, 110}, 32, func(private []byte) []byte {
		key, _ := ecdh.X25519().NewPrivateKey(private) // only a wrong size fails
		return key.PublicKey().Bytes()
	}},
	"x448": {asn1.ObjectIdentifier{1, 3, 101, 111}, x448.Size, func(private []byte) []byte {
		var public x448.Key
		x448.KeyGen(&public, (*x448.Key)(private))
		return public[:]
	}},
	"ed25519": {asn1.ObjectIdentifier{1, 3, 101, 112}, 32, func(seed []byte) []byte { return ed25519.NewKeyFromSeed(seed)[32:] }},
	"ed448": {asn1.ObjectIdentifier{1, 3, 101, 113}, ed448.SeedSize, func(seed []byte) []byte {
		return ed448.NewKeyFromSeed(seed).Public().(ed448.PublicKey)
	}},
}

// Complete checks a key, and gives it in its normal form, with the public part that its private part implies.
func Complete(k Key) (Key, error) {
	isPrivate := len(k.Private) > 0
	var public []byte
	var err error
	switch kind, isOctets := octetKinds[k.Type]; {
	case isOctets && isPrivate && len(k.Private) == kind.size:
		public = kind.public(k.Private)
	case isOctets && !isPrivate && len(k.Public) == kind.size:
		return k, nil
	case k.Type == "ec":
		return completeEC(k)
	case k.Type == "rsa", k.Type == "rsa-pss":
		return completeRSA(k)
	case k.Type != "dsa" && k.Type != "dh", 8*max(len(k.P), len(k.Q), len(k.G), len(k.Public)) > MaxModulusBits:
		return k, errInvalidKey
	case isPrivate:
		public, err = power(k.G, k.Private, k.P)
		public = number(public).Bytes()
	default:
		return k, nil
	}
	if err != nil || len(k.Public) > 0 && !bytes.Equal(public, k.Public) {
		return k, errInvalidKey
	}
	k.Public = public
	return k, nil
}

// Agree gives the secret that two keys share.
func Agree(own, peer Key) ([]byte, error) {
	if own.Type != peer.Type || own.Curve != peer.Curve || !bytes.Equal(own.P, peer.P) || !bytes.Equal(own.G, peer.G) {
		return nil, errOtherParameters
	}
	switch own.Type {
	case "ec":
		return agreeEC(own, peer)
	case "dh":
		if y := number(peer.Public); y.Cmp(one) <= 0 || y.Add(y, one).Cmp(number(own.P)) >= 0 {
			return nil, errDerivation
		}
		return power(peer.Public, own.Private, own.P)
	case "x25519":
		return agreeECDH(ecdh.X25519(), own, peer)
	case "x448":
		var shared x448.Key
		if len(own.Private) != x448.Size || len(peer.Public) != x448.Size || !x448.Shared(&shared, (*x448.Key)(own.Private), (*x448.Key)(peer.Public)) {
			return nil, errDerivation
		}
		return shared[:], nil
	}
	return nil, errWrongKeyType
}

func agreeECDH(curve ecdh.Curve, own, peer Key) ([]byte, error) {
	private, err := curve.NewPrivateKey(own.Private)
	if err != nil {
		return nil, errInvalidKey
	}
	public, err := curve.NewPublicKey(peer.Public)
	if err != nil {
		return nil, errInvalidKey
	}
	shared, err := private.ECDH(public)
	if err != nil {
		return nil, errDerivation
	}
	return shared, nil
}
