package tls

import (
	"cmp"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"slices"
	"strings"
)

// settings are what a handshake needs besides the credentials.
type settings struct {
	MinVersion uint16 `json:"minVersion"`
	MaxVersion uint16 `json:"maxVersion"`
	// Ciphers are those of TLS 1.2 and before, by OpenSSL's names. None means Go's choice.
	Ciphers   []string `json:"ciphers"`
	Curves    []uint16 `json:"curves"`
	Protocols []string `json:"protocols"`
	LogKeys   bool     `json:"logKeys"`

	ServerName string `json:"serverName"`
	Session    []byte `json:"session"`

	RequestCertificate bool   `json:"requestCertificate"`
	RequireCertificate bool   `json:"requireCertificate"`
	TicketKeys         []byte `json:"ticketKeys"`
}

var opensslSpelling = strings.NewReplacer("TLS_RSA_WITH_", "", "TLS_", "", "_WITH_", "-", "AES_", "AES", "_CBC", "", "POLY1305_SHA256", "POLY1305", "_", "-")

func opensslName(id uint16) string {
	name := tls.CipherSuiteName(id)
	if !strings.Contains(name, "_WITH_") {
		return name
	}
	return opensslSpelling.Replace(name)
}

// suites are Go's, without those of RC4 and 3DES, which Node lacks too.
func suites() []*tls.CipherSuite {
	return slices.DeleteFunc(slices.Concat(tls.CipherSuites(), tls.InsecureCipherSuites()), func(suite *tls.CipherSuite) bool {
		return strings.Contains(suite.Name, "RC4") || strings.Contains(suite.Name, "3DES")
	})
}

func cipherNames() (names []string) {
	for _, suite := range suites() {
		names = append(names, opensslName(suite.ID))
	}
	return names
}

// apply can only narrow the versions that the host's configuration allows.
func (s *settings) apply(config *tls.Config) {
	config.MinVersion = max(config.MinVersion, s.MinVersion)
	config.MaxVersion = min(cmp.Or(config.MaxVersion, s.MaxVersion), s.MaxVersion)
	config.NextProtos = s.Protocols
	if len(s.Ciphers) > 0 && config.CipherSuites == nil {
		for _, suite := range suites() {
			if slices.Contains(s.Ciphers, opensslName(suite.ID)) {
				config.CipherSuites = append(config.CipherSuites, suite.ID)
			}
		}
	}
	if config.CurvePreferences == nil {
		for _, curve := range s.Curves {
			config.CurvePreferences = append(config.CurvePreferences, tls.CurveID(curve))
		}
	}
}

func (s *settings) serverConfig(held *credentials) *tls.Config {
	config := &tls.Config{Certificates: held.identities, SessionTicketsDisabled: len(s.TicketKeys) == 0}
	s.apply(config)
	config.SetSessionTicketKeys([][32]byte{sha256.Sum256(s.TicketKeys)})
	// The certificate is judged after the handshake, as a script may choose to go on with a bad one.
	if s.RequestCertificate {
		if config.ClientAuth = tls.RequestClientCert; s.RequireCertificate {
			config.ClientAuth = tls.RequireAnyClientCert
		}
		config.ClientCAs = x509.NewCertPool()
		for _, authority := range held.authorities {
			config.ClientCAs.AddCert(authority)
		}
	}
	return config
}

func (s *settings) clientConfig(base *tls.Config, held *credentials) *tls.Config {
	config := new(tls.Config)
	if base != nil {
		config = base.Clone()
	}
	s.apply(config)
	// As on the server. No data is sent until the script's side has seen the verdict of verify.
	config.ServerName, config.InsecureSkipVerify = s.ServerName, true
	if len(held.identities) > 0 {
		config.GetClientCertificate = func(request *tls.CertificateRequestInfo) (*tls.Certificate, error) {
			fits := slices.IndexFunc(held.identities, func(identity tls.Certificate) bool { return request.SupportsCertificate(&identity) == nil })
			return &held.identities[max(fits, 0)], nil
		}
	}
	return config
}
