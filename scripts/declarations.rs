//! Prints the TypeScript declarations of every request and result.

use nextcue::api;
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() {
            let declaration = format!(
                "{}export {}",
                T::docs().unwrap_or_default(),
                T::decl(&config)
            );
            if self.0.insert(T::ident(&config), declaration).is_some() {
                return;
            }
        }
        T::visit_dependencies(self);
    }
}

fn main() {
    let mut declarations = Declarations::default();
    declarations.visit::<api::AdviseRequest>();
    declarations.visit::<api::Advice>();
    declarations.visit::<api::EncodeLinkRequest>();
    declarations.visit::<api::Link>();
    declarations.visit::<api::DecodedLink>();
    declarations.visit::<api::FileOptions>();
    declarations.visit::<api::ReadTable>();
    println!("// Generated from the Rust types by `npm run build`.");
    declarations
        .0
        .values()
        .for_each(|declaration| println!("\n{declaration}"));
}
