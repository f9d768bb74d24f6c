import { assess } from "clarigate/assess";

self.onmessage = ({ data }) => postMessage(assess(data));
