//go:build !linux && !darwin

package files

import (
	"errors"
	"os"
)

func tryLock(*os.File) error { return errors.ErrUnsupported }

func swap(_, _ string) error { return errors.ErrUnsupported }
