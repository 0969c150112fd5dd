package jvm

import "unsafe"

// Unsigned views a Java byte array as Go bytes, without a copy.
func Unsigned(b []int8) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(b))), len(b))
}

// Signed views Go bytes as a Java byte array, without a copy.
func Signed(b []byte) []int8 {
	return unsafe.Slice((*int8)(unsafe.Pointer(unsafe.SliceData(b))), len(b))
}

// views reports whether s is b itself, and not a copy of it.
func views(s string, b []byte) bool {
	return len(s) == len(b) && unsafe.StringData(s) == unsafe.SliceData(b)
}
