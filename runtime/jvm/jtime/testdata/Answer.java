import java.io.*;
import java.nio.charset.StandardCharsets;
import java.sql.Timestamp;
import java.text.SimpleDateFormat;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** Answers each line of input with a line of output. The twin of answer_test.go. */
@SuppressWarnings({"deprecation", "unchecked"})
public class Answer {
  static String[] q;

  public static void main(String[] args) throws IOException {
    Locale.setDefault(Locale.US);
    var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    var out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
    for (String line; (line = in.readLine()) != null; ) {
      q = line.split("\\|", -1);
      TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
      out.println(all(Answer::answer));
    }
    out.flush();
  }

  static String all(Callable<Object>... calls) {
    var results = new StringJoiner(" ");
    for (var call : calls) {
      try {
        results.add(String.valueOf(call.call()));
      } catch (Exception e) {
        results.add("!" + e.getClass().getSimpleName().replace("Exception", ""));
      }
    }
    return results.toString();
  }

  static long number(int i) { return Long.parseLong(q[i]); }

  static Temporal value(int i) {
    String[] v = q[i].split(" ");
    var t = Instant.ofEpochSecond(Long.parseLong(v[1]), Long.parseLong(v[2])).atZone(ZoneId.of(v[3]));
    return switch (v[0]) {
      case "date" -> t.toLocalDate();
      case "time" -> t.toLocalTime();
      case "local" -> t.toLocalDateTime();
      case "instant" -> t.toInstant();
      case "offset" -> t.toOffsetDateTime();
      case "month" -> YearMonth.from(t);
      default -> t;
    };
  }

  static TemporalUnit unit(int i) { return number(i) == 14 ? IsoFields.QUARTER_YEARS : ChronoUnit.values()[(int) number(i)]; }

  static TemporalField field(int i) {
    var w = WeekFields.of(DayOfWeek.of((int) number(i + 1) % 7 + 1), (int) number(i + 1) / 7 + 1);
    var list = new ArrayList<TemporalField>(List.of(ChronoField.values()));
    list.addAll(List.of(IsoFields.DAY_OF_QUARTER, IsoFields.QUARTER_OF_YEAR, IsoFields.WEEK_OF_WEEK_BASED_YEAR, IsoFields.WEEK_BASED_YEAR,
        w.dayOfWeek(), w.weekOfMonth(), w.weekOfYear(), w.weekOfWeekBasedYear(), w.weekBasedYear()));
    return list.get((int) number(i));
  }

  static DateTimeFormatter formatter() throws Exception {
    var f = q[1].startsWith("build ") ? build() : q[1].contains("_") ? (DateTimeFormatter) DateTimeFormatter.class.getField(q[1]).get(null) : DateTimeFormatter.ofPattern(q[1]);
    if (!q[2].isEmpty()) f = f.withResolverStyle(ResolverStyle.valueOf(q[2]));
    return q[3].isEmpty() ? f : f.withZone(ZoneId.of(q[3]));
  }

