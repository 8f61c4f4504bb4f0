// The start of the app with no server. The imports run in this order.
import "./setup.js";
import "../main.js";
