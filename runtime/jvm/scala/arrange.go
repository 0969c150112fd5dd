package scala

import "slices"

// Permutations returns each different order of items. Equal elements rank by
// where the first of them stands.
func Permutations[T comparable](items []T) (orders [][]T, err error) {
	counts := Map[T, int32]{layout: Linked}
	for _, item := range items {
		counts.Put(nil, item, counts.Get(item).V+1)
	}
	var extend func(start []T)
	extend = func(start []T) {
		if len(start) == len(items) {
			orders = append(orders, slices.Clone(start))
			err = CheckLength(int32(min(len(orders)*(len(start)+8), maxLength+1)))
		}
		for i := 0; i < len(counts.keys) && err == nil; i++ {
			if counts.values[i] > 0 {
				counts.values[i]--
				extend(append(start, counts.keys[i]))
				counts.values[i]++
			}
		}
	}
	extend(nil)
	return orders, err
}

// Combinations returns each different choice of n elements, with equal elements
// gathered where the first of them stands.
func Combinations[T comparable](items []T, n int32) (choices [][]T, err error) {
	counts := Map[T, int32]{layout: Linked}
	for _, item := range items {
		counts.Put(nil, item, counts.Get(item).V+1)
	}
	var choose func(chosen []T, from int, available int32)
	choose = func(chosen []T, from int, available int32) {
		switch missing := n - int32(len(chosen)); {
		case missing < 0 || missing > available || err != nil:
		case missing == 0:
			choices = append(choices, slices.Clone(chosen))
			err = CheckLength(int32(min(len(choices)*(len(chosen)+8), maxLength+1)))
		default:
			for copies := min(counts.values[from], missing); copies >= 0; copies-- {
				choose(append(chosen, slices.Repeat(counts.keys[from:from+1], int(copies))...), from+1, available-counts.values[from])
			}
		}
	}
	choose(nil, 0, int32(len(items)))
	return choices, err
}
