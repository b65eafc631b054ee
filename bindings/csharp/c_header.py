"""Reads the declarations of the C API. It knows only the forms that include/covey/c uses."""
import os
import re
from dataclasses import dataclass, field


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
class Header:
    enums: dict = field(default_factory=dict)  # name: (underlying type, constants)
    ids: list = field(default_factory=list)
    arrays: dict = field(default_factory=dict)  # name: item type
    structs: dict = field(default_factory=dict)  # name: fields
    handles: list = field(default_factory=list)
    callbacks: list = field(default_factory=list)
    functions: list = field(default_factory=list)


def variable(text):
    const, kind, name = re.fullmatch(r"\s*(const )?([\w*]+)\s+(\w+)\s*", text).groups()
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


def members(constants):
    """COVEY_GAIT_RUN, COVEY_GAIT_WALK gives RUN, WALK."""
    prefix = os.path.commonprefix(constants).rpartition("_")[0]
    return [constant[len(prefix) + 1:] for constant in constants]


def read(path):
    text = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S).replace("\\\n", "")
    text = re.sub(r"^#.*", "", text, flags=re.M)
    header = Header()
    for kind, name, body in re.findall(r"typedef (\w+) (\w+);\s*enum \{(.*?)\}", text, flags=re.S):
        header.enums[name] = (kind, members(re.findall(r"\w+", body)))
    header.ids = re.findall(r"COVEY_ID\((\w+)\)", text)
    header.arrays = {name: item for item, name in re.findall(r"COVEY_ARRAY\((\w+), (\w+)\)", text)}
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, flags=re.S):
        if name != "CoveyError":
            header.structs[name] = fields(body)
    header.handles = re.findall(r"typedef struct (\w+) \1;", text)
    header.callbacks = [function(*m) for m in re.findall(r"typedef ([\w*]+) \(\*(\w+)\)\((.*?)\);", text, flags=re.S)]
    header.functions = [function(*m) for m in re.findall(r"^(\w+) (covey_\w+)\((.*?)\);", text, flags=re.S | re.M)]
    return header
