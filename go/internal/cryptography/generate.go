package cryptography

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/rsa"
	"io"
	"math/big"
	"sync"
)

// KeySpec says what key to make.
type KeySpec struct {
	// Key has the type and the parameters. RSA needs E, and Diffie-Hellman needs G and either P or Bits.
	Key Key `json:"key"`
	// Bits is the size of the modulus, and DivisorBits that of DSA's Q.
	Bits        int `json:"bits"`
	DivisorBits int `json:"divisorBits"`
}

const minModulusBits = 512

// Generate makes a private key.
func Generate(ctx context.Context, random io.Reader, spec KeySpec) (k Key, err error) {
	k = spec.Key
	if kind, ok := octetKinds[k.Type]; ok {
		k.Private = make([]byte, kind.size)
		if _, err := io.ReadFull(random, k.Private); err != nil {
			return k, err
		}
		return Complete(k)
	}

	var order *big.Int
	switch {
	case k.Type == "ec":
		curve, _, err := curveOf(k)
		if err != nil {
			return k, err
		}
		order = curve.Params().N
	case k.Type == "dh" && len(k.P) > 0:
		order = new(big.Int).Rsh(number(k.P), 1)
	case spec.Bits < minModulusBits:
		return k, errKeyTooSmall
	case spec.Bits > MaxModulusBits:
		return k, errKeyTooLarge
	case k.Type == "dh":
		spec.Key.P, err = GenerateGroup(ctx, random, spec.Bits)
		if err != nil {
			return k, err
		}
		return Generate(ctx, random, spec)
	case k.Type == "dsa":
		if order, err = generateDSAGroup(ctx, random, &k, spec); err != nil {
			return k, err
		}
	default:
		return generateRSA(ctx, random, k, spec.Bits)
	}

	if order.Cmp(one) <= 0 {
		return k, errKeyTooSmall
	}
	secret, err := rand.Int(random, new(big.Int).Sub(order, one))
	if err != nil {
		return k, err
	}
	k.Private = secret.Add(secret, one).Bytes()
	return Complete(k)
}

func generateRSA(ctx context.Context, random io.Reader, k Key, bits int) (Key, error) {
	e := number(k.E)
	if e.Bit(0) == 0 || e.BitLen() < 2 || e.BitLen() > 31 {
		return k, errExponent
	}
	var p, q, d *big.Int
	// Go's generator has one exponent, and cannot be cancelled.
	if e.Int64() == 65537 && 1024 <= bits && bits <= 4096 {
		private, err := rsa.GenerateKey(random, bits)
		if err != nil {
			return k, err
		}
		p, q, d = private.Primes[0], private.Primes[1], private.D
	}
	less := func(n *big.Int) *big.Int { return new(big.Int).Sub(n, one) }
	for d == nil {
		var err error
		if p, err = GeneratePrime(ctx, random, PrimeSpec{Bits: (bits + 1) / 2}); err != nil {
			return k, err
		}
		if q, err = GeneratePrime(ctx, random, PrimeSpec{Bits: bits / 2}); err != nil {
			return k, err
		}
		d = new(big.Int).ModInverse(e, new(big.Int).Mul(less(p), less(q)))
	}
	k.Public, k.Private, k.P, k.Q = new(big.Int).Mul(p, q).Bytes(), d.Bytes(), p.Bytes(), q.Bytes()
	k.DP, k.DQ, k.QI = new(big.Int).Mod(d, less(p)).Bytes(), new(big.Int).Mod(d, less(q)).Bytes(), new(big.Int).ModInverse(q, p).Bytes()
	return Complete(k)
}

// generateDSAGroup gives the group's order. Go's own generator knows only four sizes, and cannot be cancelled.
func generateDSAGroup(ctx context.Context, random io.Reader, k *Key, spec KeySpec) (*big.Int, error) {
	bits := cmp.Or(spec.DivisorBits, 224)
	if bits != 160 && bits != 224 && bits != 256 {
		return nil, errKeyLength
	}
	q, err := GeneratePrime(ctx, random, PrimeSpec{Bits: bits})
	if err != nil {
		return nil, err
	}
	p, err := GeneratePrime(ctx, random, PrimeSpec{Bits: spec.Bits, Modulus: new(big.Int).Lsh(q, 1).Bytes(), Remainder: []byte{1}})
	if err != nil {
		return nil, err
	}
	g := big.NewInt(1)
	for h := int64(2); g.Cmp(one) == 0; h++ {
		g.Exp(big.NewInt(h), new(big.Int).Div(p, q), p)
	}
	k.P, k.Q, k.G = p.Bytes(), q.Bytes(), g.Bytes()
	return q, nil
}

