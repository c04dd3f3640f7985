func lowestCommonAncestor(root, p, q *TreeNode) *TreeNode {
	low, high := min(p.Val, q.Val), max(p.Val, q.Val)
	for root.Val < low || root.Val > high {
		if root.Val < low {
			root = root.Right
		} else {
			root = root.Left
		}
	}
	return root
}
