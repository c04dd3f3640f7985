func getIntersectionNode(headA, headB *ListNode) *ListNode {
	after := func(node, otherHead *ListNode) *ListNode {
		if node == nil {
			return otherHead
		}
		return node.Next
	}
	a, b := headA, headB
	for a != b {
		a, b = after(a, headB), after(b, headA)
	}
	return a
}
