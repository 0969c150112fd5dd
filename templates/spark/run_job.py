"""Runs a job file on Spark:  spark-submit run_job.py JOB.json [--help]"""

import sys

from udfgen_udfs import job

if __name__ == "__main__":
    sys.exit(job.main(sys.argv[1:]))
