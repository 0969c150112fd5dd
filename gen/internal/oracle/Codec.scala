import java.time.format.DateTimeFormatter
import java.time.{LocalDate, OffsetDateTime, ZoneOffset}

import scala.jdk.CollectionConverters._

import com.fasterxml.jackson.databind.JsonNode
import com.fasterxml.jackson.databind.node.JsonNodeFactory
import org.apache.spark.sql.catalyst.util.{ArrayData, DateTimeUtils, MapData}
import org.apache.spark.sql.types._
import org.apache.spark.unsafe.types.UTF8String

/** Values as JSON, in the encoding that the Go package `value` describes. */
object Codec {
  private val json = JsonNodeFactory.instance
  private val timestampFormat = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSSSS'Z'").withZone(ZoneOffset.UTC)
  private val SeqOf = """(?:Seq|Array)\[(.+)\]""".r
  private val MapOf = """Map\[(\w+),(.+)\]""".r

  def dataType(name: String): DataType = name.replace(" ", "") match {
    case "String"    => StringType
    case "Boolean"   => BooleanType
    case "Byte"      => ByteType
    case "Short"     => ShortType
    case "Int"       => IntegerType
    case "Long"      => LongType
    case "Float"     => FloatType
    case "Double"    => DoubleType
    case "Date"      => DateType
    case "Timestamp" => TimestampType
    case SeqOf(t)    => ArrayType(dataType(t))
    case MapOf(k, v) => MapType(dataType(k), dataType(v))
    case _           => throw new IllegalArgumentException(s"unknown column type $name")
  }

  def decode(v: JsonNode, t: DataType): Any = t match {
    case _ if v.isNull                   => null
    case StringType if v.isTextual       => v.asText
    case BooleanType if v.isBoolean      => v.asBoolean
    case ByteType                        => v.toString.toByte
    case ShortType                       => v.toString.toShort
    case IntegerType                     => v.toString.toInt
    case LongType                        => v.toString.toLong
    case FloatType                       => v.asText.toFloat
    case DoubleType                      => v.asText.toDouble
    case DateType                        => LocalDate.parse(v.asText)
    case TimestampType                   => OffsetDateTime.parse(v.asText).toInstant
    case ArrayType(elem, _) if v.isArray => v.asScala.toVector.map(decode(_, elem))
    case MapType(kt, vt, _) if v.isArray =>
      v.asScala.toVector.map(p => decode(p.get(0), kt) -> decode(p.get(1), vt)).to(collection.immutable.ListMap)
    case _ => throw new IllegalArgumentException(s"$v is not a value of type ${t.simpleString}")
  }

  /** Encodes a value as Spark holds it inside a query. */
  def encode(value: Any, t: DataType): JsonNode = (value, t) match {
    case (null, _)                          => json.nullNode
    case (v, StringType)                    => json.textNode(v.toString)
    case (v: Int, DateType)                 => json.textNode(LocalDate.ofEpochDay(v.toLong).toString)
    case (v: Long, TimestampType)           => json.textNode(timestampFormat.format(DateTimeUtils.microsToInstant(v)))
    case (v: Boolean, _)                    => json.booleanNode(v)
    case (v: Float, _)                      => if (isPlain(v.toDouble)) json.numberNode(v) else json.textNode(v.toString)
    case (v: Double, _)                     => if (isPlain(v)) json.numberNode(v) else json.textNode(v.toString)
    case (v: Number, ByteType | ShortType | IntegerType | LongType) => json.numberNode(v.longValue)
    case (v: ArrayData, ArrayType(elem, _)) => json.arrayNode.addAll(elements(v, elem).map(encode(_, elem)).asJava)
    case (v: MapData, MapType(kt, vt, _)) =>
      val pairs = elements(v.keyArray, kt).zip(elements(v.valueArray, vt))
      val sorted = pairs.sortWith((a, b) => before(a._1, b._1))
      json.arrayNode.addAll(sorted.map(p => json.arrayNode.add(encode(p._1, kt)).add(encode(p._2, vt))).asJava)
    case _ => throw new IllegalArgumentException(s"unsupported result type ${t.simpleString}")
  }

  private def elements(a: ArrayData, t: DataType): List[Any] =
    List.tabulate(a.numElements)(i => if (a.isNullAt(i)) null else a.get(i, t))

  private def isPlain(d: Double): Boolean = d.isFinite && java.lang.Double.compare(d, -0.0) != 0

  private def before(a: Any, b: Any): Boolean = (a, b) match {
    case (x: UTF8String, y: UTF8String) => x.binaryCompare(y) < 0
    case _                              => a.asInstanceOf[Comparable[Any]].compareTo(b) < 0
  }
}
