package store

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/redis/rueidis"
	"github.com/tidwall/gjson"

	"github.com/udfgen/udfgen/runtime/internal/escape"
	"github.com/udfgen/udfgen/runtime/udf"
)

// row holds an entity's features, in the schema's order, as appendText writes
// them. It is nil for an entity that is absent.
type row []udf.Null[string]

// appendReads appends the commands that read one entity.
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
			text, member = append(escape.AppendJSON(text, member), ':'), formatScore(scores[i].Score, *t.Elem)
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
