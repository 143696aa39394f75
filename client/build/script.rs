//! TypeScript to minified ES modules. This checks syntax only: types and imports are `tsc`'s job.

use std::path::Path;

use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::semantic::{SemanticBuilder, SemanticBuilderReturn};
use oxc::span::SourceType;
use oxc::transformer::{RewriteExtensionsMode, TransformOptions, Transformer};

/// The module's JavaScript, or `None` if it held nothing but types.
pub(crate) fn compile(path: &Path, source: &str) -> Option<String> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::ts().with_module(true)).parse();
    let mut program = parsed.program;
    let SemanticBuilderReturn { semantic, diagnostics, .. } = SemanticBuilder::new_compiler().build(&program);
    let scoping = semantic.into_scoping();

    let mut options = TransformOptions::default();
    options.typescript.rewrite_import_extensions = Some(RewriteExtensionsMode::Rewrite);
    let transformed = Transformer::new(&allocator, path, &options).build_with_scoping(scoping, &mut program);

    let problems = [parsed.diagnostics, diagnostics, transformed.diagnostics];
    for problem in problems.into_iter().flatten() {
        println!("cargo::error={}: {problem}", path.display());
    }

    let minified = Minifier::new(MinifierOptions::default()).minify(&allocator, &mut program);
    let code = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(minified.scoping)
        .with_private_member_mappings(minified.class_private_mappings)
        .build(&program)
        .code;
    (!matches!(code.as_str(), "" | "export{};")).then_some(code)
}
