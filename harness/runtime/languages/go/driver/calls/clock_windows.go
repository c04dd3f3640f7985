package calls

import (
	"syscall"
	"time"
	"unsafe"
)

var (
	kernel         = syscall.NewLazyDLL("kernel32.dll")
	counter        = kernel.NewProc("QueryPerformanceCounter")
	ticksPerSecond = queried(kernel.NewProc("QueryPerformanceFrequency"))
	startedAt      = queried(counter)
)

func queried(function *syscall.LazyProc) int64 {
	var value int64
	function.Call(uintptr(unsafe.Pointer(&value)))
	return value
}

// Go's own clock stands still for up to 16 ms on Windows, which is longer than most cases.
func now() time.Duration {
	return time.Duration(float64(queried(counter)-startedAt) / float64(ticksPerSecond) * float64(time.Second))
}
