package goja

import "math"

// Go leaves it to the processor what a float that does not fit an integer converts to.
// These wrap around, as https://tc39.es/ecma262/#sec-toint32 does.

//goja:replace
func toInt8(v Value) int8 { return int8(toUint64(v)) }

//goja:replace
func toUint8(v Value) uint8 { return uint8(toUint64(v)) }

//goja:replace
func toInt16(v Value) int16 { return int16(toUint64(v)) }

//goja:replace
func toInt64(v Value) int64 { return int64(toUint64(v)) }

//goja:replace
func toInt(v Value) int { return int(toUint64(v)) }

//goja:replace
func toUint(v Value) uint { return uint(toUint64(v)) }

//goja:replace
func toUint64(v Value) uint64 {
	switch f := ToNumber(v); {
	case math.Abs(f) < 1<<63:
		return uint64(int64(f))
	case math.IsNaN(f), math.IsInf(f, 0):
		return 0
	case f < 0:
		return -uint64(math.Mod(-f, 1<<64))
	default:
		return uint64(math.Mod(f, 1<<64))
	}
}
