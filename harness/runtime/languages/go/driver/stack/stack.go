// Package stack is imported by every Go solution. Go's own stack limit is 1 GB, so endless recursion would meet the
// memory limit first.
package stack

import (
	"os"
	"runtime/debug"
	"strconv"
)

func init() {
	if bytes, _ := strconv.Atoi(os.Getenv("KATA_STACK_BYTES")); bytes > 0 {
		debug.SetMaxStack(bytes)
	}
}
