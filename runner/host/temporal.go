package host

import "github.com/dop251/goja"

// enableTemporal installs Temporal if the job asks for it. The engine has none to install yet.
func (h *Host) enableTemporal(*goja.Runtime) {}
