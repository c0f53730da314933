package goja

import (
	"testing"
	"time"
	_ "time/tzdata" // the host may have no zone files
)

func TestSetMillisecondsInARepeatedHour(t *testing.T) {
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		t.Fatal(err)
	}
	r := New()
	r.SetTimeZone(zone)
	if got, err := r.RunString(`new Date("2021-11-07T01:30-05:00").setMilliseconds(1) - new Date("2021-11-07T01:30-04:00")`); err != nil || got.ToInteger() != 1 {
		t.Errorf("got %v, %v", got, err)
	}
}
