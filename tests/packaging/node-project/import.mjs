import { assess } from "clarigate";

console.log(JSON.stringify(assess("make it faster")));
