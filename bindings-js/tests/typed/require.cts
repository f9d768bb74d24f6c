import Anthropic from "@anthropic-ai/sdk";
import { anthropicModel } from "clarigate/anthropic";
import { openaiModel } from "clarigate/openai";
import OpenAI from "openai";

anthropicModel(new Anthropic());
openaiModel(new OpenAI(), { model: "small" });
