package ir

const runtimePath = "github.com/udfgen/udfgen/runtime/"

// Packages gives the import path of each qualifier that Go templates may use.
var Packages = map[string]string{
	"bits":    "math/bits",
	"cmp":     "cmp",
	"maps":    "maps",
	"math":    "math",
	"slices":  "slices",
	"strconv": "strconv",
	"strings": "strings",
	"sync":    "sync",
	"time":    "time",
	"utf8":    "unicode/utf8",

	"udf":     runtimePath + "udf",
	"jvm":     runtimePath + "jvm",
	"scala":   runtimePath + "jvm/scala",
	"jregex":  runtimePath + "jvm/jregex",
	"jtime":   runtimePath + "jvm/jtime",
	"jformat": runtimePath + "jvm/jformat",
	"jbig":    runtimePath + "jvm/jbig",
	"jnet":    runtimePath + "jvm/jnet",
	"jutil":   runtimePath + "jvm/jutil",
}
