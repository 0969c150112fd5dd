"""One Spark application for all the tests. It answers each line of JSON that it reads with one line."""

import json
import os
import subprocess
import sys
import tempfile

# The bundle is on the driver's path alone, so executors have only what register ships.
sys.path.insert(0, sys.argv[1])
replies = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

import udfgen_udfs
from udfgen_udfs import job

spark = SparkSession.builder.getOrCreate()
udfs = udfgen_udfs.register(spark)
AS_JSON = {"ignoreNullFields": "false", "timestampFormat": "yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX"}


def rows(frame):
    return "\n".join(row[0] for row in frame.select(F.to_json(F.struct("*"), AS_JSON)).collect())


def sql(query):
    return rows(spark.sql(query))


def run_job(*args):
    """Returns all that the job printed, and then its exit status."""
    with tempfile.TemporaryFile("w+") as out:
        saved = os.dup(2)
        for fd in 1, 2:
            os.dup2(out.fileno(), fd)
        try:
            status = job.main(list(args))
        finally:
            for fd in 1, 2:
                os.dup2(saved, fd)
        out.seek(0)
        return f"{out.read()}exit {status}"


def executors():
    """Returns the process IDs of this application's executors, once there is one."""
    spark.sparkContext.parallelize([0], 1).count()
    application = spark.sparkContext.applicationId
    children = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,ppid=,args="], text=True).splitlines()
    driver = str(spark._jvm.ProcessHandle.current().pid())  # It holds the local cluster's workers.
    return " ".join(line.split()[0] for line in children if line.split()[1] == driver and application in line)


for line in sys.stdin:
    request = json.loads(line)
    try:
        reply = {"out": str(eval(request["function"])(*request["args"] or []))}
    except Exception as error:
        reply = {"error": str(error)}
    print(json.dumps(reply), file=replies, flush=True)
spark.stop()
