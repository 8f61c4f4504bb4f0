// The start of the app with no server.
import { startEarly } from "./holder.js";

// A worker starts only while its page is idle. Once it runs, it loads the engine while the page is being drawn.
startEarly().then(() => import("./app.js"));
