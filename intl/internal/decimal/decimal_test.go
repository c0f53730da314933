package decimal

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"testing"
)

func (d Decimal) literal() string {
	return fmt.Sprintf("%s0.%s0e%d", map[bool]string{true: "-"}[d.Negative], d.digits, d.point)
}

func rational(t *testing.T, literal string) *big.Rat {
	r, ok := new(big.Rat).SetString(literal)
	if !ok {
		t.Fatalf("bad literal %s", literal)
	}
	return r
}

// roundRational rounds to a multiple of step by each mode's definition.
func roundRational(x, step *big.Rat, mode Mode) *big.Rat {
	quotient := new(big.Rat).Quo(x, step)
	if quotient.IsInt() {
		return x
	}
	floor := new(big.Int).Div(quotient.Num(), quotient.Denom())
	half := new(big.Rat).Sub(quotient, new(big.Rat).SetInt(floor)).Cmp(big.NewRat(1, 2))
	nearest := func(tieGoesUp bool) bool { return half > 0 || half == 0 && tieGoesUp }
	positive := x.Sign() > 0
	if map[Mode]bool{
		Ceil: true, Floor: false, Expand: positive, Trunc: !positive,
		HalfCeil: nearest(true), HalfFloor: nearest(false), HalfExpand: nearest(positive), HalfTrunc: nearest(!positive),
		HalfEven: nearest(floor.Bit(0) == 1),
	}[mode] {
		floor.Add(floor, big.NewInt(1))
	}
	return quotient.Mul(quotient.SetInt(floor), step)
}

func TestRoundAgreesWithRationalArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	modes := []Mode{Ceil, Floor, Expand, Trunc, HalfCeil, HalfFloor, HalfExpand, HalfTrunc, HalfEven}
	increments := []int{1, 1, 1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 2500, 5000}
	for range 30000 {
		literal := []string{"", "-"}[random.IntN(2)]
		for range 1 + random.IntN([]int{3, 8, 50}[random.IntN(3)]) {
			literal += string("0012455799"[random.IntN(10)])
		}
		literal += fmt.Sprint("e", random.IntN(12)-9)
		magnitude, increment, mode := random.IntN(10)-7, increments[random.IntN(len(increments))], modes[random.IntN(len(modes))]

		got := FromLiteral(literal).Round(magnitude, increment, mode)
		want := roundRational(rational(t, literal), rational(t, fmt.Sprint(increment, "e", magnitude)), mode)
		if rational(t, got.literal()).Cmp(want) != 0 || got.Negative != (literal[0] == '-') {
			t.Fatalf("%s to %de%d %s: got %s, want %s", literal, increment, magnitude, mode, got.literal(), want.FloatString(8))
		}
	}
}

func TestFloatsRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 10000 {
		f := math.Float64frombits(random.Uint64())
		if d := FromFloat(f); d.Kind == Finite {
			if got, err := strconv.ParseFloat(d.literal(), 64); err != nil || got != f {
				t.Fatalf("%v became %s", f, d.literal())
			}
		}
	}
}

func TestLiterals(t *testing.T) {
	for literal, want := range map[string]float64{"+.50": 0.5, "-007.": -7, "1.5E+3": 1500, "0b101": 5, "0O17": 15, "0xfE": 254, "1_0": math.NaN()} {
		if got := FromLiteral(literal); got != FromFloat(want) {
			t.Errorf("%s: got %+v, want %v", literal, got, want)
		}
	}
}
