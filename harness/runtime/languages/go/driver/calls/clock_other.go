//go:build !windows

package calls

import "time"

var startedAt = time.Now()

func now() time.Duration { return time.Since(startedAt) }
