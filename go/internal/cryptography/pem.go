//nolint:staticcheck // scripts have keys with PEM's own encryption, which Go deprecates
package cryptography

import (
	"bytes"
	"context"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/pem"
	"io"
	"slices"
	"strings"
)

// A Container is how a key is written down.
type Container struct {
	PEM bool `json:"pem"`
	// Encoding is as for Marshal. When reading PEM, the label says it.
	Encoding string `json:"encoding"`
	// Cipher is for writing.
	Cipher     string  `json:"cipher"`
	Passphrase *[]byte `json:"passphrase"`
}

var pemEncodings = map[string]string{
	"PUBLIC KEY": "spki", "RSA PUBLIC KEY": "pkcs1", "CERTIFICATE": "certificate", "PRIVATE KEY": "pkcs8",
	"ENCRYPTED PRIVATE KEY": "pkcs8", "RSA PRIVATE KEY": "pkcs1", "EC PRIVATE KEY": "sec1", "DSA PRIVATE KEY": "dsa",
}

var pemCiphers = map[string]x509.PEMCipher{
	"des-ede3-cbc": x509.PEMCipher3DES, "aes-128-cbc": x509.PEMCipherAES128, "aes-192-cbc": x509.PEMCipherAES192, "aes-256-cbc": x509.PEMCipherAES256,
}

// Import reads a key. Unless a private one is needed, a public one or a certificate is preferred.
func Import(ctx context.Context, data []byte, c Container, needsPrivate bool) (k Key, err error) {
	missing, encrypted := errNoPassphrase, false
	if c.PEM {
		block := findKey(data, needsPrivate)
		if block == nil {
			return k, errUndecodable
		}
		data, c.Encoding, missing = block.Bytes, pemEncodings[block.Type], errNoPEMPassphrase
		if encrypted = x509.IsEncryptedPEMBlock(block); encrypted {
			if c.Passphrase == nil {
				return k, missing
			}
			if data, err = x509.DecryptPEMBlock(block, *c.Passphrase); err != nil {
				return k, errBadDecrypt
			}
		}
	}
	if info := new(encryptedKeyInfo); c.Encoding == "pkcs8" && decode(data, info) {
		if encrypted = true; c.Passphrase == nil {
			return k, missing
		}
		if data, err = info.decrypt(ctx, *c.Passphrase); err != nil {
			return k, err
		}
	}
	switch k, err = Parse(data, c.Encoding); {
	case err != nil && encrypted:
		return k, errBadDecrypt
	case needsPrivate && len(k.Private) == 0:
		return k, errUndecodable
	}
	return k, err
}

func findKey(text []byte, needsPrivate bool) (private *pem.Block) {
	// OpenSSL minds neither a byte order mark nor indentation.
	var lines [][]byte
	for line := range bytes.Lines(bytes.TrimPrefix(text, []byte("\uFEFF"))) {
		lines = append(lines, bytes.TrimSpace(line))
	}
	for block, rest := pem.Decode(bytes.Join(lines, []byte("\n"))); block != nil; block, rest = pem.Decode(rest) {
		switch isPrivate := strings.HasSuffix(block.Type, "PRIVATE KEY"); {
		case pemEncodings[block.Type] == "":
		case isPrivate && private == nil:
			private = block
		case !isPrivate && !needsPrivate:
			return block
		}
	}
	return private
}

// Export writes a key. Only encryption needs the random bytes, 32 at most.
func Export(random io.Reader, k Key, c Container) ([]byte, error) {
	der, err := Marshal(k, c.Encoding)
	if err != nil {
		return nil, err
	}
	block := &pem.Block{Type: map[string]string{"pkcs1": "RSA ", "sec1": "EC "}[c.Encoding] + "PRIVATE KEY", Bytes: der}
	if len(k.Private) == 0 {
		block.Type = strings.Replace(block.Type, "PRIVATE", "PUBLIC", 1)
	}
	if c.Passphrase != nil {
		info, err := cipherNamed(c.Cipher)
		switch {
		case err != nil:
		case c.Encoding == "pkcs8" && info.oid != nil:
			block.Type = "ENCRYPTED PRIVATE KEY"
			block.Bytes, err = encryptKey(random, info, der, *c.Passphrase)
		case pemCiphers[info.Name] != 0:
			block, err = x509.EncryptPEMBlock(random, block.Type, der, *c.Passphrase, pemCiphers[info.Name])
		default:
			err = coded("ERR_OSSL_PEM_UNSUPPORTED_CIPHER", "A key cannot be encrypted with "+c.Cipher)
		}
		if err != nil {
			return nil, err
		}
	}
	if c.PEM {
		return pem.EncodeToMemory(block), nil
	}
	return block.Bytes, nil
}

