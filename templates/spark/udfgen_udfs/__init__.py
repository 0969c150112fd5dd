"""Compiled UDFs for Spark.

    import udfgen_udfs
    udfs = udfgen_udfs.register(spark)
    spark.sql("select host(url) from events")
    events.select(udfs.host("url"))
"""

from .library import BundleError
from .session import Udfs, register

__all__ = ["BundleError", "Udfs", "register"]
