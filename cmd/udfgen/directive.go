package main

// The repository's own udfs.json is generated from here, since its root holds no Go.
//go:generate go run . --config ../../udfs.json --out ../../generated
