"""What an executor runs for each batch of a UDF."""

import pyarrow as pa
import pyarrow.compute as pc

from . import library


def call(name, defer_errors, nulled, *columns):
    """Returns the UDF's values or, if errors are deferred, a struct of values and errors."""
    # An argument that is a struct comes straight from another kernel.
    errors = [column.field("error") for column in columns if pa.types.is_struct(column.type)]
    columns = [column.field("value") if pa.types.is_struct(column.type) else column for column in columns]

    batch = pa.RecordBatch.from_arrays(columns, [str(i) for i in range(len(columns))])
    count, result = library.load().request("call", {"name": name, "deferErrors": defer_errors}, batch)
    if count:
        nulled.add(count)
    if not defer_errors:
        return result.column(0)

    errors = [column for column in errors + result.columns[1:] if column.null_count < len(column)]
    error = pc.coalesce(*errors) if errors else pa.nulls(len(batch), pa.string())
    return pa.StructArray.from_arrays([result.column(0), error], ["value", "error"])
