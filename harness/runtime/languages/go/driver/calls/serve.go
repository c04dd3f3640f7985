// Package calls speaks the protocol of docs/drivers.md over standard input and output. It imports little, since all
// of that is linked into every solution.
package calls

import (
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"
)

const greeting = `{"ready":true}`

var (
	request   string
	idleBytes int
)

// An imported package starts before the solution's own variables and `init`, which are thus charged to the first case.
func init() {
	os.Unsetenv("KATA_RESPAWN")
	os.Stdout = os.Stderr
	os.Stdin, _ = os.Open(os.DevNull)
	idleBytes = peakBytes()
	send([]byte(greeting))
	for request = receive(); respawns && strings.HasPrefix(request, "run "); request = receive() {
		delegate(request)
	}
}

// peakBytes is 0 where there is no /proc, and the judge's own readings have to do.
func peakBytes() int {
	status, _ := os.ReadFile("/proc/self/status")
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	rest, _, _ = strings.Cut(rest, "kB")
	kilobytes, _ := strconv.Atoi(strings.TrimSpace(rest))
	return kilobytes * 1024
}

func (c *caller) run(in *reader, out *writer) (spent time.Duration) {
	call := c.prepare(in)
	out.given = in.given
	began := now()
	call(out, func() { spent = now() - began })
	return spent
}

func (c *caller) time(in *reader, out *writer) time.Duration {
	digits, payloads, _ := strings.Cut(in.text, " ")
	batch := make([]prepared, must(strconv.Atoi(digits)))
	in = &reader{text: payloads}
	for index := range batch {
		if !in.more() {
			in.at = 1
		}
		batch[index] = c.prepare(in)
	}
	out.put("null")
	runtime.GC()
	began := now()
	for _, call := range batch {
		call(nil, func() {})
	}
	return now() - began
}

// Serve answers requests until the channel closes.
func Serve(solution Solution) {
	c := newCaller(solution)
	goroutines := runtime.NumGoroutine()
	for isUsed := false; ; request, isUsed = receive(), true {
		verb, rest, _ := strings.Cut(request, " ")
		if verb == "run" && respawns {
			delegate(request)
			continue
		}
		out := new(writer).put(`{"value":`)
		failed := attempt(func() {
			work := c.time
			if verb == "run" {
				if work = c.run; isUsed {
					solution.Reset()
				}
			}
			spent := work(&reader{text: rest}, out)
			out.put(`,"ms":`).float(float64(spent)/1e6, 64)
		})
		if failed != nil {
			out = failed.answer()
		} else if !isUsed {
			out.put(`,"memory":`).integer(peakBytes() - idleBytes)
		}
		if runtime.Gosched(); runtime.NumGoroutine() > goroutines {
			out.put(`,"retire":true`)
		}
		send(out.put("}").bytes)
	}
}
