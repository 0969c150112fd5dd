package render

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// codecName names the variable for the codec of column i.
func (u *UDF) codecName(i int) string {
	if i == len(u.Params) {
		return u.private("Codec")
	}
	return u.private("Codec" + strconv.Itoa(i+1))
}

// codec returns an expression for the codec of column i that costs nothing.
func (u *UDF) codec(i int) string {
	if codec := u.columns()[i].Codec(); !strings.Contains(codec, "(") {
		return codec
	}
	return u.codecName(i)
}

// direct reports whether the kernel indexes the slice of column i itself.
func (u *UDF) direct(i int) bool {
	c := u.columns()[i]
	_, nullable, ok := c.Field()
	copied := nullable && u.mayKeep() && c.Type.Kind == udf.KindString && i < len(u.Params)
	return ok && !u.Native && !copied
}

func (u *UDF) mayKeep() bool { return !u.Scala && !u.KeepsNothing }

func (u *UDF) allDirect() bool {
	for i := range u.columns() {
		if !u.direct(i) {
			return false
		}
	}
	return true
}

func (u *UDF) writeCodecs(f *file) {
	var specs []string
	for i, c := range u.columns() {
		used := !u.direct(i) || !u.implied()
		if name := u.codec(i); used && name != c.Codec() {
			specs = append(specs, name+" = "+c.Codec())
		}
	}
	switch len(specs) {
	case 0:
	case 1:
		f.linef("\nvar %s", specs[0])
	default:
		f.linef("\nvar (\n%s\n)", strings.Join(specs, "\n"))
	}
}

func (u *UDF) writeKernel(f *file) {
	f.linef("\nfunc %s(batch *udf.Batch) {", u.private("Kernel"))
	if u.Native {
		u.writeNativeCall(f)
	} else {
		u.writeLoops(f)
	}
	f.linef("}")
}

func (u *UDF) writeLoops(f *file) {
	// Where a codec works on each row, a second loop would save nothing.
	dense := u.allDirect()
	// Slicing to one length spares the dense loop its bounds checks.
	bounds := ""
	if dense {
		bounds = "[:n]"
		f.linef("\tn := batch.Len")
	}
	read := "Copy"
	if u.Scala {
		read = "View"
	}
	for i, name := range u.locals() {
		if field, _, _ := u.Params[i].Field(); u.direct(i) {
			f.linef("\t%s := batch.Args[%d].%s%s", name, i, field, bounds)
		} else {
			f.linef("\t%s := %s.%s(batch, %d)", name, u.codec(i), read, i)
		}
	}
	if field, _, ok := u.Result.Field(); ok {
		f.linef("\tout := batch.Out.%s%s", field, bounds)
	} else {
		f.linef("\tout := %s.Writer(batch)", u.codec(len(u.Params)))
	}
	if dense {
		f.linef("\tif batch.Dense() {\n\t\tfor row := range n {")
		u.writeRow(f, "\t\t\t", true)
		f.linef("\t\t}\n\t\treturn\n\t}")
	}
	f.linef("\tfor _, row := range batch.Rows() {")
	u.writeRow(f, "\t\t", false)
	f.linef("\t}")
}

func (u *UDF) writeRow(f *file, indent string, dense bool) {
	args := u.locals()
	for i, name := range args {
		args[i] = u.argument(i, name, dense)
	}
	value, lines := u.kernelCall(args), []string{"batch.Row = row"}
	if u.Scala && (u.Func.ArenaName != "" || !u.allDirect()) {
		lines[0] = "batch.Begin(row)"
	}
	if u.Func.Throws {
		lines = append(lines, "result, err := "+value, "if err != nil {", "\tbatch.Fail(err)", "\tcontinue", "}")
		value = "result"
	}
	switch _, nullable, ok := u.Result.Field(); {
	case !ok:
		lines = append(lines, "out.Set(row, "+value+")")
	case nullable:
		lines = append(lines, "out[row] = udf.Unwrap(batch, "+value+")")
	default:
		lines = append(lines, "out[row] = "+value)
	}
	for _, line := range lines {
		f.linef("%s%s", indent, line)
	}
}

// kernelCall prefers the form of the function that works in the batch's arena.
func (u *UDF) kernelCall(args []string) string {
	if u.Func.ArenaName == "" {
		return u.call(u.GoName, args)
	}
	return u.call(u.Func.ArenaName, append([]string{"&batch.Mem"}, args...))
}

func (u *UDF) argument(i int, name string, dense bool) string {
	switch _, nullable, _ := u.Params[i].Field(); {
	case !u.direct(i):
		return name + ".At(row)"
	case nullable && dense:
		return "udf.Some(" + name + "[row])"
	case nullable:
		return fmt.Sprintf("udf.NullAt(&batch.Args[%d], %s, row)", i, name)
	case u.mayKeep() && u.Params[i].Type.Kind == udf.KindString:
		return "batch.Keep(" + name + "[row])"
	}
	return name + "[row]"
}

func (u *UDF) writeNativeCall(f *file) {
	locals, result := u.locals(), u.codec(len(u.Params))
	for i, name := range locals {
		f.linef("\t%s := %s.Gather(batch, %d)", name, u.codec(i), i)
	}
	f.linef("\tout := %s.NewColumn(batch)", result)
	call := u.kernelCall(append([]string{"out"}, locals...))
	if u.Func.Throws {
		call = "if err := " + call + "; err != nil {\n\t\tbatch.Fail(err)\n\t}"
	}
	f.linef("\t%s\n\t%s.Scatter(batch, out)", call, result)
}
