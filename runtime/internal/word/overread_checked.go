//go:build race || asan || msan

package word

// The checkers would report a read of a string's neighbours.
const mayOverread = false
