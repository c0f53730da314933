//nolint:staticcheck // scripts ask for CFB and OFB, which Go deprecates
package cryptography

import (
	"bytes"
	"cmp"
	"crypto/aes"
	"crypto/cipher"
	"crypto/des"
	"crypto/subtle"
	"encoding/asn1"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/crypto/chacha20"
	"golang.org/x/crypto/chacha20poly1305"
)

// CipherInfo describes a cipher as OpenSSL does.
type CipherInfo struct {
	Name      string   `json:"name"`
	Aliases   []string `json:"aliases"`
	Mode      string   `json:"mode"`
	NID       int      `json:"nid"`
	BlockSize int      `json:"blockSize"`
	IVLength  int      `json:"ivLength"`
	KeyLength int      `json:"keyLength"`

	oid asn1.ObjectIdentifier // if a key may be encrypted with it
}

// Ciphers lists what NewCipher knows.
var Ciphers = sync.OnceValue(func() []CipherInfo {
	all := []CipherInfo{
		{"des-ede3-cbc", []string{"des3"}, "cbc", 44, 8, 8, 24, asn1.ObjectIdentifier{1, 2, 840, 113549, 3, 7}},
		{"des-ede3", []string{"des-ede3-ecb"}, "ecb", 33, 8, 0, 24, nil},
		{"des-ede-cbc", nil, "cbc", 43, 8, 8, 16, nil},
		{"des-ede", []string{"des-ede-ecb"}, "ecb", 32, 8, 0, 16, nil},
		{"chacha20", nil, "stream", 1019, 1, 16, 32, nil},
		{"chacha20-poly1305", nil, "stream", 1018, 1, 12, 32, nil},
	}
	for i, size := range []int{16, 24, 32} {
		long, short := fmt.Sprintf("aes-%d-", 8*size), fmt.Sprintf("aes%d", 8*size)
		all = append(all,
			CipherInfo{long + "ecb", nil, "ecb", 418 + 4*i, 16, 0, size, nist(1, 1+20*i)},
			CipherInfo{long + "cbc", []string{short}, "cbc", 419 + 4*i, 16, 16, size, nist(1, 2+20*i)},
			CipherInfo{long + "ofb", nil, "ofb", 420 + 4*i, 1, 16, size, nil},
			CipherInfo{long + "cfb", nil, "cfb", 421 + 4*i, 1, 16, size, nil},
			CipherInfo{long + "ctr", nil, "ctr", 904 + i, 1, 16, size, nil},
			CipherInfo{"id-" + short + "-gcm", []string{long + "gcm"}, "gcm", 895 + 3*i, 1, 12, size, nil},
			CipherInfo{"id-" + short + "-ccm", []string{long + "ccm"}, "ccm", 896 + 3*i, 1, 12, size, nil},
			CipherInfo{"id-" + short + "-wrap", []string{short + "-wrap"}, "wrap", 788 + i, 8, 8, size, nil},
			CipherInfo{"id-" + short + "-wrap-pad", nil, "wrap", 897 + 3*i, 8, 4, size, nil})
	}
	return all
})

func cipherNamed(name string) (*CipherInfo, error) {
	name = strings.ToLower(name)
	i := slices.IndexFunc(Ciphers(), func(c CipherInfo) bool { return c.Name == name || slices.Contains(c.Aliases, name) })
	if i < 0 {
		return nil, errUnknownCipher
	}
	return &Ciphers()[i], nil
}

// CipherOptions choose a cipher.
type CipherOptions struct {
	Name    string `json:"name"`
	Decrypt bool   `json:"decrypt"`
	Key     []byte `json:"key"`
	IV      []byte `json:"iv"`
	// TagLength is needed in advance only by CCM.
	TagLength int `json:"tagLength"`
	// CounterBits is how much of CTR's block counts, if not all.
	CounterBits int `json:"counterBits"`
}

// A Cipher encrypts or decrypts one message, a piece at a time.
type Cipher struct {
	// Unpadded turns off the PKCS #7 padding of ECB and CBC.
	Unpadded bool
	// AAD is authenticated along with the message.
	AAD []byte
	// Tag is what Final gives when it encrypts, and what it checks, at any length, when it decrypts.
	Tag []byte

	decrypt bool
	// One of these is set.
	blocks cipher.BlockMode
	stream cipher.Stream
	wrap   func([]byte) ([]byte, error)
	// authenticate gives a message's tag. Go's AEADs take only whole messages, so the plaintext is held until the end.
	authenticate func(plaintext, aad []byte) ([]byte, error)
	held         []byte
}

