import electron from "electron";
import { runShell } from "./shell";

runShell(electron, __dirname);
