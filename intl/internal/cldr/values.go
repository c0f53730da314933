package cldr

import "strings"

// Fill puts arguments in place of a pattern's {0}, {1} and so on.
func Fill(pattern string, arguments ...string) string {
	var out strings.Builder
	for i := 0; i < len(pattern); i++ {
		if i+2 < len(pattern) && pattern[i] == '{' && pattern[i+2] == '}' && int(pattern[i+1]-'0') < len(arguments) {
			out.WriteString(arguments[pattern[i+1]-'0'])
			i += 2
		} else {
			out.WriteByte(pattern[i])
		}
	}
	return out.String()
}

// CalendarType returns the name under which CLDR keeps the data of a BCP 47 calendar.
func CalendarType(calendar string) string {
	switch calendar {
	case "gregory":
		return "gregorian"
	case "ethioaa":
		return "ethiopic-amete-alem"
	}
	return calendar
}
