package calls

import (
	"reflect"
	"runtime"
	"strconv"
	"strings"
)

// failure is a failed case as the judge is told of it. The driver raises its own as panics.
type failure struct {
	kind, message string
	line          int
	// The called function panicked, or returned an error.
	thrown bool
}

// answer lacks its closing brace.
func (f failure) answer() *writer {
	out := new(writer).put(`{"error":{"kind":"` + f.kind + `","message":`).string(f.message)
	return out.put(`,"line":` + strconv.Itoa(f.line) + `,"thrown":` + strconv.FormatBool(f.thrown) + "}")
}

// ownLine is of the innermost frame that is the solution's, or 0.
func ownLine() int {
	counters := make([]uintptr, 200)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for {
		frame, hasMore := frames.Next()
		if strings.HasSuffix(frame.File, "kata-solution.go") {
			return frame.Line
		}
		if !hasMore {
			return 0
		}
	}
}

func describe(cause any) string {
	switch known := cause.(type) {
	case nil:
		return "nil"
	case error:
		return known.Error()
	case interface{ String() string }:
		return known.String()
	case string:
		return known
	case int:
		return strconv.Itoa(known)
	}
	return "a value of type " + typeName(reflect.TypeOf(cause))
}

// attempt gives nil if the work ends without a panic.
func attempt(work func()) (failed *failure) {
	isDone := false
	defer func() {
		cause := recover()
		if known, isOurs := cause.(failure); isOurs {
			failed = &known
		} else if !isDone {
			line := ownLine()
			failed = &failure{"runtime", "panic: " + describe(cause), line, line > 0}
		}
	}()
	work()
	isDone = true
	return nil
}
