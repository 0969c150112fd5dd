package library

import (
	"fmt"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jutil"
)

// pendingInput declares the updates of a digest or a checksum, which differ in
// what a bad offset throws.
func pendingInput(badOffset string) []Method {
	return []Method{
		{Sig: "update(bytes: Array[Byte]): Unit", Go: "$this.Update($mem, $bytes...)", Mutates: true},
		{Sig: "update(bytes: Array[Byte], offset: Int, length: Int): Unit", Scala: "this.update(this.section(bytes, offset, length))"},
		{
			Sig: "section(bytes: Array[Byte], offset: Int, length: Int): Array[Byte]", Throws: true, Internal: true,
			Go: "jutil.Section($bytes, $offset, $length, jvm." + badOffset + ")",
		},
		{Sig: "reset(): Unit", Go: "$this.Reset()", Mutates: true},
	}
}

func checksumClass(name string) Class {
	return Class{
		Name: "java.util.zip." + name, Go: "*jutil.Pending", Mutable: true,
		Statics: []Method{{Sig: "new(): " + name, Go: "new(jutil.Pending)"}},
		Methods: append(pendingInput("ArrayIndexOutOfBoundsException"),
			Method{Sig: "update(b: Int): Unit", Scala: "this.update(Array(b.toByte))"},
			Method{Sig: "getValue(): Long", Go: "$this." + name + "()"},
		),
	}
}

func knownDigest(site Site) (*Method, error) {
	name, known := site.Text("algorithm")
	algorithm, err := jutil.AlgorithmNamed(name)
	switch {
	case known && err == nil:
		return &Method{Go: fmt.Sprintf("&jutil.Digest{Algorithm: jutil.%s}", algorithm)}, nil
	case known && jvm.Is(err, jvm.InternalError):
		return nil, &Refusal{Message: "the digest " + name + " is not supported", Hint: "write this one in Go"}
	}
	return nil, nil
}