// NewCipher keeps none of the options' slices.
func NewCipher(o CipherOptions) (*Cipher, error) {
	info, err := cipherNamed(o.Name)
	switch {
	case err != nil:
		return nil, err
	case info.Mode == "gcm" && len(o.IV) == 0, info.Mode == "ccm" && (len(o.IV) < 7 || len(o.IV) > 13),
		info.Mode != "gcm" && info.Mode != "ccm" && len(o.IV) != info.IVLength:
		return nil, errIV
	case len(o.Key) != info.KeyLength:
		return nil, errKeyLength
	}
	c := &Cipher{decrypt: o.Decrypt}
	iv := slices.Clone(o.IV)
	if info.Mode == "stream" {
		return c, c.useChaCha20(o.Key, iv)
	}
	var block cipher.Block
	if strings.HasPrefix(info.Name, "des") {
		block, err = des.NewTripleDESCipher(slices.Concat(o.Key, o.Key)[:24])
	} else {
		block, err = aes.NewCipher(o.Key)
	}
	if err != nil {
		return nil, err
	}

	switch mode := info.Mode; {
	case mode == "ecb":
		c.blocks = ecb{block, o.Decrypt}
	case mode == "cbc" && o.Decrypt:
		c.blocks = cipher.NewCBCDecrypter(block, iv)
	case mode == "cbc":
		c.blocks = cipher.NewCBCEncrypter(block, iv)
	case mode == "cfb" && o.Decrypt:
		c.stream = cipher.NewCFBDecrypter(block, iv)
	case mode == "cfb":
		c.stream = cipher.NewCFBEncrypter(block, iv)
	case mode == "ofb":
		c.stream = cipher.NewOFB(block, iv)
	case mode == "ctr":
		c.stream = newCounter(block, iv, cmp.Or(o.CounterBits, 128))
	case mode == "gcm":
		err = c.useGCM(block, iv)
	case mode == "ccm":
		c.stream, c.authenticate = newCCM(block, iv, o.TagLength)
	case o.Decrypt:
		c.wrap = func(data []byte) ([]byte, error) { return unwrapKey(block, iv, data) }
	default:
		c.wrap = func(data []byte) ([]byte, error) { return wrapKey(block, iv, data) }
	}
	return c, err
}

func (c *Cipher) useAEAD(aead cipher.AEAD, nonce []byte) {
	c.authenticate = func(plaintext, aad []byte) ([]byte, error) {
		return slices.Clone(aead.Seal(plaintext[:0], nonce, plaintext, aad)[len(plaintext):]), nil
	}
}

func (c *Cipher) useGCM(block cipher.Block, nonce []byte) error {
	aead, err := cipher.NewGCMWithNonceSize(block, len(nonce))
	if err != nil {
		return errIV
	}
	// The first counter block, which is a hash of an unusual nonce, is what the first of the key stream decrypts to.
	counter := aead.Seal(nil, nonce, make([]byte, aes.BlockSize), nil)[:aes.BlockSize]
	block.Decrypt(counter, counter)
	c.stream = newCounter(block, counter, 32)
	c.useAEAD(aead, nonce)
	return nil
}

// useChaCha20 takes a nonce for the AEAD, or else a counter and a nonce for the bare cipher.
func (c *Cipher) useChaCha20(key, iv []byte) error {
	counter, nonce := iv[:len(iv)-chacha20.NonceSize], iv[len(iv)-chacha20.NonceSize:]
	stream, err := chacha20.NewUnauthenticatedCipher(key, nonce)
	if err != nil {
		return err
	}
	if c.stream = stream; len(counter) > 0 {
		c.stream = newBoundedChaCha20(stream, counter)
		return nil
	}
	stream.SetCounter(1)
	aead, err := chacha20poly1305.New(key)
	c.useAEAD(aead, nonce)
	return err
}

// Held is how many bytes the cipher is keeping.
func (c *Cipher) Held() int { return len(c.held) }

// Update gives as much output as there can be so far.
func (c *Cipher) Update(input []byte) ([]byte, error) {
	if c.wrap != nil {
		return c.wrap(input)
	}
	if c.blocks != nil {
		data, size := slices.Concat(c.held, input), c.blocks.BlockSize()
		rest := len(data) % size
		if rest == 0 && len(data) > 0 && c.decrypt && !c.Unpadded {
			rest = size // it may be the padding
		}
		data, c.held = data[:len(data)-rest], slices.Clone(data[len(data)-rest:])
		c.blocks.CryptBlocks(data, data)
		return data, nil
	}
	if bounded, ok := c.stream.(interface{ spend(int) bool }); ok && !bounded.spend(len(input)) {
		return nil, errMessageLength
	}
	output := make([]byte, len(input))
	c.stream.XORKeyStream(output, input)
	if c.authenticate != nil && c.decrypt {
		c.held = append(c.held, output...)
	} else if c.authenticate != nil {
		c.held = append(c.held, input...)
	}
	return output, nil
}

// Final gives the rest of the output, and checks the padding or the tag.
func (c *Cipher) Final() ([]byte, error) {
	data := c.held
	c.held = nil
	if c.authenticate != nil {
		tag, err := c.authenticate(data, c.AAD)
		if !c.decrypt {
			c.Tag = tag
		} else if len(c.Tag) == 0 || len(c.Tag) > len(tag) || subtle.ConstantTimeCompare(c.Tag, tag[:len(c.Tag)]) == 0 {
			return nil, errInauthentic
		}
		return nil, err
	}
	if c.blocks == nil {
		return nil, nil
	}
	size := c.blocks.BlockSize()
	if !c.decrypt && !c.Unpadded {
		data = append(data, bytes.Repeat([]byte{byte(size - len(data))}, size-len(data))...)
	}
	if len(data) != size && (len(data) != 0 || !c.Unpadded) {
		return nil, errFinalBlock
	}
	if c.blocks.CryptBlocks(data, data); !c.decrypt || c.Unpadded {
		return data, nil
	}
	padding := int(data[size-1])
	valid := subtle.ConstantTimeLessOrEq(1, padding) & subtle.ConstantTimeLessOrEq(padding, size)
	for i, b := range data {
		valid &= subtle.ConstantTimeLessOrEq(padding, size-1-i) | subtle.ConstantTimeByteEq(b, byte(padding))
	}
	if valid == 0 {
		return nil, errBadDecrypt
	}
	return data[:size-padding], nil
}

// crypt is a whole message at once.
func crypt(o CipherOptions, input []byte) ([]byte, error) {
	c, err := NewCipher(o)
	if err != nil {
		return nil, err
	}
	output, err := c.Update(input)
	if err != nil {
		return nil, err
	}
	rest, err := c.Final()
	return append(output, rest...), err
}
