import scala.jdk.CollectionConverters._
import scala.reflect.internal.util.{AbstractFileClassLoader, BatchSourceFile}
import scala.reflect.io.VirtualDirectory
import scala.tools.nsc.reporters.StoreReporter
import scala.tools.nsc.{Global, Settings}
import scala.util.control.NonFatal

import com.fasterxml.jackson.databind.JsonNode

/** Compiles each case to a class that makes its UDF. */
final class Compiler {
  private val settings = new Settings
  settings.usejavacp.value = true
  settings.maxerrs.value = Int.MaxValue
  settings.nowarn.value = true
  private val classes = new VirtualDirectory("classes", None)
  settings.outputDirs.setSingleOutput(classes)
  private val loader = new AbstractFileClassLoader(classes, getClass.getClassLoader)
  private val reporter = new StoreReporter(settings)
  private var global = new Global(settings, reporter)
  private var count = 0

  /** Compiles the cases together, and again without those that fail. */
  def compile(cases: List[JsonNode]): List[Either[String, Class[_]]] = {
    val names = cases.map { _ => count += 1; s"Case$count" }
    reporter.reset()
    try {
      val g = global
      new g.Run().compileSources(names.zip(cases).map { case (name, c) => new BatchSourceFile(name, source(name, c)) })
    } catch {
      case e @ (NonFatal(_) | _: StackOverflowError) =>
        global = new Global(settings, reporter)
        if (cases.size == 1) return List(Left(s"the compiler failed: ${e.toString.take(200)}"))
        return cases.grouped((cases.size + 1) / 2).flatMap(compile).toList
    }
    val errors = reporter.infos.toList.filter(_.severity == reporter.ERROR)
    if (errors.isEmpty) return names.map(name => Right(loader.loadClass(name)))

    val byClass = errors.groupMap(_.pos.source.file.name)(e => s"${e.msg}\n    ${e.pos.lineContent.trim}")
    if (!names.exists(byClass.contains)) return cases.map(_ => Left(errors.map(_.msg).mkString("\n")))
    val rest = compile(names.zip(cases).collect { case (name, c) if !byClass.contains(name) => c }).iterator
    names.map(name => byClass.get(name).fold(rest.next())(messages => Left(messages.mkString("\n"))))
  }

  /** `typed` fixes the result type and leaves the parameter types to the lambda, so that Spark
    * sees whether each one is primitive or boxed.
    */
  private def source(className: String, c: JsonNode): String = {
    val types = (0 until c.path("params").size).map(i => s"A$i")
    val bounds =
      if (types.isEmpty) ""
      else types.map(_ + ": _root_.scala.reflect.runtime.universe.TypeTag").mkString("[", ", ", "]")
    val helpers = c.path("helpers").asScala.map { h =>
      s"lazy val `${h.path("name").asText}`${ascription(h)} = {\n${imports(h)}\n${h.path("fun").asText}\n}"
    }
    List(
      "import java.sql.{Date, Timestamp}",
      s"class $className extends (() => AnyRef) with Serializable {",
      s"private def typed$bounds(f: (${types.mkString(", ")}) => ${c.path("targetType").asText}) =",
      "  org.apache.spark.sql.functions.udf(f)",
      "def apply(): AnyRef = {",
      helpers.mkString("\n"),
      imports(c),
      s"this.typed({\n${c.path("fun").asText}\n}${ascription(c)})",
      "}}"
    ).mkString("\n")
  }

  private def imports(entry: JsonNode): String =
    entry.path("imports").asScala.map(i => "import " + i.asText.trim.stripPrefix("import ")).mkString("\n")

  private def ascription(entry: JsonNode): String =
    if (entry.has("scalaType")) s": (${entry.path("scalaType").asText})" else ""
}
