"""The TypeScript type of each C value, and the code that reads it from the module's memory and writes it there."""
from layouts import API, STRUCTS, placed, size, symbol
from c_header import pascal

# These would clash with JavaScript's own.
RENAMED = {"CoveyMap": "NavMap", "CoveyEvent": "WorldEvent"}
VIEWS = {"uint8_t": "Uint8", "int32_t": "Int32", "uint32_t": "Uint32", "float": "Float32", "double": "Float64"}
TEXTS = ("char*", "CoveyStaticText")
# All their fields must be given, and they may have others, as an engine's own vectors do.
WHOLE = {"CoveyVec2", "CoveyVec3", "CoveyBox2", "CoveyBox3", "CoveyTriangle", *API.ids}
# These arrays may be given as one typed array of their numbers.
PACKED = {"CoveyPoints": ("Float64", 3), "CoveyRing": ("Float64", 2), "CoveyTriangles": ("Uint32", 3)}
UNUSED = {"CoveyTaskHook", "CoveyLevelOptions", "CoveyEnqueueFunction", "CoveyFinishFunction", "CoveyTaskFunction"}


def camel(name):
    return name[0] + pascal(name)[1:]


def short(kind):
    return RENAMED.get(kind) or kind.removeprefix("Covey")


def is_numbers(kind):
    return API.arrays.get(kind) in VIEWS


def answer_type(kind):
    if kind in API.arrays:
        return VIEWS[API.arrays[kind]] + "Array" if is_numbers(kind) else answer_type(API.arrays[kind]) + "[]"
    if kind in VIEWS or kind == "uint64_t":
        return "number"
    return "string" if kind in TEXTS else {"CoveyBool": "boolean", "void": "void"}.get(kind) or "T." + short(kind)


def given_type(kind):
    if is_numbers(kind):
        return "ArrayLike<number>"
    if kind in API.arrays:
        return f"ReadonlyArray<{given_type(API.arrays[kind])}>" + " | Packed" * (kind in PACKED)
    return answer_type(kind) + "Input" * (kind in STRUCTS and kind not in WHOLE)


def read(kind, at, into="undefined"):
    if kind in VIEWS:
        return f"m.view.get{VIEWS[kind]}({at}{', true' * (kind != 'uint8_t')})"
    if kind in API.enums:
        return f"V.{short(kind)}Names[{read(API.enums[kind].type, at)}]!"
    if is_numbers(kind):
        return f"m.readNumbers({at}, {answer_type(kind)}, 1)"
    if kind in API.arrays:
        item = API.arrays[kind]
        return f"m.readList({at}, {size(item)}, V.read{short(item)}, {into})"
    if kind in STRUCTS:
        return f"V.read{short(kind)}({at}, {into})"
    return {"CoveyBool": f"m.view.getUint8({at}) !== 0", "uint64_t": f"m.readLong({at})", "char*": f"m.readText({at})",
            "CoveyStaticText": f"m.readStaticText({at})"}[kind]


def number(kind, value, name):
    """For a scalar that is passed or stored as one number."""
    if kind in API.enums:
        return f"numberOfWord({value}, V.{short(kind)}Names, '{name}')"
    if kind == "CoveyBool":
        return f"{value} ? 1 : 0"
    return value if kind in ("double", "float") else f"whole({value}, {-2 ** 31 if kind == 'int32_t' else 0}, '{name}')"


def write(kind, at, value, name):
    if kind in VIEWS or kind in API.enums or kind == "CoveyBool":
        view = VIEWS.get(API.enums[kind].type if kind in API.enums else kind, "Uint8")
        return f"m.view.set{view}({at}, {number(kind, value, name)}{', true' * (view != 'Uint8')});"
    if is_numbers(kind):
        return f"m.writeNumbers({at}, {value}, {answer_type(kind)}, 1, '{name}');"
    if kind in API.arrays:
        item = API.arrays[kind]
        objects = f"m.writeList({at}, {value}, {size(item)}, V.fill{short(item)}, '{name}');"
        if kind not in PACKED:
            return objects
        view, width = PACKED[kind]
        return f"if (isPacked({value})) m.writeNumbers({at}, {value}, {view}Array, {width}, '{name}'); else {objects}"
    if kind in STRUCTS:
        return f"V.write{short(kind)}({at}, {value}, '{name}');"
    return f"m.writeLong({at}, {value}, '{name}');" if kind == "uint64_t" else f"m.writeText({at}, {value});"


def shown_fields(kind):
    """Each field with its offset, and that of the flag which says that it is there, if it has one."""
    offsets = {field.name: offset for field, offset in placed(kind)}
    for field, offset in placed(kind):
        is_flag = field.name.startswith("has_") and field.name[4:] in offsets
        if not is_flag and field.type not in UNUSED and field.type != "void*":
            yield field, offset, offsets.get("has_" + field.name)


def callback_type(kind):
    callback = API.callbacks[kind]
    parameters = ", ".join(f"{camel(p.name)}: {answer_type(p.type if p.type in TEXTS else p.type.rstrip('*'))}"
                           for p in callback.parameters[:-1])
    return f"({parameters}) => {answer_type(callback.result)}"


def is_mesh_part(kind, field):
    return kind == "CoveyTriangleMesh" and field.type in PACKED


