// The build writes `build.js`.

/** The size of `wuzi.wasm.gz`. */
export const MODULE_BYTES: number;
