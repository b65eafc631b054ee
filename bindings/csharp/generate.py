#!/usr/bin/env python3
"""Writes Covey/Generated/*.g.cs from the C headers. Run it after changing them.

With `--unity FOLDER` it writes there instead, and renames the types that UnityEngine also has.

A C struct with no array or text becomes a C# struct of the same layout. Any other becomes a class, with a raw twin for
the call. A function becomes a method of the handle that its name starts with, or else of the class Api.
"""
import sys
import textwrap
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE / "../c"))
import c_header
from c_header import STORING_CALLS, pascal, prefix_of

API = c_header.Api()
ARRAYS, STRUCTS, HANDLES, CALLBACKS, DEFAULTS = API.arrays, API.structs, API.handles, API.callbacks, API.defaults
BY_HAND = {"covey_world_copy_poses", "covey_map_set_sight_hook", "covey_thread_pool_hook"}
# These were released as structs, and have gained an array or a reference since. Programs copy them.
RELEASED_AS_STRUCTS = {"CoveyPathRequest", "CoveyTactics", "CoveyWorldDef", "CoveyTaskHook", "CoveySightHook",
                       "CoveyLogHook", "CoveyProgressHook", "CoveyForceHook", "CoveyDebugDraw"}
HAS_SPANS = "NETSTANDARD2_1_OR_GREATER || NETCOREAPP || UNITY_2021_2_OR_NEWER || COVEY_SPANS"
# These would clash with System.IO.Path, System.Threading.ThreadPool, UnityEngine.Event and System.Version.
RENAMED = {"CoveyPath": "NavPath", "CoveyThreadPool": "WorkerPool", "CoveyEvent": "WorldEvent",
           "CoveyVersion": "CoveyVersion"}
RENAMED_FOR_UNITY = {"CoveyTerrain": "HeightField", "CoveyEventType": "WorldEventType"}
SCALARS = {"uint8_t": "byte", "int32_t": "int", "uint32_t": "uint", "uint64_t": "ulong", "void*": "IntPtr",
           "CoveyBool": "bool", "char*": "string"}


def camel(name):
    return "@event" if name == "event" else name[0] + pascal(name)[1:]


def holds_pointers(kind):
    """Whether it holds an array, text or a callback, and so needs converting for a call."""
    return (kind == "char*" or kind in ARRAYS or API.has_callbacks(kind)
            or any(holds_pointers(field.type) for field in STRUCTS.get(kind, [])))


def managed(kind):
    if kind in ARRAYS:
        return managed(ARRAYS[kind]) + "[]"
    return "IntPtr" if kind in CALLBACKS else SCALARS.get(kind) or RENAMED.get(kind) or kind.removeprefix("Covey")


def raw(kind):
    if kind in ARRAYS:
        return "RawArray"
    return {"char*": "IntPtr", "CoveyBool": "byte"}.get(kind) or ("Raw" if holds_pointers(kind) else "") + managed(kind)


def to_raw(kind, value):
    if kind == "CoveyBool":
        return f"(byte)({value} ? 1 : 0)"
    return f"Raw.From{raw_name(kind)}({value}, ref arena)" if holds_pointers(kind) else value


def from_raw(kind, value):
    if kind == "CoveyBool":
        return f"{value} != 0"
    return f"Raw.To{raw_name(kind)}({value})" if holds_pointers(kind) else value


def raw_name(kind):
    return "Text" if kind == "char*" else kind.removeprefix("Covey")


def block(head, lines):
    return [head + " {", *("  " + line for line in lines), "}"]


def constructor(kind, fields):
    if len(fields) > 4 or any(field.type == "CoveyBool" for field in fields):
        return []
    parameters = ", ".join(f"{managed(field.type)} {camel(field.name)}" for field in fields)
    stores = [f"{pascal(field.name)} = {camel(field.name)};" for field in fields]
    return [f"public {managed(kind)}({parameters}) {{ {' '.join(stores + ['Owner = null;'] * API.has_callbacks(kind))} }}"]


