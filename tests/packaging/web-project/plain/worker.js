import { assess } from "../node_modules/clarigate/bindings-js/dist/browser/assess.mjs";

self.onmessage = ({ data }) => postMessage(assess(data));
