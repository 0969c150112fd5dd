package library

import "fmt"

func init() {
	methods := []Method{
		{Sig: "array(): Array[Byte]", Go: "$this.Data"},
		{Sig: "order(order: ByteOrder): ByteBuffer", Go: "$this.Order($order)", Mutates: true},
		{Sig: "position(): Int", Go: "int32($this.Position())"},
		{Sig: "limit(): Int", Go: "int32($this.Limit())"},
		{Sig: "capacity(): Int", Go: "int32(len($this.Data))"},
		{Sig: "remaining(): Int", Go: "int32($this.Remaining())"},
		{Sig: "hasRemaining(): Boolean", Go: "$this.Remaining() > 0"},
		{Sig: "flip(): ByteBuffer", Go: "$this.Rewind($this.Position())", Mutates: true},
		{Sig: "rewind(): ByteBuffer", Go: "$this.Rewind($this.Limit())", Mutates: true},
		{Sig: "clear(): ByteBuffer", Go: "$this.Rewind(len($this.Data))", Mutates: true},
		{Sig: "put(bytes: Array[Byte]): ByteBuffer", Scala: "if (bytes.length > this.remaining) throw new BufferOverflowException(); bytes.foreach(b => this.put(b)); this"},
		{Sig: "get(bytes: Array[Byte]): ByteBuffer", Scala: "if (bytes.length > this.remaining) throw new BufferUnderflowException(); for (i <- bytes.indices) bytes(i) = this.get(); this"},
		{Sig: "getFloat(): Float", Scala: "java.lang.Float.intBitsToFloat(this.getInt())"},
		{Sig: "getDouble(): Double", Scala: "java.lang.Double.longBitsToDouble(this.getLong())"},
		{Sig: "putFloat(x: Float): ByteBuffer", Scala: "this.putInt(java.lang.Float.floatToIntBits(x))"},
		{Sig: "putDouble(x: Double): ByteBuffer", Scala: "this.putLong(java.lang.Double.doubleToLongBits(x))"},
		{Sig: "at(index: Int, size: Int): Long", Go: "$this.At($index, int($size))", Throws: true, Internal: true},
		{Sig: "read(size: Int): Long", Go: "$this.Get(int($size))", Throws: true, Mutates: true, Internal: true},
	}
	for i, class := range []string{"Byte", "Short", "Int", "Long"} {
		size, suffix := 1<<i, class
		if class == "Byte" {
			suffix = ""
		}
		methods = append(methods,
			Method{Sig: "get" + suffix + "(): " + class, Scala: fmt.Sprintf("this.read(%d).to%s", size, class)},
			Method{Sig: "get" + suffix + "(index: Int): " + class, Scala: fmt.Sprintf("this.at(index, %d).to%s", size, class)},
			Method{Sig: "put" + suffix + "(n: " + class + "): ByteBuffer", Go: fmt.Sprintf("$this.Put(int64($n), %d)", size), Throws: true, Mutates: true},
		)
	}
	declare(Class{
		Name: "java.nio.ByteBuffer", Go: "*jutil.Buffer", Mutable: true, Methods: methods,
		Statics: []Method{
			{Sig: "wrap(bytes: Array[Byte]): ByteBuffer", Go: "&jutil.Buffer{Data: $bytes}"},
			{Sig: "wrap(bytes: Array[Byte], offset: Int, length: Int): ByteBuffer", Go: "(&jutil.Buffer{Data: $bytes}).Within($offset, $length)", Throws: true},
			{Sig: "allocate(capacity: Int): ByteBuffer", Go: "new(jutil.Buffer).Allocate($mem, $capacity)", Throws: true, Severe: true},
		},
	}, Class{
		Name: "java.nio.ByteOrder", Go: "bool", Comparable: true,
		Statics: []Method{{Sig: "BIG_ENDIAN: ByteOrder", Go: "false"}, {Sig: "LITTLE_ENDIAN: ByteOrder", Go: "true"}},
	})
}
