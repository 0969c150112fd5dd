"""The steps of a job that need Spark. Their arguments come from the bundle's driver program."""

import functools
import operator

import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.sql import SparkSession
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import to_arrow_schema
from pyspark.storagelevel import StorageLevel

from . import sources, stored, tasks
from .library import BundleError
from .session import quote, register


class Engine:
    _persisted = None

    def close(self):
        """Frees the rows that were kept. Spark would serve them to a later run of the same query."""
        if self._persisted is not None:
            self._persisted.unpersist()

    def start(self, name, zone):
        self._spark = SparkSession.builder.appName(name).getOrCreate()
        if self._spark.sparkContext.getConf().get("spark.log.level") is None:
            self._spark.sparkContext.setLogLevel("WARN")
        self._spark.conf.set("spark.sql.session.timeZone", zone)
        self._spark.conf.set("spark.sql.variable.substitute", "false")  # A parameter may hold "${".
        register(self._spark)

    def source(self, name, reader, **args):
        getattr(sources, reader)(self._spark, **args).createOrReplaceTempView(quote(name))

    def query(self, sql, params):
        """Plans the query, and returns the names of its columns."""
        result = self._spark.sql(sql, args=params or None)
        self._names = result.columns
        # Columns go by position from here on, since a name may hold anything, and may repeat.
        self._result = result.toDF(*(f"c{i}" for i in range(len(self._names))))
        return self._names

    def collect(self, path):
        """Writes the result to a Parquet file on the driver, a partition at a time."""
        schema = to_arrow_schema(self._result.schema)
        schema = pa.schema(field.with_name(name) for field, name in zip(schema, self._names))
        batches = self._result.mapInArrow(tasks.serialize, "batch binary")
        with pq.ParquetWriter(path, schema) as writer:
            for row in batches.toLocalIterator(prefetchPartitions=True):
                writer.write_table(pa.ipc.open_stream(row.batch).read_all().rename_columns(self._names).cast(schema))

    def cast_for_store(self):
        """Leaves the result only types that Redis can hold, and returns its columns."""
        columns, casts = [], []
        for name, field in zip(self._names, self._result.schema):
            spelling, data_type = stored.column_type(name, field.dataType)
            columns.append({"name": name, "type": spelling})
            casts.append(F.col(field.name).cast(data_type))
        self._result = self._result.select(casts)
        return columns

    def measure(self, key, template, nulls):
        """Runs the query, keeps its rows, and returns what the job's checks ask about them."""
        context = self._spark.sparkContext
        if context.getCheckpointDir():
            self._result = self._result.checkpoint()
        else:
            self._result = self._persisted = self._result.persist(StorageLevel.MEMORY_AND_DISK)
        self._key = [F.col(f"c{i}") for i in key or []]
        rows, self._fingerprint, *present = self._result.agg(
            F.count("*"), F.bit_xor(self._key_hash()), *(F.count(f"c{i}") for i in nulls or [])
        ).first()
        return {
            "columns": self._names,
            "rows": rows,
            "nulls": [rows - count for count in present],
            "duplicate": self._duplicate(template) if key else None,
        }

    def _key_hash(self):
        return F.xxhash64(*self._key, F.lit(0))

    def _duplicate(self, template):
        key = self._key
        if template:
            texts = [[F.lit(part["text"])] + ([key[part["key"]].cast("string")] if part["key"] >= 0 else []) for part in template]
            key = [F.concat(*sum(texts, []))]
        keys = self._result.select([column.alias(f"k{i}") for i, column in enumerate(key)])
        keys = keys.where(" and ".join(f"{name} is not null" for name in keys.columns))
        repeated = keys.groupBy(keys.columns).count().where(F.col("count") > 1).orderBy(F.desc("count"))
        found = repeated.select("count", *(F.col(name).cast("string") for name in keys.columns)).first()
        return found and {"rows": found[0], "values": found[1:]}

    def store(self, plan, server=None, limit=None):
        """Has the executors write the rows to Redis or, without a server, only encode them."""
        rows = self._result if limit is None else self._result.limit(limit)
        task = functools.partial(tasks.store, {"plan": plan, "server": server})
        reports = rows.select("*", self._key_hash()).mapInArrow(task, tasks.STORE_REPORT).collect()
        fingerprint = functools.reduce(operator.xor, (report.fingerprint for report in reports), 0)
        if limit is None and fingerprint != (self._fingerprint or 0):
            raise BundleError(
                "Spark lost rows that had passed the checks, and running the query again gave other keys; "
                "make the query deterministic, or set spark.checkpoint.dir"
            )
        return {"rows": sum(report.rows for report in reports), "keys": [key for report in reports for key in report.keys]}

    def count(self, url, format):
        """Returns the number of rows at a URL, or None if nothing is there."""
        path = self._spark._jvm.org.apache.hadoop.fs.Path(url)
        if not path.getFileSystem(self._spark._jsc.hadoopConfiguration()).exists(path):
            return None
        return self._spark.read.load(url, format, header=True, multiLine=format == "csv", escape='"').count()

    def write(self, url, format, mode, partition_by, compression):
        """Has the executors write the result to a folder at a URL."""
        options = {"header": True, "escape": '"', "ignoreLeadingWhiteSpace": False, "ignoreTrailingWhiteSpace": False}
        if compression:
            options["compression"] = compression
        self._result.toDF(*self._names).write.save(url, format, mode, partition_by, **options)
