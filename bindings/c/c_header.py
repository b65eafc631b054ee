"""Reads the declarations of the C API. It knows only the forms that include/covey/c uses."""
import os
import re
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Variable:
    type: str  # with no const, such as "CoveyMap**"
    name: str
    const: bool


@dataclass
class Function:
    name: str
    result: str
    parameters: list


@dataclass
class Enum:
    type: str
    values: dict  # constant: number

    def members(self):
        """COVEY_GAIT_RUN and COVEY_GAIT_WALK give RUN and WALK, each with its number."""
        prefix = os.path.commonprefix(list(self.values)).rpartition("_")[0] + "_"
        return {constant.removeprefix(prefix): value for constant, value in self.values.items()}


@dataclass
class Header:
    constants: dict = field(default_factory=dict)  # macro: its text
    symbols: dict = field(default_factory=dict)  # function: its symbol, where that differs
    aliases: dict = field(default_factory=dict)  # name: the type that it stands for
    enums: dict = field(default_factory=dict)  # name: Enum
    ids: list = field(default_factory=list)
    arrays: dict = field(default_factory=dict)  # name: item type
    structs: dict = field(default_factory=dict)  # name: fields
    handles: list = field(default_factory=list)
    callbacks: list = field(default_factory=list)
    functions: list = field(default_factory=list)


def variable(text):
    const, kind, name = re.fullmatch(r"\s*(const )?([\w*]+)\s+([\w\[\]]+)\s*", text).groups()
    return Variable(kind, name, bool(const))


def function(result, name, parameters):
    return Function(name, result, [variable(p) for p in parameters.split(",") if p != "void"])


def fields(body):
    result = []
    for declaration in body.split(";")[:-1]:
        first, *others = declaration.split(",")
        result.append(variable(first))
        result += [Variable(result[-1].type, name.strip(), False) for name in others]
    return result


def enum_values(body):
    values = {}
    for entry in body.split(","):
        constant, _, value = map(str.strip, entry.partition("="))
        if not value.isdigit():
            raise ValueError(f"{constant} needs a written value")
        values[constant] = int(value)
    return values


def read(path):
    text = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S).replace("\\\n", "")
    header = Header()
    header.constants = dict(re.findall(r"^#define (COVEY_\w+) +(\S+)", text, flags=re.M))
    header.symbols = dict(re.findall(r"^#define (covey_\w+) +(\w+)", text, flags=re.M))
    text = re.sub(r"^#.*", "", text, flags=re.M)
    aliases = re.findall(r"typedef ((?:const )?[\w*]+) (\w+);(?!\s*enum)", text)
    header.aliases = {name: meaning for meaning, name in aliases}
    for kind, name, body in re.findall(r"typedef (\w+) (\w+);\s*enum \{(.*?)\}", text, flags=re.S):
        header.enums[name] = Enum(kind, enum_values(body))
    header.ids = re.findall(r"COVEY_ID\((\w+)\)", text)
    header.arrays = {name: item for item, name in re.findall(r"COVEY_ARRAY\((\w+), (\w+)\)", text)}
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, flags=re.S):
        header.structs[name] = fields(body)
    header.handles = re.findall(r"typedef struct (\w+) \1;", text)
    header.callbacks = [function(*m) for m in re.findall(r"typedef ([\w*]+) \(\*(\w+)\)\((.*?)\);", text, flags=re.S)]
    header.functions = [function(*m) for m in re.findall(r"^(\w+) (covey_\w+)\((.*?)\);", text, flags=re.S | re.M)]
    return header


def read_all(folder):
    return {path.stem: read(path) for path in sorted(folder.glob("*.h"))}


# The calls that store a callback or a task hook, which a binding must then keep alive. Each gives the parameter whose
# index tells one stored hook from another, or None where the next call replaces it.
STORING_CALLS = {"covey_world_create": None, "covey_world_restore": None, "covey_world_restore_patched": None,
                 "covey_world_add_group": "id", "covey_world_set_group": "id", "covey_cover_search_start": None,
                 "covey_request_queue_add_cover": "id"}


def pascal(name):
    return name.title().replace("_", "")


def prefix_of(handle):
    """CoveyPathSearch gives covey_path_search_."""
    return "".join("_" + letter.lower() if letter.isupper() else letter for letter in handle)[1:] + "_"


class Api:
    """All the headers together."""

    def __init__(self):
        self.headers = read_all(Path(__file__).resolve().parent / "../../include/covey/c")
        self.symbols = self.headers.pop("symbols").symbols
        del self.headers["types"].structs["CoveyError"]  # each binding reads it by hand
        parts = self.headers.values()
        self.arrays = {name: item for header in parts for name, item in header.arrays.items()}
        self.structs = {name: fields for header in parts for name, fields in header.structs.items()}
        self.enums = {name: enum for header in parts for name, enum in header.enums.items()}
        self.ids = [name for header in parts for name in header.ids]
        self.handles = [name for header in parts for name in header.handles]
        self.callbacks = {callback.name: callback for header in parts for callback in header.callbacks}
        self.functions = [function for header in parts for function in header.functions]
        self.defaults = {each.result: each.name for each in self.functions if each.name.startswith("covey_default_")}

    def owner_of(self, function):
        return next((handle for handle in self.handles if function.name.startswith(prefix_of(handle))), None)

    def has_callbacks(self, kind):
        return any(field.type in self.callbacks for field in self.structs.get(kind, []))

    def map_source_of(self, function):
        """The parameter whose map this call hands on to another handle, together with its sight hook."""
        if function.name == "covey_world_map":
            return function.parameters[0]
        takers = [p for p in function.parameters if p.type.rstrip("*") in self.handles and not p.const
                  and p.type != "CoveyStore*"]
        return next((p for p in function.parameters if p.type == "CoveyMap*" and p.const and takers), None)
