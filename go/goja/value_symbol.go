package goja

// The well-known symbols: https://tc39.es/ecma262/#sec-well-known-symbols.
var (
	SymAsyncDispose       = NewSymbol("Symbol.asyncDispose")
	SymAsyncIterator      = NewSymbol("Symbol.asyncIterator")
	SymDispose            = NewSymbol("Symbol.dispose")
	SymHasInstance        = NewSymbol("Symbol.hasInstance")
	SymIsConcatSpreadable = NewSymbol("Symbol.isConcatSpreadable")
	SymIterator           = NewSymbol("Symbol.iterator")
	SymMatch              = NewSymbol("Symbol.match")
	SymMatchAll           = NewSymbol("Symbol.matchAll")
	SymReplace            = NewSymbol("Symbol.replace")
	SymSearch             = NewSymbol("Symbol.search")
	SymSpecies            = NewSymbol("Symbol.species")
	SymSplit              = NewSymbol("Symbol.split")
	SymToPrimitive        = NewSymbol("Symbol.toPrimitive")
	SymToStringTag        = NewSymbol("Symbol.toStringTag")
	SymUnscopables        = NewSymbol("Symbol.unscopables")
)

// NewSymbol returns a new symbol with a description. Any number of runtimes may use it.
//
//goja:replace
func NewSymbol(description string) *Symbol {
	s := newSymbol(newStringValue(description))
	s.getWeakMapRefs(true).lasting = true
	return s
}
