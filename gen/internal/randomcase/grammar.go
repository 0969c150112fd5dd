package randomcase

import "strings"

// In a form, «I» is an expression of kind I, and «I #a:S» one that may use the
// String #a; with "!" after its kind, #a may be assigned. «U» is a statement.

type column struct{ kind, scala, values string }

var scalaTypes = map[string]string{
	"I": "Int", "L": "Long", "D": "Double", "F": "Float", "B": "Boolean", "C": "Char", "S": "String", "N": "Integer",
	"LI": "List[Int]", "LS": "List[String]", "OI": "Option[Int]", "OS": "Option[String]", "M": "Map[String, Int]", "SS": "Set[String]",
}

var parameters = []column{
	{"I", "Int", `0 | 1 | 2 | 3 | -1 | 7 | 33 | -128 | 65536 | 2147483647 | -2147483648`},
	{"N", "Integer", `0 | 1 | -5 | 1000`},
	{"L", "Long", `0 | 1 | -9 | 4294967296 | 9223372036854775807 | -9223372036854775808 | 1700000000000`},
	{"D", "Double", `0.0 | "-0.0" | 1.5 | -2.5 | 0.1 | 1e7 | 1e-4 | 3e19 | "NaN" | "Infinity" | 1234.5678`},
	{"F", "Float", `0.0 | 0.1 | -7.25 | 16777216 | "NaN"`},
	{"B", "Boolean", `true | false`},
	{"S", "String", `"" | "a" | "12" | " -7 " | "a,b,,c," | "Hello World" | "ÉßİΣ" | "x😀y" | "3,1,2" | "1.5e2" | "a b  a"`},
	{"S", "String", `"" | "7" | "b" | "the cat and the hat" | "k=1;j=2" | "007" | "A-b_C" | "\t2\n" | "漢字 かな"`},
	{"LI", "List[Int]", `[] | [1] | [3,1,2] | [0,0,5,-4,5,100] | [2147483647,1]`},
	{"LS", "List[String]", `[] | ["a"] | ["b","a","b"] | ["1",null,""] | ["pear","fig","apple","kiwi","plum","10"]`},
	{"M", "Map[String, Int]", `[] | [["a",1]] | [["z",3],["b",0],["a",2]] | [["a",1],["b",2],["c",3],["d",4],["e",5],["",6]]`},
}

var results = []column{
	{kind: "I", scala: "Int"}, {kind: "I", scala: "Int"}, {kind: "L", scala: "Long"}, {kind: "D", scala: "Double"},
	{kind: "F", scala: "Float"}, {kind: "B", scala: "Boolean"}, {kind: "S", scala: "String"}, {kind: "S", scala: "String"},
	{kind: "S", scala: "String"}, {kind: "LI", scala: "Seq[Int]"}, {kind: "LS", scala: "Seq[String]"},
	{kind: "OI", scala: "Option[Int]"}, {kind: "OS", scala: "Option[String]"}, {kind: "M", scala: "Map[String, Int]"},
}

var leaves = map[string]string{
	"I": "0 | 1 | 2 | 3 | (-1) | 10 | 255 | Int.MaxValue", "L": "0L | 1L | (-3L) | 1000L | Long.MinValue",
	"D": "0.0 | 0.5 | (-1.25) | 100.0 | 1e10", "F": "0f | 0.3f | 2.5f", "B": "true | false", "C": "'a' | ',' | ' ' | '7' | 'É'",
	"S": `"" | "a" | "," | "12" | "Ab c" | "x,y" | (null: String)`, "N": "Integer.valueOf(4) | (null: Integer)",
	"LI": "List(1, 2, 3) | List.empty[Int] | List(0)", "LS": `List("a", "b") | List.empty[String] | List("1", "")`,
	"OI": "Option(2) | Option.empty[Int]", "OS": `Option("o") | Option.empty[String]`,
	"M": `Map("a" -> 1, "12" -> 0) | Map.empty[String, Int]`, "SS": `Set("a", "b") | Set.empty[String]`,
}

func lines(text string) []string {
	var list []string
	for line := range strings.Lines(strings.TrimSpace(text)) {
		list = append(list, strings.Split(strings.TrimSpace(line), " ¦ ")...)
	}
	return list
}

