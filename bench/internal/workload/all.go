package workload

import (
	"crypto/sha256"
	"database/sql/driver"
	"encoding/hex"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"
)

type args = []driver.Value

const (
	hostPattern    = `^https?://(?:www\.)?([^/:?#]+)`
	emailPattern   = `[A-Za-z0-9._]+@[A-Za-z0-9.]+\.[a-z]{2,}`
	originPattern  = `^https?://[^/]+`
	productPattern = `/(?:products|cart)/(\d+)`

	emailDuckDB = `lower(trim(email))`
	emailPolars = `col("email").str.strip_chars().str.to_lowercase()`
	hostDuckDB  = `regexp_extract(url, '` + hostPattern + `', 1)`
	hostPolars  = `col("url").str.extract(r"` + hostPattern + `").fill_null("")`
	tagsDuckDB  = `array_to_string([trim(tag) for tag in string_split(lower(tags), ',') if trim(tag) <> ''], '|')`
	tagsPolars  = `col("tags").str.to_lowercase().str.split(",").list.eval(element().str.strip_chars()).list.filter(element() != "").list.join("|")`

	uuidDigest = `count(DISTINCT id), count(DISTINCT v), count_if(regexp_full_match(v, '[0-9a-f-]{14}4[0-9a-f-]{21}'))`
)

var (
	hostRegexp    = regexp.MustCompile(hostPattern)
	emailRegexp   = regexp.MustCompile("^" + emailPattern + "$")
	productRegexp = regexp.MustCompile(productPattern)
	originRegexp  = regexp.MustCompile(originPattern)
	slugRegexp    = regexp.MustCompile(`[^a-z0-9]+`)
)

