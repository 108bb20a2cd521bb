// `npm run build`. Other scripts import it to get a fresh dist/.

import { setUpBuild } from "./setup.js";

setUpBuild();
// Only now are the packages there to import.
await (await import("./bundle.js")).bundle();
