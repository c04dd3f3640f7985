package calls

import (
	"bufio"
	"os"
	"strings"
)

var respawns = os.Getenv("KATA_RESPAWN") != ""

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pipe() (reading, writing *os.File) {
	reading, writing, err := os.Pipe()
	return must(reading, err), writing
}

// delegate has a new copy of this program answer the request. If that dies, so does this one, and the judge reads why
// from their standard error.
func delegate(request string) {
	childInput, toChild := pipe()
	fromChild, childOutput := pipe()
	child := must(os.StartProcess(os.Args[0], os.Args, &os.ProcAttr{Files: []*os.File{childInput, childOutput, os.Stderr}}))
	childInput.Close()
	childOutput.Close()
	lines := bufio.NewReader(fromChild)
	for reply := request; ; reply = receive() {
		toChild.WriteString(reply + "\n")
		line, err := lines.ReadString('\n')
		if line == greeting+"\n" {
			line, err = lines.ReadString('\n')
		}
		if err != nil {
			os.Exit(must(child.Wait()).ExitCode())
		}
		isCall := strings.HasPrefix(line, `{"call":`)
		if !isCall {
			// Before the answer, so that none of its time is charged to the next case.
			child.Kill()
			child.Wait()
		}
		if send([]byte(strings.TrimSuffix(line, "\n"))); !isCall {
			break
		}
	}
	toChild.Close()
	fromChild.Close()
}
