//! Wraps the module that `bindings-wit` compiles to as a component.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [module, out] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: component MODULE OUT".into());
    };
    let mut encoder = wit_component::ComponentEncoder::default();
    Ok(fs::write(out, encoder.validate(true).module(&fs::read(module)?)?.encode()?)?)
}
