package cryptography

import (
	"crypto/x509/pkix"
	"encoding/asn1"
	"math/big"
	"slices"
)

// This file has the encodings of keys: spki (RFC 5280), pkcs8 (RFC 5208), pkcs1 (RFC 8017), sec1
// (RFC 5915), and OpenSSL's own for DSA. Go's x509 lacks half of the types of key.

func pkcs(arcs ...int) asn1.ObjectIdentifier { return append([]int{1, 2, 840, 113549, 1}, arcs...) }

var keyOIDs = map[string]asn1.ObjectIdentifier{
	"rsa": pkcs(1, 1), "rsa-pss": pkcs(1, 10), "dh": pkcs(3, 1), "dsa": {1, 2, 840, 10040, 4, 1}, "ec": {1, 2, 840, 10045, 2, 1},
}

var oidMGF1 = pkcs(1, 8)

type publicKeyInfo struct {
	Algorithm pkix.AlgorithmIdentifier
	Key       asn1.BitString
}

type privateKeyInfo struct {
	Version   int
	Algorithm pkix.AlgorithmIdentifier
	Key       []byte
}

type ecPrivateKey struct {
	Version    int
	Private    []byte
	Parameters asn1.RawValue  `asn1:"optional,tag:0"`
	Public     asn1.BitString `asn1:"optional,explicit,tag:1"`
}

type pssParameters struct {
	Hash       pkix.AlgorithmIdentifier `asn1:"optional,explicit,tag:0"`
	Mask       pkix.AlgorithmIdentifier `asn1:"optional,explicit,tag:1"`
	SaltLength int                      `asn1:"optional,explicit,tag:2,default:20"`
}

// encode is for the types of this package, which cannot fail.
func encode(value any) []byte {
	der, err := asn1.Marshal(value)
	if err != nil {
		panic(err)
	}
	return der
}

func decode(der []byte, into any) bool {
	rest, err := asn1.Unmarshal(der, into)
	return err == nil && len(rest) == 0
}

func raw(value any) asn1.RawValue       { return asn1.RawValue{FullBytes: encode(value)} }
func bitString(b []byte) asn1.BitString { return asn1.BitString{Bytes: b, BitLength: 8 * len(b)} }

func integers(fields ...[]byte) (list []*big.Int) {
	for _, field := range fields {
		list = append(list, number(field))
	}
	return list
}

// readIntegers fills the fields from a sequence, which may have up to optional more.
func readIntegers(der []byte, optional int, fields ...*[]byte) bool {
	var list []*big.Int
	if !decode(der, &list) || len(list) < len(fields) || len(list) > len(fields)+optional {
		return false
	}
	for i, field := range fields {
		*field = list[i].Bytes()
	}
	return true
}

func readInteger(der []byte, field *[]byte) bool {
	var n *big.Int
	if !decode(der, &n) || n.Sign() < 0 {
		return false
	}
	*field = n.Bytes()
	return true
}

func nameOf(oids map[string]asn1.ObjectIdentifier, oid asn1.ObjectIdentifier) string {
	for name, known := range oids {
		if known.Equal(oid) {
			return name
		}
	}
	return ""
}

func (k *Key) algorithm() (a pkix.AlgorithmIdentifier) {
	switch a.Algorithm = keyOIDs[k.Type]; k.Type {
	case "rsa":
		a.Parameters = asn1.NullRawValue
	case "rsa-pss":
		if k.PSS == nil {
			break
		}
		p := pssParameters{SaltLength: k.PSS.SaltLength}
		if k.PSS.Hash != "sha1" {
			p.Hash = pkix.AlgorithmIdentifier{Algorithm: hashOIDs[k.PSS.Hash], Parameters: asn1.NullRawValue}
		}
		if k.PSS.MGF1Hash != "sha1" {
			hash := pkix.AlgorithmIdentifier{Algorithm: hashOIDs[k.PSS.MGF1Hash], Parameters: asn1.NullRawValue}
			p.Mask = pkix.AlgorithmIdentifier{Algorithm: oidMGF1, Parameters: raw(hash)}
		}
		a.Parameters = raw(p)
	case "dsa":
		a.Parameters = raw(integers(k.P, k.Q, k.G))
	case "dh":
		a.Parameters = raw(integers(k.P, k.G))
	case "ec":
		a.Parameters = curveParameters(*k)
	default:
		a.Algorithm = octetKinds[k.Type].oid
	}
	return a
}

func (k *Key) readAlgorithm(a pkix.AlgorithmIdentifier) bool {
	parameters := a.Parameters.FullBytes
	switch k.Type = nameOf(keyOIDs, a.Algorithm); k.Type {
	case "rsa":
		return true
	case "rsa-pss":
		return len(parameters) == 0 || k.readPSS(parameters)
	case "dsa":
		return readIntegers(parameters, 0, &k.P, &k.Q, &k.G)
	case "dh":
		return readIntegers(parameters, 1, &k.P, &k.G)
	case "ec":
		return k.readCurve(parameters)
	}
	for name, kind := range octetKinds {
		if kind.oid.Equal(a.Algorithm) {
			k.Type = name
		}
	}
	return k.Type != "" && len(parameters) == 0
}

