package calls

import (
	"reflect"
	"unsafe"
)

const noNode = -1

func (in *reader) link(into reflect.Value) {
	if in.peek() == '[' {
		into.Set(reflect.MakeSlice(into.Type(), 0, 0))
		for in.more() {
			into.Set(reflect.Append(into, in.given[in.integer()]))
		}
	} else if number := in.integer(); number != noNode {
		into.Set(in.given[number])
	}
}

// nodes builds the nodes of a table. Its columns come in the order of the shape's links.
func (in *reader) nodes(s *shape, into reflect.Value) {
	t := into.Type().Elem()
	fields, first := fieldsOf(s, t), len(in.given)
	in.next().skipKey()
	root := in.integer()
	for in.next().skipKey(); in.more(); {
		node := reflect.New(t)
		in.given = append(in.given, node)
		in.decode(s.parts[0], field(node.Elem(), fields[len(s.labels)]))
	}
	for column := 0; in.more(); column++ {
		in.skipKey()
		for row := first; in.more(); row++ {
			in.link(field(in.given[row].Elem(), fields[column]))
		}
	}
	if root != noNode {
		into.Set(in.given[root])
	}
}

func (out *writer) numberOf(node reflect.Value) int {
	if out.numbers == nil {
		out.numbers = make(map[unsafe.Pointer]int, len(out.given))
		for number, given := range out.given {
			out.numbers[given.UnsafePointer()] = number
		}
	}
	if number, isGiven := out.numbers[node.UnsafePointer()]; isGiven {
		return number
	}
	return noNode
}

// nodes writes every node that can be reached, once. What they make up, a cycle perhaps, is for the judge to see.
func (out *writer) nodes(s *shape, root reflect.Value) {
	if !root.IsValid() || root.Kind() == reflect.Interface {
		out.put("null")
		return
	}
	if !fits(s, root.Type()) {
		out.opaque("a " + typeName(root.Type()) + " where a node belongs")
		return
	}
	fields := fieldsOf(s, root.Type().Elem())
	var nodes []reflect.Value
	rows := map[unsafe.Pointer]int{}
	var link func(to *writer, target reflect.Value)
	link = func(to *writer, target reflect.Value) {
		if target.Kind() == reflect.Slice {
			to.list(target.Len(), func(index int) { link(to, target.Index(index)) })
			return
		}
		row, isKnown := rows[target.UnsafePointer()]
		if target.IsNil() {
			row = noNode
		} else if !isKnown {
			row, rows[target.UnsafePointer()] = len(nodes), len(nodes)
			nodes = append(nodes, target)
		}
		to.integer(row)
	}
	link(out.put(`{"root":`), root)
	columns := make([]writer, len(s.labels))
	for row := 0; row < len(nodes); row++ {
		for column := range columns {
			if row > 0 {
				columns[column].put(",")
			}
			link(&columns[column], field(nodes[row].Elem(), fields[column]))
		}
	}
	for column, label := range s.labels {
		out.put(",").string(label).put(":[").put(string(columns[column].bytes)).put("]")
	}
	out.put(`,"val":`).list(len(nodes), func(row int) { out.encode(s.parts[0], field(nodes[row].Elem(), fields[len(s.labels)])) })
	out.put(`,"given":`).list(len(nodes), func(row int) { out.integer(out.numberOf(nodes[row])) })
	out.put("}")
}
