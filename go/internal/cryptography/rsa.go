//nolint:staticcheck // scripts ask for PKCS #1 v1.5 encryption, which Go deprecates
package cryptography

import (
	"bytes"
	"cmp"
	"crypto"
	"crypto/rsa"
	"crypto/subtle"
	"encoding/binary"
	"errors"
	"io"
	"math/big"
	"slices"
)

func completeRSA(k Key) (Key, error) {
	for _, n := range []*[]byte{&k.Public, &k.E, &k.Private, &k.P, &k.Q, &k.DP, &k.DQ, &k.QI} {
		if *n = bytes.TrimLeft(*n, "\x00"); 8*len(*n) > MaxModulusBits {
			return k, errKeyTooLarge
		}
	}
	if len(k.Public) == 0 || len(k.E) == 0 || number(k.E).BitLen() > 31 {
		return k, errInvalidKey
	}
	if len(k.Private) > 0 && new(big.Int).Mul(number(k.P), number(k.Q)).Cmp(number(k.Public)) != 0 {
		return k, errInvalidKey
	}
	return k, nil
}

func publicRSA(k Key) *rsa.PublicKey {
	return &rsa.PublicKey{N: number(k.Public), E: int(number(k.E).Int64())}
}

func privateRSA(k Key) *rsa.PrivateKey {
	return &rsa.PrivateKey{
		PublicKey:   *publicRSA(k),
		D:           number(k.Private),
		Primes:      []*big.Int{number(k.P), number(k.Q)},
		Precomputed: rsa.PrecomputedValues{Dp: number(k.DP), Dq: number(k.DQ), Qinv: number(k.QI)},
	}
}

// The salt lengths of PSS that are not a number of bytes, as OpenSSL has them.
const (
	saltAsDigest = -1
	saltLongest  = -2 // and any, when verifying
)

// pss is the scheme of RFC 8017, 9.1, for one key.
type pss struct {
	hash, mgf1 crypto.Hash
	salt       int
	bits       int // of the encoded message
}

func newPSS(k Key, s Scheme, h crypto.Hash) (pss, error) {
	mgf1, err := hashNamed(cmp.Or(s.MGF1Hash, s.Hash))
	p := pss{h, mgf1, s.SaltLength, number(k.Public).BitLen() - 1}
	if p.salt == saltAsDigest {
		p.salt = h.Size()
	}
	return p, err
}

// suitsGo reports whether Go's PSS has these parameters. It has no empty salt, and only one hash.
func (p pss) suitsGo() bool { return p.salt != 0 && p.mgf1 == p.hash }

func (p pss) longestSalt() int { return (p.bits+7)/8 - p.hash.Size() - 2 }

func (p pss) mask(block, seed []byte) {
	for i, rest := uint32(0), block; len(rest) > 0; i++ {
		rest = rest[subtle.XORBytes(rest, rest, sum(p.mgf1, seed, binary.BigEndian.AppendUint32(nil, i))):]
	}
	block[0] &= 0xFF >> (-p.bits & 7)
}

// encode is EMSA-PSS-ENCODE, in which nothing is secret.
func (p pss) encode(digest, salt []byte) []byte {
	seed := sum(p.hash, make([]byte, 8), digest, salt)
	block := slices.Concat(make([]byte, p.longestSalt()-len(salt)), []byte{1}, salt)
	p.mask(block, seed)
	return slices.Concat(block, seed, []byte{0xBC})
}

func sum(h crypto.Hash, parts ...[]byte) []byte {
	state := h.New()
	state.Write(slices.Concat(parts...))
	return state.Sum(nil)
}

func signRSA(random io.Reader, k Key, s Scheme, digest []byte) ([]byte, error) {
	h, err := hashNamed(s.Hash)
	if err != nil {
		return nil, err
	}
	if !s.PSS {
		if len(digest)+11 > len(k.Public) {
			return nil, errDigestTooBig
		}
		signature, err := rsa.SignPKCS1v15(nil, privateRSA(k), h, digest)
		if errors.Is(err, rsa.ErrMessageTooLong) {
			return nil, errDigestTooBig
		}
		return signature, err
	}
	p, err := newPSS(k, s, h)
	if p.salt == saltLongest {
		p.salt = p.longestSalt()
	}
	switch {
	case err != nil:
		return nil, err
	case p.salt < 0 || p.salt > p.longestSalt():
		return nil, errDataTooLarge
	case p.suitsGo():
		return rsa.SignPSS(random, privateRSA(k), h, digest, &rsa.PSSOptions{SaltLength: p.salt})
	}
	salt := make([]byte, p.salt)
	if _, err := io.ReadFull(random, salt); err != nil {
		return nil, err
	}
	return power(p.encode(digest, salt), k.Private, k.Public)
}

