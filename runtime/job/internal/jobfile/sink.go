package jobfile

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/jsonc"
	"github.com/udfgen/udfgen/runtime/store"
)

// SinkType is where a result goes.
type SinkType string

// The sinks. Load turns "valkey" into Redis.
const (
	Terminal SinkType = "terminal"
	Parquet  SinkType = "parquet"
	CSV      SinkType = "csv"
	JSONL    SinkType = "jsonl"
	Redis    SinkType = "redis"
)

// Sink says where and how a result is stored.
type Sink struct {
	Type SinkType `json:"type"`
	// Key names the columns that must be unique together, and never NULL.
	Key Names `json:"key,omitempty"`

	Path        string `json:"path,omitempty"`
	Mode        string `json:"mode,omitempty"`
	PartitionBy Names  `json:"partitionBy,omitempty"`
	Compression string `json:"compression,omitempty"`

	// URL, Username and Password may hold ${VARIABLE}s, or secrets themselves.
	URL           string       `json:"url,omitempty"`
	Username      string       `json:"username,omitempty"`
	Password      string       `json:"password,omitempty"`
	TLS           TLS          `json:"tls,omitzero"`
	Layout        store.Layout `json:"layout,omitempty"`
	TTL           Duration     `json:"ttl,omitempty"`
	KeyTemplate   string       `json:"keyTemplate,omitempty"`
	RateLimit     int          `json:"rateLimit,omitempty"`
	AllowEviction bool         `json:"allowEviction,omitempty"`
}

// TLS names PEM files.
type TLS struct {
	CAFile   string `json:"caFile,omitempty"`
	CertFile string `json:"certFile,omitempty"`
	KeyFile  string `json:"keyFile,omitempty"`
}

const maxKeyColumns = 64

var (
	sinkTypes = []string{"terminal", "parquet", "csv", "jsonl", "redis", "valkey"}
	layouts   = []string{"hash", "json", "list", "set", "zset"}
	modes     = []string{"overwrite", "append", "error"}
	fileKeys  = []string{"path", "mode", "partitionBy", "compression"}
	redisKeys = []string{"url", "username", "password", "tls", "layout", "ttl", "keyTemplate", "rateLimit", "allowEviction"}
)

// IsFile reports whether the sink writes files.
func (s *Sink) IsFile() bool { return s.Type == Parquet || s.Type == CSV || s.Type == JSONL }

func (r *reader) checkSink(s *Sink, at *jsonc.Value) {
	s.Type = Terminal
	if at == nil {
		return
	}
	if v := field(at, "type"); v != nil {
		if s.Type = choose[SinkType](r, v, "sink type", sinkTypes...); !slices.Contains(sinkTypes, string(s.Type)) {
			return
		}
	}
	if s.Type == "valkey" {
		s.Type = Redis
	}
	for _, m := range at.Members {
		if slices.Contains(fileKeys, m.Key) && !s.IsFile() || slices.Contains(redisKeys, m.Key) && s.Type != Redis {
			r.errorf(m.Value, `%q does not apply to a sink whose "type" is %q`, m.Key, s.Type)
		}
	}
	if len(s.Key) > maxKeyColumns {
		r.errorf(field(at, "key"), "the key has more columns than the limit of %d", maxKeyColumns)
		return
	}
	for i, name := range s.Key {
		if _, err := store.FindColumn(s.Key[:i], name); err == nil {
			r.errorf(field(at, "key"), "the key names %q twice", name)
		}
	}
	r.resolve(&s.Path, &s.TLS.CAFile, &s.TLS.CertFile, &s.TLS.KeyFile)
	if s.IsFile() {
		r.checkFileSink(s, at)
	} else if s.Type == Redis {
		r.checkRedisSink(s, at)
	}
}

func (r *reader) checkFileSink(s *Sink, at *jsonc.Value) {
	if s.Path == "" {
		r.errorf(at, `a %s sink needs a "path"`, s.Type)
	}
	switch v := field(at, "mode"); {
	case v != nil:
		s.Mode = choose[string](r, v, "mode", modes...)
	case len(s.PartitionBy) > 0:
		// A daily job would wipe the days before it.
		r.errorf(at, `a sink with "partitionBy" needs a "mode": "overwrite" replaces every partition, and "append" adds to them`)
	}
}

// WriteMode returns Mode, or its default.
func (s *Sink) WriteMode() string { return cmp.Or(s.Mode, "overwrite") }

func (r *reader) checkRedisSink(s *Sink, at *jsonc.Value) {
	if s.URL == "" {
		r.errorf(at, `a redis sink needs a "url", such as "redis://127.0.0.1:6379" or "${REDIS_URL}"`)
	}
	if len(s.Key) == 0 {
		r.errorf(at, `a redis sink needs a "key": the columns that identify an entity`)
	}
	s.Layout = store.Hash
	if v := field(at, "layout"); v != nil {
		s.Layout = choose[store.Layout](r, v, "layout", layouts...)
	}
	if v := field(at, "keyTemplate"); v != nil && len(s.Key) > 0 {
		if parts, err := (&store.Table{Key: s.Key, KeyTemplate: s.KeyTemplate}).Template(); err != nil {
			r.errorf(v, "%v", err)
		} else if parts == nil {
			r.errorf(v, "the key template is empty")
		}
	}
}

// Table returns how a job with a Redis sink stores its result.
func (j *Job) Table() store.Table {
	s := &j.Sink
	return store.Table{
		Name: j.Name, Key: s.Key, Layout: s.Layout, KeyTemplate: s.KeyTemplate,
		TTL: time.Duration(s.TTL), RateLimit: s.RateLimit, AllowEviction: s.AllowEviction,
	}
}

// Server returns how to reach a Redis sink. It reads the environment variables
// and the certificates that the sink names.
func (s *Sink) Server() (store.Server, error) {
	var err error
	expand := func(text string, escape func(string) string) string {
		return variable.ReplaceAllStringFunc(text, func(reference string) string {
			name := nameIn(reference)
			value, set := os.LookupEnv(name)
			if !set && err == nil {
				err = fmt.Errorf("the sink needs the environment variable %s, which is not set", name)
			}
			return escape(value)
		})
	}
	read := func(path string) string {
		if path == "" || err != nil {
			return ""
		}
		var data []byte
		data, err = jsonc.ReadFile(path)
		return string(data)
	}
	asIs := func(value string) string { return value }
	// A variable before the @ is a user name or a password, in any characters.
	credentials := strings.LastIndexByte(s.URL, '@') + 1
	server := store.Server{
		URL:      expand(s.URL[:credentials], percentEncode) + expand(s.URL[credentials:], strings.TrimSpace),
		Username: expand(s.Username, asIs),
		Password: expand(s.Password, asIs),
		CA:       read(s.TLS.CAFile),
		Cert:     read(s.TLS.CertFile),
		Key:      read(s.TLS.KeyFile),
	}
	return server, err
}

var variable = regexp.MustCompile(`\$\{[A-Za-z_]\w*\}`)

// nameIn returns the NAME of ${NAME}.
func nameIn(reference string) string { return reference[len("${") : len(reference)-len("}")] }

func percentEncode(text string) string { return url.User(text).String() }