def struct_types(kind):
    answers, givens = [], []
    for field, _, flag in shown_fields(kind):
        optional = "?" * (flag is not None or field.type in API.callbacks)
        answer = PACKED[field.type][0] + "Array" if is_mesh_part(kind, field) else answer_type(field.type)
        answers.append(f"  {camel(field.name)}{optional}: {answer};")
        givens.append(f"  {camel(field.name)}?: {given_type(field.type)};")
    if kind in API.ids:
        answers.append(f"  /** Never set. It keeps one kind of id from being taken for another. */\n  names?: '{short(kind)}';")
    lines = [f"export interface {short(kind)} {{", *answers, "}"]
    return lines if kind in WHOLE else [*lines, f"export interface {short(kind)}Input {{", *givens, "}"]


def struct_code(kind):
    name, reads, writes = short(kind), [], []
    user = next((offset for field, offset in placed(kind) if field.type == "void*"), None)
    for field, offset, flag in shown_fields(kind):
        key, at = camel(field.name), f"at + {offset}"
        value = read(field.type, at, f"into.{key}") if field.type not in API.callbacks else \
            f"callbackAt(at + {user}, '{short(field.type)}')"
        if is_mesh_part(kind, field):
            value = f"m.readNumbers({at}, {PACKED[field.type][0]}Array, 3)"
        reads.append(f"  into.{key} = {value if flag is None else f'm.view.getUint8(at + {flag}) ? {value} : undefined'};")
        store = write(field.type, at, f"value.{key}", key) if field.type not in API.callbacks else \
            f"writeCallback({at}, at + {user}, V.{short(field.type)}Entry, value.{key});"
        store += f" m.view.setUint8(at + {flag}, 1);" * (flag is not None)
        writes.append(f"  {store}" if kind in WHOLE else f"  if (value.{key} !== undefined) {{ {store} }}")
    keys = ", ".join(f"'{camel(field.name)}'" for field, _, _ in shown_fields(kind))
    default = f"m.wasm.{symbol(API.defaults[kind])}(at);" if kind in API.defaults else ""
    return [f"export function read{name}(at: number, into = {{}} as T.{name}): T.{name} {{", *reads, "  return into;", "}",
            *[f"const {name}Keys = new Set([{keys}]);"] * (kind not in WHOLE),
            f"export function write{name}(at: number, value: {given_type(kind)}, name: string): void {{",
            f"  checkObject(value, name{f', {name}Keys' * (kind not in WHOLE)});", *writes, "}",
            f"export function fill{name}(at: number, value: {given_type(kind)}, name: string): void {{",
            f"  {default} write{name}(at, value, name);", "}"]


def nested_array_code(kind):
    name = short(kind)
    return [f"export const read{name} = (at: number, into?: {answer_type(kind)}) => {read(kind, 'at', 'into')};",
            f"export function fill{name}(at: number, value: {given_type(kind)}): void {{ {write(kind, 'at', 'value', name)} }}"]


def callback_code(kind):
    """What the module calls. It passes a struct by its address, and takes one back through a first parameter."""
    callback, name = API.callbacks[kind], short(kind)
    parameters, arguments, letters = [], [], ""
    for index, parameter in enumerate(callback.parameters[:-1]):
        value, item = f"p{index}", parameter.type.rstrip("*")
        parameters.append(f"{value}: number")
        letters += "d" if parameter.type == "double" else "i"
        arguments.append(f"m.wasm.UTF8ToString({value})" if parameter.type == "char*" else read(item, value) if item in STRUCTS
                         else f"V.{short(item)}Names[{value}]!" if item in API.enums else value)
    call = f"callback({', '.join(arguments)})"
    if callback.result in STRUCTS:
        parameters.insert(0, "result: number")
        letters = "vi" + letters
        body = f"m.clear(result, {size(callback.result)}); if (callback) " + write(callback.result, "result", call, name)
    else:
        letters = {"void": "v", "double": "d"}.get(callback.result, "i") + letters
        body = f"if (callback) {call};" if callback.result == "void" else f"if (callback) return Number({call});"
    return [f"export const {name}Entry = new Entry('{name}', '{letters}i', ({', '.join(parameters)}, user: number) => {{",
            f"  const callback = findCallback<T.{name}>(user, '{name}');",
            f"  try {{ {body} }} catch (error) {{ m.defer(error); }}", "  return 0;", "});"]


def types():
    lines = []
    for kind, enum in API.enums.items():
        lines.append(f"export type {short(kind)} = {' | '.join(repr(member.lower()) for member in enum.members())};")
    lines += [f"export type {short(kind)} = {callback_type(kind)};" for kind in API.callbacks if kind not in UNUSED]
    lines += [line for kind in STRUCTS if kind not in UNUSED for line in struct_types(kind)]
    return [line.replace("T.", "") for line in lines]


def code():
    lines = []
    for kind, enum in API.enums.items():
        assert list(enum.members().values()) == list(range(len(enum.values))), f"{kind} has a gap"
        lines.append(f"export const {short(kind)}Names = {[member.lower() for member in enum.members()]} as const;")
    lines += [line for kind in API.callbacks if kind not in UNUSED for line in callback_code(kind)]
    lines += [line for kind in STRUCTS if kind not in UNUSED for line in struct_code(kind)]
    lines += [line for kind in dict.fromkeys(API.arrays.values()) if kind in API.arrays for line in nested_array_code(kind)]
    return [line.replace("V.", "") for line in lines]
