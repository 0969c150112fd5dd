"""Answers the benchmark's requests with Polars. The argument names its engine."""

import json
import sys
import time

import polars as pl


def run(request, engine):
    query = eval(f"({request['query']})", dict(vars(pl), t=pl.scan_parquet(request["input"])))
    if request["out"]:
        query.sink_parquet(request["out"], compression="snappy", engine=engine)
        return ""
    return str(query.collect(engine=engine).item())


for line in sys.stdin:
    start = time.perf_counter()
    try:
        response = {"value": run(json.loads(line), sys.argv[1]), "seconds": time.perf_counter() - start}
    except Exception as error:
        response = {"error": repr(error)}
    print(json.dumps(response), flush=True)
