#!/usr/bin/env python3
"""Writes the TypeScript of `covey/game` from the C headers, into web/src/api/game/generated. The web build runs it.

A function becomes a method of the handle that its name starts with, or else a plain function.
"""
from pathlib import Path

import values
from layouts import API, FUNCTIONS, STRUCTS, placed, size, symbol
from c_header import STORING_CALLS, prefix_of
from values import answer_type, camel, given_type, short

FOLDER = Path(__file__).resolve().parent / "../../web/src/api/game/generated"
# A number cannot hold these.
BIG_ANSWERS = {"covey_world_state_hash"}


def may_be_left_out(parameter):
    kind = parameter.type.rstrip("*")
    return kind in API.defaults or kind in ("CoveyAreaFilter", "CoveyProgressHook")


class Call:
    """One function's parameters in TypeScript, the lines that prepare its arguments, and how to read its answer."""

    def __init__(self, function):
        self.function, self.owner = function, API.owner_of(function)
        self.parameters, self.lines, self.arguments, self.names = [], [], [], {}
        self.result, self.answer, self.into = "void", None, []
        for index, parameter in enumerate(function.parameters[:-1]):
            self.add(parameter, is_this=index == 0 and parameter.type == f"{self.owner}*")

    def add(self, parameter, is_this):
        kind, name = parameter.type.rstrip("*"), "this" if is_this else camel(parameter.name)
        self.names[parameter.name] = name
        if kind == "CoveyStore":
            self.arguments.append("m.store")
        elif parameter.type.endswith("**") or (parameter.type != kind and not parameter.const and kind not in API.handles):
            self.add_answer(kind, name)
        elif kind in API.handles:
            self.parameters += [(f"{name}: {short(kind)}", False)] * (not is_this)
            self.arguments.append("this.address" if is_this else f"addressOf({name}, {short(kind)}, '{name}')")
        elif kind in values.UNUSED:
            self.arguments.append(f"m.take({size(kind)})")
        else:
            self.parameters.append((f"{name}: {given_type(kind)}", may_be_left_out(parameter)))
            self.add_value(kind, name)

    def add_value(self, kind, name):
        if kind not in STRUCTS and kind not in API.arrays and kind != "uint64_t":
            self.arguments.append(values.number(kind, name, name))
            return
        at = name + "At"
        store = f"V.fill{short(kind)}({at}, {name}, '{name}');" if kind in STRUCTS else values.write(kind, at, name, name)
        self.lines += [f"const {at} = m.take({size(kind)});", store]
        # 64 bits go as two halves, a struct of one number as that number, and any other struct by its address.
        if kind == "uint64_t" or len(STRUCTS.get(kind, [])) == 1:
            self.arguments += [f"m.view.getInt32({at} + {offset}, true)" for offset in range(0, size(kind), 4)]
        else:
            self.arguments.append(at)

    def add_answer(self, kind, name):
        self.lines.append(f"const {name}At = m.take({size(kind)});")
        self.arguments.append(name + "At")
        if kind in API.handles:
            self.result, value = short(kind), f"new {short(kind)}(m.view.getUint32({name}At, true))"
        elif self.function.name in BIG_ANSWERS:
            self.result, value = "bigint", f"m.view.getBigUint64({name}At, true)"
        else:
            self.result, value = answer_type(kind), values.read(kind, name + "At", "into")
            self.into = [f"into?: {self.result}"] * ("into" in value)
        self.answer = name
        self.made = f"const {name} = {value};"

    def keeping(self):
        holder = self.answer if self.result in map(short, API.handles) else "this"
        if self.function.name in STORING_CALLS:
            key = STORING_CALLS[self.function.name]
            yield f"{holder}.keep({f'{key}.index + 1' if key else 0}, callbacksOfCall(mark));"
        if source := API.map_source_of(self.function):
            yield f"{holder}.sightHooks = {self.names[source.name]}.sightHooks;"
        if self.function.name == "covey_map_set_sight_hook":
            yield "this.sightHooks.push(callbacksOfCall(mark));"

    def code(self):
        required = max((i + 1 for i, (_, is_optional) in enumerate(self.parameters) if not is_optional), default=0)
        parameters = [text + " = NOTHING" * (i >= required) for i, (text, _) in enumerate(self.parameters)]
        head = "export function " if not self.owner else "" if "this" in self.names.values() else "static "
        name = camel(self.function.name.removeprefix(prefix_of(self.owner or "Covey")))
        body = [*self.lines, f"m.check(m.wasm.{symbol(self.function.name)}({', '.join([*self.arguments, 'm.error'])}));",
                *[self.made for _ in range(bool(self.answer))], *self.keeping(), "m.throwAnyDeferred();",
                *[f"return {self.answer};"] * bool(self.answer)]
        return [f"{head}{name}({', '.join(parameters + self.into)}): {self.result} {{", "  const mark = m.enter();", "  try {",
                *("    " + line for line in body), "  } finally { m.leave(mark); }", "}"]


