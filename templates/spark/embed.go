// Package spark embeds the files that every Spark bundle has. They hold no
// text of the user's: names and types reach Python as data.
package spark

import "embed"

// Files is the entry point for jobs, and the Python package.
//
//go:embed run_job.py udfgen_udfs/*.py udfgen_udfs/*.java
var Files embed.FS
