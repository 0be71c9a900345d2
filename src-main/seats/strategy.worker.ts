export { decide as default } from "../strategy/decide";
