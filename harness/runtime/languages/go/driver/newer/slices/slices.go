// Package slices stands in for the standard one where Go is older than 1.21. It has no iterators.
package slices

import (
	"cmp"
	"sort"
)

type ordering[E any] struct {
	items   []E
	compare func(a, b E) int
}

func (o ordering[E]) Len() int           { return len(o.items) }
func (o ordering[E]) Less(i, j int) bool { return o.compare(o.items[i], o.items[j]) < 0 }
func (o ordering[E]) Swap(i, j int)      { o.items[i], o.items[j] = o.items[j], o.items[i] }

func Sort[S ~[]E, E cmp.Ordered](s S) {
	if numbers, isInts := any(s).([]int); isInts {
		sort.Ints(numbers)
	} else {
		SortFunc(s, cmp.Compare[E])
	}
}

func SortFunc[S ~[]E, E any](s S, by func(a, b E) int)       { sort.Sort(ordering[E]{s, by}) }
func SortStableFunc[S ~[]E, E any](s S, by func(a, b E) int) { sort.Stable(ordering[E]{s, by}) }
func IsSorted[S ~[]E, E cmp.Ordered](s S) bool               { return IsSortedFunc(s, cmp.Compare[E]) }

func IsSortedFunc[S ~[]E, E any](s S, by func(a, b E) int) bool {
	return sort.IsSorted(ordering[E]{s, by})
}

func BinarySearch[S ~[]E, E cmp.Ordered](s S, target E) (int, bool) {
	return BinarySearchFunc(s, target, cmp.Compare[E])
}

func BinarySearchFunc[S ~[]E, E, T any](s S, target T, by func(E, T) int) (int, bool) {
	at := sort.Search(len(s), func(index int) bool { return by(s[index], target) >= 0 })
	return at, at < len(s) && by(s[at], target) == 0
}

func Min[S ~[]E, E cmp.Ordered](s S) E { return MinFunc(s, cmp.Compare[E]) }
func Max[S ~[]E, E cmp.Ordered](s S) E { return MaxFunc(s, cmp.Compare[E]) }

func MinFunc[S ~[]E, E any](s S, by func(a, b E) int) E {
	least := s[0]
	for _, item := range s[1:] {
		if by(item, least) < 0 {
			least = item
		}
	}
	return least
}

func MaxFunc[S ~[]E, E any](s S, by func(a, b E) int) E {
	return MinFunc(s, func(a, b E) int { return by(b, a) })
}

func IndexFunc[S ~[]E, E any](s S, wanted func(E) bool) int {
	for index, item := range s {
		if wanted(item) {
			return index
		}
	}
	return -1
}

func Index[S ~[]E, E comparable](s S, wanted E) int {
	return IndexFunc(s, func(item E) bool { return item == wanted })
}

func Contains[S ~[]E, E comparable](s S, wanted E) bool         { return Index(s, wanted) >= 0 }
func ContainsFunc[S ~[]E, E any](s S, wanted func(E) bool) bool { return IndexFunc(s, wanted) >= 0 }

func Equal[S ~[]E, E comparable](a, b S) bool {
	return EqualFunc(a, b, func(x, y E) bool { return x == y })
}

func EqualFunc[A ~[]X, B ~[]Y, X, Y any](a A, b B, same func(X, Y) bool) bool {
	isEqual := len(a) == len(b)
	for index := 0; isEqual && index < len(a); index++ {
		isEqual = same(a[index], b[index])
	}
	return isEqual
}

func Compare[S ~[]E, E cmp.Ordered](a, b S) int {
	for index := 0; index < len(a) && index < len(b); index++ {
		if order := cmp.Compare(a[index], b[index]); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(a), len(b))
}

func Reverse[S ~[]E, E any](s S) {
	for low, high := 0, len(s)-1; low < high; low, high = low+1, high-1 {
		s[low], s[high] = s[high], s[low]
	}
}

func Clone[S ~[]E, E any](s S) S { return append(s[:0:0], s...) }
func Clip[S ~[]E, E any](s S) S  { return s[:len(s):len(s)] }

func Grow[S ~[]E, E any](s S, more int) S { return append(s, make(S, more)...)[:len(s)] }

func Concat[S ~[]E, E any](parts ...S) (whole S) {
	for _, part := range parts {
		whole = append(whole, part...)
	}
	return whole
}

func Repeat[S ~[]E, E any](s S, count int) S {
	whole := make(S, 0, len(s)*count)
	for ; count > 0; count-- {
		whole = append(whole, s...)
	}
	return whole
}

func Delete[S ~[]E, E any](s S, from, to int) S { return append(s[:from], s[to:len(s):len(s)]...) }

func Insert[S ~[]E, E any](s S, at int, items ...E) S {
	added, tail := Clone(items), s[at:]
	s = append(s, added...)
	copy(s[at+len(added):], tail)
	copy(s[at:], added)
	return s
}

func Replace[S ~[]E, E any](s S, from, to int, items ...E) S {
	added := Clone(items)
	return Insert(Delete(s, from, to), from, added...)
}

func DeleteFunc[S ~[]E, E any](s S, unwanted func(E) bool) S {
	kept := s[:0]
	for _, item := range s {
		if !unwanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func Compact[S ~[]E, E comparable](s S) S {
	kept := s[:0]
	for _, item := range s {
		if len(kept) == 0 || item != kept[len(kept)-1] {
			kept = append(kept, item)
		}
	}
	return kept
}
