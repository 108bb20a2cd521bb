// `npm start`. PORT chooses the port.

import "./build.js";
import { join } from "node:path";
import { serve } from "./serve.js";
import { ROOT } from "./shell.js";

const { address } = await serve(join(ROOT, "dist"), Number(process.env.PORT ?? 2251));
console.log(`Dungeon BFS is at ${address} (Ctrl+C stops it).`);
