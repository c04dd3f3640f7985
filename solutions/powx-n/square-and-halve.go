func myPow(x float64, n int) float64 {
	if n < 0 {
		x, n = 1/x, -n
	}
	result := 1.0
	for ; n > 0; x, n = x*x, n/2 {
		if n%2 == 1 {
			result *= x
		}
	}
	return result
}