func init() {
	declare(checksumClass("CRC32"), checksumClass("CRC32C"), checksumClass("Adler32"), Class{
		Name: "java.security.MessageDigest", Go: "*jutil.Digest", Mutable: true,
		Statics: []Method{
			{Sig: "getInstance(algorithm: String): MessageDigest", Go: "jutil.NewDigest($algorithm)", Throws: true, Severe: true, ExactMessage: true, Specialize: knownDigest},
			{Sig: "isEqual(a: Array[Byte], b: Array[Byte]): Boolean", Go: "slices.Equal($a, $b)"},
		},
		Methods: append(pendingInput("IllegalArgumentException"),
			Method{Sig: "update(b: Byte): Unit", Go: "$this.Update($mem, $b)", Mutates: true},
			Method{Sig: "digest(): Array[Byte]", Go: "$this.Finish($mem, nil)", Mutates: true},
			Method{Sig: "digest(input: Array[Byte]): Array[Byte]", Go: "$this.Finish($mem, $input)", Mutates: true},
			Method{Sig: "getDigestLength(): Int", Go: "int32($this.Algorithm.Size())"},
		),
	}, Class{
		Name: "javax.crypto.Mac", Go: "*jutil.Mac", Mutable: true,
		Statics: []Method{{Sig: "getInstance(algorithm: String): Mac", Go: "jutil.NewMac($algorithm)", Throws: true, Severe: true, Doc: "Only HMACs."}},
		Methods: []Method{
			{Sig: "init(key: SecretKeySpec): Unit", Go: "$this.Init($key)", Mutates: true},
			{Sig: "update(bytes: Array[Byte]): Unit", Go: "$this.Add($mem, $bytes)", Throws: true, Mutates: true},
			{Sig: "update(b: Byte): Unit", Scala: "this.update(Array(b))"},
			{Sig: "doFinal(): Array[Byte]", Go: "$this.Finish($mem, nil)", Throws: true, Mutates: true},
			{Sig: "doFinal(input: Array[Byte]): Array[Byte]", Go: "$this.Finish($mem, $input)", Throws: true, Mutates: true},
			{Sig: "reset(): Unit", Go: "$this.Reset()", Mutates: true},
		},
	}, Class{
		Name: "javax.crypto.spec.SecretKeySpec", Go: "[]int8",
		Statics: []Method{
			{Sig: "new(key: Array[Byte]?, algorithm: String?): SecretKeySpec", Scala: `
				if (key == null || algorithm == null) throw new IllegalArgumentException("Missing argument")
				if (key.isEmpty) throw new IllegalArgumentException("Empty key")
				SecretKeySpec.of(key)`},
			{Sig: "of(key: Array[Byte]): SecretKeySpec", Go: "slices.Clone($key)", Internal: true},
		},
	}, Class{
		Name: "scala.util.hashing.MurmurHash3",
		Statics: []Method{
			{Sig: "stringSeed: Int", Scala: "0xf7ca7fd2"},
			{Sig: "arraySeed: Int", Scala: "0x3c074a61"},
			{Sig: "productSeed: Int", Scala: "0xcafebabe"},
			{Sig: "symmetricSeed: Int", Scala: "0xb592f7ae"},
			{Sig: "traversableSeed: Int", Scala: "0xe73a8b15"},
			{Sig: "seqSeed: Int", Scala: `"Seq".hashCode`},
			{Sig: "mapSeed: Int", Scala: `"Map".hashCode`},
			{Sig: "setSeed: Int", Scala: `"Set".hashCode`},
			{Sig: "listHash|indexedSeqHash[A](items: Seq[A], seed: Int): Int", Scala: "MurmurHash3.orderedHash(items, seed)"},
			{Sig: "rangeHash(start: Int, step: Int, last: Int): Int", Scala: "MurmurHash3.rangeHash(start, step, last, MurmurHash3.seqSeed)"},
			{
				Sig:   "rangeHash(start: Int, step: Int, last: Int, seed: Int): Int",
				Scala: "MurmurHash3.finalizeHash(MurmurHash3.mix(MurmurHash3.mix(MurmurHash3.mix(seed, start), step), last), 0)",
			},
			{Sig: "stringHash(s: String): Int", Scala: "MurmurHash3.stringHash(s, MurmurHash3.stringSeed)"},
			{Sig: "stringHash(s: String, seed: Int): Int", Go: "jutil.MurmurString($s, $seed)"},
			{Sig: "bytesHash(data: Array[Byte]): Int", Scala: "MurmurHash3.bytesHash(data, MurmurHash3.arraySeed)"},
			{Sig: "bytesHash(data: Array[Byte], seed: Int): Int", Go: "jutil.MurmurBytes($data, $seed)"},
			{Sig: "mix(hash: Int, data: Int): Int", Go: "jutil.Mix($hash, $data)"},
			{Sig: "mixLast(hash: Int, data: Int): Int", Go: "jutil.MixLast($hash, $data)"},
			{Sig: "finalizeHash(hash: Int, length: Int): Int", Go: "jutil.FinalizeHash($hash, $length)"},
		},
	}, Class{
		Name: "java.util.Base64",
		Statics: []Method{
			{Sig: "getEncoder(): Encoder", Go: "jutil.Base64Basic"},
			{Sig: "getUrlEncoder(): Encoder", Go: "jutil.Base64URL"},
			{Sig: "getMimeEncoder(): Encoder", Go: "jutil.Base64MIME"},
			{Sig: "getDecoder(): Decoder", Go: "jutil.Base64Basic"},
			{Sig: "getUrlDecoder(): Decoder", Go: "jutil.Base64URL"},
			{Sig: "getMimeDecoder(): Decoder", Go: "jutil.Base64MIME"},
		},
	}, Class{
		Name: "java.util.Base64.Encoder", Go: "jutil.Base64",
		Methods: []Method{
			{Sig: "withoutPadding(): Encoder", Go: "$this | jutil.Unpadded"},
			{Sig: "encodeToString(data: Array[Byte]): String", Go: "$this.Encode($mem, $data)"},
			{Sig: "encode(data: Array[Byte]): Array[Byte]", Scala: `this.encodeToString(data).getBytes("UTF-8")`},
		},
	}, Class{
		Name: "java.util.Base64.Decoder", Go: "jutil.Base64",
		Methods: []Method{
			{Sig: "decode(text: String): Array[Byte]", Scala: `this.decode(text.getBytes("ISO-8859-1"))`},
			{Sig: "decode(text: Array[Byte]): Array[Byte]", Go: "$this.Decode($mem, $text)", Throws: true},
		},
	}, Class{
		Name: "java.util.HexFormat", Go: "jutil.Hex", Comparable: true,
		Statics: []Method{
			{Sig: "of(): HexFormat", Go: "jutil.Hex{}"},
			{Sig: "ofDelimiter(delimiter: String): HexFormat", Go: "jutil.Hex{Delimiter: $delimiter}"},
		},
		Methods: []Method{
			{Sig: "withUpperCase(): HexFormat", Go: "jutil.Hex{Delimiter: $this.Delimiter, Upper: true}"},
			{Sig: "withLowerCase(): HexFormat", Go: "jutil.Hex{Delimiter: $this.Delimiter}"},
			{Sig: "withDelimiter(delimiter: String): HexFormat", Go: "jutil.Hex{Delimiter: $delimiter, Upper: $this.Upper}"},
			{Sig: "formatHex(data: Array[Byte]): String", Go: "$this.Format($mem, $data)"},
			{Sig: "parseHex(text: String): Array[Byte]", Go: "$this.Parse($mem, $text)", Throws: true},
			{Sig: "toHexDigits(n: Byte): String", Go: "$this.Digits($mem, int64($n), 1)"},
			{Sig: "toHexDigits(n: Short): String", Go: "$this.Digits($mem, int64($n), 2)"},
			{Sig: "toHexDigits(n: Char): String", Go: "$this.Digits($mem, int64($n), 2)"},
			{Sig: "toHexDigits(n: Int): String", Go: "$this.Digits($mem, int64($n), 4)"},
			{Sig: "toHexDigits(n: Long): String", Go: "$this.Digits($mem, $n, 8)"},
		},
	})
}
