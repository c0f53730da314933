package icu

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"
	"unicode/utf16"
)

func units(s string) []uint16 { return utf16.Encode([]rune(s)) }

func TestCollatorsAreFreed(t *testing.T) {
	for range 100 {
		collator, err := NewCollator("sv", CollatorOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if collator.Compare(units("ä"), units("z")) != 1 || collator.Compare(units("a"), units("Á")) != 0 || collator.Compare(nil, nil) != 0 {
			t.Fatal("Swedish has ä after z, and base strength ignores accents and case")
		}
	}
	for deadline := time.Now().Add(time.Minute); liveCollators.Load() > 0; time.Sleep(time.Millisecond) {
		if runtime.GC(); time.Now().After(deadline) {
			t.Fatalf("%d collators were not freed", liveCollators.Load())
		}
	}
}

func TestWindowsDoNotMoveBoundaries(t *testing.T) {
	pieces := []string{"word ", "3.5", "今日は晴れです", "สวัสดีครับ", "🇩🇪", "👨‍👩‍👧", "e\u0301", "\r\n", ". ", strings.Repeat("x", 3*window)}
	random := rand.New(rand.NewPCG(3, 4))
	var text []uint16
	for len(text) < 20*window {
		text = append(text, units(pieces[random.IntN(1000*(len(pieces)-1)+5)/1000])...)
	}
	for _, granularity := range []Granularity{Graphemes, Words, Sentences} {
		s := NewSegments(text, granularity, "en")
		s.Containing(len(text)-1, func() {})
		for i, whole := range s.mark(text) {
			if i > 0 && s.marks[i] != whole {
				t.Errorf("granularity %d: %q ends a segment: %v, want %v", granularity, string(utf16.Decode(text[max(i-9, 0):i])), s.marks[i], whole)
			}
		}
	}
}

func TestSegmentsWorkOnlyAsFarAsAsked(t *testing.T) {
	s, pauses := NewSegments(units(strings.Repeat("中文", 100*window)), Words, "zh"), 0
	if start, end, isWordLike := s.Containing(3, func() { pauses++ }); start != 2 || end != 4 || !isWordLike || pauses != 1 {
		t.Errorf("got %d to %d, word-like %v, after %d windows", start, end, isWordLike, pauses)
	}
}

// A panic in Rust would end the process.
func TestOddTextDoesNotAbort(t *testing.T) {
	blocks := []uint16{0, 0x20, 0x60, 0x300, 0x390, 0x620, 0x930, 0xe00, 0xe30, 0xf70, 0x1000, 0x1100, 0x1780, 0x2000, 0x3040, 0x4e00, 0xac00, 0xd83c, 0xdbe0, 0xdde6, 0xffc0}
	tags := []string{"en", "th", "ja", "ko", "lt", "el", "tr", "vi", "zh-u-co-stroke", "de-u-co-phonebk-kn", "fr-CA", "da-u-kf-upper"}
	random := rand.New(rand.NewPCG(5, 6))
	odd := func() []uint16 {
		text := make([]uint16, random.IntN(12))
		near := random.IntN(len(blocks))
		for i := range text {
			text[i] = blocks[(near+random.IntN(3)*random.IntN(8))%len(blocks)] + uint16(random.IntN(64))
		}
		return text
	}
	for range 20000 {
		a, b, tag := odd(), odd(), tags[random.IntN(len(tags))]
		collator, err := NewCollator(tag, CollatorOptions{random.IntN(2) == 0, random.IntN(2) == 0, random.IntN(2) == 0, true})
		if err != nil {
			t.Fatal(err)
		}
		if collator.Compare(a, b) != -collator.Compare(b, a) || collator.Compare(a, a) != 0 {
			t.Errorf("%s: no consistent order for %x and %x", tag, a, b)
		}
		ToLower(ToUpper(string(utf16.Decode(a))+"\xff", tag), tag)
		s := NewSegments(a, Granularity(random.IntN(3)), tag)
		for i := range a {
			if start, end, _ := s.Containing(i, func() {}); start > i || end <= i {
				t.Errorf("%x: segment %d to %d does not hold %d", a, start, end, i)
			}
		}
	}
}

func TestDateIn(t *testing.T) {
	want := Date{Era: "am", Year: 5784, Month: 5, OrdinalMonth: 6, MonthsInYear: 13, LeapMonth: true, Day: 29}
	if got, _ := DateIn("hebrew", 19791); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	random := rand.New(rand.NewPCG(7, 8))
	const limit = 100_000_002 // days, a little past Temporal's
	for _, calendar := range Calendars() {
		for i := range 300 {
			days := [...]int64{-limit, limit, random.Int64N(2*limit) - limit}[min(i, 2)]
			if d, ok := DateIn(calendar, days); !ok || d.Month < 1 || d.Month > 13 || d.Day < 1 || d.Day > 31 {
				t.Errorf("%s day %d: got %+v, %v", calendar, days, d, ok)
			}
		}
	}
}
