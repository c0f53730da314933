package goja

//goja:drop fromBase64 -- it allocates without asking reserveMemory

import (
	"encoding/base64"
	"encoding/hex"
	"errors"
	"slices"
	"unsafe"

	"github.com/dop251/goja/unistring"
)

// textDecoder decodes as much of s as fits in dst. What it wrote before an error stays.
type textDecoder func(s String, dst []byte) (read, written int, err error)

// validateUint8Array implements https://tc39.es/ecma262/#sec-validateuint8array.
func (r *Runtime) validateUint8Array(v Value, mode accessMode) *typedArrayObject {
	a, ok := slotsOf[*typedArrayObject](v)
	if !ok || a.kind != elementUint8 {
		panic(r.NewTypeError("Value is not a Uint8Array"))
	}
	if mode == accessWrite {
		a.buffer.requireMutable()
	}
	return a
}

func (r *Runtime) requireString(v Value) String {
	s, ok := v.(String)
	if !ok {
		panic(r.NewTypeError("The argument must be a string"))
	}
	return s
}

// optionOf reads one option from what https://tc39.es/ecma262/#sec-getoptionsobject would return.
func (r *Runtime) optionOf(options Value, name unistring.String) Value {
	if options == _undefined {
		return _undefined
	}
	return nilSafe(r.toObject(options, "Options must be an object").self.getStr(name, nil))
}

// choiceOption returns which of the choices an option is, without converting it. The first is the default.
func (r *Runtime) choiceOption(options Value, name unistring.String, choices ...string) int {
	v := r.optionOf(options, name)
	if v == _undefined {
		return 0
	}
	if s, ok := v.(String); ok {
		if i := slices.Index(choices, s.String()); i >= 0 {
			return i
		}
	}
	panic(r.NewTypeError("Option %s must be one of %q", name, choices))
}

func (r *Runtime) usesURLAlphabet(options Value) bool {
	return r.choiceOption(options, "alphabet", "base64", "base64url") == 1
}

func (r *Runtime) base64Decoder(options Value) textDecoder {
	alphabet := &base64DecodeMap
	if r.usesURLAlphabet(options) {
		alphabet = &base64DecodeMapUrl
	}
	handlings := [...]base64LastChunkHandling{base64LastChunkHandlingLoose, base64LastChunkHandlingStrict, base64LastChunkHandlingStop}
	handling := handlings[r.choiceOption(options, "lastChunkHandling", "loose", "strict", "stop-before-partial")]
	return func(s String, dst []byte) (read, written int, err error) {
		if len(dst) == 0 {
			return 0, 0, nil
		}
		ascii, wide := devirtualizeString(s)
		if wide != nil {
			return base64DecodeUnicode(wide, s, alphabet, handling, dst)
		}
		return base64DecodeAscii(ascii, s, alphabet, handling, dst)
	}
}

// decodeHexText implements https://tc39.es/ecma262/#sec-fromhex.
func decodeHexText(s String, dst []byte) (read, written int, err error) {
	if s.Length()%2 != 0 {
		return 0, 0, errors.New("hex string has an odd length")
	}
	// Any character outside ASCII is an error at the right place in UTF-8 too.
	text := s.Substring(0, 2*min(s.Length()/2, len(dst))).String()
	text = text[:min(len(text), 2*len(dst))]
	written, err = hex.Decode(dst, unsafe.Slice(unsafe.StringData(text), len(text)))
	if err != nil {
		err = errors.New("invalid hex character")
	}
	return 2 * written, written, err
}

func (r *Runtime) decodeText(decode textDecoder, s String, dst []byte) (read, written int) {
	read, written, err := decode(s, dst)
	if err != nil {
		panic(r.newSyntaxError(err.Error()))
	}
	return read, written
}

func (r *Runtime) decodeToUint8Array(decode textDecoder, s String, mostBytes int) Value {
	data := r.makeBytes(int64(mostBytes))
	_, written := r.decodeText(decode, s, data)
	return r.newUint8ArrayOver(r.newArrayBuffer(data[:written:written]))
}

func (r *Runtime) decodeIntoUint8Array(decode textDecoder, s String, a *typedArrayObject) Value {
	read, written := r.decodeText(decode, s, a.requireWindow())
	result := r.NewObject()
	createDataPropertyOrThrow(result, asciiString("read"), intToValue(int64(read)))
	createDataPropertyOrThrow(result, asciiString("written"), intToValue(int64(written)))
	return result
}

func (r *Runtime) uint8ArrayFromBase64(call FunctionCall) Value {
	s := r.requireString(call.Argument(0))
	// With room to spare, the decoder never stops before the end of the text.
	return r.decodeToUint8Array(r.base64Decoder(call.Argument(1)), s, s.Length()/4*3+3)
}

func (r *Runtime) uint8ArrayFromHex(call FunctionCall) Value {
	s := r.requireString(call.Argument(0))
	return r.decodeToUint8Array(decodeHexText, s, s.Length()/2)
}

func (r *Runtime) uint8ArraySetFromBase64(call FunctionCall) Value {
	a, s := r.validateUint8Array(call.This, accessWrite), r.requireString(call.Argument(0))
	return r.decodeIntoUint8Array(r.base64Decoder(call.Argument(1)), s, a)
}

func (r *Runtime) uint8ArraySetFromHex(call FunctionCall) Value {
	a, s := r.validateUint8Array(call.This, accessWrite), r.requireString(call.Argument(0))
	return r.decodeIntoUint8Array(decodeHexText, s, a)
}

func (r *Runtime) uint8ArrayToBase64(call FunctionCall) Value {
	a := r.validateUint8Array(call.This, accessRead)
	encoding := base64.StdEncoding
	if r.usesURLAlphabet(call.Argument(0)) {
		encoding = base64.URLEncoding
	}
	if r.optionOf(call.Argument(0), "omitPadding").ToBoolean() {
		encoding = encoding.WithPadding(base64.NoPadding)
	}
	data := a.requireWindow()
	return r.encodeText(data, encoding.EncodedLen(len(data)), encoding.AppendEncode)
}

func (r *Runtime) uint8ArrayToHex(call FunctionCall) Value {
	data := r.validateUint8Array(call.This, accessRead).requireWindow()
	return r.encodeText(data, hex.EncodedLen(len(data)), hex.AppendEncode)
}

func (r *Runtime) encodeText(data []byte, length int, appendEncoded func(dst, src []byte) []byte) Value {
	text := r.makeBytes(int64(toStringLen(length)))[:0]
	for piece := range slices.Chunk(data, 3*bytesPerInterruptCheck) {
		r.vm.checkInterrupt()
		text = appendEncoded(text, piece)
	}
	return asciiString(unsafe.String(unsafe.SliceData(text), len(text)))
}
