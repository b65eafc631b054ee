// Long lists of whole numbers, as the views hold them.

/** Each number is its excess over `least`, in `width` base64 digits with the highest first. */
export type Column = [count: number, least: number, width: number, digits: string];

/** In centimetres. */
export type PointColumns = Record<'x' | 'y' | 'z', Column>;

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const DIGIT_VALUES = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

export function unpackColumn([count, least, width, digits]: Column): Float64Array {
  const numbers = new Float64Array(count);
  for (let i = 0, at = 0; i < count; i++) {
    let excess = 0;
    for (let place = 0; place < width; place++) excess = excess * 64 + DIGIT_VALUES[digits.charCodeAt(at++)]!;
    numbers[i] = least + excess;
  }
  return numbers;
}

/** x, y and z for each point, in metres. */
export function unpackPoints({ x, y, z }: PointColumns): Float64Array {
  const points = new Float64Array(3 * x[0]);
  [x, y, z].map(unpackColumn).forEach((centimetres, axis) => {
    for (let i = 0; i < centimetres.length; i++) points[3 * i + axis] = centimetres[i]! / 100;
  });
  return points;
}
