package elementary

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestWholePowersAreRoundedCorrectly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		x, n := random.Float64()*4+0.25, random.IntN(400)
		exact := big.NewFloat(1).SetPrec(256)
		for range n {
			exact.Mul(exact, big.NewFloat(x))
		}
		if want, _ := exact.Float64(); Pow(x, float64(n)) != want {
			t.Errorf("Pow(%v, %d) = %v, want %v", x, n, Pow(x, float64(n)), want)
		}
	}
}

// Package math is the reference for special values, and for all but the last digits elsewhere.
func TestCloseToPackageMath(t *testing.T) {
	inputs := []float64{0, math.Copysign(0, -1), 1, -1, math.Inf(1), math.Inf(-1), math.NaN(), 1e300, -1e300}
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		inputs = append(inputs, random.NormFloat64()*math.Pow10(random.IntN(4)-2))
	}
	for name, f := range map[string][2]func(float64) float64{
		"Sin": {Sin, math.Sin}, "Cos": {Cos, math.Cos}, "Tan": {Tan, math.Tan}, "Asin": {Asin, math.Asin}, "Acos": {Acos, math.Acos},
		"Exp": {Exp, math.Exp}, "Sinh": {Sinh, math.Sinh}, "Cosh": {Cosh, math.Cosh},
		"Log": {Log, math.Log}, "Log2": {Log2, math.Log2}, "Log10": {Log10, math.Log10},
	} {
		for _, x := range inputs {
			got, want := f[0](x), f[1](x)
			identical := math.Float64bits(got) == math.Float64bits(want) || math.IsNaN(got) && math.IsNaN(want)
			if near := math.Abs(got/want-1) < 1e-11; !identical && !near {
				t.Errorf("%s(%v) = %v, want %v", name, x, got, want)
			}
		}
	}
}
