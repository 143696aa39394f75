//! TypeScript to minified JavaScript that the oldest browsers can parse. This checks syntax only: types are `tsc`'s job.

use std::fs;
use std::path::Path;

use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc::parser::{Parser, ParserReturn};
use oxc::semantic::{SemanticBuilder, SemanticBuilderReturn};
use oxc::span::SourceType;
use oxc::transformer::Transformer;

use crate::floor;

/// The JavaScript of the module at `path`.
pub(crate) fn strip_types(path: &Path) -> String {
    let source = fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, &source, SourceType::ts().with_module(true)).parse();
    let mut program = parsed.program;
    let SemanticBuilderReturn { semantic, diagnostics, .. } = SemanticBuilder::new_compiler().build(&program);
    let scoping = semantic.into_scoping();
    let transformer = Transformer::new(&allocator, path, &floor::lowering());
    let transformed = transformer.build_with_scoping(scoping, &mut program);

    let problems = [parsed.diagnostics, diagnostics, transformed.diagnostics];
    for problem in problems.into_iter().flatten() {
        println!("cargo::error={}: {problem}", path.display());
    }
    Codegen::new().build(&program).code
}

pub(crate) fn parse_javascript<'a>(allocator: &'a Allocator, source: &'a str) -> ParserReturn<'a> {
    let parsed = Parser::new(allocator, source, SourceType::mjs()).parse();
    for problem in parsed.diagnostics.iter() {
        println!("cargo::error=generated JavaScript: {problem}");
    }
    parsed
}

pub(crate) fn minify(source: &str) -> String {
    let allocator = Allocator::default();
    let mut program = parse_javascript(&allocator, source).program;
    let compress = Some(CompressOptions { target: floor::for_scripts(), ..CompressOptions::default() });
    let minified =
        Minifier::new(MinifierOptions { compress, ..MinifierOptions::default() }).minify(&allocator, &mut program);
    let code = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(minified.scoping)
        .with_private_member_mappings(minified.class_private_mappings)
        .build(&program)
        .code;
    floor::check_class_fields(&parse_javascript(&allocator, &code).program);
    code
}
