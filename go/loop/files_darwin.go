package loop

import "syscall"

func statusTimes(s *syscall.Stat_t) (accessed, changed syscall.Timespec) {
	return s.Atimespec, s.Ctimespec
}
