package calls

import (
	"math"
	"reflect"
	"strconv"
	"unicode/utf8"
	"unsafe"
)

const maxSafeInteger = 1<<53 - 1

type writer struct {
	bytes []byte
	// The request's nodes, and the number of each once a node has to be written.
	given   []reflect.Value
	numbers map[unsafe.Pointer]int
}

func (out *writer) put(text string) *writer {
	out.bytes = append(out.bytes, text...)
	return out
}

func (out *writer) integer(number int) { out.bytes = strconv.AppendInt(out.bytes, int64(number), 10) }

func (out *writer) list(length int, item func(index int)) {
	out.put("[")
	for index := 0; index < length; index++ {
		if index > 0 {
			out.put(",")
		}
		item(index)
	}
	out.put("]")
}

// string sends a byte that is not UTF-8 as a lone surrogate, so that it can come back in a round trip.
func (out *writer) string(text string) *writer {
	out.put(`"`)
	for at := 0; at < len(text); {
		code, size := utf8.DecodeRuneInString(text[at:])
		if code == utf8.RuneError && size == 1 {
			out.put(`\udc` + strconv.FormatInt(int64(text[at]), 16))
		} else if code < ' ' || code == '"' || code == '\\' {
			out.put(`\u` + strconv.FormatInt(0x10000+int64(code), 16)[1:])
		} else {
			out.put(text[at : at+size])
		}
		at += size
	}
	return out.put(`"`)
}

func (out *writer) opaque(description string) { out.put(`{"$kata":`).string(description).put("}") }

func (out *writer) float(number float64, bits int) {
	switch {
	case math.IsNaN(number):
		out.opaque("NaN")
	case math.IsInf(number, 1):
		out.opaque("Infinity")
	case math.IsInf(number, -1):
		out.opaque("-Infinity")
	default:
		out.bytes = strconv.AppendFloat(out.bytes, number, 'g', -1, bits)
	}
}

// whole quotes a large number, which would otherwise be rounded, and might then equal the right answer.
func (out *writer) whole(s *shape, digits string) {
	if number, err := strconv.ParseInt(digits, 10, 64); s.name == "float" || err == nil && -maxSafeInteger <= number && number <= maxSafeInteger {
		out.put(digits)
	} else {
		out.string(digits)
	}
}

// encode goes only as deep as the shape, so a cycle cannot trap it.
func (out *writer) encode(s *shape, value reflect.Value) {
	kind := value.Kind()
	switch {
	case kind == reflect.Interface && !value.IsNil():
		out.encode(s, value.Elem())
	case s.name == "nodes":
		out.nodes(s, value)
	case kind == reflect.Invalid, kind == reflect.Interface, kind == reflect.Pointer && value.IsNil():
		out.put("null")
	case kind == reflect.Pointer && isBig(value.Type().Elem()):
		digits, _ := value.Interface().(bigNumber).MarshalText()
		out.whole(s, string(digits))
	case kind == reflect.Pointer:
		out.encode(s, value.Elem())
	case kind == reflect.Bool:
		out.put(strconv.FormatBool(value.Bool()))
	case s.name == "char" && kind == reflect.Uint8:
		out.string(string([]byte{byte(value.Uint())}))
	case s.name == "char" && kind == reflect.Int32:
		out.string(string(rune(value.Int())))
	case value.CanInt() && value.Int() == int64(int32(value.Int())):
		out.integer(int(value.Int()))
	case value.CanInt():
		out.whole(s, strconv.FormatInt(value.Int(), 10))
	case value.CanUint():
		out.whole(s, strconv.FormatUint(value.Uint(), 10))
	case value.CanFloat():
		out.float(value.Float(), value.Type().Bits())
	case kind == reflect.String && s.name == "list" && s.isText():
		out.encode(s, reflect.ValueOf([]rune(value.String())))
	case kind == reflect.String, s.name == "string" && kind == reflect.Slice && value.CanConvert(reflect.TypeOf("")):
		out.string(value.Convert(reflect.TypeOf("")).String())
	case (kind == reflect.Slice || kind == reflect.Map) && value.IsNil() && s.nullable:
		out.put("null")
	case (kind == reflect.Slice || kind == reflect.Array) && (s.name == "list" || s.hasFields()):
		out.list(value.Len(), func(index int) { out.encode(s.part(index), value.Index(index)) })
	case s.hasFields() && fieldsOf(s, value.Type()) != nil:
		fields := fieldsOf(s, value.Type())
		out.list(len(fields), func(at int) { out.encode(s.parts[at], field(value, fields[at])) })
	case kind == reflect.Map && s.name == "map":
		entry := value.MapRange()
		out.list(value.Len(), func(int) {
			entry.Next()
			out.put("[").encode(s.parts[0], entry.Key())
			out.put(",").encode(s.parts[1], entry.Value())
			out.put("]")
		})
	default:
		out.opaque("a " + typeName(value.Type()))
	}
}
