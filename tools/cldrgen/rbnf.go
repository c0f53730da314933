package main

import (
	"regexp"
	"strconv"
	"strings"
)

// ruleSets holds as much of https://unicode.org/reports/tr35/tr35-numbers.html#Rule-Based_Number_Formatting
// as small positive integers need.
type ruleSets map[string][]numberRule

type numberRule struct {
	base int
	text string
}

func readRuleSets(src *source, locale, group string) ruleSets {
	sets := ruleSets{}
	for _, grouping := range src.ldml("rbnf/"+locale, "rbnf").Children {
		if grouping.attr("type") != group {
			continue
		}
		var set string
		for line := range strings.Lines(grouping.Children[0].Text) {
			label, text, _ := strings.Cut(strings.TrimSpace(line), ":")
			if strings.HasPrefix(label, "%") {
				set = label
			} else if base, err := strconv.Atoi(label); err == nil {
				sets[set] = append(sets[set], numberRule{base, strings.Trim(text, " ';")})
			}
		}
	}
	return sets
}

var (
	optionalText = regexp.MustCompile(`\[(.*)\]`)
	substitution = regexp.MustCompile(`<[^<]*<|>[^>]*>|=[^=]*=`)
)

func (s ruleSets) spell(set string, n int) string {
	if s[set] == nil {
		fail("no rule set %s", set)
	}
	var rule numberRule
	for _, candidate := range s[set] {
		if candidate.base <= n {
			rule = candidate
		}
	}
	divisor := 1
	for divisor*10 <= rule.base {
		divisor *= 10
	}
	kept := "$1"
	if n%divisor == 0 {
		kept = ""
	}
	return substitution.ReplaceAllStringFunc(optionalText.ReplaceAllString(rule.text, kept), func(token string) string {
		operand := map[byte]int{'<': n / divisor, '>': n % divisor, '=': n}[token[0]]
		if name := token[1 : len(token)-1]; name != "" {
			return s.spell(name, operand)
		}
		return s.spell(set, operand)
	})
}
