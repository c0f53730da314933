package main

import (
	"maps"
	"testing"
)

func TestCalendarsInheritBeforeFollowingAliases(t *testing.T) {
	src := newSource("")
	src.packages["cldr-core"] = map[string][]byte{
		"supplemental/parentLocales.json": []byte(`{}`),
		"availableLocales.json":           []byte(`{"availableLocales": {"full": ["und", "xx"]}}`),
	}
	src.packages["cldr"] = map[string][]byte{
		"3rdparty/cldr/common/main/root.xml": []byte(`<calendars>
			<calendar type="roc"><eras><alias path="../../calendar[@type='generic']/eras"/></eras></calendar>
			<calendar type="generic"><eras>
				<eraNames><alias path="../eraAbbr"/></eraNames>
				<eraAbbr><era type="0">root 0</era><era type="1">root 1</era></eraAbbr>
			</eras></calendar></calendars>`),
		"3rdparty/cldr/common/main/xx.xml": []byte(`<calendars><calendar type="generic"><eras>
			<eraAbbr><era type="0">own</era><era type="0" alt="variant">variant</era><era type="1">↑↑↑</era></eraAbbr>
			<eraNames><era type="1" draft="unconfirmed">draft</era></eraNames>
			</eras></calendar></calendars>`),
	}
	calendars := ldmlCalendars{src, wantedCalendarKeys, values{}, map[string]values{}}
	want := values{"eras/eraAbbr/0": "own", "eras/eraAbbr/1": "root 1", "eras/eraNames/0": "own", "eras/eraNames/1": "root 1"}
	if got := calendars.resolve("xx", []string{"roc"})["roc"]; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSpell(t *testing.T) {
	sets := ruleSets{"%a": {{1, "i"}, {2, "ii"}, {10, "x[>>]"}, {20, "<<-x[>%b>]"}}, "%b": {{0, "+=%a="}}}
	for n, want := range map[int]string{2: "ii", 10: "x", 11: "xi", 20: "ii-x", 22: "ii-x+ii"} {
		if got := sets.spell("%a", n); got != want {
			t.Errorf("%d: got %q, want %q", n, got, want)
		}
	}
}
