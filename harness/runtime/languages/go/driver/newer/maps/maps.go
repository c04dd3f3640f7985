// Package maps stands in for the standard one where Go is older than 1.21.
package maps

func Copy[To ~map[K]V, From ~map[K]V, K comparable, V any](to To, from From) {
	for key, value := range from {
		to[key] = value
	}
}

func Clone[M ~map[K]V, K comparable, V any](original M) (copied M) {
	if original != nil {
		copied = make(M, len(original))
		Copy(copied, original)
	}
	return copied
}

func Equal[A, B ~map[K]V, K, V comparable](a A, b B) bool {
	for key, value := range a {
		if other, has := b[key]; !has || other != value {
			return false
		}
	}
	return len(a) == len(b)
}

func DeleteFunc[M ~map[K]V, K comparable, V any](m M, unwanted func(K, V) bool) {
	for key, value := range m {
		if unwanted(key, value) {
			delete(m, key)
		}
	}
}
