import { assess } from "clarigate/assess";

onmessage = ({ data }) => postMessage(assess(data));
