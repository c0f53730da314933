package fetch

import (
	"bytes"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"hash"
	"strings"
)

// percentDecode implements https://url.spec.whatwg.org/#percent-decode.
func percentDecode(input []byte) []byte {
	output := make([]byte, 0, len(input))
	for {
		plain, rest, found := bytes.Cut(input, []byte("%"))
		if output = append(output, plain...); !found {
			return output
		}
		if decoded, err := hex.AppendDecode(output, rest[:min(len(rest), 2)]); err == nil && len(rest) >= 2 {
			output, input = decoded, rest[2:]
		} else {
			output, input = append(output, '%'), rest
		}
	}
}

// integrityHashes are in order of falling strength.
var integrityHashes = []struct {
	name string
	new  func() hash.Hash
}{{"sha512", sha512.New}, {"sha384", sha512.New384}, {"sha256", sha256.New}}

var toStandardBase64 = strings.NewReplacer("-", "+", "_", "/", "=", "")

// matchesIntegrity implements https://w3c.github.io/webappsec-subresource-integrity/#does-response-match-metadatalist.
func matchesIntegrity(data []byte, metadata string) bool {
	for _, algorithm := range integrityHashes {
		var digest string
		for item := range strings.FieldsSeq(metadata) {
			item, _, _ = strings.Cut(item, "?")
			name, expected, _ := strings.Cut(item, "-")
			if !strings.EqualFold(name, algorithm.name) {
				continue
			}
			if digest == "" {
				h := algorithm.new()
				h.Write(data)
				digest = base64.RawStdEncoding.EncodeToString(h.Sum(nil))
			}
			if toStandardBase64.Replace(expected) == digest {
				return true
			}
		}
		if digest != "" {
			return false
		}
	}
	return true
}
