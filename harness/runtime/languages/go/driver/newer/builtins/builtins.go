// Package builtins serves the built-in functions of Go 1.21 and the `range` over an integer of 1.22, where Go is older.
package builtins

import "reflect"

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Times is a slice to range over, which takes no memory.
func Times[T integer](count T) []struct{} {
	if count < 0 {
		return nil
	}
	return make([]struct{}, count)
}

func Clear(collection any) {
	value := reflect.ValueOf(collection)
	if value.Kind() == reflect.Slice {
		reflect.Copy(value, reflect.MakeSlice(value.Type(), value.Len(), value.Len()))
		return
	}
	for _, key := range value.MapKeys() {
		value.SetMapIndex(key, reflect.Value{})
	}
}
