package calls

import (
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

func typeName(t reflect.Type) string { return strings.ReplaceAll(t.String(), "main.", "") }

func tooNarrow(value string, t reflect.Type) failure {
	return failure{kind: "runtime", message: "the input holds " + value + ", which does not fit the declared type " + typeName(t)}
}

// decode reads a value of the shape as whichever type the solution declares. That type is known to fit.
func (in *reader) decode(s *shape, into reflect.Value) {
	kind := into.Kind()
	switch {
	case in.peek() == 'n':
		if in.word(); kind != reflect.Pointer && kind != reflect.Slice && kind != reflect.Map {
			panic(tooNarrow("null", into.Type()))
		}
	case s.name == "nodes":
		in.nodes(s, into)
	case kind == reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		in.decode(s, into.Elem())
	case kind == reflect.Bool:
		into.SetBool(in.word() == "true")
	case kind == reflect.String && in.peek() == '[':
		into.SetString(strings.Join(listOf(in, (*reader).string), ""))
	case in.peek() == '"':
		decodeText(s, in.string(), into)
	case in.peek() == '[':
		in.collection(s, into)
	case into.CanFloat():
		into.SetFloat(in.float())
	default:
		decodeWhole(in.word(), into)
	}
}

func decodeWhole(digits string, into reflect.Value) {
	if into.CanInt() {
		if number, err := strconv.ParseInt(digits, 10, 64); err == nil && !into.OverflowInt(number) {
			into.SetInt(number)
			return
		}
	} else if into.CanUint() {
		if number, err := strconv.ParseUint(digits, 10, 64); err == nil && !into.OverflowUint(number) {
			into.SetUint(number)
			return
		}
	} else if into.CanFloat() {
		number, _ := strconv.ParseFloat(digits, 64)
		into.SetFloat(number)
		return
	} else if into.Kind() == reflect.String {
		into.SetString(digits)
		return
	} else if big, isBig := into.Addr().Interface().(bigNumber); isBig && big.UnmarshalText([]byte(digits)) == nil {
		return
	}
	panic(tooNarrow(digits, into.Type()))
}

func decodeText(s *shape, text string, into reflect.Value) {
	switch {
	case into.Kind() == reflect.String:
		into.SetString(text)
	case s.name == "bigint":
		decodeWhole(text, into)
	case s.name == "char" && len(text) == 1 && into.CanUint():
		into.SetUint(uint64(text[0]))
	case s.name == "char" && into.Type().Size() > 1:
		code, _ := utf8.DecodeRuneInString(text)
		decodeWhole(strconv.Itoa(int(code)), into)
	case reflect.TypeOf(text).ConvertibleTo(into.Type()):
		into.Set(reflect.ValueOf(text).Convert(into.Type()))
	case into.Kind() == reflect.Slice:
		letters := strings.Split(text, "")
		into.Set(reflect.MakeSlice(into.Type(), len(letters), len(letters)))
		for index, letter := range letters {
			decodeText(charShape, letter, into.Index(index))
		}
	default:
		panic(tooNarrow(strconv.Quote(text), into.Type()))
	}
}

func (in *reader) collection(s *shape, into reflect.Value) {
	t := into.Type()
	switch t.Kind() {
	case reflect.Struct:
		for at, index := range fieldsOf(s, t) {
			in.next().decode(s.parts[at], field(into, index))
		}
		in.more()
	case reflect.Map:
		into.Set(reflect.MakeMap(t))
		for in.more() {
			key, value := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
			in.next().decode(s.parts[0], key)
			in.next().decode(s.parts[1], value)
			in.more()
			into.SetMapIndex(key, value)
		}
	case reflect.Array:
		items := reflect.New(reflect.SliceOf(t.Elem())).Elem()
		if in.collection(s, items); items.Len() != t.Len() {
			panic(tooNarrow("a list of "+strconv.Itoa(items.Len()), t))
		}
		reflect.Copy(into, items)
	default:
		in.slice(s, into)
	}
}

// slice leaves no spare capacity, so that what `append` shares does not depend on how the driver grew it.
func (in *reader) slice(s *shape, into reflect.Value) {
	items, count := reflect.MakeSlice(into.Type(), 2, 2), 0
	for ; in.more(); count++ {
		if count == items.Len() {
			larger := reflect.MakeSlice(into.Type(), 2*count, 2*count)
			reflect.Copy(larger, items)
			items = larger
		}
		in.decode(s.part(count), items.Index(count))
	}
	into.Set(items.Slice3(0, count, count))
}
