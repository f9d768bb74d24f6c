import { assess } from "clarigate";
import { memoryStore } from "clarigate/store";

await memoryStore().start("clarify", "make it faster");
console.log(JSON.stringify(assess("make it faster")));
