// Has the app call its routes in a worker, and adds what only a browser with no server needs.
import { runWithoutServer } from "../lib/api.js";
import { extras } from "../shell/extras.js";
import { Notices, StorageSettings } from "./notices.js";
import { workOffline } from "./offline.js";
import { askToKeep } from "./storage.js";
import { send } from "./transport.js";

runWithoutServer(send);
extras.Notices = Notices;
extras.Settings = StorageSettings;
askToKeep();
workOffline();