// GenerateGroup makes a safe prime for Diffie-Hellman, for which 2 generates the subgroup of prime order.
func GenerateGroup(ctx context.Context, random io.Reader, bits int) ([]byte, error) {
	p, err := GeneratePrime(ctx, random, PrimeSpec{Bits: bits, Safe: true, Modulus: []byte{24}, Remainder: []byte{23}})
	if err != nil {
		return nil, err
	}
	return p.Bytes(), nil
}

// PrimeSpec says what prime to find.
type PrimeSpec struct {
	Bits int `json:"bits"`
	// Safe asks that (p-1)/2 be prime too.
	Safe bool `json:"safe"`
	// The prime leaves Remainder when divided by Modulus, if that is given.
	Modulus   []byte `json:"modulus"`
	Remainder []byte `json:"remainder"`
}

var smallPrimes = sync.OnceValue(func() (primes []uint64) {
	var composite [1 << 16]bool
	for n := 2; n < len(composite); n++ {
		if !composite[n] {
			primes = append(primes, uint64(n))
			for multiple := 2 * n; multiple < len(composite); multiple += n {
				composite[multiple] = true
			}
		}
	}
	return primes
})

// GeneratePrime searches from random starts. Without a Modulus, the top two bits of the prime are set.
func GeneratePrime(ctx context.Context, random io.Reader, spec PrimeSpec) (*big.Int, error) {
	if spec.Bits < 2 || spec.Bits > MaxModulusBits {
		return nil, errKeyLength
	}
	step, remainder := number(spec.Modulus), number(spec.Remainder)
	least := new(big.Int).Lsh(one, uint(spec.Bits-1))
	span := new(big.Int).Set(least)
	if step.Sign() == 0 {
		step, remainder = big.NewInt(2), one
		least.SetBit(least, spec.Bits-2, 1)
		span.Rsh(span, 1)
	}
	// If there is such a prime at all, this many windows are sure to have one.
	const window, attempts = 1 << 14, 1 << 14
	for range attempts {
		start, err := rand.Int(random, span)
		if err != nil {
			return nil, err
		}
		start.Add(start, least)
		start.Sub(start, new(big.Int).Mod(start, step)).Add(start, remainder)
		for i, sievedOut := range sieve(start, step, window, spec) {
			if sievedOut {
				continue
			}
			p := new(big.Int).Mul(step, big.NewInt(int64(i)))
			if p.Add(p, start).BitLen() > spec.Bits || ctx.Err() != nil {
				break
			}
			half := new(big.Int).Rsh(p, 1)
			if p.Cmp(least) >= 0 && p.ProbablyPrime(0) && (!spec.Safe || half.ProbablyPrime(4)) && p.ProbablyPrime(4) {
				return p, nil
			}
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	return nil, coded("ERR_CRYPTO_OPERATION_FAILED", "There is no such prime")
}

// sieve marks each i for which start + i*step, or for a safe prime its half, has a small factor.
func sieve(start, step *big.Int, window int, spec PrimeSpec) []bool {
	marks := make([]bool, window)
	if spec.Bits <= 32 { // it may be a small prime itself
		return marks
	}
	var divisor, scratch, inverse big.Int
	for _, prime := range smallPrimes()[1:] {
		divisor.SetUint64(prime)
		if inverse.ModInverse(scratch.Mod(step, &divisor), &divisor) == nil {
			continue
		}
		offset := prime - scratch.Mod(start, &divisor).Uint64()
		for residue := uint64(0); residue == 0 || residue == 1 && spec.Safe; residue++ {
			for i := (offset + residue) * inverse.Uint64() % prime; i < uint64(window); i += prime {
				marks[i] = true
			}
		}
	}
	return marks
}

// IsPrime is wrong with negligible probability, whoever chose the number.
func IsPrime(candidate []byte) (bool, error) {
	n := number(candidate)
	if n.BitLen() > MaxModulusBits {
		return false, errKeyTooLarge
	}
	return n.ProbablyPrime(1), nil
}
