package temporal

// Options holds the options of every operation; each reads those it needs. Zero is always the default.
type Options struct {
	Increment                 uint32
	LargestUnit, SmallestUnit Unit
	RoundingMode              RoundingMode
	Digits                    Digits
	Overflow                  Overflow
	Disambiguation            Disambiguation
	Offset                    OffsetUse

	ShowCalendar, ShowOffset, ShowZone Show
}

// A Unit is a unit of time.
type Unit uint8

// The units, smallest first.
const (
	UnitUnset Unit = iota
	UnitAuto
	UnitNanosecond
	UnitMicrosecond
	UnitMillisecond
	UnitSecond
	UnitMinute
	UnitHour
	UnitDay
	UnitWeek
	UnitMonth
	UnitYear
)

// A RoundingMode says which way to round.
type RoundingMode uint8

// The rounding modes. Without one, each operation has its own default.
const (
	Ceil RoundingMode = iota + 1
	Floor
	Expand
	Trunc
	HalfCeil
	HalfFloor
	HalfExpand
	HalfTrunc
	HalfEven
)

// Digits says how much of a fraction of a second to print. The default is as much as there is.
type Digits uint8

// FixedDigits asks for n digits, from 0 to 9.
func FixedDigits(n int) Digits { return Digits(n + 1) }

// Overflow says what to do with a field that is out of range.
type Overflow uint8

// The ways to treat overflow.
const (
	Constrain Overflow = iota
	RejectOverflow
)

// Disambiguation says what a skipped or repeated wall-clock time means.
type Disambiguation uint8

// The ways to disambiguate.
const (
	Compatible Disambiguation = iota
	Earlier
	Later
	RejectAmbiguous
)

// OffsetUse says what to do with a given offset that the zone does not have at that time.
type OffsetUse uint8

// The ways to treat an offset.
const (
	RejectOffset OffsetUse = iota
	PreferOffset
	UseOffset
	IgnoreOffset
)

// Show says whether to print a part.
type Show uint8

// The ways to show a part. An offset takes the first two and a zone the first three.
const (
	ShowAuto Show = iota
	ShowNever
	ShowCritical
	ShowAlways
)
