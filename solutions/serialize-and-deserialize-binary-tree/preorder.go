type Codec struct{}

func Constructor() Codec { return Codec{} }

func (*Codec) serialize(root *TreeNode) string {
	var tokens []string
	var write func(node *TreeNode)
	write = func(node *TreeNode) {
		if node == nil {
			tokens = append(tokens, "#")
			return
		}
		tokens = append(tokens, strconv.Itoa(node.Val))
		write(node.Left)
		write(node.Right)
	}
	write(root)
	return strings.Join(tokens, ",")
}

func (*Codec) deserialize(data string) *TreeNode {
	tokens := strings.Split(data, ",")
	var read func() *TreeNode
	read = func() *TreeNode {
		val, err := strconv.Atoi(tokens[0])
		tokens = tokens[1:]
		if err != nil {
			return nil
		}
		return &TreeNode{val, read(), read()}
	}
	return read()
}
