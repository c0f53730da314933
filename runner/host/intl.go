package host

import (
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl"
)

// enableIntl installs Intl if the job asks for it, with defaults that do not depend on the machine.
func (h *Host) enableIntl(r *goja.Runtime) {
	if !h.job.Intl {
		return
	}
	if err := intl.Enable(r, intl.WithLocale("en-US"), intl.WithTimeZone(time.UTC)); err != nil {
		panic(err)
	}
}
