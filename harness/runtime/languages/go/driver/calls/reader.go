package calls

import (
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf16"
)

// reader walks JSON that the judge wrote, so it checks nothing and meets no spaces.
type reader struct {
	text string
	at   int
	// The nodes built so far, by their numbers.
	given []reflect.Value
}

func (in *reader) peek() byte { return in.text[in.at] }

// more steps into a list or an object, or on to its next entry. At the end it steps out and gives false.
func (in *reader) more() bool {
	if !in.isAtEnd() {
		in.at++
	}
	if !in.isAtEnd() {
		return true
	}
	in.at++
	return false
}

func (in *reader) isAtEnd() bool { return in.peek() == ']' || in.peek() == '}' }

// next is more, for a list whose length is known.
func (in *reader) next() *reader {
	in.more()
	return in
}

// word reads a number, true, false or null.
func (in *reader) word() string {
	start := in.at
	for in.at < len(in.text) && in.peek() != ',' && !in.isAtEnd() {
		in.at++
	}
	return in.text[start:in.at]
}

func (in *reader) integer() int {
	number, _ := strconv.Atoi(in.word())
	return number
}

func (in *reader) float() float64 {
	if in.peek() != '{' {
		number, _ := strconv.ParseFloat(in.word(), 64)
		return number
	}
	in.next().skipKey()
	name := in.string()
	in.more()
	if number, err := strconv.ParseFloat(name, 64); err == nil {
		return number
	}
	return math.NaN()
}

func (in *reader) skipKey() {
	in.string()
	in.at++
}

func (in *reader) unit() rune {
	code, _ := strconv.ParseUint(in.text[in.at+2:in.at+6], 16, 32)
	in.at += 6
	return rune(code)
}

// string takes a lone surrogate for a byte that is not UTF-8, which is how writer.string sends one.
func (in *reader) string() string {
	in.at++
	var built strings.Builder
	for {
		plain := in.text[in.at : in.at+strings.IndexAny(in.text[in.at:], `"\`)]
		in.at += len(plain)
		if in.peek() == '"' {
			in.at++
			if built.Len() == 0 {
				return plain
			}
			return built.String() + plain
		}
		built.WriteString(plain)
		if letter := strings.IndexByte(`"\/bfnrt`, in.text[in.at+1]); letter >= 0 {
			built.WriteByte("\"\\/\b\f\n\r\t"[letter])
			in.at += 2
		} else if code := in.unit(); code >= 0xdc80 && code <= 0xdcff {
			built.WriteByte(byte(code))
		} else if utf16.IsSurrogate(code) && strings.HasPrefix(in.text[in.at:], `\u`) {
			built.WriteRune(utf16.DecodeRune(code, in.unit()))
		} else {
			built.WriteRune(code)
		}
	}
}

func listOf[T any](in *reader, read func(*reader) T) (items []T) {
	for in.more() {
		items = append(items, read(in))
	}
	return items
}
