package tls

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/rsa"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/plover-js/plover/go/loop"
)

// verify gives the peer's chain, completed where that is possible, and the reason to distrust it if there is one.
// Nil roots are the system's.
func verify(sent []*x509.Certificate, held *credentials, roots *x509.CertPool, isClients bool) (chain [][]byte, distrust *loop.Error) {
	if len(sent) == 0 {
		return nil, &loop.Error{Code: "UNABLE_TO_GET_ISSUER_CERT", Message: "unable to get issuer certificate"}
	}
	options := x509.VerifyOptions{Roots: rootsFor(held, roots), Intermediates: x509.NewCertPool()}
	if isClients {
		options.KeyUsages = []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}
	}
	for _, intermediate := range sent[1:] {
		options.Intermediates.AddCert(intermediate)
	}
	path := slices.Concat(sent[:1], issuersOf(sent[0], sent[1:min(len(sent), longestChain)]))
	if chains, err := sent[0].Verify(options); err != nil {
		distrust = describeDistrust(err, path)
	} else if path = chains[0]; isRevoked(path, held.revocations) {
		distrust = &loop.Error{Code: "CERT_REVOKED", Message: "certificate revoked"}
	}
	for _, certificate := range path {
		chain = append(chain, bytes.Clone(certificate.Raw))
	}
	return chain, distrust
}

// longestChain bounds the signatures that a peer can make us check.
const longestChain = 10

func rootsFor(held *credentials, defaults *x509.CertPool) *x509.CertPool {
	if !held.onlyThese && len(held.authorities) == 0 {
		return defaults
	}
	pool := x509.NewCertPool()
	if !held.onlyThese && defaults != nil {
		pool = defaults.Clone()
	} else if !held.onlyThese {
		if system, err := x509.SystemCertPool(); err == nil {
			pool = system
		}
	}
	for _, authority := range held.authorities {
		pool.AddCert(authority)
	}
	return pool
}

func isRevoked(path []*x509.Certificate, lists []*x509.RevocationList) bool {
	for _, certificate := range path {
		for _, list := range lists {
			if bytes.Equal(list.RawIssuer, certificate.RawIssuer) && slices.ContainsFunc(list.RevokedCertificateEntries, func(entry x509.RevocationListEntry) bool {
				return entry.SerialNumber.Cmp(certificate.SerialNumber) == 0
			}) {
				return true
			}
		}
	}
	return false
}

// describeDistrust uses the codes of https://nodejs.org/api/tls.html#x509-certificate-error-codes.
func describeDistrust(err error, path []*x509.Certificate) *loop.Error {
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok {
		switch {
		case invalid.Reason == x509.Expired && strings.Contains(invalid.Detail, "is before"):
			return &loop.Error{Code: "CERT_NOT_YET_VALID", Message: "certificate is not yet valid"}
		case invalid.Reason == x509.Expired:
			return &loop.Error{Code: "CERT_HAS_EXPIRED", Message: "certificate has expired"}
		case invalid.Reason == x509.IncompatibleUsage:
			return &loop.Error{Code: "INVALID_PURPOSE", Message: "unsuitable certificate purpose"}
		case invalid.Reason == x509.TooManyIntermediates:
			return &loop.Error{Code: "PATH_LENGTH_EXCEEDED", Message: "path length constraint exceeded"}
		}
		return &loop.Error{Code: "CERT_REJECTED", Message: strings.ToValidUTF8(err.Error(), "\uFFFD")}
	}
	switch endsItself := isSelfSigned(path[len(path)-1]); {
	case endsItself && len(path) == 1:
		return &loop.Error{Code: "DEPTH_ZERO_SELF_SIGNED_CERT", Message: "self-signed certificate"}
	case endsItself:
		return &loop.Error{Code: "SELF_SIGNED_CERT_IN_CHAIN", Message: "self-signed certificate in certificate chain"}
	case len(path) == 1:
		return &loop.Error{Code: "UNABLE_TO_VERIFY_LEAF_SIGNATURE", Message: "unable to verify the first certificate"}
	}
	return &loop.Error{Code: "UNABLE_TO_GET_ISSUER_CERT_LOCALLY", Message: "unable to get local issuer certificate"}
}

