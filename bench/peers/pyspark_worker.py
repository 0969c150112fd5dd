"""Answers the benchmark's requests with PySpark: with the UDFs of a bundle, whose folder is the
argument, or with Arrow-optimised Python UDFs. The session is set up as in SparkWorker.scala.
"""

import json
import math
import os
import re
import sys
import time
from datetime import date

from pyspark.sql import SparkSession
from pyspark.sql.functions import udf

HOST = re.compile(r"^https?://(?:www\.)?([^/:?#]+)")
NOT_SLUG = re.compile(r"[^a-z0-9]+")


def haversine(lat1, lon1, lat2, lon2):
    north, east = math.sin(math.radians(lat2 - lat1) / 2), math.sin(math.radians(lon2 - lon1) / 2)
    h = north * north + math.cos(math.radians(lat1)) * math.cos(math.radians(lat2)) * east * east
    return 2 * 6371.0 * math.asin(math.sqrt(h))


PYTHON_UDFS = {
    "sum3": ("int", lambda a, b, c: a + b + c),
    "haversine": ("double", haversine),
    "normalize_email": ("string", lambda email: email.strip().lower()),
    "host": ("string", lambda url: match[1] if (match := HOST.match(url)) else ""),
    "clean_tags": ("string", lambda tags: "|".join(filter(None, (tag.strip().lower() for tag in tags.split(","))))),
    "slug": ("string", lambda title: NOT_SLUG.sub("-", title.lower()).strip("-")),
    "iso_day": ("string", lambda day: date(*map(int, reversed(day.split("/")))).isoformat()),
    "passing_total": ("int", lambda scores: sum(score for score in scores if score >= 50)),
}

os.environ.update(PYSPARK_PYTHON=sys.executable, SPARK_LOCAL_IP="127.0.0.1")
spark = SparkSession.builder.master("local[*]").config(
    map={
        "spark.driver.memory": "4g",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.session.timeZone": "UTC",
        "spark.sql.shuffle.partitions": os.cpu_count(),
    }
).getOrCreate()
spark.sparkContext.setLogLevel("ERROR")
if len(sys.argv) > 1:
    sys.path.insert(0, sys.argv[1])
    import udfgen_udfs

    udfgen_udfs.register(spark)
else:
    for name, (result, function) in PYTHON_UDFS.items():
        spark.udf.register(name, udf(function, result, useArrow=True))

for line in sys.stdin:
    request = json.loads(line)
    response = {}
    try:
        spark.read.parquet(request["input"]).createOrReplaceTempView("t")
        start = time.perf_counter()
        result = spark.sql(request["query"])
        if request["out"]:
            result.write.parquet(request["out"])
        else:
            response["value"] = str(result.collect()[0][0])
        response["seconds"] = time.perf_counter() - start
    except Exception as error:
        response["error"] = str(error)
    print(json.dumps(response), flush=True)
spark.stop()
