package temporalcapi

import (
	"testing"

	"github.com/plover-js/plover/native/temporal"
)

func TestNewYear(t *testing.T) {
	if got, valid := HebrewDate(2024, 10, 3); !valid || got != [3]int{5785, 1, 1} {
		t.Errorf("got %v, %v", got, valid)
	}
	if _, valid := HebrewDate(2023, 2, 29); valid {
		t.Error("29 February 2023 is accepted")
	}
}

func TestOurFunctionsAgree(t *testing.T) {
	hebrew, err := temporal.LookupCalendar("hebrew")
	if err != nil {
		t.Fatal(err)
	}
	for year := int32(-3000); year < 9000; year += 37 {
		date := temporal.Date{Year: year, Month: uint8((year+3000)%12 + 1), Day: uint8((year+3000)%28 + 1)}
		want, _ := HebrewDate(date.Year, date.Month, date.Day)
		for i, field := range []temporal.CalendarField{temporal.Year, temporal.Month, temporal.Day} {
			if got, err := hebrew.Field(date, field); err != nil || got != want[i] {
				t.Errorf("%v: field %d is %d (%v), want %d", date, i, got, err, want[i])
			}
		}
	}
}
