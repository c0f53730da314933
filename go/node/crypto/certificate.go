package crypto

import (
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/pem"
	"fmt"
	"slices"

	"github.com/plover-js/plover/go/internal/cryptography"
	"github.com/plover-js/plover/go/loop"
)

// A certificate is what X509Certificate shows.
type certificate struct {
	Raw       []byte `json:"raw"`
	PublicKey []byte `json:"publicKey"`
	Serial    []byte `json:"serial"`
	// A name is a list of an attribute's OID and its value.
	Subject [][2]string `json:"subject"`
	Issuer  [][2]string `json:"issuer"`
	// The times are milliseconds since 1970.
	NotBefore int64 `json:"notBefore"`
	NotAfter  int64 `json:"notAfter"`

	IsCA         bool     `json:"isCA"`
	KeyUsages    []string `json:"keyUsages"`
	DNSNames     []string `json:"dnsNames"`
	Emails       []string `json:"emails"`
	Addresses    [][]byte `json:"addresses"`
	URIs         []string `json:"uris"`
	OCSPServers  []string `json:"ocspServers"`
	IssuerURLs   []string `json:"issuerURLs"`
	SignatureOID string   `json:"signatureOID"`
}

// signed is the outside of a certificate or a request.
type signed struct {
	Body      asn1.RawValue
	Algorithm pkix.AlgorithmIdentifier
	Signature asn1.BitString
}

var oidExtendedKeyUsage = asn1.ObjectIdentifier{2, 5, 29, 37}

func parseCertificate(data []byte) (certificate, error) {
	for block, rest := pem.Decode(data); block != nil; block, rest = pem.Decode(rest) {
		if block.Type == "CERTIFICATE" {
			data = block.Bytes
			break
		}
	}
	c, err := x509.ParseCertificate(slices.Clone(data))
	if err != nil {
		return certificate{}, &loop.Error{Code: "ERR_OSSL_PEM_NO_START_LINE", Message: "The data is no certificate: " + err.Error()}
	}
	var outside signed
	_, _ = asn1.Unmarshal(c.Raw, &outside) // it has been parsed once
	result := certificate{
		Raw: c.Raw, PublicKey: c.RawSubjectPublicKeyInfo, Serial: c.SerialNumber.Bytes(),
		Subject: attributesOf(c.Subject), Issuer: attributesOf(c.Issuer),
		NotBefore: c.NotBefore.UnixMilli(), NotAfter: c.NotAfter.UnixMilli(),
		IsCA: c.IsCA, DNSNames: c.DNSNames, Emails: c.EmailAddresses,
		OCSPServers: c.OCSPServer, IssuerURLs: c.IssuingCertificateURL, SignatureOID: outside.Algorithm.Algorithm.String(),
	}
	for _, address := range c.IPAddresses {
		result.Addresses = append(result.Addresses, address)
	}
	for _, uri := range c.URIs {
		result.URIs = append(result.URIs, uri.String())
	}
	for _, extension := range c.Extensions {
		var usages []asn1.ObjectIdentifier
		if extension.Id.Equal(oidExtendedKeyUsage) {
			_, _ = asn1.Unmarshal(extension.Value, &usages) // so has this
		}
		for _, usage := range usages {
			result.KeyUsages = append(result.KeyUsages, usage.String())
		}
	}
	return result, nil
}

func attributesOf(name pkix.Name) (attributes [][2]string) {
	for _, attribute := range name.Names {
		attributes = append(attributes, [2]string{attribute.Type.String(), fmt.Sprint(attribute.Value)})
	}
	return attributes
}

func isSignedBy(der, publicKey []byte) bool {
	c, err := x509.ParseCertificate(der)
	if err != nil {
		return false
	}
	key, err := x509.ParsePKIXPublicKey(publicKey)
	return err == nil && (&x509.Certificate{PublicKey: key}).CheckSignature(c.SignatureAlgorithm, c.RawTBSCertificate, c.Signature) == nil
}

// An spkac is Netscape's SignedPublicKeyAndChallenge.
type spkac struct {
	Key       cryptography.Key `json:"key"`
	Challenge string           `json:"challenge"`
	Valid     bool             `json:"valid"`
}

// rsaSignatureHashes has the hash of each signature algorithm under 1.2.840.113549.1.1, by its last number.
var rsaSignatureHashes = map[int]string{4: "md5", 5: "sha1", 11: "sha256", 12: "sha384", 13: "sha512", 14: "sha224"}

// parseSPKAC gives nil for what is none.
func parseSPKAC(der []byte) *spkac {
	var outside signed
	var body struct {
		Key       asn1.RawValue
		Challenge string `asn1:"ia5"`
	}
	if _, err := asn1.Unmarshal(der, &outside); err != nil {
		return nil
	}
	if _, err := asn1.Unmarshal(outside.Body.FullBytes, &body); err != nil {
		return nil
	}
	key, err := cryptography.Parse(body.Key.FullBytes, "spki")
	if err != nil {
		return nil
	}
	result := &spkac{Key: key, Challenge: body.Challenge}
	algorithm := outside.Algorithm.Algorithm
	hash := rsaSignatureHashes[algorithm[len(algorithm)-1]]
	if digest, err := cryptography.NewDigest(hash, nil, nil); err == nil && key.Type == "rsa" {
		_, _ = digest.Write(outside.Body.FullBytes) // a hash cannot fail
		result.Valid, _ = cryptography.Verify(key, cryptography.Scheme{Hash: hash}, digest.Sum(0), outside.Signature.Bytes)
	}
	return result
}
