package regexp

import (
	"math"
	"slices"

	"github.com/dop251/goja/internal/unicodedata"
)

type set = unicodedata.Set

// unbounded is the maximum of * and +. No input is that long, so larger counts are cut to it.
const unbounded = math.MaxInt32

type kind uint8

const (
	kindSequence      kind = iota // subs, one after another
	kindAlternatives              // the first of subs that leads to a match
	kindText                      // the characters of text, exactly or, with IgnoreCase, in any case
	kindSet                       // one character of set, which already allows for case
	kindRepeat                    // subs[0], from min to max times
	kindCapture                   // subs[0], as group number group
	kindBackreference             // what the one of groups that took part captured
	kindLookahead                 // subs[0]
	kindLookbehind                // subs[0]
	kindStart                     // ^
	kindEnd                       // $
	kindWordBoundary              // \b, or \B if negated
)

// A node is a part of a parsed pattern.
type node struct {
	kind     kind
	flags    Flags // as modified by the groups around the node
	negated  bool
	lazy     bool
	min, max int32
	group    int32
	subs     []*node
	text     []rune
	set      set
	groups   []int32

	// A repetition clears the groups from group up to, but not including, groupEnd.
	groupEnd int32

	measured bool
	length   int32 // see minLength
}

// A tree is a parsed pattern.
type tree struct {
	root           *node
	names          []string // by group number; "" for group 0 and groups without a name
	named          bool
	backreferences []*node
}

// combine makes a sequence or a list of alternatives, unless there is just one.
func combine(kind kind, subs []*node) *node {
	if len(subs) == 1 {
		return subs[0]
	}
	return &node{kind: kind, subs: subs}
}

// minLength is a lower bound on the number of code units that n consumes.
func (n *node) minLength() int64 {
	if n.measured {
		return int64(n.length)
	}
	var length int64
	switch n.kind {
	case kindText:
		length = int64(len(n.text))
	case kindSet:
		length = 1
	case kindSequence, kindCapture:
		for _, sub := range n.subs {
			length += sub.minLength()
		}
	case kindAlternatives:
		length = unbounded
		for _, sub := range n.subs {
			length = min(length, sub.minLength())
		}
	case kindRepeat:
		if n.min > 0 {
			length = int64(n.min) * n.subs[0].minLength()
		}
	}
	n.measured, n.length = true, int32(min(length, unbounded))
	return int64(n.length)
}

// anchored reports whether n can match only at the start of the input.
func (n *node) anchored() bool {
	switch n.kind {
	case kindStart:
		return !n.flags.Has(Multiline)
	case kindSequence, kindCapture:
		return len(n.subs) > 0 && n.subs[0].anchored()
	case kindAlternatives:
		return !slices.ContainsFunc(n.subs, func(sub *node) bool { return !sub.anchored() })
	}
	return false
}

// hasChoice reports whether n might match in more than one way.
func (n *node) hasChoice() bool {
	return n.kind == kindAlternatives || n.kind == kindRepeat && n.min != n.max ||
		slices.ContainsFunc(n.subs, (*node).hasChoice)
}
