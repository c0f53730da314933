//go:build !(cgo && linux && (amd64 || arm64))

package host

import "github.com/dop251/goja"

// HasNative says whether this build has Intl and Temporal.
const HasNative = false

func (h *Host) enableTemporal(*goja.Runtime) {
	if h.job.Temporal {
		panic("Temporal needs a build with cgo, on Linux")
	}
}

func (h *Host) enableIntl(*goja.Runtime) {
	if h.job.Intl {
		panic("Intl needs a build with cgo, on Linux")
	}
}
