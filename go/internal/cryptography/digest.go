package cryptography

import (
	"context"
	"crypto"
	"crypto/hkdf"
	"crypto/hmac"
	_ "crypto/md5" // each of these registers its crypto.Hash
	"crypto/pbkdf2"
	_ "crypto/sha1"
	_ "crypto/sha256"
	"crypto/sha3"
	_ "crypto/sha512"
	"encoding/asn1"
	"hash"
	"io"
	"reflect"

	_ "golang.org/x/crypto/blake2b"
	_ "golang.org/x/crypto/blake2s"
	_ "golang.org/x/crypto/ripemd160" //nolint:staticcheck // scripts ask for it
)

var hashes = map[string]crypto.Hash{
	"md5": crypto.MD5, "ripemd160": crypto.RIPEMD160, "sha1": crypto.SHA1,
	"sha224": crypto.SHA224, "sha256": crypto.SHA256, "sha384": crypto.SHA384, "sha512": crypto.SHA512,
	"sha512-224": crypto.SHA512_224, "sha512-256": crypto.SHA512_256,
	"sha3-224": crypto.SHA3_224, "sha3-256": crypto.SHA3_256, "sha3-384": crypto.SHA3_384, "sha3-512": crypto.SHA3_512,
	"blake2b512": crypto.BLAKE2b_512, "blake2s256": crypto.BLAKE2s_256,
}

// hashOIDs has the hashes that an RSA-PSS key may name.
var hashOIDs = map[string]asn1.ObjectIdentifier{
	"sha1": {1, 3, 14, 3, 2, 26}, "sha256": nist(2, 1), "sha384": nist(2, 2), "sha512": nist(2, 3),
	"sha224": nist(2, 4), "sha512-224": nist(2, 5), "sha512-256": nist(2, 6),
}

func nist(arcs ...int) asn1.ObjectIdentifier { return append([]int{2, 16, 840, 1, 101, 3, 4}, arcs...) }

func hashNamed(name string) (crypto.Hash, error) {
	if h, ok := hashes[name]; ok {
		return h, nil
	}
	return 0, errUnknownDigest
}

// A Digest is a hash, an HMAC or an extendable-output function that is taking its input.
type Digest struct{ io.Writer }

// NewDigest starts a hash or SHAKE. The last two arguments make it cSHAKE.
func NewDigest(name string, functionName, customization []byte) (Digest, error) {
	switch name {
	case "shake128":
		return Digest{sha3.NewCSHAKE128(functionName, customization)}, nil
	case "shake256":
		return Digest{sha3.NewCSHAKE256(functionName, customization)}, nil
	}
	h, err := hashNamed(name)
	if err != nil {
		return Digest{}, err
	}
	return Digest{h.New()}, nil
}

// NewHMAC starts an HMAC.
func NewHMAC(name string, key []byte) (Digest, error) {
	h, err := hashNamed(name)
	if err != nil {
		return Digest{}, err
	}
	return Digest{hmac.New(h.New, key)}, nil
}

// Sum gives the result so far. Only SHAKE heeds the length.
func (d Digest) Sum(length int) []byte {
	if h, ok := d.Writer.(hash.Hash); ok {
		return h.Sum(nil)
	}
	sum := make([]byte, length)
	_, _ = d.Clone().Writer.(*sha3.SHAKE).Read(sum) // it cannot fail
	return sum
}

// Clone copies the state of what NewDigest made.
func (d Digest) Clone() Digest {
	if cloner, ok := d.Writer.(hash.Cloner); ok {
		if clone, err := cloner.Clone(); err == nil {
			return Digest{clone}
		}
	}
	// The others point to a struct that holds nothing which changes elsewhere.
	state := reflect.ValueOf(d.Writer).Elem()
	clone := reflect.New(state.Type())
	clone.Elem().Set(state)
	return Digest{clone.Interface().(io.Writer)}
}

// HKDF is RFC 5869.
func HKDF(name string, secret, salt, info []byte, length int) ([]byte, error) {
	h, err := hashNamed(name)
	if err != nil {
		return nil, err
	}
	if length < 0 || length > 255*h.Size() {
		return nil, errKeyLength
	}
	return hkdf.Key(h.New, secret, salt, string(info), length)
}

// quickRounds is how many rounds of PBKDF2 are done without heed to cancellation: about a second's.
const quickRounds = 1 << 21

// stoppable is a hash that panics with its context, once that has ended. It halves the speed of HMAC.
type stoppable struct {
	hash.Hash
	ctx context.Context
}

func (s stoppable) Sum(b []byte) []byte {
	if s.ctx.Err() != nil {
		panic(s.ctx)
	}
	return s.Hash.Sum(b)
}

// PBKDF2 is RFC 8018, with HMAC.
func PBKDF2(ctx context.Context, name string, password, salt []byte, iterations, length int) (key []byte, err error) {
	h, err := hashNamed(name)
	if err != nil || length == 0 {
		return nil, err
	}
	if iterations <= quickRounds/(length/h.Size()+1) {
		return pbkdf2.Key(h.New, string(password), salt, iterations, length)
	}
	defer func() {
		if fault := recover(); fault == ctx {
			err = context.Cause(ctx)
		} else if fault != nil {
			panic(fault)
		}
	}()
	return pbkdf2.Key(func() hash.Hash { return stoppable{h.New(), ctx} }, string(password), salt, iterations, length)
}
