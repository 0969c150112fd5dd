import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;

/** Reads lines of a pattern and inputs, in hex, and answers as driver/main.go does. */
public class Answers {
  @SuppressWarnings("deprecation") // Nothing else stops a runaway match.
  public static void main(String[] args) throws Exception {
    var in = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = in.readLine()) != null; ) {
      String[] fields = line.split(" ", -1), result = {"broken"};
      var worker = new Thread(() -> result[0] = answers(fields));
      worker.start();
      worker.join(300);
      System.out.println(result[0]);
      worker.stop();
    }
  }

  static String answers(String[] fields) {
    try {
      var answers = new StringJoiner("\t");
      Pattern pattern = Pattern.compile(text(fields[0]));
      for (int i = 1; i < fields.length; i++) answers.add(answer(pattern, text(fields[i])));
      return answers.toString();
    } catch (PatternSyntaxException e) {
      return "invalid";
    } catch (RuntimeException e) {
      return "broken";
    }
  }

  static String text(String hex) {
    return new String(HexFormat.of().parseHex(hex), StandardCharsets.UTF_8);
  }

  static String answer(Pattern pattern, String s) {
    var out = new StringBuilder();
    Matcher m = pattern.matcher(s);
    out.append(m.matches() ? spans(m) : "-").append(' ');
    out.append(m.reset().lookingAt() ? spans(m) : "-").append(' ');
    for (m.reset(); m.find(); ) out.append(spans(m));
    String edits = String.join("|", pattern.split(s)) + pattern.split(s).length
        + String.join("|", pattern.split(s, 2)) + pattern.matcher(s).replaceAll("")
        + pattern.matcher(s).replaceAll("#") + pattern.matcher(s).replaceAll("<$0>");
    int hash = new String(edits.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8).hashCode();
    return out.append(' ').append(Integer.toHexString(hash)).toString();
  }

  static String spans(Matcher m) {
    var out = new StringBuilder("<" + m.start() + "," + m.end() + ">");
    for (int g = 1; g <= m.groupCount(); g++) out.append("(" + m.start(g) + "," + m.end(g) + ")");
    return out.toString();
  }
}
