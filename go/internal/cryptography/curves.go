//nolint:staticcheck // only the deprecated elliptic.Curve serves P-224, secp256k1 and compressed points too
package cryptography

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"encoding/asn1"
	"io"
	"math/big"
	"slices"

	"github.com/decred/dcrd/dcrec/secp256k1/v4"
	secp256k1ecdsa "github.com/decred/dcrd/dcrec/secp256k1/v4/ecdsa"
)

const koblitz = "secp256k1"

var curves = map[string]struct {
	oid asn1.ObjectIdentifier
	get func() elliptic.Curve
}{
	"secp224r1":  {asn1.ObjectIdentifier{1, 3, 132, 0, 33}, elliptic.P224},
	"prime256v1": {asn1.ObjectIdentifier{1, 2, 840, 10045, 3, 1, 7}, elliptic.P256},
	"secp384r1":  {asn1.ObjectIdentifier{1, 3, 132, 0, 34}, elliptic.P384},
	"secp521r1":  {asn1.ObjectIdentifier{1, 3, 132, 0, 35}, elliptic.P521},
	koblitz:      {asn1.ObjectIdentifier{1, 3, 132, 0, 10}, func() elliptic.Curve { return secp256k1.S256() }},
}

// curveOf also gives the size of a coordinate, which for these curves is that of a scalar.
func curveOf(k Key) (curve elliptic.Curve, size int, err error) {
	known, ok := curves[k.Curve]
	if !ok {
		return nil, 0, errUnknownCurve
	}
	curve = known.get()
	return curve, (curve.Params().BitSize + 7) / 8, nil
}

// pointOf takes any form of SEC 1, 2.3.4.
func pointOf(k Key, curve elliptic.Curve) (x, y *big.Int, err error) {
	switch point := k.Public; {
	case len(point) == 0:
	case k.Curve == koblitz:
		if key, err := secp256k1.ParsePubKey(point); err == nil {
			x, y = key.X(), key.Y()
		}
	case point[0] == 4, point[0] == 6|point[len(point)-1]&1:
		x, y = elliptic.Unmarshal(curve, slices.Concat([]byte{4}, point[1:]))
	default:
		x, y = elliptic.UnmarshalCompressed(curve, point)
	}
	if x == nil {
		return nil, nil, errInvalidPoint
	}
	return x, y, nil
}

func completeEC(k Key) (Key, error) {
	curve, size, err := curveOf(k)
	if err != nil {
		return k, err
	}
	if len(k.Public) > 0 || len(k.Private) == 0 {
		x, y, err := pointOf(k, curve)
		if err != nil {
			return k, err
		}
		k.Public = elliptic.Marshal(curve, x, y)
	}
	if len(k.Private) == 0 {
		return k, nil
	}
	scalar := number(k.Private)
	if scalar.Sign() == 0 || scalar.Cmp(curve.Params().N) >= 0 {
		return k, errInvalidScalar
	}
	k.Private = fixed(scalar, size)
	x, y := curve.ScalarBaseMult(k.Private)
	public := elliptic.Marshal(curve, x, y)
	if len(k.Public) > 0 && !bytes.Equal(public, k.Public) {
		return k, errInvalidKey
	}
	k.Public = public
	return k, nil
}

func agreeEC(own, peer Key) ([]byte, error) {
	curve, size, err := curveOf(own)
	if err != nil {
		return nil, err
	}
	x, y, err := pointOf(peer, curve)
	if err != nil {
		return nil, err
	}
	x, _ = curve.ScalarMult(x, y, own.Private)
	return fixed(x, size), nil
}

func signECDSA(random io.Reader, k Key, curve elliptic.Curve, digest []byte) (r, s *big.Int, err error) {
	if k.Curve == koblitz {
		compact := secp256k1ecdsa.SignCompact(secp256k1.PrivKeyFromBytes(k.Private), digest, false)
		return number(compact[1:33]), number(compact[33:]), nil
	}
	private, err := ecdsa.ParseRawPrivateKey(curve, k.Private)
	if err != nil {
		return nil, nil, errInvalidKey
	}
	return ecdsa.Sign(random, private, digest)
}

func verifyECDSA(k Key, curve elliptic.Curve, digest []byte, r, s *big.Int) bool {
	x, y, err := pointOf(k, curve)
	return err == nil && ecdsa.Verify(&ecdsa.PublicKey{Curve: curve, X: x, Y: y}, digest, r, s)
}

// specifiedCurve is SEC 1's SpecifiedECDomain, for a prime field.
type specifiedCurve struct {
	Version int
	Field   struct {
		Type  asn1.ObjectIdentifier
		Prime *big.Int
	}
	Equation struct{ A, B []byte }
	Base     []byte
	Order    *big.Int
	Cofactor int `asn1:"optional"`
}

func specify(name string) (s specifiedCurve) {
	curve, size, _ := curveOf(Key{Curve: name})
	p := curve.Params()
	a := new(big.Int)
	if name != koblitz {
		a.Sub(p.P, big.NewInt(3))
	}
	s.Field.Type, s.Field.Prime = asn1.ObjectIdentifier{1, 2, 840, 10045, 1, 1}, p.P
	s.Equation.A, s.Equation.B = fixed(a, size), fixed(p.B, size)
	s.Version, s.Base, s.Order, s.Cofactor = 1, elliptic.Marshal(curve, p.Gx, p.Gy), p.N, 1
	return s
}

func curveParameters(k Key) asn1.RawValue {
	if k.Explicit {
		return raw(specify(k.Curve))
	}
	return raw(curves[k.Curve].oid)
}

// readCurve finds the curve that parameters name or spell out.
func (k *Key) readCurve(der []byte) bool {
	var oid asn1.ObjectIdentifier
	var given specifiedCurve
	k.Explicit = decode(der, &given)
	for name, curve := range curves {
		if k.Explicit {
			s := specify(name)
			if s.Field.Prime.Cmp(given.Field.Prime) != 0 || s.Order.Cmp(given.Order) != 0 || !bytes.Equal(s.Base, given.Base) {
				continue
			}
		} else if !decode(der, &oid) || !oid.Equal(curve.oid) {
			continue
		}
		k.Curve = name
		return true
	}
	return false
}
