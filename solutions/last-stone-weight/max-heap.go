type maxHeap struct{ sort.IntSlice }

func (h maxHeap) Less(i, j int) bool { return h.IntSlice[i] > h.IntSlice[j] }

func (h *maxHeap) Push(value any) { h.IntSlice = append(h.IntSlice, value.(int)) }

func (h *maxHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func lastStoneWeight(stones []int) int {
	pile := &maxHeap{stones}
	heap.Init(pile)
	// A stone of weight 0 stands for none.
	for pile.Len() > 1 {
		heaviest := heap.Pop(pile).(int)
		heap.Push(pile, heaviest-heap.Pop(pile).(int))
	}
	return pile.IntSlice[0]
}
