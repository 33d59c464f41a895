//! The package's functions and types, in TypeScript.

use super::{Beside, Call, from_json};
use crate::model::cases::Rows;
use crate::model::learning::RaceSettings;
use crate::model::study::ContestSettings;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

const HEAD: &str = "// Generated from core/src/calls/list.rs by `npm run build`.\n";

#[derive(Default)]
pub struct Declarations {
    types: BTreeMap<String, String>,
    functions: Vec<String>,
}

impl Declarations {
    pub fn of_package() -> Self {
        let mut all = Self::default();
        super::list::declare(&mut all);
        // Requests name these only in TypeScript of their own.
        all.visit::<Rows>();
        all.visit::<RaceSettings>();
        all.visit::<ContestSettings>();
        all
    }

    /// The text of `types.d.ts`.
    pub fn types(&self) -> String {
        self.types
            .values()
            .fold(HEAD.to_owned(), |text, declaration| {
                text + "\n" + declaration + "\n"
            })
    }

    /// The text of `api.ts`.
    pub fn functions(&self) -> String {
        let imports = "import { onCases, onFile, plain } from \"./calls.js\";\n\
            import type * as types from \"./types.js\";\n\n\
            export { solveDiffusion } from \"./diffusion.js\";\n\
            export type * from \"./types.js\";\n";
        format!("{HEAD}\n{imports}\n{}", self.functions.join("\n"))
    }

    pub(super) fn add_types<C: Call<Request: TS, Response: TS>>(&mut self) {
        self.visit::<C::Request>();
        self.visit::<C::Response>();
    }

    pub(super) fn add_function<C: Call<Request: TS + DeserializeOwned, Response: TS>>(
        &mut self,
        doc: &str,
    ) {
        self.add_types::<C>();
        let config = Config::default();
        let mut request = format!("types.{}", C::Request::ident(&config));
        // ts-rs does not see that serde gives every field a default.
        if from_json::<C::Request>("{}").is_ok() {
            request = format!("Partial<{request}>");
        }
        let (name, carrier, response) = (C::NAME, C::Beside::CARRIER, C::Response::ident(&config));
        self.functions.push(format!(
            "/**{doc} */\nexport const {name} = {carrier}<{request}, types.{response}>(\"{name}\");\n"
        ));
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() {
            let declaration = format!(
                "{}export {}",
                T::docs().unwrap_or_default(),
                T::decl(&config)
            );
            let name = T::ident(&config);
            if let Some(earlier) = self.types.insert(name.clone(), declaration) {
                assert_eq!(earlier, self.types[&name], "two types are called {name}");
                return;
            }
        }
        T::visit_dependencies(self);
    }
}