func verifyRSA(k Key, s Scheme, digest, signature []byte) (bool, error) {
	h, err := hashNamed(s.Hash)
	if err != nil {
		return false, err
	}
	if !s.PSS {
		return verdict(rsa.VerifyPKCS1v15(publicRSA(k), h, digest, signature))
	}
	p, err := newPSS(k, s, h)
	if err != nil || p.salt < saltLongest || max(p.salt, 0) > p.longestSalt() || len(signature) != len(k.Public) {
		return false, err
	}
	if p.suitsGo() {
		return verdict(rsa.VerifyPSS(publicRSA(k), h, digest, signature, &rsa.PSSOptions{SaltLength: max(p.salt, rsa.PSSSaltLengthAuto)}))
	}
	// The signature holds if encoding anew, with the salt that it has, gives the same.
	message, err := power(signature, k.E, k.Public)
	if err != nil {
		return false, nil
	}
	seedAt := len(message) - 1 - h.Size()
	block := slices.Clone(message[seedAt-p.longestSalt()-1 : seedAt])
	p.mask(block, message[seedAt:len(message)-1])
	_, salt, found := bytes.Cut(block, []byte{1})
	return found && (p.salt == saltLongest || p.salt == len(salt)) && number(p.encode(digest, salt)).Cmp(number(message)) == 0, nil
}

// verdict tells a signature that is wrong from a key that Go refuses.
func verdict(err error) (bool, error) {
	if errors.Is(err, rsa.ErrVerification) || errors.Is(err, rsa.ErrMessageTooLong) {
		return false, nil
	}
	return err == nil, err
}

// Padding is how RSA encrypts.
type Padding struct {
	// Mode is oaep, pkcs1 or none.
	Mode  string `json:"mode"`
	Hash  string `json:"hash"`
	Label []byte `json:"label"`
}

// Crypt encrypts or decrypts with the public or the private part of an RSA key.
func Crypt(random io.Reader, k Key, private, decrypt bool, padding Padding, data []byte) ([]byte, error) {
	switch {
	case k.Type != "rsa":
		return nil, errWrongKeyType
	case len(data) > len(k.Public):
		return nil, errDataTooLarge
	case padding.Mode == "none" && !decrypt && len(data) < len(k.Public):
		return nil, errDataTooSmall
	case padding.Mode == "none" && private:
		return power(data, k.Private, k.Public)
	case padding.Mode == "none":
		return power(data, k.E, k.Public)
	}
	output, err := cryptPadded(random, k, private, decrypt, padding, data)
	switch {
	case errors.Is(err, rsa.ErrMessageTooLong):
		err = errDataTooLarge
	case errors.Is(err, rsa.ErrDecryption) && padding.Mode == "oaep":
		err = errOAEP
	case errors.Is(err, rsa.ErrDecryption):
		err = errPadding
	}
	return output, err
}

func cryptPadded(random io.Reader, k Key, private, decrypt bool, padding Padding, data []byte) ([]byte, error) {
	if padding.Mode == "oaep" {
		h, err := hashNamed(padding.Hash)
		switch {
		case err != nil:
			return nil, err
		case private != decrypt:
			return nil, errPadding
		case decrypt:
			return rsa.DecryptOAEP(h.New(), nil, privateRSA(k), data, padding.Label)
		}
		return rsa.EncryptOAEP(h.New(), random, publicRSA(k), data, padding.Label)
	}
	switch {
	case private && decrypt:
		return rsa.DecryptPKCS1v15(nil, privateRSA(k), data)
	case private:
		return rsa.SignPKCS1v15(nil, privateRSA(k), 0, data)
	case !decrypt:
		return rsa.EncryptPKCS1v15(random, publicRSA(k), data)
	}
	// What was encrypted with the private key is a signature, which holds its own message.
	padded, err := power(data, k.E, k.Public)
	if err != nil {
		return nil, err
	}
	_, message, _ := bytes.Cut(padded[1:], []byte{0})
	if rsa.VerifyPKCS1v15(publicRSA(k), 0, message, data) != nil {
		return nil, errPadding
	}
	return message, nil
}