// All holds the workloads. To add one, add its UDF to udfs.json and an entry here.
var All = []Workload{
	{
		Name: "sum3", Kind: Arithmetic, Reduce: "sum", Call: "sum3(a, b, c)",
		DuckDB: "a + b + c",
		Polars: `col("a") + col("b") + col("c")`,
		Row:    func(a args) (any, error) { return a[0].(int32) + a[1].(int32) + a[2].(int32), nil },
	},
	{
		Name: "haversine", Kind: Trigonometry, Reduce: "sum", Call: "haversine(lat1, lon1, lat2, lon2)",
		DuckDB: `2 * 6371.0 * asin(sqrt(sin(radians(lat2 - lat1) / 2) * sin(radians(lat2 - lat1) / 2)
			+ cos(radians(lat1)) * cos(radians(lat2)) * (sin(radians(lon2 - lon1) / 2) * sin(radians(lon2 - lon1) / 2))))`,
		Polars: `2 * 6371.0 * (((col("lat2") - col("lat1")).radians() / 2).sin() ** 2
			+ col("lat1").radians().cos() * col("lat2").radians().cos() * ((col("lon2") - col("lon1")).radians() / 2).sin() ** 2).sqrt().arcsin()`,
		Row: func(a args) (any, error) {
			const radian = math.Pi / 180
			lat1, lon1, lat2, lon2 := a[0].(float64)*radian, a[1].(float64)*radian, a[2].(float64)*radian, a[3].(float64)*radian
			north, east := math.Sin((lat2-lat1)/2), math.Sin((lon2-lon1)/2)
			return 2 * 6371.0 * math.Asin(math.Sqrt(north*north+math.Cos(lat1)*math.Cos(lat2)*east*east)), nil
		},
	},
	{
		Name: "normalize_email", Reduce: "max", Call: "normalize_email(email)", DuckDB: emailDuckDB, Polars: emailPolars,
		Row: func(a args) (any, error) { return strings.ToLower(strings.TrimSpace(a[0].(string))), nil },
	},
	{
		Name: "host", Reduce: "max", Call: "host(url)", DuckDB: hostDuckDB, Polars: hostPolars,
		Scala: `{ val host = """` + hostPattern + `""".r; (url: String) => host.findFirstMatchIn(url).map(_.group(1)).getOrElse("") }`,
		Row: func(a args) (any, error) {
			if match := hostRegexp.FindStringSubmatch(a[0].(string)); match != nil {
				return match[1], nil
			}
			return "", nil
		},
	},
	{
		Name: "clean_tags", Reduce: "max", Call: "clean_tags(tags)", DuckDB: tagsDuckDB, Polars: tagsPolars,
		Row: func(a args) (any, error) {
			tags := make([]string, 0, 8)
			for tag := range strings.SplitSeq(strings.ToLower(a[0].(string)), ",") {
				if tag = strings.TrimSpace(tag); tag != "" {
					tags = append(tags, tag)
				}
			}
			return strings.Join(tags, "|"), nil
		},
	},
	{
		Name: "initials", Reduce: "max", Call: "initials(name)",
		DuckDB: `upper(array_to_string([left(word, 1) for word in string_split(name, ' ')], '.'))`,
		Polars: `col("name").str.split(" ").list.eval(element().str.head(1)).list.join(".").str.to_uppercase()`,
		Row: func(a args) (any, error) {
			var initials []byte
			for word := range strings.SplitSeq(a[0].(string), " ") {
				first, _ := utf8.DecodeRuneInString(word)
				initials = append(utf8.AppendRune(initials, unicode.ToUpper(first)), '.')
			}
			return string(initials[:len(initials)-1]), nil
		},
	},
	{
		Name: "digits", Reduce: "max", Call: "digits(phone)",
		DuckDB: `regexp_replace(phone, '[^0-9]+', '', 'g')`,
		Polars: `col("phone").str.replace_all("[^0-9]+", "")`,
		Scala:  `{ val other = "[^0-9]".r; (phone: String) => Option(phone).map(other.replaceAllIn(_, "")) }`,
		Row: func(a args) (any, error) {
			return strings.Map(func(r rune) rune {
				if r < '0' || r > '9' {
					return -1
				}
				return r
			}, a[0].(string)), nil
		},
	},
	{
		Name: "slug", Reduce: "max", Call: "slug(title)",
		DuckDB: `trim(regexp_replace(lower(title), '[^a-z0-9]+', '-', 'g'), '-')`,
		Polars: `col("title").str.to_lowercase().str.replace_all("[^a-z0-9]+", "-").str.strip_chars("-")`,
		Scala:  `{ val other = "[^a-z0-9]+".r; (title: String) => other.replaceAllIn(title.toLowerCase, "-").stripPrefix("-").stripSuffix("-") }`,
		Row: func(a args) (any, error) {
			return strings.Trim(slugRegexp.ReplaceAllLiteralString(strings.ToLower(a[0].(string)), "-"), "-"), nil
		},
	},
	{
		Name: "is_email", Reduce: "sum", Call: "CAST(is_email(email) AS INT)",
		DuckDB: `regexp_full_match(email, '` + emailPattern + `')::INT`,
		Polars: `col("email").str.contains(r"^` + emailPattern + `$").cast(Int32)`,
		Scala:  `{ val valid = """` + emailPattern + `""".r; (email: String) => valid.matches(email) }`,
		Row:    func(a args) (any, error) { return emailRegexp.MatchString(a[0].(string)), nil },
	},
	{
		Name: "long_words", Reduce: "sum", Call: "long_words(title)",
		DuckDB: `len(list_filter(string_split(title, ' '), lambda word: length(word) > 4))`,
		Polars: `col("title").str.split(" ").list.eval(element().str.len_chars() > 4).list.sum()`,
		Row: func(a args) (any, error) {
			var n int32
			for word := range strings.SplitSeq(a[0].(string), " ") {
				if utf8.RuneCountInString(word) > 4 {
					n++
				}
			}
			return n, nil
		},
	},
	{
		Name: "iso_day", Reduce: "max", Call: "iso_day(day)",
		DuckDB: `strptime(day, '%d/%m/%Y')::DATE::VARCHAR`,
		Polars: `col("day").str.to_date("%d/%m/%Y").cast(String)`,
		Scala:  `(day: String) => LocalDate.parse(day, Formats.day).toString`,
		Row: func(a args) (any, error) {
			day, err := time.Parse("02/01/2006", a[0].(string))
			return day.Format(time.DateOnly), err
		},
	},
	{
		Name: "hour_label", Reduce: "max", Call: "hour_label(ts)",
		DuckDB: `strftime(make_timestamp(epoch_us(ts)), '%Y-%m-%d %H')`,
		Polars: `col("ts").dt.replace_time_zone(None).dt.strftime("%Y-%m-%d %H")`,
		Scala:  `(ts: Timestamp) => ts.toLocalDateTime.format(Formats.hour)`,
		Row:    func(a args) (any, error) { return a[0].(time.Time).UTC().Format("2006-01-02 15"), nil },
	},
	{
		Name: "order_code", Reduce: "max", Call: "order_code(country, id)",
		DuckDB: `country || '-' || lpad(id::VARCHAR, 9, '0')`,
		Polars: `concat_str(col("country"), col("id").cast(String).str.zfill(9), separator="-")`,
		Row:    func(a args) (any, error) { return fmt.Sprintf("%s-%09d", a[0], a[1]), nil },
	},
	{
		Name: "passing_total", Reduce: "sum", Call: "passing_total(scores)",
		DuckDB: `coalesce(list_sum(list_filter(scores, lambda score: score >= 50)), 0)::BIGINT`,
		Polars: `col("scores").list.filter(element() >= 50).list.sum()`,
		Row: func(a args) (any, error) {
			var total int32
			for _, score := range a[0].([]any) {
				if score.(int32) >= 50 {
					total += score.(int32)
				}
			}
			return total, nil
		},
	},
	{
		Name: "device", Reduce: "max", Call: "device(attrs)",
		DuckDB: `upper(coalesce(attrs['device'], 'unknown'))`,
		Polars: `col("attrs").list.filter(element().struct.field("key") == "device").list.first().struct.field("value").fill_null("unknown").str.to_uppercase()`,
		Row: func(a args) (any, error) {
			if device, ok := lookUp(a[0], "device"); ok {
				return strings.ToUpper(device.(string)), nil
			}
			return "UNKNOWN", nil
		},
	},
	{
		Name: "parse_int", Reduce: "sum", Call: "parse_int(clean_number)",
		DuckDB: `coalesce(TRY_CAST(clean_number AS INT), -1)`,
		Polars: `col("clean_number").cast(Int32, strict=False).fill_null(-1)`,
		Scala:  `(s: String) => s.toIntOption.getOrElse(-1)`,
		Row: func(a args) (any, error) {
			if n, err := strconv.ParseInt(a[0].(string), 10, 32); err == nil {
				return int32(n), nil
			}
			return int32(-1), nil
		},
	},
	{
		Name: "parse_dirty", Reduce: "sum", Call: "parse_int(dirty_number)",
		DuckDB: `coalesce(TRY_CAST(dirty_number AS INT), -1)`,
		Polars: `col("dirty_number").cast(Int32, strict=False).fill_null(-1)`,
	},
	{
		Name: "teaser", Reduce: "max", Call: "teaser(title)",
		DuckDB: `CASE WHEN length(title) > 24 THEN rtrim(left(title, 21)) || '...' ELSE title END`,
		Polars: `when(col("title").str.len_chars() > 24).then(col("title").str.head(21).str.strip_chars_end() + "...").otherwise(col("title"))`,
		Row: func(a args) (any, error) {
			if title := []rune(a[0].(string)); len(title) > 24 {
				return strings.TrimSpace(string(title[:21])) + "...", nil
			}
			return a[0], nil
		},
	},
	{
		Name: "days_left", Reduce: "sum", Call: "days_left(ts)",
		DuckDB: `last_day(make_timestamp(epoch_us(ts))) - make_timestamp(epoch_us(ts))::DATE`,
		Polars: `(col("ts").dt.replace_time_zone(None).dt.days_in_month() - col("ts").dt.replace_time_zone(None).dt.day()).cast(Int32)`,
		Row: func(a args) (any, error) {
			year, month, day := a[0].(time.Time).UTC().Date()
			return int32(time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day() - day), nil
		},
	},
	{
		Name: "score_spread", Reduce: "sum", Call: "score_spread(scores)",
		DuckDB: `list_stddev_pop(scores)`,
		Polars: `col("scores").list.std(ddof=0)`,
		Row: func(a args) (any, error) {
			scores := a[0].([]any)
			if len(scores) == 0 {
				return nil, nil
			}
			var sum, squares float64
			for _, score := range scores {
				x := float64(score.(int32))
				sum, squares = sum+x, squares+x*x
			}
			n := float64(len(scores))
			return math.Sqrt(n*squares-sum*sum) / n, nil
		},
	},
	{
		Name: "product_id", Reduce: "sum", Call: "product_id(url)",
		DuckDB: `coalesce(TRY_CAST(regexp_extract(url, '` + productPattern + `', 1) AS BIGINT), 0)`,
		Polars: `col("url").str.extract(r"` + productPattern + `").cast(Int64).fill_null(0)`,
		Scala:  `{ val Product = """` + productPattern + `""".r.unanchored; (url: String) => url match { case Product(id) => id.toLong; case _ => 0L } }`,
		Row: func(a args) (any, error) {
			if match := productRegexp.FindStringSubmatch(a[0].(string)); match != nil {
				return strconv.ParseInt(match[1], 10, 64)
			}
			return int64(0), nil
		},
	},
	{
		Name: "attr_line", Reduce: "max", Call: "attr_line(attrs)",
		DuckDB: `array_to_string(list_sort([entry.key || ':' || entry.value for entry in map_entries(attrs)]), ';')`,
		Polars: `col("attrs").list.eval(element().struct.field("key") + ":" + element().struct.field("value")).list.sort().list.join(";")`,
		Row: func(a args) (any, error) {
			var entries []string
			for _, key := range a[0].(interface{ Keys() []any }).Keys() {
				value, _ := lookUp(a[0], key.(string))
				entries = append(entries, key.(string)+":"+value.(string))
			}
			slices.Sort(entries)
			return strings.Join(entries, ";"), nil
		},
	},
	{
		Name: "email_key", Reduce: "max", Call: "email_key(email)",
		DuckDB: `sha256(trim(email))`,
		Scala:  `(email: String) => java.util.HexFormat.of.formatHex(MessageDigest.getInstance("SHA-256").digest(email.trim.getBytes("UTF-8")))`,
		Row: func(a args) (any, error) {
			sum := sha256.Sum256([]byte(strings.TrimSpace(a[0].(string))))
			return hex.EncodeToString(sum[:]), nil
		},
	},
	{
		Name: "url_path", Reduce: "max", Call: "url_path(url)",
		DuckDB: `split_part(regexp_replace(url, '` + originPattern + `', ''), '?', 1)`,
		Polars: `col("url").str.replace(r"` + originPattern + `", "").str.splitn("?", 2).struct[0]`,
		Scala:  `{ val origin = """` + originPattern + `""".r; (url: String) => origin.replaceFirstIn(url, "").takeWhile(_ != '?') }`,
		Row: func(a args) (any, error) {
			path, _, _ := strings.Cut(a[0].(string)[len(originRegexp.FindString(a[0].(string))):], "?")
			return path, nil
		},
	},
	{
		Name: "quarter", Reduce: "max", Call: "quarter(ts)",
		DuckDB: `year(make_timestamp(epoch_us(ts))) || '-Q' || quarter(make_timestamp(epoch_us(ts)))`,
		Polars: `concat_str(col("ts").dt.replace_time_zone(None).dt.year(), col("ts").dt.replace_time_zone(None).dt.quarter(), separator="-Q")`,
		Row: func(a args) (any, error) {
			year, month, _ := a[0].(time.Time).UTC().Date()
			return strconv.Itoa(year) + "-Q" + strconv.Itoa(int(month-1)/3+1), nil
		},
	},
	{
		Name: "best_scores", Reduce: "max", Call: "best_scores(scores)",
		DuckDB: `array_to_string(list_reverse_sort(scores)[:2], '-')`,
		Polars: `col("scores").list.sort(descending=True).list.head(2).cast(List(String)).list.join("-")`,
		Row: func(a args) (any, error) {
			scores := a[0].([]any)
			slices.SortFunc(scores, func(x, y any) int { return int(y.(int32) - x.(int32)) })
			best := make([]string, min(len(scores), 2))
			for i := range best {
				best[i] = strconv.Itoa(int(scores[i].(int32)))
			}
			return strings.Join(best, "-"), nil
		},
	},
	{
		Name: "area_code", Reduce: "sum", Call: "area_code(phone)",
		DuckDB: `substr(phone, strpos(phone, '(') + 1, strpos(phone, ')') - strpos(phone, '(') - 1)::INT`,
		Polars: `col("phone").str.splitn("(", 2).struct[1].str.splitn(")", 2).struct[0].cast(Int32)`,
		Row: func(a args) (any, error) {
			phone := a[0].(string)
			n, err := strconv.ParseInt(phone[strings.IndexByte(phone, '(')+1:strings.IndexByte(phone, ')')], 10, 32)
			return int32(n), err
		},
	},
	{
		Name: "mask_email", Reduce: "max", Call: "mask_email(email)",
		DuckDB: `left(trim(email), 1) || '***@' || split_part(trim(email), '@', 2)`,
		Polars: `concat_str(col("email").str.strip_chars().str.head(1), col("email").str.strip_chars().str.splitn("@", 2).struct[1], separator="***@")`,
		Scala:  `(email: String) => { val s = email.trim; s.take(1) + "***" + s.substring(s.indexOf('@')) }`,
		Row: func(a args) (any, error) {
			user, domain, _ := strings.Cut(strings.TrimSpace(a[0].(string)), "@")
			return user[:1] + "***@" + domain, nil
		},
	},
	{
		Name: "campaign", Reduce: "max", Call: "campaign(url)",
		DuckDB: `split_part(string_split(url, 'campaign=')[2], '&', 1)`,
		Polars: `col("url").str.splitn("campaign=", 2).struct[1].str.splitn("&", 2).struct[0]`,
		Scala:  `(url: String) => { val at = url.indexOf("campaign="); if (at < 0) null else url.substring(at + 9).takeWhile(_ != '&') }`,
		Row: func(a args) (any, error) {
			_, rest, found := strings.Cut(a[0].(string), "campaign=")
			if value, _, _ := strings.Cut(rest, "&"); found {
				return value, nil
			}
			return nil, nil
		},
	},
	{
		Name: "features", Kind: FeatureJob,
		Call:   features("normalize_email(email)", "host(url)", "clean_tags(tags)"),
		DuckDB: features(emailDuckDB, hostDuckDB, tagsDuckDB),
		Polars: `t.with_columns(email=` + emailPolars + `, site=` + hostPolars + `, tags=` + tagsPolars + `)
			.group_by("user_id").agg(visits=len(), email=max("email"), site=max("site"), tags=max("tags"))`,
		Digest: "count(*), sum(hash(user_id, visits::BIGINT, email, site, tags))",
	},
	{
		Name: "random_uuid", Kind: UUID, Call: "SELECT id, random_uuid() AS v FROM t", Digest: uuidDigest,
		Row: func(args) (any, error) { return uuid.NewString(), nil },
	},
	{
		Name: "native_uuid", Kind: UUID, Call: "SELECT id, native_uuid() AS v FROM t", Digest: uuidDigest,
		DuckDB: "SELECT id, uuid()::VARCHAR AS v FROM t",
		Spark:  "SELECT id, uuid() AS v FROM t",
	},
}

func features(email, site, tags string) string {
	return fmt.Sprintf("SELECT user_id, count(*) AS visits, max(%s) AS email, max(%s) AS site, max(%s) AS tags FROM t GROUP BY user_id", email, site, tags)
}

// lookUp reads a map as the worker for duckdb-go hands it over.
func lookUp(entries driver.Value, key string) (any, bool) {
	return entries.(interface{ Get(key any) (any, bool) }).Get(key)
}