// encryptedKeyInfo is that of RFC 5208, with the scheme PBES2 of RFC 8018.
type encryptedKeyInfo struct {
	Algorithm pkix.AlgorithmIdentifier
	Data      []byte
}

type pbes2Parameters struct{ Derivation, Encryption pkix.AlgorithmIdentifier }

type pbkdf2Parameters struct {
	Salt       []byte
	Iterations int
	KeyLength  int                      `asn1:"optional"`
	Function   pkix.AlgorithmIdentifier `asn1:"optional"`
}

var (
	oidPBKDF2, oidPBES2 = pkcs(5, 12), pkcs(5, 13)

	hmacOIDs = map[string]asn1.ObjectIdentifier{
		"sha1": {1, 2, 840, 113549, 2, 7}, "sha224": {1, 2, 840, 113549, 2, 8}, "sha256": {1, 2, 840, 113549, 2, 9},
		"sha384": {1, 2, 840, 113549, 2, 10}, "sha512": {1, 2, 840, 113549, 2, 11},
	}
)

func (info *encryptedKeyInfo) decrypt(ctx context.Context, passphrase []byte) ([]byte, error) {
	var scheme pbes2Parameters
	var derivation pbkdf2Parameters
	var iv []byte
	known := info.Algorithm.Algorithm.Equal(oidPBES2) && decode(info.Algorithm.Parameters.FullBytes, &scheme) &&
		scheme.Derivation.Algorithm.Equal(oidPBKDF2) && decode(scheme.Derivation.Parameters.FullBytes, &derivation)
	i := slices.IndexFunc(Ciphers(), func(c CipherInfo) bool { return c.oid != nil && c.oid.Equal(scheme.Encryption.Algorithm) })
	if !known || i < 0 {
		return nil, errUndecodable
	}
	decode(scheme.Encryption.Parameters.FullBytes, &iv) // ECB has none, and NewCipher checks the others'
	hash := "sha1"
	if derivation.Function.Algorithm != nil {
		hash = nameOf(hmacOIDs, derivation.Function.Algorithm)
	}
	key, err := PBKDF2(ctx, hash, passphrase, derivation.Salt, derivation.Iterations, Ciphers()[i].KeyLength)
	if err != nil {
		return nil, err
	}
	return crypt(CipherOptions{Name: Ciphers()[i].Name, Decrypt: true, Key: key, IV: iv}, info.Data)
}

func encryptKey(random io.Reader, cipher *CipherInfo, der, passphrase []byte) ([]byte, error) {
	const saltSize, iterations = 16, 2048 // as Node's
	fresh := make([]byte, saltSize+cipher.IVLength)
	if _, err := io.ReadFull(random, fresh); err != nil {
		return nil, err
	}
	salt, iv := fresh[:saltSize], fresh[saltSize:]
	key, err := PBKDF2(context.Background(), "sha256", passphrase, salt, iterations, cipher.KeyLength)
	if err != nil {
		return nil, err
	}
	data, err := crypt(CipherOptions{Name: cipher.Name, Key: key, IV: iv}, der)
	function := pkix.AlgorithmIdentifier{Algorithm: hmacOIDs["sha256"], Parameters: asn1.NullRawValue}
	scheme := pbes2Parameters{
		pkix.AlgorithmIdentifier{Algorithm: oidPBKDF2, Parameters: raw(pbkdf2Parameters{Salt: salt, Iterations: iterations, Function: function})},
		pkix.AlgorithmIdentifier{Algorithm: cipher.oid, Parameters: raw(iv)},
	}
	return encode(encryptedKeyInfo{pkix.AlgorithmIdentifier{Algorithm: oidPBES2, Parameters: raw(scheme)}, data}), err
}
