package compiler

import (
	"maps"
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/token"
)

const (
	// fewestTableCases is where a table starts to beat comparing the cases in turn.
	fewestTableCases = 5
	// tableSlack is how many entries a table of integers may have for each case.
	tableSlack = 32
)

func (c *compiler) switchStatement(s *ast.SwitchStatement) {
	value := c.temp()
	c.into(s.Discriminant, value)
	control := &control{takesPlainBreak: true}
	c.breakable(control, func() {
		c.block(c.info.Scopes[s], func() {
			var end label
			var tests []ast.Expression
			var targets []*label
			starts, otherwise := make([]label, len(s.Body)), &end
			for i, clause := range s.Body {
				if clause.Test == nil {
					otherwise = &starts[i]
				} else {
					tests, targets = append(tests, clause.Test), append(targets, &starts[i])
				}
			}
			c.selectCase(value, tests, targets, otherwise)
			for i, clause := range s.Body {
				c.place(&starts[i])
				c.statements(clause.Consequent)
			}
			c.place(&end)
		})
	})
}

// selectCase jumps to the target of the first test that equals value.
func (c *compiler) selectCase(value reg, tests []ast.Expression, targets []*label, otherwise *label) {
	if table := switchTable(tests); table != nil {
		c.emit(bytecode.Switch, value, int32(len(c.out.Switches)), 0)
		c.out.Switches = append(c.out.Switches, table)
		c.jump(otherwise)
		for _, target := range targets {
			c.jump(target)
		}
		return
	}
	for i, test := range tests {
		top := c.top
		c.compare(comparisons[token.STRICT_EQUAL], value, test, start(test), true, targets[i])
		c.top = top
	}
	c.jump(otherwise)
}

// switchTable returns nil unless there are enough tests, and all are strings or integers that lie close together.
func switchTable(tests []ast.Expression) *bytecode.SwitchTable {
	if len(tests) < fewestTableCases || !optimize.Switches.Enabled() {
		return nil
	}
	table := &bytecode.SwitchTable{Texts: map[name]int32{}, Count: int32(len(tests))}
	integers := map[int64]int32{}
	for i, test := range slices.Backward(tests) { // so that the first of equal cases stays
		switch value, _ := constantValue(test, 0); value := value.(type) {
		case int64:
			integers[value] = int32(i + 1)
		case name:
			table.Texts[value], table.Longest = int32(i+1), max(table.Longest, len(value))
		default:
			return nil
		}
	}
	if keys := slices.Sorted(maps.Keys(integers)); len(keys) > 0 {
		lowest, highest := keys[0], keys[len(keys)-1]
		if lowest < -maxSafeInteger || highest > maxSafeInteger || highest-lowest >= tableSlack*int64(len(tests)) {
			return nil
		}
		table.Lowest, table.Integers = lowest, make([]int32, highest-lowest+1)
		for i, number := range integers {
			table.Integers[i-lowest] = number
		}
	}
	return table
}
