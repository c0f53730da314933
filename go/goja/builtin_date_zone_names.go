package goja

import (
	"encoding/binary"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"time"
)

var offsetZoneID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[+-]([01]\d|2[0-3])(:?[0-5]\d)?$`) })

// LoadTimeZone is time.LoadLocation that also takes an offset such as "+05:30", and a POSIX rule such
// as "JST-9" or "CET-1CEST,M3.5.0,M10.5.0/3". It is for programs without package temporal, which has its own rules.
func LoadTimeZone(id string) (*time.Location, error) {
	if offsetZoneID().MatchString(id) {
		t, err := time.Parse("-0700", (strings.ReplaceAll(id, ":", "") + "00")[:5])
		_, offset := t.Zone()
		return time.FixedZone(t.Format("-07:00"), offset), err
	}
	zone, err := time.LoadLocation(id)
	if err == nil {
		return zone, nil
	}
	if zone := posixZone(id); zone != nil {
		return zone, nil
	}
	return nil, fmt.Errorf("time zone %q: %w", id, err)
}

// posixZone returns nil unless rule is a valid value of TZ. Package time reads such a rule
// only as the last line of a zone file, so it is given a file with nothing else: RFC 9636.
func posixZone(rule string) *time.Location {
	const unused = "?"
	block := append([]byte("TZif2"), make([]byte, 15+4*4)...)
	block = binary.BigEndian.AppendUint32(block, 1) // local time types
	block = binary.BigEndian.AppendUint32(block, uint32(len(unused)+1))
	block = append(append(block, make([]byte, 6)...), unused+"\x00"...)
	// One transition, long ago, hands over to the rule.
	second := append([]byte(nil), block[:44]...)
	second[35] = 1
	second = append(binary.BigEndian.AppendUint64(second, 0xF8<<56), 0)
	file := string(block) + string(second) + string(block[44:]) + "\n" + rule + "\n"
	zone, err := time.LoadLocationFromTZData(rule, []byte(file))
	if err != nil {
		return nil
	}
	if name, _ := time.Unix(0, 0).In(zone).Zone(); name == unused {
		return nil
	}
	return zone
}

// initialLocal is time.Local unless the host has replaced that.
var initialLocal = time.Local

// zoneOfTZ is the zone of a POSIX rule in TZ, which package time takes for UTC.
var zoneOfTZ = sync.OnceValue(func() *time.Location {
	if initialLocal.String() == "UTC" {
		if zone := posixZone(os.Getenv("TZ")); zone != nil {
			return zone
		}
	}
	return initialLocal
})

func localZone() *time.Location {
	if time.Local == initialLocal {
		return zoneOfTZ()
	}
	return time.Local
}
