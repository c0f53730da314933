package cryptography

import (
	"bytes"
	"context"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"testing"
)

func unhex(s string) []byte {
	b, _ := hex.DecodeString(s)
	return b
}

func TestModesThatGoLacks(t *testing.T) {
	// RFC 5649, section 6.
	padded := CipherOptions{Name: "id-aes192-wrap-pad", Key: unhex("5840df6e29b02af1ab493b705bf16ea1ae8338f4dcc176a8"), IV: unhex("a65959a6")}
	if got, err := crypt(padded, unhex("466f7250617369")); hex.EncodeToString(got) != "afbeb0f07dfbf5419200f2ccb50bb24f" {
		t.Errorf("the wrapped key is %x, %v", got, err)
	}

	// NIST SP 800-38C, C.1.
	c, err := NewCipher(CipherOptions{Name: "aes-128-ccm", Key: unhex("404142434445464748494a4b4c4d4e4f"), IV: unhex("10111213141516"), TagLength: 4})
	if err != nil {
		t.Fatal(err)
	}
	c.AAD = unhex("0001020304050607")
	got, _ := c.Update(unhex("20212223"))
	if _, err := c.Final(); err != nil || hex.EncodeToString(append(got, c.Tag[:4]...)) != "7162015b4dac255d" {
		t.Errorf("CCM gives %x and %x, %v", got, c.Tag, err)
	}
}

func TestDamagedKeysAreRefusedOrWork(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for _, spec := range []KeySpec{
		{Key: Key{Type: "rsa", E: []byte{3}}, Bits: 1024},
		{Key: Key{Type: "dsa"}, Bits: 512},
		{Key: Key{Type: "ec", Curve: "prime256v1"}},
		{Key: Key{Type: "ec", Curve: koblitz, Explicit: true}},
		{Key: Key{Type: "ed25519"}},
	} {
		key, err := Generate(t.Context(), random, spec)
		if err != nil {
			t.Fatal(err)
		}
		der, _ := Marshal(key, "pkcs8")
		if again, err := Parse(der, "pkcs8"); err != nil || !bytes.Equal(again.Public, key.Public) {
			t.Errorf("a key of the type %s does not survive its encoding: %v", key.Type, err)
		}
		if _, err := x509.ParsePKCS8PrivateKey(der); err != nil && key.Type != "dsa" && !key.Explicit {
			t.Errorf("Go refuses a key of the type %s: %v", key.Type, err)
		}
		for range 100 {
			damaged := bytes.Clone(der)
			damaged[random.Uint64()%uint64(len(der))] = byte(random.Uint64())
			if key, err := Parse(damaged, "pkcs8"); err == nil {
				_, _ = Sign(random, key, Scheme{Hash: "sha256"}, make([]byte, 32)) // it may fail, but not panic
			}
		}
	}
}

func TestLongWorkIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := PBKDF2(ctx, "sha256", nil, nil, 1<<30, 32); !errors.Is(err, context.Canceled) {
		t.Errorf("PBKDF2 ends with %v", err)
	}
	if _, err := GenerateGroup(ctx, rand.NewChaCha8([32]byte{}), MaxModulusBits); !errors.Is(err, context.Canceled) {
		t.Errorf("the search for a prime ends with %v", err)
	}
}
