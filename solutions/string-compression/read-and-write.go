func compress(chars []byte) (written int) {
	for start, end := 0, 0; start < len(chars); start = end {
		for end < len(chars) && chars[end] == chars[start] {
			end++
		}
		chars[written] = chars[start]
		written++
		if end-start > 1 {
			written += copy(chars[written:], strconv.Itoa(end-start))
		}
	}
	return written
}
