//go:build !unix

package job

func ignoreWriteSignals() {}
