// Makes a page of the manual from a public header. It knows only the forms that include/covey uses.

const NOISE =
  /^(#(pragma|include|ifndef|ifdef|endif)\b|#define \w+_H$|namespace covey|\} +\/\/ namespace|extern "C"|(struct|class) \w+;)/;
const NAMES = [
  /^(?:template <.*> )?(?:typedef )?(?:struct|class|enum class) (?:\[\[nodiscard\]\] )?(\w+)/,
  /^(?:template <.*> )?using (\w+)/,
  /^typedef .*\(\*(\w+)\)/,
  /^typedef .* (\w+);/,
  /^#define (\w+)/,
  /^COVEY_(?:ARRAY|ID)\(.*?(\w+)\)/,
  /^inline constexpr .*? (k\w+) =/,
  /^(?!enum).*?(\w+)\(/,
];

interface Declaration {
  comment: string[];
  code: string[];
}

const count = (line: string, marks: RegExp) => line.replace(/\/\/.*|\/\*.*?\*\//g, '').match(marks)?.length ?? 0;

/** A comment that no declaration follows comes back with no code. */
function declarationsOf(header: string): Declaration[] {
  const found: Declaration[] = [{ comment: [], code: [] }];
  let depth = 0;
  for (const line of header.split('\n')) {
    const { comment, code } = found.at(-1)!;
    if (code.length === 0 && (line === '' || line === '}' || NOISE.test(line))) {
      found.push({ comment: [], code: [] });
    } else if (code.length === 0 && /^(\/\/|\/\*| \*)/.test(line)) {
      comment.push(line.replace(/ ?\*\/$/, '').replace(/^(\/\/|\/\*| \*) ?/, ''));
    } else {
      code.push(line);
      depth += count(line, /[{(]/g) - count(line, /[})]/g);
      const hasEnded = /([;}]|\*\/)( +\/\/.*)?$/.test(line) || (code[0]!.startsWith('#') && !line.endsWith('\\'));
      if (depth === 0 && hasEnded) found.push({ comment: [], code: [] });
    }
  }
  return found.filter(({ comment, code }) => comment.length + code.length > 0);
}

export function referencePage(name: string, header: string): string {
  const parts = [`# covey/${name}`];
  let heading: string | undefined;
  for (const { comment, code } of declarationsOf(header)) {
    const declared = NAMES.map((pattern) => pattern.exec(code[0] ?? '')?.[1]).find(Boolean);
    if (declared && declared !== heading) parts.push(`## \`${(heading = declared)}\``);
    parts.push(comment.join('\n').replace(/`[^`]*`|[<*]/g, (mark) => (mark.length > 1 ? mark : `\\${mark}`)));
    if (code.length > 0) parts.push(['```cpp', ...code, '```'].join('\n'));
  }
  return parts.filter(Boolean).join('\n\n') + '\n';
}
