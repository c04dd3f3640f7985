package calls

import (
	"reflect"
	"strings"
	"unsafe"
)

// bigNumber is what the driver needs of math/big, which it would be slow to link into every solution.
type bigNumber interface {
	UnmarshalText([]byte) error
	MarshalText() ([]byte, error)
}

func isBig(t reflect.Type) bool { return t.PkgPath() == "math/big" }

func fieldNamed(t reflect.Type, names ...string) int {
	for _, name := range names {
		for index := 0; index < t.NumField(); index++ {
			if strings.EqualFold(strings.ReplaceAll(t.Field(index).Name, "_", ""), strings.ReplaceAll(name, "_", "")) {
				return index
			}
		}
	}
	return -1
}

type layoutKey struct {
	of *shape
	in reflect.Type
}

var layouts = map[layoutKey][]int{}

// fieldsOf gives the struct's field for each of a record's, or for each link and then the value of a node. It is nil
// if the type has no such fields.
func fieldsOf(s *shape, t reflect.Type) []int {
	if known, isKnown := layouts[layoutKey{s, t}]; isKnown || t.Kind() != reflect.Struct {
		return known
	}
	var found []int
	for _, label := range s.labels {
		found = append(found, fieldNamed(t, label))
	}
	if s.name == "nodes" {
		found = append(found, fieldNamed(t, "val", "value", "data", "key"))
	}
	for _, index := range found {
		if index < 0 {
			found = nil
		}
	}
	if found == nil && s.hasFields() && t.NumField() == len(s.parts) {
		for index := range s.parts {
			found = append(found, index)
		}
	}
	layouts[layoutKey{s, t}] = found
	return found
}

// field can be read and set even if it is not exported.
func field(owner reflect.Value, index int) reflect.Value {
	if !owner.CanAddr() {
		copied := reflect.New(owner.Type()).Elem()
		copied.Set(owner)
		owner = copied
	}
	value := owner.Field(index)
	if value.CanSet() {
		return value
	}
	return reflect.NewAt(value.Type(), unsafe.Pointer(value.UnsafeAddr())).Elem()
}

// fits tells whether a parameter of this type can take values of the shape.
func fits(s *shape, t reflect.Type) bool {
	isWhole := s.name == "int" || s.name == "long" || s.name == "bigint"
	if s.name == "nodes" {
		return t.Kind() == reflect.Pointer && fieldsOf(s, t.Elem()) != nil
	}
	switch t.Kind() {
	case reflect.Pointer:
		return fits(s, t.Elem())
	case reflect.Bool:
		return s.name == "bool"
	case reflect.String:
		return s.isText() || s.name == "char" || s.name == "bigint"
	case reflect.Float32, reflect.Float64:
		return isWhole || s.name == "float"
	case reflect.Map:
		return s.name == "map" && fits(s.parts[0], t.Key()) && fits(s.parts[1], t.Elem())
	case reflect.Struct:
		fields := fieldsOf(s, t)
		for at := 0; s.hasFields() && at < len(fields); at++ {
			if !fits(s.parts[at], t.Field(fields[at]).Type) {
				return false
			}
		}
		return isWhole && isBig(t) || s.hasFields() && fields != nil
	case reflect.Slice, reflect.Array:
		for at := 1; s.hasFields() && at < len(s.parts); at++ {
			if !fits(s.parts[at], t.Elem()) {
				return false
			}
		}
		return (s.name == "list" || s.name == "string" || s.hasFields()) && fits(s.part(0), t.Elem())
	}
	value := reflect.Zero(t)
	return (value.CanInt() || value.CanUint()) && (isWhole || s.name == "char")
}