def plain_struct(kind, fields):
    name, lines = managed(kind), []
    for field in fields:
        if field.type == "CoveyBool":
            byte = camel(field.name)
            lines += [f"byte {byte};", f"public bool {pascal(field.name)} {{ get {{ return {byte} != 0; }} "
                                       f"set {{ {byte} = {to_raw(field.type, 'value')}; }} }}"]
        else:
            lines.append(f"public {managed(field.type)} {pascal(field.name)};")
    if kind in DEFAULTS:
        lines.append(f"public static {name} Default => Native.Default{raw_name(kind)}();")
    return block(f"[StructLayout(LayoutKind.Sequential)] public struct {name}", lines + constructor(kind, fields))


def converted_class(kind, fields):
    name, suffix = managed(kind), raw_name(kind)
    start = f"Native.Default{suffix}()" if kind in DEFAULTS else f"new {raw(kind)}()"
    reads = [f"{pascal(field.name)} = {from_raw(field.type, 'raw.' + pascal(field.name))};" for field in fields]
    writes = [f"{pascal(field.name)} = {to_raw(field.type, 'value.' + pascal(field.name))}" for field in fields]
    is_struct = kind in RELEASED_AS_STRUCTS
    default = f"public static {name} Default => new {name}({start});" if is_struct else f"public {name}() : this({start}) {{ }}"
    null_check = [] if is_struct else [f'if (value == null) throw new ArgumentNullException("{name}");']
    is_hook = API.has_callbacks(kind)
    reads += ["Owner = Callbacks.Find(raw.User);"] * is_hook
    return [
        *block(f"public {'' if is_struct else 'sealed '}{'partial ' * is_hook}{'struct' if is_struct else 'class'} {name}", [
            *(f"public {managed(field.type)} {pascal(field.name)};" for field in fields),
            *["internal object Owner;"] * is_hook,
            *(constructor(kind, fields) if is_hook and is_struct else [default]),
            *block(f"internal {name}({raw(kind)} raw)", [" ".join(reads)])]),
        *block(f"[StructLayout(LayoutKind.Sequential)] internal struct {raw(kind)}",
               [" ".join(f"public {raw(field.type)} {pascal(field.name)};" for field in fields)]),
        *block("internal static partial class Raw", [
            f"internal static {name} To{suffix}({raw(kind)} raw) => new {name}(raw);",
            *block(f"internal static {raw(kind)} From{suffix}({name} value, ref Arena arena)", [
                *null_check,
                *["arena.Hold(value.Owner);"] * is_hook,
                f"return new {raw(kind)} {{ {', '.join(writes)} }};"])])]


def array(kind, item):
    name, suffix = managed(kind), raw_name(kind)
    base, _, ranks = name.partition("[]")
    return block("internal static unsafe partial class Raw", [
        *block(f"internal static {name} To{suffix}(RawArray raw)", [
            f"if (raw.Length == 0) return Array.Empty<{managed(item)}>();",
            f"var items = new {base}[raw.Length]{ranks};",
            f"for (int i = 0; i < items.Length; ++i) items[i] = {from_raw(item, f'(({raw(item)}*)raw.Items)[i]')};",
            "return items;"]),
        *block(f"internal static RawArray From{suffix}({name} items, ref Arena arena)", [
            f"var raw = arena.Take(items, sizeof({raw(item)}));",
            f"for (int i = 0; i < raw.Length; ++i) (({raw(item)}*)raw.Items)[i] = {to_raw(item, 'items[i]')};",
            "return raw;"])])


def native_parameter(parameter):
    target = parameter.type.removesuffix("*")
    if parameter.type in SCALARS or target == parameter.type:
        return raw(parameter.type)
    if target in HANDLES:
        return managed(target)
    if target.removesuffix("*") in HANDLES:
        return "out " + managed(target.removesuffix("*"))
    return "RawError*" if target == "CoveyError" else ("ref " if parameter.const else "out ") + raw(target)


