package execute

import (
	"errors"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/runner/host"
	"github.com/plover-js/plover/runner/job"
)

// runModule is runScript for module code.
func (x *execution) runModule(source string) (job.Phase, error) {
	module, err := goja.CompileModule(x.job.File, source, host.ParserOptions...)
	if err != nil {
		return job.Parse, err
	}
	if err := x.runHarness(); err != nil {
		return job.Harness, err
	}
	r := x.host.Runtime
	if err := r.LinkModule(module); err != nil {
		return job.Resolution, err
	}
	if _, err = r.RunModule(module); errors.Is(err, goja.ErrModulePending) {
		if err = x.awaitJobs(); err == nil {
			_, err = r.RunModule(module)
		}
	}
	return job.Runtime, err
}
