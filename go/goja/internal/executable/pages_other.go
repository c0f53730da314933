//go:build !linux

package executable

import "errors"

func reserve(int) ([]byte, error) { return nil, errors.ErrUnsupported }
func protect([]byte, bool) error  { return errors.ErrUnsupported }
func discard([]byte) error        { return errors.ErrUnsupported }
