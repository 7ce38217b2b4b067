// The page reads logs too, and its script budget has no room for a schema library.

/** Gives the path to the first part of a value that does not fit, or null if it all does. */
export type Shape = (value: unknown) => readonly string[] | null;

function where(fits: (value: unknown) => boolean): Shape {
  return (value) => (fits(value) ? null : []);
}

export const text = where((value) => typeof value === "string");
export const number = where(Number.isFinite);
export const flag = where((value) => typeof value === "boolean");

export function between(least: number, most: number): Shape {
  return where((value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most);
}

export function oneOf(values: readonly unknown[]): Shape {
  return where((value) => values.includes(value));
}

export function either(first: Shape, second: Shape): Shape {
  return (value) => first(value) && second(value);
}

export function optional(shape: Shape): Shape {
  return either(oneOf([undefined]), shape);
}

export function nullable(shape: Shape): Shape {
  return either(oneOf([null]), shape);
}

function parts(value: unknown, keys: readonly string[], shapeOf: (key: string) => Shape): ReturnType<Shape> {
  for (const key of keys) {
    const path = shapeOf(key)((value as Record<string, unknown>)[key]);
    if (path) return [key, ...path];
  }
  return null;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function object(fields: Readonly<Record<string, Shape>>): Shape {
  const keys = Object.keys(fields);
  return (value) => (isObject(value) ? parts(value, keys, (key) => fields[key] as Shape) : []);
}

export function record(shape: Shape): Shape {
  return (value) => (isObject(value) ? parts(value, Object.keys(value), () => shape) : []);
}

export function array(shape: Shape, length?: number): Shape {
  return (value) =>
    Array.isArray(value) && value.length === (length ?? value.length)
      ? parts(value, Object.keys(value), () => shape)
      : [];
}
