// What the program in released/npm uses to compare a released type with the current one.

declare function current<T>(): T;
declare function released<T>(): T;

type Keys<T> = T extends object ? keyof T : never;

// tsc lets a method's parameter narrow, but not a function's, so methods become functions.
type Members<T> = {
  [K in keyof T]: T[K] extends (...args: infer A) => infer R ? (...args: A) => R : T[K];
};

type Constructor<T extends abstract new (...args: never) => unknown> = Omit<T, "prototype"> &
  (new (
    ...args: ConstructorParameters<T>
  ) => unknown);
