"""How the C API's types lie in the memory of 32-bit WebAssembly. The module's build checks every figure."""
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "../c"))
import c_header
from c_header import Variable

API = c_header.Api()
STRUCTS = {**API.structs, **{name: [Variable("uint32_t", part, False) for part in ("index", "generation")] for name in API.ids}}
SIZES = {"uint8_t": 1, "CoveyBool": 1, "uint64_t": 8, "double": 8}
# WebAssembly here has neither files nor threads. The binding has a store of its own.
LEFT_OUT = ("covey_read_level", "covey_map_open", "covey_map_write_", "covey_thread_pool_", "covey_default_level_options")
FUNCTIONS = [function for function in API.functions if not function.name.startswith(LEFT_OUT)]


def alignment(kind):
    if kind in STRUCTS:
        return max(alignment(field.type) for field in STRUCTS[kind])
    return 4 if kind in API.arrays else size(kind)


def aligned(offset, kind):
    return -(-offset // alignment(kind)) * alignment(kind)


def placed(kind):
    """Each field, with its offset."""
    end = 0
    for field in STRUCTS[kind]:
        offset = aligned(end, field.type)
        yield field, offset
        end = offset + size(field.type)


def size(kind):
    if kind in STRUCTS:
        field, offset = list(placed(kind))[-1]
        return aligned(offset + size(field.type), kind)
    if kind in API.enums:
        return size(API.enums[kind].type)
    return 8 if kind in API.arrays else SIZES.get(kind, 4)


def symbol(name):
    return "_" + API.symbols.get(name, name)


def write_for_module(folder):
    checks = ["#include <covey/covey.h>"]
    for kind in STRUCTS:
        checks.append(f"static_assert(sizeof({kind}) == {size(kind)});")
        checks += [f"static_assert(offsetof({kind}, {field.name}) == {offset});" for field, offset in placed(kind)]
    (folder / "layouts.cpp").write_text("\n".join(checks) + "\n")
    (folder / "exports.txt").write_text("\n".join(["_malloc", "_free", *(symbol(each.name) for each in FUNCTIONS)]) + "\n")


if __name__ == "__main__":
    write_for_module(Path(sys.argv[1]))
