package jbig

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Each method's answers are checked against the JVM's by the conformance cases.

func randomInt(r *rand.Rand) Int {
	edges := []int64{0, 1, -1, 10, math.MaxInt64, math.MinInt64, 1 << 32, 1e18, r.Int64() >> r.IntN(63), -r.Int64() >> r.IntN(63)}
	n := big.NewInt(edges[r.IntN(len(edges))])
	if r.IntN(3) == 0 {
		n.Mul(n, big.NewInt(edges[r.IntN(len(edges))]))
	}
	return fromBig(n)
}

func TestIntAgreesWithMathBig(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		x, y := randomInt(r), randomInt(r)
		check := func(name string, got Int, op func(z, x, y *big.Int) *big.Int) {
			if want := op(new(big.Int), x.big(), y.big()); got.big().Cmp(want) != 0 || (got.large == nil) != want.IsInt64() {
				t.Fatalf("%s of %v and %v is %v, want %v", name, x.big(), y.big(), got.big(), want)
			}
		}
		check("sum", x.Add(y), (*big.Int).Add)
		check("difference", x.Sub(y), (*big.Int).Sub)
		check("product", x.Mul(y), (*big.Int).Mul)
		check("or", x.Or(y), (*big.Int).Or)
		check("xor", x.Xor(y), (*big.Int).Xor)
		check("gcd", x.GCD(y), func(z, x, y *big.Int) *big.Int { return z.GCD(nil, nil, x, y) })
		if quotient, err := x.Quo(y); err == nil {
			check("quotient", quotient, (*big.Int).Quo)
		}
		if back, _ := IntFromBytes(x.Bytes()); back.Compare(x) != 0 || x.digits() != int64(len(x.Abs().Text(nil, 10))) {
			t.Fatalf("wrong bytes or digit count for %v", x.big())
		}
	}
}

func TestDecimalProperties(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 10_000 {
		x, y := New(randomInt(r), r.Int32N(60)-20), New(randomInt(r), r.Int32N(60)-20)
		if back, err := Parse(x.Text(nil)); err != nil || !back.Equals(x) {
			t.Fatalf("%s does not survive as text", x.Text(nil))
		}
		product, _ := x.Mul(y, Unlimited)
		if back, err := product.Div(y, Unlimited); y.Sign() != 0 && (err != nil || !back.Equals(x)) {
			t.Fatalf("%s / %s is %s, %v", product.Text(nil), y.Text(nil), back.Text(nil), err)
		}
		// FromDouble has a short cut for few digits.
		f := float64(r.Int64N(1e15)>>r.IntN(50)) / math.Pow10(r.IntN(12))
		want, _ := Parse(jvm.DoubleString(nil, f))
		if got, _ := FromDouble(f); !got.Equals(want) || got.Double() != f {
			t.Fatalf("%v became %s", f, got.Text(nil))
		}
		// So has rounding a double.
		scale, mode := r.Int32N(8), RoundingMode(r.Int32N(7))
		lazy, _ := ScalaFromDouble(f)
		lazy, _ = lazy.WithScale(scale, mode)
		if want, _ = want.SetScale(scale, mode); !lazy.Java().Equals(want) {
			t.Fatalf("%v was rounded %v to %s", f, mode, lazy.Java().Text(nil))
		}
	}
}

func TestHugeResultsAreRefused(t *testing.T) {
	huge, _ := Parse("1e999999999")
	_, sum := huge.Add(DecimalOf(int32(1)), Unlimited)
	_, text := huge.PlainText(nil)
	_, power := IntOf(int32(3)).Pow(math.MaxInt32)
	_, shift := IntOf(int32(3)).Shift(math.MaxInt32)
	for i, err := range []error{sum, text, power, shift} {
		if !jvm.Is(err, jvm.OutOfMemoryError) {
			t.Errorf("call %d gave %v", i, err)
		}
	}
}

func round2(x float64) float64 {
	d, _ := ScalaFromDouble(x)
	d, _ = d.WithScale(2, HalfUp)
	return d.Java().Double()
}

func TestMoneyNeedsNoAllocation(t *testing.T) {
	var mem udf.Arena
	if n := testing.AllocsPerRun(100, func() {
		mem.Reset()
		price, _ := ScalaParse("19.99")
		total, _ := price.Times(Scala(DecimalOf(int32(3))))
		share, _ := total.Over(Scala(DecimalOf(int32(4))))
		if share.Java().Text(&mem) != "14.9925" || round2(1.005) != 1.01 || round2(200.0/3) != 66.67 {
			t.Fatal("wrong result")
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkRound(b *testing.B) {
	for x := 1.0; b.Loop(); x += 0.1234567 {
		round2(x)
	}
}
