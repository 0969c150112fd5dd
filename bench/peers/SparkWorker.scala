import java.time.format.DateTimeFormatter

import com.fasterxml.jackson.databind.ObjectMapper
import org.apache.spark.sql.SparkSession

/** Formatters cannot be serialised, so a UDF that builds one only once finds it here. */
object Formats {
  val day = DateTimeFormatter.ofPattern("dd/MM/yyyy")
  val hour = DateTimeFormatter.ofPattern("yyyy-MM-dd HH")
}

/** Answers the benchmark's requests with Spark. The harness writes Udfs from udfs.json. */
object SparkWorker {
  def main(args: Array[String]): Unit = {
    val spark = SparkSession.builder()
      .config("spark.ui.enabled", false)
      .config("spark.ui.showConsoleProgress", false)
      .config("spark.sql.session.timeZone", "UTC")
      .config("spark.sql.shuffle.partitions", Runtime.getRuntime.availableProcessors)
      .getOrCreate()
    spark.sparkContext.setLogLevel("ERROR")
    Udfs.register(spark)

    val json = new ObjectMapper
    for (line <- scala.io.Source.stdin.getLines()) {
      val request = json.readTree(line)
      val response = json.createObjectNode()
      val Seq(query, input, out) = Seq("query", "input", "out").map(request.get(_).asText)
      try {
        val table = if (input.isEmpty) spark.range(request.get("rows").asLong) else spark.read.parquet(input)
        table.createOrReplaceTempView("t")
        val start = System.nanoTime
        val result = spark.sql(query)
        if (out.isEmpty) response.put("value", result.collect().head.get(0).toString) else result.write.parquet(out)
        response.put("seconds", (System.nanoTime - start) / 1e9)
      } catch {
        case error: Exception => response.put("error", error.toString)
      }
      println(response)
    }
    spark.stop()
  }
}
