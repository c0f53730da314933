package tls

import (
	"bytes"
	"crypto"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"slices"
	"strings"

	"software.sslmate.com/src/go-pkcs12"

	"github.com/plover-js/plover/go/loop"
)

type secret struct {
	Data       []byte `json:"data"`
	Passphrase string `json:"passphrase"`
}

type credentialsIn struct {
	Chains      [][]byte `json:"chains"`
	Keys        []secret `json:"keys"`
	Archives    []secret `json:"archives"`
	Authorities [][]byte `json:"authorities"`
	// OnlyThese says that the authorities replace the default roots.
	OnlyThese   bool     `json:"onlyThese"`
	Revocations [][]byte `json:"revocations"`
}

// credentials are the keys and certificates of a SecureContext. They follow from its options alone.
type credentials struct {
	identities  []tls.Certificate
	authorities []*x509.Certificate
	onlyThese   bool
	revocations []*x509.RevocationList
}

func (c *credentials) chain() (chain [][]byte) {
	if len(c.identities) > 0 {
		for _, der := range c.identities[0].Certificate {
			chain = append(chain, bytes.Clone(der))
		}
	}
	return chain
}

// pemBlocks returns those whose type ends so.
func pemBlocks(data []byte, suffix string) (blocks []*pem.Block) {
	for block, rest := pem.Decode(data); block != nil; block, rest = pem.Decode(rest) {
		if strings.HasSuffix(block.Type, suffix) {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

func newCredentials(in credentialsIn) (credentials, error) {
	made := credentials{onlyThese: in.OnlyThese}
	for _, data := range in.Authorities {
		for _, block := range pemBlocks(data, "CERTIFICATE") {
			// One root that cannot be read must not take the rest of a bundle with it.
			if authority, err := x509.ParseCertificate(bytes.Clone(block.Bytes)); err == nil {
				made.authorities = append(made.authorities, authority)
			}
		}
	}
	for _, data := range in.Revocations {
		blocks := pemBlocks(data, "X509 CRL")
		if len(blocks) == 0 {
			return made, &loop.Error{Code: "ERR_CRYPTO_OPERATION_FAILED", Message: "Failed to parse CRL"}
		}
		for _, block := range blocks {
			list, err := x509.ParseRevocationList(block.Bytes)
			if err != nil {
				return made, &loop.Error{Code: "ERR_CRYPTO_OPERATION_FAILED", Message: "Failed to parse CRL: " + err.Error()}
			}
			made.revocations = append(made.revocations, list)
		}
	}
	if err := made.addIdentities(in.Chains, in.Keys); err != nil {
		return made, err
	}
	for _, archive := range in.Archives {
		if err := made.addArchive(archive); err != nil {
			return made, err
		}
	}
	return made, nil
}

// addIdentities pairs each chain with its key, in whatever order they come.
func (c *credentials) addIdentities(chains [][]byte, secrets []secret) error {
	keys := make([]crypto.Signer, len(secrets))
	for i, key := range secrets {
		var err error
		if keys[i], err = parseKey(key); err != nil {
			return err
		}
	}
	for _, data := range chains {
		var identity tls.Certificate
		for _, block := range pemBlocks(data, "CERTIFICATE") {
			identity.Certificate = append(identity.Certificate, block.Bytes)
		}
		if len(identity.Certificate) == 0 {
			return &loop.Error{Code: "ERR_OSSL_PEM_NO_START_LINE", Message: "no start line: the cert option holds no certificate in PEM"}
		}
		var err error
		if identity.Leaf, err = x509.ParseCertificate(identity.Certificate[0]); err != nil {
			return &loop.Error{Code: "ERR_OSSL_ASN1_WRONG_TAG", Message: err.Error()}
		}
		if i := slices.IndexFunc(keys, func(key crypto.Signer) bool { return isKeyOf(key, identity.Leaf) }); i >= 0 {
			identity.PrivateKey = keys[i]
			c.addIdentity(identity)
		} else if len(keys) > 0 {
			return &loop.Error{Code: "ERR_OSSL_X509_KEY_VALUES_MISMATCH", Message: "key values mismatch: no key belongs to the certificate"}
		}
	}
	return nil
}

// addIdentity completes a lone certificate's chain from the authorities, as OpenSSL does.
func (c *credentials) addIdentity(identity tls.Certificate) {
	if len(identity.Certificate) == 1 {
		for _, issuer := range issuersOf(identity.Leaf, c.authorities) {
			identity.Certificate = append(identity.Certificate, issuer.Raw)
		}
	}
	c.identities = append(c.identities, identity)
}

// issuersOf follows a certificate's signers among the candidates, as far as they go.
func issuersOf(certificate *x509.Certificate, candidates []*x509.Certificate) (issuers []*x509.Certificate) {
	for len(issuers) < len(candidates) && !isSelfSigned(certificate) {
		i := slices.IndexFunc(candidates, func(candidate *x509.Certificate) bool {
			return bytes.Equal(certificate.RawIssuer, candidate.RawSubject) && certificate.CheckSignatureFrom(candidate) == nil
		})
		if i < 0 {
			break
		}
		certificate = candidates[i]
		issuers = append(issuers, certificate)
	}
	return issuers
}

func isSelfSigned(certificate *x509.Certificate) bool {
	return bytes.Equal(certificate.RawIssuer, certificate.RawSubject)
}

func isKeyOf(key crypto.Signer, certificate *x509.Certificate) bool {
	public, ok := key.Public().(interface{ Equal(crypto.PublicKey) bool })
	return ok && public.Equal(certificate.PublicKey)
}

var errBadDecrypt = &loop.Error{Code: "ERR_OSSL_BAD_DECRYPT", Message: "bad decrypt: the passphrase does not open the key"}

//nolint:staticcheck // The old encryption of PEM is weak, but keys that use it are in service.
func parseKey(key secret) (crypto.Signer, error) {
	blocks := pemBlocks(key.Data, "PRIVATE KEY")
	if len(blocks) == 0 {
		return nil, &loop.Error{Code: "ERR_OSSL_UNSUPPORTED", Message: "unsupported: the key option holds no private key in PEM"}
	}
	if !x509.IsEncryptedPEMBlock(blocks[0]) {
		return parseKeyDER(blocks[0].Bytes)
	}
	der, err := x509.DecryptPEMBlock(blocks[0], []byte(key.Passphrase))
	if err != nil {
		return nil, errBadDecrypt
	}
	signer, err := parseKeyDER(der)
	if err != nil {
		return nil, errBadDecrypt
	}
	return signer, nil
}

func parseKeyDER(der []byte) (crypto.Signer, error) {
	if key, err := x509.ParsePKCS1PrivateKey(der); err == nil {
		return key, nil
	}
	if key, err := x509.ParseECPrivateKey(der); err == nil {
		return key, nil
	}
	key, _ := x509.ParsePKCS8PrivateKey(der)
	if signer, ok := key.(crypto.Signer); ok {
		return signer, nil
	}
	return nil, &loop.Error{Code: "ERR_OSSL_UNSUPPORTED", Message: "unsupported: a key for TLS must be RSA, ECDSA or Ed25519"}
}

// addArchive trusts the archive's other certificates too, as Node does.
func (c *credentials) addArchive(archive secret) error {
	key, leaf, others, err := pkcs12.DecodeChain(archive.Data, archive.Passphrase)
	if errors.Is(err, pkcs12.ErrIncorrectPassword) {
		return &loop.Error{Code: "ERR_CRYPTO_OPERATION_FAILED", Message: "mac verify failure"}
	} else if err != nil {
		return &loop.Error{Code: "ERR_CRYPTO_UNSUPPORTED_OPERATION", Message: "Unable to load PFX certificate: " + err.Error()}
	}
	c.authorities = append(c.authorities, others...)
	c.addIdentity(tls.Certificate{Certificate: [][]byte{leaf.Raw}, PrivateKey: key, Leaf: leaf})
	return nil
}
