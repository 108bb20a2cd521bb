// The whole reader, as a wasm file of its own. The page loads it for the first text that is not exact judge input.

import packedWasm from "#reader-bytes";
import startGlue from "#reader-glue";
import { unpack } from "./unpack.js";

export { checkOutput, Reader, readOn, spliced, tests } from "#reader-glue";

export const start = () => startGlue(unpack(packedWasm));
