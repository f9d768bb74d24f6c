const { assess } = require("clarigate");

console.log(JSON.stringify(assess("make it faster")));
