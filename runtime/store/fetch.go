package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/redis/rueidis"
	"github.com/tidwall/gjson"

	"github.com/udfgen/udfgen/runtime/udf"
)

// ErrNotPublished says that no version of a table has been published.
var ErrNotPublished = errors.New("no version has been published")

// maxFetchAttempts bounds a read that a new version overtakes again and again.
const maxFetchAttempts = 16

// row holds an entity's features, in the schema's order, as appendText writes
// them. It is nil for an entity that is absent.
type row []udf.Null[string]

// view is what reading one version takes.
type view struct {
	manifest *Manifest
	*Schema
	position map[string]int // of each feature in a row
}

// fetcher reads the rows of a table, and remembers the version it last saw.
type fetcher struct {
	client *Client
	name   string
	last   atomic.Pointer[view]
}

func (f *fetcher) refresh(ctx context.Context) (*view, error) {
	manifest, _, err := f.client.Versions(ctx, f.name)
	if err != nil {
		return nil, err
	}
	if manifest == nil {
		return nil, fmt.Errorf("%q: %w", f.name, ErrNotPublished)
	}
	schema, err := manifest.schema()
	if err != nil {
		return nil, err
	}
	v := &view{manifest: manifest, Schema: schema, position: map[string]int{}}
	for n, i := range schema.features {
		v.position[schema.columns[i].Name] = n
	}
	f.last.Store(v)
	return v, nil
}

// fetch returns rows that all belong to one version, served during the call.
// It reads from the version that it last saw and checks the pointer afterwards,
// which takes one round trip and also catches a version deleted under it.
func (f *fetcher) fetch(ctx context.Context, keys []Key) (*view, []row, error) {
	v := f.last.Load()
	for range maxFetchAttempts {
		fresh := v == nil
		if fresh {
			var err error
			if v, err = f.refresh(ctx); err != nil {
				return nil, nil, err
			}
		}
		names, err := v.redisKeys(keys)
		if err != nil && fresh {
			return nil, nil, err
		}
		if err == nil {
			if rows, current, err := f.read(ctx, v, names); err != nil || current {
				return v, rows, err
			}
		}
		v = nil
	}
	return nil, nil, fmt.Errorf("%q changed version during each of %d reads", f.name, maxFetchAttempts)
}

func (f *fetcher) read(ctx context.Context, v *view, keys []string) (rows []row, current bool, err error) {
	c := f.client
	pointer := func() rueidis.Completed {
		return c.redis.B().Hget().Key(keyspaceOf(f.name).meta()).Field("current").Build()
	}
	commands := make([]rueidis.Completed, 0, 2*len(keys)+1)
	for _, key := range keys {
		commands = v.appendReads(commands, c.redis.B(), key)
	}
	results := c.redis.DoMulti(ctx, append(commands, pointer())...)
	for i := range results {
		if err := results[i].Error(); err != nil && !rueidis.IsRedisNil(err) {
			return nil, false, c.explain(err)
		}
	}
	rows = make([]row, len(keys))
	for i := range rows {
		if rows[i], err = v.parseRow(results[i*len(commands)/len(keys):]); err != nil {
			return nil, false, fmt.Errorf("the key %q does not hold what its manifest says: %w", keys[i], err)
		}
	}
	served := results[len(commands)]
	// Cluster nodes answer in any order, so an entity may have been deleted
	// after the pointer was read.
	if c.isCluster() && slices.ContainsFunc(rows, func(r row) bool { return r == nil }) {
		served = c.redis.Do(ctx, pointer())
	}
	version, err := served.ToString()
	if err != nil && !rueidis.IsRedisNil(err) {
		return nil, false, c.explain(err)
	}
	return rows, version == v.manifest.Version, nil
}

func (v *view) appendReads(commands []rueidis.Completed, build rueidis.Builder, key string) []rueidis.Completed {
	switch v.layout {
	case Hash:
		return append(commands, build.Hgetall().Key(key).Build())
	case JSON:
		return append(commands, build.Get().Key(key).Build())
	case List:
		commands = append(commands, build.Lrange().Key(key).Start(0).Stop(-1).Build())
	case Set:
		commands = append(commands, build.Smembers().Key(key).Build())
	case SortedSet:
		commands = append(commands, build.Zrange().Key(key).Min("0").Max("-1").Withscores().Build())
	}
	if v.manifest.InPlace() {
		return commands
	}
	return append(commands, build.Get().Key(key+emptySuffix).Build())
}

