package jvm

import "math"

// wide is a number of about 106 bits, the sum of two Doubles. It serves to
// compute the tables of the elementary functions.
type wide struct{ high, low float64 }

// mulAdd rounds its product, as the JVM does, on machines that could fuse it.
func mulAdd(a, b, c float64) float64 { return float64(a*b) + c }

// exactSum returns a + b, where a is the larger or is zero.
func exactSum(a, b float64) wide {
	sum := a + b
	return wide{sum, a - sum + b}
}

func exactProduct(a, b float64) wide {
	product := float64(a * b)
	return wide{product, math.FMA(a, b, -product)}
}

func (a wide) plus(b wide) wide {
	if math.Abs(a.high) < math.Abs(b.high) {
		a, b = b, a
	}
	sum := exactSum(a.high, b.high)
	return exactSum(sum.high, sum.low+a.low+b.low)
}

func (a wide) times(b wide) wide {
	product := exactProduct(a.high, b.high)
	return exactSum(product.high, mulAdd(a.high, b.low, mulAdd(a.low, b.high, product.low)))
}

func (a wide) over(b float64) wide {
	quotient := a.high / b
	return exactSum(quotient, (math.FMA(-quotient, b, a.high)+a.low)/b)
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

// Adding rounder to a number rounds it to an integer, which is then in the low
// bits of the sum.
const rounder = 3 << 51
