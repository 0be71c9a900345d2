export { type Rig, riggedSource } from "../../src-main/engine/rigged-source";