def extern(function):
    parameters = [f"{native_parameter(p)} {camel(p.name)}" for p in function.parameters]
    if function.name.endswith("_destroy"):
        parameters = ["IntPtr handle"]
    entry = f', EntryPoint = "{API.symbols[function.name]}"' if function.name in API.symbols else ""
    lines = [f"[DllImport(Library, CallingConvention = CallingConvention.Cdecl{entry})]",
             f"internal static extern {raw(function.result)} {function.name}({', '.join(parameters)});"]
    if function.name in DEFAULTS.values():
        lines += block(f"internal static {raw(function.result)} Default{raw_name(function.result)}()",
                       ["RequireMatchingLibrary();", f"return {function.name}();"])
    return lines


def is_plain_array(kind):
    return kind in ARRAYS and not holds_pointers(ARRAYS[kind])


def keeping(function, names):
    """What a call that has succeeded must keep alive. `names` gives the C# expression for each parameter."""
    made = [p for p in function.parameters if p.type.endswith("**")]
    holder = names[made[0].name] if made else "this"
    lines = []
    if function.name in STORING_CALLS:
        key = STORING_CALLS[function.name]
        lines.append(f"{holder}.Keep({f'{names[key]}.Index + 1' if key else 0}, ref arena);")
    if source := API.map_source_of(function):
        lines.append(f"{holder}.SightHooks = {names[source.name]}.SightHooks;")
    return lines


def method(function, with_spans=False):
    owner = API.owner_of(function)
    parameters, arguments, body, result, ending, pins, names = [], [], [], "void", [], [], {}
    for index, parameter in enumerate(function.parameters[:-1]):
        name, native = camel(parameter.name), native_parameter(parameter)
        kind = parameter.type if parameter.type == "char*" else parameter.type.rstrip("*")
        item = managed(ARRAYS[kind]) if with_spans and is_plain_array(kind) else None
        names[parameter.name] = name
        if index == 0 and parameter.type == f"{owner}*":
            names[parameter.name] = "this"
            arguments.append("this")
        elif parameter.type == "CoveyStore*":
            arguments.append("Store.OfThisThread")
        elif native.startswith("out "):
            result, ending = managed(kind), [f"return {from_raw(kind, name)};"]
            if item:
                parameters.append(f"Span<{item}> into")
                result, ending = "int", [f"return Raw.CopyInto({name}, into);"]
            body.append(f"{native[4:]} {name};")
            arguments.append("out " + name)
        elif item:
            parameters.append(f"ReadOnlySpan<{item}> {name}")
            pins.append(f"fixed ({item}* {name}Start = &MemoryMarshal.GetReference({name}))")
            arguments.append(f"new RawArray({name}Start, {name}.Length)")
        else:
            parameters.append(f"{managed(kind)} {name}")
            value = to_raw(kind, name)
            if native.startswith("ref ") and holds_pointers(kind):
                body.append(f"var {name}Raw = {value};")
                value = name + "Raw"
            arguments.append("ref " + value if native.startswith("ref ") else value)
    call = f"Native.Check(Native.{function.name}({', '.join(arguments)}, &error), &error);"
    body += ["RawError error;", *pins, "  " * bool(pins) + call, *keeping(function, names), *ending]
    if any("ref arena" in line for line in body):
        body = ["var arena = new Arena();", *block("try", body)[:-1], "} finally { arena.Release(); }"]
    if "this" not in arguments:
        body.insert(0, "Native.RequireMatchingLibrary();")
    name = pascal(function.name.removeprefix(prefix_of(owner or "Covey")))
    return block(f"public {'' if 'this' in arguments else 'static '}{result} {name}({', '.join(parameters)})", body)


