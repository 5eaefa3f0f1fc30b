// Safari 15.0 lacks these few methods, so the build puts this file first in the script.
// tsconfig.json beside it allows nothing newer.

function at<T>(this: ArrayLike<T>, index: number): T | undefined {
  return this[index < 0 ? this.length + index : index];
}

function hasOwn(object: object, key: PropertyKey): boolean {
  return Object.getOwnPropertyDescriptor(object, key) !== undefined;
}

const typedArrays: object = Object.getPrototypeOf(Int32Array.prototype);
const methods = [
  [Array.prototype, "at", at],
  [String.prototype, "at", at],
  [typedArrays, "at", at],
  [Object, "hasOwn", hasOwn],
] as const;
for (const [owner, name, value] of methods) {
  if (!(name in owner))
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}

export {};