func (k *Key) readPSS(der []byte) bool {
	var p pssParameters
	if !decode(der, &p) {
		return false
	}
	k.PSS = &PSSParameters{"sha1", "sha1", p.SaltLength}
	if p.Hash.Algorithm != nil {
		k.PSS.Hash = nameOf(hashOIDs, p.Hash.Algorithm)
	}
	if p.Mask.Algorithm != nil {
		var hash pkix.AlgorithmIdentifier
		if !p.Mask.Algorithm.Equal(oidMGF1) || !decode(p.Mask.Parameters.FullBytes, &hash) {
			return false
		}
		k.PSS.MGF1Hash = nameOf(hashOIDs, hash.Algorithm)
	}
	return k.PSS.Hash != "" && k.PSS.MGF1Hash != ""
}

func (k *Key) isRSA() bool { return k.Type == "rsa" || k.Type == "rsa-pss" }

// Marshal gives a key in an encoding that suits its type: spki, pkcs8, pkcs1 or sec1.
func Marshal(k Key, encoding string) ([]byte, error) {
	if k.PSS != nil && (hashOIDs[k.PSS.Hash] == nil || hashOIDs[k.PSS.MGF1Hash] == nil) {
		return nil, errUnknownDigest
	}
	switch encoding {
	case "spki":
		return encode(publicKeyInfo{k.algorithm(), bitString(k.publicBytes())}), nil
	case "pkcs8":
		return encode(privateKeyInfo{0, k.algorithm(), k.privateBytes()}), nil
	case "sec1":
		parameters := asn1.RawValue{Class: asn1.ClassContextSpecific, IsCompound: true, Bytes: curveParameters(k).FullBytes}
		return encode(ecPrivateKey{1, k.Private, parameters, bitString(k.Public)}), nil
	}
	if len(k.Private) > 0 {
		return k.privateBytes(), nil
	}
	return k.publicBytes(), nil
}

func (k *Key) publicBytes() []byte {
	switch {
	case k.isRSA():
		return encode(integers(k.Public, k.E))
	case len(k.P) > 0:
		return encode(number(k.Public))
	}
	return k.Public
}

func (k *Key) readPublic(b []byte) bool {
	switch {
	case k.isRSA():
		return readIntegers(b, 0, &k.Public, &k.E)
	case len(k.P) > 0:
		return readInteger(b, &k.Public)
	}
	k.Public = b
	return true
}

func (k *Key) privateBytes() []byte {
	switch {
	case k.isRSA():
		return encode(integers(nil, k.Public, k.E, k.Private, k.P, k.Q, k.DP, k.DQ, k.QI))
	case len(k.P) > 0:
		return encode(number(k.Private))
	case k.Type == "ec":
		return encode(ecPrivateKey{Version: 1, Private: k.Private, Public: bitString(k.Public)})
	}
	return encode(k.Private)
}

func (k *Key) readPrivate(b []byte) bool {
	switch {
	case k.isRSA():
		return readIntegers(b, 0, new([]byte), &k.Public, &k.E, &k.Private, &k.P, &k.Q, &k.DP, &k.DQ, &k.QI)
	case len(k.P) > 0:
		return readInteger(b, &k.Private)
	case k.Type != "ec":
		return decode(b, &k.Private)
	}
	var key ecPrivateKey
	outer := k.Curve
	if !decode(b, &key) || len(key.Parameters.Bytes) > 0 && !k.readCurve(key.Parameters.Bytes) {
		return false
	}
	k.Private, k.Public = key.Private, key.Public.Bytes
	return outer == "" || outer == k.Curve
}

// Parse reads what Marshal gives, and also a "certificate" or OpenSSL's "dsa".
func Parse(der []byte, encoding string) (k Key, err error) {
	der = slices.Clone(der)
	var ok bool
	switch encoding {
	case "certificate":
		var certificate struct {
			Body struct {
				Version                                      int `asn1:"optional,explicit,tag:0"`
				Serial, Signature, Issuer, Validity, Subject asn1.RawValue
				Key                                          asn1.RawValue
			}
		}
		_, _ = asn1.Unmarshal(der, &certificate) // a failure leaves no key, which fails below
		return Parse(certificate.Body.Key.FullBytes, "spki")
	case "spki":
		var info publicKeyInfo
		if !decode(der, &info) || !k.readAlgorithm(info.Algorithm) || !k.readPublic(info.Key.Bytes) {
			return k, errUndecodablePublic
		}
		ok = true
	case "pkcs8":
		var info privateKeyInfo
		ok = decode(der, &info) && k.readAlgorithm(info.Algorithm) && k.readPrivate(info.Key) && len(k.Private) > 0
	case "pkcs1":
		k.Type = "rsa"
		ok = k.readPrivate(der) || k.readPublic(der)
	case "sec1":
		k.Type = "ec"
		ok = k.readPrivate(der)
	case "dsa":
		k.Type = "dsa"
		ok = readIntegers(der, 0, new([]byte), &k.P, &k.Q, &k.G, &k.Public, &k.Private)
	}
	if k, err = Complete(k); !ok || err != nil {
		return Key{}, errUndecodable
	}
	return k, nil
}
