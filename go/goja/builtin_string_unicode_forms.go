package goja

import (
	"iter"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja/internal/unicodedata"
)

//goja:drop caseIgnorable cased isCaseIgnorable isCased caserTransform isFinalSigma toLower toUpper -- they follow the Unicode version of the Go release
//goja:drop unicodeString.transform unicodeString.normalize unicodeString.loneSurrogateIndex -- likewise, or cannot be interrupted

//goja:replace
func (s unicodeString) toLower() String { return convertCase(s, false, nil) }

//goja:replace
func (s unicodeString) toUpper() String { return convertCase(s, true, nil) }

//goja:replace
func (i *importedString) toLower() String { return convertCase(i, false, nil) }

//goja:replace
func (i *importedString) toUpper() String { return convertCase(i, true, nil) }

func (r *Runtime) stringproto_toLowerCase(call FunctionCall) Value {
	return convertCase(r.thisStringToCopy(call), false, r)
}

func (r *Runtime) stringproto_toUpperCase(call FunctionCall) Value {
	return convertCase(r.thisStringToCopy(call), true, r)
}

// thisStringToCopy is thisString for a method whose result is about as long.
func (r *Runtime) thisStringToCopy(call FunctionCall) String {
	s := r.thisString(call)
	r.reserveString(measure(s))
	return s
}

// convertCase implements Unicode's Default Case Conversion. The runtime may be nil.
func convertCase(s String, upper bool, r *Runtime) String {
	t, poll := unitsOf(s), func() {
		if r != nil {
			r.vm.checkInterrupt()
		}
	}
	first := byte('A') // of the ASCII letters that change
	if upper {
		first = 'a'
	}
	if t.wide == nil {
		return convertASCIICase(s, t.ascii, first, poll)
	}
	mapping := unicodedata.Lowercase()
	if upper {
		mapping = unicodedata.Uppercase()
	}
	b := r.newStringBuilder()
	b.LikelyUnicode(t.length())
	for i := 0; i < t.length(); {
		poll()
		c, size := t.codePointAt(i)
		switch {
		case uint32(c-rune(first)) < 26:
			b.WriteRune(c ^ 0x20)
		case c < utf8.RuneSelf:
			b.WriteRune(c)
		case c == 'Σ' && !upper && casedBefore(t, i, poll) && !casedAfter(t, i+1, poll):
			b.WriteRune('ς')
		default:
			mapped := mapping.Get(c)
			if len(mapped) == 0 {
				b.WriteRune(c)
			}
			for _, c := range mapped {
				b.WriteRune(c)
			}
		}
		i += size
	}
	return b.String()
}

func convertASCIICase(s String, text string, first byte, poll func()) String {
	var converted []byte // nil until something changes
	for start := 0; start < len(text); start += stringChunk {
		poll()
		for i, end := start, min(start+stringChunk, len(text)); i < end; i++ {
			if text[i]-first < 26 {
				if converted == nil {
					converted = []byte(text)
				}
				converted[i] ^= 0x20
			}
		}
	}
	if converted == nil {
		return s
	}
	return asciiStringOver(converted).Substring(0, len(converted))
}

// casedBefore reports whether the last character before pos that is not case-ignorable is cased.
func casedBefore(t codeUnits, pos int, poll func()) bool {
	for pos--; pos >= 0; pos-- {
		poll()
		if pos > 0 && isUTF16SecondSurrogate(t.at(pos)) && isUTF16FirstSurrogate(t.at(pos-1)) {
			pos--
		}
		if c, _ := t.codePointAt(pos); !unicodedata.IsCaseIgnorable(c) {
			return unicodedata.IsCased(c)
		}
	}
	return false
}

// casedAfter reports whether the first character from pos on that is not case-ignorable is cased.
func casedAfter(t codeUnits, pos int, poll func()) bool {
	for pos < t.length() {
		poll()
		c, size := t.codePointAt(pos)
		if !unicodedata.IsCaseIgnorable(c) {
			return unicodedata.IsCased(c)
		}
		pos += size
	}
	return false
}

