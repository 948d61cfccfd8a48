//! The command line.

use anyhow::{Context, Result, bail, ensure};
use cart_shrink::{Interpreted, Options, Packed, Scene, Shrunk, fit_memory, prove, shrink, sizes};
use pico_args::Arguments;
use std::{fs, path::Path, path::PathBuf, process::ExitCode};

const USAGE: &str = "usage: shrink [OPTIONS] LINKED.wasm CART.wasm
       shrink [OPTIONS] --savings LINKED.wasm
       shrink [OPTIONS] --map LINKED.wasm

  --wasm-opt COMMAND  how to run Binaryen's wasm-opt, if it is not on the PATH
  --scenes PATH       a replay, or a folder of them, that shows which code must stay fast
  --budget [SCENE=]N  the instructions that a typical frame may take, in one scene or in all
  --worst N           the instructions that any frame may take
  --borrower NAME     the function that may use the framebuffer as stack
  --report FILE       write the stack's depths and what each piece of data costs
  --without PASS      leave a pass out
  --plain             only prove that all fits in memory, and copy the cart
  --savings           print what each pass saves, by leaving it out
  --map               print where to link the cart again: the stack's top, and the data's start";
/// The native runtime plays about so many in a sixtieth of a second.
const USUAL_WORST: u32 = 13_000_000;

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    let mut arguments = Arguments::from_env();
    let wasm_opt = arguments.opt_value_from_str("--wasm-opt")?.unwrap_or_else(|| String::from("wasm-opt"));
    let options = Options {
        wasm_opt: wasm_opt.split_whitespace().map(String::from).collect(),
        scenes: scenes(&mut arguments)?,
        worst: arguments.opt_value_from_str("--worst")?.unwrap_or(USUAL_WORST),
        progress: Some(|step| eprintln!("{step}")),
        borrower: arguments.opt_value_from_str("--borrower")?,
    };
    let report: Option<PathBuf> = arguments.opt_value_from_str("--report")?;
    let without = arguments.opt_value_from_str("--without")?;
    let (is_plain, wants_savings) = (arguments.contains("--plain"), arguments.contains("--savings"));
    let wants_map = arguments.contains("--map");
    let files = arguments.finish();
    let read = |path: &Path| fs::read(path).with_context(|| format!("can't read {}", path.display()));
    let write =
        |path: &Path, bytes: &[u8]| fs::write(path, bytes).with_context(|| format!("can't write {}", path.display()));

    match files.iter().map(Path::new).collect::<Vec<_>>()[..] {
        _ if files.iter().any(|file| file.as_encoded_bytes().starts_with(b"-")) => bail!(USAGE),
        [linked] if wants_savings => print_savings(&read(linked)?, &Options { progress: None, ..options }),
        [linked] if wants_map => {
            fit_memory(&read(linked)?, &options).map(|map| println!("{} {}", map.state.start, map.data.start))
        }
        [linked, cart] if is_plain => {
            let linked = read(linked)?;
            prove(&linked, &options)?;
            write(cart, &linked)
        }
        [linked, cart] if !wants_savings && !wants_map => {
            let shrunk = shrink(&read(linked)?, &options, without)?;
            report.map_or(Ok(()), |path| write(&path, describe(&shrunk).as_bytes()))?;
            write(cart, &shrunk.cart)
        }
        _ => bail!(USAGE),
    }
}

fn scenes(arguments: &mut Arguments) -> Result<Vec<Scene>> {
    let mut scenes = Vec::new();
    for path in arguments.values_from_str::<_, PathBuf>("--scenes")? {
        scenes.extend(if path.is_file() { vec![Scene::read(&path)?] } else { Scene::read_all(&path)? });
    }
    for budget in arguments.values_from_str::<_, String>("--budget")? {
        let (name, count) = budget.split_once('=').map_or((None, &budget[..]), |(name, count)| (Some(name), count));
        let count = count.parse().with_context(|| format!("the budget `{budget}` is not [SCENE=]INSTRUCTIONS"))?;
        let is_meant = |scene: &Scene| name.is_none_or(|name| scene.name == name);
        ensure!(scenes.iter().any(is_meant), "the budget `{budget}` is for no scene");
        scenes.iter_mut().filter(|scene| is_meant(scene)).for_each(|scene| scene.budget = count);
    }
    Ok(scenes)
}

/// Lines of `stack TOP DRAWING BORROWING`, `bytecode RESIDENT PAGED`, and `data ADDRESS UNPACKED PACKED NAME`.
fn describe(Shrunk { depths, data, interpreted, .. }: &Shrunk) -> String {
    let Interpreted { resident, paged, tables, needed } = interpreted;
    // Bytecode gives way to whatever else wants the memory, so only what the interpreter needs counts as taken.
    let interpreter =
        Packed { name: "bytecode and its tables".into(), memory: needed.clone(), bytes: resident + tables };
    let data = [&interpreter].into_iter().filter(|it| it.bytes > 0).chain(data);
    let data = data.map(|it| format!("data {} {} {} {}\n", it.memory.start, it.memory.len(), it.bytes, it.name));
    let stack = format!("stack {} {} {}\n", depths.top, depths.drawing, depths.borrowing);
    format!("{stack}bytecode {resident} {paged}\n") + &data.collect::<String>()
}

fn print_savings(linked: &[u8], options: &Options) -> Result<()> {
    let (whole, sizes) = sizes(linked, options)?;
    println!("{:<12}{:>8}{:>8}\n{:<12}{whole:>8}", "without", "bytes", "saves", "nothing");
    for (pass, size) in sizes {
        match size {
            Ok(size) => println!("{pass:<12}{size:>8}{:>8}", size.cast_signed() - whole.cast_signed()),
            Err(error) => println!("{pass:<12}no cart: {error:#}"),
        }
    }
    Ok(())
}
