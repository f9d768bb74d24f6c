//! `clarigate mcp`: serves the core's tools to an agent, over standard input and output.

use rmcp::ServiceExt;
use rmcp::service::ServerInitializeError;

use crate::args::Mcp;
use crate::error::{Error, Exit, Result};
use crate::mcp::{Server, Tools};

pub fn run(args: &Mcp) -> Result<Exit> {
    let folder = args.folder.canonicalize();
    let folder = folder.map_err(|error| Error::from(error).at(args.folder.display()))?;
    let tools = Tools { gate: args.settings.gate()?, folder: (!args.no_git).then_some(folder) };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let served = runtime.block_on(serve(Server(tools)));
    // Otherwise it would wait for a read of standard input that may never end.
    runtime.shutdown_background();
    served.map(|()| Exit::Success)
}

async fn serve(server: Server) -> Result<()> {
    match server.serve((tokio::io::stdin(), tokio::io::stdout())).await {
        Ok(running) => running.waiting().await.map(drop).map_err(|error| Error::new("io", error)),
        Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        Err(error) => Err(Error::new("io", error)),
    }
}
