// Package templates embeds the skeletons that udfgen fills in.
package templates

import "embed"

// Registrars is the template of UDFReg0 to UDFReg10.
//
//go:embed registrars.go.tmpl
var Registrars string

// Init holds, under init/, the files of a new project.
//
//go:embed init
var Init embed.FS
