package execute

import (
	"errors"

	"github.com/plover-js/plover/runner/job"
)

// runModule is runScript for module code.
func (x *execution) runModule(string) (job.Phase, error) {
	return job.Parse, errors.New("modules are not supported")
}
