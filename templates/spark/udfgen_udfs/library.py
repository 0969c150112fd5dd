"""The compiled library, as the driver and the executors load it."""

import ctypes
import functools
import json
import platform
from importlib import resources

FILES = resources.files(__package__)
MANIFEST = json.loads((FILES / "bundle.json").read_text("utf-8"))

_GO_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}

# The sizes of struct ArrowArray and struct ArrowSchema, in words.
_ArrowArray = ctypes.c_uint64 * 10
_ArrowSchema = ctypes.c_uint64 * 9


class BundleError(Exception):
    """A failure of the bundle, or of one of its UDFs."""


def check_platform():
    machine = platform.machine().lower()
    here = f"{platform.system().lower()}/{_GO_ARCHITECTURES.get(machine, machine)}"
    if here != MANIFEST["platform"]:
        raise BundleError(
            f"this bundle was built for {MANIFEST['platform']}, but {platform.node()} is {here}: "
            f'run "udfgen spark" on {here}'
        )


@functools.cache
def load():
    """Returns this process's library. On an executor, that is the copy which Spark fetched."""
    check_platform()
    path = FILES / MANIFEST["library"]
    if not path.is_file():
        from pyspark import SparkFiles

        path = SparkFiles.get(MANIFEST["library"])
    try:
        return Library(ctypes.CDLL(str(path)))
    except OSError as error:
        raise BundleError(
            f"{platform.node()} cannot load the bundle's library, built for {MANIFEST['platform']}: {error}. "
            "Build the bundle on a system whose C library is no newer than the cluster's"
        ) from None


class Library:
    def __init__(self, dll):
        self._dll = dll
        dll.udfgen_request.argtypes = [ctypes.c_char_p] * 2 + [ctypes.c_void_p] * 4
        dll.udfgen_request.restype = ctypes.c_void_p
        dll.udfgen_free.argtypes = [ctypes.c_void_p]
        dll.udfgen_free.restype = None

    def request(self, operation, argument=None, batch=None):
        """Runs an operation, perhaps on a record batch. Returns its result and its batch, if any."""
        structs = [_ArrowArray(), _ArrowSchema(), _ArrowArray(), _ArrowSchema()]
        addresses = [ctypes.addressof(struct) for struct in structs]
        text = json.dumps(argument).encode()
        if batch is None:
            addresses[0] = None
        else:
            batch._export_to_c(*addresses[:2])  # The library releases it.
        pointer = self._dll.udfgen_request(operation.encode(), text, *addresses)
        try:
            reply = json.loads(ctypes.string_at(pointer))
        finally:
            self._dll.udfgen_free(pointer)
        if reply["error"]:
            raise BundleError(reply["error"])
        return reply["result"], type(batch)._import_from_c(*addresses[2:]) if reply["batch"] else None