func (r *Runtime) stringproto_normalize(call FunctionCall) Value {
	s := r.thisStringToCopy(call)
	name := "NFC"
	if arg := call.Argument(0); arg != _undefined {
		name = arg.toString().String()
	}
	if name != "NFC" && name != "NFD" && name != "NFKC" && name != "NFKD" {
		panic(r.newError(r.getRangeError(), "The normalization form should be one of NFC, NFD, NFKC, NFKD"))
	}
	return r.normalize(s, unicodedata.Form{Compose: strings.HasSuffix(name, "C"), Compatibility: strings.Contains(name, "K")})
}

// StreamSafe returns s unless it has a run of more than 30 combining marks. If it has, the result is its NFD with
// U+034F after every 30, as https://unicode.org/reports/tr15/#Stream_Safe_Text_Format describes.
func (r *Runtime) StreamSafe(s String) String {
	const longestRun, joiner = 30, 0x34F
	// overruns yields the position of each mark that is one too many.
	overruns := func(t codeUnits) iter.Seq[int] {
		return func(yield func(int) bool) {
			for i, run := 0, 0; i < len(t.wide); {
				r.vm.checkInterrupt()
				c, size := t.codePointAt(i)
				if run++; !unicodedata.IsNonStarter(c) {
					run = 0
				} else if run > longestRun {
					if run = 1; !yield(i) {
						return
					}
				}
				i += size
			}
		}
	}
	for range overruns(unitsOf(s)) {
		t, b, copied := unitsOf(r.decompose(s)), r.newStringBuilder(), 0
		for position := range overruns(t) {
			b.writeUnits(t.slice(copied, position))
			b.WriteRune(joiner)
			copied = position
		}
		b.writeUnits(t.slice(copied, t.length()))
		return b.String()
	}
	return s
}

func (r *Runtime) decompose(s String) String { return r.normalize(s, unicodedata.Form{}) }

func (r *Runtime) normalize(s String, form unicodedata.Form) String {
	t := unitsOf(s)
	if t.wide == nil {
		return s
	}
	b := r.newStringBuilder()
	b.LikelyUnicode(t.length())
	var pending, carried []rune
	for i := 0; i < t.length(); {
		pending = pending[:0]
		for _, c := range carried {
			pending = form.AppendDecomposed(pending, c)
		}
		// A run of marks is carried over whole, so the batches grow with it.
		const batch = 4096
		for size := toStringLen(len(pending))*2 + batch; i < t.length() && len(pending) < size; {
			r.vm.checkInterrupt()
			c, units := t.codePointAt(i)
			pending, i = form.AppendDecomposed(pending, c), i+units
		}
		finished, done := form.Finish(pending, r.vm.checkInterrupt)
		if i == t.length() {
			done = len(finished)
		}
		for _, c := range finished[:done] {
			b.WriteRune(c)
		}
		carried = append(carried[:0], finished[done:]...)
	}
	return b.String()
}

// nextLoneSurrogate returns the position of the first one from pos on, or -1.
func (r *Runtime) nextLoneSurrogate(t codeUnits, pos int) int {
	for pos < len(t.wide) {
		r.vm.checkInterrupt()
		c, size := t.codePointAt(pos)
		if utf16.IsSurrogate(c) {
			return pos
		}
		pos += size
	}
	return -1
}

func (r *Runtime) stringproto_isWellFormed(call FunctionCall) Value {
	return r.toBoolean(r.nextLoneSurrogate(unitsOf(r.thisString(call)), 0) < 0)
}

func (r *Runtime) stringproto_toWellFormed(call FunctionCall) Value {
	s := r.thisStringToCopy(call)
	t := unitsOf(s)
	pos := r.nextLoneSurrogate(t, 0)
	if pos < 0 {
		return s
	}
	result := unicodeStringOf(t.wide)
	for ; pos >= 0; pos = r.nextLoneSurrogate(t, pos+1) {
		result[1+pos] = utf8.RuneError
	}
	return result
}
