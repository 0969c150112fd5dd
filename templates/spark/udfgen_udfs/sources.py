"""The three ways in which Spark reads a job's source."""

import functools
import os
import pathlib
import re
import shutil

import pyarrow.parquet as pq
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema, from_arrow_type
from pyspark.sql.types import StringType

from . import tasks
from .session import quote


def shipped(spark, path):
    """Sends the executors a Parquet file that the driver made of a local source."""
    # Spark serves the file to each new executor for as long as the application lives.
    path = shutil.move(path, spark.sparkContext._temp_dir)
    spark.sparkContext.addFile(pathlib.Path(path).as_uri())
    groups = pq.read_metadata(path).num_row_groups
    schema = from_arrow_schema(pq.read_schema(path), prefer_timestamp_ntz=True)
    task = functools.partial(tasks.read_shipped, os.path.basename(path))
    return spark.range(groups, numPartitions=max(groups, 1)).mapInArrow(task, schema)


def parquet(spark, files, root, template, stated):
    """Reads local Parquet files. Partitions and stated columns take their types from a file with no rows."""
    reader = spark.read.option("mergeSchema", True)
    if any("=" in os.path.relpath(os.path.dirname(file), root) for file in files):
        reader = reader.options(basePath="file:" + root, ignoreInvalidPartitionPaths=True)
    inference = "spark.sql.sources.partitionColumnTypeInference.enabled"
    before = spark.conf.get(inference)
    spark.conf.set(inference, "false")
    table = reader.parquet(*("file:" + re.sub(r"[][*?{}\\]", r"\\\g<0>", file) for file in files))
    spark.conf.set(inference, before)

    wanted = {field.name.lower(): field.type for field in pq.read_schema(template)}
    stated = {name.lower() for name in stated or []}

    def column(field):
        value = F.col(quote(field.name))
        if field.dataType == StringType() or field.name.lower() in stated:
            value = value.cast(from_arrow_type(wanted[field.name.lower()], prefer_timestamp_ntz=True))
        return value.alias(field.name)

    return table.select([column(field) for field in table.schema])


def remote(spark, url, format, options, columns):
    """Reads a URL with Spark's own reader. Stated columns of text files are read as that type."""
    reader = spark.read.format(format).options(mode="FAILFAST", inferSchema=True, mergeSchema=True, **options)
    table = reader.load(url)
    if not columns:
        return table
    types = {name.lower(): spark._parse_ddl(ddl) for name, ddl in columns.items()}
    if unknown := types.keys() - {name.lower() for name in table.columns}:
        raise ValueError(f"there is no column {min(unknown)!r}; the columns are {table.columns}")
    if format == "parquet":
        return table.withColumns({name: F.col(quote(name)).cast(data_type) for name, data_type in types.items()})
    schema = table.schema
    for field in schema:
        field.dataType = types.get(field.name.lower(), field.dataType)
    return reader.schema(schema).load(url)
