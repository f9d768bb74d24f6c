//! Wraps the module that `bindings-wit` compiles to as a component.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [module, out] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: component MODULE OUT".into());
    };
    let encoder = wit_component::ComponentEncoder::default().validate(true);
    Ok(fs::write(out, encoder.module(&fs::read(module)?)?.encode()?)?)
}
