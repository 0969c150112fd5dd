"""Runs job files. The bundle's driver program reads the command line and the job file, and decides
every step. It calls on this module for those that need Spark.
"""

import json
import os
import socket
import subprocess
import sys

from . import library


def main(args):
    """Runs the driver with these arguments, and returns its exit status."""
    try:
        library.check_platform()
        if "driver" not in library.MANIFEST:
            raise library.BundleError("this bundle was built with --no-jobs")
    except library.BundleError as error:
        print(f"run_job.py: {error}", file=sys.stderr)
        return 1

    ours, theirs = socket.socketpair()
    with theirs:
        driver = subprocess.Popen(
            ["run_job.py", *args],
            executable=library.FILES / library.MANIFEST["driver"],
            env={**os.environ, "UDFGEN_SPARK_FD": str(theirs.fileno())},
            pass_fds=[theirs.fileno()],
        )
    try:
        with ours, ours.makefile("rb") as requests:
            _serve(requests, ours.sendall)
    except (KeyboardInterrupt, ConnectionError):
        pass  # The driver sees the channel close, undoes its work and says so.
    return driver.wait()


def _serve(requests, send):
    engine = None
    for line in requests:
        request = json.loads(line)
        try:
            if engine is None:
                from .engine import Engine

                engine = Engine()
            reply = {"result": getattr(engine, request["step"])(**request["args"])}
        except Exception as error:
            reply = {"error": _explain(error)}
        send(json.dumps(reply).encode() + b"\n")
    if engine is not None:
        engine.close()


def _explain(error):
    """Returns the cause of a failure, without the stacks of Java and Python around it."""
    cause = getattr(error, "java_exception", error)
    while "Exception thrown in awaitResult" in str(cause) and hasattr(cause, "getCause"):
        cause = cause.getCause()
    text = str(cause).rpartition("BundleError: ")[2]
    return text.split("\n\tat ")[0].split("\n\nJVM stacktrace:")[0].strip() or type(error).__name__
