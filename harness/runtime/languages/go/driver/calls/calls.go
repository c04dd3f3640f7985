package calls

import (
	"os"
	"reflect"
	"strings"
)

// Solution is what the generated main passes to Serve.
type Solution struct {
	Plan string
	// A pointer to an empty value of the type that has the methods, or nil where the callees are plain functions.
	Owner any
	// The constructor, or nil; and then the function, or each method as a function that takes its receiver first.
	Callees []any
	// Gives the package's variables their first values again.
	Reset func()
}

type callee struct {
	*routine
	function reflect.Value
	// 1 if it takes a receiver.
	skipped int
}

type caller struct {
	*plan
	owner   reflect.Type
	callees []callee
}

// prepared is a case with its arguments built. It writes its result unless `out` is nil, and calls `done` before that.
type prepared func(out *writer, done func())

var mayThrow = "," + os.Getenv("KATA_MAY_THROW") + ","

func newCaller(solution Solution) *caller {
	c := &caller{plan: readPlan(&reader{text: solution.Plan}), owner: reflect.TypeOf(solution.Owner)}
	for index, function := range solution.Callees {
		c.callees = append(c.callees, callee{c.routines[index], reflect.ValueOf(function), 0})
		if index > 0 && c.owner != nil {
			c.callees[index].skipped = 1
		}
	}
	return c
}

// argument reads the routine's param with this index, as the callee's parameter at `position`.
func (c callee) argument(in *reader, of *routine, index, position int) reflect.Value {
	t := c.function.Type()
	declared := t.In(t.NumIn() - 1)
	if position += c.skipped; position < t.NumIn() {
		declared = t.In(position)
	}
	if !fits(of.params[index], declared) {
		panic(failure{kind: "signature", message: c.declared + " takes " + of.paramNames[index] + " as " +
			typeName(declared) + ", but the problem passes a value of type " + of.params[index].description})
	}
	value := reflect.New(declared).Elem()
	in.decode(of.params[index], value)
	return value
}

// call takes a last result of type error for an exception.
func (c callee) call(arguments []reflect.Value) (result reflect.Value) {
	invoke := c.function.Call
	if c.function.Type().IsVariadic() {
		invoke = c.function.CallSlice
	}
	results := invoke(arguments)
	if len(results) == 0 {
		return result
	}
	if last := results[len(results)-1]; last.Kind() == reflect.Interface {
		if err, isError := last.Interface().(error); isError {
			panic(failure{"runtime", c.declared + " returned an error: " + err.Error(), 0, true})
		}
	}
	return results[0]
}

// create gives a pointer to the object.
func (c *caller) create(arguments []reflect.Value) reflect.Value {
	if c.owner == nil {
		return reflect.Value{}
	}
	object := reflect.New(c.owner.Elem())
	if c.callees[0].function.IsValid() {
		made := c.callees[0].call(arguments)
		if made.Type() == c.owner {
			return made
		}
		object.Elem().Set(made)
	}
	return object
}

func (c *caller) prepareFunction(in *reader) prepared {
	function := c.callees[1]
	values := make([]reflect.Value, len(function.params))
	initial, arguments := make([]reflect.Value, len(c.toConstructor)), make([]reflect.Value, function.skipped+len(c.toMethod))
	for index := 0; in.more(); index++ {
		for position, wanted := range c.toConstructor {
			if wanted == index {
				values[index] = c.callees[0].argument(in, function.routine, index, position)
				initial[position] = values[index]
			}
		}
		for position, wanted := range c.toMethod {
			if wanted == index {
				values[index] = function.argument(in, function.routine, index, position)
				arguments[function.skipped+position] = values[index]
			}
		}
	}
	return func(out *writer, done func()) {
		if function.skipped > 0 {
			arguments[0] = c.create(initial)
		}
		result := function.call(arguments)
		if done(); out == nil {
			return
		}
		if c.result >= 0 {
			result = values[c.result]
		}
		if len(c.watched) == 0 {
			out.encode(function.returns, result)
			return
		}
		out.put("[").encode(function.returns, result)
		for _, index := range c.watched {
			out.put(",").encode(function.params[index], values[index])
		}
		out.put("]")
	}
}

type step struct {
	*callee
	arguments []reflect.Value
}

func (c *caller) readStep(in *reader, isFirst bool) step {
	name, method := in.next().string(), &c.callees[0]
	for index := 1; !isFirst && index < len(c.callees); index++ {
		if c.callees[index].name == name {
			method = &c.callees[index]
		}
	}
	arguments := make([]reflect.Value, method.skipped, method.skipped+len(method.params))
	for index := 0; in.more(); index++ {
		arguments = append(arguments, method.argument(in, method.routine, index, index))
	}
	return step{method, arguments}
}

// take writes the result at once, since a later call may change a slice that this one returned.
func (s step) take(out *writer) {
	var result reflect.Value
	if !strings.Contains(mayThrow, ","+s.name+",") {
		result = s.call(s.arguments)
	} else if failed := attempt(func() { result = s.call(s.arguments) }); failed != nil {
		if out != nil {
			out.put(",").opaque("an exception")
		}
		return
	}
	if out != nil && s.returns.name == "void" {
		out.put(",null")
	} else if out != nil {
		out.put(",").encode(s.returns, result)
	}
}

func (c *caller) prepareClass(in *reader) prepared {
	var steps []step
	for in.more() {
		steps = append(steps, c.readStep(in, steps == nil))
	}
	return func(out *writer, done func()) {
		object := c.create(steps[0].arguments)
		if out != nil {
			out.put("[null")
			defer out.put("]")
		}
		for _, next := range steps[1:] {
			if next.skipped > 0 {
				next.arguments[0] = object
			}
			next.take(out)
		}
		done()
	}
}

func (c *caller) prepare(in *reader) prepared {
	in.given = nil
	if c.isClass {
		return c.prepareClass(in)
	}
	return c.prepareFunction(in)
}
