// Udfjob is the job binary for the root udfs.json.
package main

import (
	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/job"
)

func main() { job.Main(generated.Register) }
