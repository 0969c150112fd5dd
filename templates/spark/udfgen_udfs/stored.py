"""Maps Spark's types to those that the Redis sink stores."""

from pyspark.sql import types as T

from .library import BundleError

_EXACT_DIGITS = 15  # how many a double always keeps

_SCALARS = {
    T.StringType: "String",
    T.BooleanType: "Boolean",
    T.ByteType: "Byte",
    T.ShortType: "Short",
    T.IntegerType: "Int",
    T.LongType: "Long",
    T.FloatType: "Float",
    T.DoubleType: "Double",
    T.DateType: "Date",
    T.TimestampType: "Timestamp",
}


def column_type(name, data_type):
    """Returns the stored type's name, and the Spark type to cast the column to."""
    if isinstance(data_type, T.DecimalType):
        return "Decimal", T.StringType()
    return _stored(name, data_type)


def _stored(name, data_type):
    match data_type:
        case T.ArrayType():
            spelling, element = _stored(name, data_type.elementType)
            return f"Seq[{spelling}]", T.ArrayType(element)
        case T.MapType():
            (key_spelling, key), (spelling, value) = _stored(name, data_type.keyType), _stored(name, data_type.valueType)
            return f"Map[{key_spelling}, {spelling}]", T.MapType(key, value)
        case T.DecimalType() if data_type.precision <= _EXACT_DIGITS:
            data_type = T.DoubleType()
        case T.TimestampNTZType():
            data_type = T.TimestampType()
        case T.NullType():
            data_type = T.StringType()
    if type(data_type) not in _SCALARS:
        raise BundleError(
            f"column {name!r}: the Redis sink has no exact form for {data_type.simpleString()}; "
            "cast it to a string, or wrap the column in to_json() or base64()"
        )
    return _SCALARS[type(data_type)], data_type
