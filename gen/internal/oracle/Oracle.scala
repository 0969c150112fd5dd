import java.io.PrintStream
import java.lang.management.ManagementFactory
import java.nio.charset.StandardCharsets.UTF_8
import java.time.ZoneId
import java.util.concurrent.{ExecutionException, FutureTask}
import java.util.{Collections, TimeZone}

import scala.collection.mutable
import scala.jdk.CollectionConverters._
import scala.util.control.NonFatal

import com.fasterxml.jackson.databind.node.{JsonNodeFactory, ObjectNode}
import com.fasterxml.jackson.databind.{JsonNode, ObjectMapper}
import org.apache.spark.SparkThrowable
import org.apache.spark.sql.catalyst.expressions.{BindReferences, Expression}
import org.apache.spark.sql.catalyst.plans.logical.Project
import org.apache.spark.sql.catalyst.{CatalystTypeConverters, InternalRow}
import org.apache.spark.sql.expressions.UserDefinedFunction
import org.apache.spark.sql.functions.col
import org.apache.spark.sql.types.{StructField, StructType}
import org.apache.spark.sql.{Row, SparkSession}

/** Answers cases as Spark does. Each line of standard input is a JSON array of cases. For each it
  * prints an array that holds every case's "want", or the "problem" that left it unanswered. The
  * lambdas run as ordinary code, with no sandbox.
  */
object Oracle {
  private val MaxCpuSeconds = 3
  private val MaxResultLength = 1 << 20
  private val MaxCostlyRows = 2

  private val json = JsonNodeFactory.instance
  private val compiler = new Compiler
  private val compiled = mutable.Map.empty[JsonNode, Either[String, Class[_]]]
  private lazy val spark = SparkSession.builder()
    .master("local[1]")
    .config("spark.ui.enabled", "false")
    .config("spark.driver.host", "127.0.0.1")
    .config("spark.driver.bindAddress", "127.0.0.1")
    .getOrCreate()

  def main(args: Array[String]): Unit = {
    val out = new PrintStream(System.out, true, UTF_8)
    System.setOut(System.err) // A lambda may print.
    val mapper = new ObjectMapper
    for (line <- scala.io.Source.fromInputStream(System.in, "UTF-8").getLines())
      out.println(json.arrayNode.addAll(answer(mapper.readTree(line).asScala.toList).asJava))
    Runtime.getRuntime.halt(0)
  }

  private def answer(cases: List[JsonNode]): List[JsonNode] = {
    val lambdas = cases.map(_.deepCopy[ObjectNode].without[JsonNode]("rows"))
    val fresh = lambdas.filterNot(compiled.contains).distinct
    compiled ++= fresh.zip(compiler.compile(fresh))
    cases.zip(lambdas.map(compiled)).map {
      case (_, Left(errors)) => json.objectNode.put("problem", s"does not compile: $errors")
      case (c, Right(factory)) =>
        try json.objectNode.set[JsonNode]("want", outcomes(c, factory))
        catch { case NonFatal(e) => json.objectNode.put("problem", s"cannot be run: $e") }
    }
  }

  /** Spark's analyser adds the NULL checks and encoders of a query. Its expression then runs on
    * each row alone, so that one row's failure leaves the others their answers.
    */
  private def outcomes(c: JsonNode, factory: Class[_]): JsonNode = {
    val zone = c.path("timeZone").asText("UTC")
    TimeZone.setDefault(TimeZone.getTimeZone(ZoneId.of(zone)))
    spark.conf.set("spark.sql.session.timeZone", zone)

    val udf = factory.getConstructor().newInstance().asInstanceOf[() => UserDefinedFunction].apply()
    val schema = StructType(c.path("params").asScala.toList.zipWithIndex.map { case (name, i) =>
      StructField(s"c$i", Codec.dataType(name.asText))
    })
    val query = spark.createDataFrame(Collections.emptyList[Row], schema).select(udf(schema.map(f => col(f.name)): _*))
    val plan = query.queryExecution.analyzed.asInstanceOf[Project]
    val call = BindReferences.bindReference(plan.projectList.head.children.head, plan.child.output)
    val toCatalyst = CatalystTypeConverters.createToCatalystConverter(schema)

    val want = json.arrayNode
    var costly = 0
    for (args <- c.path("rows").asScala) {
      require(args.isArray && args.size == schema.size, s"row $args does not match params")
      val values = schema.indices.map(i => Codec.decode(args.get(i), schema(i).dataType))
      val row = toCatalyst(Row.fromSeq(values)).asInstanceOf[InternalRow]
      val result = if (costly < MaxCostlyRows) limited(outcome(call, row)) else skipped("earlier rows cost too much")
      if (result.has("skipped")) costly += 1
      want.add(result)
    }
    want
  }

  private def outcome(call: Expression, row: InternalRow): JsonNode = {
    val result =
      try Right(call.eval(row))
      catch {
        case e: Throwable with SparkThrowable if e.getCondition == "FAILED_EXECUTE_UDF" => Left(e.getCause)
        case e: Throwable                                                               => Left(e)
      }
    result.map(Codec.encode(_, call.dataType)) match {
      case Left(e: OutOfMemoryError)                       => throw e
      case Left(e)                                         => json.objectNode.put("error", e.getClass.getSimpleName)
      case Right(v) if v.toString.length > MaxResultLength => skipped("the result is too large")
      case Right(v)                                        => json.objectNode.set[JsonNode]("value", v)
    }
  }

  /** The limit is on processor time, so that a busy machine changes no answer. */
  private def limited(work: => JsonNode): JsonNode = {
    val task = new FutureTask[JsonNode](() => work)
    val thread = new Thread(task)
    thread.setDaemon(true)
    thread.start()
    var waits = 0
    while ({ thread.join(100); waits += 1; thread.isAlive }) {
      val cpu = ManagementFactory.getThreadMXBean.getThreadCpuTime(thread.getId)
      if (cpu > MaxCpuSeconds * 1e9 || waits > MaxCpuSeconds * 300) {
        // A loop heeds no interrupt. Java 20 and later refuse to stop it, and it runs on.
        try thread.stop()
        catch { case _: UnsupportedOperationException => }
        return skipped(s"Spark took more than $MaxCpuSeconds s")
      }
    }
    try task.get
    catch { case e: ExecutionException if e.getCause.isInstanceOf[OutOfMemoryError] => skipped("Spark ran out of memory") }
  }

  private def skipped(reason: String): JsonNode = json.objectNode.put("skipped", reason)
}
