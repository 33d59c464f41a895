//! Writes the package's generated TypeScript. `npm run build` runs it from the project's root.

use nextcue_core::calls::Declarations;

fn main() -> std::io::Result<()> {
    let declarations = Declarations::of_package();
    std::fs::write("pkg/types.d.ts", declarations.types())?;
    std::fs::write("www/package/api.ts", declarations.functions())
}
