package bytecode

import "encoding/binary"

// Subjects holds, for the instructions that need it, the source text that their errors name:
// the o.f of "o.f is not a function". It is packed, since every call has one and few are read.
type Subjects []byte

// Add notes the subject of instruction pc.
func (s *Subjects) Add(pc int32, text []byte) {
	*s = append(binary.AppendUvarint(binary.AppendUvarint(*s, uint64(pc)), uint64(len(text))), text...)
}

// Of returns the subject of instruction pc, or "".
func (s Subjects) Of(pc int) string {
	for len(s) > 0 {
		at, n := binary.Uvarint(s)
		length, m := binary.Uvarint(s[n:])
		if s = s[n+m:]; at == uint64(pc) {
			return string(s[:length])
		}
		s = s[length:]
	}
	return ""
}
