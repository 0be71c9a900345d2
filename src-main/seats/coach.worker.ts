export { advise as default } from "../analysis/advise";
