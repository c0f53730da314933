package temporal

import (
	"math/big"
	"time"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

func init() {
	instant = valueType{kind: native.Instant, convert: toInstant}
	instant.define(1, constructInstant, instantStatics(), instantPrototype())
}

// maxEpochSeconds is 100 million days, the distance from the epoch to the first and last instant.
const maxEpochSeconds = 864e10

var nanosecondsPerSecond = big.NewInt(1e9)

// toInstant implements https://tc39.es/proposal-temporal/#sec-temporal-totemporalinstant.
func toInstant(r *goja.Runtime, item, _ goja.Value) native.Value {
	if v, ok := ValueOf(item); ok && (v.Kind == native.Instant || v.Kind == native.ZonedDateTime) {
		return v.Instant()
	}
	text := requireText(r, goja.ToPrimitive(item, goja.HintString), "Instant")
	return try(native.Parse(native.Instant, text, native.Options{})).orThrowFor(r, text)
}

func instantFromMilliseconds(r *goja.Runtime, milliseconds float64) native.Value {
	const name = "epochMilliseconds"
	within(r, requireIntegral(r, milliseconds, name), -maxEpochSeconds*1e3, maxEpochSeconds*1e3, name)
	return try(native.InstantOf(time.UnixMilli(int64(milliseconds)))).orThrow(r)
}

func instantFromNanoseconds(r *goja.Runtime, v goja.Value) native.Value {
	nanoseconds := goja.ToBigInt(v)
	if nanoseconds.IsInt64() {
		return try(native.InstantOf(time.Unix(0, nanoseconds.Int64()))).orThrow(r)
	}
	if nanoseconds.BitLen() > 80 {
		panic(r.NewRangeError("epochNanoseconds is more than 100 million days from the epoch"))
	}
	seconds, rest := new(big.Int).DivMod(nanoseconds, nanosecondsPerSecond, new(big.Int))
	return try(native.InstantOf(time.Unix(seconds.Int64(), rest.Int64()))).orThrow(r)
}

// epochGetters describes the accessors of a type that has an exact time.
func (t *valueType) epochGetters() []goja.Member {
	return []goja.Member{
		t.getter("epochMilliseconds", func(_ *goja.Runtime, v *native.Value) goja.Value {
			return goja.IntValue(v.EpochMilliseconds())
		}),
		t.getter("epochNanoseconds", func(_ *goja.Runtime, v *native.Value) goja.Value {
			n := big.NewInt(v.Seconds)
			n.Mul(n, nanosecondsPerSecond)
			return goja.BigIntValue(n.Add(n, big.NewInt(int64(v.Nanoseconds))))
		}),
	}
}
