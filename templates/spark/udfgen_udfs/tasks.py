"""What executors run for a job, each over the Arrow batches of a partition."""

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pyspark import SparkFiles

from . import library

STORE_REPORT = "rows long, fingerprint long, keys array<string>"


def read_shipped(name, batches):
    """Reads the row groups that the batches number, of a file that Spark fetched."""
    with pq.ParquetFile(SparkFiles.get(name)) as file:
        for batch in batches:
            yield from file.iter_batches(row_groups=batch.column(0).to_pylist())


def serialize(batches):
    for batch in batches:
        sink = pa.BufferOutputStream()
        with pa.ipc.new_stream(sink, batch.schema) as stream:
            stream.write_batch(batch)
        yield pa.RecordBatch.from_pydict({"batch": [sink.getvalue().to_pybytes()]})


def store(request, batches):
    """Stores all but the last column, which is a hash of the key.

    Spark counts the report of one attempt at a task, and a row that is written twice is unchanged.
    """
    rows, fingerprint, keys = 0, 0, []
    for batch in batches:
        last = batch.num_columns - 1
        sample, _ = library.load().request("store", request, batch.select(range(last)))
        rows += batch.num_rows
        fingerprint ^= int(np.bitwise_xor.reduce(batch.column(last).to_numpy()))
        keys = keys or sample or []
    keys = pa.array([keys], pa.list_(pa.string()))
    yield pa.RecordBatch.from_pydict({"rows": [rows], "fingerprint": [fingerprint], "keys": keys})
