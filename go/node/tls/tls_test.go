package tls_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/hex"
	"encoding/pem"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"software.sslmate.com/src/go-pkcs12"

	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/plover"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// identities makes an authority, and what the script needs that it has signed.
func identities() map[string]any {
	encode := func(kind string, der []byte) string {
		return string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}))
	}
	var authority *x509.Certificate
	var authorityKey *ecdsa.PrivateKey
	made := map[string]any{}
	for i, name := range []string{"authority", "localhost", "other.test", "expired"} {
		key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
		template := &x509.Certificate{
			SerialNumber: big.NewInt(int64(i + 1)), Subject: pkix.Name{CommonName: name}, DNSNames: []string{name},
			NotBefore: time.Now().AddDate(0, 0, -2), NotAfter: time.Now().AddDate(0, 0, 1),
		}
		switch name {
		case "authority":
			template.IsCA, template.BasicConstraintsValid, template.KeyUsage = true, true, x509.KeyUsageCertSign|x509.KeyUsageCRLSign
			authority, authorityKey = template, key
		case "expired":
			template.NotAfter = time.Now().AddDate(0, 0, -1)
		}
		certificate := must(x509.ParseCertificate(must(x509.CreateCertificate(rand.Reader, template, authority, key.Public(), authorityKey))))
		if name == "authority" {
			authority = certificate
		}
		made[name] = map[string]any{"cert": encode("CERTIFICATE", certificate.Raw), "key": encode("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(key)))}
		made[name+".pfx"] = hex.EncodeToString(must(pkcs12.Modern.Encode(key, certificate, nil, "secret")))
	}
	revoked := []x509.RevocationListEntry{{SerialNumber: big.NewInt(2), RevocationTime: time.Now()}}
	list := &x509.RevocationList{Number: big.NewInt(1), RevokedCertificateEntries: revoked}
	made["crl"] = encode("X509 CRL", must(x509.CreateRevocationList(rand.Reader, list, authority, authorityKey)))
	return made
}

func TestHandshakes(t *testing.T) {
	vm := builtintest.New(t, plover.Options{APIs: node.All()})
	if err := vm.Set("identities", identities()); err != nil {
		t.Fatal(err)
	}
	builtintest.Script(t, vm, "handshakes.js", string(must(os.ReadFile("testdata/handshakes.js"))))
}

func TestNames(t *testing.T) { builtintest.Run(t, node.All(), "testdata/names.js") }

func TestHostChoosesRoots(t *testing.T) {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "from Go") }))
	defer server.Close()
	roots := x509.NewCertPool()
	roots.AddCert(server.Certificate())
	host := &loop.Config{Allow: loop.Grants{Net: []string{"127.0.0.1"}}, TLS: &tls.Config{RootCAs: roots}}
	builtintest.Script(t, builtintest.New(t, plover.Options{APIs: node.All(), Host: host}), "roots.js", fmt.Sprintf(`
		const [response] = await require("events").once(require("https").get(%q), "response");
		assert.equal(await require("stream/consumers").text(response), "from Go");`, server.URL))
}

func TestStoppingEndsHandshakes(t *testing.T) {
	shaking := func() bool {
		stacks := make([]byte, 1<<20)
		return strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "shakeHands")
	}
	vm := builtintest.New(t, plover.Options{APIs: node.All()})
	builtintest.Script(t, vm, "stalled.js", `
		const [socket, silent] = require("stream").duplexPair();
		require("tls").connect({ socket });
		assert.equal((await require("events").once(silent, "data"))[0][0], 0x16);`)
	if !shaking() {
		t.Fatal("no handshake is under way")
	}
	if err := plover.Close(vm); err != nil || shaking() {
		t.Errorf("the handshake outlived its runtime: %v", err)
	}
}