  static DateTimeFormatter build() {
    var b = new DateTimeFormatterBuilder();
    for (String step : q[1].substring("build ".length()).split("~")) {
      switch (step) {
        case "fold" -> b.parseCaseInsensitive();
        case "exact" -> b.parseCaseSensitive();
        case "(" -> b.optionalStart();
        case ")" -> b.optionalEnd();
        case "hour" -> b.parseDefaulting(ChronoField.HOUR_OF_DAY, 3);
        case "day" -> b.parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
        case "fraction" -> b.appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true);
        case "millis" -> b.appendFraction(ChronoField.MILLI_OF_SECOND, 1, 3, true);
        case "wide" -> b.appendFraction(ChronoField.MILLI_OF_SECOND, 0, 6, true);
        case "pointless" -> b.appendFraction(ChronoField.MICRO_OF_SECOND, 1, 9, false);
        case "either" -> b.appendValueReduced(ChronoField.YEAR, 2, 4, 1950);
        case "quarter" -> b.parseDefaulting(IsoFields.DAY_OF_QUARTER, 91);
        case "monday" -> b.parseDefaulting(WeekFields.ISO.dayOfWeek(), 1);
        case "+HH:mm", "+HHMMSS" -> b.appendOffset(step, "UTC");
        case "reduced" -> b.appendValueReduced(ChronoField.YEAR, 2, 2, 1950);
        case "month" -> b.appendValue(ChronoField.MONTH_OF_YEAR, 2);
        case "literal" -> b.appendLiteral("T");
        case "iso" -> b.append(DateTimeFormatter.ISO_LOCAL_DATE_TIME);
        case "date?" -> b.appendOptional(DateTimeFormatter.ofPattern("dd/MM/yyyy"));
        default -> b.appendPattern(step);
      }
    }
    return b.toFormatter();
  }

  static SimpleDateFormat simple() {
    var f = new SimpleDateFormat(q[1]);
    f.setTimeZone(TimeZone.getTimeZone(q[2]));
    return f;
  }

  static Object answer() throws Exception {
    switch (q[0]) {
      case "move": {
        var t = value(1);
        return all(() -> t.plus(number(2), unit(3)), () -> t.minus(number(2), unit(3)));
      }
      case "until": return all(() -> value(1).until(value(2), unit(3)), () -> Duration.between(value(1), value(2)));
      case "get": return all(() -> value(1).getLong(field(2)), () -> value(1).get(field(2)));
      case "with": return value(1).with(field(2), number(4));
      case "zoned": {
        ZonedDateTime a = (ZonedDateTime) value(1), b = (ZonedDateTime) value(2);
        var day = DayOfWeek.from(b);
        return all(() -> a.truncatedTo(unit(3)), () -> a.toInstant().truncatedTo(unit(3)), () -> a.withZoneSameLocal(b.getZone()),
            () -> a.toLocalDate().atStartOfDay(b.getZone()), a::withLaterOffsetAtOverlap, () -> a.compareTo(b),
            () -> a.toLocalDateTime().compareTo(b.toLocalDateTime()), () -> a.toLocalDateTime().hashCode(),
            () -> a.toInstant().toEpochMilli(), () -> Period.between(a.toLocalDate(), b.toLocalDate()),
            () -> a.with(TemporalAdjusters.dayOfWeekInMonth(b.getHour() - 12, day)), () -> a.with(TemporalAdjusters.next(day)),
            () -> a.with(TemporalAdjusters.previous(day)), () -> a.with(TemporalAdjusters.lastDayOfMonth()), () -> a.with(day));
      }
      case "duration": {
        Duration a = Duration.ofSeconds(number(1), number(2)), b = Duration.ofMillis(number(3));
        return all(() -> a, a::toMillis, a::toNanos, a::negated, a::hashCode, () -> a.minus(b), () -> a.multipliedBy(number(3)),
            () -> a.dividedBy(number(3)), () -> a.dividedBy(b), () -> a.truncatedTo(unit(4)), () -> a.plus(number(3), unit(4)),
            () -> TimeUnit.HOURS.toMillis(number(1)));
      }
      case "amount": return all(() -> Duration.parse(q[1]), () -> Period.parse(q[1]));
      case "format": return formatter().format(value(4));
      case "parse": {
        var f = formatter();
        var t = f.parse(q[4]);
        return all(() -> LocalDate.parse(q[4], f), () -> LocalTime.from(t), () -> f.parse(q[4], Instant::from), 
            () -> ZonedDateTime.parse(q[4], f), () -> OffsetDateTime.parse(q[4], f), () -> LocalDateTime.parse(q[4], f),
            () -> YearMonth.from(t), () -> MonthDay.from(t), () -> Year.from(t), () -> DayOfWeek.from(t),
            () -> t.getLong(field(5)), () -> t.get(field(5)));
      }
      case "default": return all(() -> Year.parse(q[1]), () -> YearMonth.parse(q[1]), () -> MonthDay.parse(q[1]));
      case "simpleFormat": return simple().format(new Date(number(3)));
      case "simpleParse": {
        var f = simple();
        f.setLenient(number(3) == 1);
        return f.parse(q[4]).getTime();
      }
      case "calendar": return calendar();
      case "zone": {
        var z = TimeZone.getTimeZone(q[1]);
        return all(() -> ZoneId.of(q[1]), () -> ZoneId.of(q[1]).normalized(), () -> ZoneOffset.of(q[1]), z::getID, z::toZoneId,
            z::getRawOffset, () -> z.getOffset(number(2)), () -> TimeZone.getTimeZone(ZoneId.of(q[1])).getID());
      }
    }
    TimeZone.setDefault(TimeZone.getTimeZone(q[1]));
    if (q[0].equals("valueOf")) {
      return all(() -> java.sql.Date.valueOf(q[2]).getTime(), () -> Timestamp.valueOf(q[2]).toInstant());
    }
    var t = new Timestamp(number(2));
    var d = new java.sql.Date(number(2));
    return all(() -> t, () -> d, t::toLocalDateTime, t::getYear, t::getDay, t::getTimezoneOffset, t::hashCode,
        () -> Timestamp.valueOf(t.toLocalDateTime()).getTime(),
        () -> new Date(t.getYear(), (int) number(3), (int) number(4), (int) number(5), 30, 0).getTime());
  }

  static String calendar() {
    TimeZone.setDefault(TimeZone.getTimeZone(q[1]));
    Calendar c = Calendar.getInstance();
    c.setTimeInMillis(number(2));
    var seen = new StringJoiner(" ");
    for (int i = 3; i < q.length; i += 3) {
      int a = (int) number(i + 1), b = (int) number(i + 2);
      switch (q[i]) {
        case "new" -> c = new GregorianCalendar(1990 + a, b, a, b, 0, 0);
        case "set" -> c.set(a, b);
        case "add" -> c.add(a, b);
        case "roll" -> c.roll(a, b);
        case "get" -> seen.add("" + c.get(a));
        case "year" -> seen.add("" + c.getWeekYear());
        case "max" -> seen.add("" + c.getActualMaximum(a));
        case "unset" -> c.clear(a);
        case "clear" -> c.clear();
        case "strict" -> c.setLenient(false);
        case "zone" -> c.setTimeZone(TimeZone.getTimeZone("Asia/Tokyo"));
        case "weeks" -> { c.setFirstDayOfWeek(Calendar.MONDAY); c.setMinimalDaysInFirstWeek(4); }
      }
    }
    return seen.add("" + c.getTimeInMillis()).add("" + c.get(Calendar.DAY_OF_MONTH)).toString();
  }
}
