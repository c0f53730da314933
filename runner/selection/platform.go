package selection

import (
	"fmt"
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/platform"
	"github.com/plover-js/plover/runner/suite"
)

// SelectPlatform applies the criteria to a checkout of the web's or Node's tests, where a test's one feature is its area.
// A path stands for the recorded tests below it, so that a whole upstream checkout runs the same files as a
// mirror does; with none recorded there, it stands for all. gone are the recorded tests that the checkout lacks.
func (c *Criteria) SelectPlatform(s *platform.Suite, recorded []string) (tests, gone []string, err error) {
	if i := slices.IndexFunc(recorded, func(name string) bool { return platform.KindOf(name) != s.Kind }); i >= 0 {
		return nil, nil, fmt.Errorf("the baseline is not one of %s: it records %s", s.Kind.Title(), recorded[i])
	}
	paths := c.Paths
	if len(paths) == 0 {
		paths = []string{"."}
	}
	var names []string
	for _, path := range paths {
		found := slices.DeleteFunc(slices.Clone(recorded), func(name string) bool { return path != "." && !suite.Within(name, path) })
		if len(found) == 0 {
			if found, err = s.List(path); err != nil {
				return nil, nil, err
			}
		}
		names = append(names, found...)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		switch area := platform.Area(name); {
		case !strings.Contains(name, c.Filter), slices.Contains(c.ExcludedFeatures, area):
		case len(c.Features) > 0 && !slices.Contains(c.Features, area):
		case s.Has(name):
			tests = append(tests, name)
		default:
			gone = append(gone, name)
		}
	}
	return tests, gone, nil
}
