package cryptography

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/subtle"
	"encoding/binary"
	"math"
	"math/big"
	"slices"

	"golang.org/x/crypto/chacha20"
)

// These are the modes of operation that Go lacks, put together from its block ciphers and its other modes.

type ecb struct {
	cipher.Block
	decrypt bool
}

func (e ecb) CryptBlocks(dst, src []byte) {
	for i := 0; i < len(src); i += e.BlockSize() {
		if e.decrypt {
			e.Decrypt(dst[i:], src[i:])
		} else {
			e.Encrypt(dst[i:], src[i:])
		}
	}
}

// An allowance is how many more bytes a stream can take before it would repeat itself.
type allowance int64

func (a *allowance) spend(bytes int) bool {
	if int64(bytes) > int64(*a) {
		return false
	}
	*a -= allowance(bytes)
	return true
}

// A counter is CTR in which only the low bits count, and wrap around without a carry.
type counter struct {
	allowance
	current, wrapped cipher.Stream
	untilWrap        int64
}

func newCounter(block cipher.Block, iv []byte, bits int) *counter {
	bytesIn := func(blocks *big.Int) int64 {
		if blocks.BitLen() > 58 {
			return math.MaxInt64
		}
		return blocks.Int64() * aes.BlockSize
	}
	period := new(big.Int).Lsh(one, uint(min(max(bits, 1), 128)))
	start := number(iv)
	count := new(big.Int).Mod(start, period)
	return &counter{
		allowance: allowance(bytesIn(period)),
		current:   cipher.NewCTR(block, iv),
		wrapped:   cipher.NewCTR(block, fixed(start.Sub(start, count), aes.BlockSize)),
		untilWrap: bytesIn(period.Sub(period, count)),
	}
}

func (c *counter) XORKeyStream(dst, src []byte) {
	n := min(int64(len(src)), c.untilWrap)
	c.untilWrap -= n
	c.current.XORKeyStream(dst[:n], src[:n])
	c.wrapped.XORKeyStream(dst[n:], src[n:])
}

type boundedStream struct {
	cipher.Stream
	allowance
}

// newBoundedChaCha20 refuses what would overflow the counter, at which Go panics.
func newBoundedChaCha20(stream *chacha20.Cipher, counter []byte) cipher.Stream {
	start := binary.LittleEndian.Uint32(counter)
	stream.SetCounter(start)
	return &boundedStream{stream, allowance(1<<32-int64(start)) * 64}
}

// newCCM is RFC 3610: CTR, and the last block of CBC for a tag.
func newCCM(block cipher.Block, nonce []byte, tagLength int) (cipher.Stream, func(plaintext, aad []byte) ([]byte, error)) {
	lengthSize := 15 - len(nonce)
	firstBlock := func(flags, count int) []byte {
		return slices.Concat([]byte{byte(flags | (lengthSize - 1))}, nonce, binary.BigEndian.AppendUint64(nil, uint64(count))[8-lengthSize:])
	}
	padded := func(b []byte) []byte { return append(b, make([]byte, -len(b)&15)...) }
	stream := &boundedStream{cipher.NewCTR(block, firstBlock(0, 1)), 1<<min(8*lengthSize, 62) - 1}

	return stream, func(plaintext, aad []byte) ([]byte, error) {
		data := firstBlock(min(len(aad), 1)<<6|(tagLength-2)/2<<3, len(plaintext))
		if len(aad) >= 0xFF00 {
			data = binary.BigEndian.AppendUint32(append(data, 0xFF, 0xFE), uint32(len(aad)))
		} else if len(aad) > 0 {
			data = binary.BigEndian.AppendUint16(data, uint16(len(aad)))
		}
		data = padded(append(padded(append(data, aad...)), plaintext...))
		cipher.NewCBCEncrypter(block, make([]byte, aes.BlockSize)).CryptBlocks(data, data)
		tag := make([]byte, aes.BlockSize)
		cipher.NewCTR(block, firstBlock(0, 0)).XORKeyStream(tag, data[len(data)-aes.BlockSize:])
		return tag, nil
	}
}

// wrapKey is RFC 3394, or RFC 5649 for an IV of four bytes.
func wrapKey(block cipher.Block, iv, key []byte) ([]byte, error) {
	data := slices.Concat(iv, key)
	if len(iv) == 4 && len(key) > 0 {
		data = slices.Concat(iv, binary.BigEndian.AppendUint32(nil, uint32(len(key))), key, make([]byte, -len(key)&7))
	} else if len(key) < 16 || len(key)%8 != 0 {
		return nil, errMessageLength
	}
	n := len(data)/8 - 1
	if n == 1 {
		block.Encrypt(data, data)
		return data, nil
	}
	for step := range 6 * n {
		cryptHalves(block.Encrypt, data, 1+step%n)
		countStep(data, step)
	}
	return data, nil
}

func unwrapKey(block cipher.Block, iv, wrapped []byte) ([]byte, error) {
	data, n := slices.Clone(wrapped), len(wrapped)/8-1
	switch {
	case len(data)%8 != 0 || n < len(iv)/4:
		return nil, errMessageLength
	case n == 1:
		block.Decrypt(data, data)
	default:
		for step := 6*n - 1; step >= 0; step-- {
			countStep(data, step)
			cryptHalves(block.Decrypt, data, 1+step%n)
		}
	}
	key, length := data[8:], 8*n
	if len(iv) == 4 {
		length = int(binary.BigEndian.Uint32(data[4:]))
	}
	if length <= len(key)-8 || length > len(key) ||
		subtle.ConstantTimeCompare(data[:len(iv)], iv)&subtle.ConstantTimeCompare(key[length:], make([]byte, len(key)-length)) == 0 {
		return nil, errInauthentic
	}
	return key[:length], nil
}

// cryptHalves takes the first eight bytes of the data, and its ith eight, for one block.
func cryptHalves(crypt func(dst, src []byte), data []byte, i int) {
	block := slices.Concat(data[:8], data[8*i:8*i+8])
	crypt(block, block)
	copy(data, block[:8])
	copy(data[8*i:], block[8:])
}

func countStep(data []byte, step int) {
	binary.BigEndian.PutUint64(data, binary.BigEndian.Uint64(data)^uint64(step+1))
}