// parseRow reads the answers to appendReads, which start results.
func (v *view) parseRow(results []rueidis.RedisResult) (row, error) {
	switch v.layout {
	case Hash:
		return v.parseHash(results[0])
	case JSON:
		return v.parseObject(results[0])
	}
	text, err := v.collectionJSON(results[0])
	if err != nil {
		return nil, err
	}
	if text == "" && !v.manifest.InPlace() {
		text, _ = results[1].ToString() // the only error left is an absent key
	}
	switch text {
	case "":
		return nil, nil
	case "null":
		return row{{}}, nil
	}
	return row{udf.Some(text)}, nil
}

func (v *view) parseHash(result rueidis.RedisResult) (row, error) {
	fields, err := result.AsStrMap()
	if err != nil || len(fields) == 0 {
		return nil, err
	}
	r := make(row, len(v.features))
	for n, i := range v.features {
		r[n].V, r[n].Valid = fields[v.columns[i].Name]
	}
	return r, nil
}

func (v *view) parseObject(result rueidis.RedisResult) (row, error) {
	text, err := result.ToString()
	if rueidis.IsRedisNil(err) {
		return nil, nil
	}
	object := gjson.Parse(text)
	if err != nil || !object.IsObject() || !gjson.Valid(text) {
		return nil, cmp.Or(err, errors.New("not a JSON object"))
	}
	r := make(row, len(v.features))
	for name, value := range object.ForEach {
		if n, known := v.position[name.Str]; known {
			r[n] = textOf(value)
		}
	}
	return r, nil
}

// textOf turns what appendJSON wrote into what appendText writes.
func textOf(value gjson.Result) udf.Null[string] {
	switch value.Type {
	case gjson.Null:
		return udf.Null[string]{}
	case gjson.String:
		return udf.Some(value.Str)
	default:
		return udf.Some(value.Raw)
	}
}

// collectionJSON turns a list, set or sorted set into JSON, or "" if it is absent.
func (v *view) collectionJSON(result rueidis.RedisResult) (string, error) {
	t := v.columns[v.features[0]].Type
	members, scores, err := v.members(result, *t.Elem)
	if err != nil || len(members) == 0 {
		return "", err
	}
	var text []byte
	for i, member := range members {
		text = append(text, ',')
		if t.Kind == udf.KindMap {
			text, member = append(appendQuoted(text, member), ':'), formatScore(scores[i].Score, *t.Elem)
		}
		text = appendTextAsJSON(text, *t.Elem, member)
	}
	if t.Kind == udf.KindMap {
		return "{" + string(text[1:]) + "}", nil
	}
	return "[" + string(text[1:]) + "]", nil
}

func (v *view) members(result rueidis.RedisResult, elem udf.Type) (members []string, scores []rueidis.ZScore, err error) {
	if v.layout == SortedSet {
		scores, err = result.AsZScores()
		for _, scored := range scores {
			members = append(members, scored.Member)
		}
		return members, scores, err
	}
	members, err = result.AsStrSlice()
	if v.layout == Set {
		// Redis returns a set in any order, and callers deserve the same one each time.
		slices.Sort(members)
		if isNumber(elem) {
			slices.SortStableFunc(members, func(a, b string) int {
				x, _ := strconv.ParseFloat(a, 64)
				y, _ := strconv.ParseFloat(b, 64)
				return cmp.Compare(x, y)
			})
		}
	}
	return members, nil, err
}

func formatScore(score float64, t udf.Type) string {
	if isInteger(t) {
		return strconv.FormatInt(int64(score), 10)
	}
	return string(appendFloat(nil, score, floatBits(t)))
}

func floatBits(t udf.Type) int {
	if t.Kind == udf.KindFloat {
		return 32
	}
	return 64
}
