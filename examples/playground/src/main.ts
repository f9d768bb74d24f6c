import { ready } from "clarigate";
import { setUpChat } from "./chat.js";
import { setUpReply } from "./reply.js";
import { setUpRequest } from "./request.js";
import { setUpTabs } from "./tabs.js";

setUpTabs();
setUpRequest();
await ready();
setUpReply();
setUpChat();
