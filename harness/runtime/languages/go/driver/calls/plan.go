package calls

// What flat-plan.ts writes.

type shape struct {
	name, description string
	nullable          bool
	parts             []*shape
	// The names of a record's fields, or of a node's links.
	labels []string
}

type routine struct {
	name, declared string
	paramNames     []string
	params         []*shape
	returns        *shape
}

type plan struct {
	isClass bool
	// The first is the constructor.
	routines []*routine
	// The index of the param that is the answer, or -1.
	result                           int
	watched, toConstructor, toMethod []int
}

var charShape = &shape{name: "char", description: "char"}

// part is the shape of the item or field with this index.
func (s *shape) part(index int) *shape {
	switch s.name {
	case "string":
		return charShape
	case "record", "tuple", "map":
		return s.parts[index%len(s.parts)]
	}
	return s.parts[0]
}

func (s *shape) hasFields() bool { return s.name == "record" || s.name == "tuple" }

func (s *shape) isText() bool {
	return s.name == "string" || s.name == "list" && s.parts[0].name == "char"
}

func readShape(in *reader) *shape {
	defer in.more()
	return &shape{
		in.next().string(), in.next().string(), in.next().word() == "true",
		listOf(in.next(), readShape), listOf(in.next(), (*reader).string),
	}
}

func readRoutine(in *reader) *routine {
	defer in.more()
	return &routine{
		in.next().string(), in.next().string(), listOf(in.next(), (*reader).string),
		listOf(in.next(), readShape), readShape(in.next()),
	}
}

func readPlan(in *reader) *plan {
	indexes := func() []int { return listOf(in.next(), (*reader).integer) }
	return &plan{
		in.next().word() == "true", listOf(in.next(), readRoutine), in.next().integer(),
		indexes(), indexes(), indexes(),
	}
}
