// Compiled beside every Go solution. Go's own stack limit is 1 GB, so endless recursion would meet the memory limit first.
package main

import (
	kataOS "os"
	kataDebug "runtime/debug"
	kataStrconv "strconv"
)

func init() {
	if bytes, _ := kataStrconv.Atoi(kataOS.Getenv("KATA_STACK_BYTES")); bytes > 0 {
		kataDebug.SetMaxStack(bytes)
	}
}