var statements = lines(`
	SET ¦ SET ¦ if («B») SET ¦ { SET; SET } ¦ if («B») SET else SET
	try { SET; SET } catch { case _: Exception => SET }
	«I» match { case 0 | 1 => SET; case _ => () }`)

// controls give any kind τ, whose type is §; ξ is another kind.
var controls = lines(`
	(if («B») «τ» else «τ») ¦ (if («B») «τ» else if («B») «τ» else «τ»)
	({ val #a = «ξ»; «τ #a:ξ» }) ¦ ({ lazy val #a = «ξ»; «τ #a:ξ» }) ¦ ({ val (#a, #b) = («τ», «ξ»); «τ #a:τ #b:ξ» })
	({ var #a: § = «τ»; «U #a:τ!»; #a })
	({ var #a: § = «τ»; for (#b <- «LI».take(3)) «U #a:τ! #b:I»; #a })
	({ var #a: § = «τ»; var #b = 0; while (#b < 3 && «B #a:τ») { «U #a:τ! #b:I»; #b += 1 }; #a })
	({ def #a(#b: §, #c: Int): § = «τ #b:τ #c:I»; #a(#a(«τ», 1), «I») })
	({ def #a(#b: Int, #c: §): § = if (#b <= 0) #c else #a(#b - 1, «τ #b:I #c:τ»); #a(2, «τ») })
	({ def #a(): § = { for (#b <- «LS») { if («B #b:S») return «τ #b:S» }; «τ» }; #a() })
	({ val #a = (#b: String) => «τ #b:S»; #a(«S») }) ¦ ({ require(«B»); «τ» })
	(try «τ» catch { case _: NumberFormatException => «τ» }) ¦ (try «τ» catch { case _: Throwable => «τ» })
	(try «τ» catch { case _: IndexOutOfBoundsException | _: NoSuchElementException => «τ»; case _: RuntimeException => «τ» })
	Try(«τ»).getOrElse(«τ») ¦ (Try(«ξ») match { case Success(#a) => «τ #a:ξ»; case Failure(_) => «τ» })
	Try(«ξ»).map(#a => «τ #a:ξ»).toOption.getOrElse(«τ»)
	(«I» match { case 0 => «τ»; case 1 | 2 => «τ»; case #a if «B #a:I» => «τ #a:I»; case _ => «τ» })
	(«S» match { case null => «τ»; case "" | "a" => «τ»; case #a => «τ #a:S» })
	(«OI» match { case Some(#a) if «B #a:I» => «τ #a:I»; case Some(0) => «τ»; case None => «τ» })
	(«LS» match { case Nil => «τ»; case #a :: Nil => «τ #a:S»; case #a :: #b => «τ #a:S #b:LS» })
	((«B», «OS») match { case (true, Some(#a)) => «τ #a:S»; case (false, _) => «τ»; case _ => «τ» })
	«OS».fold[§](«τ»)(#a => «τ #a:S») ¦ «OI».map(#a => «τ #a:I»).getOrElse(«τ»)
	«LI».take(3).foldLeft[§](«τ»)((#a, #b) => «τ #a:τ #b:I»)`)

