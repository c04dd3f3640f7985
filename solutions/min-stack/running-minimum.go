// Each value is kept with the minimum up to it.
type entry struct{ val, minimum int }

type MinStack struct{ entries []entry }

func Constructor() MinStack { return MinStack{} }

func (s *MinStack) Push(val int) {
	minimum := val
	if len(s.entries) > 0 {
		minimum = min(val, s.GetMin())
	}
	s.entries = append(s.entries, entry{val, minimum})
}

func (s *MinStack) Pop() { s.entries = s.entries[:len(s.entries)-1] }

func (s *MinStack) Top() int { return s.entries[len(s.entries)-1].val }

func (s *MinStack) GetMin() int { return s.entries[len(s.entries)-1].minimum }
