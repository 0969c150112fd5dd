// Package store publishes feature tables to Redis or Valkey and reads them
// back. It is pure Go. docs/redis.md describes the layout for other languages.
//
// A run takes the table's lock with [Client.Begin], gets a [Plan] from
// [Publication.Start], writes entities under a new version through any number
// of [Writer]s in any processes, and switches the pointer with
// [Publication.Commit]. Services read through a [Reader].
//
// Three rules make that safe. Versions only grow, and the lock holds the
// version of its run, which fences out every earlier run. A version is
// immutable once served. A version that is not current, previous or locked
// can never be served again, so anyone may delete it at any time.
package store

import (
	"strconv"
	"strings"
)

// Format is the version of the layout in Redis.
const Format = 1

const (
	// ownPrefix starts every key but those of a key template.
	ownPrefix = "udfgen:"
	// versionDigits is the width of a version: the server's clock in
	// milliseconds. Being fixed, it lets versions compare as text.
	versionDigits = 13
	// emptySuffix ends the key that stands in for a NULL or empty collection,
	// which Redis cannot hold. No escaped key part looks like it.
	emptySuffix = ":%empty"
	indexShards = 64
)

// keyspace is a table's name, escaped for use in keys.
type keyspace string

func keyspaceOf(name string) keyspace { return keyspace(appendEscaped(nil, name)) }

// The braces put the pointer and the lock in one cluster slot, so that a
// script can use both. Entities have none, and spread over the cluster.
func (k keyspace) meta() string { return ownPrefix + "{" + string(k) + "}:meta" }
func (k keyspace) lock() string { return ownPrefix + "{" + string(k) + "}:lock" }

func (k keyspace) prefix() string                 { return ownPrefix + string(k) + ":" }
func (k keyspace) entities(version string) string { return k.prefix() + version + ":" }

// index names one shard of the record of keys written in place.
func (k keyspace) index(shard int) string { return k.prefix() + "index:" + strconv.Itoa(shard) }

var globEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, "]", `\]`)

// pattern is the SCAN pattern for the entities of all versions.
func (k keyspace) pattern() string {
	return globEscaper.Replace(k.prefix()) + strings.Repeat("[0-9]", versionDigits) + ":*"
}

// versionOf returns the version in a key that matches pattern.
func (k keyspace) versionOf(key string) string {
	return key[len(ownPrefix+":")+len(k):][:versionDigits]
}

// appendEscaped percent-encodes the separator, the braces that would choose a
// cluster slot, and the percent sign itself.
func appendEscaped[T string | []byte](dst []byte, part T) []byte {
	const hex = "0123456789ABCDEF"
	for i := range len(part) {
		switch c := part[i]; c {
		case '%', ':', '{', '}':
			dst = append(dst, '%', hex[c>>4], hex[c&15])
		default:
			dst = append(dst, c)
		}
	}
	return dst
}
