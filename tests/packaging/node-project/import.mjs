import { assess } from "clarigate";
import * as light from "clarigate/assess";
import { memoryStore } from "clarigate/store";

await memoryStore().start("clarify", "make it faster");
await light.ready();
console.log(JSON.stringify([assess("make it faster"), light.assess("make it faster")]));
