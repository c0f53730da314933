//go:build cgo && linux && (amd64 || arm64)

package host

import (
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl"
	"github.com/plover-js/plover/temporal"
)

// HasNative says whether this build has Intl and Temporal.
const HasNative = true

// enableTemporal installs Temporal if the job asks for it.
func (h *Host) enableTemporal(r *goja.Runtime) {
	if h.job.Temporal {
		temporal.Enable(r)
	}
}

// enableIntl installs Intl if the job asks for it, with defaults that do not depend on the machine.
func (h *Host) enableIntl(r *goja.Runtime) {
	if !h.job.Intl {
		return
	}
	if err := intl.Enable(r, intl.WithLocale("en-US"), intl.WithTimeZone(time.UTC)); err != nil {
		panic(err)
	}
}
