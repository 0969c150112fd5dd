"""Registers the UDFs with a Spark session."""

import atexit
import functools
import pathlib
import sys
import tempfile
import uuid
import weakref
import zipfile

from . import library

_shipped = weakref.WeakSet()


class Udfs:
    """The registered UDFs as functions of columns: udfs.host("url") or udfs["host"]("url")."""

    def __init__(self, names, nulled):
        self._nulled = nulled
        self._names = {name.lower(): name for name in names}

    def __getitem__(self, name):
        from pyspark.sql.functions import call_function

        return functools.partial(call_function, quote(self._names[name.lower()]))

    def __getattr__(self, name):
        if name.lower() not in vars(self).get("_names", ()):
            raise AttributeError(f"the bundle has no UDF named {name!r}")
        return self[name]

    def __iter__(self):
        return iter(self._names.values())

    def nulled(self):
        """Returns how many rows "onError": "null" has turned to NULL so far, by UDF."""
        return {name: count.value for name, count in self._nulled.items() if count.value}


def quote(name):
    """Returns a name as an identifier of Spark SQL."""
    return "`" + name.replace("`", "``") + "`"


def register(spark):
    """Ships the bundle to the executors and registers every UDF under its name."""
    library.check_platform()
    if type(spark).__module__.startswith("pyspark.sql.connect"):
        raise library.BundleError("register needs a classic SparkSession: Spark Connect is not supported")
    if tuple(map(int, spark.version.split(".")[:2])) < (4, 1):
        raise library.BundleError(f"the bundle needs Spark 4.1, and this is {spark.version}")

    described, _ = library.load().request("describe")
    _ship(spark.sparkContext)
    builder_class = _compile_call_builder(spark)
    nulled = {}
    for udf in described:
        if udf["nullOnError"]:
            nulled[udf["name"]] = spark.sparkContext.accumulator(0)
        _register_one(spark, builder_class.newInstance(), udf, nulled.get(udf["name"]))
    udfs = Udfs([udf["name"] for udf in described], nulled)
    atexit.register(_report_nulled, udfs)
    return udfs


def _ship(context):
    """Sends the library as a file, since none loads from an archive, and the Python code as a zip."""
    if context in _shipped:
        return
    name = library.MANIFEST["library"]
    folder = tempfile.mkdtemp(dir=context._temp_dir)  # Spark removes it.
    archive = pathlib.Path(folder, name).with_suffix(".zip")
    with zipfile.ZipFile(archive, "w") as out:
        for file in library.FILES.iterdir():
            if file.name.endswith((".py", ".json")):
                out.writestr(f"{__package__}/{file.name}", file.read_bytes())
    context.addFile((library.FILES / name).resolve().as_uri())
    context.addPyFile(str(archive))
    _shipped.add(context)


def _compile_call_builder(spark):
    # Py4J caches methods by the name of their class, so each compiled copy needs its own.
    name = "CallBuilder" + uuid.uuid4().hex
    compiler = spark._jvm.org.codehaus.janino.SimpleCompiler()
    compiler.setParentClassLoader(spark._jsparkSession.getClass().getClassLoader())
    compiler.cook((library.FILES / "CallBuilder.java").read_text("utf-8").replace("class CallBuilder", "class " + name))
    return compiler.getClassLoader().loadClass(name)


def _register_one(spark, builder, udf, nulled):
    from pyspark.sql.types import StringType, StructType
    from pyspark.sql.udf import UserDefinedFunction
    from pyspark.util import PythonEvalType

    from . import kernel

    name = udf["name"]
    result = spark._parse_ddl(udf["result"])
    # Finding the rows that fail runs them again, which only a deterministic UDF allows.
    defer_errors = udf["deterministic"] and not udf["nullOnError"]
    if defer_errors:
        result = StructType().add("value", result).add("error", StringType())
    function = UserDefinedFunction(
        functools.partial(kernel.call, name, defer_errors, nulled),
        result,
        name,
        PythonEvalType.SQL_SCALAR_ARROW_UDF,
        udf["deterministic"],
    )
    params = spark._jvm.org.apache.spark.sql.types.DataType.fromDDL(udf["params"])
    builder.init(name, params, udf["variadic"], function._judf)
    spark._jsparkSession.sessionState().functionRegistry().createOrReplaceTempFunction(name, builder, "python_udf")


def _report_nulled(udfs):
    for name, count in udfs.nulled().items():
        print(f'warning: udf "{name}" failed on {count} rows, which became NULL', file=sys.stderr)
