//go:build !race && !asan && !msan

package word

const mayOverread = true