def declarations(header):
    lines = []
    if "COVEY_ABI_VERSION" in header.constants:
        parts = ("VERSION_MAJOR", "VERSION_MINOR", "VERSION_PATCH", "ABI_VERSION")
        numbers = ", ".join(header.constants["COVEY_" + part] for part in parts)
        lines += block("public static partial class Api",
                       [f"public static CoveyVersion BindingVersion => new CoveyVersion({numbers});"])
    for name, enum in header.enums.items():
        members = ", ".join(f"{pascal(member)} = {value}" for member, value in enum.members().items())
        lines.append(f"public enum {managed(name)} : {managed(enum.type)} {{ {members} }}")
    for name in map(managed, header.ids):
        lines += block(f"[StructLayout(LayoutKind.Sequential)] public struct {name} : IEquatable<{name}>", [
            "public uint Index, Generation;",
            f"public bool Equals({name} other) => Index == other.Index && Generation == other.Generation;",
            f"public override bool Equals(object other) => other is {name} && Equals(({name})other);",
            "public override int GetHashCode() => unchecked((int)(Index * 31 + Generation));"])
    for callback in header.callbacks:
        parameters = ", ".join(f"{native_parameter(p)} {camel(p.name)}" for p in callback.parameters)
        lines += ["[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
                  f"public delegate {raw(callback.result)} {callback.name.removeprefix('Covey')}({parameters});"]
    for name, fields in header.structs.items():
        lines += (converted_class if holds_pointers(name) else plain_struct)(name, fields)
    return lines


def calls(header):
    lines = [line for name, item in header.arrays.items() for line in array(name, item)]
    lines += block("internal static unsafe partial class Native", [l for f in header.functions for l in extern(f)])
    return lines


def classes(header, with_spans):
    wrapped = [f for f in header.functions if f.result == "CoveyStatus" and f.name not in BY_HAND
               and (not with_spans or any(is_plain_array(p.type.rstrip("*")) for p in f.parameters))]
    lines = []
    for owner in dict.fromkeys(map(API.owner_of, wrapped)):
        head = f"sealed unsafe partial class {managed(owner)}" if owner else "static unsafe partial class Api"
        lines += block("public " + head, [l for f in wrapped if API.owner_of(f) == owner for l in method(f, with_spans)])
    return lines


def methods(header):
    lines = []
    for name in header.handles:
        lines += block(f"public sealed partial class {managed(name)} : Handle", [
            f"{managed(name)}() {{ }}",
            f"protected override bool ReleaseHandle() {{ Native.{prefix_of(name)}destroy(handle); return ReleaseKept(); }}"])
    return lines + classes(header, with_spans=False)


def write(path, source, lines, condition=None):
    if not lines:
        return
    text = ["using System;", "using System.Runtime.InteropServices;", ""]
    for line in block("namespace Covey", lines):
        indent = " " * (len(line) - len(line.lstrip()) + 4)
        text += textwrap.wrap(line, 120, subsequent_indent=indent, break_long_words=False)
    if condition:
        text = [f"#if {condition}", *text, "#endif"]
    path.write_text("\n".join([f"// <auto-generated> By generate.py, from covey/c/{source}.h. </auto-generated>", *text, ""]))


def write_all(folder):
    typed = (HERE / "Covey/Hooks.cs").read_text()
    for callback in CALLBACKS:
        if f"typeof({callback.removeprefix('Covey')})" not in typed and callback != "CoveyTaskFunction":
            sys.exit(f"Covey/Hooks.cs has no typed form of {callback}")
    for stem, parsed in API.headers.items():
        write(folder / f"{pascal(stem)}.Data.g.cs", stem, declarations(parsed))
        write(folder / f"{pascal(stem)}.Native.g.cs", stem, calls(parsed))
        write(folder / f"{pascal(stem)}.Methods.g.cs", stem, methods(parsed))
        write(folder / f"{pascal(stem)}.Spans.g.cs", stem, classes(parsed, with_spans=True), HAS_SPANS)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--unity"]:
        RENAMED.update(RENAMED_FOR_UNITY)
    write_all(Path(sys.argv[2]) if sys.argv[1:] else HERE / "Covey/Generated")
