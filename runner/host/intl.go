package host

import "github.com/dop251/goja"

// enableIntl installs Intl if the job asks for it. The engine has none to install yet.
func (h *Host) enableIntl(*goja.Runtime) {}
