//! Writes the JS glue for a wasm file. Unlike wasm-pack it downloads nothing,
//! and the lock file keeps it in step with wasm-bindgen.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, out_dir] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen WASM OUT_DIR".into());
    };
    let mut output = Bindgen::new().input_path(wasm).out_name("glue").web(true)?.typescript(true).generate_output()?;
    trap_at_once(output.wasm_mut());
    Ok(output.emit(out_dir)?)
}

/// Wasm has nowhere to print a panic, so it formats the message, drops it and traps.
/// Going straight to the trap lets wasm-opt remove the formatting.
fn trap_at_once(module: &mut walrus::Module) {
    let is_panic = |name: &str| {
        name.starts_with("core")
            && (name.contains("::panicking::") || name.ends_with("_fail") || name.ends_with("_failed"))
    };
    for function in module.funcs.iter_mut().filter(|function| function.name.as_deref().is_some_and(is_panic)) {
        if let walrus::FunctionKind::Local(local) = &mut function.kind {
            local.builder_mut().func_body().unreachable_at(0);
        }
    }
}
