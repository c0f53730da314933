package host

import (
	"github.com/dop251/goja"

	"github.com/plover-js/plover/temporal"
)

// enableTemporal installs Temporal if the job asks for it.
func (h *Host) enableTemporal(r *goja.Runtime) {
	if h.job.Temporal {
		temporal.Enable(r)
	}
}
