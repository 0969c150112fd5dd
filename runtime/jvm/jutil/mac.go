package jutil

import (
	"crypto"
	"crypto/hmac"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var macHashes = map[string]crypto.Hash{
	"HMACMD5": crypto.MD5, "HMACSHA1": crypto.SHA1, "HMACSHA224": crypto.SHA224, "HMACSHA256": crypto.SHA256,
	"HMACSHA384": crypto.SHA384, "HMACSHA512": crypto.SHA512, "HMACSHA512/224": crypto.SHA512_224, "HMACSHA512/256": crypto.SHA512_256,
	"HMACSHA3-224": crypto.SHA3_224, "HMACSHA3-256": crypto.SHA3_256, "HMACSHA3-384": crypto.SHA3_384, "HMACSHA3-512": crypto.SHA3_512,
}

var errNoKey = jvm.IllegalStateException.New("MAC not initialized")

// Mac is a javax.crypto.Mac that computes an HMAC.
type Mac struct {
	hash crypto.Hash
	key  []int8
	Pending
}

// NewMac is Mac.getInstance.
func NewMac(name string) (*Mac, error) {
	upper := strings.ToUpper(name)
	hash, ok := macHashes[upper]
	switch {
	case ok:
		return &Mac{hash: hash}, nil
	case strings.Contains(upper, "PBE") || strings.HasPrefix(upper, "SSLMAC"):
		return nil, jvm.Unsupported("the MAC " + name)
	}
	return nil, jvm.NoSuchAlgorithmException.New("Algorithm " + name + " not available")
}

// Init is init. The key is not empty.
func (m *Mac) Init(key []int8) {
	m.key = key
	m.Reset()
}

// Add is update.
func (m *Mac) Add(mem *udf.Arena, data []int8) error {
	if m.key == nil {
		return errNoKey
	}
	m.Update(mem, data...)
	return nil
}

// Finish is doFinal.
func (m *Mac) Finish(mem *udf.Arena, last []int8) ([]int8, error) {
	if err := m.Add(mem, last); err != nil {
		return nil, err
	}
	mac := hmac.New(m.hash.New, jvm.Unsigned(m.key))
	mac.Write(m.data)
	m.Reset()
	return jvm.Signed(mac.Sum(mem.Bytes(mac.Size()))), nil
}
