package calls

import (
	"bufio"
	"os"
	"reflect"
	"strings"
)

// The channel is the standard input and output that the process began with. The solution's prints go to standard error.
var (
	requests = bufio.NewReaderSize(os.Stdin, 1<<16)
	answers  = os.Stdout
)

func receive() string {
	line, err := requests.ReadString('\n')
	if err != nil {
		os.Exit(0)
	}
	return strings.TrimSuffix(line, "\n")
}

func send(line []byte) {
	if _, err := answers.Write(append(line, '\n')); err != nil {
		os.Exit(0)
	}
}

// Ask has the judge answer a solution's call. Callbacks take and give plain values only.
func Ask[T any](name string, arguments ...any) (result T) {
	out := new(writer).put(`{"call":[`).string(name)
	for _, argument := range arguments {
		out.put(",").encode(charShape, reflect.ValueOf(argument))
	}
	send(out.put("]}").bytes)
	(&reader{text: receive()}).decode(charShape, reflect.ValueOf(&result).Elem())
	return result
}

// Clear serves Solution.Reset, for a variable that is declared with no value.
func Clear[T any](variable *T) {
	var zero T
	*variable = zero
}
