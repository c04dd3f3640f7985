func levelOrder(root *Node) (levels [][]int) {
	if root == nil {
		return nil
	}
	for level := []*Node{root}; len(level) > 0; {
		var values []int
		var below []*Node
		for _, node := range level {
			values = append(values, node.Val)
			below = append(below, node.Children...)
		}
		levels, level = append(levels, values), below
	}
	return levels
}