// A description has the makings of https://nodejs.org/api/tls.html#certificate-object.
type description struct {
	Subject     [][2]string `json:"subject"`
	Issuer      [][2]string `json:"issuer"`
	AltNames    [][2]string `json:"altNames"`
	InfoAccess  [][2]string `json:"infoAccess"`
	IsCA        bool        `json:"isCA"`
	SelfSigned  bool        `json:"selfSigned"`
	Bits        int         `json:"bits"`
	Modulus     string      `json:"modulus"`
	Exponent    string      `json:"exponent"`
	Curve       string      `json:"curve"`
	PublicKey   []byte      `json:"publicKey"`
	ValidFrom   string      `json:"validFrom"`
	ValidTo     string      `json:"validTo"`
	Fingerprint [3]string   `json:"fingerprints"`
	Usages      []string    `json:"usages"`
	Serial      string      `json:"serial"`
}

var attributeNames = map[string]string{
	"2.5.4.3": "CN", "2.5.4.4": "SN", "2.5.4.5": "serialNumber", "2.5.4.6": "C", "2.5.4.7": "L", "2.5.4.8": "ST", "2.5.4.9": "street",
	"2.5.4.10": "O", "2.5.4.11": "OU", "2.5.4.15": "businessCategory", "2.5.4.17": "postalCode", "2.5.4.42": "GN",
	"1.2.840.113549.1.9.1": "emailAddress", "0.9.2342.19200300.100.1.1": "UID", "0.9.2342.19200300.100.1.25": "DC",
}

func attributes(name pkix.Name) (pairs [][2]string) {
	for _, attribute := range name.Names {
		key := attribute.Type.String()
		if short, ok := attributeNames[key]; ok {
			key = short
		}
		pairs = append(pairs, [2]string{key, fmt.Sprint(attribute.Value)})
	}
	return pairs
}

func labelled[T any](label string, values []T) (pairs [][2]string) {
	for _, value := range values {
		pairs = append(pairs, [2]string{label, fmt.Sprint(value)})
	}
	return pairs
}

func describeCertificate(der []byte) (description, error) {
	c, err := x509.ParseCertificate(der)
	if err != nil {
		return description{}, err
	}
	const timeLayout = "Jan _2 15:04:05 2006 GMT"
	colons := func(sum []byte) string { return strings.ReplaceAll(fmt.Sprintf("% X", sum), " ", ":") }
	sum1, sum256, sum512 := sha1.Sum(der), sha256.Sum256(der), sha512.Sum512(der)
	d := description{
		Subject: attributes(c.Subject), Issuer: attributes(c.Issuer), IsCA: c.IsCA, SelfSigned: isSelfSigned(c),
		AltNames:   slices.Concat(labelled("DNS", c.DNSNames), labelled("IP Address", c.IPAddresses), labelled("email", c.EmailAddresses), labelled("URI", c.URIs)),
		InfoAccess: slices.Concat(labelled("OCSP - URI", c.OCSPServer), labelled("CA Issuers - URI", c.IssuingCertificateURL)),
		ValidFrom:  c.NotBefore.UTC().Format(timeLayout), ValidTo: c.NotAfter.UTC().Format(timeLayout),
		Fingerprint: [3]string{colons(sum1[:]), colons(sum256[:]), colons(sum512[:])},
		Serial:      fmt.Sprintf("%X", c.SerialNumber.Bytes()),
	}
	for _, usage := range c.ExtKeyUsage {
		d.Usages = append(d.Usages, usage.OID().String())
	}
	for _, usage := range c.UnknownExtKeyUsage {
		d.Usages = append(d.Usages, usage.String())
	}
	switch key := c.PublicKey.(type) {
	case *rsa.PublicKey:
		d.Bits, d.Modulus, d.Exponent = key.N.BitLen(), fmt.Sprintf("%X", key.N), fmt.Sprintf("0x%X", key.E)
		d.PublicKey = bytes.Clone(c.RawSubjectPublicKeyInfo)
	case *ecdsa.PublicKey:
		d.Bits, d.Curve = key.Params().BitSize, key.Params().Name
		d.PublicKey, err = key.Bytes()
	}
	return d, err
}
