func cloneGraph(node *Node) *Node {
	if node == nil {
		return nil
	}
	copies := map[*Node]*Node{node: {Val: node.Val}}
	for queue := []*Node{node}; len(queue) > 0; queue = queue[1:] {
		copied := copies[queue[0]]
		for _, neighbor := range queue[0].Neighbors {
			if copies[neighbor] == nil {
				copies[neighbor] = &Node{Val: neighbor.Val}
				queue = append(queue, neighbor)
			}
			copied.Neighbors = append(copied.Neighbors, copies[neighbor])
		}
	}
	return copies[node]
}