var forms = map[string][]string{
	"I": lines(`
		(«I» + «I») ¦ («I» - «I») ¦ («I» * «I») ¦ («I» / «I») ¦ («I» % «I») ¦ (-(«I»)) ¦ (~(«I»)) ¦ («I» << «I») ¦ («I» >>> «I») ¦ («I» >> «I»)
		(«I» & «I») ¦ («I» ^ «I») ¦ «L».toInt ¦ «D».toInt ¦ «F».round ¦ («C» - «C») ¦ «I».toByte.toInt ¦ («N» + 1) ¦ «N».intValue
		math.abs(«I») ¦ («I» max «I») ¦ Math.floorMod(«I», «I») ¦ «S».length ¦ «S».toInt ¦ «S».trim.toInt ¦ «S».hashCode ¦ «S».indexOf(«S»)
		«S».compareTo(«S») ¦ «S».count(#a => «B #a:C») ¦ «LI».sum ¦ «LI».max ¦ «LI».head ¦ «LI».apply(«I») ¦ «LS».size ¦ «LS».indexOf(«S»)
		«LI».count(#a => «B #a:I») ¦ «LI».reduce((#a, #b) => «I #a:I #b:I») ¦ «LS».indexWhere(#a => «B #a:S») ¦ «OI».get ¦ «OI».getOrElse(«I»)
		«M».apply(«S») ¦ «M».getOrElse(«S», «I») ¦ «M».values.sum ¦ «SS».size ¦ «LI».minBy(#a => «D #a:I»)`),
	"L": lines(`
		(«L» + «I») ¦ («L» * «L») ¦ («L» / «L») ¦ («I» % «L») ¦ («L» << «I») ¦ («L» >>> «I») ¦ («L» | «L») ¦ «I».toLong ¦ «D».toLong
		math.round(«D») ¦ «S».toLong ¦ «LI».map(#a => «L #a:I»).sum ¦ («L» min «L»)`),
	"D": lines(`
		(«D» + «D») ¦ («D» * «I») ¦ («L» / «D») ¦ («D» - «F») ¦ («D» % «D») ¦ (-(«D»)) ¦ («D» * «D» + «D») ¦ «L».toDouble ¦ «F».toDouble
		math.sqrt(«D») ¦ math.floor(«D») ¦ math.max(«D», «D») ¦ «D».abs ¦ «S».toDouble ¦ «LI».map(#a => «D #a:I»).sum ¦ math.rint(«D»)`),
	"F": lines(`(«F» + «F») ¦ («F» * «I») ¦ («L» / «F») ¦ («F» % «F») ¦ «D».toFloat ¦ «L».toFloat ¦ («F» min «F»)`),
	"B": lines(`
		(«B» && «B») ¦ («B» || «B») ¦ (!(«B»)) ¦ («B» ^ «B») ¦ («I» < «I») ¦ («I» == «L») ¦ («D» >= «I») ¦ («F» != «D») ¦ («C» > «C»)
		(«S» == «S») ¦ («S» != null) ¦ («S» < «S») ¦ («N» == null) ¦ («N» == «I») ¦ «S».isEmpty ¦ «S».contains(«S») ¦ «S».startsWith(«S»)
		«S».equalsIgnoreCase(«S») ¦ «S».matches("\\w+(,\\w*)*") ¦ «C».isLetter ¦ «C».isDigit ¦ «D».isNaN ¦ «LI».exists(#a => «B #a:I»)
		«LS».forall(#a => «B #a:S») ¦ «LS».contains(«S») ¦ «LI».nonEmpty ¦ («LS» == «LS») ¦ («OI» == «OI») ¦ «OS».isDefined
		«OS».contains(«S») ¦ «M».contains(«S») ¦ «SS».contains(«S») ¦ Try(«I»).isSuccess`),
	"C": lines(`«S».charAt(«I») ¦ «S».head ¦ «S».last ¦ «C».toUpper ¦ («I» & 127).toChar ¦ «S».headOption.getOrElse(«C»)`),
	"S": lines(`
		(«S» + «S») ¦ («S» + «I») ¦ («S» + «D») ¦ («S» + «C») ¦ («S» + «N») ¦ («S» + «OS») ¦ («S» + «LS») ¦ («S» + «M») ¦ («S» + «SS»)
		«L».toString ¦ «F».toString ¦ «B».toString ¦ («I», «S»).toString ¦ «S».trim ¦ «S».toUpperCase ¦ «S».toLowerCase ¦ «S».reverse
		«S».capitalize ¦ «S».take(«I») ¦ «S».dropRight(«I») ¦ «S».substring(«I») ¦ «S».slice(«I», «I») ¦ «S».stripPrefix(«S»)
		«S».replace("a", «S») ¦ «S».replaceAll("[aeiou]+|\\s", "_") ¦ «S».filter(#a => «B #a:C») ¦ «S».map(#a => «C #a:C») ¦ «S».distinct
		«S».takeWhile(#a => «B #a:C») ¦ «S».split(",").apply(«I») ¦ «LS».mkString(",") ¦ «LI».mkString("[", ";", "]") ¦ «LS».last
		«LS».maxBy(#a => «I #a:S») ¦ «OS».orNull ¦ «OS».getOrElse(«S») ¦ "%s:%05d:%.2f".format(«S», «I», «D») ¦ «SS».mkString
		({ val #a = new StringBuilder; «LS».foreach(#b => #a.append(«S #b:S»).append(«I»)); #a.toString })`),
	"N": lines(`Integer.valueOf(«I») ¦ «OI».map(Integer.valueOf(_)).orNull`),
	"LI": lines(`
		List(«I», «I») ¦ («I» :: «LI») ¦ («LI» :+ «I») ¦ («LI» ++ «LI») ¦ «LI».map(#a => «I #a:I») ¦ «LS».map(#a => «I #a:S»)
		«LI».filter(#a => «B #a:I») ¦ «LS».flatMap(#a => «OI #a:S») ¦ «LI».take(3).flatMap(#a => «LI #a:I») ¦ «LI».sorted ¦ «LI».distinct
		«LI».reverse ¦ «LI».drop(«I») ¦ «LI».tail ¦ «LI».takeWhile(#a => «B #a:I») ¦ «LI».scanLeft(«I»)(_ + _) ¦ (0 until «I» % 5).toList
		«LI».zip(«LS»).map { case (#a, #b) => «I #a:I #b:S» } ¦ «LI».collect { case #a if «B #a:I» => «I #a:I» } ¦ «M».values.toList
		(for (#a <- «LI».take(4); if «B #a:I»; #b <- «OI») yield «I #a:I #b:I») ¦ «LI».grouped(2).map(_.sum).toList
		({ val #a = mutable.ArrayBuffer[Int](); for (#b <- «LS») if («B #b:S») #a += «I #b:S»; #a.toList })
		({ val #a = «LI».toArray; #a(«I» % 3) = «I»; #a.toList })`),
	"LS": lines(`
		List(«S», «S») ¦ «S».split(",").toList ¦ «S».split("\\s+").toList ¦ «S».split(',').map(#a => «S #a:S»).toList ¦ («S» :: «LS»)
		«LI».map(#a => «S #a:I») ¦ «LS».filter(#a => «B #a:S») ¦ «LS».map(#a => «S #a:S») ¦ «LS».sortBy(#a => «I #a:S») ¦ «LS».distinct
		«LS».filter(_ != null).sorted ¦ «LS».dropWhile(#a => «B #a:S») ¦ «LS».zipWithIndex.map { case (#a, #b) => «S #a:S #b:I» }
		«LS».partition(#a => «B #a:S»)._2 ¦ «OS».toList ¦ «M».keys.toList ¦ «SS».toList ¦ "\\w+".r.findAllIn(«S»).toList`),
	"OI": lines(`
		Option(«I») ¦ «S».toIntOption ¦ Try(«I»).toOption ¦ «LI».headOption ¦ «LI».find(#a => «B #a:I») ¦ «LI».lift(«I») ¦ «M».get(«S»)
		«OI».filter(#a => «B #a:I») ¦ «OS».map(#a => «I #a:S») ¦ «OS».flatMap(#a => «OI #a:S») ¦ «OI».orElse(«OI») ¦ «LI».maxOption
		(for (#a <- «OI»; #b <- «OS») yield «I #a:I #b:S»)`),
	"OS": lines(`
		Option(«S») ¦ Try(«S»).toOption ¦ «LS».lastOption ¦ «OS».filter(#a => «B #a:S») ¦ «OI».map(#a => «S #a:I») ¦ Option.when(«B»)(«S»)
		«LS».collectFirst { case #a if «B #a:S» => «S #a:S» } ¦ "\\d+".r.findFirstIn(«S»)`),
	"M": lines(`
		(«M» + («S».trim -> «I»)) ¦ («M» - «S») ¦ («M» ++ «M») ¦ «M».filter { case (#a, #b) => «B #a:S #b:I» }
		«M».map { case (#a, #b) => («S #a:S».trim, «I #b:I») } ¦ «LS».map(#a => (#a.trim, «I #a:S»)).toMap
		«LS».groupBy(#a => «S #a:S».trim).map { case (#a, #b) => (#a, «I #b:LS») }
		({ val #a = mutable.Map[String, Int](); for (#b <- «LS») #a(#b.trim) = #a.getOrElse(#b, 0) + «I»; #a.toMap })`),
	"SS": lines(`«LS».toSet[String] ¦ («SS» + «S») ¦ («SS» & «SS») ¦ («SS» ++ «LS») ¦ «SS».map(#a => «S #a:S») ¦ «M».keySet`),
}
