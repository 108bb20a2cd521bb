// The whole reader, as a wasm file of its own. The page loads it for the first text that is not exact judge input.

import packedWasm from "#reader-bytes";
import startGlue from "#reader-glue";
import { unpack } from "./wasm.js";

export { Reader, readOn, spliced } from "#reader-glue";

export const start = async () => startGlue({ module_or_path: await unpack(packedWasm).arrayBuffer() });