def pose_columns(kind="CoveyAgentPose", base=0, prefix=""):
    """For each column: its name, its C type, and the offset of each of its numbers."""
    for field, offset in placed(kind):
        if field.type in values.WHOLE:
            parts = list(placed(field.type))
            yield camel(prefix + field.name), parts[0][0].type, [base + offset + inner for _, inner in parts]
        elif field.type in STRUCTS:
            yield from pose_columns(field.type, base + offset, prefix + field.name + "_")
        else:
            yield camel(prefix + field.name), field.type if field.type in (*values.VIEWS, "uint64_t") else "uint8_t", [base + offset]


def poses():
    columns = [(name, values.VIEWS.get(kind, "Float64") + "Array", kind, offsets) for name, kind, offsets in pose_columns()]
    copies = [f"      poses.{name}[{len(offsets)} * i + {k}] = {values.read(kind, f'at + {offset}').replace('m.view', 'view')};"
              for name, _, kind, offsets in columns for k, offset in enumerate(offsets)]
    table = ["/** What is needed to draw agents, by their index. A vector or an id takes two or three numbers in a row. */",
             "export class AgentPoses {", *(f"  readonly {name}: {array};" for name, array, _, _ in columns),
             "  constructor(readonly count: number) {",
             *(f"    this.{name} = new {array}({len(offsets)} * count);" for name, array, _, offsets in columns), "  }", "}"]
    stride = size("CoveyAgentPose")
    method = ["/** Fills `poses` with the agents from index `first` on. */", "copyPoses(poses: AgentPoses, first = 0): void {",
              "  const mark = m.enter();", "  try {", f"    const start = m.take({stride} * Math.min(poses.count, 256));",
              "    for (let i = 0; i < poses.count; ++i) {", f"      const at = start + {stride} * (i % 256);",
              f"      if (at === start) m.check(m.wasm.{symbol('covey_world_copy_poses')}(this.address, start, "
              "Math.min(poses.count - i, 256), whole(first + i, 0, 'first'), m.error));",
              "      const view = m.view;", *copies, "    }", "  } finally { m.leave(mark); }", "}"]
    return table, method


def calls():
    lines, copy_poses = poses()
    wrapped = [Call(f) for f in FUNCTIONS if f.result == "CoveyStatus" and f.name != "covey_world_copy_poses"]
    for handle in dict.fromkeys(call.owner for call in wrapped if call.owner not in (None, "CoveyStore")):
        methods = [line for call in wrapped if call.owner == handle for line in call.code()] + copy_poses * (handle == "CoveyWorld")
        lines += [f"export class {short(handle)} extends Handle {{",
                  f"  /** @internal */\n  constructor(address: number) {{ super(address, m.wasm.{symbol(prefix_of(handle) + 'destroy')}); }}",
                  *("  " + line for line in methods), "}"]
    lines += [line for call in wrapped if not call.owner for line in call.code()]
    for function in (f for f in FUNCTIONS if f.result in STRUCTS):
        lines += [f"export function {camel(function.name.removeprefix('covey_'))}(): {answer_type(function.result)} {{",
                  "  const mark = m.enter();", f"  try {{ const at = m.take({size(function.result)}); "
                  f"m.wasm.{symbol(function.name)}(at); return {values.read(function.result, 'at')}; }} finally {{ m.leave(mark); }}", "}"]
    return lines


def write(name, imports, lines):
    (FOLDER / name).write_text("\n".join(["// Written by bindings/js/generate.py, from the C headers.", *imports, *lines, ""]))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    shared = ["import { checkObject, isPacked, NOTHING, numberOfWord, whole, type Packed } from '../checks.js';",
              "import { memory as m } from '../memory.js';", "import type * as T from './types.js';"]
    write("types.ts", ["import type { Packed } from '../checks.js';"], values.types())
    write("values.ts", [*shared, "import { callbackAt, Entry, findCallback, writeCallback } from '../callbacks.js';"], values.code())
    write("calls.ts", [*shared, "import { callbacksOfCall } from '../callbacks.js';",
                       "import { addressOf, Handle } from '../handle.js';", "import * as V from './values.js';"], calls())
    write("exports.ts", ["export type CFunction = (...numbers: number[]) => number;"],
          ["export interface CFunctions {", *(f"  {symbol(each.name)}: CFunction;" for each in FUNCTIONS), "}"])
