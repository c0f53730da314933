package bigmath

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// randomInt favours words of all zeros and all ones, where carries and estimates go wrong.
func randomInt(random *rand.Rand, most int) *big.Int {
	words := make([]big.Word, random.IntN(most))
	for i := range words {
		words[i] = []big.Word{0, 1, ^big.Word(0), ^big.Word(0), big.Word(random.Uint64())}[random.IntN(5)]
	}
	x := new(big.Int).SetBits(words)
	if random.IntN(2) == 0 {
		x.Neg(x)
	}
	return x
}

func TestAgreesWithMathBig(t *testing.T) {
	defer func(size int64, digits int) { stepSize, stepDigits = size, digits }(stepSize, stepDigits)
	stepSize, stepDigits = 1, 7
	random, poll := rand.New(rand.NewPCG(1, 2)), Poll(func() {})
	for range 2000 {
		x, y, base, n := randomInt(random, 90), randomInt(random, 50), 2+random.IntN(35), random.UintN(6)
		before := x.String() + y.String()
		check := func(what string, got, want *big.Int) {
			if got.Cmp(want) != 0 {
				t.Fatalf("%s of %#x and %#x (base %d, power %d) is %#x, want %#x", what, x, y, base, n, got, want)
			}
		}
		check("the product", poll.Mul(x, y), new(big.Int).Mul(x, y))
		check("the power", poll.Pow(y, n), new(big.Int).Exp(y, big.NewInt(int64(n)), nil))
		check("the parsed text", poll.Parse(magnitude(y).Text(base), base), magnitude(y))
		if y.Sign() != 0 {
			quotient, remainder := poll.QuoRem(x, y)
			check("the quotient", quotient, new(big.Int).Quo(x, y))
			check("the remainder", remainder, new(big.Int).Rem(x, y))
		}
		if got := poll.Text(y, base); got != y.Text(base) {
			t.Fatalf("%#x in base %d is %s", y, base, got)
		}
		if x.String()+y.String() != before {
			t.Fatal("an operand changed")
		}
	}
}
