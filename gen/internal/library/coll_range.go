package library

import (
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// byBounds declares a method that answers from a Range's bounds where they are known.
func byBounds(sig, fromBounds, walking string) Method {
	return Method{Sig: sig, Scala: "if (hasBounds(this)) { " + fromBounds + " } else { " + walking + " }"}
}

const rangeBounds = "(this.start.toLong, this.end.toLong, this.step.toLong, this.isInclusive)"

var rangeMethods = []Method{
	{Sig: "start: A", Scala: "bound(this, 0)"},
	{Sig: "end: A", Scala: "bound(this, 1)"},
	{Sig: "step: CC", Scala: "bound(this, 2)"},
	{Sig: "isInclusive: Boolean", Scala: "bound(this, 3)"},
	{Sig: "by[B](step: B): CC", Scala: "if (this.isInclusive) this.start.to(this.end, step) else this.start.until(this.end, step)"},
	{Sig: "precedesEnd[B](x: B): Boolean", Internal: true, Scala: `
		if (this.step > 0) (if (this.isInclusive) x <= this.end else x < this.end)
		else if (this.isInclusive) x >= this.end else x > this.end`},
	byBounds("isEmpty: Boolean", "!this.precedesEnd(this.start)", "this.items.isEmpty"),
	{Sig: "nonEmpty: Boolean", Scala: "!this.isEmpty"},
	byBounds("length|size: Int", "if (this.isEmpty) 0 else Range.length"+rangeBounds, "this.items.length"),
	byBounds("head: A", "if (this.isEmpty) throw zero[Seq[A]]().noElement; this.start", "this.items.head"),
	byBounds("last: A", "if (this.isEmpty) throw zero[Seq[A]]().noElement; (this.start + Range.steps"+rangeBounds+" * this.step).asInstanceOf[A]", "this.items.last"),
	{Sig: "headOption: Option[A]", Scala: "if (this.isEmpty) None else Some(this.head)"},
	{Sig: "lastOption: Option[A]", Scala: "if (this.isEmpty) None else Some(this.last)"},
	byBounds("contains[B](x: B): Boolean", `
		if (if (isClass[Long](this.start)) !isClass[Long](x) else isClass[Char](this.start) && !isClass[Char](x))
			refuse("this range holds another type of number", "convert the value first")
		x != null && (if (this.step > 0) this.start <= x else this.start >= x) && (!isClass[Long](x) || !isClass[Long](this.start) || this.length > 0) &&
			this.precedesEnd(x) && (if (isClass[Double](x) || isClass[Float](x)) x.isWhole else true) &&
			(this.step == 1 || (x.toLong - this.start) % this.step == 0)`, "this.items.contains(x)"),
	{Sig: "sum: A", Scala: `
		if (hasBounds(this) && isClass[Int](zero[A]())) (if (this.isEmpty) 0 else (this.length * (this.start.toLong + this.last) / 2).toInt)
		else this.items.sum`},
	{Sig: "max: A", Scala: "this.head max this.last"},
	{Sig: "min: A", Scala: "this.head min this.last"},
	{Sig: "take(n: Int): Range[A]", Scala: takeLazily("Range").Scala},
	{Sig: "reverse: Range[A]", Scala: `
		if (hasBounds(this) && isClass[Int](zero[A]())) {
			val empty = this.isEmpty
			val step = if (empty) this.step else -this.step
			Range.stepping(if (empty) this.start else this.last, if (empty) this.end else this.start, step, this.isInclusive || !empty)
		} else viewAs[Range](this.backward)`},
	{Sig: "checkNotEmpty: Unit", Internal: true,
		Scala: "if (this.isEmpty) throw (if (isClass[Int](zero[A]())) zero[Seq[A]]().noElement else zero[Seq[A]]().emptyError)"},
	{Sig: "tail: Range[A]", Scala: "this.checkNotEmpty; this.drop(1)"},
	{Sig: "init: Range[A]", Scala: "this.checkNotEmpty; this.dropRight(1)"},
	{Sig: "hashCode(): Int", Scala: "MurmurHash3.seqHash(this)"},
	{Sig: "toString(): String", Scala: `
		val ints = isClass[Int](this.start)
		(if (this.isEmpty) "empty " else if (ints && (this.end.toLong - this.start) % this.step != 0) "inexact " else "") +
			(if (ints) "Range " else "NumericRange ") + this.start + (if (this.isInclusive) " to " else " until ") + this.end +
			(if (this.step == 1) "" else " by " + this.step)`},
}

func init() {
	class := Class{
		Name: "scala.Range[A]", Aliases: []string{immutablePackage + "Range", "scala.Range.Inclusive"},
		Go: "[]$0", Extends: "Seq[A]", Elements: ir.Counted, MapsTo: "scala.Vector", Methods: rangeMethods,
		Statics: []Method{
			{Sig: "apply(from: Int, end: Int): Range[Int]", Scala: "from until end"},
			{Sig: "apply(from: Int, end: Int, step: Int): Range[Int]", Scala: "from.until(end, step)"},
			{Sig: "inclusive(from: Int, end: Int): Range[Int]", Scala: "from to end"},
			{Sig: "inclusive(from: Int, end: Int, step: Int): Range[Int]", Scala: "from.to(end, step)"},
			{Sig: "steps(from: Long, end: Long, step: Long, inclusive: Boolean): Long", Go: "int64(scala.RangeSteps($from, $end, $step, $inclusive))", Internal: true},
			{Sig: "length(from: Long, end: Long, step: Long, inclusive: Boolean): Int", Go: "scala.RangeLength($from, $end, $step, $inclusive)", Throws: true, Internal: true},
			{Sig: "stepping[N](from: N, end: N, step: N, inclusive: Boolean): Range[N]", Internal: true,
				Go: "scala.Collect($mem, scala.By($from, $end, $step, $inclusive))", Each: "scala.By($from, $end, $step, $inclusive)"},
		},
	}
	// A part of a Range is a Range, whose bounds are not kept.
	for _, part := range [][2]string{
		{"drop(n: Int)", "drop(n)"}, {"takeRight(n: Int)", "takeRight(n)"}, {"dropRight(n: Int)", "dropRight(n)"},
		{"slice(from: Int, until: Int)", "slice(from, until)"}, {"distinct", "distinct"}, {"sorted", "sorted"},
		{"takeWhile(p: A => Boolean)", "takeWhile(p)"}, {"dropWhile(p: A => Boolean)", "dropWhile(p)"},
	} {
		class.Methods = append(class.Methods, Method{Sig: part[0] + ": Range[A]", Scala: "viewAs[Range](this.items." + part[1] + ")"})
	}
	declare(class, ranges("Int", "int32"), ranges("Long", "int64"), ranges("Char", "uint16"), Class{Name: "scala.Int", Methods: []Method{
		{Sig: "to(end: Long): Range[Long]", Scala: "this.toLong to end"},
		{Sig: "until(end: Long): Range[Long]", Scala: "this.toLong until end"},
	}})
}

func ranges(number, goType string) Class {
	class := Class{Name: "scala." + number}
	for _, function := range []string{"Until", "To"} {
		name := strings.ToLower(function)
		each := "scala." + function + "[" + goType + "]($this, $end)"
		class.Methods = append(class.Methods,
			Method{Sig: strings.ReplaceAll(name+"(end: N): Range[N]", "N", number), Go: "scala.Collect($mem, " + each + ")", Each: each},
			Method{
				Sig: strings.ReplaceAll(name+"(end: N, step: N): Range[N]", "N", number), ExactMessage: true,
				Scala: `if (step == 0) throw new IllegalArgumentException("step cannot be 0."); Range.stepping(this, end, step, ` + strconv.FormatBool(name == "to") + ")",
			})
	}
	return class
}
