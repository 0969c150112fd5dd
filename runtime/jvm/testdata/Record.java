// Records the JVM's answers to seeded calls, for the tests of jvm and jformat:
//
//   java -cp scala-library.jar testdata/Record.java jvm 150 | gzip -9n > testdata/answers.tsv.gz
//   java -cp scala-library.jar testdata/Record.java jformat 150 | gzip -9n > jformat/testdata/answers.tsv.gz
//
// For a deeper check, record more rounds and pass the file to go test as -answers.
import java.io.*;
import java.lang.reflect.Array;
import java.math.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.Callable;
import scala.collection.StringOps$;

public class Record {
  static final Random random = new Random(17);
  static final StringOps$ ops = StringOps$.MODULE$;
  static final PrintStream out = new PrintStream(new BufferedOutputStream(System.out));

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[1]);
    if (args[0].equals("jvm")) {
      edges();
      for (int i = 0; i < rounds; i++) { strings(); encodings(); numbers(); math(); }
    } else {
      for (int i = 0; i < 10 * rounds; i++) { formatter(); decimalFormat(); }
    }
    out.flush();
  }

  static void record(String name, Callable<Object> call, Object... args) {
    StringJoiner line = new StringJoiner("\t").add(name);
    for (Object arg : args) line.add(encode(arg));
    try { line.add(encode(call.call())); } catch (Exception e) { line.add("!" + e.getClass().getName()); }
    out.println(line);
  }

  static String encode(Object value) {
    if (value instanceof Double || value instanceof Float) return "" + Double.doubleToLongBits(((Number) value).doubleValue());
    if (value instanceof Character c) return "" + (int) c;
    if (value instanceof scala.collection.Iterator<?> i) return encode(scala.jdk.javaapi.CollectionConverters.asJava(i.toList()).toArray());
    if (value.getClass().isArray()) {
      StringJoiner all = new StringJoiner(" ");
      for (int i = 0; i < Array.getLength(value); i++) all.add(encode(Array.get(value, i)));
      return all.toString();
    }
    if (!(value instanceof CharSequence s)) return value.toString();
    StringBuilder text = new StringBuilder("\"");
    s.chars().forEach(c -> text.append(c < ' ' || c > '~' || c == '\\' ? "\\" + Integer.toHexString(0x10000 | c).substring(1) : (char) c));
    return text + "\"";
  }

  static int upTo(int n) { return random.nextInt(n); }
  static String pick(String choices) { String[] all = choices.split("~", -1); return all[upTo(all.length)]; }
  static String text(String pieces, int most) {
    StringBuilder s = new StringBuilder();
    for (int n = upTo(most + 1); n > 0; n--) s.append(pick(pieces));
    return s.toString();
  }

  static final String ASCII = "a~a~b~A~Z~z~@~[~`~{~,~,~ ~|~\n~\r~\t";
  static final String MIXED = ASCII + "~\u00e9~\u00df~\u0130~\u0131~\u01c6~\u4e2d~\ud55c~\uffee~\u2003~\u00a0~\ud83d\ude00~\ud83d\ude01~\ud801\udc00~\ud83d~\ude00";

  static void edges() {
    for (int first = 0; first < 0x110000; first += 0x2000) {
      int start = first;
      record("Characters", () -> { int hash = 0; for (int c = start; c < start + 0x2000; c++) hash = 31 * hash + character(c).hashCode(); return hash; }, start, 0x2000);
    }
    for (int e = -1074; e < 1024; e++) { double x = Math.scalb(1.0, e); record("DoubleString", () -> "" + x, x); }
    for (int e = -149; e < 128; e++) { float x = Math.scalb(1f, e); record("FloatString", () -> "" + x, x); }
    for (int e = -25; e <= 25; e++) {
      double y = e, x = Double.parseDouble("1e" + e);
      record("ExactPow", () -> Math.pow(10, y), 10.0, y);
      record("ExactLog10", () -> Math.log10(x), x);
      record("Cbrt", () -> Math.cbrt(y * y * y), y * y * y);
    }
    double[] special = {0, -0.0, 1, -1, 0.5, -0.5, 2, -2, 3, -3, 1e308, Double.MIN_VALUE, Double.NaN, 1 / 0.0, -1 / 0.0};
    for (double x : special) { functions(x); for (double y : special) functions(x, y); }
  }

  static String character(int c) {
    String s = Character.toString(c);
    return Character.getType(c) + " " + Character.isLetter(c) + Character.isDigit(c) + Character.isUpperCase(c) + Character.isLowerCase(c)
        + Character.isWhitespace(c) + Character.isSpaceChar(c) + Character.isAlphabetic(c) + Character.isJavaIdentifierStart(c)
        + Character.isJavaIdentifierPart(c) + Character.isISOControl(c) + " " + Character.toUpperCase(c) + " " + Character.toLowerCase(c)
        + " " + Character.toTitleCase(c) + " " + Character.digit(c, 36) + " " + Character.getNumericValue((char) c) + s.toUpperCase() + s.toLowerCase()
        + Normalizer.normalize(s, Normalizer.Form.NFKD) + Normalizer.normalize(Normalizer.normalize(s, Normalizer.Form.NFD), Normalizer.Form.NFC);
  }

  static void strings() {
    String pieces = upTo(3) == 0 ? ASCII : MIXED;
    String s = text(pieces, upTo(4) == 0 ? 70 : 12), other = text(pieces, 2);
    int i = upTo(s.length() + 4) - 1, j = upTo(s.length() + 4) - 1, n = upTo(6) - 1, step = upTo(4);
    String part = upTo(3) == 0 ? other : ops.slice$extension(s, i, i + n), head = ops.take$extension(s, i), tail = ops.drop$extension(s, i);
    String similar = (upTo(2) == 0 ? head.toUpperCase() : head) + (upTo(2) == 0 ? tail : other), separator = pick(",~a~aa~, ~\u00e9");
    char c = pick(pieces).charAt(0);
    record("Length", s::length, s);
    record("StringHash", s::hashCode, s);
    record("ToChars", s::toCharArray, s);
    record("Concat", () -> head + other + tail, head, other, tail);
    record("CharAt", () -> s.charAt(i), s, i);
    record("CodePointAt", () -> s.codePointAt(i), s, i);
    record("CodePointCount", () -> s.codePointCount(i, j), s, i, j);
    record("Substring", () -> s.substring(i, j), s, i, j);
    record("SubstringFrom", () -> s.substring(i), s, i);
    record("Slice", () -> ops.slice$extension(s, i, j), s, i, j);
    record("TakeRight", () -> ops.takeRight$extension(s, i), s, i);
    record("DropRight", () -> ops.dropRight$extension(s, i), s, i);
    record("Head", () -> ops.head$extension(part), part);
    record("Last", () -> ops.last$extension(part), part);
    record("Tail", () -> ops.tail$extension(part), part);
    record("Init", () -> ops.init$extension(part), part);
    record("Compare", () -> s.compareTo(similar), s, similar);
    // Beside a lone half, only the sign is the JVM's.
    if ((s + " " + similar).codePoints().noneMatch(r -> r >> 11 == 0x1b)) record("CompareIgnoreCase", () -> s.compareToIgnoreCase(similar), s, similar);
    record("EqualsIgnoreCase", () -> s.equalsIgnoreCase(similar), s, similar);
    record("RegionMatches", () -> s.regionMatches(step > 1, i, similar, i, n), step > 1, s, i, similar, i, n);
    record("Contains", () -> s.contains(part), s, part);
    record("HasPrefixAt", () -> s.startsWith(part, i), s, part, i);
    record("StripPrefix", () -> ops.stripPrefix$extension(s, head), s, head);
    record("StripSuffix", () -> ops.stripSuffix$extension(s, tail), s, tail);
    record("IndexOf", () -> s.indexOf(part), s, part);
    record("LastIndexOf", () -> s.lastIndexOf(part), s, part);
    record("IndexFrom", () -> s.indexOf(part, j), s, part, j);
    record("LastIndexFrom", () -> s.lastIndexOf(part, j), s, part, j);
    record("Replace", () -> s.replace(part, other), s, part, other);
    record("Trim", s::trim, s);
    record("Strip", s::strip, s);
    record("StripLineEnd", () -> ops.stripLineEnd$extension(s), s);
    record("StripMargin", () -> ops.stripMargin$extension(s, c), s, c);
    record("Reverse", () -> ops.reverse$extension(s), s);
    record("Capitalize", () -> ops.capitalize$extension(s), s);
    record("Repeat", () -> part.repeat(n), part, n);
    record("PadTo", () -> ops.padTo$extension(part, i, c), part, i, c);
    record("Patch", () -> ops.patch$extension(s, i, other, n), s, i, other, n);
    record("Updated", () -> ops.updated$extension(s, i, c), s, i, c);
    record("ToUpper", s::toUpperCase, s);
    record("ToLower", s::toLowerCase, s);
    String greek = text("\u03a3~\u03a3~\u0391~a~ ~.~,~-~'~1~\u0301~\u4e2d~\u05d0~$~%~_~\u00ad~:", 6), turkish = text("I~i~\u0130~\u0131~a~\u0307", 4);
    record("ToLower", greek::toLowerCase, greek);
    record("Turkish", () -> turkish.toLowerCase(new Locale("tr")) + turkish.toUpperCase(new Locale("tr")), turkish);
    record("SplitN", () -> s.split(separator, n), s, separator, n);
    record("SplitSeq", () -> s.split(separator), s, separator);
    record("SplitChars", () -> s.split(""), s);
    record("SplitAny", () -> ops.split$extension(s, new char[] {',', 'a', '\u00e9'}), s, new char[] {',', 'a', '\u00e9'});
    record("Lines", () -> n > 1 ? ops.linesWithSeparators$extension(s) : ops.linesIterator$extension(s), s, n > 1);
    record("Sliding", () -> ops.sliding$extension(s, n, step), s, n, step);
    record("Grouped", () -> ops.grouped$extension(s, step + 1), s, step + 1);
    record("Builder.Replace", () -> new StringBuilder(s).replace(i, j, other), s, i, j, other);
    record("Builder.DeleteCharAt", () -> new StringBuilder(s).deleteCharAt(i), s, i);
    record("Builder.SetLength", () -> { StringBuilder b = new StringBuilder(s); b.setLength(i); return b.append(c); }, s, i, c);
  }

  static void encodings() {
    String name = pick("UTF-8~utf8~ISO-8859-1~US-ASCII~UTF-16~UTF-16BE~UTF-16LE~windows-1252"), s = text(MIXED + "~\u20ac~\u0081~\ufffd", 6);
    byte[] bytes = new byte[upTo(7)];
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Integer.parseInt(pick("00~41~80~81~90~9f~a0~bf~c0~c3~d8~dc~e0~e2~ed~f0~f4~f5~fe~ff"), 16);
    record("GetBytes", () -> s.getBytes(name), s, name);
    record("Decode", () -> new String(bytes, name), bytes, name);
    int form = upTo(4);
    String marked = text("a~e~\u00e9~\u1ead~\u0301~\u0302~\u0323~\u0327~\u0344~\ufb01~\u212b~\ud55c~\u1100~\u1161~\u11a8~\u0bc6~\u0bbe~\u1df9~\u1ac1~\ud83d~\u3131~\uff76~\uff9e", 7)
        + (upTo(9) == 0 ? "\u0301".repeat(35) + "\u0323" : "");
    record("Normalize", () -> Normalizer.normalize(marked, Normalizer.Form.valueOf(new String[] {"NFC", "NFD", "NFKC", "NFKD"}[form])), marked, form);
  }

  static double anyDouble() {
    double x = switch (upTo(7)) {
      case 0 -> Double.longBitsToDouble(random.nextLong());
      case 1 -> random.nextLong() >> upTo(64);
      case 2 -> Double.parseDouble(upTo(100) + "e" + (upTo(60) - 30));
      case 3 -> Double.parseDouble(upTo(1 << upTo(24)) + "5e-" + upTo(8));
      case 4 -> (float) (random.nextDouble() * Math.pow(10, upTo(12) - 6));
      default -> random.nextDouble() * Math.pow(10, upTo(32) - 10);
    };
    return upTo(4) == 0 ? -x : x;
  }

  static void numbers() {
    for (int i = 0; i < 10; i++) {
      double x = anyDouble();
      record("DoubleString", () -> "" + x, x);
      record("FloatString", () -> "" + (float) x, (float) x);
    }
    double x = anyDouble(), y = upTo(3) == 0 ? -x : anyDouble();
    long a = random.nextLong() >> upTo(64), b = random.nextLong() >> upTo(64);
    int radix = upTo(3) == 0 ? upTo(39) : 10;
    record("IntString", () -> "" + a, a);
    record("RadixString", () -> Long.toString(a, radix), a, radix);
    record("UnsignedString", () -> Integer.toUnsignedString((int) a, radix), (int) a, radix);
    record("HighestOneBit", () -> Integer.highestOneBit((int) a), (int) a);
    record("Round", () -> Math.round(x), x);
    record("RoundFloat", () -> Math.round((float) x), (float) x);
    record("DoubleToInt", () -> (int) x, x);
    record("DoubleToLong", () -> (long) x, x);
    record("DoubleHash", () -> Double.hashCode(x), x);
    record("CompareDouble", () -> Double.compare(x, y), x, y);
    record("Ulp", () -> Math.ulp(x), x);
    record("AddExact", () -> Math.addExact((int) a, (int) b), (int) a, (int) b);
    record("SubtractExact", () -> Math.subtractExact(a, b), a, b);
    record("MultiplyExact", () -> Math.multiplyExact(a, b), a, b);
    record("FloorDiv", () -> Math.floorDiv(a, b), a, b);
    record("FloorMod", () -> Math.floorMod(a, b), a, b);
    String integer = upTo(3) == 0 ? "" + a : pick("~~~-~+~ ~0x~#") + text("0~1~7~9~9~f~\u0663~\uff11~-~214748364~922337203685477580~12", 3);
    record("ParseInt", () -> Integer.parseInt(integer), integer);
    record("ParseLong", () -> Long.parseLong(integer), integer);
    record("ParseShort", () -> Short.parseShort(integer, radix), integer, radix);
    record("ParseUnsigned", () -> Long.parseUnsignedLong(integer, radix), integer, radix);
    record("DecodeInteger", () -> Integer.decode(integer), integer);
    record("IntOption", () -> ops.toIntOption$extension(integer).isDefined(), integer);
    for (int i = 0; i < 5; i++) {
      String real = switch (upTo(4)) {
        case 0 -> "" + anyDouble();
        case 1 -> pick("~-~ +") + pick("0x~0X") + text("1~a~F~.~0", 3) + pick("p~P-~p+~") + text("1~0~9~f~d", 3);
        default -> text("1~0~25~987654321~1~.~.~e~E-~-~+~f~D~ ~NaN~Infinity~_~x", 5);
      };
      record("ParseDouble", () -> Double.parseDouble(real), real);
      record("ParseFloat", () -> Float.parseFloat(real), real);
      record("DoubleOption", () -> ops.toDoubleOption$extension(real).isDefined(), real);
      record("DoubleMessage", () -> { try { Double.parseDouble(real); return ""; } catch (NumberFormatException e) { return e.getMessage(); } }, real);
    }
  }

  static void math() {
    for (int i = 0; i < 2; i++) {
      double x = random.nextGaussian() * Math.pow(10, upTo(7) - 3), y = random.nextGaussian() * 8;
      functions(upTo(8) == 0 ? anyDouble() : x);
      functions(upTo(8) == 0 ? anyDouble() : x, upTo(3) == 0 ? Math.rint(y) : y);
    }
  }

  static void functions(double x) {
    for (String name : "Sin Cos Tan Asin Acos Atan Exp Log Log10 Sinh Cosh Tanh Cbrt Expm1 Log1p ToRadians ToDegrees".split(" ")) {
      String method = Character.toLowerCase(name.charAt(0)) + name.substring(1);
      record(name, () -> Math.class.getMethod(method, double.class).invoke(null, x), x);
    }
  }

  static void functions(double x, double y) {
    record("Pow", () -> Math.pow(x, y), x, y);
    record("Atan2", () -> Math.atan2(x, y), x, y);
    record("Hypot", () -> Math.hypot(x, y), x, y);
    record("Remainder", () -> Math.IEEEremainder(x, y), x, y);
  }

  static BigDecimal anyDecimal() { return new BigDecimal(BigInteger.valueOf(random.nextLong() >> upTo(64)).multiply(new BigInteger(pick("1~5~50~999"))), upTo(24) - 4); }
  static Locale anyLocale() { return Locale.forLanguageTag(pick("en-US~en-US~en-US~en-US~und~de-DE~fr-FR~de-CH~tr-TR~ru-RU~en-AU~nl-NL~ja-JP")); }

  static void formatter() {
    double x = upTo(20) == 0 ? Double.parseDouble(pick("NaN~Infinity~-Infinity~0~-0~9.9999999~0.000099999999")) : anyDouble();
    long n = random.nextLong() >> upTo(64);
    int kind = upTo(14);
    Object arg = new Object[] {null, (byte) n, (short) n, (int) n, n, BigInteger.valueOf(n).pow(3), (float) x, x, anyDecimal(), (char) n, n > 0, text(MIXED, 4), x, x}[kind];
    String fitting = arg instanceof Double || arg instanceof Float || arg instanceof BigDecimal ? "f~f~f~e~E~g~G" : arg instanceof Number ? "d~d~d~x~X~o~c" : "s~S~c~b";
    String verb = pick(upTo(6) > 0 ? fitting : "s~S~b~B~c~d~x~f~e~%~n~D~q~" + (kind == 5 || kind == 8 ? "" : "~h"));
    String precision = verb.matches("[feEgG]") || upTo(12) == 0 ? pick("~.0~.1~.2~.2~.3~.7~.20") : "";
    String format = pick("~x ") + "%" + (upTo(9) == 0 ? pick("1$~2$~0$~<~.") : "") + text("-~#~+~ ~0~0~,~,~(", upTo(3)) + pick("~~3~12~25") + precision + verb + (upTo(9) == 0 ? pick("%<s~%s~%%~%") : "");
    Locale locale = anyLocale();
    record("Format", () -> String.format(locale, format, arg), locale.getLanguage(), locale.getCountry(), format, kind > 11 ? 7 : kind, "" + arg, n, x);
  }

  static void decimalFormat() {
    String pattern = upTo(4) == 0 ? text("#~#~0~0~,~.~;~%~'x'~-~x", 7) + pick("~~'")
        : pick("~~~$~\u00a4~\u00a4\u00a4 ~'#'~o''") + pick("#~0~##0~#,##0~#,###~#,##,##0~000~") + pick("~.~.0~.00~.##~.0#~.###~.0000") + pick("~~~~~E0~E00") + pick("~~~%~\u2030~ kg~;(#)");
    Locale locale = anyLocale();
    int mode = upTo(2) == 0 ? 6 : upTo(8), style = upTo(12), setter = upTo(16), digits = upTo(5) + (pattern.contains("E") ? 1 : 0);
    Callable<DecimalFormat> make = () -> {
      DecimalFormat f = (DecimalFormat) switch (style) {
        case 0 -> NumberFormat.getInstance(locale);
        case 1 -> NumberFormat.getIntegerInstance(locale);
        case 2 -> NumberFormat.getPercentInstance(locale);
        case 3 -> NumberFormat.getCurrencyInstance(locale);
        default -> new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
      };
      f.setRoundingMode(RoundingMode.values()[mode]);
      switch (setter) {
        case 0 -> f.setMinimumFractionDigits(digits);
        case 1 -> f.setMaximumFractionDigits(digits);
        case 2 -> f.setMinimumIntegerDigits(digits);
        case 3 -> f.setMaximumIntegerDigits(digits);
        case 4 -> f.setGroupingUsed(digits > 2);
        case 5 -> f.setGroupingSize(digits);
      }
      return f;
    };
    Object recipe = new Object[] {style, mode, setter, digits};
    String language = locale.getLanguage(), country = locale.getCountry();
    double x = upTo(30) == 0 ? Double.parseDouble(pick("NaN~Infinity~-Infinity~0~-0~0.0005~0.005~0.5")) : anyDouble();
    long n = random.nextLong() >> upTo(64);
    BigDecimal big = anyDecimal();
    String input;
    try { input = upTo(2) == 0 ? make.call().format(x) : text("1~0~25~987654321~.~,~-~E~%~$~x", 6); } catch (Exception e) { input = ""; }
    String s = input;
    switch (upTo(5)) {
      case 0 -> record("Long", () -> make.call().format(n), language, country, pattern, recipe, n);
      case 1 -> record("Big", () -> make.call().format(big), language, country, pattern, recipe, "" + big);
      case 2 -> record("Parse", () -> "" + make.call().parse(s), language, country, pattern, recipe, s);
      default -> record("Double", () -> make.call().format(x), language, country, pattern, recipe, x);
    }
  }
}
