// The page carries the embed's script, because it cannot fetch it under file://.

import packed from "#element-script";
import { unpack } from "../../core/unpack.js";

export const elementScript = () => new TextDecoder().decode(unpack(packed));
