import { assess } from "../node_modules/clarigate/bindings-js/dist/browser/assess.mjs";

onmessage = ({ data }) => postMessage(assess(data));
