// Package parts holds the typed pieces of text that formatters produce for formatToParts.
package parts

import "strings"

// Literal is the type of text that belongs to no field.
const Literal = "literal"

// Part is one piece of formatted text.
type Part struct {
	Type  string
	Value string
	// Source says which end of a range the part belongs to; it is empty outside ranges.
	Source string
	// Unit names the unit of a relative time or duration that the part belongs to, if any.
	Unit string
}

// Join concatenates the parts' text.
func Join(list []Part) string {
	size := 0
	for i := range list {
		size += len(list[i].Value)
	}
	var b strings.Builder
	b.Grow(size)
	for i := range list {
		b.WriteString(list[i].Value)
	}
	return b.String()
}

// AppendWithUnit appends the parts of a number, marking them as belonging to a unit.
func AppendWithUnit(list, number []Part, unit string) []Part {
	for _, part := range number {
		part.Unit = unit
		list = append(list, part)
	}
	return list
}
