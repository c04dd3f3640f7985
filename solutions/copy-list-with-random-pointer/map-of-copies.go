func copyRandomList(head *Node) *Node {
	copies := map[*Node]*Node{}
	for node := head; node != nil; node = node.Next {
		copies[node] = &Node{Val: node.Val}
	}
	for original, copied := range copies {
		copied.Next, copied.Random = copies[original.Next], copies[original.Random]
	}
	return copies[head]
}
