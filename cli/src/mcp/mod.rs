//! The Model Context Protocol's side of the core's tools.
//!
//! A client that can show a form gets a new conversation's questions as one. From revision
//! 2026-07-28 on, the form is the call's result, and the client calls again with the reply.
//! Before that, the server sends the form as a request of its own while the call waits.

mod form;
mod tools;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ClientResult, ContentBlock,
    ElicitRequest, ElicitResult, Implementation, InputRequest, InputRequiredResult,
    ListToolsResult, PaginatedRequestParams, ProtocolVersion, ServerCapabilities, ServerConfig,
    ServerRequest, Tool, ToolAnnotations,
};
use rmcp::service::{PeerRequestOptions, RequestContext};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::Value;

pub use tools::Tools;

use crate::error::{Error, Result};
use form::Shown;

const INSTRUCTIONS: &str = "When a request leaves open what to build, look in the repository, \
    then call start_clarification with your own few questions, and work from the brief.";
/// The name of the form among a call's requests for input.
const FORM: &str = "questions";

type Context = RequestContext<RoleServer>;

pub struct Server(pub Tools);

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("clarigate", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: Context,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = clarigate::tool_definitions().into_iter().map(|tool| {
            let only_reads = matches!(tool.name.as_str(), tools::CHECK | tools::BRIEF);
            let hints = ToolAnnotations::new().read_only(only_reads).destructive(false);
            Tool::new(tool.name, tool.description, tool.input_schema)
                .with_annotations(hints.open_world(false))
        });
        Ok(ListToolsResult::with_all_items(tools.collect()))
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        context: Context,
    ) -> Result<CallToolResponse, ErrorData> {
        if clarigate::tool_definitions().iter().all(|tool| tool.name != call.name) {
            let cause = format!("no tool has the name `{}`", call.name);
            return Err(ErrorData::invalid_params(cause, None));
        }
        // The model reads such an error, and can mend its call.
        let failed =
            |error: Error| CallToolResult::error(vec![ContentBlock::text(error.to_string())]);
        Ok(self.respond(call, &context).await.unwrap_or_else(|error| failed(error).into()))
    }
}

impl Server {
    async fn respond(
        &self,
        call: CallToolRequestParams,
        context: &Context,
    ) -> Result<CallToolResponse> {
        let starts = call.name == tools::START;
        if let Some(state) = call.request_state.filter(|_| starts) {
            let reply = call.input_responses.and_then(|mut replies| replies.remove(FORM));
            let reply = reply.and_then(|reply| serde_json::from_value(reply).ok());
            return self.0.take_form(&Shown::read(&state)?, reply).map(complete);
        }
        let reply = self.0.call(&call.name, call.arguments.unwrap_or_default().into())?;
        let asks = starts && shows_forms(context);
        let Some((shown, form)) = reply.step.as_ref().filter(|_| asks).and_then(form::of) else {
            return Ok(complete(reply.result));
        };
        if speaks(context, &ProtocolVersion::V_2026_07_28) {
            let requests = [(FORM.to_owned(), InputRequest::Elicitation(form))].into();
            return Ok(InputRequiredResult::new(Some(requests), Some(shown.to_string())).into());
        }
        self.0.take_form(&shown, elicit(form, context).await).map(complete)
    }
}

fn complete(result: Value) -> CallToolResponse {
    CallToolResult::structured(result).into()
}

/// Whether the client speaks this revision or a later one. Their names are dates.
fn speaks(context: &Context, revision: &ProtocolVersion) -> bool {
    context.protocol_version().is_some_and(|spoken| spoken.as_str() >= revision.as_str())
}

/// A client that names no mode of elicitation means forms. Older forms had no multiple choice.
fn shows_forms(context: &Context) -> bool {
    let modes = context.client_capabilities().and_then(|client| client.elicitation);
    modes.is_some_and(|modes| modes.form.is_some() || modes.url.is_none())
        && speaks(context, &ProtocolVersion::V_2025_11_25)
}

/// The person's reply, unless the client fails to get one or cancels the call.
async fn elicit(form: ElicitRequest, context: &Context) -> Option<ElicitResult> {
    let (request, options) = (ServerRequest::ElicitRequest(form), PeerRequestOptions::no_options());
    let mut sent = context.peer.send_cancellable_request(request, options).await.ok()?;
    match context.ct.run_until_cancelled(&mut sent.rx).await {
        Some(Ok(Ok(ClientResult::ElicitResult(reply)))) => Some(reply),
        Some(_) => None,
        // Nobody would read the form any more, so the client is told to close it.
        None => sent.cancel(None).await.ok().and(None),
    }
}
