// The imports run in this order.
import "./setup.js";
import "../main.js";
