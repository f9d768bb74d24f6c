const { assess } = require("clarigate");
const light = require("clarigate/assess");

console.log(JSON.stringify([assess("make it faster"), light.assess("make it faster")]));
