// Package cryptography is what the web's crypto and Node's share: keys and their formats, and one
// interface over the algorithms of Go's libraries. It knows nothing of JavaScript, and takes its
// randomness from the caller.
package cryptography

import (
	"strings"

	"github.com/plover-js/plover/go/loop"
)

func coded(code, message string) error { return &loop.Error{Code: code, Message: message} }

// openSSL makes an error in the words and with the code that Node gives it, which packages look for.
func openSSL(number, library, reason string) error {
	prefix := map[string]string{"rsa routines": "RSA_", "digital envelope routines": "EVP_", "Diffie-Hellman routines": "DH_", "common libcrypto routines": "CRYPTO_"}
	code := "ERR_OSSL_" + prefix[library] + strings.ToUpper(strings.ReplaceAll(reason, " ", "_"))
	return coded(code, "error:"+number+":"+library+"::"+reason)
}

var (
	errUndecodable       = openSSL("1E08010C", "DECODER routines", "unsupported")
	errUndecodablePublic = openSSL("03000072", "digital envelope routines", "decode error")
	errNoPEMPassphrase   = openSSL("07880109", "common libcrypto routines", "interrupted or cancelled")
	errNoPassphrase      = coded("ERR_MISSING_PASSPHRASE", "Passphrase required for encrypted key")
	errInvalidKey        = coded("ERR_CRYPTO_INVALID_KEYPAIR", "Invalid key data")
	errWrongKeyType      = openSSL("03000096", "digital envelope routines", "operation not supported for this keytype")
	errUnknownCurve      = coded("ERR_CRYPTO_INVALID_CURVE", "Invalid EC curve name")
	errInvalidPoint      = coded("ERR_CRYPTO_OPERATION_FAILED", "Failed to convert Buffer to EC_POINT")
	errInvalidScalar     = coded("ERR_CRYPTO_INVALID_KEYTYPE", "Private key is not valid for specified curve.")
	errOtherParameters   = openSSL("1C8000CB", "Provider routines", "mismatching domain parameters")
	errDerivation        = openSSL("1C8000A4", "Provider routines", "failed during derivation")

	errUnknownDigest = coded("ERR_CRYPTO_INVALID_DIGEST", "Invalid digest")
	errUnknownCipher = coded("ERR_CRYPTO_UNKNOWN_CIPHER", "Unknown cipher")
	errKeyLength     = coded("ERR_CRYPTO_INVALID_KEYLEN", "Invalid key length")
	errIV            = coded("ERR_CRYPTO_INVALID_IV", "Invalid initialization vector")
	errMessageLength = coded("ERR_CRYPTO_INVALID_MESSAGELEN", "Invalid message length")
	errBadDecrypt    = openSSL("1C800064", "Provider routines", "bad decrypt")
	errFinalBlock    = openSSL("1C80006B", "Provider routines", "wrong final block length")
	errInauthentic   = coded("ERR_CRYPTO_OPERATION_FAILED", "Unsupported state or unable to authenticate data")

	errKeyTooSmall  = openSSL("1C8000AB", "Provider routines", "key size too small")
	errKeyTooLarge  = openSSL("02000069", "rsa routines", "modulus too large")
	errExponent     = openSSL("020000B2", "rsa routines", "pub exponent out of range")
	errDigestTooBig = openSSL("02000070", "rsa routines", "digest too big for rsa key")
	errDataTooLarge = openSSL("0200006E", "rsa routines", "data too large for key size")
	errDataTooSmall = openSSL("0200007A", "rsa routines", "data too small for key size")
	errOAEP         = openSSL("02000079", "rsa routines", "oaep decoding error")
	errPadding      = openSSL("02000072", "rsa routines", "padding check failed")
)
