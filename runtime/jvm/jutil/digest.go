// Package jutil is the JVM's hashes, byte codecs, UUIDs and random numbers.
package jutil

import (
	"crypto/md5"  //nolint:gosec // Lambdas name the algorithm.
	"crypto/sha1" //nolint:gosec // As above.
	"crypto/sha256"
	"crypto/sha3"
	"crypto/sha512"
	"hash/adler32"
	"hash/crc32"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Algorithm is a kind of message digest.
type Algorithm uint8

// The algorithms of MessageDigest.
const (
	MD5 Algorithm = iota
	SHA1
	SHA224
	SHA256
	SHA384
	SHA512
	SHA512t224
	SHA512t256
	SHA3t224
	SHA3t256
	SHA3t384
	SHA3t512
)

var algorithms = map[string]Algorithm{
	"MD5": MD5, "SHA": SHA1, "SHA1": SHA1, "SHA-1": SHA1, "SHA224": SHA224, "SHA-224": SHA224,
	"SHA256": SHA256, "SHA-256": SHA256, "SHA384": SHA384, "SHA-384": SHA384, "SHA512": SHA512, "SHA-512": SHA512,
	"SHA512/224": SHA512t224, "SHA-512/224": SHA512t224, "SHA512/256": SHA512t256, "SHA-512/256": SHA512t256,
	"SHA3-224": SHA3t224, "SHA3-256": SHA3t256, "SHA3-384": SHA3t384, "SHA3-512": SHA3t512,
}

// AlgorithmNamed looks a name up as MessageDigest.getInstance does.
func AlgorithmNamed(name string) (Algorithm, error) {
	algorithm, ok := algorithms[strings.ToUpper(name)]
	switch {
	case ok:
		return algorithm, nil
	case strings.EqualFold(name, "MD2"):
		return 0, jvm.Unsupported("MD2")
	}
	return 0, jvm.NoSuchAlgorithmException.New(name + " MessageDigest not available")
}

// String returns the name of the algorithm's constant.
func (a Algorithm) String() string {
	return [...]string{
		"MD5", "SHA1", "SHA224", "SHA256", "SHA384", "SHA512", "SHA512t224", "SHA512t256", "SHA3t224", "SHA3t256", "SHA3t384", "SHA3t512",
	}[a]
}

// Sum returns the digest of data.
func (a Algorithm) Sum(mem *udf.Arena, data []int8) []int8 {
	return jvm.Signed(a.appendSum(mem.Bytes(a.Size()), jvm.Unsigned(data)))
}

// Size returns the length of a digest in bytes.
func (a Algorithm) Size() int { return [...]int{16, 20, 28, 32, 48, 64, 28, 32, 28, 32, 48, 64}[a] }

func (a Algorithm) appendSum(out, data []byte) []byte {
	var sum [sha512.Size]byte
	switch a {
	case MD5:
		*(*[16]byte)(sum[:]) = md5.Sum(data) //nolint:gosec // As above.
	case SHA1:
		*(*[20]byte)(sum[:]) = sha1.Sum(data) //nolint:gosec // As above.
	case SHA224:
		*(*[28]byte)(sum[:]) = sha256.Sum224(data)
	case SHA256:
		*(*[32]byte)(sum[:]) = sha256.Sum256(data)
	case SHA384:
		*(*[48]byte)(sum[:]) = sha512.Sum384(data)
	case SHA512:
		sum = sha512.Sum512(data)
	case SHA512t224:
		*(*[28]byte)(sum[:]) = sha512.Sum512_224(data)
	case SHA512t256:
		*(*[32]byte)(sum[:]) = sha512.Sum512_256(data)
	case SHA3t224:
		*(*[28]byte)(sum[:]) = sha3.Sum224(data)
	case SHA3t256:
		*(*[32]byte)(sum[:]) = sha3.Sum256(data)
	case SHA3t384:
		*(*[48]byte)(sum[:]) = sha3.Sum384(data)
	case SHA3t512:
		sum = sha3.Sum512(data)
	}
	return append(out, sum[:a.Size()]...)
}

// Pending collects the input of a digest or a checksum. Summing it in one call
// needs no state on the heap.
type Pending struct{ data []byte }

// Update adds data.
func (p *Pending) Update(mem *udf.Arena, data ...int8) {
	if p.data == nil {
		p.data = mem.Bytes(len(data) + 32)
	}
	p.data = append(p.data, jvm.Unsigned(data)...)
}

// Reset drops the input.
func (p *Pending) Reset() { p.data = p.data[:0] }

// Digest is java.security.MessageDigest.
type Digest struct {
	Algorithm Algorithm
	Pending
}

// NewDigest is MessageDigest.getInstance.
func NewDigest(name string) (*Digest, error) {
	algorithm, err := AlgorithmNamed(name)
	return &Digest{Algorithm: algorithm}, err
}

// Finish returns the digest of the input and then last, and resets d.
func (d *Digest) Finish(mem *udf.Arena, last []int8) []int8 {
	if len(d.data) > 0 {
		d.Update(mem, last...)
		last = jvm.Signed(d.data)
		d.Reset()
	}
	return d.Algorithm.Sum(mem, last)
}

// CRC32 is java.util.zip.CRC32.
func (p *Pending) CRC32() int64 { return int64(crc32.ChecksumIEEE(p.data)) }

// CRC32C is java.util.zip.CRC32C.
func (p *Pending) CRC32C() int64 {
	return int64(crc32.Checksum(p.data, crc32.MakeTable(crc32.Castagnoli)))
}

// Adler32 is java.util.zip.Adler32.
func (p *Pending) Adler32() int64 { return int64(adler32.Checksum(p.data)) }

// Section returns length bytes from offset, or an exception of the class.
func Section(data []int8, offset, length int32, class *jvm.Class) ([]int8, error) {
	if offset < 0 || length < 0 || int(offset)+int(length) > len(data) {
		return nil, class.New("the offset and length are outside the array")
	}
	return data[offset:][:length], nil
}
